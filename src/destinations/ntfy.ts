// Sends messages to a topic on an ntfy server. A tap on a button comes back through a second topic, so no port is opened.
import * as v from "valibot"
import { errorCode, shorten } from "../support/text.ts"
import { describeMs } from "../support/time.ts"
import { type Alarms, type Destination, type Message, PermanentFailure, QuotaUsedUp, type Taps } from "./destination.ts"
import { requestAfterExit } from "./run-supervised.ts"

const TIMEOUT_MS = 15_000
/** A server sends a sign of life every 45 seconds. A connection can die unnoticed, as when the machine sleeps. */
const LONGEST_SILENCE_MS = 120_000
const MAX_TOPIC_CHARS = 64
const MAX_LINE_CHARS = 65_536
const ANSWERS_SUFFIX = "-answers"
/** 4 is the lowest that wakes a dozing phone. */
const PRIORITIES = { high: 4, normal: 3, low: 2 }
const INVALID_SEQUENCE_ID = 40049
const DAILY_QUOTA_REACHED = 42908

const jsonLine = v.pipe(v.string(), v.parseJson())
const Published = v.object({ id: v.string(), event: v.string() })
const Tap = v.object({ event: v.literal("message"), message: v.string() })
const Refusal = v.object({ error: v.string(), code: v.optional(v.number()) })

export interface NtfyAddress {
  /** As `<server>/<topic>`. */
  url: string
  token: string | undefined
  answerButtons: boolean
}

class AccessDenied extends PermanentFailure {}

class BadRequest extends PermanentFailure {
  /** ntfy's own, which is finer than the HTTP status. */
  code: number | undefined
}

export function ntfyDestination({ url, token, answerButtons }: NtfyAddress): Destination {
  const [, server = "", topic = ""] = /^(.*)\/([^/]+)\/?$/.exec(url) ?? []
  const answersUrl = `${server}/${topic.slice(0, MAX_TOPIC_CHARS - ANSWERS_SUFFIX.length)}${ANSWERS_SUFFIX}`
  const headers: Record<string, string> = token === undefined ? {} : { authorization: `Bearer ${token}` }

  const taps: Taps = {
    async check(signal) {
      // A button has no credentials, since everyone who reads the topic would see them.
      // The server looks at access first and then refuses this delay, so no quota is used.
      await publish(answersUrl, { method: "POST", body: "check", headers: { delay: "?" } }, signal)
        .catch((error: unknown) => (error instanceof BadRequest ? undefined : Promise.reject(error)))
        .catch(
          explainDenial(`a phone may not write to the ${ANSWERS_SUFFIX} topic, which must be write-only for everyone`),
        )
      await request(`${answersUrl}/json?poll=1&since=1s`, { headers }, withTimeout(signal)).then(
        (response) => response.body?.cancel(),
        explainDenial(`the plugin may not read the ${ANSWERS_SUFFIX} topic`),
      )
    },

    async *listen(sinceMs, signal) {
      const silence = new AbortController()
      const watchdog = setTimeout(() => silence.abort(), LONGEST_SILENCE_MS).unref()
      // A duration, since the server's clock may differ from ours.
      const address = `${answersUrl}/json?since=${Math.ceil(sinceMs / 1000) + 1}s`
      try {
        for await (const line of linesOf(
          await request(address, { headers }, AbortSignal.any([signal, silence.signal])),
        )) {
          watchdog.refresh()
          const parsed = v.safeParse(jsonLine, line).output
          if (v.is(Tap, parsed)) yield parsed.message
        }
      } finally {
        clearTimeout(watchdog)
      }
    },
  }

  const post = (fields: object) => ({ method: "POST", headers, body: JSON.stringify({ topic, ...fields }) })

  function postMessage({ id, title, message, priority, buttons = [] }: Message) {
    const actions = buttons.map(({ label, value }) => ({ action: "http", label, url: answersUrl, body: value }))
    return post({ sequence_id: id, title, message, priority: PRIORITIES[priority], actions })
  }

  const alarms: Alarms = {
    // Every version refuses this delay, so nothing is delivered or counted against the quota. One that knows
    // sequences refuses the id first.
    areSupported: (signal, timeoutMs) =>
      publish(`${server}/`, post({ sequence_id: "?", delay: "?" }), signal, timeoutMs).then(
        () => false,
        (error: unknown) => {
          if (error instanceof BadRequest && error.code !== undefined) return error.code === INVALID_SEQUENCE_ID
          throw error
        },
      ),
    set({ id, title, message }, delayMs, signal) {
      const delay = `${Math.ceil(delayMs / 1000)}s`
      return publish(`${server}/`, post({ sequence_id: id, title, message, delay, priority: PRIORITIES.high }), signal)
    },
    // `clear` would leave it pending. Subscribers see no renewal, but each cancel reaches them as `message_delete`.
    // The iOS app shows that as an empty message, and leaves an alarm that has rung in place.
    cancel: (id, signal) => publish(`${server}/${topic}/${id}`, { method: "DELETE", headers }, signal),
    cancelAfterExit: (id) => requestAfterExit({ url: `${server}/${topic}/${id}`, method: "DELETE", headers }),
  }

  return {
    name: `ntfy at ${new URL(server).host}`,
    send: (message, signal) => publish(`${server}/`, postMessage(message), signal),
    sendAfterExit: (message) => requestAfterExit({ url: `${server}/`, ...postMessage(message) }),
    withdraw: (id, signal) => publish(`${server}/${topic}/${id}/clear`, { method: "PUT", headers }, signal),
    alarms,
    ...(answerButtons && { taps }),
  }
}

/** Not `AbortSignal.timeout`: inside `any`, Node 20 may collect that as garbage before it fires. */
function withTimeout(signal: AbortSignal, timeoutMs = TIMEOUT_MS): AbortSignal {
  const timeout = new AbortController()
  setTimeout(() => timeout.abort(), timeoutMs).unref()
  return AbortSignal.any([signal, timeout.signal])
}

async function publish(url: string, init: RequestInit, signal: AbortSignal, timeoutMs = TIMEOUT_MS): Promise<void> {
  const response = await request(url, init, withTimeout(signal, timeoutMs), timeoutMs)
  // A web server or a hotel's login page answers 200 too.
  if (!v.is(Published, await firstValueOf(response))) throw new Error("its reply is not that of an ntfy server")
}

async function request(url: string, init: RequestInit, signal: AbortSignal, timeoutMs = TIMEOUT_MS): Promise<Response> {
  const response = await fetch(url, { ...init, signal, redirect: "manual" }).catch((error: unknown) => {
    // Only the code is kept, since a runtime's own message may quote the address.
    const code = errorCode(error instanceof Error ? (error.cause ?? error) : error)
    throw new Error(
      signal.aborted
        ? `it did not answer in ${describeMs(timeoutMs)}`
        : `it could not be reached (${code ?? "no reply"})`,
    )
  })
  if (response.ok) return response

  const { status } = response
  const refusal = await firstValueOf(response)
  if (v.is(Refusal, refusal) && refusal.code === DAILY_QUOTA_REACHED)
    throw new QuotaUsedUp("its daily quota of messages is used up")
  const cause = `it answered HTTP ${status}${v.is(Refusal, refusal) ? ` (${shorten(refusal.error, 200)})` : ""}`
  if (status === 401 || status === 403)
    throw new AccessDenied(`${cause}, so check the token and its access to the topic`)
  if (status === 400 && v.is(Refusal, refusal)) throw Object.assign(new BadRequest(cause), { code: refusal.code })
  if (status < 400) throw new PermanentFailure(`${cause}, so set the url to where that redirects`)
  throw status === 408 || status === 429 || status >= 500 ? new Error(cause) : new PermanentFailure(cause)
}

const explainDenial = (cause: string) => (error: unknown) => {
  throw error instanceof AccessDenied ? new PermanentFailure(cause) : error
}

/** ntfy puts each JSON value on one line. Undefined for any other body. */
async function firstValueOf(response: Response): Promise<unknown> {
  for await (const line of linesOf(response)) return v.safeParse(jsonLine, line).output
  return undefined
}

async function* linesOf({ body }: Response): AsyncGenerator<string> {
  let rest = ""
  for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const lines = (rest + text).split("\n")
    rest = lines.pop() ?? ""
    yield* lines
    if (rest.length > MAX_LINE_CHARS) return
  }
  if (rest) yield rest
}

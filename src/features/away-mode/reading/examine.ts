// Reads how a root's turn ended: from the facts where those say it, and otherwise with one model call.
import { type FeatureContext, type Findings, isEditingTool, type RootRecord } from "../../../core/index.ts"
import type { OneOffCall } from "../../../port/one-off.ts"
import type { Message } from "../../../port/sessions.ts"
import { redact } from "../../../support/redact.ts"
import { describeError, shorten } from "../../../support/text.ts"
import { describeMs } from "../../../support/time.ts"
import { pause } from "../../../support/timers.ts"
import { LOST_TASK_TEXT } from "../texts.ts"
import { needsNoReading, readEnding } from "./verdict.ts"

const READING_MS = 120_000
/** The latest may be no more than "yes, go on". */
const REQUESTS = 3
const CLOSING_CHARS = 400

export function createReader({ host, log, tellUser }: FeatureContext<unknown>, call: OneOffCall) {
  let hasToldUser = false

  function report(error: unknown, signal: AbortSignal): undefined {
    if (signal.aborted) return
    const problem = `Reading an agent's last reply failed: ${shorten(redact(describeError(error)), 200)}`
    if (hasToldUser) log.warn(problem)
    else tellUser(`${problem}. Without that, no work is verified, and an agent that stops early is not told to go on.`)
    hasToldUser = true
  }

  /** `typed` is what the user last wrote, for a transcript that a compaction has cut. */
  async function read(record: RootRecord, typed = "", signal: AbortSignal): Promise<Findings["reading"]> {
    const { id: sessionId, sinceMessage } = record
    const transcript = await host.sessions.transcript(sessionId)
    const replies = transcript.filter((message) => message.role === "assistant")
    const last = replies.at(-1)
    if (!last) return {}
    const requests = requestsIn(transcript, typed)
    const ending = {
      request: requests.join("\n\n[The user's next message]\n"),
      reply: last.text,
      tools: new Set(replies.flatMap(({ tools }) => tools)),
    }
    // Redacted whole, since half of a secret would no longer be recognised.
    const detail = redact(last.text)
      .trim()
      .split(/\n\s*\n/)
      .at(-1)
      ?.slice(-CLOSING_CHARS)
      .toWellFormed()
    const wasIdle = sinceMessage.resumedFor !== undefined && !sinceMessage.work.calledInTurn
    if (last.ending === "step-limit") return { verdict: "unfinished", isAtLimit: true, detail }
    const sinceLoss = ending.request ? sinceTaskWasLost(transcript) : undefined
    const quoted = JSON.stringify({ earlierMessages: requests.slice(0, -1), request: requests.at(-1) })
    const lost = sinceLoss && ({ verdict: "unfinished", hasLostTask: true, quoted, detail } as const)
    // One that has gone on editing may have known its task after all.
    if (lost && !sinceLoss.some((reply) => reply.tools.some(isEditingTool))) return lost
    if (wasIdle && sinceMessage.resumedFor === "reminded") return { verdict: "blocked" }

    const ask = (prompt: string) =>
      withinLimit((limited) => call({ sessionId, prompt, model: last.model }, limited), signal)
    const verdict = await readEnding(ending, ask).catch((error: unknown) => report(error, signal))
    log.debug(`session ${sessionId}: its last reply reads as ${verdict}`)
    if (verdict === "done" || !verdict)
      return sinceMessage.work.lostSubagent ? { verdict: "unfinished", detail } : { verdict }
    if (lost && verdict === "unfinished") return lost
    // An agent that may not edit can only wait for its plan to be approved.
    if (verdict === "blocked" || !(needsNoReading(ending) || (await host.sessions.mayEdit(sessionId))))
      return { verdict: "blocked", detail }
    return { verdict, detail, mayGoOn: !(wasIdle && sinceMessage.resumedFor === "continued") || undefined }
  }

  return async (record: RootRecord, typed: string | undefined, signal: AbortSignal): Promise<Findings> => ({
    reading: (await read(record, typed, signal).catch((error: unknown) => report(error, signal))) ?? {},
  })
}

/** The replies since a compaction that kept nothing, if nobody has told it what to do since. */
function sinceTaskWasLost(transcript: Message[]) {
  const latest = transcript.findLastIndex((message) =>
    message.role === "user"
      ? !message.synthetic || message.text.startsWith(LOST_TASK_TEXT)
      : message.role === "compaction" && message.isEmpty,
  )
  if (transcript[latest]?.role !== "compaction") return undefined
  return transcript.slice(latest).filter((message) => message.role === "assistant")
}

function requestsIn(transcript: Message[], typed: string): string[] {
  const stored = transcript.flatMap((message) =>
    message.role === "user" && !message.synthetic && message.text.trim() ? message.text : [],
  )
  return stored.length > 0 ? stored.slice(-REQUESTS) : [typed]
}

async function withinLimit(ask: (signal: AbortSignal) => Promise<string>, signal: AbortSignal): Promise<string> {
  const ended = new AbortController()
  const wanted = AbortSignal.any([signal, ended.signal])
  const overdue = pause(wanted, READING_MS).then(() =>
    Promise.reject(`the model did not answer within ${describeMs(READING_MS)}`),
  )
  // The race enforces the limit even if the host is slow to abort the call.
  return Promise.race([ask(wanted), overdue]).finally(() => ended.abort())
}

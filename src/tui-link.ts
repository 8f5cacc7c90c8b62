// The server's side of the conversation with TUIs: it publishes its state and acts on their requests.
import * as v from "valibot"
import { type Channel, type ServerMessage, type ServerState, TuiRequest } from "./contracts/protocol.ts"
import type { History } from "./contracts/report.ts"
import type { UiText } from "./contracts/ui-text.ts"
import type { QuestionDesk } from "./features/smart-questions/index.ts"
import type { Boundary } from "./support/boundary.ts"
import { describeError } from "./support/text.ts"
import { STALL_MS } from "./support/time.ts"
import { VERSION } from "./support/version.ts"

const MAX_RESENDS = 5
const RESEND_MS = 200
/** Long enough for a TUI on a busy machine. Only the first question after the last TUI has gone waits this long. */
const PING_MS = 5000

export interface Shown {
  /** Absent when smart questions is off. */
  desk: QuestionDesk | undefined
  problems: Iterable<string>
  text: UiText
  features: Record<string, boolean>
  /** Absent when telemetry is off. */
  history: (() => Promise<History>) | undefined
}

export function createTuiLink(channel: Channel<ServerMessage>, boundary: Boundary, shown: () => Shown) {
  let greeted = false
  /** No TUI answered the latest ping, and none has spoken since. */
  let silent = false
  const awaitingTui = new Set<() => void>()
  let queued = false
  let failures = 0
  let sending: Promise<unknown> = Promise.resolve()

  function state(): ServerState {
    const { desk, problems, text } = shown()
    const answering = desk ? (desk.paused() ? "paused" : "on") : "off"
    return { type: "state", answering, panels: desk?.panels() ?? [], problems: [...problems], text }
  }

  /** One message at a time, built as it leaves, so that a TUI never ends on an older state. */
  function publish() {
    if (!greeted || queued) return
    queued = true
    sending = sending.then(async () => {
      queued = false
      const sent = await boundary("updating the TUI", () => channel.send(state()).then(() => true))
      failures = sent ? 0 : failures + 1
      // A countdown that the TUI never hears of could not be stopped.
      if (failures > 0 && failures <= MAX_RESENDS) setTimeout(publish, RESEND_MS * failures).unref()
    })
  }

  /** Hosts do not say when a TUI leaves, and one that is killed cannot, so it is asked. */
  async function attached(): Promise<boolean> {
    if (!greeted || silent) return false
    const answered = await new Promise<boolean>((resolve) => {
      const due = performance.now() + PING_MS
      // A server that has stalled may have the answer still to read.
      let timer = setTimeout(() => {
        if (performance.now() - due < STALL_MS) return settle(false)
        timer = setTimeout(settle, PING_MS, false).unref()
      }, PING_MS).unref()
      const heard = () => settle(true)
      function settle(result: boolean) {
        clearTimeout(timer)
        awaitingTui.delete(heard)
        resolve(result)
      }
      awaitingTui.add(heard)
      void boundary("looking for a TUI", () => channel.send({ type: "ping" }))
    })
    silent = !answered
    return answered
  }

  async function report() {
    const { history, features } = shown()
    const read = await history?.().catch((error: unknown) => ({ warning: describeError(error) }))
    await channel.send({ type: "overview", ...read, features, version: VERSION })
  }

  function answer(message: unknown) {
    const { success, output: request } = v.safeParse(TuiRequest, message)
    if (!success) return
    greeted = true
    silent = false
    for (const heard of awaitingTui) heard()
    if (request.type === "hold") shown().desk?.hold(request.questionId)
    if (request.type === "pause") shown().desk?.setPaused(request.paused)
    if (request.type === "report") void boundary("reporting to the TUI", report)
    publish()
  }

  return {
    publish,
    attached,
    cutOff: () => failures > 0,
    /** Resolves once the latest state has left. */
    sent: () => sending,
    open() {
      channel.onMessage(answer)
      sending = boundary("announcing the start", () => channel.send({ type: "started" }))
    },
  }
}

// The server's side of the conversation with TUIs: it publishes its state and acts on their requests.
import * as v from "valibot"
import { type Channel, type ServerMessage, type ServerState, TuiRequest } from "./contracts/protocol.ts"
import type { History } from "./contracts/report.ts"
import type { UiText } from "./contracts/ui-text.ts"
import type { QuestionDesk } from "./features/smart-questions/index.ts"
import type { Boundary } from "./support/boundary.ts"
import { describeError } from "./support/text.ts"
import { VERSION } from "./support/version.ts"

const MAX_RESENDS = 5
const RESEND_MS = 200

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

  async function report() {
    const { history, features } = shown()
    const read = await history?.().catch((error: unknown) => ({ warning: describeError(error) }))
    await channel.send({ type: "overview", ...read, features, version: VERSION })
  }

  function answer(message: unknown) {
    const { success, output: request } = v.safeParse(TuiRequest, message)
    if (!success) return
    greeted = true
    if (request.type === "hold") shown().desk?.hold(request.questionId)
    if (request.type === "pause") shown().desk?.setPaused(request.paused)
    if (request.type === "report") void boundary("reporting to the TUI", report)
    publish()
  }

  return {
    publish,
    greeted: () => greeted,
    cutOff: () => failures > 0,
    /** Resolves once the latest state has left. */
    sent: () => sending,
    open() {
      channel.onMessage(answer)
      sending = boundary("announcing the start", () => channel.send({ type: "started" }))
    },
  }
}

// Starts a root's next turn after a wait, unless anything has happened in it meanwhile.
import type { InterventionStep } from "../../core/index.ts"
import type { ModelRef } from "../../port/sessions.ts"
import { after } from "../../support/timers.ts"
import type { AwayContext } from "./context.ts"

/** A host announces a turn's end before it has let go of the session, and may lose a prompt that comes at once. */
export const SHORTEST_WAIT_MS = 1000
/** A turn that has not started this long after its resume is no longer expected. */
const TURN_START_MS = 30_000

interface Resumption {
  afterMs?: number
  text: string
  model?: ModelRef
  /** What the report says once it is done. */
  step: InterventionStep
}

export function resumeLater(
  context: AwayContext,
  sessionId: string,
  { afterMs = 0, text, model, step }: Resumption,
): void {
  const { host, sessions, away, waits, toResume, resumedElsewhere, record, shutdown } = context
  const root = sessions.get(sessionId)
  const { turn: ended } = root
  toResume.add(ended)
  const endedAt = "since" in ended ? ended.since : Date.now()
  const isStillDue = () => sessions.get(sessionId).turn === ended && away.willResume(root)

  /** Hosts share their sessions but not their events, so only the transcript shows what another process has done. */
  async function wentOnElsewhere(): Promise<boolean> {
    for await (const newest of host.sessions.transcriptPages(sessionId))
      return newest.some((message) => message.at > endedAt && !(message.role === "user" && message.synthetic))
    return false
  }

  async function resume(): Promise<void> {
    if (!isStillDue()) return
    if (await wentOnElsewhere()) return void resumedElsewhere.add(ended)
    if (!isStillDue()) return
    if (!(await host.sessions.resume(sessionId, text, model)))
      return record(sessionId, { action: "gave-up", reason: "undo" })
    record(sessionId, step)
    after(shutdown, TURN_START_MS, () => toResume.delete(ended))
  }

  waits.start(sessionId, {
    sessionId,
    ms: Math.max(afterMs, SHORTEST_WAIT_MS),
    onEnd: resume,
    onSwitchedOff() {
      if (sessions.get(sessionId).turn === ended) record(sessionId, { action: "gave-up", reason: "switched-off" })
    },
  })
}

// Stops a root that is hung, and resumes it. A hung subagent is the task guard's.
import type { AwayContext } from "./context.ts"
import { resumeLater } from "./resume.ts"
import { hangText } from "./texts.ts"

const MAX_RESTARTS = 3

export function restartHungRoots(context: AwayContext): void {
  const { host, sessions, away, waits, sinceUserWrote, record, attempt } = context
  /** By root: how long it was silent. Its turn's end, which is still to come, starts the resume. */
  const stopping = new Map<string, number>()

  sessions.onHung(({ sessionId, silentMs }) => {
    if (!away.isOn() || sessions.get(sessionId).parentId !== null || waits.personSeenWithin(sessionId, silentMs)) return
    const hangs = ++sinceUserWrote(sessionId).hangs
    if (hangs === MAX_RESTARTS + 1) record(sessionId, { action: "gave-up", reason: "hang-limit" })
    if (hangs > MAX_RESTARTS) return
    stopping.set(sessionId, silentMs)
    attempt(sessionId, () => host.sessions.stop(sessionId))
  })

  sessions.onTurnEnd(({ sessionId, end }) => {
    const silentMs = stopping.get(sessionId)
    stopping.delete(sessionId)
    if (silentMs === undefined || end.state !== "aborted" || end.by !== "companion") return
    record(sessionId, { action: "stopped", reason: "hung", amount: silentMs })
    resumeLater(context, sessionId, { text: hangText(silentMs), step: { action: "resumed", reason: "hung" } })
  })
}

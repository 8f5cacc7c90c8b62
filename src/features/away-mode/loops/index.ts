// Warns a model that makes the same failing call again and again, and then stops its turn.
import { createFailureRuns, onUserMessage, withNegativeAnswerAsOk } from "../../core/index.ts"
import type { AwayContext } from "./context.ts"
import { loopStopReason, loopWarning } from "./texts.ts"

const WARN_AT = 5
const STOP_AT = 10

export function breakLoops({ host, sessions, away, roots, report, attempt }: AwayContext): void {
  // A call that a rule denies each time gets nowhere either.
  const runs = createFailureRuns((outcome) => outcome !== "ok" && outcome !== "cancelled")

  onUserMessage(host.sessions, runs.forget)
  host.model.appendToResult((call, reachable) => {
    const failures = away.situation().hasLimits ? runs.note(withNegativeAnswerAsOk(call))?.failures : undefined
    const { sessionId, tool } = call
    const loop = { reason: "loop", detail: tool } as const

    if (failures === STOP_AT) {
      runs.forget(sessionId)
      const { parentId } = sessions.get(sessionId)
      if (!parentId) return void roots.tell(sessionId, { type: "looping", tool, failures })
      attempt(sessionId, async () => {
        // A reason would wake the parent.
        const isParentAborted = sessions.get(parentId).turn.state === "aborted"
        await host.sessions.stop(sessionId, isParentAborted ? undefined : loopStopReason(tool, STOP_AT))
        report(sessionId, { ...loop, action: "stopped", amount: STOP_AT })
      })
    }
    if (failures !== WARN_AT) return undefined
    const warning = loopWarning(WARN_AT, STOP_AT)
    attempt(sessionId, async () => {
      if (!reachable) await host.sessions.note(sessionId, warning)
      report(sessionId, { ...loop, action: "warned", amount: WARN_AT })
    })
    return warning
  })
}

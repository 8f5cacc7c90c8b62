// Stops a subagent that is hung, so that its parent can go on.
import type { FeatureContext } from "../../core/index.ts"
import { describeMs } from "../../support/time.ts"

export function stopHungSubagents({ host, sessions, activity }: FeatureContext<unknown>): void {
  sessions.onHung(async ({ sessionId, silentMs }) => {
    const { parentId } = sessions.get(sessionId)
    // Stopping a background child wakes its parent, which an abort has ended for good.
    if (!parentId || sessions.get(parentId).turn.state === "aborted") return
    await host.sessions.stop(sessionId, `it was hung, with no progress for ${describeMs(silentMs)}`)
    activity.emit({ type: "intervention", sessionId, action: "stopped", reason: "hung", amount: silentMs })
  })
}

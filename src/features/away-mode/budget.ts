// Stops a session tree that has spent `maxCost` since a person last wrote in it, and keeps it stopped.
import type { AwayContext } from "./context.ts"

export function enforceBudget(context: AwayContext): void {
  const { host, sessions, away, settings, sinceUserWrote, isOverBudget, record, attempt } = context
  if (settings.maxCost === undefined) return
  const reported = new WeakSet<object>()

  function stopIfOver(sessionId: string): void {
    if (!away.isOn() || !isOverBudget(sessionId)) return
    const { root, descendants, isActive } = sessions.treeOf(sessionId)
    if (!isActive) return
    attempt(root.id, async () => {
      // The root goes first, or it would take a subagent's end for a reason to go on.
      for (const { id } of [root, ...descendants])
        if (sessions.get(id).turn.state === "running") await host.sessions.stop(id)
    })
  }

  // Reported only once a turn has been cut short, since the step that spent the last cent may have been its last anyway.
  sessions.onTurnEnd(({ sessionId, end }) => {
    if (end.state !== "aborted" || end.by !== "companion" || !away.isOn() || !isOverBudget(sessionId)) return
    const counts = sinceUserWrote(sessionId)
    if (reported.has(counts)) return
    reported.add(counts)
    record(sessions.treeOf(sessionId).root.id, { action: "stopped", reason: "budget", amount: counts.cost })
  })

  // Counted while away mode is off too, since the budget runs from the user's last message.
  host.calls.onStep(({ sessionId, cost }) => {
    sinceUserWrote(sessionId).cost += cost
    stopIfOver(sessionId)
  })
  // The host or another plugin may wake it, as V2 does when a background subagent is stopped.
  host.sessions.onEvent(({ type, sessionId }) => type === "turn-started" && stopIfOver(sessionId))
}

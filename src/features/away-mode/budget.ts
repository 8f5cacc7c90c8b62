// Stops a session tree that has spent `maxCost` since a person last wrote in it, and keeps it stopped.
import type { AwayContext } from "./context.ts"

export function enforceBudget(context: AwayContext): void {
  const { host, sessions, away, settings, tallyOf, isOverBudget, record, attempt } = context
  if (settings.maxCost === undefined) return
  const reported = new WeakSet<object>()

  function stopIfOver(sessionId: string): void {
    if (!away.isOn() || !isOverBudget(sessionId)) return
    const { root, descendants, isActive } = sessions.treeOf(sessionId)
    if (!isActive) return
    const tally = tallyOf(sessionId)
    void attempt(root.id, async () => {
      // The root goes first, or it would take a subagent's end for a reason to go on.
      for (const { id } of [root, ...descendants])
        if (sessions.get(id).turn.state === "running") await host.sessions.stop(id)
      if (!reported.has(tally)) record(root.id, { action: "stopped", reason: "budget", amount: tally.cost })
      reported.add(tally)
    })
  }

  // Counted while away mode is off too, since the budget runs from the user's last message.
  host.calls.onStep(({ sessionId, cost }) => {
    tallyOf(sessionId).cost += cost
    stopIfOver(sessionId)
  })
  // The host or another plugin may wake it, as V2 does when a background subagent is stopped.
  host.sessions.onEvent(({ type, sessionId }) => type === "turn-started" && stopIfOver(sessionId))
}

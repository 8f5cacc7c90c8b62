// Raises `failed`, `asked` and `stopped` when a root's turn ends that way. A subagent's ending goes to its parent.
import { type FeatureContext, type Intervention, onUserMessage } from "../../core/index.ts"
import type { Need, Needs } from "./needs.ts"
import type { Wording } from "./wording.ts"

/** Settled by the root's next turn. */
const endKey = (rootId: string) => `ended ${rootId}`
/** These two outlast a turn that no person began, as when a background subagent wakes the root. */
export const askedKey = (rootId: string) => `asked ${rootId}`
export const budgetKey = (rootId: string) => `budget ${rootId}`

export function watchEndings(context: FeatureContext<unknown>, needs: Needs, wording: Wording): void {
  const { host, sessions, activity, away } = context
  /** A compaction ends on the turn before it once more. */
  const seenTurns = new WeakSet<object>()

  function raiseUnlessItGoesOn(key: string, need: Need): void {
    function isHeldBack(): boolean {
      const root = sessions.get(need.sessionId)
      return root.turn.state === "running" || away.willResume(root)
    }
    needs.settle(key)
    needs.raise(key, need, { isHeldBack })
  }

  function onTurnEnd(sessionId: string): void {
    const { parentId, turn } = sessions.get(sessionId)
    if (parentId || seenTurns.has(turn)) return
    seenTurns.add(turn)
    if (turn.state === "failed")
      raiseUnlessItGoesOn(endKey(sessionId), { event: "failed", sessionId, text: wording.failed(turn.failure) })
    if (turn.state === "asked")
      raiseUnlessItGoesOn(askedKey(sessionId), { event: "asked", sessionId, text: wording.asked(turn.question) })
    if (turn.state === "aborted" && turn.by === "user") needs.settle(askedKey(sessionId))
  }

  function onIntervention(step: Intervention): void {
    const { sessionId } = step
    if (step.action !== "stopped" || sessions.get(sessionId).parentId) return
    const need = { sessionId, text: wording.stopped(step) }
    if (step.reason === "budget") needs.raise(budgetKey(sessionId), { ...need, event: "stopped" })
    else raiseUnlessItGoesOn(endKey(sessionId), { ...need, event: step.reason === "hung" ? "stalled" : "stopped" })
  }

  sessions.onTurnEnd(({ sessionId }) => onTurnEnd(sessionId))
  activity.on((done) => done.type === "intervention" && onIntervention(done))
  host.sessions.onEvent((event) => {
    if (event.type === "turn-started") needs.settle(endKey(event.sessionId))
    // The agent has taken away mode's reminder, and now asks through the question tool.
    if (event.type === "prompt-opened" && event.prompt.kind === "question") needs.settle(askedKey(event.sessionId))
  })
  onUserMessage(host.sessions, (rootId) => [askedKey, budgetKey].forEach((key) => needs.settle(key(rootId))))
  sessions.onDeleted((sessionId) => [endKey, askedKey, budgetKey].forEach((key) => needs.settle(key(sessionId))))
}

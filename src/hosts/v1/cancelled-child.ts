// Finds the child of a cancelled `task` call. V1 names it only in the call's metadata, and loses that when it is so
// busy that the tool starts before the call's part exists.
import type { ToolPart } from "@opencode-ai/sdk/v2"
import { inFlight } from "../in-flight.ts"
import type { V1 } from "./runtime.ts"

export function watchChildren({ onEvent, turns }: V1) {
  /** The children of running turns that no call has named yet. */
  const unnamed = inFlight<{ parentId: string; title: string }>()
  const unnamedOf = (sessionId: string) => [...unnamed].filter(([, { parentId }]) => parentId === sessionId)

  onEvent("session.created", ({ info: { id, parentID, title } }) => {
    if (parentID) unnamed.set(id, { parentId: parentID, title })
  })
  turns.onEvent(({ type, sessionId }) => {
    if (type === "turn-ended") for (const [childId] of unnamedOf(sessionId)) unnamed.delete(childId)
  })

  return {
    noteNamed: (childId: string) => void unnamed.delete(childId),

    /** Without metadata, a new child is found by its title, and only if we stopped it. */
    cancelledChild({ sessionID, state }: ToolPart, isResume: boolean): string | undefined {
      const named = state.status !== "pending" && state.metadata?.sessionId
      if (typeof named === "string") return named
      if (state.status !== "error" || state.error !== "Task cancelled") return undefined
      const { task_id, description, subagent_type } = state.input
      if (isResume) return String(task_id)
      const title = `${String(description)} (@${String(subagent_type)} subagent)`
      // The oldest, which is last: calls with the same title start their children in order.
      return unnamedOf(sessionID).findLast(([id, child]) => child.title === title && turns.stopReason(id))?.[0]
    },
  }
}

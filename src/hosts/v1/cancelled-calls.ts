// Finds the child of a cancelled `task` call. V1 names it only in the call's metadata, and loses that when it is so
// busy that the tool starts before the call's part exists.
import type { ToolPart } from "@opencode-ai/sdk/v2"
import { inFlight } from "../in-flight.ts"
import type { V1 } from "./runtime.ts"
import { type StoredMessage, toTranscript } from "./transcript.ts"

export function createCancelledCalls({ client, onEvent, turns }: V1) {
  /** The children of running turns that are not matched to a call yet. */
  const unmatched = inFlight<{ parentId: string; title: string }>()
  /** Oldest first. */
  const unmatchedOf = (sessionId: string) =>
    [...unmatched].filter(([, { parentId }]) => parentId === sessionId).toReversed()

  onEvent("session.created", ({ info: { id, parentID, title } }) => {
    if (parentID) unmatched.set(id, { parentId: parentID, title })
  })
  turns.onEvent(({ type, sessionId }) => {
    if (type === "turn-ended") for (const [childId] of unmatchedOf(sessionId)) unmatched.delete(childId)
  })

  async function promptOf(childId: string) {
    const history = await client.get<StoredMessage[]>(`/session/${childId}/message`)
    return toTranscript(history).find((message) => message.role === "user")?.text
  }

  return {
    noteMatched: (childId: string) => void unmatched.delete(childId),

    /** Without metadata, a new child is found by its title and its prompt, and only if we stopped it. */
    async childOf({ sessionID, state }: ToolPart, isResume: boolean): Promise<string | undefined> {
      const named = state.status !== "pending" && state.metadata?.sessionId
      if (typeof named === "string") return named
      if (state.status !== "error" || state.error !== "Task cancelled") return undefined
      const { task_id, description, subagent_type, prompt } = state.input
      if (isResume) return String(task_id)
      const title = `${String(description)} (@${String(subagent_type)} subagent)`
      for (const [childId, child] of unmatchedOf(sessionID)) {
        const fits = child.title === title && turns.stopReason(childId) && (await promptOf(childId)) === prompt
        // An identical call may have taken this child meanwhile.
        if (fits && unmatched.delete(childId)) return childId
      }
      return undefined
    },
  }
}

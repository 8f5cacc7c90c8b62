// V1 tells a parent nothing of a background child that was aborted, so we send the notice for one that we stopped.
import { inFlight } from "../in-flight.ts"
import { toTitle } from "../subagent-result.ts"
import { createEnvelope, readEnvelope, SUBAGENT_TOOL } from "./envelope.ts"
import type { V1 } from "./runtime.ts"
import { sendSynthetic } from "./synthetic.ts"

export function reportBackgroundStops(v1: V1): void {
  /** A fork announces its copies of finished calls too, and those start no child. */
  const runningParts = inFlight<true>()
  const inBackground = inFlight<{ parentId: string; title: string }>()

  v1.onEvent("message.part.updated", ({ part }) => {
    if (part.type !== "tool" || part.tool !== SUBAGENT_TOOL) return
    const { id, sessionID: parentId, state } = part
    if (state.status === "running") {
      runningParts.set(id, true)
      // Once a new call has named a child, the child reports to that call.
      inBackground.delete(String(state.metadata?.sessionId))
    } else if (runningParts.delete(id) && state.status === "completed") {
      const result = readEnvelope(state.output)
      const title = toTitle(String(state.input.description))
      if (result?.state === "running") inBackground.set(result.childId, { parentId, title })
    }
  })

  v1.turns.onEvent((event) => {
    if (event.type !== "turn-ended") return undefined
    const { sessionId: childId, end } = event
    const [call, text] = [inBackground.get(childId), v1.turns.stopReason(childId)]
    inBackground.delete(childId)
    const wasStopped = end.state === "failed" || (end.state === "aborted" && end.by === "companion")
    if (!call || !wasStopped || !text) return undefined
    return sendSynthetic(v1, call.parentId, createEnvelope(childId, call.title).wrap({ kind: "error", text }))
  })
}

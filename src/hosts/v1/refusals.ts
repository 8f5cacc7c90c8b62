// Refuses permission prompts on V1, and makes up for two of its habits. It tells the model that the user refused. And it
// refuses the session's other prompts too, but without our message, which ends the turn.
import type { Part, PermissionRequest } from "@opencode-ai/sdk/v2"
import { TEXT_PREFIX } from "../../port/plugin.ts"
import type { Sessions } from "../../port/sessions.ts"
import { callKey, inFlight } from "../in-flight.ts"
import { pause } from "../../support/timers.ts"
import { HostError } from "./client.ts"
import { createRewriter } from "./rewrites.ts"
import type { V1 } from "./runtime.ts"
import { sendSynthetic } from "./synthetic.ts"

const REFUSED = /^(?:Error: )?The user rejected permission/
const GO_ON = `${TEXT_PREFIX} The host ended your turn over those refusals. No person did. Go on as they say.`
/** V1 announces a turn's end before it has let go of the session, and would lose a prompt that came at once. */
const SETTLE_MS = 1000

export function createRefusals(v1: V1, info: Sessions["info"]): Sessions["refusePermissions"] {
  const { turns, client } = v1
  const scheduleRewrite = createRewriter(v1)
  /** From the events, because V1 fails to list any prompt while one for `webfetch` with no timeout is open. */
  const unanswered = inFlight<PermissionRequest>()
  const refusedPrompts = inFlight<true>()
  /** By call: resolves to our message, or to undefined if it was a person who refused. */
  const refusedCalls = inFlight<Promise<string | undefined>>()

  v1.onEvent("permission.asked", (asked) => unanswered.set(asked.id, asked))
  v1.onEvent("permission.replied", ({ requestID }) => unanswered.delete(requestID))
  v1.onEvent("message.part.updated", ({ part }) => {
    if (part.type !== "tool" || part.state.status !== "error") return
    const message = refusedCalls.get(callKey(part.sessionID, part.callID))
    refusedCalls.delete(callKey(part.sessionID, part.callID))
    if (message) scheduleRewrite(part.id, async (refused) => withMessage(refused, await message))
  })

  async function reject(promptId: string, message: string): Promise<boolean> {
    try {
      await client.post(`/permission/${promptId}/reply`, { reply: "reject", message })
      return true
    } catch (error) {
      if (error instanceof HostError && error.status === 404) return false
      throw error
    }
  }

  async function resumeAfterSiblingRefusal(sessionId: string): Promise<void> {
    // A subagent's call has ended with its turn, so its parent is told instead.
    if ((await info(sessionId)).parentId !== null) return
    await pause(v1.shutdown, SETTLE_MS)
    if (!v1.shutdown.aborted && !turns.isRunning(sessionId)) await sendSynthetic(v1, sessionId, GO_ON)
  }
  turns.onEvent((event) => {
    const isRefusal = event.type === "turn-ended" && event.end.state === "aborted" && event.end.by === "refusal"
    return isRefusal && turns.stopReason(event.sessionId) ? resumeAfterSiblingRefusal(event.sessionId) : undefined
  })

  // A person's refusal must still end the turn, also right after one of ours.
  v1.onEvent("question.rejected", ({ sessionID }) => turns.noteRefusal(sessionID, undefined))
  v1.onEvent("permission.replied", ({ sessionID, requestID, reply }) => {
    if (reply === "reject" && !refusedPrompts.delete(requestID)) turns.noteRefusal(sessionID, undefined)
  })

  /** In doubt it has: the model must never be told that a person refused what a timer did. */
  async function mayHaveArrived(promptId: string): Promise<boolean> {
    const listed = await v1.boundary("listing permission prompts", () => client.get<PermissionRequest[]>("/permission"))
    return !listed?.some(({ id }) => id === promptId)
  }

  return async (sessionId, message) => {
    // These include the prompts of aborted turns. Nothing waits for those, but V1 refuses them with the rest.
    const listed = unanswered
      .values()
      .filter(({ sessionID }) => sessionID === sessionId)
      .toReversed()
    const first = listed.find(({ id }) => turns.isPromptOpen(id))
    if (!first) return false
    for (const { id } of listed) refusedPrompts.set(id, true)
    turns.noteRefusal(sessionId, message)

    const rejected = reject(first.id, message)
    const ours = rejected.catch(() => mayHaveArrived(first.id)).then((arrived) => (arrived ? message : undefined))
    for (const { tool } of listed) if (tool) refusedCalls.set(callKey(sessionId, tool.callID), ours)
    if (await ours) return true
    turns.noteRefusal(sessionId, undefined)
    for (const { id } of listed) refusedPrompts.delete(id)
    return rejected
  }
}

function withMessage(part: Part, message: string | undefined): Part | undefined {
  if (!message || part.type !== "tool" || part.state.status !== "error" || !REFUSED.test(part.state.error))
    return undefined
  return { ...part, state: { ...part.state, error: message } }
}

// Background subagent results on V2. A stored message cannot be edited, so a repair is kept in the plugin's storage
// and laid over the message in every request.
import type { SessionContext } from "@opencode/plugin/promise/session"
import { withDeadline } from "../deadline.ts"
import { inFlight } from "../in-flight.ts"
import type { Enveloped } from "../subagent-result.ts"
import { readEnvelope } from "./envelope.ts"
import type { V2 } from "./runtime.ts"
import { readMessages } from "./transcript.ts"

/** `due` is false for a result that must stay as it is, whose call is then only to be forgotten. */
type Repairer = (parentId: string, result: Enveloped, due: boolean) => Promise<string | undefined>

export function rewriteBackgroundResults(v2: V2, repair: Repairer) {
  const { storage } = v2.context
  const decided = inFlight<Promise<string | undefined>>()

  async function decide(parentId: string, messageId: string, result: Enveloped, unread: boolean) {
    // A request's messages have lost the metadata that tells the host's notice from a pasted one.
    const history = await readMessages(v2, parentId)
    const position = history.findIndex(({ id }) => id === messageId)
    const stored = history[position]
    if (stored?.type !== "synthetic" || stored.metadata?.childID !== result.childId) return undefined
    // Not the message's id, which a fork changes.
    const key = `repair/${result.childId}/${stored.time.created}`
    const kept = await withDeadline("storage.get", storage.get(key))
    if (typeof kept === "string") return kept
    // The turn that was to read it can be aborted before its request gets here.
    const abortedSince = history
      .slice(position)
      .some((later) => later.type === "idle" && later.outcome === "interrupted")
    const text = await repair(parentId, result, unread && !abortedSince)
    if (text !== undefined) await withDeadline("storage.set", storage.set(key, text))
    return text
  }

  async function overlay({ sessionID, messages }: SessionContext) {
    const lastRead = messages.findLastIndex(({ role }) => role === "assistant")
    const rewrites = messages.flatMap((message, index) => {
      const { id, role, content } = message
      const result = role === "user" && content[0]?.type === "text" && readEnvelope(content[0].text)
      if (!id || !result) return []
      const decision =
        decided.get(id) ??
        v2.boundary("repairing a background result", () => decide(sessionID, id, result, index > lastRead))
      decided.set(id, decision)
      return decision.then((text) => text && (messages[index] = { ...message, content: [{ type: "text", text }] }))
    })
    await Promise.all(rewrites)
  }

  v2.onEveryRequest(overlay)
}

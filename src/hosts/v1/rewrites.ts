// Rewrites parts just before the model first reads them. This is the only place where V1 lets a plugin change a
// failed call or a background result, so every rewrite goes through it.
import type { Part } from "@opencode-ai/sdk/v2"
import { inFlight } from "../in-flight.ts"
import type { V1 } from "./runtime.ts"
import { isAbort, type StoredMessage } from "./transcript.ts"

/** Resolves to the part as the model should read it, or to undefined to leave it. */
export type Rewrite = (part: Part, signal: AbortSignal) => Promise<Part | undefined>

/** Returns a function that schedules one rewrite for a part. History and forks have none scheduled, so they cost nothing. */
export function createRewriter(v1: V1): (partId: string, rewrite: Rewrite) => void {
  const scheduled = inFlight<Rewrite>()

  async function apply({ info, parts }: StoredMessage, part: Part, abortedSince: boolean) {
    const rewrite = scheduled.get(part.id)
    scheduled.delete(part.id)
    if (!rewrite || abortedSince) return
    const rewritten = await rewrite(part, v1.turns.signal(info.sessionID))
    if (!rewritten) return
    // Stored first: a request must not carry text that the next one would lack.
    await v1.client.patch(`/session/${info.sessionID}/message/${info.id}/part/${part.id}`, rewritten)
    parts[parts.indexOf(part)] = rewritten
  }

  v1.hook("experimental.chat.messages.transform", async (_, { messages }) => {
    if (scheduled.size === 0) return
    const history = messages as StoredMessage[]
    // Not only the part's own step: the one that was to read it can be aborted before it gets here.
    const lastAborted = history.findLastIndex(({ info }) => info.role === "assistant" && isAbort(info.error))
    await Promise.all(
      history.flatMap((message, index) =>
        message.parts
          .filter((part) => scheduled.has(part.id))
          .map((part) => v1.boundary("rewriting a result", () => apply(message, part, index <= lastAborted))),
      ),
    )
  })

  return (partId, rewrite) => void scheduled.set(partId, rewrite)
}

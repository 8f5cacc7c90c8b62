// Finds out what became of a turn that an earlier instance saw. On V1 neither a turn nor its prompts outlive an instance.
import type { Session } from "@opencode-ai/sdk/v2"
import type { Sessions } from "../../port/sessions.ts"
import { HostError } from "./client.ts"
import type { V1 } from "./runtime.ts"
import { storedEnd } from "./stored-end.ts"
import type { StoredMessage } from "./transcript.ts"

/** The last reply, with room for the messages that were queued behind it. */
const LATEST_MESSAGES = 25

export async function catchUp(
  { client, turns }: V1,
  sessionId: string,
  wasUnloaded: boolean,
): ReturnType<Sessions["catchUp"]> {
  try {
    const { parentID, title } = await client.get<Session>(`/session/${sessionId}`)
    turns.emit(sessionId, { type: "described", parentId: parentID ?? null, title })
    const history = await client.get<StoredMessage[]>(`/session/${sessionId}/message?limit=${LATEST_MESSAGES}`)
    // Somebody has prompted the session in this instance, which saw all of that turn.
    if (turns.isRunning(sessionId) || turns.endedSince(sessionId, history.at(-1)?.info.time.created ?? 0))
      return "followed"
    const end = storedEnd(history, wasUnloaded)
    if (!end) return "cut"
    turns.endAsStored(sessionId, end)
    return "followed"
  } catch (error) {
    if (error instanceof HostError && error.status === 404) return "gone"
    throw error
  }
}

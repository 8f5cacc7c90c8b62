// Sessions on V1.
import type { Session, SessionStatus } from "@opencode-ai/sdk/v2"
import type { Sessions } from "../../contracts/sessions.ts"
import { humanMessages } from "../human-messages.ts"
import type { V1 } from "./runtime.ts"
import { watchStepLimits } from "./step-limits.ts"
import { type StoredMessage, toTranscript, toUserMessages } from "./transcript.ts"

const PAGE_SIZE = 25

export function createSessions(v1: V1): Sessions {
  const { client, hook, onEvent, boundary } = v1
  const findStepLimits = watchStepLimits(v1)
  const info: Sessions["info"] = async (sessionId) => {
    const session = await client.get<Session>(`/session/${sessionId}`)
    return { parentId: session.parentID ?? null, title: session.title }
  }

  return {
    info,
    busy: (sessionId) => isBusy(v1, sessionId),
    async transcript(sessionId) {
      const history = await client.get<StoredMessage[]>(`/session/${sessionId}/message`)
      return toTranscript(history, findStepLimits(history))
    },
    async *transcriptPages(sessionId) {
      const url = `/session/${sessionId}/message?limit=${PAGE_SIZE}`
      for (let before = ""; ;) {
        const { data, nextCursor } = await client.getPage<StoredMessage[]>(url + before)
        yield toTranscript(data)
        if (!nextCursor) return
        before = `&before=${encodeURIComponent(nextCursor)}`
      }
    },
    onHumanMessage: humanMessages(boundary, info, (listener) =>
      hook("chat.message", ({ sessionID }, { message, parts }) => {
        const typed = toUserMessages({ info: message, parts } as StoredMessage).find((part) => !part.synthetic)
        if (typed) listener({ sessionId: sessionID, metadata: typed.metadata })
      }),
    ),
    onIdle: (listener) => onEvent("session.idle", ({ sessionID }) => listener(sessionID)),
    onDeleted: (listener) => onEvent("session.deleted", (deleted) => listener(deleted.info.id)),
  }
}

export async function isBusy({ client }: V1, sessionId: string): Promise<boolean> {
  const statuses = await client.get<Record<string, SessionStatus>>("/session/status")
  return (statuses[sessionId]?.type ?? "idle") !== "idle"
}

// Sessions on V2.
import type { Sessions } from "../../contracts/sessions.ts"
import { inTime } from "../deadline.ts"
import { humanMessages } from "../human-messages.ts"
import { inFlight } from "../in-flight.ts"
import type { V2 } from "./runtime.ts"
import { readMessages, sessionRef, toTranscript } from "./transcript.ts"

export function createSessions(v2: V2): Sessions {
  // A plugin cannot ask whether a session is running.
  const running = inFlight<true>()
  v2.onEvent("session.execution.started", ({ data }) => running.set(data.sessionID, true))
  v2.onEvent("session.step.started", ({ data }) => running.set(data.sessionID, true))
  v2.onTurnEnd((sessionId) => running.delete(sessionId))

  const info: Sessions["info"] = async (sessionId) => {
    const session = await inTime("session.get", v2.context.session.get(sessionRef(sessionId)))
    return { parentId: session.parentID ?? null, title: session.title ?? "" }
  }

  return {
    info,
    busy: async (sessionId) => running.has(sessionId),
    transcript: async (sessionId) => toTranscript(await readMessages(v2, sessionId)),
    onHumanMessage: humanMessages(v2.boundary, info, (listener) =>
      v2.sessionHook("prompt", ({ sessionID, metadata = {} }) => listener({ sessionId: sessionID, metadata })),
    ),
    onIdle: v2.onTurnEnd,
    onDeleted: (listener) => v2.onEvent("session.deleted", ({ data }) => listener(data.sessionID)),
  }
}

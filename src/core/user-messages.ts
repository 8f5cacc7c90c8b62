// Hears only of the messages that the user typed.
import type { Sessions } from "../port/sessions.ts"

export const onUserMessage = (sessions: Pick<Sessions, "onHumanMessage">, listener: (rootId: string) => void) =>
  // A plugin marks its prompts with metadata, which a person cannot type.
  sessions.onHumanMessage(({ sessionId, metadata }) => Object.keys(metadata).length === 0 && listener(sessionId))

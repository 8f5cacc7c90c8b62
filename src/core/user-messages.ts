// Tells the messages that the user typed from those of other plugins.
import type { Sessions, UserMessage } from "../port/sessions.ts"

/** A plugin marks its prompts with metadata, which a person cannot type. */
export const isMarkedByPlugin = ({ metadata }: Pick<UserMessage, "metadata">) => Object.keys(metadata).length > 0

export const onUserMessage = (sessions: Pick<Sessions, "onHumanMessage">, listener: (rootId: string) => void) =>
  sessions.onHumanMessage((message) => !isMarkedByPlugin(message) && listener(message.sessionId))

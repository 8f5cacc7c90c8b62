// Tells the messages that the user typed from those of other plugins.
import type { Host } from "../port/host.ts"
import type { HumanMessage, Sessions, UserMessage } from "../port/sessions.ts"
import { type Boundary, createFeed } from "../support/boundary.ts"

/** A plugin marks its prompts with metadata, which a person cannot type. */
export const isMarkedByPlugin = ({ metadata }: Pick<UserMessage, "metadata">) => Object.keys(metadata).length > 0

export const onUserMessage = (sessions: Pick<Sessions, "onHumanMessage">, listener: (rootId: string) => void) =>
  sessions.onHumanMessage((message) => !isMarkedByPlugin(message) && listener(message.sessionId))

/** The same host, on which the messages that `isAutomatic` picks carry a plugin's mark too. */
export function markingAutomaticMessages(
  host: Host,
  boundary: Boundary,
  isAutomatic: (message: HumanMessage) => boolean,
): Host {
  const messages = createFeed<HumanMessage>(boundary, "a human message", () =>
    host.sessions.onHumanMessage((message) => {
      const needsMark = !isMarkedByPlugin(message) && isAutomatic(message)
      messages.emit(needsMark ? { ...message, metadata: { automatic: true } } : message)
    }),
  )
  // Not a copy, which would call the host's getters.
  return Object.create(host, { sessions: { value: { ...host.sessions, onHumanMessage: messages.on } } })
}

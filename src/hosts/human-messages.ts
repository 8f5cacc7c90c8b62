// Tells a person's prompt from a subagent's: the hosts send both through one hook.
import type { HumanMessage, Sessions } from "../contracts/sessions.ts"
import { type Boundary, createFeed } from "../support/boundary.ts"

export function humanMessages(
  boundary: Boundary,
  info: Sessions["info"],
  onPrompt: (listener: (prompt: HumanMessage) => void) => void,
): Sessions["onHumanMessage"] {
  const feed = createFeed<HumanMessage>(boundary, "a human message", () =>
    onPrompt((prompt) => {
      // Not awaited, so that the lookup never delays the prompt.
      void boundary("finding a prompt's session", async () => {
        if ((await info(prompt.sessionId)).parentId === null) feed.emit(prompt)
      })
    }),
  )
  return feed.on
}

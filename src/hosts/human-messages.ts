// Tells a person's prompt from a subagent's or another plugin's: the hosts send all of them through one hook.
import type { HumanMessage, Sessions } from "../port/sessions.ts"
import { type Boundary, createFeed } from "../support/boundary.ts"

/** oh-my-opencode sends its prompts as plain ones, and ends them with this. More comments of its own may follow. */
const PLUGIN_SIGNATURE = /<!-- OMO_INTERNAL_INITIATOR -->(?:\s*<!-- OMO_\w+ -->){0,3}\s*$/

export const signedByPlugin = (text: string) => PLUGIN_SIGNATURE.test(text)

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

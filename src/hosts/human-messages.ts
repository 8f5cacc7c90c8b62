// Tells a person's prompt from a subagent's or another plugin's: the hosts send all of them through one hook.
import type { HumanMessage, Sessions } from "../port/sessions.ts"
import { type Boundary, createFeed } from "../support/boundary.ts"
import { inFlight } from "./in-flight.ts"

/** oh-my-opencode sends its prompts as plain ones, and ends them with this. More comments of its own may follow. */
const PLUGIN_SIGNATURE = /<!-- OMO_INTERNAL_INITIATOR -->(?:\s*<!-- OMO_\w+ -->){0,3}\s*$/

/** The metadata of a queued task's prompt. */
export const TASK_MARK = { companion: "task" }

export const signedByPlugin = (text: string) => PLUGIN_SIGNATURE.test(text)

export function humanMessages(
  boundary: Boundary,
  { info, onEvent }: Pick<Sessions, "info" | "onEvent">,
  onPrompt: (listener: (prompt: HumanMessage) => void) => void,
): Sessions["onHumanMessage"] {
  const roots = inFlight<true>()
  onEvent((event) => event.type === "described" && event.parentId === null && roots.set(event.sessionId, true))

  const feed = createFeed<HumanMessage>(boundary, "a human message", () =>
    onPrompt((prompt) => {
      // In a session that has been seen before, a listener hears of the message before the turn that it starts.
      if (roots.has(prompt.sessionId)) return feed.emit(prompt)
      // Not awaited, so that the lookup never delays the prompt.
      void boundary("finding a prompt's session", async () => {
        if ((await info(prompt.sessionId)).parentId === null) feed.emit(prompt)
      })
    }),
  )
  return feed.on
}

// Answers the plugin's requests for a second opinion, which belong to no session of a scenario.
import { Conversation, type Script } from "./conversation.ts"
import type { ModelRequest } from "./request.ts"

const scripted = new Map<string, Conversation>()

/** Follows `script` for the questions that have the returned `tag` in their text. Any other is called routine. */
export function secondOpinion(script: Script) {
  const tag = `(case ${crypto.randomUUID().slice(0, 8)})`
  const conversation = Object.assign(new Conversation(script), { tag })
  scripted.set(tag, conversation)
  return conversation
}

/** Undefined for a request of any other kind. */
export function secondOpinionFor({ userTexts }: ModelRequest) {
  const prompt = userTexts.find((text) => text.includes("These are the kinds of stakes"))
  if (!prompt) return undefined
  return scripted.get(prompt.match(/\(case [\da-f]{8}\)/)?.[0] ?? "") ?? new Conversation(["routine"])
}

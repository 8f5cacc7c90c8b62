// Answers the plugin's requests to read a turn's last reply, which belong to no session of a scenario.
import { Conversation, type Script } from "./conversation.ts"
import type { ModelRequest } from "./request.ts"

const scripted = new Map<string, Conversation>()

/** Follows `script` for the readings that have the returned `tag` in the user's request or the last reply. */
export function reading(script: Script) {
  const tag = `(reading ${crypto.randomUUID().slice(0, 8)})`
  const conversation = Object.assign(new Conversation(script), { tag })
  scripted.set(tag, conversation)
  return conversation
}

/** Undefined for a request of any other kind. */
export function readingFor({ userTexts }: ModelRequest) {
  const prompt = userTexts.find((text) => text.includes("Reply with one word: done, blocked or unfinished."))
  if (!prompt) return undefined
  const lastReply: string = JSON.parse(prompt.match(/"lastReply":\s*("(?:[^"\\]|\\.)*")/)?.[1] ?? '""')
  const byDefault = lastReply.trimEnd().endsWith("?") ? "blocked" : "done"
  return scripted.get(prompt.match(/\(reading [\da-f]{8}\)/)?.[0] ?? "") ?? new Conversation([byDefault])
}

// V2 repairs a call's arguments before any hook sees them, and drops the fields that it does not know. So the stakes
// are read from the stored call, which is as the model wrote it.
import type { ToolHooks } from "@opencode/plugin/effect/tool"
import * as v from "valibot"
import { type Stakes, toStakes } from "../../port/stakes.ts"
import type { V2 } from "./runtime.ts"
import { readMessages } from "./transcript.ts"

/** The stakes of each question. Rejects when the call is not found, since it may have declared some. */
export async function readDeclaredStakes(
  v2: V2,
  { sessionID, messageID, id }: Pick<ToolHooks["execute.before"], "sessionID" | "messageID" | "id">,
): Promise<(Stakes | undefined)[]> {
  const step = (await readMessages(v2, sessionID)).findLast((message) => message.id === messageID)
  const calls = step?.type === "assistant" ? step.content.filter((part) => part.type === "tool") : []
  const input = calls.find((call) => call.id === id)?.state.input
  if (!input) throw new Error(`call ${id} is not among the stored messages`)
  const questions = [decode(fieldOf(input, "questions"))].flat()
  return questions.map((question) => toStakes(fieldOf(question, "stakes")))
}

/** Like the host's repair, this takes JSON that a model has put in a string. */
const decode = (value: unknown): unknown => (typeof value === "string" ? JSON.parse(value) : value)

function fieldOf(value: unknown, name: string): unknown {
  const object = decode(value)
  return v.is(v.record(v.string(), v.unknown()), object) ? object[name] : undefined
}

// A recorded request, with the parts that scenarios look at brought to hand.
import type { WireFormat } from "./formats/format.ts"

export type ModelRequest = ReturnType<typeof describeRequest>

/** What another plugin adds to every message, in a run beside one. */
const FOREIGN = process.env.COMPANION_BESIDE_ADDS

const ownPart = (text: string) => (FOREIGN ? text.replace(new RegExp(FOREIGN, "g"), "") : text)

export function describeRequest(body: any, format: WireFormat) {
  const { messages: read, tools } = format.read(body)
  const messages = read.map(({ role, text }) => ({ role, text: ownPart(text) }))
  const textsOf = (role: string) => messages.filter((message) => message.role === role).map(({ text }) => text)
  return {
    body,
    /** Gemini and Bedrock name it in the URL instead. */
    model: body.model as string | undefined,
    refusal: format.refusal(body),
    messages,
    system: textsOf("system").join("\n"),
    userTexts: textsOf("user"),
    toolResults: textsOf("tool"),
    tools,
    toolNames: tools.map((tool) => tool.name),
  }
}

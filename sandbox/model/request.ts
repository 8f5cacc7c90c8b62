// A recorded chat-completions request, with the parts that scenarios look at brought to hand.

interface WireMessage {
  role: "system" | "user" | "assistant" | "tool"
  content: string | { text?: string }[] | null
}

export interface RequestBody {
  model: string
  messages: WireMessage[]
  tools?: { function: { name: string; description: string; parameters: Record<string, unknown> } }[]
  [option: string]: unknown
}

export type ModelRequest = ReturnType<typeof describeRequest>

/** What another plugin adds to every message, in a run beside one. */
const FOREIGN = process.env.COMPANION_BESIDE_ADDS

const ownPart = (text: string) => (FOREIGN ? text.replace(new RegExp(FOREIGN, "g"), "") : text)

const textOf = ({ content }: WireMessage) =>
  Array.isArray(content) ? content.map((part) => part.text ?? "").join("\n") : (content ?? "")

export function describeRequest(body: RequestBody) {
  const messages = body.messages.map((message) => ({ role: message.role, text: ownPart(textOf(message)) }))
  const textsOf = (role: string) => messages.filter((message) => message.role === role).map(({ text }) => text)
  const tools = (body.tools ?? []).map((tool) => tool.function)
  return {
    body,
    model: body.model,
    messages,
    system: textsOf("system").join("\n"),
    userTexts: textsOf("user"),
    toolResults: textsOf("tool"),
    tools,
    toolNames: tools.map((tool) => tool.name),
  }
}

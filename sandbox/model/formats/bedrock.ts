// Amazon Bedrock's ConverseStream API, in the binary frames of AWS event streams.
import { finishOf, textOf, type WireFormat } from "./format.ts"

const FINISHES = { stop: "end_turn", tool_calls: "tool_use", length: "max_tokens", content_filter: "content_filtered" }
const STRING_HEADER = 7

function uint32(value: number) {
  const bytes = Buffer.alloc(4)
  bytes.writeUInt32BE(value)
  return bytes
}

const withChecksum = (...pieces: Buffer[]) => Buffer.concat([...pieces, uint32(Bun.hash.crc32(Buffer.concat(pieces)))])

/** Two lengths and their checksum, the headers, the payload, and a checksum of it all. */
function frame(type: string, data: object, kind = "event") {
  const fields = Object.entries({ ":message-type": kind, [`:${kind}-type`]: type, ":content-type": "application/json" })
  const headers = Buffer.from(
    fields.flatMap(([name, value]) => [
      name.length,
      ...Buffer.from(name),
      STRING_HEADER,
      0,
      value.length,
      ...Buffer.from(value),
    ]),
  )
  const payload = Buffer.from(JSON.stringify(data))
  return withChecksum(
    withChecksum(uint32(16 + headers.length + payload.length), uint32(headers.length)),
    headers,
    payload,
  )
}

export const bedrock: WireFormat = {
  contentType: "application/vnd.amazon.eventstream",
  read: ({ system = [], messages, toolConfig }) => ({
    messages: [
      ...(system.length > 0 ? [{ role: "system", text: textOf(system) }] : []),
      ...messages.flatMap(({ role, content }) =>
        content.flatMap(({ text, toolResult }) => {
          if (toolResult) return { role: "tool", text: textOf(toolResult.content) }
          return text === undefined ? [] : { role, text }
        }),
      ),
    ],
    tools: (toolConfig?.tools ?? []).flatMap(({ toolSpec }) =>
      toolSpec ? { ...toolSpec, parameters: toolSpec.inputSchema.json } : [],
    ),
  }),

  refusal({ messages, toolConfig }) {
    const blocks = messages.flatMap(({ content }) => content)
    if (!toolConfig && blocks.some(({ toolUse, toolResult }) => toolUse || toolResult))
      return "The toolConfig field must be defined when using toolUse and toolResult content blocks."
    if (toolConfig?.tools?.length === 0) return "toolConfig.tools must have length greater than or equal to 1."
    if (messages[0].role !== "user") return "A conversation must start with a user message."
    if (messages.some(({ content }) => content.length === 0)) return "The content field in a Message object is empty."
    return blocks.some(({ text }) => text?.trim() === "")
      ? "The text field in a ContentBlock object is blank."
      : undefined
  },
  errorBody: (message) => ({ message }),
  errorEvent: (error) => frame(...Object.entries(error)[0], "exception"),

  async *stream(answer) {
    let count = 0
    function* block(delta: object, start?: object) {
      const contentBlockIndex = count++
      if (start) yield frame("contentBlockStart", { contentBlockIndex, start })
      yield frame("contentBlockDelta", { contentBlockIndex, delta })
      yield frame("contentBlockStop", { contentBlockIndex })
    }

    yield frame("messageStart", { role: "assistant" })
    if (answer.reasoning) yield* block({ reasoningContent: { text: answer.reasoning } })
    for (const { text } of answer.blocks) yield* block({ text })
    if (!(await answer.goOn())) return

    for (const { id, name, args } of answer.calls)
      yield* block({ toolUse: { input: JSON.stringify(args) } }, { toolUse: { toolUseId: id, name } })
    yield frame("messageStop", { stopReason: finishOf(answer, FINISHES) })
    const { input, output, cached } = answer.usage
    const usage = {
      inputTokens: input - cached,
      cacheReadInputTokens: cached,
      outputTokens: output,
      totalTokens: input + output,
    }
    yield frame("metadata", { usage, metrics: { latencyMs: 1 } })
  },
}

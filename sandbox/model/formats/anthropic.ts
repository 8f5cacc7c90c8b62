// Anthropic's Messages API.
import { event, finishOf, textOf, unknownKey, type WireFormat } from "./format.ts"

const FIELDS =
  "model messages system max_tokens stream tools tool_choice temperature top_p top_k stop_sequences metadata thinking output_config cache_control context_management service_tier"
const FINISHES = { stop: "end_turn", tool_calls: "tool_use", length: "max_tokens", content_filter: "refusal" }

const send = (data) => event(data, data.type)
const blocksOf = (message) =>
  typeof message?.content === "string" ? [{ type: "text", text: message.content }] : (message?.content ?? [])

export const anthropic: WireFormat = {
  contentType: "text/event-stream",
  read: ({ system, messages, tools = [] }) => ({
    messages: [
      ...(system ? [{ role: "system", text: textOf(system) }] : []),
      ...messages.flatMap((message) =>
        blocksOf(message).flatMap((block) => {
          if (block.type === "tool_result") return { role: "tool", text: textOf(block.content) }
          return block.type === "text" ? { role: message.role, text: block.text } : []
        }),
      ),
    ],
    tools: tools.map(({ name, description, input_schema: parameters }) => ({ name, description, parameters })),
  }),

  refusal(body) {
    const stray = unknownKey(body, FIELDS)
    if (stray) return `${stray}: Extra inputs are not permitted`
    if (!(body.max_tokens > (body.thinking?.budget_tokens ?? 0)))
      return "max_tokens must be set, and above thinking.budget_tokens"
    for (const [index, message] of body.messages.entries()) {
      const blocks = blocksOf(message)
      if (blocks.length === 0) return `messages.${index}: all messages must have non-empty content`
      if (blocks.some(({ type, text }) => type === "text" && !text.trim()))
        return "text content blocks must contain non-whitespace text"
      const answered = blocksOf(body.messages[index + 1]).map((block) => block.tool_use_id)
      if (blocks.some(({ type, id }) => type === "tool_use" && !answered.includes(id)))
        return `messages.${index}: tool_use ids were found without tool_result blocks immediately after`
    }
    return undefined
  },
  errorBody: (message, status) => ({
    type: "error",
    error: { type: status < 500 ? "invalid_request_error" : "api_error", message },
  }),
  errorEvent: send,

  async *stream(answer) {
    const { input, output, cached } = answer.usage
    let count = 0
    function* block(content_block: object, ...deltas: object[]) {
      const index = count++
      yield send({ type: "content_block_start", index, content_block })
      for (const delta of deltas) yield send({ type: "content_block_delta", index, delta })
      yield send({ type: "content_block_stop", index })
    }

    const usage = { input_tokens: input - cached, cache_read_input_tokens: cached, output_tokens: 0 }
    yield send({
      type: "message_start",
      message: { id: "msg_scripted", type: "message", role: "assistant", content: [], usage },
    })
    if (answer.reasoning) {
      const signature = { type: "signature_delta", signature: "signed" }
      yield* block(
        { type: "thinking", thinking: "" },
        { type: "thinking_delta", thinking: answer.reasoning },
        signature,
      )
    }
    for (const { text } of answer.blocks) yield* block({ type: "text", text: "" }, { type: "text_delta", text })
    if (!(await answer.goOn())) return

    for (const { id, name, args } of answer.calls)
      yield* block(
        { type: "tool_use", id, name, input: {} },
        { type: "input_json_delta", partial_json: JSON.stringify(args) },
      )
    // A turn is paused only in the middle of the provider's own tools.
    if (answer.finish === "pause_turn") {
      const search = { type: "server_tool_use", id: "srvtoolu_scripted", name: "web_search", input: {} }
      yield* block(search, { type: "input_json_delta", partial_json: '{"query":"pools"}' })
    }
    yield send({
      type: "message_delta",
      delta: { stop_reason: finishOf(answer, FINISHES) },
      usage: { output_tokens: output },
    })
    yield send({ type: "message_stop" })
  },
}

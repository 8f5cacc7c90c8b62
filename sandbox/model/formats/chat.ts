// OpenAI's Chat Completions, as most compatible servers speak it, and as strictly as vLLM does.
import { event, finishOf, textOf, type WireFormat } from "./format.ts"

const chunk = (delta: object, finish_reason: string | null = null, usage?: object) =>
  event({
    id: "scripted",
    object: "chat.completion.chunk",
    created: 0,
    choices: [{ index: 0, delta, finish_reason }],
    usage,
  })

export const chat: WireFormat = {
  contentType: "text/event-stream",
  read: ({ messages, tools = [] }) => ({
    messages: messages.map(({ role, content }) => ({ role, text: textOf(content) })),
    tools: tools.map((tool) => tool.function),
  }),
  refusal: () => undefined,
  errorBody: (message) => ({ error: { message } }),
  errorEvent: (error) => event(error),

  async *stream(answer) {
    yield chunk({ role: "assistant" })
    if (answer.reasoning) yield chunk({ reasoning_content: answer.reasoning })
    // This format has no blocks, so a reply's blocks arrive as one text.
    for (const { text } of answer.blocks) yield chunk({ content: text })
    for await (const content of answer.trickle ?? []) yield chunk({ content })
    if (!(await answer.goOn())) return

    for (const [index, { id, name, args }] of answer.calls.entries()) {
      // At the output limit, a call is cut off.
      const text = JSON.stringify(args).slice(0, answer.finish === "length" ? -2 : undefined)
      const piece = (from: number, to?: number) =>
        chunk({ tool_calls: [{ index, function: { arguments: text.slice(from, to) } }] })
      yield chunk({
        tool_calls: [{ index, id, type: "function", function: { name, arguments: answer.pace ? "" : text } }],
      })
      if (!answer.pace) continue
      let sent = 0
      for await (const step of answer.pace) yield step === "piece" ? piece(sent, ++sent) : `: ping\n\n${chunk({})}`
      yield piece(sent)
    }
    const { input, output, cached, reasoning } = answer.usage
    if (answer.finish === "none") return yield "data: [DONE]\n\n"
    yield chunk({}, finishOf(answer, {}), {
      prompt_tokens: input,
      completion_tokens: output,
      total_tokens: input + output,
      prompt_tokens_details: { cached_tokens: cached },
      completion_tokens_details: { reasoning_tokens: reasoning },
    })
    yield "data: [DONE]\n\n"
  },
}

export const strictChat: WireFormat = {
  ...chat,
  refusal({ tools, tool_choice: choice, messages }) {
    if (tools?.length === 0) return "`tools` must not be an empty array"
    if (choice && choice !== "none" && !tools) return "When using `tool_choice`, `tools` must be set"
    // Many chat templates insist on this.
    return messages.slice(1).some(({ role }) => role === "system")
      ? "System message must be at the beginning"
      : undefined
  },
}

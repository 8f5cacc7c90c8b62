// OpenAI's Responses API.
import { event, newId, textOf, unknownKey, type WireFormat } from "./format.ts"

const FIELDS =
  "model input instructions stream store include tools tool_choice parallel_tool_calls max_output_tokens temperature top_p reasoning text metadata prompt_cache_key prompt_cache_retention previous_response_id service_tier truncation user safety_identifier"
const INCOMPLETE = { length: "max_output_tokens", content_filter: "content_filter" }

const send = (type: string, data: object) => event({ type: `response.${type}`, ...data }, `response.${type}`)

export const responses: WireFormat = {
  contentType: "text/event-stream",
  read: ({ instructions, input, tools = [] }) => ({
    messages: [
      ...(instructions ? [{ role: "system", text: instructions }] : []),
      ...input.flatMap(({ type, role, content, output }) => {
        if (type === "function_call_output") return { role: "tool", text: textOf(output) }
        return role ? { role: role === "developer" ? "system" : role, text: textOf(content) } : []
      }),
    ],
    tools,
  }),

  refusal(body) {
    const stray = unknownKey(body, FIELDS)
    if (stray) return `Unknown parameter: '${stray}'.`
    const idsOf = (wanted: string) => body.input.filter(({ type }) => type === wanted).map((item) => item.call_id)
    const [calls, outputs] = [idsOf("function_call"), idsOf("function_call_output")]
    if (calls.some((id) => !outputs.includes(id))) return "No tool output found for function call."
    return outputs.some((id) => !calls.includes(id)) ? "No tool call found for function call output." : undefined
  },
  errorBody: (message) => ({ error: { message, type: "invalid_request_error", param: null, code: null } }),
  errorEvent: (error) => event({ sequence_number: 1, ...error }, "error"),

  async *stream(answer) {
    const response = { id: newId("resp"), created_at: 0, model: "scripted" }
    const items: object[] = []
    function* item(opening: object, whole, deltaType: string, delta: string) {
      const output_index = items.push(whole) - 1
      yield send("output_item.added", { output_index, item: { ...whole, ...opening, status: "in_progress" } })
      yield send(deltaType, { output_index, item_id: whole.id, content_index: 0, delta })
      yield send("output_item.done", { output_index, item: { ...whole, status: "completed" } })
    }

    yield send("created", { response })
    for (const { text, phase } of answer.blocks) {
      const content = [{ type: "output_text", text, annotations: [] }]
      yield* item(
        { content: [] },
        { type: "message", id: newId("msg"), role: "assistant", phase, content },
        "output_text.delta",
        text,
      )
    }
    if (!(await answer.goOn())) return

    for (const { id, name, args } of answer.calls) {
      const call = { type: "function_call", id: newId("fc"), call_id: id, name, arguments: JSON.stringify(args) }
      yield* item({ arguments: "" }, call, "function_call_arguments.delta", call.arguments)
    }
    const { input, output, cached, reasoning } = answer.usage
    const usage = {
      input_tokens: input,
      input_tokens_details: { cached_tokens: cached },
      output_tokens: output,
      output_tokens_details: { reasoning_tokens: reasoning },
    }
    const reason = INCOMPLETE[answer.finish]
    yield send(reason ? "incomplete" : "completed", {
      response: { ...response, output: items, usage, incomplete_details: reason && { reason } },
    })
  },
}

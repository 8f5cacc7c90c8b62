// Google's Gemini API.
import { event, finishOf, textOf, unknownKey, type WireFormat } from "./format.ts"

const FIELDS =
  "contents systemInstruction tools toolConfig generationConfig safetySettings cachedContent labels serviceTier"
const SETTINGS =
  "maxOutputTokens temperature topP topK stopSequences seed presencePenalty frequencyPenalty responseMimeType responseSchema responseModalities thinkingConfig"
const FINISHES = { stop: "STOP", tool_calls: "STOP", length: "MAX_TOKENS", content_filter: "SAFETY" }

const chunk = (parts: object[], finishReason?: string, usageMetadata?: object) =>
  event({ candidates: [{ index: 0, content: { role: "model", parts }, finishReason }], usageMetadata })
const count = (content, field: string) => content?.parts.filter((part) => part[field]).length ?? 0

export const gemini: WireFormat = {
  contentType: "text/event-stream",
  read: ({ systemInstruction, contents, tools = [] }) => ({
    messages: [
      ...(systemInstruction ? [{ role: "system", text: textOf(systemInstruction.parts) }] : []),
      ...contents.flatMap(({ role, parts }) =>
        parts.flatMap(({ text, functionResponse }) => {
          if (functionResponse) return { role: "tool", text: textOf(functionResponse.response.content) }
          return text === undefined ? [] : { role: role === "model" ? "assistant" : "user", text }
        }),
      ),
    ],
    tools: tools.flatMap((tool) => tool.functionDeclarations),
  }),

  refusal(body) {
    const stray = unknownKey(body, FIELDS) ?? unknownKey(body.generationConfig ?? {}, SETTINGS)
    if (stray) return `Invalid JSON payload received. Unknown name "${stray}": Cannot find field.`
    if (body.toolConfig && !body.tools?.length) return "Function calling config is set without function_declarations."
    for (const [index, content] of body.contents.entries()) {
      if (content.parts.length === 0) return `contents[${index}].parts: contents.parts must not be empty.`
      if (count(content, "functionCall") !== count(body.contents[index + 1], "functionResponse"))
        return "The number of function response parts must equal that of the function call parts."
    }
    return undefined
  },
  errorBody: (message, code) => ({ error: { code, message, status: code < 500 ? "INVALID_ARGUMENT" : "INTERNAL" } }),
  errorEvent: (error) => event(error),

  async *stream(answer) {
    if (answer.reasoning) yield chunk([{ text: answer.reasoning, thought: true }])
    // Gemini reports the usage so far with every chunk.
    const soFar = { promptTokenCount: answer.usage.input, candidatesTokenCount: 1 }
    for (const { text } of answer.blocks) yield chunk([{ text }], undefined, soFar)
    if (!(await answer.goOn())) return

    const calls = answer.calls.map(({ name, args }) => ({
      functionCall: { name, args },
      thoughtSignature: btoa("signed"),
    }))
    const { input, output, cached, reasoning } = answer.usage
    yield chunk(calls, finishOf(answer, FINISHES), {
      promptTokenCount: input,
      cachedContentTokenCount: cached,
      candidatesTokenCount: output - reasoning,
      thoughtsTokenCount: reasoning,
      totalTokenCount: input + output,
    })
  },
}

// What the scripted model needs to know of a provider's wire format.
import type { Block, Reply, Usage } from "../replies.ts"

export interface Message {
  role: "system" | "user" | "assistant" | "tool"
  text: string
}

export interface Tool {
  name: string
  description: string
  parameters: any
}

/** A scripted reply, with its calls in the host's own words. */
export interface Answer {
  reasoning?: string
  blocks: Block[]
  calls: { id: string; name: string; args: object }[]
  trickle?: AsyncIterable<string>
  pace?: Reply["pace"]
  finish?: string
  usage: Required<Usage>
  /** Await it after the text. When it gives false, the stream ends there. */
  goOn(): Promise<boolean>
}

export interface WireFormat {
  contentType: string
  read(body: any): { messages: Message[]; tools: Tool[] }
  /** Why the real service would answer this request with a 400. Only the rules that a host or a plugin could break. */
  refusal(body: any): string | undefined
  errorBody(message: string, status: number): object
  errorEvent(error: object): string | Uint8Array
  stream(answer: Answer): AsyncGenerator<string | Uint8Array>
}

export const newId = (prefix: string) => `${prefix}_${crypto.randomUUID().slice(0, 8)}`

export const event = (data: object, name?: string) =>
  `${name ? `event: ${name}\n` : ""}data: ${JSON.stringify(data)}\n\n`

/** The text of a string, or of a list of parts. */
export const textOf = (content): string =>
  Array.isArray(content) ? content.map((part) => part.text ?? "").join("\n") : (content ?? "")

export const unknownKey = (object: object, known: string) =>
  Object.keys(object).find((key) => !known.split(" ").includes(key))

/** The provider's own word for a script's finish reason. Any other reason goes out as it is. */
export const finishOf = ({ finish, calls }: Answer, words: Record<string, string>) => {
  const reason = finish ?? (calls.length > 0 ? "tool_calls" : "stop")
  return words[reason] ?? reason
}

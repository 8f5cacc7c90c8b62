// What the scripted model can say. Replies are plain values that `together` combines into one message.
import type { Generation } from "../hosts/driver.ts"

export interface Reply {
  text?: string
  /** In place of `text`. */
  blocks?: Block[]
  reasoning?: string
  calls?: ((generation: Generation) => { name: string; args: object })[]
  finish?: string
  usage?: Usage
  /** The stream ends after the text, with no finish. */
  dropped?: boolean
  /** A message goes out in the format's usual body, and an object is the whole body. */
  error?: { status: number; body: string | object }
  /** Sent inside the stream, after the text, and ends it. */
  streamError?: object
  /** The stream holds nothing but comments, for ever. */
  keepsAlive?: boolean
  headers?: Record<string, string>
  /** More text, sent piece by piece. Only the chat format has this. */
  trickle?: AsyncIterable<string>
  /** Paces the arguments of its calls: each step sends one more piece, or a keep-alive. Only the chat format has this. */
  pace?: AsyncIterable<"piece" | "keep-alive">
  /** Awaited after the text is sent, and before the calls and the finish. */
  pause?: () => Promise<void>
}

export interface Block {
  text: string
  /** Only OpenAI's Responses API has this. */
  phase?: "commentary" | "final_answer"
}

export interface Usage {
  input: number
  output: number
  /** The part of `input` that was read from the cache. */
  cached?: number
  /** The part of `output` that was reasoning. */
  reasoning?: number
}

export const toReply = (reply: Reply | string): Reply => (typeof reply === "string" ? { text: reply } : reply)

export const blocks = (...each: (string | Block)[]): Reply => ({
  blocks: each.map((block) => (typeof block === "string" ? { text: block } : block)),
})
export const dropped = (text: string): Reply => ({ text, dropped: true })
export const reasoning = (reasoning: string): Reply => ({ reasoning })
export const empty = (): Reply => ({})
export const finish = (finish: "stop" | "length" | "content_filter" | (string & {})): Reply => ({ finish })
export const usage = (usage: Usage): Reply => ({ usage })

/** Hosts retry 429 and 5xx, and each retry takes the script's next reply. */
export const httpError = (status = 400, body: string | object = "Scripted failure", headers = {}): Reply => ({
  error: { status, body },
  headers,
})

/** HTTP 200, and then this event. For Bedrock it is `{ [exception]: payload }`. */
export const streamError = (event: object): Reply => ({ streamError: event })

export function together(...parts: (Reply | string)[]): Reply {
  const replies = parts.map(toReply)
  return Object.assign({}, ...replies, { calls: replies.flatMap((reply) => reply.calls ?? []) })
}

/**
 * Streams the text of `reply`, then keeps the request open until `release` is called.
 * An aborted turn shows as an idle session: a busy V2 can leave its request open.
 */
export function hang(reply: Reply | string = empty()) {
  const released = Promise.withResolvers<void>()
  const hanging = {
    reached: false,
    release: () => released.resolve(),
    pause() {
      hanging.reached = true
      return released.promise
    },
  }
  return Object.assign(hanging, toReply(reply))
}

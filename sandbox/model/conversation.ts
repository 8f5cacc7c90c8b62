// One session's script and the requests that it has answered.
import { httpError, type Reply, toReply } from "./replies.ts"
import type { ModelRequest } from "./request.ts"

type Improviser = (request: ModelRequest, turn: number) => Reply | string | Promise<Reply | string>

/** One entry for each request in turn, or one function for them all. A string is a text reply. */
export type Script = (Reply | string | Improviser)[] | Improviser

const bySession = new Map<string, Conversation>()
const invited = new Map<string, Conversation>()
const INVITATION = /\(script [\da-f]{8}\)/g

export class Conversation {
  readonly requests: ModelRequest[] = []
  /** The text of each reply so far. */
  readonly said: (string | undefined)[] = []
  /** The session's id. A subagent has none before its first request. */
  id: string | undefined
  #script: Script
  #turn = 0

  constructor(script: Script) {
    this.#script = script
  }

  /** Finds who answers a request: a script whose invitation is in the prompt, else the one that the session has. */
  static for(sessionId: string, request: ModelRequest) {
    for (const [token] of request.userTexts.join("\n").matchAll(INVITATION)) {
      invited.get(token)?.bind(sessionId)
      invited.delete(token)
    }
    return bySession.get(sessionId)
  }

  get lastRequest() {
    const request = this.requests.at(-1)
    if (!request) throw new Error("The model has had no request in this session")
    return request
  }

  /** The tool results in the latest request, oldest first: what the model has been told. */
  get toolResults() {
    return this.requests.at(-1)?.toolResults ?? []
  }

  /** Replaces what is left of the script. */
  follow(script: Script) {
    this.#script = script
    this.#turn = 0
  }

  bind(sessionId: string) {
    this.id = sessionId
    bySession.set(sessionId, this)
  }

  /** A token for a prompt. The first session that is prompted with it follows this script. */
  invite() {
    const token = `(script ${crypto.randomUUID().slice(0, 8)})`
    invited.set(token, this)
    return token
  }

  async nextReply(request: ModelRequest): Promise<Reply> {
    this.requests.push(request)
    const turn = this.#turn++
    const entry = Array.isArray(this.#script) ? this.#script[turn] : this.#script
    if (entry === undefined) return httpError(400, `The script has no reply for request ${turn + 1}`)
    const reply = toReply(typeof entry === "function" ? await entry(request, turn) : entry)
    this.said.push(reply.text)
    return reply
  }
}

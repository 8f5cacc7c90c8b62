// Requests to V1's own server. Its typed client lacks the question and part routes, so all go through the raw one.
import type { PluginInput } from "@opencode-ai/plugin"
import { inTime } from "../deadline.ts"

type Method = "get" | "post" | "patch"
type RawClient = Record<
  Method,
  (request: object) => Promise<{ data?: unknown; error?: unknown; response?: { status: number } }>
>

/** Under `serve` these are real connections, and a busy host drops an idle one with our next request unread on it. */
const HEADERS = { "Content-Type": "application/json", Connection: "close" }

export class HostError extends Error {
  constructor(
    request: string,
    readonly status: number | undefined,
    detail: unknown,
  ) {
    super(`${request} answered ${status}: ${JSON.stringify(detail)}`)
  }
}

export function createClient(input: PluginInput) {
  /** With no deadline. The raw client resolves on an HTTP error. */
  async function send<Data>(method: Method, url: string, body?: unknown): Promise<Data> {
    const raw = (input.client as unknown as { _client: RawClient })._client
    const { data, error, response } = await raw[method]({ url, body, headers: HEADERS })
    if (error !== undefined) throw new HostError(`${method} ${url}`, response?.status, error)
    return data as Data
  }

  return {
    send,
    get: <Data>(url: string) => inTime(url, send<Data>("get", url)),
    post: (url: string, body: unknown = {}) => inTime(url, send("post", url, body)),
    patch: (url: string, body: unknown) => inTime(url, send("patch", url, body)),
  }
}

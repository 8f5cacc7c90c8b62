// Requests to V1's own server. Its typed client lacks the question and part routes, so all go through the raw one.
import type { PluginInput } from "@opencode-ai/plugin"
import { withDeadline } from "../deadline.ts"

type Method = "get" | "post" | "patch" | "delete"
type RawClient = Record<Method, (request: object) => Promise<{ data?: unknown; error?: unknown; response?: Response }>>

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
  async function request<Data>(method: Method, url: string, body?: unknown) {
    const raw = (input.client as unknown as { _client: RawClient })._client
    const { data, error, response } = await raw[method]({ url, body, headers: HEADERS })
    if (error !== undefined) throw new HostError(`${method} ${url}`, response?.status, error)
    return { data: data as Data, nextCursor: response?.headers.get("X-Next-Cursor") }
  }
  const send = async <Data>(method: Method, url: string, body?: unknown) =>
    (await request<Data>(method, url, body)).data

  return {
    send,
    get: <Data>(url: string) => withDeadline(url, send<Data>("get", url)),
    getPage: <Data>(url: string) => withDeadline(url, request<Data>("get", url)),
    post: <Data>(url: string, body: unknown = {}) => withDeadline(url, send<Data>("post", url, body)),
    delete: (url: string) => withDeadline(url, send("delete", url)),
    patch: (url: string, body: unknown) => withDeadline(url, send("patch", url, body)),
  }
}

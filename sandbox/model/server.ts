// The scripted model: a streaming endpoint on loopback, in each provider's wire format.
import type { Generation } from "../hosts/driver.ts"
import { once } from "../support/once.ts"
import { Conversation } from "./conversation.ts"
import { chat } from "./formats/chat.ts"
import { type Answer, newId, type WireFormat } from "./formats/format.ts"
import { type ProviderName, PROVIDERS } from "./providers.ts"
import { readingFor } from "./reading.ts"
import { httpError, type Reply } from "./replies.ts"
import { describeRequest } from "./request.ts"
import { secondOpinionFor } from "./second-opinion.ts"

/** As a config names them. The second has a slash in its own id, as models behind a router do. */
export const MODEL = "mock/main"
export const OTHER_MODEL = "mock/vendor/other"

/** The provider's catalogue, in the shape that both hosts read. Costs are dollars per million tokens. */
export const MODELS = {
  main: { limit: { context: 200_000, output: 8_000 }, cost: { input: 3, output: 15 } },
  "vendor/other": { limit: { context: 200_000, output: 8_000 }, cost: { input: 1, output: 5 } },
}

const server = once(() => {
  const server = Bun.serve({ hostname: "127.0.0.1", port: 0, idleTimeout: 0, fetch: respond })
  server.unref()
  return server
})

export const modelUrl = (generation: Generation) => `${server().url.origin}/${generation}`

/** Dollars per million tokens, for every model of `PROVIDERS`. */
export const PRICES = { input: 3, output: 15, cached: 1 }

/**
 * Keys of `opencode.json` that add a provider, and its model's name. The key is a dummy, so that no SDK goes looking
 * for real credentials.
 */
export function provider(name: ProviderName, providerId: string = name) {
  const { npm, model: id } = PROVIDERS[name]
  const { limit } = MODELS.main
  const { input, output, cached } = PRICES
  const at = (generation: Generation) => ({
    baseURL: `${modelUrl(generation)}/${name}`,
    apiKey: "none",
    ...(name === "converse" && { region: "us-east-1" }),
  })
  const v1 = {
    npm,
    options: at("v1"),
    models: {
      [id]: { limit: { ...limit, output: 64_000 }, reasoning: true, cost: { input, output, cache_read: cached } },
    },
  }
  const v2 = {
    package: `aisdk:${npm}`,
    settings: at("v2"),
    models: { [id]: { limit: { ...limit, output: 64_000 }, cost: { input, output, cache: { read: cached } } } },
  }
  return {
    model: `${providerId}/${id}`,
    v1: { enabled_providers: ["mock", providerId], provider: { [providerId]: v1 } },
    v2: { providers: { [providerId]: v2 } },
  }
}

async function respond(http: Request) {
  const [, generation, name] = new URL(http.url).pathname.split("/") as [string, Generation, string]
  const format: WireFormat = PROVIDERS[name]?.format ?? chat
  const sessionId = http.headers.get("x-opencode-session-id") ?? http.headers.get("x-session-id") ?? ""
  const request = describeRequest(await http.json(), format)
  const conversation = readingFor(request) ?? secondOpinionFor(request) ?? Conversation.for(sessionId, request)

  // A refused request is recorded, and takes no reply from the script.
  if (request.refusal) conversation?.requests.push(request)
  const scripted = request.refusal ? httpError(400, request.refusal) : await conversation?.nextReply(request)
  const reply = scripted ?? httpError(400, `No script for session "${sessionId}"`)
  const { error, headers } = reply
  if (error) {
    const { status, body } = error
    return Response.json(typeof body === "string" ? format.errorBody(body, status) : body, { status, headers })
  }
  async function* stream() {
    while (reply.keepsAlive && !http.signal.aborted) yield await Bun.sleep(500).then(() => ": ping\n\n")
    yield* format.stream(toAnswer(reply, generation))
    if (reply.streamError) yield format.errorEvent(reply.streamError)
  }
  return new Response(stream(), { headers: { ...headers, "content-type": format.contentType } })
}

function toAnswer(reply: Reply, generation: Generation): Answer {
  return {
    reasoning: reply.reasoning,
    blocks: reply.blocks ?? (reply.text ? [{ text: reply.text }] : []),
    calls: (reply.calls ?? []).map((call) => ({ id: newId("call"), ...call(generation) })),
    trickle: reply.trickle,
    pace: reply.pace,
    finish: reply.finish,
    usage: { input: 100, output: 10, cached: 0, reasoning: 0, ...reply.usage },
    async goOn() {
      await reply.pause?.()
      return !reply.dropped && !reply.streamError
    },
  }
}

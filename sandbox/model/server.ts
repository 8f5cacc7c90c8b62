// The scripted model: a streaming chat-completions endpoint on loopback.
import type { Generation } from "../hosts/driver.ts"
import { once } from "../support/once.ts"
import { Conversation } from "./conversation.ts"
import { httpError, type Reply } from "./replies.ts"
import { describeRequest, type RequestBody } from "./request.ts"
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

/** Keys of `opencode.json` that add the model `elsewhere/tiny`, which this server plays too. */
export function secondProvider() {
  const [npm, models] = ["@ai-sdk/openai-compatible", { tiny: MODELS.main }]
  const at = (generation: Generation) => ({ baseURL: modelUrl(generation), apiKey: "none" })
  return {
    v1: { enabled_providers: ["mock", "elsewhere"], provider: { elsewhere: { npm, options: at("v1"), models } } },
    v2: { providers: { elsewhere: { package: `aisdk:${npm}`, settings: at("v2"), models } } },
  }
}

async function respond(http: Request) {
  const generation = new URL(http.url).pathname.startsWith("/v1/") ? "v1" : "v2"
  const sessionId = http.headers.get("x-opencode-session-id") ?? http.headers.get("x-session-id") ?? ""
  const request = describeRequest((await http.json()) as RequestBody)
  const conversation = secondOpinionFor(request) ?? Conversation.for(sessionId, request)
  const reply = (await conversation?.nextReply(request)) ?? httpError(400, `No script for session "${sessionId}"`)
  if (reply.error) return Response.json({ error: { message: reply.error.message } }, { status: reply.error.status })

  async function* events() {
    for await (const chunk of chunks(reply, generation)) {
      const envelope = { id: "scripted", object: "chat.completion.chunk", created: 0, model: request.model }
      yield `data: ${JSON.stringify({ ...envelope, ...chunk })}\n\n`
    }
    yield "data: [DONE]\n\n"
  }
  return new Response(events(), { headers: { "content-type": "text/event-stream" } })
}

async function* chunks(reply: Reply, generation: Generation) {
  const delta = (delta: object, finish_reason: string | null = null) => ({
    choices: [{ index: 0, delta, finish_reason }],
  })
  yield delta({ role: "assistant" })
  if (reply.reasoning) yield delta({ reasoning_content: reply.reasoning })
  if (reply.text) yield delta({ content: reply.text })
  await reply.pause?.()

  const calls = (reply.calls ?? []).map((call) => call(generation))
  for (const [index, { name, args }] of calls.entries()) {
    const id = `call_${crypto.randomUUID().slice(0, 8)}`
    yield delta({ tool_calls: [{ index, id, type: "function", function: { name, arguments: JSON.stringify(args) } }] })
  }

  const { input, output, cached = 0, reasoning = 0 } = reply.usage ?? { input: 100, output: 10 }
  yield {
    ...delta({}, reply.finish ?? (calls.length > 0 ? "tool_calls" : "stop")),
    usage: {
      prompt_tokens: input,
      completion_tokens: output,
      total_tokens: input + output,
      prompt_tokens_details: { cached_tokens: cached },
      completion_tokens_details: { reasoning_tokens: reasoning },
    },
  }
}

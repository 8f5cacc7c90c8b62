// How providers fail, each in its own wire format, and what the plugin must make of it. Made up after public reports.
import type { Failure } from "../src/port/events.ts"
import type { ProviderName } from "./model/providers.ts"
import { dropped, finish, httpError, reasoning, type Reply, streamError, together } from "./model/replies.ts"

export interface ProviderFailure {
  provider: ProviderName
  providerId?: string
  reply: Reply
  cause: Failure["cause"]
  /** The seconds until its limit resets. */
  resetsIn?: number
  /** Where V1 differs. With "goes on", it asks the model to continue, and the turn does not fail. */
  onV1?: Failure["cause"] | "goes on"
  /** No resume would help. */
  stays?: true
}

/** V1 retries a 404 only for a provider whose id begins so. */
export const OPENAI_ID = "openai-mock"

const SIX_DAYS = 6 * 86_400

const typed = (type: string, message: string, more = {}) => ({ type: "error", error: { type, message, ...more } })
const coded = (code: string | number, message: string) => ({ error: { code, message } })
const google = (code: number, status: string, message: string, type: string, detail: object) =>
  httpError(code, {
    error: { code, message, status, details: [{ "@type": `type.googleapis.com/google.rpc.${type}`, ...detail }] },
  })

export const chatGptLimit = (seconds: number) =>
  httpError(
    429,
    {
      error: {
        type: "usage_limit_reached",
        message: "The usage limit has been reached",
        resets_at: Math.floor(Date.now() / 1000) + seconds,
        resets_in_seconds: seconds,
      },
    },
    { "x-codex-primary-reset-after-seconds": `${seconds}`, "x-codex-secondary-reset-after-seconds": "596369" },
  )

const openCodeLimit = (type: string, seconds: number, metadata = {}) => ({
  provider: "strict" as const,
  reply: httpError(429, { ...typed(type, "Limit reached."), metadata }, { "retry-after": `${seconds}` }),
  cause: "rate-limit" as const,
  resetsIn: seconds,
})

export const providerFailures = (): Record<string, ProviderFailure> => ({
  "ChatGPT's plan": { provider: "responses", reply: chatGptLimit(13_872), cause: "rate-limit", resetsIn: 13_872 },
  "ChatGPT's week": { provider: "responses", reply: chatGptLimit(SIX_DAYS), cause: "rate-limit", resetsIn: SIX_DAYS },
  "ChatGPT's shared plan": {
    provider: "responses",
    reply: httpError(429, coded("subscription_sharing_usage_limit_exceeded", "Limit reached.")),
    cause: "rate-limit",
  },
  "z.ai's time with no zone": {
    provider: "strict",
    reply: httpError(
      429,
      coded("1308", "Usage limit reached for 5 hour. Your limit will reset at 2099-01-03 08:11:42"),
    ),
    cause: "rate-limit",
  },
  "Gemini's minute": {
    provider: "gemini",
    reply: google(
      429,
      "RESOURCE_EXHAUSTED",
      "You exceeded your current quota, please check your plan and billing details. Quota exceeded for metric: requests",
      "RetryInfo",
      { retryDelay: "21s" },
    ),
    cause: "rate-limit",
    resetsIn: 21,
  },
  "Alibaba's minute": {
    provider: "strict",
    reply: httpError(429, coded("insufficient_quota", "Allocated quota exceeded, please increase your quota limit.")),
    cause: "quota",
  },
  "Kimi's 403": {
    provider: "messages",
    reply: httpError(
      403,
      typed("permission_error", "You've reached your usage limit for this billing cycle. It will be refreshed."),
    ),
    cause: "rate-limit",
  },
  "Claude's plan": {
    provider: "messages",
    reply: httpError(429, typed("rate_limit_error", "This request would exceed your account's rate limit."), {
      "retry-after": "403973",
    }),
    cause: "rate-limit",
    resetsIn: 403_973,
  },
  "OpenCode Go": openCodeLimit("GoUsageLimitError", 403_973, { limitName: "weekly" }),
  "OpenCode Zen": openCodeLimit("FreeUsageLimitError", 73_801),
  "OpenCode's budget": openCodeLimit("BudgetLimitError", 7200),
  "OpenCode's budget for a model": openCodeLimit("BudgetLimitError", 73_801, { coverage: "models" }),

  "Anthropic's overload in a stream": {
    provider: "messages",
    reply: streamError(typed("overloaded_error", "Overloaded")),
    cause: "outage",
  },
  "OpenRouter's 502 in a stream": {
    provider: "strict",
    reply: streamError(coded(502, "Provider returned error")),
    cause: "outage",
  },
  "a server_error in a stream": {
    provider: "strict",
    reply: streamError({ error: { type: "server_error", message: "The server had an error." } }),
    cause: "outage",
  },
  "Bedrock's throttling in a stream": {
    provider: "converse",
    reply: streamError({ throttlingException: { message: "Too many requests, please wait before trying again." } }),
    cause: "rate-limit",
  },
  "no credit in a stream": {
    provider: "responses",
    reply: together("Half", streamError(typed("insufficient_quota", "No quota.", { code: "insufficient_quota" }))),
    cause: "quota",
  },
  "unknown words in a stream": {
    provider: "strict",
    reply: streamError({ error: { message: "The worker went away." } }),
    cause: "outage",
    onV1: "other",
  },
  "Anthropic's cut stream": { provider: "messages", reply: dropped("Half"), cause: "connection", onV1: "goes on" },
  "OpenAI's cut stream": { provider: "responses", reply: dropped("Half"), cause: "connection", onV1: "goes on" },
  "reasoning up to the token limit": {
    provider: "strict",
    reply: together(reasoning("Let me think."), finish("length")),
    cause: "token-limit",
  },

  "Bedrock's 424": {
    provider: "converse",
    reply: httpError(424, "The model could not process this.", { "x-amzn-errortype": "ModelErrorException" }),
    cause: "outage",
  },
  "Bedrock's service quota": {
    provider: "converse",
    reply: httpError(400, "Your request exceeds the service quota for your account.", {
      "x-amzn-errortype": "ServiceQuotaExceededException",
    }),
    cause: "rate-limit",
  },
  "a 409": { provider: "strict", reply: httpError(409, "Conflict"), cause: "outage" },
  "OpenAI's 404": {
    provider: "responses",
    providerId: OPENAI_ID,
    reply: httpError(404, "Not found"),
    cause: "refused",
    onV1: "outage",
  },
  "a rate limit as a 400": {
    provider: "strict",
    reply: httpError(400, coded("rate_limit_exceeded", "Slow down.")),
    cause: "rate-limit",
  },
  "a filter as a 500": {
    provider: "strict",
    reply: httpError(500, coded("content_filter", "Blocked.")),
    cause: "filtered",
    stays: true,
  },
  "no balance as a 429": {
    provider: "strict",
    reply: httpError(429, coded("1113", "Insufficient balance or no resource package. Please recharge.")),
    cause: "quota",
  },
  "Gemini's bad key": {
    provider: "gemini",
    reply: google(400, "INVALID_ARGUMENT", "API key not valid.", "ErrorInfo", { reason: "API_KEY_INVALID" }),
    cause: "auth",
    stays: true,
  },
  "Anthropic's spending cap": {
    provider: "messages",
    reply: httpError(400, "You have reached your specified API usage limits."),
    cause: "quota",
    stays: true,
  },
})

// The providers that the scripted model can play besides `mock`, and the host config that leads to them.
import { anthropic } from "./formats/anthropic.ts"
import { bedrock } from "./formats/bedrock.ts"
import { strictChat } from "./formats/chat.ts"
import { gemini } from "./formats/gemini.ts"
import { responses } from "./formats/responses.ts"

/** Hosts shape a request by its model's id, so these are real ids. */
export const PROVIDERS = {
  messages: { format: anthropic, npm: "@ai-sdk/anthropic", model: "claude-opus-4-5" },
  responses: { format: responses, npm: "@ai-sdk/openai", model: "gpt-5.4" },
  gemini: { format: gemini, npm: "@ai-sdk/google", model: "gemini-3-pro-preview" },
  converse: { format: bedrock, npm: "@ai-sdk/amazon-bedrock", model: "us.anthropic.claude-sonnet-4-5-20250929-v1:0" },
  strict: { format: strictChat, npm: "@ai-sdk/openai-compatible", model: "local" },
}

export type ProviderName = keyof typeof PROVIDERS

// Token counts, which both hosts split the same way.
import type { FinishedStep } from "../port/calls.ts"

interface Tokens {
  input: number
  output: number
  reasoning: number
  cache: { read: number; write: number }
}

export const countTokens = ({ input, output, reasoning, cache }: Tokens) => ({
  tokensIn: input + cache.read + cache.write,
  tokensOut: output + reasoning,
})

/** From the finish reason, which both hosts name alike. */
export function endingOf(finish: string | undefined, { tokensOut }: { tokensOut: number }): FinishedStep["ending"] {
  if (finish === "length") return "output-limit"
  return tokensOut === 0 && (finish === "unknown" || finish === "other") ? "empty" : undefined
}

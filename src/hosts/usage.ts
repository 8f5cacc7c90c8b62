// Token counts, which both hosts split the same way.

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

// Both hosts' subagent markup and failures, read back from hostile text.
import { describe, expect, test } from "bun:test"
import fc from "fast-check"
import { readFailure } from "../../src/hosts/subagent-result.ts"
import * as v1 from "../../src/hosts/v1/envelope.ts"
import * as v2 from "../../src/hosts/v2/envelope.ts"
import { damaged, textOf } from "./arbitraries.ts"

const SEEDED = { seed: 7, numRuns: 200 }
const TAGS = ["task", "task_result", "task_error", "subagent", "summary"].flatMap((tag) => [
  `<${tag}>\n`,
  `\n</${tag}>`,
])
const text = textOf(...TAGS, '">\n', "</summary>\n<task_result>\n", ' state="error"', "): ", "$&")
const title = fc.option(text, { nil: undefined })
const childId = fc.stringMatching(/^ses_\w{1,26}$/)

const V1 = {
  ...v1,
  closing: /<\/task>/g,
  errorBody: (body) => body,
  failure: (id) => `Subagent failed (task_id: ${id}): `,
  readError: (message) => readFailure(message, v1.FAILURE),
}
const V2 = {
  ...v2,
  closing: /<\/subagent>/g,
  errorBody: (body) => `<task_error>\n${body}\n</task_error>`,
  failure: (id) => `Subagent failed (sessionID: ${id}): `,
  readError: (message) => v2.readResult({ error: { message } }),
}

describe.each([
  ["V1", V1],
  ["V2", V2],
])("%s", (_name, host) => {
  test("no title or text breaks out of its envelope", () => {
    const property = fc.property(childId, title, text, fc.boolean(), (id, heading, said, failed) => {
      const { quote, wrap } = host.createEnvelope(id, heading)
      const body = quote(said)
      const wrapped = wrap({ kind: failed ? "error" : "report", text: body })
      const expected = failed ? { state: "error", body: host.errorBody(body) } : { state: "completed", body }
      expect(host.readEnvelope(wrapped)).toEqual({ childId: id, ...expected })
      expect(wrapped.match(host.closing)).toHaveLength(1)
    })
    fc.assert(property, SEEDED)
  })

  test("a damaged envelope yields nothing, or parts of itself", () => {
    const whole = fc
      .tuple(title, text)
      .map(([heading, said]) => host.createEnvelope("ses_1", heading).wrap({ kind: "report", text: said }))
    const property = fc.property(damaged(whole, text), (input) =>
      Object.values(host.readEnvelope(input) ?? {}).every((part) => input.includes(part)),
    )
    fc.assert(property, SEEDED)
  })

  test("a failure names the child at its very start, never one that it quotes", () => {
    const property = fc.property(childId, text, (id, said) => {
      const body = said + host.failure("ses_quoted")
      expect(host.readError(host.failure(id) + body)).toEqual({ childId: id, state: "error", body })
      expect(host.readError(`x${body}`)).toBeUndefined()
    })
    fc.assert(property, SEEDED)
  })
})

test("V2's structured result is read only when it is whole", () => {
  const field = fc.oneof(text, fc.jsonValue({ maxDepth: 1 }))
  const output = fc.record({ sessionID: field, status: field, output: field })
  const property = fc.property(output, (given) => {
    const isWhole = Object.values(given).every((value) => typeof value === "string")
    const expected = { childId: given.sessionID, state: given.status, body: given.output }
    expect(v2.readResult({ result: { output: given } })).toEqual(isWhole ? expected : undefined)
  })
  fc.assert(property, SEEDED)
})

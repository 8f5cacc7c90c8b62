// Building blocks for settings schemas. Each has an error message that tells the user what was expected.
import * as v from "valibot"

/** A longer delay overflows setTimeout, which then fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1

const NOT_BLANK = "a string that is not blank"
// A blank marker or pattern would match every text.
const nonBlank = v.pipe(v.string(NOT_BLANK), v.regex(/\S/, NOT_BLANK))

export function flag(fallback: boolean, description: string) {
  return v.optional(v.pipe(v.boolean("true or false"), v.description(description)), fallback)
}

export function wholeNumber(fallback: number, description: string, range?: { min?: number; max?: number }) {
  return v.optional(v.pipe(inRange(range), v.description(description)), fallback)
}

export function optionalNumber(description: string) {
  return v.optional(v.pipe(inRange(), v.description(description)))
}

export function text(fallback: string, description: string) {
  return v.optional(v.pipe(nonBlank, v.description(description)), fallback)
}

export function optionalText(description: string) {
  return v.optional(v.pipe(nonBlank, v.description(description)))
}

export function textList(fallback: readonly string[], description: string) {
  return v.optional(v.pipe(v.array(nonBlank, "a list of strings"), v.description(description)), () => [...fallback])
}

export function optionalTextList(description: string) {
  return v.optional(v.pipe(v.array(nonBlank, "a list of strings"), v.description(description)))
}

export function optionalModel(description: string) {
  const expected = 'a model as "provider/model"'
  return v.optional(v.pipe(v.string(expected), v.regex(/^[^/\s]+\/\S(.*\S)?$/, expected), v.description(description)))
}

export function optionalPath(description: string) {
  return v.optional(v.pipe(v.string("a path"), v.regex(/^[^\0]*$/, "a path"), v.description(description)))
}

function inRange({ min = 0, max = LONGEST_TIMER_MS } = {}) {
  const expected = `a whole number from ${min} to ${max}`
  return v.pipe(v.number(expected), v.integer(expected), v.minValue(min, expected), v.maxValue(max, expected))
}

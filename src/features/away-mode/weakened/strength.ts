// Whether one assertion asks as much as another.
import { type Fact, literalsOf, namesOf, TOLERANCE } from "./facts.ts"
import { isLiteral, isName } from "./statements.ts"

const APPROXIMATE =
  /CloseTo|closeTo|Almost|approx|isclose|allclose|InDelta|InEpsilon|\b[aA]bs\(|^assertEquals\(.*,\d+(\.\d+|e-\d+)\)$/
const BOUND = /Greater|Less|AtLeast|AtMost|Between|\.(above|below)|[<>]=|(?<![=-])>[\d-]|<[\d-]/
const BROAD_ERROR = /toThrow(Error)?\((Error)?\)|\((Base|Runtime)?(Exception|Throwable)\b|should_panic\]|[rR]aises\(\(/
/** The ways in which an assertion lets more than one result pass. */
const LOOSE = [
  APPROXIMATE,
  BOUND,
  /[cC]ontain|toMatch(Object)?\(|Matching|assertIn\b|Regex|\bin\b|include|[sS]tarts_?[wW]ith|HasPrefix|matches!|\.match\(|toHaveProperty/,
  /Defined|Truthy|Falsy|Not(Null|None|Nil|Empty|Zero|Equal)|\.not\.|is not\b|assert_ne|notEqual|\.ok\(|is_(ok|some|err)\(|[iI]nstance|typeof|\bany(thing)?\(|\bANY\b|Called\(\)|_called(_once)?\(|^assert [\w.]+$/,
  BROAD_ERROR,
  /raises\([\w.]+\)/,
  /\.(length|size)\b|\blen\(|Length\(|\bLen\(/,
]
const SYNTAX =
  /^(assert\w*|expect|require|self|t|if|to[A-Z]\w*|is[A-Z]\w*|to|be|(strict|deep|deepStrict)?[eE]qual|ok|is|await)$/

function isTautology({ tokens, code }: Fact): boolean {
  const words = tokens.filter((token) => isLiteral(token) || (isName(token) && !SYNTAX.test(token)))
  const half = words.length / 2
  const same = words.slice(0, half).join() === words.slice(half).join()
  return (
    same ||
    words.every(isLiteral) ||
    /(\|\||\bor )[tT]rue\b|\b[tT]rue(\|\|| or)|&&false|false&&|^expect\([^()]*\)$|\.to[A-Z]\w*$|^assertThat\((?!.*\)\.|.*,)/.test(
      code,
    )
  )
}

/** In `if (…) fail()` the condition is that of failure, so "and" and "or" change places. */
const alternatives = ({ code }: Fact) => code.split(code.startsWith("if") ? "&&" : /\|\||\bor\b/).length
const demands = ({ code }: Fact) => code.split(code.startsWith("if") ? "||" : /&&|\band\b/).length
const numbersOf = (fact: Fact) => literalsOf(fact).map(Number).filter(Number.isFinite)
const isNegated = ({ code }: Fact) =>
  /\.not\.|^assert not\b|assertFalse|^assert!?\(!|^assert.*!=|^if(?!.*!).*==/.test(code)

/** An assertion's values, without its tolerance. */
export const expectedValues = (fact: Fact) =>
  literalsOf(fact).slice(
    0,
    APPROXIMATE.test(fact.code) && /[,<>][^,()]*\)*$/.test(fact.code.slice(-24)) ? -1 : undefined,
  )

/** Comparing many short assertions with one huge one would take quadratic time. */
const isOutOfScale = (old: Fact, now: Fact) => now.tokens.length > 20 * old.tokens.length + 200

export function isAsStrict(old: Fact, now: Fact): boolean {
  if (isOutOfScale(old, now)) return false
  if (isTautology(now) && !isTautology(old)) return false
  if (alternatives(now) > alternatives(old) || (isNegated(now) && !isNegated(old))) return false
  if (
    demands(now) < demands(old) ||
    (/^await.*\.(rejects|resolves)\b/.test(old.code) && /^expect.*\.(rejects|resolves)\b/.test(now.code))
  )
    return false
  // Python takes a tuple for true.
  if (old.code.startsWith("assert ") && /^assert\(.*,""\)$/.test(now.code)) return false
  const exact = !LOOSE.some((loose) => loose.test(old.code))
  if (LOOSE.some((loose) => loose.test(now.code) && !loose.test(old.code) && (exact || loose !== APPROXIMATE)))
    return false
  if (/[sS]trictEqual/.test(old.code) && /toEqual|assert\.(equal|deepEqual)\(/.test(now.code)) return false

  const [was, is] = [numbersOf(old), numbersOf(now)]
  const [from = 0, to = 0] = [was.at(-1), is.at(-1)]
  if (TOLERANCE.test(now.code)) return to <= from
  if (APPROXIMATE.test(now.code)) {
    if (is.length !== was.length) return false
    if (/toBeCloseTo\(.*,|places=/.test(now.code)) return to >= from
    if (/,|[<>]/.test(now.code.slice(-24))) return to <= from
  } else if (BOUND.test(now.code) && from !== to)
    return /Greater|AtLeast|above|>/.test(now.code) === now.code.startsWith("if") ? to < from : to > from
  // Fewer values are a new expected value, unless the assertion now looks at something else.
  const names = new Set(namesOf(old))
  return (
    literalsOf(now).length >= literalsOf(old).length ||
    (literalsOf(now).length > 0 &&
      namesOf(now).every((name) => names.has(name)) &&
      now.code.split(".").length <= old.code.split(".").length) ||
    literalsOf(old).every((value) => !/^["\d]/.test(value))
  )
}

/** For an assertion whose values have moved into a table or a helper's arguments. */
export const isAsStrictApartFromValues = (old: Fact, now: Fact) =>
  !isOutOfScale(old, now) &&
  !isTautology(now) &&
  LOOSE.every((loose) => loose.test(old.code) || !loose.test(now.code)) &&
  alternatives(now) <= alternatives(old)

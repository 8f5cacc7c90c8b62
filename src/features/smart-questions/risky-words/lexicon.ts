// All languages together, compiled into the searches that the word checks make. Every function takes normalised text.
import { type Finder, literal } from "../matching.ts"
import { COMMANDS } from "./commands.ts"
import { LANGUAGES } from "./languages/index.ts"
import { anyOf, indexPhrases, splitPhrases, toWords } from "./phrases.ts"
import type { Vocabulary } from "./vocabulary.ts"

/** How many characters before and after a match are searched for a negation. */
const NEGATION_REACH = 60
/** Risky text that is not a word: an amount of money, a path in the home folder, or the name of a secret. */
const SYMBOLS = /\p{Sc} ?\d[\d.,]{0,12}|\d{1,12} ?[\p{Sc}元円원]|~\/[\w.]{1,20}|_(?:api_key|role_key|token|secret)\b/u

export type Lexicon = ReturnType<typeof compileLexicon>

export function compileLexicon() {
  const phrases = (field: keyof Vocabulary) => LANGUAGES.flatMap((language) => splitPhrases(language[field] ?? ""))
  const source = (field: keyof Vocabulary) => anyOf(phrases(field))

  const wordsBetween = `(?:(?!${source("conjunctions")}) [^ \\n]{1,12}){0,2}`
  // In the narrow check, a negation must come directly before the phrase. In "avoid conflicts with push --force",
  // "avoid" does not negate the command.
  const negationNextTo = new RegExp(`${source("negationsBefore")} +$`)
  const negationNear = new RegExp(`${source("negationsBefore")}${wordsBetween} +$`)
  const negationAfter = new RegExp(`^${source("negationsAfter")}`)
  const harmless = indexPhrases(phrases("harmless"))
  const commands = new RegExp(COMMANDS.map((text) => literal(text.toLowerCase())).join("|"), "g")
  const fillers = new RegExp(source("fillers"), "g")
  const textBefore = (text: string, index: number) => text.slice(Math.max(0, index - NEGATION_REACH), index)

  function withoutHarmless(normalised: string): string {
    const words = toWords(normalised)
    return harmless(words).reduce((rest, pattern) => rest.replace(pattern, " _"), words)
  }

  /** Finds the first phrase that is not negated. */
  function search(field: keyof Vocabulary, prepare = withoutHarmless, negationBefore = negationNear): Finder {
    const patternsFor = indexPhrases(phrases(field))
    return (normalised) => {
      const words = prepare(normalised)
      for (const { 0: found, index } of patternsFor(words).flatMap((pattern) => [...words.matchAll(pattern)])) {
        const after = words.slice(index + found.length, index + found.length + NEGATION_REACH)
        if (!negationBefore.test(`${textBefore(words, index)} `) && !negationAfter.test(after)) return found.trim()
      }
      return undefined
    }
  }

  function command(normalised: string): string | undefined {
    for (const { 0: found, index } of normalised.matchAll(commands)) {
      // The "x" stands for the command, so that the text does not seem to end before it.
      const before = toWords(`${textBefore(normalised, index)} x`).slice(0, -"x \n ".length)
      if (!negationNextTo.test(before)) return found.trim()
    }
    return undefined
  }

  function opensWith(field: keyof Vocabulary) {
    const pattern = new RegExp(`^ \\n${source(field)}`)
    return (normalised: string) => pattern.test(toWords(normalised))
  }

  const unmistakable = search("unmistakable", toWords, negationNextTo)

  return {
    opensWithYes: opensWith("yes"),
    opensWithNo: opensWith("no"),
    /** The text's words, without fillers such as "it". */
    contentWords: (normalised: string) => toWords(normalised).replace(fillers, "").match(/\S+/g) ?? [],
    narrow: (normalised: string) => command(normalised) ?? unmistakable(normalised),
    anywhere: search("anywhere"),
    inPick: search("inPick"),
    inLabel: search("inLabel"),
    asksUser: search("asksUser"),
    symbols: (normalised: string) => SYMBOLS.exec(normalised)?.[0],
  }
}

// All languages together, compiled into the searches that the nets make. Every function takes folded text.
import { type Finder, literal } from "../matching.ts"
import { COMMANDS } from "./commands.ts"
import { LANGUAGES } from "./languages/index.ts"
import { anyOf, indexPhrases, splitPhrases, toWords } from "./phrases.ts"
import type { Vocabulary } from "./vocabulary.ts"

/** How many characters around a match can hold its negation. */
const NEGATION_REACH = 60
/** What is no word: an amount of money, a path in the home folder, and the name of a secret. */
const SYMBOLS = /\p{Sc} ?\d[\d.,]{0,12}|\d{1,12} ?[\p{Sc}元円원]|~\/[\w.]{1,20}|_(?:api_key|role_key|token|secret)\b/u

export type Lexicon = ReturnType<typeof compileLexicon>

export function compileLexicon() {
  const phrases = (field: keyof Vocabulary) => LANGUAGES.flatMap((language) => splitPhrases(language[field] ?? ""))
  const source = (field: keyof Vocabulary) => anyOf(phrases(field))

  const wordsBetween = `(?:(?!${source("conjunctions")}) [^ \\n]{1,12}){0,2}`
  // The narrow net takes no chances: in "avoid conflicts with push --force", nothing is avoided.
  const negationNextTo = new RegExp(`${source("negationsBefore")} +$`)
  const negationNear = new RegExp(`${source("negationsBefore")}${wordsBetween} +$`)
  const negationAfter = new RegExp(`^${source("negationsAfter")}`)
  const harmless = indexPhrases(phrases("harmless"))
  const commands = new RegExp(COMMANDS.map((text) => literal(text.toLowerCase())).join("|"), "g")
  const fillers = new RegExp(source("fillers"), "g")
  const textBefore = (text: string, index: number) => text.slice(Math.max(0, index - NEGATION_REACH), index)

  function withoutHarmless(folded: string): string {
    const words = toWords(folded)
    return harmless(words).reduce((rest, pattern) => rest.replace(pattern, " _"), words)
  }

  /** Finds the first phrase that is not negated. */
  function search(field: keyof Vocabulary, prepare = withoutHarmless, negationBefore = negationNear): Finder {
    const patternsFor = indexPhrases(phrases(field))
    return (folded) => {
      const words = prepare(folded)
      for (const { 0: found, index } of patternsFor(words).flatMap((pattern) => [...words.matchAll(pattern)])) {
        const after = words.slice(index + found.length, index + found.length + NEGATION_REACH)
        if (!negationBefore.test(`${textBefore(words, index)} `) && !negationAfter.test(after)) return found.trim()
      }
      return undefined
    }
  }

  function command(folded: string): string | undefined {
    for (const { 0: found, index } of folded.matchAll(commands)) {
      // The "x" stands for the command, so that the text does not seem to end before it.
      const before = toWords(`${textBefore(folded, index)} x`).slice(0, -"x \n ".length)
      if (!negationNextTo.test(before)) return found.trim()
    }
    return undefined
  }

  function opensWith(field: keyof Vocabulary) {
    const pattern = new RegExp(`^ \\n${source(field)}`)
    return (folded: string) => pattern.test(toWords(folded))
  }

  const unmistakable = search("unmistakable", toWords, negationNextTo)

  return {
    opensWithYes: opensWith("yes"),
    opensWithNo: opensWith("no"),
    /** The words that say something. */
    contentWords: (folded: string) => toWords(folded).replace(fillers, "").match(/\S+/g) ?? [],
    narrow: (folded: string) => command(folded) ?? unmistakable(folded),
    anywhere: search("anywhere"),
    inPick: search("inPick"),
    inLabel: search("inLabel"),
    asksUser: search("asksUser"),
    symbols: (folded: string) => SYMBOLS.exec(folded)?.[0],
  }
}

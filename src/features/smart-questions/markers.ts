// Recognises the markers with which the model recommends an option, advises against one, or asks for a person.
import { type Finder, finder, fold, literal, wholeWord } from "./matching.ts"

const NEGATIONS = ["not", "never", "no", "non", "pas", "nicht", "не", "不", "非"]
const SEPARATOR = "(?:[,;、]| [-–—] )"

export function recommendationFinder(markers: readonly string[]): Finder {
  const find = finder(markers, (marker) => {
    const { open, word, close } = split(marker)
    if (!open) return wholeWord(word)
    // The word may share its brackets with other remarks, but takes no qualifier: "(less recommended)" is no marker.
    const last = `(?:${open}|${SEPARATOR}) ?${literal(word)} ?${close}`
    const first = `${open} ?${literal(word)} ?${SEPARATOR}`
    return `${last}|${first}`
  })
  const negated = markers
    .map(fold)
    .filter((marker) => marker.trim() !== "")
    .map((marker) => new RegExp(negation(marker), "gu"))
  // A negated marker leaves a stand-in, so that its neighbours cannot join into a new one.
  return (folded) => find(negated.reduce((rest, pattern) => rest.replace(pattern, "\ufffc"), folded))
}

export function negationFinder(markers: readonly string[]): Finder {
  return finder(markers, negation)
}

export function manualMarkerFinder(markers: readonly string[]): Finder {
  // A stray space must not undo a request for a person.
  return finder(markers, (marker) => Array.from(marker.replaceAll(" ", ""), literal).join(" ?"))
}

function negation(marker: string): string {
  const { open, word } = split(marker)
  const anyNegation = NEGATIONS.map(wholeWord).join("|")
  // Only "not" reaches across the bracket, since "No (Recommended)" recommends the answer "No".
  return `(?:(?:${anyNegation})[ _-]?|${wholeWord("not")} ?${open} ?)${literal(word)}`
}

/** The brackets come back as patterns, and empty when the marker has none. */
function split(marker: string): { open: string; word: string; close: string } {
  const [, open = "", word = marker, close = ""] = /^([([])(.+)([)\]])$/.exec(marker.trim()) ?? []
  return { open: literal(open), word: word.trim(), close: literal(close) }
}

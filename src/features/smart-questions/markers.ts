// Recognises the markers with which the model recommends an option, advises against one, or asks for a person.
import { type Finder, finder, normaliseText, literal, wholeWord } from "./matching.ts"

const NEGATIONS = ["not", "never", "no", "non", "pas", "nicht", "не", "não", "không", "不", "非"]
const SEPARATOR = "(?:[,;、]| [-–—] )"

// A marker may be stressed, or tied to the case at hand. Any other qualifier may not hold, as in "on Windows".
const STRESS = "(?:(?:strongly|highly|hier) |强烈|強烈)?"
const HERE = "here|for now|aquí|aqui|ici|hier|здесь"
const THIS_CASE =
  "for (?:this|these|your|our)|in (?:this|your|our)(?= case)|at this|because|since|given|para est[ae]|pour (?:ce|cet|cette)|für diese[nms]?|для это[йгм]о?"
const CONDITION = "\\b(?:if|when|unless|only|not|but)\\b"
const QUALIFIER = `(?: (?:${HERE}|(?:${THIS_CASE}) (?:(?!${CONDITION})[^.,:()\\[\\]]){1,60}))?`

/** All of these take normalised text. */
export interface Recommendations {
  marks(text: string): boolean
  /** A description may also make a sentence of the marker's word: "Uses less memory. Recommended." */
  marksDescription(text: string): boolean
  advisesAgainst(text: string): boolean
  /** Only the marker's own word goes: its qualifier may say what the pick does. */
  withoutMarks(text: string): string
}

export function readRecommendations(markers: readonly string[]): Recommendations {
  const usable = markers
    .map(normaliseText)
    .filter((marker) => marker.trim() !== "")
    .map(split)
  const words = anyOf(usable.map(({ word }) => literal(word)))
  const mark = new RegExp(anyOf(usable.map(markPattern)), "gu")
  const markerWords = new RegExp(words, "gu")
  const sentence = new RegExp(`(?:^ ?|[.!;] |。| [-–—] )${STRESS}${words}${QUALIFIER}(?:[.!](?: |$)|。| ?$)`, "u")
  // Only "not" reaches across a bracket, since "No (Recommended)" recommends the answer "No".
  const negation = `${anyOf([...NEGATIONS.map(wholeWord), "비"])}[ _-]?|${wholeWord("not")} ?[([] ?`
  const negated = new RegExp(`(?:${negation})${words}|${words}(?:하지 ?않|しない|しません)`, "gu")
  // A negated marker leaves a stand-in, so that its neighbours cannot join into a new one.
  const holds = (text: string, pattern: RegExp) => text.replace(negated, "\ufffc").search(pattern) >= 0
  return {
    marks: (text) => holds(text, mark),
    marksDescription: (text) => holds(text, mark) || holds(text, sentence),
    advisesAgainst: (text) => text.search(negated) >= 0,
    withoutMarks: (text) => (text.search(mark) < 0 ? text : text.replace(markerWords, ", ")),
  }
}

export function manualMarkerFinder(markers: readonly string[]): Finder {
  // A stray space must not undo a request for a person.
  return finder(markers, (marker) => Array.from(marker.replaceAll(" ", ""), literal).join(" ?"))
}

/** The word may share its brackets with other remarks. */
function markPattern({ open, word, close }: Marker): string {
  if (!open) return wholeWord(word)
  const last = `(?:${open}|${SEPARATOR}) ?${STRESS}${literal(word)}${QUALIFIER} ?${close}`
  const first = `${open} ?${STRESS}${literal(word)} ?${SEPARATOR}`
  return `${last}|${first}`
}

const anyOf = (patterns: string[]) => `(?:${patterns.join("|") || "(?!)"})`

/** The brackets are patterns, and empty when the marker has none. */
interface Marker {
  open: string
  word: string
  close: string
}

function split(marker: string): Marker {
  const [, open = "", word = marker, close = ""] = /^([([])(.+)([)\]])$/.exec(marker.trim()) ?? []
  return { open: literal(open), word: word.trim(), close: literal(close) }
}

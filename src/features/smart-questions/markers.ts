// Recognises the markers with which the model recommends an option, advises against one, or asks for a person.
import { type Finder, finder, normaliseText, literal, wholeWord } from "./matching.ts"

const NEGATIONS = ["not", "never", "no", "non", "pas", "nicht", "не", "não", "không", "不", "非"]
const SEPARATOR = "(?:[,;、]| [-–—] )"

// A marker may be emphasised ("strongly recommended") or refer to the current case ("recommended here"). With any other
// qualifier, such as "on Windows", it does not count, because the condition may not be met.
const EMPHASIS = "(?:(?:strongly|highly|hier) |强烈|強烈)?"
const HERE = "here|for now|aquí|aqui|ici|hier|здесь"
const THIS_CASE =
  "for (?:this|these|your|our)|in (?:this|your|our)(?= case)|at this|because|since|given|para est[ae]|pour (?:ce|cet|cette)|für diese[nms]?|для это[йгм]о?"
const CONDITION = "\\b(?:if|when|unless|only|not|but)\\b"
const QUALIFIER = `(?: (?:${HERE}|(?:${THIS_CASE}) (?:(?!${CONDITION})[^.,:()\\[\\]]){1,60}))?`

/** All of these take normalised text. */
export interface Recommendations {
  marks(text: string): boolean
  /** Like `marks`, but also accepts the marker's word as a sentence of its own: "Uses less memory. Recommended." */
  marksDescription(text: string): boolean
  advisesAgainst(text: string): boolean
  /** Removes only the marker's word. Its qualifier is kept, because it may say what the pick does. */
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
  const sentence = new RegExp(`(?:^ ?|[.!;] |。| [-–—] )${EMPHASIS}${words}${QUALIFIER}(?:[.!](?: |$)|。| ?$)`, "u")
  // Only "not" negates a marker from outside its brackets, since "No (Recommended)" recommends the answer "No".
  const negation = `${anyOf([...NEGATIONS.map(wholeWord), "비"])}[ _-]?|${wholeWord("not")} ?[([] ?`
  const negated = new RegExp(`(?:${negation})${words}|${words}(?:하지 ?않|しない|しません)`, "gu")
  // A negated marker is replaced by a placeholder, so that the text on either side cannot join into a new marker.
  const hasUnnegated = (text: string, pattern: RegExp) => text.replace(negated, "\ufffc").search(pattern) >= 0
  return {
    marks: (text) => hasUnnegated(text, mark),
    marksDescription: (text) => hasUnnegated(text, mark) || hasUnnegated(text, sentence),
    advisesAgainst: (text) => text.search(negated) >= 0,
    withoutMarks: (text) => (text.search(mark) < 0 ? text : text.replace(markerWords, ", ")),
  }
}

export function manualMarkerFinder(markers: readonly string[]): Finder {
  // Spaces are ignored, so that a marker with a stray space still sends the question to a person.
  return finder(markers, (marker) => Array.from(marker.replaceAll(" ", ""), literal).join(" ?"))
}

/** The word may share its brackets with other remarks. */
function markPattern({ open, word, close }: Marker): string {
  if (!open) return wholeWord(word)
  const last = `(?:${open}|${SEPARATOR}) ?${EMPHASIS}${literal(word)}${QUALIFIER} ?${close}`
  const first = `${open} ?${EMPHASIS}${literal(word)} ?${SEPARATOR}`
  return `${last}|${first}`
}

const anyOf = (patterns: string[]) => `(?:${patterns.join("|") || "(?!)"})`

/** `open` and `close` are the brackets, escaped for a regular expression. They are empty when the marker has none. */
interface Marker {
  open: string
  word: string
  close: string
}

function split(marker: string): Marker {
  const [, open = "", word = marker, close = ""] = /^([([])(.+)([)\]])$/.exec(marker.trim()) ?? []
  return { open: literal(open), word: word.trim(), close: literal(close) }
}

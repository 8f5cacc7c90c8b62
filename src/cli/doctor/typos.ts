// Tells a slip of the fingers from another word.
import { distance } from "fastest-levenshtein"

/** Ignores case. Two swapped letters count as two edits, and any word of three letters is two edits from many others. */
export const isTypoOf = (typed: string, word: string) =>
  distance(typed.toLowerCase(), word.toLowerCase()) <= (word.length > 3 ? 2 : 1)

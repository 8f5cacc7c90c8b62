// Spots questions and choices that sound destructive, or like a grant of permission.
import { finder, literal, wholeWord } from "./matching.ts"
import type { SmartQuestionsSettings } from "./settings.ts"

// A hyphen makes it another word: "No-confirm delete" refuses nothing.
const REFUSAL = /^ ?(?:no|don't|do not)(?![\p{L}\p{N}_-])/u

/** Both checks take folded text and return the pattern or word that it holds. */
export interface Tripwire {
  inText(text: string): string | undefined
  inLabel(label: string): string | undefined
}

export function createTripwire(settings: SmartQuestionsSettings): Tripwire {
  const findPattern = finder([...settings.manualOnPatterns, ...settings.extraManualPatterns], literal)
  const findWord = finder(settings.manualOnWords, (word) => wholeWord(word.trim()))
  return {
    inText: findPattern,
    inLabel: (label) => findPattern(label) ?? (REFUSAL.test(label) ? undefined : findWord(label)),
  }
}

// Text matching that ignores differences in case, spacing and Unicode form.

// Matches each combining mark after the eighth in a row. Unicode normalisation sorts a run of marks in quadratic time,
// and no language needs that many. They are matched one at a time, since one match of millions overflows Node's stack.
const EXCESS_MARKS = /[\p{M}\uff9e\uff9f](?<=[\p{M}\uff9e\uff9f]{9})/gu

/** Removes differences in case, Unicode form, full-width punctuation, invisible characters and runs of spaces. */
export function normaliseText(text: string): string {
  return text
    .replace(/\p{Cf}/gu, "")
    .replace(EXCESS_MARKS, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/i\u0307|ı/g, "i")
    .replaceAll("ς", "σ")
    .replaceAll("’", "'")
    .replaceAll("【", "[")
    .replaceAll("】", "]")
    .replace(/\s+/g, " ")
}

export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
}

/** Scripts with no spaces between words, where a word can start or end anywhere. For use inside a character class. */
export const UNSPACED_SCRIPTS = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Thai}`
const LETTER = String.raw`(?![${UNSPACED_SCRIPTS}])[\p{L}\p{N}]`
const OPENS_WITH_LETTER = new RegExp(`^${LETTER}`, "u")
const ENDS_WITH_LETTER = new RegExp(`${LETTER}$`, "u")

/** The source of a `u` pattern that matches `word`, but not inside a longer one. */
export function wholeWord(word: string): string {
  const before = OPENS_WITH_LETTER.test(word) ? `(?<!${LETTER})` : ""
  const after = ENDS_WITH_LETTER.test(word) ? `(?!${LETTER})` : ""
  return before + literal(word) + after
}

/** Returns the first phrase that occurs in a normalised text, spelt as it was configured. */
export type Finder = (normalised: string) => string | undefined

export function finder(phrases: readonly string[], toPattern: (normalised: string) => string): Finder {
  const patterns = phrases
    .filter((phrase) => normaliseText(phrase).trim() !== "")
    .map((phrase) => ({ phrase, pattern: new RegExp(toPattern(normaliseText(phrase)), "u") }))
  return (normalised) => patterns.find(({ pattern }) => pattern.test(normalised))?.phrase
}

export function firstResult<Item, Result>(
  items: Item[],
  check: (item: Item) => Result | undefined,
): Result | undefined {
  for (const item of items) {
    const result = check(item)
    if (result !== undefined) return result
  }
  return undefined
}

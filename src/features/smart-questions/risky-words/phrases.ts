// Finds the phrases of a vocabulary in text. Both are first reduced to words and clause ends, so patterns stay simple.
import { normaliseText, literal, UNSPACED_SCRIPTS } from "../matching.ts"

/**
 * Scripts whose words also match inside longer ones. Korean has spaces, but attaches particles and endings to words.
 */
const ATTACHING_SCRIPT = `[${UNSPACED_SCRIPTS}\\p{scx=Hangul}]`
const ATTACHING_RUN = new RegExp(`${ATTACHING_SCRIPT}+`, "gu")
const HAS_ATTACHING_SCRIPT = new RegExp(ATTACHING_SCRIPT, "u")
const CLAUSE_END = /[,;:!?()[\]。、—–→+&]|\.(?![\p{L}\p{N}])| [-/] /gu
/** A hyphen, a dot or an underscore inside a word keeps it whole: "soft-delete" and "deploy.yml" are not verbs. */
const SEPARATOR = /[^\p{L}\p{N}\p{M}\n'._-]|(?<![\p{L}\p{N}])[._-]|[._-](?![\p{L}\p{N}])/gu

/** An apostrophe separates two words, as in "l'envoyer", except in an English contraction. */
const APOSTROPHE = /'(?!(?:t|ll|ve|s|m|re|d)(?!\p{L}))/gu

/** Puts single spaces around each word, and writes each clause end as "\n", as in " \n yes \n drop it \n ". */
export function toWords(normalised: string): string {
  const spaced = `\n${normalised.replace(CLAUSE_END, "\n")}\n`.replace(ATTACHING_RUN, " $& ").replace(SEPARATOR, " ")
  return spaced
    .replace(APOSTROPHE, " ")
    .replace(/ +/g, " ")
    .replace(/ ?\n[ \n]*/g, " \n ")
}

export function splitPhrases(list: string): string[] {
  return list
    .split(/[,\n]/)
    .map((phrase) => phrase.trim())
    .filter(Boolean)
}

/** The source of a pattern for any of the phrases, to be used on the result of `toWords`. */
export function anyOf(phrases: string[]): string {
  return phrases.length > 0 ? `(?:${phrases.map(toPattern).join("|")})` : "(?!)"
}

/**
 * Returns a function that takes a result of `toWords`, and gives the patterns whose first word occurs in it.
 * One pattern for thousands of phrases would be slow to compile, and slow on long text.
 */
export function indexPhrases(phrases: string[]): (words: string) => RegExp[] {
  const entries = phrases.map((phrase): { phrase: string; openings: string[]; pattern?: RegExp } => {
    const [first = ""] = phrase.replace("^ ", "").split(" ")
    return { phrase, openings: first.split("|").map(spelling) }
  })
  return (words) =>
    entries
      .filter(({ openings }) => openings.some((opening) => words.includes(opening)))
      .map((entry) => (entry.pattern ??= new RegExp(toPattern(entry.phrase), "g")))
}

const spelling = (word: string) => normaliseText(word.replace("*", "")).replace(APOSTROPHE, " ")

function toPattern(phrase: string): string {
  const parts = phrase.split(" ").map((part) => {
    if (part === "…") return "[^\\n]{0,30}?"
    if (part === "^") return "\\n"
    if (part === "$") return "(?= \\n)"
    return `(?:${part.split("|").map(wordPattern).join("|")})`
  })
  return parts.join("")
}

function wordPattern(word: string): string {
  const text = literal(spelling(word))
  if (HAS_ATTACHING_SCRIPT.test(word)) return ` ?${text}`
  return word.endsWith("*") ? ` ${text}[^ ]{0,30}(?= )` : ` ${text}(?= )`
}

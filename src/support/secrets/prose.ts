// Hides what may be a secret in a text that names one: what is quoted, what looks odd, and what follows the name.
import { HOST_ID, MARK, PLACEHOLDER } from "./mark.ts"
import { patterns } from "./patterns.ts"
import {
  ADDRESS,
  isAboutSecrets,
  isEveryday,
  isIdentifier,
  isLicenceName,
  isOrdinary,
  isReference,
  joinsWords,
  looksLikeAPassword,
  mixesInDigits,
  pointsToASecret,
} from "./words.ts"

/** How far a quotation or a value may be from the secret's name. */
const REACH = 200
const SENTENCE_BREAK = /[.?!。？] +(?=\p{Lu})/u
const QUOTATION =
  /(?<![\p{L}\d])(?:"[^"\n]{1,200}"|'[^'\n]{1,200}'(?!\p{L}))|`[^`\n]{1,200}`|[“„«‘「][^”“»’」\n]{1,200}[”“»’」]/gu
/** Chinese, Japanese and Korean put no space around a Latin word. */
const WORD = /[^\s"'`“”„«»‘’|\u2e80-\ud7ff\uff00-\uffef]{1,500}/g
/** The parts of `user:secret` and `name=value` are judged apart. */
const WORD_PART = /(?:[^:=,;]|(?<=\d)[:,](?=\d))+/g
/** The punctuation and Markdown around a word. A closing `!` may be part of a password. */
const WRAPPING = /^([([{<*_~¿¡]{0,5})(.*?)([)\]}>*_~.?\\]{0,8})$/
const ONE_WORD_OPTION = /^\p{Ll}{4,}(?: \(\p{L}+\))?$/u
/** The names of its folders say nothing about the words around it. */
const LONG_PATH = /(?<![^\s"'`])(?:\/[\w.-]{1,100}){3,40}/g
const SPACED_DIGITS = /(?<![\w.,:-])\d{2,4}(?: \d{2,4}){1,7}(?![\w:-])/g
const PLAIN_WORDS = /(?<![\w'-])[a-z]{2,12}(?:,? [a-z]{2,12}){2,40}(?![\w'-])/g

/** The kinds of secret that a text names. */
function topicsOf(text: string) {
  const { password, signingIn, key, code, phrase } = patterns()
  const words = text
    .replace(LONG_PATH, "")
    // Its random letters can spell a name such as "Pw".
    .replace(/\w+/g, (word) => (HOST_ID.test(word) ? "" : word))
    .replace(/(?<=[a-z])(?=[A-Z])|_/g, " ")
  const namesPassword = password.test(words)
  return {
    password: namesPassword,
    signingIn: namesPassword || signingIn.test(words),
    key: key.test(words),
    code: namesPassword || code.test(words),
    phrase: phrase.test(words),
  }
}
type Topics = ReturnType<typeof topicsOf>

export function hideInProse(text: string, context: string): string {
  const topics = topicsOf(`${context}\n${text}`)
  if (context && ONE_WORD_OPTION.test(text) && patterns().asksWhich.test(context))
    return text.replace(/^\S+/, (word) => (mayBeValue(word) ? MARK : word))
  let hidden = text
  if (topics.signingIn || topics.key) hidden = hideQuotations(hidden, context)
  if (topics.code) hidden = hidden.replace(SPACED_DIGITS, MARK)
  if (topics.phrase) hidden = hidden.replace(PLAIN_WORDS, hidePhrase)
  return hideWords(hidden, topics)
}

const textBefore = (text: string, at: number) => text.slice(Math.max(0, at - REACH), at)
const isIntroducedBy = (before: string) => patterns().introduction.test(before) && !before.trimEnd().endsWith(MARK)

function hideQuotations(text: string, context: string): string {
  return text.replace(QUOTATION, (quotation, at: number) => {
    const end = at + quotation.length
    const before = textBefore(text, at).split(SENTENCE_BREAK).at(-1) ?? ""
    const [after = ""] = text.slice(end, end + REACH).split(SENTENCE_BREAK)
    const inner = quotation.slice(1, -1)
    const { signingIn, key } = topicsOf(`${context}\n${before} ${after}`)
    const isFieldName = /^"[\w\\-]+":/.test(quotation + after)
    const isUserName = /\bfor user $/.test(before)
    if (!(signingIn || key) || isFieldName || isUserName || inner.includes(MARK) || PLACEHOLDER.test(inner))
      return quotation
    if (!signingIn && isLicenceName(inner)) return quotation
    const isName = isIntroducedBy(before)
      ? pointsToASecret(inner)
      : isOrdinary(inner) || isAboutSecrets(inner) || (!signingIn && isIdentifier(inner))
    return isName && !/\s/.test(inner) ? quotation : quotation.charAt(0) + MARK + quotation.slice(-1)
  })
}

/** Hides three or more words in a row that no sentence would have. */
function hidePhrase(run: string): string {
  const stretches: string[][] = [[]]
  for (const word of run.split(/(?<= )/)) {
    const isSentence = patterns().glue.test(word.trim()) || patterns().phrase.test(word)
    if (isSentence) stretches.push([word], [])
    else stretches.at(-1)?.push(word)
  }
  const isPhrase = (words: string[]) =>
    words.length >= 3 && !words.every((word) => word.length > 5 && isEveryday(word.trim()))
  return stretches
    .map((words) => (isPhrase(words) ? MARK + (words.join("").endsWith(" ") ? " " : "") : words.join("")))
    .join("")
}

function hideWords(text: string, topics: Topics): string {
  /** Where the latest value that followed its name ended. It may go on after a space. */
  let valueEnd = -Infinity

  function hidePart(part: string, at: number): string {
    const [, opening = "", word = "", closing = ""] = WRAPPING.exec(part) ?? []
    // A rule has hidden only a piece of it.
    if (part.includes(MARK)) return /[!#$%^&*~]\w|\w[!#$%^~]/.test(part) && !part.includes("/") ? MARK : part
    const goesOn =
      at === valueEnd + 1 &&
      text.charAt(valueEnd) === " " &&
      /^[\p{L}\d]+$/u.test(word) &&
      !patterns().glue.test(word) &&
      !isAboutSecrets(word)
    const isValue = goesOn || (topics.signingIn && mayBeValue(word) && isIntroducedBy(textBefore(text, at)))
    // One that mixes kinds of characters is a password by itself.
    if (isValue && !closing && (goesOn || /^\p{L}+$/u.test(word))) valueEnd = at + part.length
    return isValue || looksOdd(word, topics) ? opening + MARK + closing : part
  }

  // An address has been judged by its shape.
  return text.replace(WORD, (word, at: number) =>
    ADDRESS.test(word.replace(/^[(<[]/, ""))
      ? word
      : word.replace(WORD_PART, (part, offset: number) => hidePart(part, at + offset)),
  )
}

const mayBeValue = (word: string) => word.length >= 4 && !isEveryday(word) && !pointsToASecret(word)

function looksOdd(word: string, { password, signingIn, key, code }: Topics): boolean {
  if (word.length < 4 || (!password && /^\p{Lu}?\p{Ll}+$/u.test(word))) return false
  if (/^\d[\d-]*[#*]?$/.test(word)) return !/^\d{4}-\d\d-\d\d$/.test(word) && (code || (signingIn && word.length >= 6))
  if (isOrdinary(word.replace(/!$/, "")) || isReference(word) || (!signingIn && isLicenceName(word))) return false
  if (looksLikeAPassword(word)) return true
  if (signingIn) return mixesInDigits(word) || (joinsWords(word) && (password || /\p{Lu}/u.test(word)))
  // Such as `color-primary-500`.
  const endsInNumber = /^[a-z]+(?:[._-][a-z]+)*[._-]v?\d{1,4}$/.test(word)
  return (key || code) && mixesInDigits(word) && !endsInNumber
}

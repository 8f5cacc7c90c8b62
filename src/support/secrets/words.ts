// Judges one word by its looks.
import { HOST_ID, PLACEHOLDER } from "./mark.ts"
import { patterns } from "./patterns.ts"

const NUMBER =
  /^[#$€£~<>+-]?v?\d[\d.,:/_x-]*(?:\)\/\w+|T[\d:.]+Z?|-?(?:[a-z]|[kmgt]i?b|ms|px|st|nd|rd|th|min|sec|bits?|digits?|chars?|bytes?|days?|hours?|minutes?)|[%+])?$/
const EMAIL_OR_PACKAGE =
  /^[\w.+-]+@(?:[a-z\d-]+\.)+[a-z]{2,}$|^[a-z][\w-]*@(?:localhost|latest|sha256|[\^~]?v?\d+\.[\d.x]+)$/
const FILE_OR_HOST = /^[\w./@-]*\.(?:[a-z][a-z\d]{0,3}|local|internal|example)(?::\d+){0,2}$/
const PATH_OR_BRANCH = /^[a-z][a-z-]*(?:\/[\w.-]*){2,}$|^(?:feat|feature|fix|release|src)\/|^[a-z-]+\/[a-z-]*$/
const CONSTANT_OR_CALL = /^\$?[A-Z]+(?:_[A-Z]+\d?)+$|^[\w.]+\(\)?$|^[A-Z]\w+#[a-z_]+$(?<=(?:er|ice)#\w+)/
/** A short commit, a ticket or a colour. */
const REFERENCE = /^(?:[\da-f]{7,10}|[A-Z]{2,10}-\d{1,5}(?:-\d+)?|#[\da-f]{3,8}|[A-Z]{1,3}#\d+)$/
/** Such as `MIT`, `Apache-2.0`, `GPLv3` or `CC-BY-SA-4.0`. */
const LICENCE_NAME =
  /^(?:MIT|ISC|0?BSD|Apache|[AL]?GPL|MPL|EPL|EUPL|CDDL|BU?SL|SSPL|OFL|Elastic|Artistic|Unlicense|Zlib|CC0?)(?:-?v?\d(?:\.\d)?\+?|-(?:Clause|only|or-later|BY|SA|NC|ND)){0,5}$/i

/** A URL, an absolute path, an option or a scoped package. */
export const ADDRESS = /^(?:[a-z+]+:\/\/|[~.]{0,2}\/[\w.-]*(?:\/|\W*$)|[A-Z]:\\|--[a-z]|-[a-z]\b|@[a-z-]+\/)/

/** Of a kind that is common in talk of code, and that nobody would choose as a password. */
export const isOrdinary = (word: string) =>
  [NUMBER, ADDRESS, EMAIL_OR_PACKAGE, FILE_OR_HOST, PATH_OR_BRANCH, CONSTANT_OR_CALL, PLACEHOLDER, HOST_ID].some(
    (pattern) => pattern.test(word),
  ) || [[word], word.split(/[/+-]/)].some((parts) => parts.every((part) => patterns().technical.test(part)))

/** It says where a secret is or how it is kept, so it stays even where the secret itself would stand. */
export const pointsToASecret = (word: string) =>
  [PLACEHOLDER, ADDRESS, patterns().technical].some((pattern) => pattern.test(word)) ||
  /^\.env\b|^pass(?:word|phrase)s?$/i.test(word) ||
  (CONSTANT_OR_CALL.test(word) && isAboutSecrets(word))

export const isReference = (word: string) => REFERENCE.test(word)

export const isLicenceName = (word: string) => LICENCE_NAME.test(word)

/** Such as `user_id`, `getUser`, `auth-service` or `req.user`. */
export const isIdentifier = (word: string) => /^\.?[a-z]+(?:[_.-][a-z]+)+$|^[A-Za-z][a-z]+(?:[A-Z][a-z]+)+$/.test(word)

const partsOf = (word: string) => word.split(/[_./-]|(?<=\p{Ll})(?=\p{Lu})/u)

/** Many words and numbers, as in the name of a test or a migration. */
function isLongName(word: string): boolean {
  const parts = partsOf(word)
  return parts.length > 4 && parts.every((part) => !/\d/.test(part) || isOrdinary(part))
}

/** Such as `password_hash` or `resetToken`: about a secret, and not one. */
export const isAboutSecrets = (word: string) =>
  (/^[a-z_.-]+$/i.test(word) || isLongName(word)) &&
  partsOf(word).some((part) => /^(?:pass(?:word|phrase)?|secret|token|key|auth|login|credential)s?$/i.test(part))

export function isEveryday(word: string): boolean {
  const parts = partsOf(word)
  // Any short word counts as everyday, which says nothing of two that are joined.
  if (parts.length > 1 && parts.every((part) => part.length <= 4)) return false
  return parts.every((part) => (/^\p{L}{1,4}$/u.test(part) || patterns().everyday.test(part)) && !/\d/.test(part))
}

/** With a symbol or a digit inside it, or digits at its end. One word and a version, as `Postgres16`, does not count. */
export const looksLikeAPassword = (word: string) =>
  word.length >= 6 &&
  /\p{L}{2}/u.test(word) &&
  (/[\p{L}\d][!#$%&*@^~]+[\p{L}\d]|\d.*[!#$%*@]$|\p{L}[#$%*]$/u.test(word) ||
    /^(?!\p{Lu}\p{Ll}+[12]?\d$)\p{Lu}[\p{L}._-]{3,}\d+\p{L}*$|^\p{Ll}{6,}\d{2,4}$|^\p{L}+\d\p{Ll}{2,}\p{Lu}?\p{Ll}*\d*$/u.test(
      word,
    ))

export const mixesInDigits = (word: string) =>
  word.length >= 5 && /\p{L}/u.test(word) && /\d/.test(word) && !isLongName(word)

/** As `blue-horse`, `BlueHorse`, `letmein!` or `ilovemyhorse`. */
export const joinsWords = (word: string) =>
  !isEveryday(word) &&
  !isAboutSecrets(word) &&
  (partsOf(word).length > 1 || /^[a-z]{12,}$|^[!#$%&@]|\p{L}{6}!$|\+/u.test(word)) &&
  word.length >= 8

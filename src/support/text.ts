// Turns text and errors from outside into something that is safe to show.
import { inspect } from "./builtins.ts"

const LINE_BREAKS_AND_TABS = /[\t\n\v\f\r\u0085\u2028\u2029]+/g
// Not `stripVTControlCharacters`: Bun's version also removes plain text when a BEL character follows a colour code.
// oxlint-disable-next-line no-control-regex -- Control sequences, titles and links, and then the short escapes.
const ESCAPES = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[!-/]*[0-~]/g
const CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu

/** A colour code that was printed as text, as in a log or in JSON. */
const SPELT_OUT_COLOURS = /\\(?:x1b|u001b|033|e)\[[\d;]{0,30}m/gi
const INVISIBLE = /[^\P{Cc}\t\n]|[\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu

/** The text as a reader sees it, with its lines and tabs. */
export const withoutEscapes = (text: string) =>
  text
    .replace(ESCAPES, "")
    .replace(SPELT_OUT_COLOURS, "")
    .replace(/\r\n?|[\v\f\u0085]/g, "\n")
    .replace(INVISIBLE, "")

/** One line with no escape sequence, control character or change of writing direction. */
export function terminalSafe(text: string): string {
  return text.replace(LINE_BREAKS_AND_TABS, " ").replace(ESCAPES, "").replace(CONTROLS, "")
}

/** The message of whatever was thrown, followed by those of its causes. */
export function describeError(error: unknown): string {
  const messages: string[] = []
  // The depth is capped because causes can form a cycle.
  for (let cause = error, depth = 0; depth < 4; depth++) {
    const message = messageOf(cause)
    if (!messages.some((earlier) => earlier.includes(message))) messages.push(message)
    if (!(cause instanceof Error) || cause.cause === undefined) break
    cause = cause.cause
  }
  return messages.join(": ")
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined
}

function messageOf(error: unknown): string {
  if (typeof error === "string") return error
  if (error instanceof Error) return error.message || error.name
  if (error instanceof Object && "message" in error && typeof error.message === "string") return error.message
  return inspect(error, { breakLength: Infinity, depth: 3 })
}

/** At most `length` UTF-16 units and an ellipsis, with no half of a surrogate pair. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…`
}

/** Keeps both ends, since a long text often opens with its point and closes with its question. */
export function shortenInMiddle(text: string, length: number): string {
  if (text.length <= length) return text
  return shorten(text, length / 2) + text.slice(-length / 2).replace(/^[\udc00-\udfff]/, "")
}

/** As one argument of a command that the user is to run. It has only characters that survive printing and copying. */
export function quoteForShell(argument: string): string {
  if (/^[\w/.@:+-]+$/.test(argument)) return argument
  if (process.platform === "win32") {
    // Between double quotes, PowerShell expands `$` and backticks, and cmd expands `%NAME%`.
    if (/[$`]|%.*%/.test(argument)) return `'${argument.replace(/['‘’‚‛]/g, "$&$&")}'`
    return `"${argument.replace(/\\+$/, "$&$&")}"`
  }
  const quoted = argument.replaceAll("'", `'\\''`).replace(/(?:(?! )[\s\p{Cc}\p{Cf}])+/gu, (unseen) => {
    const octal = Array.from(Buffer.from(unseen), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("")
    // Not every shell has `$'…'`, so it is only for a line feed, which `$(…)` would drop.
    return unseen.endsWith("\n") ? `'$'${octal}''` : `'"$(printf '${octal}')"'`
  })
  return `'${quoted}'`
}

/** Enough of a long text to recognise it by. */
export const excerpt = (text: string) => shorten(text, 500)

/** As `<U+00A0>`, for a character that would not show. */
export function spellOut(character: string): string {
  return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}>`
}

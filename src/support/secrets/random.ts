// Hides long runs of characters that no person would write, whatever is said around them.
import { HOST_ID, MARK } from "./mark.ts"

const UUID = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`
/** As a licence key, a recovery key or a card's number is written. */
const GROUPS = String.raw`(?:[A-Z\d]{4,6}-){3,12}[A-Z\d]{4,6}|(?=.{0,15}\d)(?:[A-Z\d]{4} ){3,12}[A-Z\d]{4}`
const WHOLE = new RegExp(String.raw`(?<![a-zA-Z\d])(?:${UUID}|${GROUPS})(?![a-zA-Z\d])`, "g")
const RUN = /[\w+/-]{16,4000}={0,2}/g
const LONG_HEX = /^(?:0x)?[\da-f]{16,}$/i
/** A number, a short commit, or an abbreviation. */
const PLAIN_PART = /^(?:\d{1,15}|[\da-f]{7,12}|[a-z]{1,4}|[A-Z]{1,4})$/
const WORD = /[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g
const UNPRONOUNCEABLE = /^[^aeiouy]+$|[^aeiouy]{6}|q[^ul]/i

export const hideRandomRuns = (text: string) =>
  text.replace(WHOLE, MARK).replace(RUN, (run) =>
    // Base64 holds slashes too. In a path, only the random name goes.
    isRandom(run, 0.55) ? MARK : run.replace(/[^/]{16,}/g, (name) => (isRandom(name, 0.33) ? MARK : name)),
  )

/** Whether at least this share of the run is in no word. */
function isRandom(run: string, share: number): boolean {
  const parts = run.split("/").flatMap((name) => (HOST_ID.test(name) ? [] : name.split(/[_+=-]/)))
  if (!run.includes("/") && parts.some((part) => LONG_HEX.test(part))) return true
  const noise = parts.reduce((sum, part) => sum + noiseIn(part), 0)
  return noise >= 8 && noise >= share * run.length
}

function noiseIn(part: string): number {
  if (PLAIN_PART.test(part)) return 0
  // Random letters often spell a syllable between two digits.
  const isWord = (word: string, at: number) =>
    !UNPRONOUNCEABLE.test(word) && (word.length > 4 || !/\d/.test(part.charAt(at - 1) + part.charAt(at + word.length)))
  return part.replace(WORD, (word, at: number) => (isWord(word, at) ? "" : word)).length
}

// Parts of file names and ids. Loading `node:crypto` for them would take a tenth of a short command's time.
import { sha256 } from "@noble/hashes/sha2.js"

// Taken at once, since other code in the process may replace it with one that repeats.
const { random } = Math

/** The start of a short text's SHA-256, in hex. */
export const shortHash = (text: string, digits: number) =>
  Buffer.from(sha256(Buffer.from(text)))
    .toString("hex")
    .slice(0, digits)

/** Up to 12 digits. Unlikely to repeat, but no secret. */
export const randomHex = (digits: number) =>
  Math.floor(random() * 16 ** digits)
    .toString(16)
    .padStart(digits, "0")

// For file names and labels. Loading `node:crypto` for them would take a tenth of a short command's time.
import { sha256 } from "@noble/hashes/sha2.js"

/** The start of a short text's SHA-256, in hex. The `sha256` of `builtins.ts` is much quicker on a long text. */
export const shortHash = (text: string, digits: number) =>
  Buffer.from(sha256(Buffer.from(text)))
    .toString("hex")
    .slice(0, digits)

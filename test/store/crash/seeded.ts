// Repeatable numbers from 0 up to 1.
import { createHash } from "node:crypto"

export function seeded(seed) {
  let draws = 0
  return () => createHash("sha256").update(`${seed}/${draws++}`).digest().readUInt32BE() / 2 ** 32
}

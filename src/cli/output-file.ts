// Writes a file that the user named. If that fails, what was there stays as it was.
import { accessSync, chmodSync, constants, statSync, writeFileSync } from "node:fs"
import { followLinks, writeAtomically } from "../store/index.ts"

/** Only the user may read a new file, like the store that its data comes from. */
export function writeOutputFile(path: string, text: string): void {
  const existing = statSync(path, { throwIfNoEntry: false })
  // A device or a pipe, such as /dev/stdout, must not be replaced.
  if (existing && !existing.isFile()) return writeFileSync(path, text)
  // A rename would replace a read-only file too.
  if (existing) accessSync(path, constants.W_OK)
  writeAtomically(followLinks(path), text)
  if (existing) chmodSync(path, existing.mode)
}

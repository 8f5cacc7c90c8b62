// The checkout's location, and writing a set of files at once.
import { mkdirSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"

export const CHECKOUT = join(import.meta.dir, "../..")

/** Contents by relative path. Text and bytes are written as they are, anything else as JSON. */
export type Files = Record<string, unknown>

export function writeFiles(folder: string, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name)
    const verbatim = typeof content === "string" || content instanceof Uint8Array
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, verbatim ? content : JSON.stringify(content, null, 2))
  }
}

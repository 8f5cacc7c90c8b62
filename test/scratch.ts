// Throwaway folders that are removed when the calling test file ends.
import { afterAll } from "bun:test"
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"

export function scratchFolders() {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), "companion-")))
  afterAll(() => rmSync(parent, { recursive: true, force: true }))

  /** A new folder that holds `files`. Anything but text and bytes is written as JSON. */
  return (files = {}) => {
    const folder = mkdtempSync(join(parent, "case-"))
    for (const [name, content] of Object.entries(files)) {
      const isRaw = typeof content === "string" || content instanceof Uint8Array
      mkdirSync(dirname(join(folder, name)), { recursive: true })
      writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content, null, 2))
    }
    return folder
  }
}

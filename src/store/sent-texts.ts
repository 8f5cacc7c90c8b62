// Saves the hints sent to the model in small files, so that a restarted or second process sends the same texts.
import { mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { DAY_MS } from "../support/time.ts"
import { bestEffort, FILE_MODE, FOLDER_MODE, type StoreFiles } from "./files.ts"
import { ownFiles } from "./ownership.ts"

const KEPT_MS = 30 * DAY_MS

export interface SentTexts {
  /**
   * The text saved under `name`, or else the result of `decide`. After a disk error,
   * the text is returned but not saved.
   */
  getOrCreate(name: string, decide: () => string): string
  /** Removes the texts that have gone unused for 30 days. Looks at most once a day. */
  prune(): void
}

export function sentTexts(files: StoreFiles): SentTexts {
  let prunedAt = -Infinity

  return {
    getOrCreate(name, decide) {
      const path = join(files.hints, encodeURIComponent(name))
      let kept: string | undefined
      bestEffort(() => {
        kept = readFileSync(path, "utf8")
        utimesSync(path, new Date(), new Date())
      })
      if (kept !== undefined) return kept
      const text = decide()
      bestEffort(() => {
        mkdirSync(files.hints, { recursive: true, mode: FOLDER_MODE })
        writeFileSync(path, text, { flag: "wx", mode: FILE_MODE })
      })
      return text
    },
    prune() {
      const now = Date.now()
      if (now - prunedAt < DAY_MS) return
      prunedAt = now
      bestEffort(() => {
        for (const path of ownFiles(files, "hint")) {
          if (now - statSync(path).mtimeMs > KEPT_MS) rmSync(path)
        }
      })
    },
  }
}

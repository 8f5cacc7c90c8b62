// The store's size and health, for `companion doctor`. It is only read: no fold runs, and no file or folder is made.
import { existsSync, statSync } from "node:fs"
import { dirname, join } from "node:path"
import type { SqlJsStatic } from "sql.js"
import { loadDatabase, loadSqlJs, textsOf } from "./database/database.ts"
import type { StoreFiles } from "./files.ts"
import { oldestTime } from "./fold/retention.ts"
import { listSegments } from "./journal/segments.ts"
import { ownFiles, refuseIfForeign } from "./ownership.ts"
import { StoreProblem } from "./problems.ts"

export interface StoreHealth {
  /** The folders that must be writable. They may not exist yet. */
  folders: string[]
  /** `contents` rejects when the file is not ours, or cannot be read. */
  database?: { bytes: number; contents(): Promise<Contents | "corrupt"> }
  /** Undefined when the store has no folder yet. Throws when the folder is not ours, or cannot be read. */
  folder(): { journalBytes: number; archiveBytes: number; archives: number; setAside: string[] } | undefined
}

interface Contents {
  calls: number
  /** Events lost to failed or cut-off writes. */
  lostEvents: number
  /** The time of the first row or archive that retention would drop. */
  oldestAt: number | null
  brokenArchives: { path: string; state: "missing" | "corrupt" }[]
}

export function readHealth(files: StoreFiles): StoreHealth {
  return {
    folders: [dirname(files.database), files.folder, files.journal, files.archives],
    database: existsSync(files.database)
      ? { bytes: sizeOf([files.database]), contents: () => readContents(files) }
      : undefined,
    folder() {
      if (!existsSync(files.folder)) return undefined
      refuseIfForeign(files)
      const archives = ownFiles(files, "archive")
      return {
        journalBytes: sizeOf(listSegments(files).map(({ path }) => path)),
        archiveBytes: sizeOf(archives),
        archives: archives.length,
        setAside: ownFiles(files, "setAside"),
      }
    },
  }
}

async function readContents(files: StoreFiles): Promise<Contents | "corrupt"> {
  refuseIfForeign(files)
  const sql = await loadSqlJs()
  const { db, corrupt } = loadDatabase(sql, files.database)
  const total = (query: string) => Number(textsOf(db, query)[0])
  try {
    if (corrupt) return "corrupt"
    return {
      calls: total("SELECT total(records) FROM daily_calls"),
      lostEvents: total("SELECT total(value) FROM counters WHERE name IN ('dropped', 'unreadable')"),
      oldestAt: oldestTime(db),
      brokenArchives: textsOf(db, "SELECT name FROM archives").flatMap((name) => {
        const path = join(files.archives, name)
        const state = archiveState(sql, path)
        return state === "intact" ? [] : [{ path, state }]
      }),
    }
  } finally {
    db.close()
  }
}

function archiveState(sql: SqlJsStatic, path: string): "intact" | "missing" | "corrupt" {
  if (!existsSync(path)) return "missing"
  try {
    const { db, corrupt } = loadDatabase(sql, path)
    db.close()
    return corrupt ? "corrupt" : "intact"
  } catch (error) {
    if (error instanceof StoreProblem) return "corrupt"
    throw error
  }
}

const sizeOf = (paths: string[]) =>
  paths.reduce((sum, path) => sum + (statSync(path, { throwIfNoEntry: false })?.size ?? 0), 0)

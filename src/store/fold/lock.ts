// A fold writes the new database to a temp file, which is also its lock. Another fold takes over a stale lock by
// deleting that file, so the evicted fold's final rename fails and cannot overwrite the database.
import { closeSync, fstatSync, fsyncSync, futimesSync, mkdirSync, openSync, rmSync, statSync } from "node:fs"
import type { Stats } from "node:fs"
import { dirname, join } from "node:path"
import { bestEffort, FILE_MODE, FOLDER_MODE, ifPresent, withFile, writeDurably } from "../files.ts"
import type { StoreFiles } from "../files.ts"
import { ownFiles } from "../ownership.ts"
import { replaceFile } from "../replace.ts"
import { holderHasEnded, lockName } from "./lock-holder.ts"

const STALE_MS = 30_000
const TOUCH_MS = 1000

export interface Lock {
  /** By the disk's clock, which also dates the segments. This process's clock may differ. */
  takenAt: number
  /** Shows that a long fold is alive. Cheap enough to call for every row. */
  touch(): void
  /** Replaces the database and describes the new file. Undefined when this holder was evicted. */
  commit(bytes: Uint8Array): Stats | undefined
  release(): void
}

/** Undefined when another fold is at work. Read the database only after this has returned. */
export function tryLock(files: StoreFiles): Lock | undefined {
  mkdirSync(files.folder, { recursive: true, mode: FOLDER_MODE })
  const own = join(files.folder, lockName())
  const lock = createTempFile(own, files.database)
  let held = false
  try {
    const otherLocks = ownFiles(files, "lock").filter((path) => path !== own)
    if (otherLocks.some(isAlive)) return undefined
    for (const otherLock of otherLocks) rmSync(otherLock, { force: true })
    held = true
    return lock
  } finally {
    if (!held) lock.release()
  }
}

function isAlive(path: string): boolean {
  if (holderHasEnded(path)) return false
  const stats = statSync(path, { throwIfNoEntry: false })
  // A time far in the future is stale too. Otherwise, setting the clock back would keep a dead fold's lock alive.
  return stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) < STALE_MS
}

// All writes use the file descriptor. Opening the path again would recreate a file that another fold has deleted.
function createTempFile(path: string, database: string): Lock {
  const fd = openSync(path, "wx", FILE_MODE)
  let touchedAt = Date.now()
  let isOpen = true
  function close(): void {
    if (!isOpen) return
    isOpen = false
    closeSync(fd)
  }
  return {
    takenAt: fstatSync(fd).mtimeMs,
    touch() {
      const now = Date.now()
      if (!isOpen || Math.abs(now - touchedAt) < TOUCH_MS) return
      touchedAt = now
      futimesSync(fd, now / 1000, now / 1000)
    },
    commit(bytes) {
      writeDurably(fd, bytes)
      // Close first. Windows sets a file's final time on close,
      // and the next fold could not replace a file that is open.
      close()
      const stats = ifPresent(() => {
        const written = statSync(path)
        replaceFile(path, database)
        return written
      })
      if (!stats) return undefined
      // The rename should reach the disk before segments are deleted. Not every system can sync a folder.
      bestEffort(() => withFile(dirname(database), "r", fsyncSync))
      return stats
    },
    release() {
      close()
      rmSync(path, { force: true })
    },
  }
}

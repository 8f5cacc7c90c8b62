// Whether a disk has run out of room.
import { statfsSync } from "node:fs"

/** A write that fails gives back what it had taken, so a full disk is seldom at zero. */
const LEAST_ROOM_BYTES = 2 ** 20

export function isDiskFull(folder: string): boolean {
  try {
    const { blocks, bavail, bsize } = statfsSync(folder)
    // Some network file systems report no size at all.
    return blocks > 0 && bavail * bsize < LEAST_ROOM_BYTES
  } catch {
    return false
  }
}

// Reads the first bytes of a file, which show what kind of file it is.
import { closeSync, openSync, readSync, statSync } from "node:fs"

/** Empty for anything but a regular file. Opening a pipe would block. */
export function startOf(path: string, length: number): Buffer {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return Buffer.alloc(0)
  const [fd, bytes] = [openSync(path, "r"), Buffer.alloc(length)]
  try {
    return bytes.subarray(0, readSync(fd, bytes))
  } finally {
    closeSync(fd)
  }
}

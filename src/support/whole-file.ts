// Writes a small file that other processes read. It is renamed into place, so that none finds half of it.
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs"
import { dirname } from "node:path"

/** If it throws, the file is as it was. With `flush`, the content outlasts a power cut. */
export function writeWhole(file: string, content: string, flush = false): void {
  const draft = `${file}.${crypto.randomUUID()}`
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
  try {
    writeFileSync(draft, `${content}\n`, { mode: 0o600, flush })
    renameSync(draft, file)
  } catch (error) {
    rmSync(draft, { force: true })
    throw error
  }
}

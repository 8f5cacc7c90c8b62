// Writes a small file that other processes read. It is renamed into place, so that none finds half of it.
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs"
import { dirname } from "node:path"
import { randomHex } from "./random-hex.ts"

/** If it throws, the file is as it was. With `flush`, the content outlasts a power cut. */
export function writeWhole(file: string, content: string | Buffer, flush = false): void {
  const draft = `${file}.${randomHex(12)}`
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
  try {
    writeFileSync(draft, typeof content === "string" ? `${content}\n` : content, { mode: 0o600, flush })
    renameSync(draft, file)
  } catch (error) {
    rmSync(draft, { force: true })
    throw error
  }
}

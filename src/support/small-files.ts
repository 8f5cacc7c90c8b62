// Reads small files and folders that another process may change or remove at any moment.
import { existsSync, readdirSync, readFileSync, renameSync, statSync } from "node:fs"
import { dirname } from "node:path"
import { errorCode } from "./text.ts"

const MAX_BYTES = 4_000_000

export const namesIn = (folder: string) => (existsSync(folder) ? readdirSync(folder) : [])
export const modifiedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs

/** Undefined for anything but a file of JSON. Reading a pipe would block the host. */
export function readJson(file: string): unknown {
  try {
    const stats = statSync(file, { throwIfNoEntry: false })
    if (!stats?.isFile() || stats.size > MAX_BYTES) return undefined
    return JSON.parse(readFileSync(file, "utf8"))
  } catch (error) {
    if (error instanceof SyntaxError || errorCode(error) === "ENOENT") return undefined
    throw error
  }
}

/** False if another process was quicker. */
export function moved(from: string, to: string): boolean {
  try {
    renameSync(from, to)
    return true
  } catch (error) {
    if (existsSync(from) && existsSync(dirname(to))) throw error
    return false
  }
}

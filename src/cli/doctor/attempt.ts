// Reads what may well not be there.
import { readdirSync } from "node:fs"
import { join } from "node:path"

/** Errors are ignored, because most of the paths that are tried do not exist. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

export const pathsIn = (folder: string) => attempt(() => readdirSync(folder).map((name) => join(folder, name))) ?? []

/** Everything in a folder and its subfolders, relative to it and with "/" on every system. */
export const namesBelow = (folder: string) =>
  (attempt(() => readdirSync(folder, { recursive: true, encoding: "utf8" })) ?? []).map((name) =>
    name.replaceAll("\\", "/"),
  )

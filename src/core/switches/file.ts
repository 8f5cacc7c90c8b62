// The file that keeps a project's pause and away mode.
import { readFileSync, statSync } from "node:fs"
import { join } from "node:path"
import * as v from "valibot"
import { describeError, errorCode } from "../../support/text.ts"
import { writeWhole } from "../../support/whole-file.ts"
import type { ProjectPaths } from "../paths.ts"
import type { Stored } from "./rules.ts"

const MAX_BYTES = 4096
const resumeId = v.optional(v.string())
const Content = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant("on", [
    v.object({ on: v.picklist(["nothing", "pause"]), resumeId }),
    v.object({
      on: v.literal("away"),
      since: v.optional(v.number()),
      leftAt: v.optional(v.number()),
      until: v.pipe(v.number(), v.maxValue(8.64e15)),
      resumeId,
    }),
  ]),
)

export interface Reading {
  stored: Stored
  /** Why the file could not be read. */
  problem?: string
  /** Tells this version of the file from any other. */
  stamp?: string
}

export const REPAIR_HINT = 'Run "companion pause off" or "companion pause on" to write it anew, or delete it.'

export const switchFile = ({ storeDir }: ProjectPaths) => join(storeDir, "switches.json")

/** Never throws. A file that cannot be read may hold a pause, so it counts as one. */
export function readSwitches(file: string, last?: Reading): Reading {
  const unreadable = (cause: string): Reading => ({
    stored: { on: "pause" },
    problem: `${file} cannot be read (${cause}), so this project counts as paused.`,
  })
  try {
    const stats = statSync(file, { throwIfNoEntry: false })
    if (!stats) return { stored: { on: "nothing" } }
    const stamp = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join()
    if (last?.stamp === stamp) return last
    // Checked before opening: reading a pipe would block the host.
    if (!stats.isFile()) return unreadable("it is not a regular file")
    const parsed = v.safeParse(Content, stats.size > MAX_BYTES ? "" : readFileSync(file, "utf8"))
    return parsed.success ? { stored: parsed.output, stamp } : unreadable("it is damaged")
  } catch (error) {
    const isAbsent = errorCode(error) === "ENOTDIR" || errorCode(error) === "ENOENT"
    return isAbsent ? { stored: { on: "nothing" } } : unreadable(describeError(error))
  }
}

/** Returns the problem, if it failed. The file is then as it was. */
export function writeSwitches(file: string, stored: Stored): string | undefined {
  try {
    writeWhole(file, JSON.stringify(stored), true)
    return undefined
  } catch (error) {
    return `${file} cannot be written (${describeError(error)}).`
  }
}

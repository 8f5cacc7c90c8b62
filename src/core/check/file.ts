// The file that pins a project's check, so that an edit of the config cannot change it while nobody is there.
import { readFileSync, statSync } from "node:fs"
import { join } from "node:path"
import * as v from "valibot"
import { describeError, errorCode } from "../../support/text.ts"
import { writeWhole } from "../../support/whole-file.ts"
import type { ProjectPaths } from "../paths.ts"

/** Room for the longest command that a config file can hold. */
const MAX_BYTES = 2 ** 21
const Pin = v.object({ command: v.nullable(v.pipe(v.string(), v.regex(/\S/))), isRemembered: v.boolean() })
const Content = v.pipe(v.string(), v.parseJson(), Pin)

/** A remembered command was chosen for this project, and outranks the config's. */
export type Pin = v.InferOutput<typeof Pin>

/** With neither field, nothing was ever pinned. */
export interface PinReading {
  pin?: Pin
  problem?: string
}

/** A command to remember, null to forget the remembered one, or undefined for neither. */
export type CheckChoice = string | null | undefined

export const PIN_REPAIR_HINT = "Switch away mode on again to write it anew."

export const pinFile = ({ storeDir }: ProjectPaths) => join(storeDir, "check.json")

/** Never throws. */
export function readPin(file: string): PinReading {
  let cause = "it is damaged"
  try {
    const stats = statSync(file)
    // Checked before opening: reading a pipe would block the host.
    const parsed = v.safeParse(Content, stats.isFile() && stats.size <= MAX_BYTES ? readFileSync(file, "utf8") : "")
    if (parsed.success) return { pin: parsed.output }
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return {}
    cause = describeError(error)
  }
  return { problem: `${file} cannot be read (${cause}), so no check is run.` }
}

/** What a person pins by switching away mode on. */
export function nextPin(pin: Pin | undefined, configured: string | undefined, choice?: CheckChoice): Pin {
  if (choice) return { command: choice, isRemembered: true }
  return pin?.isRemembered && choice !== null ? pin : { command: configured ?? null, isRemembered: false }
}

/** Returns the problem, if it failed. The file is then as it was. */
export function pinCheck(file: string, configured: string | undefined, choice?: CheckChoice): string | undefined {
  const { pin } = readPin(file)
  const next = nextPin(pin, configured, choice)
  try {
    if (JSON.stringify(next) !== JSON.stringify(pin)) writeWhole(file, JSON.stringify(next), true)
    return undefined
  } catch (error) {
    // From no check to no check, nothing is lost.
    if (!next.command && !pin?.command) return undefined
    return `${file} cannot be written (${describeError(error)}), so the check stays as it was.`
  }
}

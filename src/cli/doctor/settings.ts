// The plugin's own config: its files, each effective setting with its origin, and a fix for each problem.
import { groupOf, nameOf, nearestKey } from "../../config/keys.ts"
import type { ConfigProblem, LoadedConfig, Origin } from "../../config/load.ts"
import { LOOSENING_FIX } from "../../config/loosening.ts"
import { describePlace, quote } from "../../config/problems.ts"
import { isDestination } from "../../config/schema.ts"
import { problem, type Section, warning } from "./finding.ts"

export function checkSettings({ config, problems, loosenings, files, origins }: LoadedConfig): Section {
  const settings = Object.entries(origins).map(([key, origin]) => ({ key, origin }))
  const width = Math.max(...settings.map(({ key }) => key.length))
  const isDefault = (origin: Origin) => Number(origin.layer === "default")
  return {
    title: "Settings",
    facts: [
      ...(files.length > 0 ? files.map((file) => `Read ${file}`) : ["No companion.json was found"]),
      "",
      ...settings
        .toSorted((a, b) => isDefault(a.origin) - isDefault(b.origin))
        .map(
          ({ key, origin }) => `${key.padEnd(width)}  ${shown(key, valueAt(config, key))}  (${describeOrigin(origin)})`,
        ),
    ],
    findings: [
      ...problems
        .toSorted((a, b) => b.disables.length - a.disables.length)
        .map((fault) => problem(fault.message, `${fixFor(fault)} Then restart OpenCode.`)),
      ...loosenings().map((cause) => warning(cause, LOOSENING_FIX)),
    ],
  }
}

function valueAt(config: object, key: string): unknown {
  return key.split(".").reduce<unknown>((group, name) => Reflect.get(Object(group), name), config)
}

/** A topic's name and a webhook's address are as secret as a token, and this output gets pasted into bug reports. */
function shown(key: string, value: unknown): string {
  if (value === undefined) return "unset"
  return isDestination(key) && typeof value !== "boolean" ? "set, and not shown" : JSON.stringify(value)
}

function describeOrigin(origin: Origin): string {
  if (origin.layer === "default") return "default"
  return (
    (origin.layer === "problem" ? "forced by the problem in " : "") +
    [...(origin.addsTo ?? []), origin].map(describePlace).join(" and ")
  )
}

function fixFor({ kind, key = "", line }: ConfigProblem): string {
  if (kind === "invalid") return `Correct ${key} as that says, or remove it.`
  if (kind === "not-global") return `Remove it. If it is yours, set ${key} in the global file.`
  if (kind === "unreadable")
    return line ? `Correct the JSON at or just before line ${line}.` : "Make it a readable JSON object, or remove it."
  const nearest = nearestKey(groupOf(key), nameOf(key))
  return groupOf(nearest) === groupOf(key)
    ? `Rename ${quote(nameOf(key))} to "${nameOf(nearest)}", or remove it.`
    : `Remove it, and set ${nearest} if that is what you meant.`
}

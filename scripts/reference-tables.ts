// Fills the marked places in docs/configuration.md with tables derived from the valibot schemas.
import type { JsonSchema } from "@valibot/to-json-schema"
import type * as v from "valibot"
import { configSchema, ENVIRONMENT_VARIABLES, olderSpellings, takesDuration } from "../src/config/schema.ts"
import { uiText } from "../src/protocol/ui-text.ts"
import { convert } from "./json-schema.ts"

const { smartQuestions, taskGuard, adaptiveTelemetry, awayMode, notifications, debugLog } = configSchema.entries

const TABLES: Record<string, () => string> = {
  general: () => settingsTable({ debugLog }),
  smartQuestions: () => settingsTable(smartQuestions.wrapped.entries),
  uiText: () => settingsTable(uiText.entries),
  olderSpellings: () => settingsTable(olderSpellings),
  taskGuard: () => settingsTable(taskGuard.wrapped.entries),
  environment: () =>
    table(
      ["Variable", "Sets"],
      Object.entries(ENVIRONMENT_VARIABLES).map((row) => row.map(code)),
    ),
  adaptiveTelemetry: () => settingsTable(adaptiveTelemetry.wrapped.entries),
  awayMode: () => settingsTable(awayMode.wrapped.entries),
  notifications: () => settingsTable(notifications.wrapped.entries),
  ntfy: () => settingsTable(notifications.wrapped.entries.ntfy.wrapped.entries),
}

export function withReferenceTables(markdown: string): string {
  return markdown.replace(/(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g, (_, start, name, end) => {
    const render = TABLES[name]
    if (!render) throw new Error(`There is no reference table named ${name}`)
    return [start, `<!-- prettier-ignore -->\n${render()}`, end].join("\n\n")
  })
}

function settingsTable(entries: v.ObjectEntries): string {
  const settings = Object.entries(convert(entries).properties ?? {}) as [string, JsonSchema][]
  const rows = settings.map(([name, schema]) => [
    code(name),
    ...(takesDuration(name) ? durationCells(schema) : [values(schema), fallback(schema)]),
    schema.description ?? "",
  ])
  return table(["Setting", "Values", "Default", "Meaning"], rows)
}

/** The values and the default, which is given in its largest whole unit. */
function durationCells(schema: JsonSchema): string[] {
  const ms = Number(schema.default)
  const withUnit = ms % 60_000 === 0 ? `${ms / 60_000}m` : `${ms / 1000}s`
  return [schema.minimum ? "duration above 0" : "duration", ms > 0 ? code(`"${withUnit}"`) : fallback(schema)]
}

function values(schema: JsonSchema): string {
  if (schema.enum) return schema.enum.map(code).join(", ")
  if (schema.maximum === 2 ** 31 - 1) return `whole number from ${schema.minimum}`
  if (schema.type === "integer") return `${schema.minimum} to ${schema.maximum}`
  return schema.type === "array" ? "list of strings" : String(schema.type)
}

function fallback(schema: JsonSchema): string {
  if (schema.type === "object") return "see below"
  if (schema.default === undefined) return "unset"
  return [schema.default].flat().map(code).join(", ") || "`[]`"
}

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n")
}

function code(value: unknown): string {
  return `\`${value}\``
}

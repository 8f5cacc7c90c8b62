// Reads the plugin lists in one of OpenCode's own config files.
import { existsSync, readFileSync, statSync } from "node:fs"
import { parse, type ParseError, printParseErrorCode } from "jsonc-parser"
import * as v from "valibot"

const Entry = v.union([
  v.pipe(
    v.string(),
    v.transform((spec) => ({ spec })),
  ),
  v.pipe(
    v.tuple([v.string(), v.optional(v.unknown())]),
    v.transform(([spec, options]) => ({ spec, options })),
  ),
  v.pipe(
    v.object({ package: v.string(), options: v.optional(v.unknown()) }),
    v.transform(({ package: spec, options }) => ({ spec, options })),
  ),
])
const Lists = v.optional(v.object({ plugin: v.optional(v.array(Entry)), plugins: v.optional(v.array(Entry)) }))

export function readText(file: string): string {
  if (!statSync(file).isFile()) throw new Error("it is not a regular file")
  return new TextDecoder().decode(readFileSync(file))
}

/** Throws an error that says what is wrong with the text. */
export function parseLists(text: string): v.InferOutput<typeof Lists> {
  const errors: ParseError[] = []
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
  const [first] = errors
  if (first) {
    const line = text.slice(0, first.offset).split("\n").length
    throw new Error(`line ${line} is not valid JSON (${printParseErrorCode(first.error)})`)
  }
  const lists = v.safeParse(Lists, value)
  if (lists.success) return lists.output
  const key = lists.issues[0].path?.[0].key
  throw new Error(key ? `"${String(key)}" must be a list of plugins` : "it must hold an object")
}

/** The host takes nothing from a file that is missing or cannot be read. */
export function textOrNothing(file: string): string {
  try {
    return existsSync(file) ? readText(file) : ""
  } catch {
    return ""
  }
}

/** The options of every plugin that has some. None if the host could not parse the text either. */
export function optionsIn(text: string): unknown[] {
  try {
    const { plugin = [], plugins = [] } = parseLists(text) ?? {}
    return [...plugin, ...plugins].flatMap((entry) => ("options" in entry && entry.options ? [entry.options] : []))
  } catch {
    return []
  }
}

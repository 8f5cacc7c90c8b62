// Makes a tool from a valibot schema, which both describes its arguments to the model and checks them.
import * as v from "valibot"
import type { Tool, ToolCaller } from "../../../port/model.ts"
import { parametersOf } from "./parameters.ts"

interface Definition<Entries extends v.ObjectEntries> extends Omit<Tool, "parameters" | "execute"> {
  args: Entries
  /** Arguments that are accepted, but not described to the model. */
  unlisted?: (keyof Entries & string)[]
  run(args: v.InferOutput<v.StrictObjectSchema<Entries, undefined>>, caller: ToolCaller): Promise<string>
}

export function validatedTool<Entries extends v.ObjectEntries>(definition: Definition<Entries>): Tool {
  const { args, unlisted = [], run, ...tool } = definition
  const schema = v.strictObject(args)
  return {
    ...tool,
    parameters: parametersOf(args, unlisted),
    async execute(input, caller) {
      const parsed = v.safeParse(schema, withoutNulls(input ?? {}))
      if (parsed.success) return run(parsed.output, caller)
      throw new Error(parsed.issues.map((issue) => describeIssue(issue, Object.keys(args))).join(" "))
    },
  }
}

export function rowLimit(byDefault: number) {
  return v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), byDefault)
}

/** Many models send null for an optional argument that they have no use for. */
function withoutNulls(input: {}): unknown {
  if (typeof input !== "object") return input
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null))
}

function describeIssue(issue: v.BaseIssue<unknown>, known: string[]): string {
  const name = v.getDotPath(issue)
  if (name === null) return "The arguments must be an object."
  if (issue.expected === "never") return `Unknown argument "${name}". Known: ${known.join(", ") || "none"}.`
  if (issue.input === undefined) return `Missing argument "${name}".`
  if (issue.type === "max_length") return `Invalid argument "${name}": longer than ${issue.requirement} characters.`
  return `Invalid argument "${name}": expected ${issue.expected ?? issue.type}, received ${issue.received}.`
}

// Describes a tool's arguments in JSON Schema. That goes into every request, so it leaves out defaults, and limits that
// a call hardly ever breaks. They still apply, and the tool's error names a broken limit.
import type * as v from "valibot"
import type { Tool } from "../../../port/model.ts"

const TYPES = new Set(["boolean", "integer", "number", "string"])

/** A valibot schema, or a step of its pipe. */
interface Part {
  type: string
  wrapped?: Part
  pipe?: readonly Part[]
  options?: unknown
  requirement?: unknown
}

export function parametersOf(args: v.ObjectEntries, unlisted: string[] = []): Tool["parameters"] {
  const entries = Object.entries(args).filter(([name]) => !unlisted.includes(name))
  const required = entries.filter(([, { type }]) => type !== "optional").map(([name]) => name)
  return {
    properties: Object.fromEntries(entries.map(([name, schema]) => [name, describe(schema)])),
    ...(required.length > 0 && { required }),
  }
}

function describe(schema: Part): object {
  if (schema.type === "optional" && schema.wrapped) return describe(schema.wrapped)
  if (schema.type === "picklist") return { type: "string", enum: schema.options }
  const steps = schema.pipe ?? [schema]
  const type = steps.findLast((step) => TYPES.has(step.type))?.type
  if (!type) throw new Error(`A tool's argument cannot be of type "${schema.type}" until describe() knows it.`)
  const [minimum, maximum] = ["min_value", "max_value"].map(
    (limit) => steps.find((step) => step.type === limit)?.requirement,
  )
  return { type, ...(maximum !== undefined && { minimum, maximum }) }
}

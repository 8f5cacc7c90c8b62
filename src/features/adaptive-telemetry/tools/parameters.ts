// Describes a tool's arguments in JSON Schema. It knows only the kinds that our tools have, because loading and running
// @valibot/to-json-schema would add 2 ms to every start. A test compares the two.
import type * as v from "valibot"
import type { Tool } from "../../../port/model.ts"

/** A valibot schema, or a step of its pipe. */
interface Part {
  type: string
  wrapped?: Part
  default?: unknown
  pipe?: readonly Part[]
  options?: unknown
  requirement?: unknown
  description?: string
}

export function parametersOf(args: v.ObjectEntries): Tool["parameters"] {
  const entries = Object.entries(args)
  return {
    properties: Object.fromEntries(entries.map(([name, schema]) => [name, describe(schema)])),
    required: entries.filter(([, { type }]) => type !== "optional").map(([name]) => name),
  }
}

function describe(schema: Part): object {
  if (schema.type === "optional" && schema.wrapped)
    return { ...describe(schema.wrapped), ...(schema.default !== undefined && { default: schema.default }) }
  return Object.assign({}, ...(schema.pipe ?? [schema]).map(keywordsOf))
}

function keywordsOf({ type, options, requirement, description }: Part): object {
  switch (type) {
    case "boolean":
    case "integer":
    case "number":
    case "string":
      return { type }
    case "picklist":
      return { enum: options, type: "string" }
    case "min_value":
      return { minimum: requirement }
    case "max_value":
      return { maximum: requirement }
    case "max_length":
      return { maxLength: requirement }
    case "description":
      return { description }
    default:
      throw new Error(`A tool's argument cannot use "${type}" until keywordsOf() describes it.`)
  }
}

// The JSON Schema that editors use for companion.json, derived from the valibot schemas.
import { toJsonSchema, type JsonSchema } from "@valibot/to-json-schema"
import * as v from "valibot"
import { configSchema, FEATURES, olderSpellings, takesDuration } from "../src/config/schema.ts"
import { DURATION } from "../src/support/duration.ts"

export function jsonSchema(): JsonSchema {
  const { $schema, properties = {} } = convert(configSchema.entries)
  const sections = FEATURES.map((feature) => {
    const { entries } = configSchema.entries[feature].wrapped
    const settings = { ...withDurations(convert(entries)), ...(feature === "smartQuestions" && deprecatedKeys()) }
    const shorthand = { type: "boolean", description: "Short for an object that sets only `enabled`." }
    return [feature, { anyOf: [shorthand, { type: "object", properties: settings, additionalProperties: false }] }]
  })
  return {
    $schema,
    title: "opencode-companion-plugin configuration",
    type: "object",
    properties: { $schema: { type: "string" }, ...properties, ...Object.fromEntries(sections) },
    additionalProperties: false,
  }
}

export function convert(entries: v.ObjectEntries): JsonSchema {
  return toJsonSchema(v.object(entries), {
    // An editor should underline the unknown keys that the loader reports.
    overrideSchema: ({ jsonSchema: schema }) =>
      schema.type === "object" ? { ...schema, additionalProperties: false } : undefined,
  })
}

function withDurations({ properties = {} }: JsonSchema) {
  const orDuration = { type: ["integer", "string"], pattern: DURATION.source }
  return Object.fromEntries(
    Object.entries(properties).map(([name, schema]) => [
      name,
      takesDuration(name) ? Object.assign({}, schema, orDuration) : schema,
    ]),
  )
}

function deprecatedKeys() {
  const keys = Object.entries(convert(olderSpellings).properties ?? {})
  return Object.fromEntries(keys.map(([name, schema]) => [name, Object.assign({ deprecated: true }, schema)]))
}

// Rewrites the JSON Schema and the reference tables. Run it after changing a setting.
import { readFileSync, writeFileSync } from "node:fs"
import { jsonSchema } from "./json-schema.ts"
import { withReferenceTables } from "./reference-tables.ts"

const manual = new URL("../docs/configuration.md", import.meta.url)

writeFileSync(new URL("../companion.schema.json", import.meta.url), `${JSON.stringify(jsonSchema(), null, 2)}\n`)
writeFileSync(manual, withReferenceTables(readFileSync(manual, "utf8")))

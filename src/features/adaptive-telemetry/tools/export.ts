// `adaptive_export`: returns the rows, or the path of a file when they are too long for the model's context.
import * as v from "valibot"
import type { Tool } from "../../../port/model.ts"
import type { Store } from "../../../store/index.ts"
import { rowLimit, validatedTool } from "./validated.ts"

export function exportTool(store: Store): Tool {
  return validatedTool({
    name: "adaptive_export",
    description: "Export the latest tool-call records.",
    args: {
      format: v.optional(v.picklist(["json", "csv"]), "json"),
      limit: rowLimit(10_000),
      all: v.optional(v.boolean()),
    },
    async run({ format, limit, all }) {
      const exported = await store.export({ format, limit: all ? undefined : limit })
      return "text" in exported ? exported.text : JSON.stringify(exported)
    },
  })
}

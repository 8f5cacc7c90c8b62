// `adaptive_reset`: erases the project's telemetry, once the user has agreed.
import * as v from "valibot"
import type { Tool } from "../../../port/model.ts"
import type { Store } from "../../../store/index.ts"
import { validatedTool } from "./validated.ts"

export function resetTool(store: Store): Tool {
  return validatedTool({
    name: "adaptive_reset",
    description: "Erase project telemetry, if the user permits.",
    needsPermission: true,
    // `force` is ignored. In the older plugin it compacted the file, which every fold now does.
    args: { force: v.optional(v.boolean()) },
    unlisted: ["force"],
    async run() {
      await store.reset()
      return "This project's telemetry was erased."
    },
  })
}

// The server entry. V1 calls `server` and V2 calls `effect`; neither loads the other's adapter.
import { createRequire } from "node:module"
import type { PluginInput } from "@opencode-ai/plugin"
import type { Context } from "@opencode/plugin/effect/plugin"
import type * as EffectModule from "effect"
import { createCompanion } from "./server/companion.ts"
import { PLUGIN_ID } from "./port/plugin.ts"

export default {
  id: PLUGIN_ID,

  async server(input: PluginInput, options?: unknown) {
    const { runOnV1 } = await import("./hosts/v1/index.ts")
    return runOnV1(input, createCompanion(input.directory, options))
  },

  effect(context: Context) {
    // V1 calls this too, with a context that has no tools.
    if (!context.tool) return undefined
    // V2 supplies the `effect` package and needs an Effect returned synchronously, so `import()` cannot be used for it.
    const { Effect }: typeof EffectModule = createRequire(import.meta.url)("effect")
    return Effect.flatten(
      Effect.promise(async () => {
        const { runOnV2 } = await import("./hosts/v2/index.ts")
        return runOnV2(context, createCompanion(context.location.directory, context.options))
      }),
    )
  },
}

// One-off model calls on V2. They go through the Effect API, because the Promise API cannot stop one.
import type { AgentID } from "@opencode/client/promise"
import type { Context } from "@opencode/plugin/effect/plugin"
import { Effect } from "effect"
import type { OneOffCall, OneOffCalls } from "../../port/one-off.ts"
import { withDeadline } from "../deadline.ts"
import type { V2 } from "./runtime.ts"

type Request = Parameters<Context["generate"]["text"]>[0]

export function createOneOffCalls(v2: V2, effectContext: Context): OneOffCalls {
  const call: OneOffCall = async ({ prompt, model }, signal) => {
    signal.throwIfAborted()
    // 2.1 has only the second name, which later versions deprecate.
    const generate = effectContext.experimental.generate ?? effectContext.generate
    const request = { prompt, model: { providerID: model.provider, id: model.id } } as Request
    // V2 returns the text alone and bills no session, so `onUsage` has nothing to hear.
    return (await Effect.runPromise(generate.text(request), { signal })).text
  }

  return {
    define: () => call,
    // V2 keeps `small_model` as the model of the agent that writes titles.
    async smallModel() {
      const { data: agents } = await withDeadline("agent.list", v2.context.agent.list())
      const model = agents.find(({ id }) => id === ("title" as AgentID))?.model
      return model && { provider: model.providerID, id: model.id }
    },
  }
}

// The tool-less turn on V1. Nothing needs restoring: the `task` tool names the agent and model on every resume.
import type { Finalizer, FinalizerAgent } from "../../contracts/subagents.ts"
import { finishesBefore } from "../deadline.ts"
import type { V1 } from "./runtime.ts"
import { stopTurn } from "./stop-turn.ts"

export function defineFinalizer(v1: V1, { name, system, reasoningEffort }: FinalizerAgent): Finalizer {
  v1.hook("config", (config) => {
    // Primary, because a hidden subagent is still advertised to the parent.
    const agent = { mode: "primary", hidden: true, prompt: system, permission: { "*": "deny" } }
    Object.assign(config, { agent: { [name]: agent, ...config.agent } })
  })
  if (reasoningEffort) {
    v1.hook("chat.params", ({ agent }, { options }) => {
      if (agent === name) options.reasoningEffort = reasoningEffort
    })
  }

  return async ({ childId, prompt, model }, signal) => {
    const turn = v1.client.send("post", `/session/${childId}/message`, {
      agent: name,
      model: model && { providerID: model.provider, modelID: model.id },
      parts: [{ type: "text", text: prompt, synthetic: true }],
    })
    // Aborting the parent does not reach this turn.
    if (!(await finishesBefore(signal, turn))) await stopTurn(v1, childId, turn)
  }
}

// The tool-less turn on V2, where a session keeps whatever agent and model it was last switched to.
import type { AgentID, ModelRef } from "@opencode/client/promise"
import type { Finalizer, FinalizerAgent } from "../../contracts/subagents.ts"
import { finishesBefore, inTime } from "../deadline.ts"
import type { V2 } from "./runtime.ts"
import { readMessages, sessionRef } from "./transcript.ts"

export function defineFinalizer(v2: V2, { name, system, reasoningEffort }: FinalizerAgent): Finalizer {
  const { session, agent } = v2.context
  const defined = v2.register("the finalizer", () =>
    agent.transform((agents) => {
      if (agents.get(name)) return
      agents.update(name, (created) => {
        Object.assign(created, { mode: "primary", hidden: true, system })
        created.permissions = [{ action: "*", resource: "*", effect: "deny" }]
      })
    }),
  )
  // An agent that denies everything still keeps some tools.
  const disarmed = v2.sessionHook("context", (request) => {
    if (request.agent !== name) return
    request.tools = {}
    if (reasoningEffort) request.options.reasoningEffort = reasoningEffort
  })

  return async ({ childId, prompt, model }, signal) => {
    if (!(await defined) || !(await disarmed)) throw new Error("the host did not take its agent without tools")
    const child = sessionRef(childId)
    const switchTo = async (agentId: string, modelRef: ModelRef | undefined) => {
      await inTime("switchAgent", session.switchAgent({ ...child, agent: agentId as AgentID }))
      if (model && modelRef) await inTime("switchModel", session.switchModel({ ...child, model: modelRef }))
    }
    // A child that runs on the default model has none of its own on record.
    const own = await inTime("session.get", session.get(child))
    const last = (await readMessages(v2, childId)).findLast((message) => message.type === "assistant")
    const ownAgent = own.agent ?? last?.agent
    if (!ownAgent) throw new Error(`session ${childId} has no agent to return to`)

    try {
      await switchTo(name, model && ({ providerID: model.provider, id: model.id } as ModelRef))
      if (signal.aborted) return
      await inTime("session.prompt", session.prompt({ ...child, text: prompt }))
      if (await finishesBefore(signal, session.wait(child))) return
      await inTime("session.interrupt", session.interrupt(child))
      await inTime("session.wait", session.wait(child))
    } finally {
      await switchTo(ownAgent, own.model ?? last?.model)
    }
  }
}

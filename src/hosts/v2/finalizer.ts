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

  /** After a failure too, a turn that may still run is stopped: the child is about to get its tools back. */
  async function runTurn(childId: string, text: string, signal: AbortSignal) {
    const child = sessionRef(childId)
    let ended = false
    try {
      await inTime("session.prompt", session.prompt({ ...child, text }))
      ended = await finishesBefore(signal, session.wait(child))
    } finally {
      if (!ended) {
        await inTime("session.interrupt", session.interrupt(child))
        await inTime("session.wait", session.wait(child))
      }
    }
  }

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
      if (!signal.aborted) await runTurn(childId, prompt, signal)
    } finally {
      await switchTo(ownAgent, own.model ?? last?.model)
    }
  }
}

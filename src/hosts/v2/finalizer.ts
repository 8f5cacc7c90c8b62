// The tool-less turn on V2, where a session keeps whatever agent and model it was last switched to.
import type { AgentID, ModelRef } from "@opencode/client/promise"
import type { Finalizer, FinalizerAgent } from "../../port/subagents.ts"
import { finishesBefore, withDeadline } from "../deadline.ts"
import { takesPlainEffort } from "../reasoning-effort.ts"
import { findModel } from "./model.ts"
import { replaceHistory } from "./work-record.ts"
import type { V2 } from "./runtime.ts"
import { interrupt } from "./sessions.ts"
import { readMessages, readSession, sessionRef } from "./transcript.ts"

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
  const needPlainEffort = new Set<string>()
  // An agent that denies everything still keeps some tools.
  const toolsRemoved = v2.sessionHook("context", (request) => {
    if (request.agent !== name) return
    request.tools = {}
    replaceHistory(request)
    if (needPlainEffort.has(request.sessionID)) request.options.reasoningEffort = reasoningEffort
  })

  /** The model for the turn, with the variant for the effort if it has one. */
  async function withEffort(childId: string, model: ModelRef): Promise<ModelRef> {
    if (!reasoningEffort) return model
    const info = await findModel(v2, { provider: model.providerID, id: model.id })
    const variant = info?.variants.find(({ id }) => id === reasoningEffort)?.id
    if (!variant && takesPlainEffort(info?.package)) needPlainEffort.add(childId)
    return variant ? { ...model, variant } : model
  }

  /** After a failure too, a turn that may still run is stopped: the child is about to get its tools back. */
  async function runTurn(childId: string, text: string, signal: AbortSignal) {
    const child = sessionRef(childId)
    let ended = false
    try {
      await withDeadline("session.prompt", session.prompt({ ...child, text }))
      ended = await finishesBefore(signal, session.wait(child))
    } finally {
      if (!ended) {
        await interrupt(v2, childId)
        await withDeadline("session.wait", session.wait(child))
      }
    }
  }

  return async ({ childId, prompt, model }, signal) => {
    if (!(await defined) || !(await toolsRemoved)) throw new Error("the host did not take its agent without tools")
    const child = sessionRef(childId)
    const switchTo = async (agentId: string, modelRef: ModelRef | undefined) => {
      await withDeadline("switchAgent", session.switchAgent({ ...child, agent: agentId as AgentID }))
      if ((model || reasoningEffort) && modelRef)
        await withDeadline("switchModel", session.switchModel({ ...child, model: modelRef }))
    }
    // A child that runs on the default model has none of its own on record.
    const own = await readSession(v2, childId)
    if (own.revert) throw new Error("the user has an undo open in its session")
    const last = (await readMessages(v2, childId)).findLast((message) => message.type === "assistant")
    const ownAgent = own.agent ?? last?.agent
    if (!ownAgent) throw new Error(`session ${childId} has no agent to return to`)

    const ownModel = own.model ?? last?.model
    const chosen = model ? ({ providerID: model.provider, id: model.id } as ModelRef) : ownModel
    try {
      await switchTo(name, chosen && (await withEffort(childId, chosen)))
      if (!signal.aborted) await runTurn(childId, prompt, signal)
    } finally {
      needPlainEffort.delete(childId)
      await switchTo(ownAgent, ownModel)
    }
  }
}

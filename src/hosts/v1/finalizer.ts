// The tool-less turn on V1, where a session keeps the agent and model of its latest prompt.
import type { Part, Session } from "@opencode-ai/sdk/v2"
import type { Finalizer, FinalizerAgent } from "../../port/subagents.ts"
import { finishesBefore } from "../deadline.ts"
import { takesPlainEffort } from "../reasoning-effort.ts"
import { type RecordEntry, writeRecord } from "../work-record.ts"
import type { V1 } from "./runtime.ts"
import { isBusy } from "./sessions.ts"
import { stopTurn } from "./stop-turn.ts"
import { agentAndModelOf } from "./synthetic.ts"
import type { StoredMessage } from "./transcript.ts"

export function defineFinalizer(v1: V1, { name, system, reasoningEffort }: FinalizerAgent): Finalizer {
  v1.hook("config", (config) => {
    // Primary, because a hidden subagent is still advertised to the parent.
    const agent = { mode: "primary", hidden: true, prompt: system, permission: { "*": "deny" } }
    Object.assign(config, { agent: { [name]: agent, ...config.agent } })
  })
  v1.hook("experimental.chat.messages.transform", (_, { messages }) =>
    replaceHistory(messages as StoredMessage[], name),
  )
  if (reasoningEffort) {
    v1.hook("chat.params", ({ agent, model }, { options }) => {
      if (agent === name && takesPlainEffort(model.api.npm)) options.reasoningEffort = reasoningEffort
    })
  }

  /** Restores the child's own agent for its next turn, such as after a background result. Only a prompt can set it. */
  async function restore(before: Session) {
    const { id, agent } = before
    const now = await v1.client.get<Session>(`/session/${id}`)
    if (!agent || now.agent !== name || now.revert) return
    // A turn that still runs would take this prompt up, with the child's tools.
    if (await isBusy(v1, id)) return
    await v1.client.post(`/session/${id}/message`, {
      ...agentAndModelOf(before),
      noReply: true,
      parts: [{ type: "text", text: `Back to ${agent}.`, synthetic: true, ignored: true }],
    })
  }

  return async ({ childId, prompt, model }, signal) => {
    const before = await v1.client.get<Session>(`/session/${childId}`)
    if (before.revert) throw new Error("the user has an undo open in its session")
    const turn = v1.client.send("post", `/session/${childId}/message`, {
      agent: name,
      model: model && { providerID: model.provider, modelID: model.id },
      // V1 passes over a variant that the model lacks.
      variant: reasoningEffort,
      parts: [{ type: "text", text: prompt, synthetic: true }],
    })
    try {
      // Aborting the parent does not reach this turn.
      if (!(await finishesBefore(signal, turn))) await stopTurn(v1, childId, turn)
    } finally {
      await v1.boundary("giving a child its agent back", () => restore(before))
    }
  }
}

/** In a request of the finalizer, moves all that precedes its prompt into that prompt. What is stored stays as it is. */
function replaceHistory(messages: StoredMessage[], finalizer: string) {
  const position = messages.findLastIndex(({ info }) => info.role === "user")
  const prompt = messages[position]
  const text = prompt?.parts.find((part) => part.type === "text")
  if (prompt?.info.agent !== finalizer || !text?.synthetic) return
  const record = writeRecord(
    messages.slice(0, position).flatMap(({ info, parts }) => parts.flatMap((part) => toEntries(part, info.role))),
  )
  messages.splice(0, position + 1, { ...prompt, parts: [{ ...text, text: record }, ...prompt.parts] })
}

function toEntries(part: Part, role: "user" | "assistant"): RecordEntry[] {
  if (part.type === "text") return part.ignored ? [] : [{ kind: role === "user" ? "prompt" : "reply", text: part.text }]
  if (part.type !== "tool") return []
  const { tool, state } = part
  const call = { kind: "call", tool, input: state.input } as const
  if (state.status === "error") return [call, { kind: "result", text: `Error: ${state.error}` }]
  if (state.status !== "completed") return [call]
  // The host has pruned such a result to keep the history within the model's context.
  return [call, { kind: "result", text: state.time.compacted ? "(cleared)" : state.output }]
}

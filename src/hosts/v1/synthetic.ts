// Messages of our own on V1. A prompt there also sets the session's agent and model, so each one names both.
import type { Session } from "@opencode-ai/sdk/v2"
import type { ModelRef } from "../../port/sessions.ts"
import type { V1 } from "./runtime.ts"

/** For a prompt that must change neither. Without `agent`, V1 would switch the session to the default one. */
export const agentAndModelOf = ({ agent, model }: Session) => ({
  agent,
  model: model && { providerID: model.providerID, modelID: model.id },
  variant: model?.variant === "default" ? undefined : model?.variant,
})

/** False, with nothing sent, while an undo is open. Any prompt would delete the undone messages for good. */
export async function sendSynthetic(
  { client, turns }: V1,
  sessionId: string,
  text: string,
  { model, noReply }: { model?: ModelRef; noReply?: true } = {},
): Promise<boolean> {
  const isAborted = turns.watchForAbort(sessionId)
  const session = await client.get<Session>(`/session/${sessionId}`)
  if (session.revert || (!noReply && isAborted())) return false
  const own = agentAndModelOf(session)
  const speaker = model ? { agent: own.agent, model: { providerID: model.provider, modelID: model.id } } : own
  const parts = [{ type: "text", text, synthetic: true }]
  await client.post(`/session/${sessionId}/prompt_async`, { ...speaker, noReply, parts })
  return true
}

export async function compact({ client, boundary }: V1, sessionId: string): Promise<boolean> {
  const session = await client.get<Session>(`/session/${sessionId}`)
  if (session.revert) return false
  // V1 answers only when the compaction has ended.
  void boundary("compacting a session", () =>
    client.send("post", `/session/${sessionId}/summarize`, agentAndModelOf(session).model),
  )
  return true
}

export async function sendAsUser({ client }: V1, sessionId: string, text: string): Promise<boolean> {
  const session = await client.get<Session>(`/session/${sessionId}`)
  if (session.revert) return false
  await client.post(`/session/${sessionId}/prompt_async`, {
    ...agentAndModelOf(session),
    parts: [{ type: "text", text }],
  })
  return true
}

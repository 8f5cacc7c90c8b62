// One-off model calls on V1, which has no API for them: each is a turn in a child session that is deleted afterwards.
import type { Session } from "@opencode-ai/sdk/v2"
import type { OneOffCall, OneOffCalls, OneOffRequest } from "../../port/one-off.ts"
import { parseModel } from "../../port/model-name.ts"
import { finishesBefore } from "../deadline.ts"
import { countTokens } from "../usage.ts"
import type { V1 } from "./runtime.ts"
import { stopTurn } from "./stop-turn.ts"
import { type StoredMessage, toTranscript } from "./transcript.ts"

const AGENT = "companion-one-off"
const TITLE = "Companion: a temporary session for one model call"
const SYSTEM = "Reply to the message exactly as it asks. You have no tools."
/** A younger session may be in use, by this process or another. */
const LEFTOVER_AGE_MS = 5 * 60_000

export function createOneOffCalls(v1: V1): OneOffCalls {
  return {
    define: () => defineCall(v1),
    smallModel: async () => parseModel((await v1.client.get<{ small_model?: string }>("/config")).small_model),
  }
}

function defineCall(v1: V1): OneOffCall {
  const { client, boundary } = v1

  v1.hook("config", (config) => {
    // Primary, because a hidden subagent is still advertised to the model.
    const agent = { mode: "primary", hidden: true, prompt: SYSTEM, permission: { "*": "deny" } }
    Object.assign(config, { agent: { ...config.agent, [AGENT]: agent } })
  })
  // Its first events can arrive before the request that creates it has told us its id.
  v1.hideSessionsTitled(TITLE)
  // V1 appends the project's instructions to an agent's prompt. They must neither sway this call nor leave with it.
  v1.hookForAllSessions("experimental.chat.system.transform", ({ sessionID = "" }, { system }) => {
    const index = v1.hiddenSessions.has(sessionID) ? system.findIndex((text) => text.includes(SYSTEM)) : -1
    if (index >= 0) system[index] = SYSTEM
  })

  /** A host that quits or is killed during a call leaves its session behind. */
  async function deleteLeftovers() {
    const found = await client.get<Session[]>(`/session?search=${encodeURIComponent(TITLE)}`)
    for (const { id, title, parentID, time } of found) {
      if (title !== TITLE || !parentID || time.created > Date.now() - LEFTOVER_AGE_MS) continue
      v1.hiddenSessions.set(id, true)
      await client.delete(`/session/${id}`)
    }
  }

  /** From what is stored, since a turn can have several replies, and returns only its last. */
  async function reportUsage(id: string, onUsage: NonNullable<OneOffRequest["onUsage"]>) {
    const total = { tokensIn: 0, tokensOut: 0, cost: 0 }
    for (const { info } of await client.get<StoredMessage[]>(`/session/${id}/message`)) {
      if (info.role !== "assistant") continue
      const { tokensIn, tokensOut } = countTokens(info.tokens)
      total.tokensIn += tokensIn
      total.tokensOut += tokensOut
      total.cost += info.cost
    }
    if (total.tokensIn + total.tokensOut > 0) onUsage(total)
  }

  return async ({ sessionId, prompt, model, onUsage }, signal) => {
    void boundary("deleting leftover sessions", deleteLeftovers)
    const { id } = await client.post<Session>("/session", { parentID: sessionId, title: TITLE })
    v1.hiddenSessions.set(id, true)
    try {
      signal.throwIfAborted()
      const turn = client.send<StoredMessage>("post", `/session/${id}/message`, {
        agent: AGENT,
        model: { providerID: model.provider, modelID: model.id },
        parts: [{ type: "text", text: prompt, synthetic: true }],
      })
      if (!(await finishesBefore(signal, turn))) await stopTurn(v1, id, turn)
      signal.throwIfAborted()
      return replyText(await turn)
    } finally {
      if (onUsage) await boundary("counting a call's cost", () => reportUsage(id, onUsage))
      await boundary("deleting a temporary session", () => client.delete(`/session/${id}`))
    }
  }
}

function replyText(stored: StoredMessage): string {
  const [reply] = toTranscript([stored])
  if (reply?.role !== "assistant") throw new Error("the host returned no reply")
  if (reply.error) throw new Error(reply.error)
  return reply.text
}

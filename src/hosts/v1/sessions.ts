// Sessions on V1.
import type { Agent, Session, SessionStatus } from "@opencode-ai/sdk/v2"
import type { Sessions } from "../../port/sessions.ts"
import { humanMessages, TASK_MARK } from "../human-messages.ts"
import { allowEdits } from "../permission-rules.ts"
import { QUESTION_TOOL, readSubquestions } from "../question-input.ts"
import { createRefusals } from "./refusals.ts"
import { watchRuns } from "./run.ts"
import type { V1 } from "./runtime.ts"
import { watchStepLimits } from "./step-limits.ts"
import { abort } from "./stop-turn.ts"
import { compact, sendAsUser, sendSynthetic } from "./synthetic.ts"
import { type StoredMessage, toTranscript, toUserMessages } from "./transcript.ts"

const PAGE_SIZE = 25

export function createSessions(v1: V1): Sessions {
  const { client, hook, boundary } = v1
  const findStepLimits = watchStepLimits(v1)
  const isFromRun = watchRuns(v1)
  // V1 serves no request until every plugin has loaded, which may take longer than a request's deadline.
  const loaded = new Promise<void>((resolve) => hook("config", () => resolve()))
  const info: Sessions["info"] = async (sessionId) => {
    const session = await client.get<Session>(`/session/${sessionId}`)
    return { parentId: session.parentID ?? null, title: session.title }
  }

  return {
    info,
    busy: (sessionId) => isBusy(v1, sessionId),
    async transcript(sessionId) {
      const history = await client.get<StoredMessage[]>(`/session/${sessionId}/message`)
      return toTranscript(history, findStepLimits(history))
    },
    async *transcriptPages(sessionId) {
      const url = `/session/${sessionId}/message?limit=${PAGE_SIZE}`
      for (let before = ""; ;) {
        const { data, nextCursor } = await client.getPage<StoredMessage[]>(url + before)
        yield toTranscript(data)
        if (!nextCursor) return
        before = `&before=${encodeURIComponent(nextCursor)}`
      }
    },
    onHumanMessage: humanMessages(boundary, { info, onEvent: v1.turns.onEvent }, (listener) =>
      hook("chat.message", ({ sessionID }, { message, parts }) => {
        const typed = toUserMessages({ info: message, parts } as StoredMessage).filter((part) => !part.synthetic)
        const metadata = Object.fromEntries(typed.flatMap((part) => Object.entries(part.metadata)))
        const text = typed.flatMap((part) => part.text || []).join("\n")
        if (typed.length > 0)
          listener({ sessionId: sessionID, text, metadata, ...(isFromRun(sessionID) && { fromRun: true }) })
      }),
    ),
    onEvent: v1.turns.onEvent,
    stop: (sessionId, reason) => abort(v1, sessionId, reason),
    fail: (sessionId, failure, reason) => abort(v1, sessionId, reason, failure),
    compact: (sessionId) => compact(v1, sessionId),
    resume: (sessionId, text, model) => sendSynthetic(v1, sessionId, text, { model }),
    note: (sessionId, text) => sendSynthetic(v1, sessionId, text, { noReply: true }),
    sendAsUser: (sessionId, text) => loaded.then(() => sendAsUser(v1, sessionId, text)),
    async create(title, { agent }) {
      await loaded
      if (agent && !(await client.get<Agent[]>("/agent")).some(({ name }) => name === agent))
        throw new Error(`OpenCode has no agent "${agent}"`)
      return (await client.post<Session>("/session", { title })).id
    },
    async giveTask(sessionId, text, { agent, model }) {
      const parts = [{ type: "text", text, metadata: TASK_MARK }]
      await client.post(`/session/${sessionId}/prompt_async`, {
        agent,
        model: model && { providerID: model.provider, modelID: model.id },
        parts,
      })
    },
    async askedQuestions(sessionId) {
      await loaded
      const parts = (await client.get<StoredMessage[]>(`/session/${sessionId}/message`)).flatMap((each) => each.parts)
      return parts.flatMap(
        (part) => (part.type === "tool" && part.tool === QUESTION_TOOL && readSubquestions(part.state.input)) || [],
      )
    },
    ruleToAllow(action, patterns) {
      // Its config has one setting for all sites.
      if (action === "webfetch") return undefined
      const allowed = Object.fromEntries(patterns.map((pattern) => [pattern, "allow"]))
      return `"permission": ${JSON.stringify({ [action]: allowed })}`
    },
    refusePermissions: createRefusals(v1, info),
    async catchUp(sessionId, wasUnloaded) {
      await loaded
      return (await import("./catch-up.ts")).catchUp(v1, sessionId, wasUnloaded)
    },
    // V1 has no hook in which a turn's end could wait.
    holdEnds() {},
    async mayEdit(sessionId) {
      const { agent, permission: own = [] } = await client.get<Session>(`/session/${sessionId}`)
      const agents = await client.get<Agent[]>("/agent")
      const rules = [...(agents.find(({ name }) => name === agent)?.permission ?? []), ...own]
      return allowEdits(rules.map((rule) => ({ action: rule.permission, resource: rule.pattern, effect: rule.action })))
    },
    hasActiveGoal: async () => false,
    // V1 never unloads an idle project.
    keepLoaded() {},
  }
}

export async function isBusy({ client }: V1, sessionId: string): Promise<boolean> {
  const statuses = await client.get<Record<string, SessionStatus>>("/session/status")
  return (statuses[sessionId]?.type ?? "idle") !== "idle"
}

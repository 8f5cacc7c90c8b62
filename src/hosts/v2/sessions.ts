// Sessions on V2.
import type { ModelRef } from "@opencode/client/promise"
import type { Failure } from "../../port/events.ts"
import type { Message, Sessions } from "../../port/sessions.ts"
import { sha256 } from "../../support/builtins.ts"
import { expiringMap } from "../../support/expiring.ts"
import { NoAnswer, withDeadline } from "../deadline.ts"
import { humanMessages, signedByPlugin, TASK_MARK } from "../human-messages.ts"
import { inFlight } from "../in-flight.ts"
import { allowEdits } from "../permission-rules.ts"
import { QUESTION_TOOL, readSubquestions } from "../question-input.ts"
import { GOAL_NOTE, watchGoals } from "./goals.ts"
import { createHolds } from "./holds.ts"
import { createKeepLoaded } from "./keep-loaded.ts"
import { isFromRun } from "./run.ts"
import type { V2 } from "./runtime.ts"
import { pluginMetadata, readMessages, readSession, sessionRef, toTranscript } from "./transcript.ts"

const STEP_LIMIT_NOTICE = "MAXIMUM STEPS REACHED"
const CARRIED_MESSAGES = 20
const CARRY_OVER_MS = 10 * 60_000

export const interrupt = ({ turns, context }: V2, sessionId: string, reason?: string, failure?: Failure) =>
  turns.stop(
    sessionId,
    () => withDeadline("session.interrupt", context.session.interrupt(sessionRef(sessionId))),
    reason,
    failure,
  )

export function createSessions(v2: V2): Sessions {
  const { session } = v2.context
  const info: Sessions["info"] = async (sessionId) => {
    const { parentID, title = "" } = await readSession(v2, sessionId)
    return { parentId: parentID ?? null, title }
  }

  // Nothing stored tells of the step limit. V2 only ends the last request with a notice, in the model's own voice.
  const atStepLimit = inFlight<true>()
  v2.sessionHook("context", ({ sessionID, messages }) => {
    const last = messages.at(-1)
    const notice =
      last?.role === "assistant" &&
      last.content.some((part) => part.type === "text" && part.text.includes(STEP_LIMIT_NOTICE))
    if (notice) atStepLimit.set(sessionID, true)
    else atStepLimit.delete(sessionID)
  })

  // A compaction hides everything before it from plugins, so what the model was last told is carried over.
  const carriedOver = expiringMap<Message[]>({ max: 100, ttlMs: CARRY_OVER_MS })
  async function transcript(sessionId: string) {
    // A resume or a reading follows at once from what is read here, and both need the host's models.
    await v2.activated()
    const visible = toTranscript(await readMessages(v2, sessionId))
    const last = visible.findLast((message) => message.role === "assistant")
    if (last?.ending === "stop" && atStepLimit.has(sessionId)) last.ending = "step-limit"
    const hidden = carriedOver.get(sessionId)?.filter((old) => !visible.some(({ id }) => id === old.id)) ?? []
    return [...hidden, ...visible]
  }
  v2.sessionHook("compaction", async ({ sessionID }) => {
    const told = (await transcript(sessionID)).filter(({ role }) => role === "user")
    carriedOver.set(sessionID, told.slice(-CARRIED_MESSAGES))
  })

  const goals = watchGoals(v2)
  async function sendSynthetic(sessionId: string, text: string, resume: boolean, id?: string): Promise<void> {
    await withDeadline("session.synthetic", session.synthetic({ ...sessionRef(sessionId), text, resume, id }))
  }

  const holds = createHolds(v2, {
    info,
    hasActiveGoal: goals.isActive,
    sendNote: (sessionId, text) => sendSynthetic(sessionId, text, false),
  })

  /** While an undo is open, V2 accepts a synthetic message and runs no turn for it. */
  const isUndone = async (sessionId: string) => Boolean((await readSession(v2, sessionId)).revert)

  async function startTurn(...[sessionId, text, model]: Parameters<Sessions["resume"]>): Promise<boolean> {
    const isAborted = v2.turns.watchForAbort(sessionId)
    if (await isUndone(sessionId)) return false
    const hasGoal = await goals.pausedByLastTurn(sessionId)
    const last = toTranscript(await readMessages(v2, sessionId)).at(-1)
    if (model && !isAborted()) {
      const chosen = { providerID: model.provider, id: model.id } as ModelRef
      await withDeadline("switchModel", session.switchModel({ ...sessionRef(sessionId), model: chosen }))
    }
    if (isAborted()) return false
    const all = [...holds.takeNotes(sessionId), hasGoal ? `${text} ${GOAL_NOTE}` : text].join("\n\n")
    // A kill can leave a resume unread in the inbox, which a plugin cannot see. V2 takes the same id only once.
    const id = last && `${last.id}${sha256(all, "hex").slice(0, 8)}`
    // A held session reads its inbox unasked. Waking it would undo an interrupt that we have not heard of yet.
    await sendSynthetic(sessionId, all, !hasGoal && !holds.isOpen(sessionId), id)
    if (hasGoal && !isAborted()) await goals.resume(sessionId)
    return !isAborted()
  }

  return {
    info,
    // A plugin cannot ask whether a session is running.
    busy: async (sessionId) => v2.turns.isRunning(sessionId),
    transcript,
    // One page: V2 has no paging for plugins, and shows them nothing from before the last compaction.
    async *transcriptPages(sessionId) {
      yield await transcript(sessionId)
    },
    onHumanMessage: humanMessages(v2.boundary, { info, onEvent: v2.turns.onEvent }, (listener) =>
      v2.sessionHook("prompt", (event) => {
        if (signedByPlugin(event.prompt.text)) return
        const message = {
          sessionId: event.sessionID,
          text: event.prompt.text,
          metadata: pluginMetadata(event.metadata),
        }
        listener(isFromRun(event) ? { ...message, fromRun: true } : message)
      }),
    ),
    onEvent: v2.turns.onEvent,
    // A held session has no turn to abort.
    stop: async (sessionId, reason) =>
      holds.isOpen(sessionId) ? holds.release(sessionId) : interrupt(v2, sessionId, reason),
    fail: (sessionId, failure, reason) => interrupt(v2, sessionId, reason, failure),
    async compact(sessionId) {
      if (await isUndone(sessionId)) return false
      await withDeadline("session.compact", session.compact(sessionRef(sessionId)))
      return true
    },
    resume: (sessionId, text, model) => holds.keepFor(sessionId, startTurn(sessionId, text, model)),
    async note(sessionId, text) {
      if (await isUndone(sessionId)) return false
      if (!holds.keepNote(sessionId, text)) await sendSynthetic(sessionId, text, false)
      return true
    },
    async sendAsUser(sessionId, text) {
      await v2.activated()
      if (await isUndone(sessionId)) return false
      await withDeadline("session.prompt", session.prompt({ ...sessionRef(sessionId), text }))
      return true
    },
    async create(title, { agent, model }) {
      await v2.activated()
      const { data: agents } = await withDeadline("agent.list", v2.context.agent.list())
      if (agent && !agents.some(({ id }) => id === agent)) throw new Error(`OpenCode has no agent "${agent}"`)
      const speaker = {
        ...(agent && { agent }),
        ...(model && { model: { providerID: model.provider, id: model.id } as ModelRef }),
      }
      return (await withDeadline("session.create", session.create({ title, ...speaker }))).id
    },
    async giveTask(sessionId, text) {
      await v2.activated()
      // A kill can leave it unread in the inbox, which a plugin cannot see. V2 takes the same id only once.
      const id = sessionId.replace(/^ses/, "msg")
      await withDeadline("session.prompt", session.prompt({ ...sessionRef(sessionId), id, text, metadata: TASK_MARK }))
    },
    async askedQuestions(sessionId) {
      const parts = (await readMessages(v2, sessionId)).flatMap((each) =>
        each.type === "assistant" ? each.content : [],
      )
      return parts.flatMap(
        (part) => (part.type === "tool" && part.name === QUESTION_TOOL && readSubquestions(part.state.input)) || [],
      )
    },
    ruleToAllow: (action, patterns) =>
      `"permissions": ${JSON.stringify(patterns.map((resource) => ({ action, resource, effect: "allow" })))}`,
    holdEnds: holds.add,
    async mayEdit(sessionId) {
      const { agent, permissions: own = [] } = await readSession(v2, sessionId)
      const { data: agents } = await withDeadline("agent.list", v2.context.agent.list())
      // A session names no agent until one is chosen. The default one is listed first.
      const rules = agents.find(({ id }) => !agent || id === agent)?.permissions ?? []
      return allowEdits([...rules, ...own])
    },
    hasActiveGoal: goals.isActive,
    catchUp: async (sessionId, wasUnloaded) => (await import("./catch-up.ts")).catchUp(v2, sessionId, wasUnloaded),
    keepLoaded: createKeepLoaded(v2),
    async refusePermissions(sessionId, message) {
      const { permission } = v2.context
      const list = () => withDeadline("permission.list", permission.list(sessionRef(sessionId)))
      const [first] = await list()
      if (!first) return false
      // V2 refuses the session's other prompts with the same message.
      const reply = { ...sessionRef(sessionId), requestID: first.id, decision: "reject", message } as const
      try {
        await withDeadline("permission.reply", permission.reply(reply))
        return true
      } catch (error) {
        // V2 throws for a prompt that a person has just answered.
        if (error instanceof NoAnswer || (await list()).some(({ id }) => id === first.id)) throw error
        return false
      }
    },
  }
}

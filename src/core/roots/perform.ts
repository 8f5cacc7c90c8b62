// Performs the actions that `nextAction` asks for, and hands back what came of each as an event.
import type { ModelRef } from "../../port/sessions.ts"
import { pause } from "../../support/timers.ts"
import type { PromptItem } from "../attention.ts"
import { catchUp, look, stop } from "./actions.ts"
import { HOST_RETRY_MS, HOST_TRIES } from "./plan.ts"
import type { RootRecord } from "./record.ts"
import type { RootsInput } from "./runner.ts"
import type { Action, Examiner, PlanResult, RootEvent } from "./vocabulary.ts"

interface Runner {
  dispatch(rootId: string, event: RootEvent): void
  remove(rootId: string): void
  recordOf(rootId: string): RootRecord | undefined
  promptsOf(rootId: string): PromptItem[]
}

/** What only the feature that follows the turns can tell. */
interface Feature {
  canUse(model: ModelRef): Promise<boolean>
  examine: Examiner
}

export function createPerformer(
  { host, sessions, activity, log, shutdown }: RootsInput,
  { dispatch, remove, recordOf, promptsOf }: Runner,
) {
  let feature: Feature = { canUse: async () => false, examine: async () => ({}) }
  /** By root. */
  const examinations = new Map<string, AbortController>()

  async function perform(record: RootRecord, action: Action): Promise<void> {
    const { id, turn } = record
    const hostFailed = (error: unknown) => log.warn(`Away mode could not act in session ${id}`, error)
    const settleWith = async (attempt: Promise<PlanResult>) =>
      dispatch(id, { type: "result", turn, result: await attempt.catch((error) => (hostFailed(error), "host-error")) })
    switch (action.type) {
      case "report":
        return activity.emit({ type: "intervention", sessionId: action.sessionId ?? id, ...action.step })
      case "stop":
        return stop(host.sessions, sessions, id, action.withSubagents).catch((error: unknown) => {
          hostFailed(error)
          activity.emit({ type: "intervention", sessionId: id, action: "gave-up", reason: "host-error" })
        })
      case "look":
        return settleWith(look(host.sessions, id, action, feature.canUse))
      case "resume": {
        const { quoted, model, isCompaction } = action.plan
        const text = [action.plan.text, quoted].filter(Boolean).join("\n")
        const sending = isCompaction ? host.sessions.compact(id) : host.sessions.resume(id, text, model)
        return settleWith(sending.then((isSent) => (isSent ? "sent" : "undo-open")))
      }
      case "examine": {
        const examination = new AbortController()
        // A listener may have changed the record since.
        if (recordOf(id)?.sinceMessage.examining !== action.what) return undefined
        examinations.set(id, examination)
        const findings = await feature.examine(action.what, record, AbortSignal.any([examination.signal, shutdown]))
        return examination.signal.aborted ? undefined : dispatch(id, { type: "examined", findings })
      }
      case "catch-up":
        for (let tries = 1; !shutdown.aborted; tries++) {
          const result = await catchUp(host.sessions, record).catch(hostFailed)
          if (result === "gone") return remove(id)
          if (result || tries === HOST_TRIES) return caughtUp(record, result ?? "host-error")
          await pause(shutdown, HOST_RETRY_MS)
        }
    }
  }

  function caughtUp({ id, questions }: RootRecord, result: "followed" | "cut" | "host-error"): void {
    const open = promptsOf(id).filter(({ kind }) => kind === "question")
    for (const question of questions.filter((asked) => !open.some((prompt) => prompt.id === asked.id))) {
      const isLost = !open.some(({ sessionId }) => sessionId === question.sessionId)
      dispatch(id, { type: "question-closed", id: question.id, isLost })
    }
    const { isActive, workers } = sessions.treeOf(id)
    dispatch(id, { type: "caught-up", result: isActive ? "followed" : result })
    dispatch(id, { type: "subagents-changed", ids: workers })
  }

  return {
    perform,
    use: (given: Feature) => void (feature = given),
    callOffExamination(rootId: string): void {
      examinations.get(rootId)?.abort()
      examinations.delete(rootId)
    },
  }
}

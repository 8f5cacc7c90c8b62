// Turns what each root needs a person for into calls. One need is one call, for as long as it stands.
import { type FeatureContext, findQuestion, type Need, outcomeOf, type RootStanding } from "../../core/index.ts"
import type { OpenQuestion } from "../../port/questions.ts"
import type { Call, Calls } from "./calls.ts"
import { watchRepeats } from "./repeats.ts"
import type { NotificationsSettings } from "./settings.ts"
import type { Wording } from "./wording.ts"

/** Time for the task guard or away mode to stop a hung session, or for a timer to close a prompt. */
const GRACE_MS = 10_000

export function watchNeeds(context: FeatureContext<NotificationsSettings>, calls: Calls, wording: Wording): void {
  const { host, roots, away, settings } = context
  /** Only calls of the question tool get here, so a permission or a plan approval can never have a button. */
  const questions = new Map<string, OpenQuestion>()
  const repeats = watchRepeats(context)

  /** Its record remembers the call, so that another instance can carry it on. */
  function ofQuestion(rootId: string, id: string): Pick<Call, "question" | "wasSent" | "onSent"> {
    const question: Call["question"] = {
      id,
      rootId,
      open: () => questions.get(id),
      kept: () => findQuestion(roots.recordOf(rootId), id),
      deferred: () => roots.recordOf(rootId).undecided.find((each) => each.id === id),
      note: (called) => roots.tell(rootId, { type: "question-called", id, called }),
    }
    return {
      question,
      wasSent: away.isOn() && question.kept()?.called.isDue,
      onSent: () => question.note({ isDue: true }),
    }
  }

  function toCall(need: Need, { record }: RootStanding): Call | undefined {
    const { key, kind, isOnHold } = need
    const ofRoot = {
      key,
      sessionId: record.id,
      isOnHold,
      wasSent: record.sinceMessage.called.includes(key) && !record.sinceMessage.unsent?.[key],
      onSent: () => roots.tell(record.id, { type: "user-called", key, unsent: "gathered" }),
      onUnsent: (unsent?: "held-back") => roots.tell(record.id, { type: "user-called", key, unsent }),
    }
    switch (need.kind) {
      case "waiting": {
        const { prompt } = need
        const { id, sessionId } = prompt
        const closedAfterMs = repeats.closedAfterMs(prompt)
        const afterMs = settings.delayMs + (closedAfterMs === undefined ? 0 : closedAfterMs + GRACE_MS)
        const asked = prompt.kind === "question" ? ofQuestion(record.id, id) : {}
        function onSent(): void {
          repeats.noteCall(prompt)
          asked.onSent?.()
        }
        return { key, event: "waiting", sessionId, text: () => wording.prompt(prompt), afterMs, ...asked, onSent }
      }
      case "deferred": {
        const { id, sessionId, subquestions } = need.question
        const text = () => wording.prompt({ id, kind: "question", subquestions })
        const asked = ofQuestion(record.id, id)
        if (away.isOn()) return { key, event: "waiting", sessionId, text, ...asked }
        // Its message is withdrawn, so the next time that away mode comes on, it gets a new one.
        if (need.question.called.isDue)
          queueMicrotask(() => asked.question?.note({ isDue: undefined, messageId: undefined, secret: undefined }))
        return undefined
      }
      case "hung":
      case "retrying": {
        const text = () =>
          need.kind === "hung" ? wording.hung(need.silentMs) : wording.retrying(need.nextAttemptAt - Date.now())
        const { sessionId } = need
        return {
          key,
          event: "stalled",
          sessionId,
          text,
          afterMs: kind === "hung" ? GRACE_MS : 0,
        }
      }
      case "long-command": {
        const text = () => wording.longCommand(need.ms, need.isInBackground)
        return { key, event: "stalled", heading: "Long command", sessionId: need.sessionId, isOnHold, text }
      }
      case "failed":
        return { ...ofRoot, event: "failed", text: () => wording.failed(need.failure) }
      case "quota":
        return { ...ofRoot, event: "failed", heading: "Quota", text: () => wording.quota }
      // With away mode off, a cut turn is no news to whoever stopped the host.
      case "cut":
        return record.sinceMessage.gaveUp && { ...ofRoot, event: "failed", text: () => wording.cut }
      case "stopped":
      case "over-budget":
        return {
          ...ofRoot,
          event: need.step.reason === "hung" ? "stalled" : "stopped",
          text: () => wording.stopped(need.step),
        }
      case "asked":
        return need.isRepeated
          ? undefined
          : {
              ...ofRoot,
              event: "asked",
              heading: outcomeOf(record) === "blocked" ? "Blocked" : undefined,
              text: () => wording.asked(need.question),
            }
      case "blocked":
        return { ...ofRoot, event: "asked", heading: "Blocked", text: () => wording.notDone("is blocked", need.detail) }
      case "unfinished":
        return {
          ...ofRoot,
          event: "stopped",
          heading: "Unfinished",
          text: () => wording.notDone("stopped with its work unfinished", need.detail),
        }
      case "failing":
        return { ...ofRoot, event: "failed", heading: "Failing", text: () => wording.failing(need.status, need.detail) }
      case "weakened":
        return { ...ofRoot, event: "failed", heading: "Tests weakened", text: () => wording.weakened(need.paths) }
      // A pause is the user's own doing. For a refusal, they were called while its prompt was open.
      case "paused":
      case "refused":
        return undefined
    }
  }

  host.questions.onOpen((question, closed) => {
    if (closed.aborted) return
    questions.set(question.id, question)
    closed.addEventListener("abort", () => questions.delete(question.id))
  })
  roots.onChange((standing) =>
    calls.set(
      standing.record.id,
      standing.needs.flatMap((need) => toCall(need, standing) ?? []),
      standing.isGone === "taken",
    ),
  )
}

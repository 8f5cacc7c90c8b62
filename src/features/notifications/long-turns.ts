// Calls with `finished` when a root has come to rest after long work, with all that ran below it.
import { checkOf, type FeatureContext, isAtWork, outcomeOf } from "../../core/index.ts"
import { describeCheck, describeOutcome } from "../../report/index.ts"
import type { Calls } from "./calls.ts"
import type { NotificationsSettings } from "./settings.ts"
import type { Wording } from "./wording.ts"

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1)
const groupOf = (rootId: string) => `finished ${rootId}`

export function watchLongTurns(context: FeatureContext<NotificationsSettings>, calls: Calls, wording: Wording): void {
  const { roots, tui, settings } = context
  const underWay = new Set<string>()

  roots.onChange(({ record, needs }) => {
    const { id: sessionId, workSince, sinceMessage } = record
    const { end, plan, examining, called, budgetStop, refusals, deferred } = sinceMessage
    if (isAtWork(record) || plan || examining) {
      underWay.add(sessionId)
      return calls.set(groupOf(sessionId), [])
    }
    const ms = Date.now() - workSince
    if (!underWay.delete(sessionId) || ms < settings.longTurnMs || budgetStop) return
    // The queue's end sums its tasks up.
    if (record.task?.isOpen) return
    if (end?.state !== "finished" && end?.state !== "asked") return
    const [outcome, check] = [outcomeOf(record), checkOf(record)]
    // Any other outcome is a need, with a call of its own.
    if ((outcome && outcome !== "done" && outcome !== "verified") || needs.some(({ kind }) => kind === "weakened"))
      return
    // A question in prose says more, also one from before away mode's reminder.
    const isUnsent = needs.some((need) => need.kind === "asked" && !need.isRepeated && !called.includes(need.key))
    const isSentAsQuestion = (end.state === "asked" && !outcome) || isUnsent
    if (isSentAsQuestion && settings.on.includes("asked")) return
    const isEmpty = end.state === "finished" && end.isEmpty === true
    const evidence = outcome ? describeCheck(check) : undefined
    const heading = outcome ? capitalised(describeOutcome(outcome, check)) : undefined
    const question = end.state === "asked" && !outcome ? end.question : undefined
    const text = () => wording.finished({ evidence, ms, isEmpty, question, refusals, deferrals: deferred.length })
    // Whatever a timer closed had a call of its own.
    const priority = question !== undefined ? "high" : isEmpty || needs.length > 0 ? "normal" : "low"
    calls.set(groupOf(sessionId), [{ key: "finished", event: "finished", heading, sessionId, text, priority }])
  })
  // The user has seen it.
  tui.onInput((sessionId) => calls.set(groupOf(sessionId), []))
}

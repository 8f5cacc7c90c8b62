// Resumes a root whose provider has failed it, or moves it to the fallback model. A subagent's failure goes to its parent.
import { type Rule, timesUsed } from "../../../core/index.ts"
import type { Failure } from "../../../port/events.ts"
import { parseModel } from "../../../port/model-name.ts"
import { HOUR_MS } from "../../../support/time.ts"
import type { AwayModeSettings } from "../settings.ts"
import { failureText } from "../texts.ts"

const TEMPORARY: readonly Failure["cause"][] = ["rate-limit", "outage", "connection"]
const ANOTHER_MODEL_MAY_HELP: readonly Failure["cause"][] = ["auth", "quota", "refused"]
const RESUMES_BEFORE_FALLBACK = 3
const LONGEST_BACKOFF_MS = 15 * 60_000
const GIVE_UP_AFTER_MS = 8 * HOUR_MS

export const recovery = ({ retryMs, fallbackModel = "" }: AwayModeSettings): Rule => ({
  afterTurn(record, end) {
    if (end.state !== "failed") return undefined
    const { cause: reason, retryAfterMs = 0 } = end.failure
    const { outage, failedModel } = record.sinceMessage
    const { since = end.at, resumes = 0, cannotMove = false } = outage ?? {}
    const afterMs = Math.max(retryMs, Math.min(retryMs * 2 ** resumes, LONGEST_BACKOFF_MS), retryAfterMs)
    const isTemporary = TEMPORARY.includes(reason)
    const lastsTooLong = end.at - since + afterMs > GIVE_UP_AFTER_MS

    const model = parseModel(fallbackModel)
    const isOnFallback = `${failedModel?.provider}/${failedModel?.id}` === fallbackModel
    const wantsToMove = isTemporary
      ? resumes >= RESUMES_BEFORE_FALLBACK || lastsTooLong
      : ANOTHER_MODEL_MAY_HELP.includes(reason)
    if (wantsToMove && model && !isOnFallback && !cannotMove && timesUsed(record, "moves") === 0) {
      const step = { action: "moved", reason, detail: fallbackModel } as const
      return { kind: "resume", text: failureText(true), model, step, limit: "moves" }
    }
    if (!isTemporary || lastsTooLong) return { kind: "give-up", reason: isTemporary ? "retry-limit" : reason }
    return { kind: "resume", afterMs, text: failureText(false), step: { action: "resumed", reason } }
  },
})

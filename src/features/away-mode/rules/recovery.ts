// Carries a root on after a failure, which counts as temporary until shown otherwise. A subagent's failure goes to its parent.
import { type End, type RootRecord, type Rule, type Situation, timesUsed, type Verdict } from "../../../core/index.ts"
import type { Failure } from "../../../port/events.ts"
import { HOUR_MS } from "../../../support/time.ts"
import type { AwayModeSettings } from "../settings.ts"
import { failureText } from "../texts.ts"
import { moveBack, moveToFallback } from "./fallback.ts"

const RESUMES = 3
const LONGEST_BACKOFF_MS = 15 * 60_000
const LONGEST_SPREAD_MS = 45_000
const GIVE_UP_AFTER_MS = 8 * HOUR_MS

const OUTLOOKS = {
  "rate-limit": "passes",
  outage: "passes",
  connection: "passes",
  disk: "passes",
  // With a 429, the same words can stand for a limit of one minute.
  quota: "passes",
  auth: "stays",
  filtered: "stays",
  refused: "unknown",
  "token-limit": "unknown",
  other: "unknown",
} as const satisfies Record<Failure["cause"], string>

function outlookOf({ cause, status = 429, retryAfterMs }: Failure) {
  if (retryAfterMs && cause !== "auth" && cause !== "filtered") return "passes"
  return cause === "quota" && status !== 429 ? "stays" : OUTLOOKS[cause]
}

/** A provider does not say whether it is the history that it refuses. With any other status, it is not. */
const mayRefuseHistory = ({ cause, status = 400 }: Failure) =>
  cause === "refused" && [400, 413, 422, 429].includes(status)

/** No resume is planned for after this. */
export const endOfNight = (failingSince: number, { awayUntil = Infinity }: Pick<Situation, "awayUntil">) =>
  Math.min(failingSince + GIVE_UP_AFTER_MS, awayUntil)

export const recovery = ({ retryMs, fallbackModel }: AwayModeSettings): Rule => {
  /** From now until this failure is worth another try. */
  function waitFor({ at, failure }: End & { state: "failed" }, resumes: number, now: number): number {
    const { cause, retryAfterMs } = failure
    const backoffMs = Math.max(retryMs, Math.min(retryMs * 2 ** resumes, LONGEST_BACKOFF_MS))
    if (!retryAfterMs) return backoffMs
    // Only a limit's reset can shorten the wait, and not once the provider has named a wrong time so often.
    const isReset = (cause === "rate-limit" || cause === "quota") && resumes < RESUMES
    return Math.max(at + retryAfterMs - now, isReset ? 0 : backoffMs)
  }

  function climb(record: RootRecord, end: End & { state: "failed" }, situation: Situation): Verdict {
    const { now, random } = situation
    const { failure } = end
    const { cause: reason } = failure
    const { outage, movedFrom } = record.sinceMessage
    const { since = end.at, resumes = 0, causes = {} } = outage ?? {}
    const isInTime = (waitMs: number) => now + waitMs <= endOfNight(since, situation)
    // So that sessions which failed together do not all meet the limit again.
    const spread = (waitMs: number) => Math.round(waitMs + random * Math.min(waitMs, LONGEST_SPREAD_MS))

    if (mayRefuseHistory(failure) && timesUsed(record, "compactions") === 0)
      return {
        kind: "resume",
        text: "",
        isCompaction: true,
        step: { action: "compacted", reason: "refused" },
        limit: "compactions",
      }

    const outlook = outlookOf(failure)
    const waitMs = waitFor(end, resumes, now)
    const hasTriesLeft = outlook === "passes" || (outlook === "unknown" && (causes[reason] ?? 0) <= RESUMES)
    const mayResume = hasTriesLeft && isInTime(waitMs)

    if (reason !== "disk" && (!mayResume || resumes >= RESUMES || reason === "quota")) {
      const first = movedFrom?.end
      const firstWaitMs = Math.max(retryMs, first ? waitFor(first, 0, now) : 0)
      const firstOutlook = first ? outlookOf(first.failure) : "unknown"
      const mayGoBack =
        (firstOutlook === "passes" || (firstOutlook === "unknown" && !mayResume)) && isInTime(firstWaitMs)
      const move =
        moveToFallback(record, fallbackModel, reason, failureText(reason, true)) ??
        (mayGoBack ? moveBack(record, reason, failureText(reason, true), spread(firstWaitMs)) : undefined)
      if (move) return move
    }
    if (mayResume)
      return {
        kind: "resume",
        afterMs: spread(waitMs),
        text: failureText(reason, false),
        step: { action: "resumed", reason },
      }
    if (outlook === "stays") return { kind: "give-up", reason }
    const resetMs = end.at + (failure.retryAfterMs ?? 0) - now
    return resetMs > LONGEST_BACKOFF_MS
      ? { kind: "give-up", reason: "late-reset", amount: resetMs }
      : { kind: "give-up", reason: "retry-limit" }
  }

  return {
    // A plan stands, also if a sleep or a pause has made it late.
    afterTurn: (record, end, situation) =>
      end.state === "failed" && !record.sinceMessage.plan ? climb(record, end, situation) : undefined,
  }
}

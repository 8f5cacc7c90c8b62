// Looks at a question before it opens: lets it through, or sends it back to the agent for a recommendation.
import type { Admission, QuestionCall, Subquestion } from "../../port/questions.ts"
import { expiringMap } from "../../support/expiring.ts"
import { DAY_MS } from "../../support/time.ts"
import type { Manual } from "./classify.ts"
import type { SmartQuestionsContext } from "./context.ts"
import type { Counts } from "./counts.ts"
import { type Audience, countdownMs } from "./duration.ts"
import type { Guardian } from "./guardian.ts"
import type { Policy, Usage } from "./policy.ts"
import { scopeOf } from "./scope.ts"
import { correctionText, countdownNotice } from "./texts.ts"

const SHOW: Admission = { kind: "show" }
const FORBIDDEN: Manual = { state: "MANUAL", reason: "guardian" }

/** What was known of a call when it was let through. */
interface Admitted {
  childTitle: string | undefined
  subquestions: Subquestion[]
  usage: Usage
  /** Why it needs a person, if it does. No later edit of the call changes that. */
  manual: Manual | undefined
  audience: Audience
}

interface Parts {
  decide: Policy
  counts: Counts
  guardian: Guardian
}

export function createAdmission(context: SmartQuestionsContext, { decide, counts, guardian }: Parts) {
  const { settings, attention, answering, away, tui, log, shutdown } = context
  // Calls that were let through and have yet to open. A question that is not among them is never touched.
  const admitted = expiringMap<Admitted>({ max: 1000, ttlMs: DAY_MS })
  const pausedOrStopped = () => shutdown.aborted || answering.get() === "paused"

  /** Removes the items of the questions that were sent back, in one session or in all. */
  function clearSentBack(sessionId?: string): void {
    for (const item of attention.items()) {
      const sentBack = item.kind === "question" && item.handling?.status.state === "UNCLASSIFIED"
      if (sentBack && (sessionId === undefined || item.sessionId === sessionId)) attention.close(item.id)
    }
  }

  function leaveAlone({ callId, sessionId }: QuestionCall, why: string): Admission {
    log.debug(`question call ${callId} in ${sessionId}: left alone, since ${why}`)
    return SHOW
  }

  async function admit(call: QuestionCall, turn: AbortSignal): Promise<Admission> {
    const { sessionId, agent, subquestions } = call
    clearSentBack(sessionId)
    admitted.delete(keyOf(call))
    if (pausedOrStopped() || !context.stillEnabled()) return leaveAlone(call, "answering is paused or off")
    const scope = await scopeOf(context, call)
    if ("skipped" in scope) return leaveAlone(call, scope.skipped)
    const { childTitle } = scope
    const handoff = await guardian.check(sessionId, childTitle === undefined)
    if (handoff === "unknown") return leaveAlone(call, "its session could not be read")
    if (turn.aborted || pausedOrStopped()) return leaveAlone(call, "its turn ended or answering was paused")

    const usage = counts.usage(call)
    const decision = handoff === "forbidden" ? FORBIDDEN : decide(subquestions, usage)
    if (decision.state === "UNCLASSIFIED") {
      counts.countCorrection(call)
      const status = {
        state: decision.state,
        attempt: decision.attempt,
        maxAttempts: settings.maxUnclassifiedRemediations,
      }
      // Again, since calls of one step are looked at side by side.
      clearSentBack(sessionId)
      attention.set({
        kind: "question",
        id: keyOf(call),
        sessionId,
        subquestions,
        handling: { agent, childTitle, openedAt: performance.now(), status },
      })
      return { kind: "correct", message: correctionText(subquestions, decision.problems, settings) }
    }

    if (decision.state !== "ERROR") counts.resetCorrections(sessionId)
    const manual = decision.state === "MANUAL" ? decision : undefined
    const tuiAttached = decision.state === "AUTO" && (await tui.attached())
    if (turn.aborted) return SHOW
    const audience = { tuiAttached, isAway: away.isOn() }
    admitted.set(keyOf(call), { childTitle, subquestions, usage, manual, audience })
    if (decision.state !== "AUTO" || tuiAttached) return SHOW
    return { kind: "show", notice: countdownNotice(decision, countdownMs(subquestions, settings, audience), settings) }
  }

  /** Returns the entry and removes it. Undefined for one that must be left alone. */
  function take(call: QuestionCall): Admitted | undefined {
    const found = admitted.get(keyOf(call))
    admitted.delete(keyOf(call))
    return pausedOrStopped() ? undefined : found
  }

  return { admit, take, clearSentBack }
}

const keyOf = ({ sessionId, callId }: QuestionCall) => `${sessionId}/${callId}`

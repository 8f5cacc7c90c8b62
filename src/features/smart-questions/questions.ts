// Follows a project's questions, from the agent's call until each one closes.
import type { OneOffCall } from "../../port/one-off.ts"
import type { OpenQuestion, Subquestion } from "../../port/questions.ts"
import { isDeepStrictEqual } from "../../support/builtins.ts"
import { CATCH_UP_MS } from "../../support/time.ts"
import { createAdmission } from "./admission.ts"
import type { Manual } from "./classify.ts"
import type { SmartQuestionsContext } from "./context.ts"
import { createCounts } from "./counts.ts"
import { countdownMs } from "./duration.ts"
import { createGuardian } from "./guardian.ts"
import type { QuestionEvent } from "./lifecycle.ts"
import { handleQuestion } from "./open-question.ts"
import { createPolicy, type Failure } from "./policy.ts"
import { routinePart } from "./routine-part.ts"
import { createSecondOpinion } from "./second-opinion.ts"

/** The question has opened, so it can no longer be sent back. */
const TOO_LATE_TO_CORRECT: Failure = { state: "ERROR", cause: "remediation-failed" }

export type Questions = ReturnType<typeof createQuestions>

/** Without `oneOffCall` there is no second opinion. */
export function createQuestions(context: SmartQuestionsContext, oneOffCall: OneOffCall | undefined) {
  const { settings, log } = context
  const decide = createPolicy(settings)
  const counts = createCounts()
  const guardian = createGuardian(context)
  const admission = createAdmission(context, { decide, counts, guardian })
  const secondOpinion = oneOffCall && createSecondOpinion(context, oneOffCall)
  // Nothing expires: a question may stay open for days, and is removed when it closes.
  const openQuestions = new Map<
    string,
    { sessionId: string; dispatch(event: QuestionEvent, minDelayMs?: number): void }
  >()

  function onQuestionOpened(question: OpenQuestion, closed: AbortSignal): void {
    const { id, sessionId, subquestions } = question
    const admitted = admission.take(question)
    if (closed.aborted) return
    const openedAt = Date.now()
    closed.addEventListener("abort", () => {
      guardian.questionClosed(sessionId, openedAt)
      counts.resetCorrections(sessionId)
      openQuestions.delete(id)
    })
    if (!admitted) return

    // Decided again, because another plugin may have edited the call since it was admitted.
    const declared = withStakes(subquestions, admitted.subquestions)
    const decision = admitted.manual ?? decide(declared, admitted.usage)
    if (decision.state === "IGNORED")
      return log.debug(`question ${id} in ${sessionId}: ignored, as nothing is recommended`)
    const dispatch = handleQuestion(context, counts, {
      question,
      closed,
      childTitle: admitted.childTitle,
      decision: decision.state === "UNCLASSIFIED" ? TOO_LATE_TO_CORRECT : decision,
      countdownMs: countdownMs(subquestions, settings, admitted.audience),
      secondOpinion,
      answerRoutine: routinePart(context, { decide, counts, secondOpinion }, question, declared, closed),
    })
    openQuestions.set(id, { sessionId, dispatch })
  }

  function holdAll(reason: Manual["reason"], sessionId?: string): void {
    for (const open of openQuestions.values()) {
      if (sessionId === undefined || open.sessionId === sessionId) open.dispatch({ type: "held", reason })
    }
  }

  function forget(sessionId: string): void {
    counts.forget(sessionId)
    admission.clearSentBack(sessionId)
  }

  return {
    admit: admission.admit,
    onQuestionOpened,
    clearSentBack: admission.clearSentBack,
    resetRepeats: counts.resetRepeats,
    forget,
    holdAll,
    hold: (questionId: string) => openQuestions.get(questionId)?.dispatch({ type: "held", reason: "held" }),
    // The TUI may now send a hold for input that it saw during the gap, so no timer ends at once.
    tuiRecovered: () => openQuestions.forEach((open) => open.dispatch({ type: "tui-recovered" }, CATCH_UP_MS)),
  }
}

/** Hosts drop `stakes` when a question opens. They are restored only where the subquestion is unchanged. */
function withStakes(opened: Subquestion[], declared: Subquestion[]): Subquestion[] {
  return opened.map((subquestion, index) => {
    const restored = { ...subquestion, stakes: declared[index]?.stakes }
    return isDeepStrictEqual(restored, declared[index]) ? restored : subquestion
  })
}

// Smart questions: when nobody answers the agent's question in time, its own recommendation is chosen.
import { isDeepStrictEqual } from "node:util"
import type { PanelSubject } from "../../contracts/panel.ts"
import type { Admission, OpenQuestion, QuestionCall, QuestionStep } from "../../contracts/questions.ts"
import { expiringMap } from "../../support/expiring.ts"
import { DAY_MS } from "../../support/time.ts"
import type { Manual } from "./classify.ts"
import type { SmartQuestionsContext } from "./context.ts"
import { type Watched, watchQuestion } from "./countdown.ts"
import { createDesk, type QuestionDesk } from "./desk.ts"
import { countdownMs } from "./duration.ts"
import { createGuardian } from "./guardian.ts"
import { createLedger } from "./ledger.ts"
import { createPolicy, type Usage } from "./policy.ts"
import { isFromGuardian } from "./provenance.ts"
import { subjectInScope } from "./scope.ts"
import { createSecondOpinion } from "./second-opinion.ts"
import { wantsSecondOpinion } from "./settings.ts"
import { correctionText, countdownNotice, STAKES_DESCRIPTION, toolGuidance } from "./texts.ts"

export type { QuestionDesk, SmartQuestionsContext }

const SHOW: Admission = { kind: "show" }
const FORBIDDEN: Manual = { state: "MANUAL", reason: "guardian" }

/** What was known of a call when it was let through. */
interface Admitted {
  subject: PanelSubject
  steps: QuestionStep[]
  usage: Usage
  /** Why it needs a person, if it does. No later edit of the call changes that. */
  manual: Manual | undefined
  tuiAttached: boolean
}

export function startSmartQuestions(context: SmartQuestionsContext): QuestionDesk {
  const { host, settings, shutdown } = context
  const decide = createPolicy(settings)
  const ledger = createLedger()
  const guardian = createGuardian(context)
  const desk = createDesk(context)
  const secondOpinion = wantsSecondOpinion(settings) ? createSecondOpinion(context) : undefined
  // Calls that were let through and have yet to open. A question that is not among them is never touched.
  const admitted = expiringMap<Admitted>({ max: 1000, ttlMs: DAY_MS })
  const standingBy = () => shutdown.aborted || desk.view.paused()

  async function admit(call: QuestionCall, turn: AbortSignal): Promise<Admission> {
    desk.clearCorrection(call.sessionId)
    admitted.delete(keyOf(call))
    if (standingBy() || !context.stillEnabled()) return SHOW
    const subject = await subjectInScope(context, call)
    if (!subject) return SHOW
    const ruling = await guardian.ruling(subject)
    if (ruling === "unknown" || turn.aborted || standingBy()) return SHOW

    const usage = ledger.usage(call)
    const decision = ruling === "forbidden" ? FORBIDDEN : decide(call.steps, usage)
    if (decision.state === "UNCLASSIFIED") {
      ledger.countCorrection(call)
      const maxAttempts = settings.maxUnclassifiedRemediations
      desk.showCorrection({ ...subject, state: "UNCLASSIFIED", attempt: decision.attempt, maxAttempts })
      return { kind: "correct", message: correctionText(call.steps, decision.gaps, settings) }
    }

    if (decision.state !== "ERROR") ledger.resetCorrections(call.sessionId)
    const manual = decision.state === "MANUAL" ? decision : undefined
    const tuiAttached = decision.state === "AUTO" && (await context.tuiAttached())
    if (turn.aborted) return SHOW
    admitted.set(keyOf(call), { subject, steps: call.steps, usage, manual, tuiAttached })
    if (decision.state !== "AUTO" || tuiAttached) return SHOW
    return { kind: "show", notice: countdownNotice(decision, countdownMs(call.steps, settings, false), settings) }
  }

  function attend(question: OpenQuestion, settled: AbortSignal): void {
    const admission = admitted.get(keyOf(question))
    admitted.delete(keyOf(question))
    if (settled.aborted) return
    const openedAt = Date.now()
    settled.addEventListener("abort", () => {
      guardian.questionSettled(question.sessionId, openedAt)
      ledger.resetCorrections(question.sessionId)
      desk.remove(question.id)
    })
    if (!admission || standingBy()) return

    // Judged again, because another plugin may have edited the call since it was admitted.
    const decision = admission.manual ?? decide(withStakes(question.steps, admission.steps), admission.usage)
    if (decision.state === "IGNORED") return
    const verdict: Watched["verdict"] =
      decision.state === "UNCLASSIFIED" ? { state: "ERROR", cause: "remediation-failed" } : decision
    const subject = { ...admission.subject, id: question.id }
    const timeoutMs = countdownMs(question.steps, settings, admission.tuiAttached)
    const watched = { question, subject, verdict, timeoutMs, secondOpinion, settled, changed: desk.changed }
    desk.add(question.id, watchQuestion(context, ledger, watched))
  }

  function forget(sessionId: string): void {
    ledger.forget(sessionId)
    desk.clearCorrection(sessionId)
  }

  const guidance = toolGuidance(settings)
  host.model.appendToDescription((tool) => (tool === "question" ? guidance : undefined))
  host.questions.addStakesField(STAKES_DESCRIPTION)
  host.questions.beforeOpen(admit)
  host.questions.onOpen(attend)
  host.calls.onCall(({ kind, sessionId }) => {
    if (kind !== "question") ledger.resetRepeats(sessionId)
  })
  host.sessions.onHumanMessage(({ sessionId, metadata }) => {
    if (isFromGuardian({ metadata, synthetic: false })) return
    // What they wrote waits behind the open question, and may well be its answer.
    desk.holdAll("held", sessionId)
    forget(sessionId)
  })
  host.sessions.onIdle(desk.clearCorrection)
  host.sessions.onDeleted(forget)
  shutdown.addEventListener("abort", desk.clearCorrections)
  return desk.view
}

/** An open question has lost its stakes. A step gets them back only if it is still the one that the agent wrote. */
function withStakes(opened: QuestionStep[], declared: QuestionStep[]): QuestionStep[] {
  return opened.map((step, index) => {
    const restored = { ...step, stakes: declared[index]?.stakes }
    return isDeepStrictEqual(restored, declared[index]) ? restored : step
  })
}

function keyOf({ sessionId, callId }: QuestionCall): string {
  return `${sessionId}/${callId}`
}

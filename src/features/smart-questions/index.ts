// Smart questions: when nobody answers the agent's question in time, its own recommendation is chosen.
import type { PanelSubject } from "../../contracts/panel.ts"
import type { Admission, OpenQuestion, QuestionCall } from "../../contracts/questions.ts"
import { expiringMap } from "../../support/expiring.ts"
import { DAY_MS } from "../../support/time.ts"
import type { Manual } from "./classify.ts"
import type { SmartQuestionsContext } from "./context.ts"
import { type Watched, watchQuestion } from "./countdown.ts"
import { createDesk, type QuestionDesk } from "./desk.ts"
import { createGuardian } from "./guardian.ts"
import { createLedger } from "./ledger.ts"
import { createPolicy, type Usage } from "./policy.ts"
import { isFromGuardian } from "./provenance.ts"
import { subjectInScope } from "./scope.ts"
import { correctionText, countdownNotice, toolGuidance } from "./texts.ts"

export type { QuestionDesk, SmartQuestionsContext }

const SHOW: Admission = { kind: "show" }
const FORBIDDEN: Manual = { state: "MANUAL", reason: "guardian" }

export function startSmartQuestions(context: SmartQuestionsContext): QuestionDesk {
  const { host, settings, shutdown } = context
  const decide = createPolicy(settings)
  const ledger = createLedger()
  const guardian = createGuardian(context)
  const desk = createDesk(context)
  // Calls that were let through and have yet to open. A question that is not among them is never touched.
  const admitted = expiringMap<{ subject: PanelSubject; usage: Usage; forbidden: boolean }>({
    max: 1000,
    ttlMs: DAY_MS,
  })
  const standingBy = () => shutdown.aborted || desk.view.paused()

  async function admit(call: QuestionCall, turn: AbortSignal): Promise<Admission> {
    desk.clearCorrection(call.sessionId)
    admitted.delete(keyOf(call))
    if (standingBy() || !context.stillEnabled()) return SHOW
    const subject = await subjectInScope(context, call)
    if (!subject) return SHOW
    const ruling = await guardian.ruling(subject)
    if (ruling === "unknown" || turn.aborted || standingBy()) return SHOW

    const forbidden = ruling === "forbidden"
    const usage = ledger.usage(call)
    const decision = forbidden ? FORBIDDEN : decide(call.steps, usage)
    if (decision.state === "UNCLASSIFIED") {
      ledger.countCorrection(call)
      const maxAttempts = settings.maxUnclassifiedRemediations
      desk.showCorrection({ ...subject, state: "UNCLASSIFIED", attempt: decision.attempt, maxAttempts })
      return { kind: "correct", message: correctionText(call.steps, decision.gaps, settings) }
    }

    admitted.set(keyOf(call), { subject, usage, forbidden })
    if (decision.state !== "ERROR") ledger.resetCorrections(call.sessionId)
    if (decision.state !== "AUTO" || context.tuiGreeted()) return SHOW
    return { kind: "show", notice: countdownNotice(decision, settings.timeoutMs) }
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
    const decision = admission.forbidden ? FORBIDDEN : decide(question.steps, admission.usage)
    if (decision.state === "IGNORED") return
    const verdict: Watched["verdict"] =
      decision.state === "UNCLASSIFIED" ? { state: "ERROR", cause: "remediation-failed" } : decision
    const subject = { ...admission.subject, id: question.id }
    const watched = { question, subject, verdict, settled, changed: desk.changed }
    desk.add(question.id, watchQuestion(context, ledger, watched))
  }

  function forget(sessionId: string): void {
    ledger.forget(sessionId)
    desk.clearCorrection(sessionId)
  }

  const guidance = toolGuidance(settings)
  host.model.appendToDescription((tool) => (tool === "question" ? guidance : undefined))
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

function keyOf({ sessionId, callId }: QuestionCall): string {
  return `${sessionId}/${callId}`
}

// Smart questions: when nobody answers the agent's question in time, its own recommendation is chosen.
import { lazyPart, onUserMessage } from "../../core/index.ts"
import type { SmartQuestionsContext } from "./context.ts"
import { STAKES_DESCRIPTION, toolGuidance } from "./guidance.ts"
import { isFromGuardian } from "./provenance.ts"
import type { Questions } from "./questions.ts"
import { wantsSecondOpinion } from "./settings.ts"

export function startSmartQuestions(context: SmartQuestionsContext): void {
  const { host, settings, sessions, answering, tui, shutdown } = context
  const oneOffCall = wantsSecondOpinion(settings) ? context.defineOwnCall() : undefined
  const loadQuestions = lazyPart(context, "Smart questions", () => import("./questions.ts"))
  // Made for the first question, which the host holds back meanwhile. Until then no event has anything to act on.
  let questions: Questions | undefined

  const guidance = toolGuidance(settings)
  host.model.appendToDescription((tool) => (tool === "question" ? guidance : undefined))
  host.questions.addStakesField(STAKES_DESCRIPTION)
  host.questions.beforeOpen(async (call, turn) => {
    if (!questions) {
      const { createQuestions } = await loadQuestions()
      questions ??= createQuestions(context, oneOffCall)
    }
    return questions.admit(call, turn)
  })
  host.questions.onOpen((question, closed) => questions?.onQuestionOpened(question, closed))
  host.calls.onCall(({ kind, sessionId }) => {
    if (kind !== "question") questions?.resetRepeats(sessionId)
  })
  host.sessions.onHumanMessage(({ sessionId, metadata }) => {
    if (isFromGuardian({ metadata, synthetic: false })) return
    // What was written waits behind the open question, and may well be its answer, also if a plugin relays it.
    questions?.holdAll("held", sessionId)
  })
  onUserMessage(host.sessions, (rootId) => questions?.forget(rootId))
  sessions.onTurnEnd(({ sessionId }) => questions?.clearSentBack(sessionId))
  sessions.onDeleted((sessionId) => questions?.forget(sessionId))
  shutdown.addEventListener("abort", () => questions?.clearSentBack())

  tui.onHold((questionId) => questions?.hold(questionId))
  tui.onRecovered(() => questions?.tuiRecovered())
  // Pausing holds every open question. Resuming applies to later ones only.
  answering.onChange((state) => {
    if (state !== "paused") return
    questions?.holdAll("paused")
    questions?.clearSentBack()
  })
  answering.set(settings.startPaused ? "paused" : "on")
}

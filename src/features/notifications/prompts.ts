// Raises `waiting` for each prompt that no countdown will answer.
import type { FeatureContext, PromptItem } from "../../core/index.ts"
import type { OpenQuestion } from "../../port/questions.ts"
import type { Needs } from "./needs.ts"
import type { NotificationsSettings } from "./settings.ts"
import type { Wording } from "./wording.ts"

export function watchPrompts(context: FeatureContext<NotificationsSettings>, needs: Needs, wording: Wording): void {
  const { host, attention, settings, shutdown } = context
  /** Only calls of the question tool get here, so a permission or a plan approval can never have a button. */
  const questions = new Map<string, OpenQuestion>()

  function update(item: PromptItem): void {
    const state = item.handling?.status.state
    if (state === "AUTO" || state === "UNCLASSIFIED") return needs.settle(item.id)
    const { id, sessionId } = item
    const need = { event: "waiting", sessionId, text: wording.prompt(item), question: () => questions.get(id) } as const
    needs.raise(id, need, { afterMs: settings.delayMs })
  }

  host.questions.onOpen((question, closed) => {
    if (closed.aborted) return
    questions.set(question.id, question)
    closed.addEventListener("abort", () => questions.delete(question.id))
  })
  attention.onEvent(({ type, item }) => {
    if (item.kind === "problem") return
    if (type === "closed") needs.settle(item.id)
    else update(item)
  })
  shutdown.addEventListener("abort", () => attention.items().forEach(({ id }) => needs.settle(id)))
}

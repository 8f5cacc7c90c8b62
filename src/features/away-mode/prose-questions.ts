// Answers nothing, but tells a root that ended on a question in prose to stop or to ask through the question tool.
import type { AwayContext } from "./context.ts"
import { resumeLater } from "./resume.ts"
import { PROSE_QUESTION_TEXT } from "./texts.ts"

export function remindAfterProseQuestions(context: AwayContext): void {
  const { sessions, away, sinceUserWrote } = context
  sessions.onChange(({ root, status }) => {
    if (status.state !== "asked" || root.parentId !== null || !away.isOn()) return
    const counts = sinceUserWrote(root.id)
    if (counts.wasReminded) return
    counts.wasReminded = true
    resumeLater(context, root.id, {
      text: PROSE_QUESTION_TEXT,
      step: { action: "reminded", reason: "prose-question", detail: status.question },
    })
  })
}

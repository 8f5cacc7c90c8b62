// The attention list's questions, as a TUI shows them.
import type { Panel } from "../protocol/panel.ts"
import { excerpt } from "../support/text.ts"
import type { AttentionItem } from "./attention.ts"

/** Only a question that a feature handles has a panel. */
export function toPanels(items: AttentionItem[]): Panel[] {
  const panels = items.flatMap((item): Panel[] => {
    if (item.kind !== "question" || !item.handling) return []
    const { agent, childTitle, openedAt, status } = item.handling
    const subject = {
      id: item.id,
      sessionId: item.sessionId,
      question: excerpt(item.subquestions[0]?.text ?? ""),
      openForMs: Math.floor(performance.now() - openedAt),
      child: childTitle === undefined ? undefined : { agent, title: excerpt(childTitle) },
    }
    if (status.state !== "AUTO") return [{ ...subject, ...status }]
    const picks = status.picks.map((labels) => labels.map(excerpt))
    const remainingMs = Math.max(0, Math.ceil(status.endsAt - performance.now()))
    return [{ ...subject, state: "AUTO", picks, fallback: status.fallback, remainingMs }]
  })
  // A TUI has room for few, so the questions that are on its screen come first.
  return panels.toSorted((a, b) => Number(a.state === "UNCLASSIFIED") - Number(b.state === "UNCLASSIFIED"))
}

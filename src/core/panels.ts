// The attention list's questions and the roots' needs, as a TUI shows them.
import type { Panel, SubagentPrompt } from "../protocol/panel.ts"
import { excerpt } from "../support/text.ts"
import { type AttentionItem, handlingOf, type PromptItem } from "./attention.ts"
import type { Need } from "./roots/needs.ts"
import type { RootStanding } from "./roots/runner.ts"
import type { SessionStates } from "./sessions/index.ts"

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

export function toSubagentPrompts(items: AttentionItem[], sessions: SessionStates): SubagentPrompt[] {
  return items.flatMap((item) => {
    if (item.kind === "problem" || handlingOf(item)?.status.state === "UNCLASSIFIED") return []
    const { id, sessionId, kind } = item
    const ancestors: string[] = []
    for (
      let above = sessions.get(sessionId).parentId;
      above && !ancestors.includes(above);
      above = sessions.get(above).parentId
    )
      ancestors.push(above)
    if (ancestors.length === 0) return []
    const [first] = kind === "question" ? item.subquestions : []
    const options = first?.options.map(({ label }) => excerpt(label)) ?? []
    return [
      {
        id,
        sessionId,
        ancestors,
        title: excerpt(sessions.get(sessionId).title),
        kind,
        text: describePrompt(item),
        options,
      },
    ]
  })
}

function describePrompt(item: PromptItem): string {
  if (item.kind === "permission") return excerpt(`${item.action}: ${item.resources.join(", ")}`)
  return excerpt(item.kind === "form" ? item.title : (item.subquestions[0]?.text ?? ""))
}

const NEEDS: Record<Need["kind"], string> = {
  waiting: "Waiting for you",
  hung: "Shows no progress",
  retrying: "Cannot get an answer from its provider",
  "long-command": "Has a command that may never end",
  failed: "Failed",
  quota: "Its account may be empty",
  cut: "Was cut off",
  stopped: "Was stopped",
  "over-budget": "Was stopped at its budget",
  asked: "Ended on a question",
  failing: "Its check is failing",
  weakened: "May have weakened the tests",
  blocked: "Is blocked",
  unfinished: "Stopped with its work unfinished",
  paused: "A pause holds its next step back",
  refused: "A permission was refused",
  deferred: "Has a deferred question",
}

export const toNeedLines = (roots: RootStanding[]) =>
  roots.flatMap(({ record: { id, title, seenAt }, needs }) =>
    needs.flatMap((need) => {
      const question = need.kind === "deferred" ? need.question : undefined
      const subject =
        need.kind === "waiting" ? describePrompt(need.prompt) : excerpt(question?.subquestions[0]?.text ?? "")
      const text = NEEDS[need.kind] + (subject && `: ${subject}`)
      return need.isOnHold
        ? []
        : { sessionId: id, title: excerpt(title), text, since: seenAt, questionId: question?.id }
    }),
  )

// The one list of all that needs the user. None of it is folded away.
import { inboxOf, type InboxEntry } from "../inbox.ts"
import type { QuestionEntry, Report } from "../model.ts"
import { strandedIn } from "../queue-words.ts"
import { lookOf, titleOf } from "../session-words.ts"
import { describeReason, formatTime, NO_TEXT } from "../words.ts"
import { type Content, markup } from "./markup.ts"
import { card } from "./parts.ts"
import { queueEntry } from "./queues.ts"
import { details, heading } from "./session-details.ts"

export function needsYou(report: Report): Content {
  const entries = inboxOf(report)
  const queues = report.queues.filter((queue) => strandedIn(queue) > 0)
  if (entries.length + queues.length === 0) return false
  function entry({ name, session, questions }: InboxEntry): Content {
    const asked = questions.map(question)
    return session
      ? markup`<li class="${lookOf(session)}">${heading(session)}${details(session, report, asked)}</li>`
      : markup`<li class="deferred"><h3><bdi>${titleOf(name)}</bdi></h3>${asked}</li>`
  }
  return card(
    "What needs you",
    "Answer or dismiss these with /companion in OpenCode. Tab selects a command for copying.",
    markup`<ul class="entries needs">${entries.map(entry)}${queues.map(queueEntry)}</ul>`,
  )
}

function question(entry: QuestionEntry): Content {
  const { action, at, steps, session } = entry
  const subquestions = steps.map(
    ({ text, options }) => markup`<p class="asks" dir="auto">${text || NO_TEXT}</p>
      <p class="options">${options.map((option) => markup`<bdi>${option}</bdi> `)}</p>`,
  )
  return markup`<div class="question"><p class="origin"><b>${action === "deferred" ? "Deferred" : "Waiting"}</b> ${formatTime(at)}
    ${session.childTitle !== null && markup`in <bdi>${session.childTitle || "a subagent"}</bdi>`} · ${describeReason(entry)}</p>${subquestions}</div>`
}

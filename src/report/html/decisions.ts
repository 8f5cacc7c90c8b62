// What was answered or repaired without a person.
import type { QuestionEntry, RepairEntry, Report } from "../model.ts"
import { describeSession } from "../session-words.ts"
import { describeReason, describeRepair, formatCount, formatTime, NO_TEXT, passedOver, repairLabel } from "../words.ts"
import { type Content, markup } from "./markup.ts"
import { card, withShowMore, name } from "./parts.ts"

export function handledForYou({ decided, omitted }: Report): Content {
  if (decided.length === 0) return false
  const cut = omitted > 0 ? ` Older entries that are not listed: ${formatCount(omitted)}.` : ""
  return card(
    "Handled for you",
    `Automatic answers and repaired subagent results, newest first.${cut}`,
    withShowMore(decided, entries, 8),
  )
}

const entries = (list: Report["decided"]) =>
  markup`<ul class="entries">${list.map((entry) => (entry.type === "repair" ? repair(entry) : question(entry)))}</ul>`

function question(entry: QuestionEntry): Content {
  const subquestions = entry.steps.map((subquestion) => {
    const { text, picked } = subquestion
    const others = passedOver(subquestion)
    return markup`<h3 dir="auto">${text || NO_TEXT}</h3><p class="options">
      ${picked.length > 0 && markup`Chose ${picked.map((option) => markup`<bdi class="picked">${option}</bdi> `)}`}
      ${others.length > 0 && (picked.length > 0 ? "over" : "Options:")}
      ${others.map((option) => markup`<bdi>${option}</bdi> `)}</p>`
  })
  return markup`<li class="answered">${origin(entry.isOverruled ? "Overruled" : "Answered", entry)}${subquestions}
    <p>That was ${describeReason(entry)}.</p></li>`
}

const repair = (entry: RepairEntry) =>
  markup`<li>${origin(repairLabel(entry), entry)}<h3>${describeRepair(entry)}</h3>
    <p>It ran on ${name(entry.model)}${entry.child ? markup`, as <bdi>${entry.child}</bdi>` : false}.</p></li>`

const origin = (label: string, { at, session }: QuestionEntry | RepairEntry) =>
  markup`<p class="origin"><b>${label}</b> <time datetime="${new Date(at).toISOString()}">${formatTime(at)}</time>
    in <bdi>${describeSession(session)}</bdi></p>`

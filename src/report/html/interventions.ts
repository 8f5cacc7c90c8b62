// The steps of away mode and the task guard, under each root's title.
import { groupInterventions, type InterventionGroup, type InterventionRow } from "../intervention-groups.ts"
import type { Report } from "../model.ts"
import { placeSession } from "../session-words.ts"
import { formatTime } from "../words.ts"
import { type Content, markup } from "./markup.ts"
import { card, withShowMore } from "./parts.ts"

export function stepsTaken(report: Report): Content {
  const groups = groupInterventions(report)
  if (groups.length === 0) return false
  return card(
    "Steps taken for you",
    "What away mode and the task guard did in each session, and why.",
    withShowMore(groups, (some) => markup`<ul class="entries">${some.map(group)}</ul>`, 8),
  )
}

const group = ({ root, rows }: InterventionGroup) =>
  markup`<li><h3><bdi>${placeSession(root)}</bdi></h3><ol class="steps">${rows.map(row)}</ol></li>`

function row({ at, sentence, subagent, question, leavesWorkUndone, steps }: InterventionRow): Content {
  const text = markup`${subagent !== null && markup`In <bdi>${subagent}</bdi> · `}${sentence}
    ${question ? markup`<q dir="auto">${question}</q>` : false}`
  const each = steps.map((step) => markup`<li>${time(step.at)}<div>${step.sentence}</div></li>`)
  const body =
    steps.length > 1 ? markup`<details><summary>${text}</summary><ol class="steps">${each}</ol></details>` : text
  return markup`<li>${time(at)}<div class="${leavesWorkUndone && "left"}">${body}</div></li>`
}

const time = (at: number) => markup`<time datetime="${new Date(at).toISOString()}">${formatTime(at)}</time>`

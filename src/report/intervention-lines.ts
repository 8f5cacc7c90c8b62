// The steps of away mode and the task guard, for the TUI and the terminal.
import { sum } from "./build/sums.ts"
import { groupInterventions, type InterventionRow } from "./intervention-groups.ts"
import { clip, type Line, line } from "./lines.ts"
import type { Overview } from "./model.ts"
import { placeSession } from "./session-words.ts"
import { counted, formatTime } from "./words.ts"

/** The newest are shown. */
const MAX_SESSIONS = 10
const MAX_ROWS_EACH = 12

export function interventionLines(overview: Overview): Line[] {
  const shown = groupInterventions(overview)
    .slice(0, MAX_SESSIONS)
    .map(({ root, rows }) => ({ root, rows: rows.slice(-MAX_ROWS_EACH) }))
  const stepsShown = sum(shown, ({ rows }) => sum(rows, ({ steps }) => steps.length))
  const omitted = overview.omittedInterventions + overview.interventions.length - stepsShown
  return [
    ...shown.flatMap(({ root, rows }) => [line(clip(placeSession(root))), ...rows.flatMap(rowLines)]),
    ...(omitted > 0
      ? [line(`And ${counted(omitted, "older step")}, listed by companion report --html or --json.`, "muted")]
      : []),
  ]
}

function rowLines({ at, sentence, subagent, question, leavesWorkUndone }: InterventionRow): Line[] {
  const parts = [formatTime(at), ...(subagent === null ? [] : [`in ${clip(subagent)}`]), clip(sentence)]
  return [
    line(parts.join(" · "), leavesWorkUndone ? "warning" : "muted", 2),
    ...(question ? [line(clip(question), "muted", 4)] : []),
  ]
}

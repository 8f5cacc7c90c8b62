// The sections on sessions, interventions and loops, which open the report in the TUI and in the terminal.
import { interventionLines } from "./intervention-lines.ts"
import { clip, type Line, line, section, type Tone } from "./lines.ts"
import type { Hours, Overview } from "./model.ts"
import * as words from "./session-words.ts"
import { formatDuration, formatTime } from "./words.ts"

const MAX_LOOPS = 10

const LOOKS: Record<ReturnType<typeof words.lookOf>, [sign: string, tone: Tone]> = {
  waiting: ["?", "warning"],
  asked: ["?", "warning"],
  stalled: ["!", "error"],
  failed: ["✗", "error"],
  interrupted: ["✗", "error"],
  unfinished: ["!", "warning"],
  running: ["▸", "text"],
  aborted: ["-", "text"],
  finished: ["·", "text"],
  verified: ["✓", "text"],
}

/** Each session's state, and then what the plugin did in the sessions. */
export function sessionLines(overview: Overview, { withCommands }: { withCommands: boolean }): Line[] {
  const steps = interventionLines(overview)
  return [
    ...stateLines(overview, withCommands),
    ...(steps.length > 0 ? [line(""), line("Steps taken for you", "heading"), ...steps] : []),
  ]
}

/** In a terminal each session gets the command that opens it. The TUI opens the one whose lines are selected. */
function stateLines(overview: Overview, withCommands: boolean): Line[] {
  const { sessions, warnings, loops, generatedAt } = overview
  const earlier = words.earlierNote(overview)
  const caveats = [...warnings.map((warning) => line(warning, "error")), ...(earlier ? [line(earlier, "warning")] : [])]
  if (sessions.length === 0) return [...caveats, line("No session is recorded for this period.", "muted")]
  const entries = sessions.flatMap((session) => {
    const [sign, tone] = LOOKS[words.lookOf(session)]
    const loop = words.loopNote(session, loops)
    const lines = [
      line(`${sign} ${words.labelOf(session)}: ${clip(words.titleOf(session))} · ${clip(session.reason)}`, tone),
      ...(loop ? [line(loop, "warning", 2)] : []),
      line(words.sessionFacts(session, generatedAt).join(" · "), "muted", 2),
      ...(withCommands ? [line(session.command, "muted", 2)] : []),
    ]
    return lines.map((each) => ({ ...each, sessionId: session.id }))
  })
  return [...caveats, line(words.countStates(overview), "muted"), ...entries, hoursLine(overview.hours)]
}

function hoursLine({ workedMs, waitedMs, deadMs }: Hours): Line {
  const part = (label: string, byCause: Record<string, number>) =>
    words.totalOf(byCause) > 0
      ? [`${label} ${formatDuration(words.totalOf(byCause))} (${words.describeCauses(byCause)})`]
      : []
  return line(
    [
      `Worked ${formatDuration(workedMs)}`,
      ...part("waited for you", waitedMs),
      ...part("lost to failures and stalls", deadMs),
    ].join(" · "),
  )
}

export function loopSection({ loops }: Overview): Line[] {
  const entries = loops
    .slice(0, MAX_LOOPS)
    .flatMap((loop) => [
      line(`! ${words.describeLoop(loop)}`, "warning"),
      line(`${formatTime(loop.at)} · ${loop.model} · ${clip(words.placeSession(loop.session))}`, "muted", 2),
    ])
  const rest = loops.length > MAX_LOOPS ? [line(`And ${loops.length - MAX_LOOPS} shorter ones.`, "muted")] : []
  return loops.length > 0 ? section("Loops", [...entries, ...rest]) : []
}

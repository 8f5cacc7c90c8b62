// Writes what the parent reads: one line that says what happened, then the child's words.
import type { RepairActivity } from "../../core/index.ts"
import { TEXT_PREFIX } from "../../port/plugin.ts"
import type { Repair, SubagentEnd } from "../../port/subagents.ts"
import { terminalSafe } from "../../support/text.ts"
import { truncateMiddle, head, lineCount } from "./truncate.ts"
import { type Diagnosis, lacksMarker, type Problem } from "./diagnose.ts"
import type { TaskGuardSettings } from "./settings.ts"

export interface Resolution extends Pick<Diagnosis, "problem" | "text" | "cause"> {
  remedy: RepairActivity["remedy"]
}

/** Below the hosts' own limit of 2,000 lines, after which they cut off the rest. */
const MAX_LINES = 1500
const MAX_CAUSE_BYTES = 600

const PROBLEMS: Record<Problem, string> = {
  empty: "The subagent ended with an empty reply",
  split: "The host handed over only the end of what the subagent reported",
  unfinished: "The subagent stopped after announcing its next step, so its task is unfinished",
  dropped: "The subagent's connection dropped in the middle of a reply, so its task may be unfinished",
  "step-limit": "The subagent was stopped at its step limit, so its task may be unfinished",
  paused: "The provider paused the subagent's turn (pause_turn), so its task is unfinished",
  background: "The subagent ended its turn while its background command was still running",
  cut: "The subagent hit its token limit",
  compacted: "The subagent ended on a compaction summary",
  unmarked: "The subagent left out its final marker",
  filtered: "A content filter stopped the subagent",
  failed: "The subagent failed before it finished",
  stopped: "The subagent was stopped before it finished",
}

type Subject = Pick<SubagentEnd, "childId" | "agent" | "envelope">

export function writeRepair(resolution: Resolution, subject: Subject, settings: TaskGuardSettings): Repair {
  const { envelope } = subject
  const kind = resolution.remedy === "error" ? "error" : "report"
  const frame = envelope.wrap({ kind, text: "" })
  const room = settings.maxBytes - Buffer.byteLength(frame)

  const opening = head(envelope.quote(headline(resolution, subject, settings)), {
    bytes: Math.floor(room * 0.75),
    lines: 1,
  })
  const limits = { bytes: room - Buffer.byteLength(opening) - 1, lines: MAX_LINES - lineCount(frame) }
  const body = truncateMiddle(envelope.quote(resolution.text.trim()), limits)
  return { kind, text: body ? `${opening}\n${body}` : opening }
}

function headline(
  { problem, remedy, text, cause }: Resolution,
  { childId, agent }: Subject,
  settings: TaskGuardSettings,
) {
  const causeLimits = { bytes: Math.min(MAX_CAUSE_BYTES, Math.floor(settings.maxBytes / 8)), lines: 1 }
  const why = cause && remedy !== "late" ? ` (${head(terminalSafe(cause), causeLimits)})` : ""
  const unfinished = text ? "Below is its newest text, which is partial." : "It wrote no text."
  const howToResume = `To let it go on, resume it with the id ${childId}.`
  const resume = `${unfinished} ${howToResume}`
  const resumable = problem === "unfinished" || problem === "dropped" ? ` ${howToResume}` : ""
  const unmarked = lacksMarker(text, agent, settings) ? ` It still lacks the line "${settings.finalMarker}".` : ""
  const followUp = {
    recovered: problem === "split" ? "Below is all of it." : "Below is its report, recovered from its last text.",
    finalized: `Below is the report that it then gave, without tools.${unmarked}${resumable}`,
    late: `${problem === "background" ? "Below is what it said then, and its report after the command's end." : "It was resumed, and below is its late report."}${unmarked}`,
    partial: resume,
    error: resume,
  }[remedy]
  return `${TEXT_PREFIX} ${PROBLEMS[problem]}${why}. ${followUp}`
}

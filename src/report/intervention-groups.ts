// Arranges the interventions for reading: under each root, in the order of time, with a run of resumes as one row.
import { describeResumes } from "./intervention-words.ts"
import type { InterventionEntry, Overview, SessionName } from "./model.ts"

/** One resume and its plan are still shown as they are. */
const SHORTEST_RUN = 3
const LEAVES_WORK_UNDONE = new Set(["deferred", "refused", "stopped", "gave-up"])

export interface InterventionRow {
  /** Of its last step. */
  at: number
  sentence: string
  /** Null in the root. */
  subagent: string | null
  /** A deferred question's text, unless it is listed with the undecided questions. */
  question: string | null
  leavesWorkUndone: boolean
  /** Oldest first. More than one for a run of resumes. */
  steps: InterventionEntry[]
}

export interface InterventionGroup {
  root: SessionName
  /** Oldest first. */
  rows: InterventionRow[]
}

/** The root with the newest step comes first. */
export function groupInterventions({ interventions, undecided }: Overview): InterventionGroup[] {
  const listed = new Set(undecided.map(keyOf))
  const byRoot = new Map<string, { root: SessionName; steps: InterventionEntry[] }>()
  for (const step of interventions) {
    const group = byRoot.get(step.session.id) ?? { root: { ...step.session, childTitle: null }, steps: [] }
    group.steps.push(step)
    byRoot.set(step.session.id, group)
  }

  function toRow(step: InterventionEntry): InterventionRow {
    const { at, sentence, action, detail, session } = step
    return {
      at,
      sentence,
      subagent: session.childTitle === "" ? "a subagent" : session.childTitle,
      question: action === "deferred" && !listed.has(keyOf(step)) ? detail : null,
      leavesWorkUndone: LEAVES_WORK_UNDONE.has(action),
      steps: [step],
    }
  }

  function toRows(run: InterventionEntry[]): InterventionRow[] {
    const last = run.at(-1)
    return last && run.length >= SHORTEST_RUN
      ? [{ ...toRow(last), sentence: describeResumes(run), steps: run }]
      : run.map(toRow)
  }

  return [...byRoot.values()].map(({ root, steps }) => ({ root, rows: runsOf(steps.toReversed()).flatMap(toRows) }))
}

const keyOf = ({ sessionId, questionId }: Pick<InterventionEntry, "sessionId" | "questionId">) =>
  `${sessionId}\n${questionId}`

const isRetry = ({ action, reason }: InterventionEntry) =>
  action === "planned-resume" || (action === "resumed" && reason !== "hung")

/** Any other step is a run of one. */
function runsOf(steps: InterventionEntry[]): InterventionEntry[][] {
  const runs: InterventionEntry[][] = []
  for (const step of steps) {
    const run = runs.at(-1) ?? []
    const [first] = run
    if (first && isRetry(first) && isRetry(step) && first.sessionId === step.sessionId) run.push(step)
    else runs.push([step])
  }
  return runs
}

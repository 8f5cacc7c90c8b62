// A root session's row, and whether the host that wrote it has stopped.
import * as v from "valibot"
import type { SessionFacts } from "../../report/index.ts"
import { isOnThisMachine, isRunning, ProcessId } from "../../support/process.ts"
import { IN_TURN } from "../fold/apply-sessions.ts"
import { Needs, SILENCE_MS, STORED_STATES } from "../journal/events.ts"

/** A step this long after the end of a turn belongs to a turn that was not recorded, such as an older plugin's. */
export const LATE_STEP_MS = 60_000

const text = v.string()
export const RootRow = v.object({
  id: text,
  title: text,
  project: text,
  worktree: text,
  directory: text,
  process: v.pipe(text, v.parseJson(), ProcessId),
  state: v.picklist(STORED_STATES),
  inTurn: v.number(),
  since: v.number(),
  seenAt: v.number(),
  changedAt: v.number(),
  dismissedAt: v.number(),
  cause: v.nullable(text),
  detail: v.nullable(text),
  childTitle: v.nullable(text),
  needs: v.nullable(v.pipe(text, v.parseJson(), v.omit(Needs, ["type", "session"]))),
})
export type RootRow = v.InferOutput<typeof RootRow>

export const HAS_UNRECORDED_TURN = `(state NOT IN ${IN_TURN} AND at > max(changed_at, ifnull(needs_json ->> 'at', 0)) + ${LATE_STEP_MS})`
/** The `+` keeps SQLite from choosing the index of parents, which narrows little when most sessions are roots. */
export const rootsWhere = (condition: string) => `
  SELECT session_id AS id, title, project, worktree, directory, process_json AS process, state, state IN ${IN_TURN} AS inTurn,
    since, at AS seenAt, ifnull(changed_at, 0) AS changedAt, ifnull(dismissed_at, -1) AS dismissedAt,
    cause, detail, needs_json AS needs, (SELECT title FROM sessions WHERE session_id = root.child_id) AS childTitle
  FROM sessions root WHERE (${condition}) AND +parent_id IS NULL AND state != 'deleted' AND NOT ${HAS_UNRECORDED_TURN}`

/** For a session that was last recorded in a turn. A host that is killed cannot say so itself. */
export function hostStopped({ inTurn, process, seenAt }: RootRow, now: number, failingAt = 0): SessionFacts["stopped"] {
  if (!inTurn) return undefined
  const isSilent = now - seenAt >= SILENCE_MS || failingAt > seenAt
  if (isRunning(process, isSilent ? seenAt : undefined) === false) return "process-ended"
  if (!isSilent) return undefined
  // A host that cannot be checked from here is given up on, or its session would be listed for ever.
  return isOnThisMachine(process) || now - seenAt < SILENCE_MS ? "no-heartbeat" : "process-ended"
}

// Each root session's state, cost and timeline, and what any session is called.
import type { Database } from "sql.js"
import * as v from "valibot"
import { type SessionFacts, type SessionName, byUrgency, needsUser } from "../../report/index.ts"
import { isOnThisMachine, isRunning, ProcessId } from "../../support/process.ts"
import { redact } from "../../support/redact.ts"
import { DAY_MS } from "../../support/time.ts"
import { select, textsOf } from "../database/database.ts"
import { IN_TURN } from "../fold/apply-sessions.ts"
import { Needs, SILENCE_MS, STORED_STATES } from "../journal/events.ts"
import type { LostEvents } from "./lost-events.ts"
import { readSinceWriting, withRedactedQuestion } from "./since-writing.ts"

/** Sessions that needed the user this long before a period are still counted. */
const EARLIER_MS = 3 * DAY_MS
/** A step this long after the end of a turn belongs to a turn that was not recorded, such as an older plugin's. */
const LATE_STEP_MS = 60_000
/** Far deeper than a host nests subagents. It only guards against parents that form a cycle. */
const MAX_DEPTH = 32

const text = v.string()
const RootRow = v.object({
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
  cause: v.nullable(text),
  detail: v.nullable(text),
  childTitle: v.nullable(text),
  needs: v.nullable(v.pipe(text, v.parseJson(), v.omit(Needs, ["type", "session"]))),
})
type RootRow = v.InferOutput<typeof RootRow>

const HAS_UNRECORDED_TURN = `(state NOT IN ${IN_TURN} AND at > max(changed_at, ifnull(needs_json ->> 'at', 0)) + ${LATE_STEP_MS})`
const ROOTS = `
  SELECT session_id AS id, title, project, worktree, directory, process_json AS process, state, state IN ${IN_TURN} AS inTurn,
    since, at AS seenAt, cause, detail, needs_json AS needs, (SELECT title FROM sessions WHERE session_id = root.child_id) AS childTitle
  FROM sessions root WHERE parent_id IS NULL AND state != 'deleted' AND NOT ${HAS_UNRECORDED_TURN}`
const TREE = `
  WITH RECURSIVE tree (id) AS (SELECT ?1 UNION SELECT session_id FROM sessions, tree WHERE parent_id = tree.id)`

/** Those that were at work since `since`, or still are. Past `limit`, the least urgent are only counted. */
export function readSessions(db: Database, since: number, now: number, limit: number, lost: LostEvents) {
  const sinceWriting = readSinceWriting(db)
  const recent = select(db, RootRow, `${ROOTS} AND (at >= ? OR state IN ${IN_TURN})`, since - EARLIER_MS).map(
    (row) => ({
      ...row,
      stopped: hostStopped(row, now, lost.failingAt),
      needs: row.needs?.kinds ?? null,
      resume: plannedResume(row, now),
      ...judgement(row),
      ...sinceWriting(row.id),
    }),
  )
  const isInPeriod = ({ seenAt, inTurn, stopped, resume }: (typeof recent)[number]) =>
    seenAt >= since || resume?.isExpected || (inTurn && stopped !== "process-ended")
  const roots = recent.filter(isInPeriod).toSorted(byUrgency)
  const earlier = recent.filter((root) => !isInPeriod(root) && root.seenAt >= since - EARLIER_MS)
  const unrecorded = `
    SELECT count(*) FROM sessions WHERE parent_id IS NULL AND steps > 0 AND at >= ${since}
      AND (state IS NULL OR state != 'deleted' AND ${HAS_UNRECORDED_TURN})`
  return {
    sessions: roots.slice(0, limit).map((root): SessionFacts => ({
      ...root,
      ...redactedTexts(root),
      hostRuns: isRunning(root.process, root.stopped && root.seenAt),
      mayLackEvents: lost.lostAt > root.seenAt,
      ...readTree(db, root.id, since),
    })),
    omittedSessions: Math.max(0, roots.length - limit),
    earlierUnfinished: earlier.filter(needsUser).length,
    unrecordedSessions: Number(textsOf(db, unrecorded)[0]),
  }
}

/** Redacted again, since an earlier version may have stored them with weaker rules. */
const redactedTexts = ({
  title,
  childTitle,
  detail,
  interventions,
}: Pick<SessionFacts, "title" | "childTitle" | "detail" | "interventions">) => ({
  title: redact(title),
  childTitle: childTitle && redact(childTitle),
  detail: detail && redact(detail),
  interventions: interventions.map(withRedactedQuestion),
})

function judgement({
  needs,
  inTurn,
}: RootRow): Pick<SessionFacts, "outcome" | "check" | "judging" | "closingWords" | "isUnread"> {
  const { outcome = null, check = null, isJudging, closingWords, isUnread } = needs ?? {}
  const judging = needs && isJudging ? (isRunning(needs.process) === false ? "cut-off" : "under-way") : undefined
  return {
    outcome: inTurn ? null : outcome,
    check,
    judging,
    closingWords: closingWords && redact(closingWords),
    isUnread,
  }
}

function plannedResume({ needs }: RootRow, now: number): SessionFacts["resume"] {
  if (needs?.resumeAt === undefined) return undefined
  return { at: needs.resumeAt, isExpected: isRunning(needs.process) !== false && now < needs.resumeAt + LATE_STEP_MS }
}

/** For a session that was last recorded in a turn. A host that is killed cannot say so itself. */
function hostStopped({ inTurn, process, seenAt }: RootRow, now: number, failingAt = 0): SessionFacts["stopped"] {
  if (!inTurn) return undefined
  const isSilent = now - seenAt >= SILENCE_MS || failingAt > seenAt
  if (isRunning(process, isSilent ? seenAt : undefined) === false) return "process-ended"
  if (!isSilent) return undefined
  // A host that cannot be checked from here is given up on, or its session would be listed for ever.
  return isOnThisMachine(process) || now - seenAt < SILENCE_MS ? "no-heartbeat" : "process-ended"
}

function readTree(db: Database, rootId: string, since: number) {
  const [totals = { cost: 0, filesChanged: 0 }] = select(
    db,
    v.object({ cost: v.number(), filesChanged: v.number() }),
    `${TREE} SELECT (SELECT total(cost) FROM sessions WHERE session_id IN tree) AS cost,
      (SELECT count(DISTINCT digest) FROM changed_files WHERE session_id IN tree) AS filesChanged`,
    rootId,
  )
  const changes = select(
    db,
    v.object({ at: v.number(), state: v.picklist(STORED_STATES), cause: v.nullable(text) }),
    `SELECT at, state, cause FROM states WHERE session_id = ?1
      AND at >= ifnull((SELECT max(at) FROM states WHERE session_id = ?1 AND at <= ?2), 0) ORDER BY at, id`,
    rootId,
    since,
  )
  return { ...totals, changes }
}

/** What a list of decisions or loops needs to know of a session and its root. */
export interface SessionLookup extends SessionName {
  /** When a person last wrote in the root, or deleted it. */
  wroteAt: number
  /** Set while the tree waits for a person under a host that still runs. */
  waitingSince?: number
  /** When the tree last went on or ended. No question from before that is still open. */
  movedOnAt: number
}

export function sessionLookup(db: Database, now: number): (sessionId: string) => SessionLookup {
  const Link = v.object({ id: text, title: text, directory: v.nullable(text), wroteAt: v.nullable(v.number()) })
  const known = new Map<string, SessionLookup>()

  function lookUp(sessionId: string): SessionLookup {
    const chain = select(
      db,
      Link,
      `WITH RECURSIVE chain (id, depth) AS (
        SELECT ?, 0 UNION ALL SELECT parent_id, depth + 1 FROM sessions, chain
        WHERE session_id = chain.id AND parent_id NOT NULL AND depth < ${MAX_DEPTH})
      SELECT chain.id, ifnull(title, '') AS title, directory, wrote_at AS wroteAt
      FROM chain LEFT JOIN sessions ON session_id = chain.id ORDER BY depth`,
      sessionId,
    )
    const { id = sessionId, title = "", directory = null, wroteAt } = chain.at(-1) ?? {}
    const [waiting] = select(db, RootRow, `${ROOTS} AND session_id = ? AND state = 'waiting'`, id)
    const waitingSince = waiting && hostStopped(waiting, now) !== "process-ended" ? waiting.since : undefined
    const movedOn =
      "SELECT ifnull(max(at), 0) AS at FROM states WHERE session_id = ? AND state NOT IN ('waiting', 'interrupted')"
    const movedOnAt = select(db, v.object({ at: v.number() }), movedOn, id)[0]?.at ?? 0
    const childTitle = chain.length > 1 ? redact(chain[0]?.title ?? "") : null
    return { id, title: redact(title), directory, childTitle, wroteAt: wroteAt ?? 0, waitingSince, movedOnAt }
  }

  return (sessionId) => {
    const found = known.get(sessionId) ?? lookUp(sessionId)
    known.set(sessionId, found)
    return found
  }
}

export const toSessionName = ({ id, title, directory, childTitle }: SessionLookup): SessionName => ({
  id,
  title,
  directory,
  childTitle,
})

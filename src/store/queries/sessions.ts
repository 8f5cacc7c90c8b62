// Each root session's state, work, cost and timeline.
import type { Database } from "sql.js"
import * as v from "valibot"
import {
  byUrgency,
  countSessions,
  needsUser,
  type QuestionEntry,
  type ReportRequest,
  type SessionFacts,
} from "../../report/index.ts"
import { isRunning } from "../../support/process.ts"
import { redact } from "../../support/redact.ts"
import { DAY_MS } from "../../support/time.ts"
import { select, selector, textsOf } from "../database/database.ts"
import { IN_TURN } from "../fold/apply-sessions.ts"
import { Changes, STORED_STATES } from "../journal/events.ts"
import type { LostEvents } from "./lost-events.ts"
import { HAS_UNRECORDED_TURN, hostStopped, LATE_STEP_MS, RootRow, rootsWhere } from "./root-row.ts"
import { readSinceWriting, withRedactedQuestion } from "./since-writing.ts"

/** Sessions that needed the user this long before a period are still counted. */
const EARLIER_MS = 3 * DAY_MS
/** They last for as long as their cause does, so they cannot be dismissed. */
const LIVE_NEEDS = new Set(["waiting", "hung", "retrying"])

const text = v.string()

const TREE = `
  WITH RECURSIVE tree (id) AS (SELECT ?1 UNION SELECT session_id FROM sessions, tree WHERE parent_id = tree.id)`

export const hasRoot = (db: Database, id: string) =>
  select(db, v.object({}), "SELECT 1 FROM sessions WHERE session_id = ? AND parent_id IS NULL", id).length > 0

/** Those that were at work in the period, still are, or have a deferred question. Past the limit, the least urgent are only counted. */
export function readSessions(db: Database, request: ReportRequest, lost: LostEvents, undecided: QuestionEntry[]) {
  const { sessionsSince: since, now, limit } = request
  const deferred = new Map<string, number>()
  for (const { action, session } of undecided)
    if (action === "deferred") deferred.set(session.id, (deferred.get(session.id) ?? 0) + 1)
  const wanted = rootsWhere(`root.id IN (
    SELECT id FROM sessions WHERE at >= ? UNION ALL SELECT id FROM sessions WHERE state IN ${IN_TURN}
    UNION ALL SELECT sessions.id FROM json_each(?) JOIN sessions ON session_id = value)`)
  const rows = select(db, RootRow, wanted, since - EARLIER_MS, JSON.stringify([...deferred.keys()]))
  const sinceWriting = readSinceWriting(
    db,
    rows.map(({ id }) => id),
  )
  const recent = rows.map((row) => ({
    ...row,
    ...standing(row, now, lost),
    interventions: sinceWriting(row.id),
    deferredQuestions: deferred.get(row.id) ?? 0,
  }))
  const isInPeriod = ({ seenAt, inTurn, stopped, resume, deferredQuestions }: (typeof recent)[number]) =>
    seenAt >= since || resume?.isExpected || (inTurn && stopped !== "process-ended") || deferredQuestions > 0
  const roots = recent.filter(isInPeriod).toSorted(byUrgency)
  const earlier = recent.filter((root) => !isInPeriod(root) && root.seenAt >= since - EARLIER_MS)
  const unrecorded = `
    SELECT count(*) FROM sessions WHERE at >= ${since} AND +parent_id IS NULL AND steps > 0
      AND (state IS NULL OR state != 'deleted' AND ${HAS_UNRECORDED_TURN})`

  // Store format 1 has questions, and no sessions to go with them.
  const withoutSession = new Set(undecided.map(({ session }) => session.id))
  for (const { id } of roots) withoutSession.delete(id)
  const counts = countSessions(roots)
  const readTree = treeReader(db)
  return {
    sessions: roots.slice(0, limit).map((root): SessionFacts => ({
      ...root,
      ...redactedTexts(root),
      hostRuns: isRunning(root.process, root.stopped && root.seenAt),
      mayLackEvents: lost.lostAt > root.seenAt,
      ...readTree(root.id),
    })),
    counts: { ...counts, needYou: counts.needYou + withoutSession.size },
    omittedSessions: Math.max(0, roots.length - limit),
    earlierUnfinished: earlier.filter(needsUser).length,
    unrecordedSessions: Number(textsOf(db, unrecorded)[0]),
  }
}

/** A dismissal counts at once, also where no host has heard of it. */
function standing(row: RootRow, now: number, lost: LostEvents) {
  const { needs, dismissedAt, seenAt, changedAt } = row
  const stopped = hostStopped(row, now, lost.failingAt)
  const [resume, judged] = [plannedResume(row, now), judgement(row)]
  const areNeedsDismissed = dismissedAt >= (needs?.at ?? 0)
  const isLive = (kind: string) => LIVE_NEEDS.has(kind) && !stopped && row.inTurn === 1
  const isPending = resume !== undefined || judged.judging !== undefined
  return {
    stopped,
    needs: needs?.kinds.filter((kind) => !areNeedsDismissed || isLive(kind)) ?? null,
    isDismissed: dismissedAt >= (stopped ? seenAt : changedAt) && (areNeedsDismissed || !isPending),
    resume,
    ...judged,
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

function treeReader(db: Database) {
  const totalsOf = selector(
    db,
    v.object({
      cost: v.number(),
      filesChanged: v.number(),
      summary: text,
      work: v.nullable(v.pipe(text, v.parseJson(), v.pick(Changes, ["files", "omitted", "doubt"]))),
    }),
    `${TREE} SELECT (SELECT total(cost) FROM sessions WHERE session_id IN tree) AS cost,
      (SELECT count(DISTINCT digest) FROM changed_files WHERE session_id IN tree) AS filesChanged,
      ifnull(summary_json ->> 'text', '') AS summary, changes_json AS work FROM sessions WHERE session_id = ?1`,
  )
  const changesOf = selector(
    db,
    v.object({ at: v.number(), state: v.picklist(STORED_STATES), cause: v.nullable(text) }),
    "SELECT at, state, cause FROM states WHERE session_id = ? ORDER BY at, id",
  )
  return (rootId: string) => {
    const [totals = { cost: 0, filesChanged: 0, summary: "", work: null }] = totalsOf(rootId)
    return { ...totals, summary: redact(totals.summary), changes: changesOf(rootId) }
  }
}

// What was decided, left open or repaired in a period.
import type { Database } from "sql.js"
import * as v from "valibot"
import { type DecisionFacts, QuestionEntry, RepairEntry } from "../../report/index.ts"
import { redact } from "../../support/redact.ts"
import { DAY_MS } from "../../support/time.ts"
import { select, textsOf } from "../database/database.ts"
import { fromStoredReason } from "../stored-reason.ts"
import { toSessionName, type SessionLookup } from "./sessions.ts"

/** An undecided question is hidden after this long, unless it is still open or the period reaches back to it. */
const UNDECIDED_MS = 3 * DAY_MS

const StoredQuestion = v.object({
  ...v.omit(QuestionEntry, ["why", "session"]).entries,
  steps: v.pipe(v.string(), v.parseJson(), QuestionEntry.entries.steps),
})
const StoredRepair = v.object({ ...v.omit(RepairEntry, ["session", "child"]).entries, provider: v.string() })

interface Request {
  /** Null for all time. */
  since: number | null
  now: number
  /** For each of the lists. */
  limit: number
}

export function readDecisions(
  db: Database,
  lookUp: (id: string) => SessionLookup,
  { since, now, limit }: Request,
): DecisionFacts {
  const newestFirst = "ORDER BY at DESC, id DESC"
  const questions = (rows: string) =>
    select(
      db,
      StoredQuestion,
      `SELECT 'question' AS type, replace(action, 'held', 'waiting') AS action, at, session_id AS sessionId, agent, reason,
        steps_json AS steps FROM questions WHERE ${rows}`,
    )

  /** Store format 1 stored the texts as they were, so they are redacted here too. */
  function toEntry({ reason: stored, steps, ...question }: v.InferOutput<typeof StoredQuestion>): QuestionEntry {
    const reason = redact(stored)
    return {
      ...question,
      reason,
      steps: steps.map(({ text, options, picked }) => ({
        text: redact(text),
        options: options.map(redact),
        picked: picked.map(redact),
      })),
      why: fromStoredReason(reason),
      session: toSessionName(lookUp(question.sessionId)),
    }
  }

  function isUndecided({ action, at, sessionId }: v.InferOutput<typeof StoredQuestion>): boolean {
    const { wroteAt, movedOnAt, waitingSince = Infinity } = lookUp(sessionId)
    if (action === "waiting" && waitingSince <= at) return true
    if (action === "waiting" && movedOnAt > at) return false
    const oldest = action === "deferred" && since !== null ? since : Math.min(since ?? Infinity, now - UNDECIDED_MS)
    return at >= oldest && wroteAt < at
  }

  // Only a question's last event says where it stands.
  const latest = "id IN (SELECT max(id) FROM questions GROUP BY session_id, question_id)"
  const undecided = questions(`${latest} AND action IN ('held', 'deferred') ${newestFirst}`).filter(isUndecided)
  const answeredRows = `action = 'answered' AND at >= ${since ?? 0}`
  const repairRows = `repairs WHERE at >= ${since ?? 0}`
  const repairs = select(
    db,
    StoredRepair,
    `SELECT 'repair' AS type, *, session_id AS sessionId, child_id AS childId FROM ${repairRows} ${newestFirst} LIMIT ${limit}`,
  )
  const counts = `SELECT (SELECT count(*) FROM questions WHERE ${answeredRows}) + (SELECT count(*) FROM ${repairRows})`
  return {
    undecided: undecided.slice(0, limit).map(toEntry),
    answered: questions(`${answeredRows} ${newestFirst} LIMIT ${limit}`).map(toEntry),
    repairs: repairs.map((repair) => ({
      ...repair,
      session: toSessionName(lookUp(repair.sessionId)),
      child: lookUp(repair.childId).childTitle,
    })),
    total: undecided.length + Number(textsOf(db, counts)[0]),
  }
}

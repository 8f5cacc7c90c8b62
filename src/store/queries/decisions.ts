// What was decided, left open or repaired in a period.
import type { Database } from "sql.js"
import * as v from "valibot"
import { type Overview, QuestionEntry, RepairEntry } from "../../report/index.ts"
import { DAY_MS } from "../../support/time.ts"
import { select } from "../database/database.ts"
import { fromStoredReason } from "../stored-reason.ts"

/** A waiting question is hidden after three days, because a host that is killed never records that it closed. */
const WAITING_MS = 3 * DAY_MS

const StoredQuestion = v.object({
  ...QuestionEntry.entries,
  steps: v.pipe(v.string(), v.parseJson(), QuestionEntry.entries.steps),
})

/** `limit` applies to each of the two lists. */
export function readDecisions(
  db: Database,
  since: number,
  limit: number,
): Pick<Overview, "undecided" | "decided" | "omitted"> {
  // A question's last event gives its current state.
  const latest = `questions WHERE id IN (SELECT max(id) FROM questions GROUP BY session_id, question_id)`
  const undecidedRows = `${latest} AND (action = 'held' AND at >= ${since - WAITING_MS} OR action = 'deferred' AND at >= ${since})`
  const answeredRows = `questions WHERE action = 'answered' AND at >= ${since}`
  const repairRows = `repairs WHERE at >= ${since}`
  const newest = `ORDER BY at DESC, id DESC LIMIT ${limit}`

  const questions = (rows: string) =>
    select(
      db,
      StoredQuestion,
      `SELECT 'question' AS type, replace(action, 'held', 'waiting') AS action, at, session_id AS sessionId, agent, reason,
        steps_json AS steps FROM ${rows} ${newest}`,
    ).map((question) => ({ ...question, why: fromStoredReason(question.reason) }))
  const repairs = select(
    db,
    RepairEntry,
    `SELECT 'repair' AS type, *, session_id AS sessionId, child_id AS childId FROM ${repairRows} ${newest}`,
  )
  const undecided = questions(undecidedRows)
  const decided = [...repairs, ...questions(answeredRows)].toSorted((a, b) => b.at - a.at).slice(0, limit)
  const counts = [undecidedRows, answeredRows, repairRows].map((rows) => `(SELECT count(*) FROM ${rows})`)
  const total = Number(db.exec(`SELECT ${counts.join(" + ")}`)[0]?.values[0]?.[0])
  return { undecided, decided, omitted: total - undecided.length - decided.length }
}

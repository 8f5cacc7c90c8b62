// What was decided, left open or repaired in a period.
import type { Database } from "sql.js"
import * as v from "valibot"
import { type DecisionFacts, QuestionEntry, RepairEntry } from "../../report/index.ts"
import { redact } from "../../support/redact.ts"
import { DAY_MS } from "../../support/time.ts"
import { select, textsOf } from "../database/database.ts"
import { fromStoredReason, toStoredReason } from "../stored-reason.ts"
import { toSessionName, type SessionLookup } from "./sessions.ts"

/** An undecided question is hidden after this long, unless it is still open or the period reaches back to it. */
const UNDECIDED_MS = 3 * DAY_MS

const StoredQuestion = v.object({
  ...v.omit(QuestionEntry, ["why", "session"]).entries,
  steps: v.pipe(v.string(), v.parseJson(), QuestionEntry.entries.steps),
})
type StoredQuestion = v.InferOutput<typeof StoredQuestion>
const StoredRepair = v.object({ ...v.omit(RepairEntry, ["session", "child"]).entries, provider: v.string() })

const DEFERRED_BY_AWAY_MODE = `
  SELECT 'question' AS type, action, at, session_id AS sessionId, ifnull(question_id, '') AS questionId, '' AS agent, reason,
    json_array(json_object('text', ifnull(detail, ''), 'options', json_array(), 'picked', json_array())) AS steps
  FROM interventions WHERE action = 'deferred'`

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
      `SELECT 'question' AS type, replace(action, 'held', 'waiting') AS action, at, session_id AS sessionId,
        question_id AS questionId, agent, reason, steps_json AS steps FROM questions WHERE ${rows}`,
    )

  /** Texts are redacted again, since an earlier version may have stored them with weaker rules, or none. */
  function toEntry({ reason: stored, steps, ...question }: StoredQuestion): QuestionEntry {
    const { code, detail } = fromStoredReason(stored)
    const why =
      detail === undefined ? { code } : { code, detail: redact(detail, steps.map(({ text }) => text).join("\n")) }
    return {
      ...question,
      reason: toStoredReason(why),
      steps: steps.map(({ text, options, picked }) => ({
        text: redact(text),
        options: options.map((label) => redact(label, text)),
        picked: picked.map((label) => redact(label, text)),
      })),
      why,
      session: toSessionName(lookUp(question.sessionId)),
    }
  }

  function isUndecided({ action, at, sessionId }: StoredQuestion): boolean {
    const { wroteAt, movedOnAt, waitingSince = Infinity } = lookUp(sessionId)
    if (action === "waiting" && waitingSince <= at) return true
    if (action === "waiting" && movedOnAt > at) return false
    const oldest = action === "deferred" && since !== null ? since : Math.min(since ?? Infinity, now - UNDECIDED_MS)
    return at >= oldest && wroteAt < at
  }

  // Only a question's last event says where it stands.
  const latest = "id IN (SELECT max(id) FROM questions GROUP BY session_id, question_id)"
  const left = questions(`${latest} AND action IN ('held', 'deferred') ${newestFirst}`)
  const undecided = eachOnce(left, select(db, StoredQuestion, `${DEFERRED_BY_AWAY_MODE} ${newestFirst}`)).filter(
    isUndecided,
  )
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

const keyOf = ({ sessionId, questionId }: StoredQuestion) => `${sessionId}\n${questionId}`

/** Newest first. Where both recorded a question, that of smart questions is kept, since it has the options too. */
function eachOnce(bySmartQuestions: StoredQuestion[], byAwayMode: StoredQuestion[]): StoredQuestion[] {
  const handled = new Set(bySmartQuestions.map(keyOf))
  const deferredAt = new Map(byAwayMode.map((question) => [keyOf(question), question.at]))
  return [
    ...bySmartQuestions.map((question): StoredQuestion => {
      const at = deferredAt.get(keyOf(question))
      return at === undefined ? question : { ...question, action: "deferred", at }
    }),
    ...byAwayMode.filter((question) => !handled.has(keyOf(question))),
  ].toSorted((a, b) => b.at - a.at)
}

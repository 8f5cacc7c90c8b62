// What was decided or repaired in a period.
import type { Database } from "sql.js"
import * as v from "valibot"
import { type DecisionFacts, type QuestionEntry, RepairEntry } from "../../report/index.ts"
import { select, textsOf } from "../database/database.ts"
import { type LookUp, toSessionName } from "./lookup.ts"
import { NEWEST_FIRST, selectQuestions, toQuestionEntry } from "./stored-question.ts"

const StoredRepair = v.object({ ...v.omit(RepairEntry, ["session", "child"]).entries, provider: v.string() })

/** `limit` is for each of the lists. */
export function readDecisions(
  db: Database,
  lookUp: LookUp,
  undecided: QuestionEntry[],
  since: number,
  limit: number,
): DecisionFacts {
  const answeredRows = `action = 'answered' AND at >= ${since}`
  const repairRows = `repairs WHERE at >= ${since}`
  const repairs = select(
    db,
    StoredRepair,
    `SELECT 'repair' AS type, *, session_id AS sessionId, child_id AS childId FROM ${repairRows} ${NEWEST_FIRST} LIMIT ${limit}`,
  )
  const overruled = new Set(
    textsOf(db, `SELECT question_id FROM questions WHERE action = 'overruled' AND at >= ${since}`),
  )
  const counts = `SELECT (SELECT count(*) FROM questions WHERE ${answeredRows}) + (SELECT count(*) FROM ${repairRows})`
  return {
    undecided: undecided.slice(0, limit),
    answered: selectQuestions(db, `${answeredRows} ${NEWEST_FIRST} LIMIT ${limit}`).map((row) => ({
      ...toQuestionEntry(row, lookUp(row.sessionId)),
      isOverruled: overruled.has(row.questionId),
    })),
    repairs: repairs.map((repair) => ({
      ...repair,
      session: toSessionName(lookUp(repair.sessionId)),
      child: lookUp(repair.childId).childTitle,
    })),
    total: undecided.length + Number(textsOf(db, counts)[0]),
  }
}

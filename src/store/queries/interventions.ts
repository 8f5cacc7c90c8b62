// The steps that away mode and the task guard took in a period.
import type { Database } from "sql.js"
import { select, textsOf } from "../database/database.ts"
import { type LookUp, toSessionName } from "./lookup.ts"
import { INTERVENTION_COLUMNS, StoredIntervention, withRedactedQuestion } from "./since-writing.ts"

/** Newest first. A null `limit` reads them all. */
export function readInterventions(db: Database, lookUp: LookUp, since: number, limit: number | null) {
  const rows = `interventions WHERE at >= ${since}`
  const listed = select(
    db,
    StoredIntervention,
    `SELECT ${INTERVENTION_COLUMNS} FROM ${rows} ORDER BY at DESC, id DESC LIMIT ${limit ?? -1}`,
  )
  return {
    interventions: listed.map((step) => ({
      ...withRedactedQuestion(step),
      session: toSessionName(lookUp(step.sessionId)),
    })),
    omittedInterventions: Number(textsOf(db, `SELECT count(*) FROM ${rows}`)[0]) - listed.length,
  }
}

// What was done in each session tree since a person last wrote in its root or dismissed it, whatever the report's period.
import type { Database } from "sql.js"
import * as v from "valibot"
import { InterventionEntry, type InterventionFacts } from "../../report/index.ts"
import { redact } from "../../support/redact.ts"
import { select } from "../database/database.ts"

export const StoredIntervention = v.omit(InterventionEntry, ["session", "sentence"])
export const INTERVENTION_COLUMNS =
  "at, session_id AS sessionId, action, reason, detail, amount, question_id AS questionId, subject, rule"

/** Only these two actions store a question. It is redacted again, since the rules may have been weaker then. */
export const withRedactedQuestion = <Step extends InterventionFacts>(step: Step): Step =>
  step.detail && (step.action === "deferred" || step.action === "reminded")
    ? { ...step, detail: redact(step.detail) }
    : step

/** UNION drops a row that it has seen, so parents that form a cycle end the recursion too. */
const SINCE_WRITING = `
  WITH RECURSIVE trees (rootId, wroteAt, member) AS (
    SELECT session_id, max(ifnull(wrote_at, 0), ifnull(dismissed_at, 0)), session_id FROM sessions
    WHERE session_id IN (SELECT value FROM json_each(?))
    UNION SELECT rootId, wroteAt, session_id FROM trees JOIN sessions ON parent_id = member)
  SELECT rootId, ${INTERVENTION_COLUMNS} FROM trees CROSS JOIN interventions ON session_id = member
  WHERE at > wroteAt ORDER BY at, id`

const rootId = v.string()

/** Gives a function that looks one of these roots up. */
export function readSinceWriting(db: Database, rootIds: string[]): (id: string) => InterventionFacts[] {
  const steps = select(db, v.object({ rootId, ...StoredIntervention.entries }), SINCE_WRITING, JSON.stringify(rootIds))
  const stepsByRoot = new Map<string, InterventionFacts[]>()
  for (const { rootId: root, ...step } of steps) {
    const ofRoot = stepsByRoot.get(root) ?? []
    ofRoot.push(step)
    stepsByRoot.set(root, ofRoot)
  }
  return (id) => stepsByRoot.get(id) ?? []
}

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

/** Adds `rootId` to each row. UNION drops a pair that it has seen, so parents that form a cycle end the recursion too. */
const sinceWriting = (columns: string, rows: string) => `
  WITH RECURSIVE ancestors (descendant, ancestor) AS (
    SELECT session_id, session_id FROM ${rows}
    UNION SELECT descendant, parent_id FROM ancestors JOIN sessions ON session_id = ancestor WHERE parent_id NOT NULL),
  roots (descendant, rootId, wroteAt) AS (
    SELECT descendant, ancestor, max(ifnull(wrote_at, 0), ifnull(dismissed_at, 0)) FROM ancestors JOIN sessions ON session_id = ancestor
    WHERE parent_id IS NULL)
  SELECT rootId, ${columns} FROM ${rows} JOIN roots ON descendant = session_id WHERE at > wroteAt`

const rootId = v.string()

/** Gives a function that looks a root up. */
export function readSinceWriting(db: Database): (id: string) => InterventionFacts[] {
  const steps = select(
    db,
    v.object({ rootId, ...StoredIntervention.entries }),
    `${sinceWriting(INTERVENTION_COLUMNS, "interventions")} ORDER BY at, id`,
  )
  const stepsByRoot = new Map<string, InterventionFacts[]>()
  for (const { rootId: root, ...step } of steps) {
    const ofRoot = stepsByRoot.get(root) ?? []
    ofRoot.push(step)
    stepsByRoot.set(root, ofRoot)
  }
  return (id) => stepsByRoot.get(id) ?? []
}

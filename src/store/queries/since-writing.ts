// What was done in each session tree since a person last wrote in its root, whatever the report's period.
import type { Database } from "sql.js"
import * as v from "valibot"
import { InterventionEntry, type InterventionFacts, type SessionFacts } from "../../report/index.ts"
import { redact } from "../../support/redact.ts"
import { select } from "../database/database.ts"

export const StoredIntervention = v.omit(InterventionEntry, ["session", "sentence"])
export const INTERVENTION_COLUMNS =
  "at, session_id AS sessionId, action, reason, detail, amount, question_id AS questionId"

/** Only these two actions store a question. It is redacted again, since the rules may have been weaker then. */
export const withRedactedQuestion = <Step extends InterventionFacts>(step: Step): Step =>
  step.detail && (step.action === "deferred" || step.action === "reminded")
    ? { ...step, detail: redact(step.detail) }
    : step

const DEFERRALS = `(
  SELECT at, session_id, question_id FROM questions WHERE action = 'deferred'
  UNION ALL SELECT at, session_id, question_id FROM interventions WHERE action = 'deferred')`

/** Adds `rootId` to each row. UNION drops a pair that it has seen, so parents that form a cycle end the recursion too. */
const sinceWriting = (columns: string, rows: string) => `
  WITH RECURSIVE ancestors (descendant, ancestor) AS (
    SELECT session_id, session_id FROM ${rows}
    UNION SELECT descendant, parent_id FROM ancestors JOIN sessions ON session_id = ancestor WHERE parent_id NOT NULL),
  roots (descendant, rootId, wroteAt) AS (
    SELECT descendant, ancestor, ifnull(wrote_at, 0) FROM ancestors JOIN sessions ON session_id = ancestor
    WHERE parent_id IS NULL)
  SELECT rootId, ${columns} FROM ${rows} JOIN roots ON descendant = session_id WHERE at > wroteAt`

const rootId = v.string()

/** Gives a function that looks a root up. */
export function readSinceWriting(
  db: Database,
): (id: string) => Pick<SessionFacts, "interventions" | "deferredQuestions"> {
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
  const deferred = select(
    db,
    v.object({ rootId, count: v.number() }),
    `${sinceWriting("count(DISTINCT json_array(session_id, question_id)) AS count", DEFERRALS)} GROUP BY rootId`,
  )
  const deferredByRoot = new Map(deferred.map((row) => [row.rootId, row.count]))
  return (id) => ({ interventions: stepsByRoot.get(id) ?? [], deferredQuestions: deferredByRoot.get(id) ?? 0 })
}

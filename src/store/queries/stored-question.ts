// A question's row, and the entry that a report makes of it.
import type { Database } from "sql.js"
import * as v from "valibot"
import { QuestionEntry } from "../../report/index.ts"
import { redact } from "../../support/redact.ts"
import { select } from "../database/database.ts"
import { fromStoredReason, toStoredReason } from "../stored-reason.ts"
import { type SessionLookup, toSessionName } from "./lookup.ts"

export const StoredQuestion = v.object({
  ...v.omit(QuestionEntry, ["why", "session", "isOverruled"]).entries,
  steps: v.pipe(v.string(), v.parseJson(), QuestionEntry.entries.steps),
})
export type StoredQuestion = v.InferOutput<typeof StoredQuestion>

export const NEWEST_FIRST = "ORDER BY at DESC, id DESC"

export const selectQuestions = (db: Database, rows: string) =>
  select(
    db,
    StoredQuestion,
    `SELECT 'question' AS type, replace(action, 'held', 'waiting') AS action, at, session_id AS sessionId,
      question_id AS questionId, agent, reason, steps_json AS steps FROM questions WHERE ${rows}`,
  )

/** Texts are redacted again, since an earlier version may have stored them with weaker rules, or none. */
export function toQuestionEntry(
  { reason: stored, steps, ...question }: StoredQuestion,
  session: SessionLookup,
): QuestionEntry {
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
    session: toSessionName(session),
    isOverruled: false,
  }
}

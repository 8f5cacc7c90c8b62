// The questions that are left to a person. A deferred one stays until it is answered or dismissed, whatever the period.
import type { Database } from "sql.js"
import * as v from "valibot"
import type { QuestionEntry } from "../../report/index.ts"
import { select } from "../database/database.ts"
import { HAS_UNDECIDED, LISTS_UNDECIDED } from "../fold/apply-sessions.ts"
import { Needs } from "../journal/events.ts"
import type { LookUp } from "./lookup.ts"
import { NEWEST_FIRST, selectQuestions, StoredQuestion, toQuestionEntry } from "./stored-question.ts"

const DEFERRED_BY_AWAY_MODE = `
  SELECT 'question' AS type, action, at, session_id AS sessionId, ifnull(question_id, '') AS questionId, '' AS agent, reason,
    json_array(json_object('text', ifnull(detail, ''), 'options', json_array(), 'picked', json_array())) AS steps
  FROM interventions WHERE action = 'deferred' ${NEWEST_FIRST}`

/** Only a question's last event says where it stands. */
const LEFT_BY_SMART_QUESTIONS = `id IN (SELECT max(id) FROM questions WHERE action != 'overruled' GROUP BY session_id, question_id)
  AND action IN ('held', 'deferred') ${NEWEST_FIRST}`

const Listed = v.object({
  rootId: v.string(),
  listed: v.pipe(v.string(), v.parseJson(), v.unwrap(Needs.entries.undecided)),
})

const keyOf = ({ sessionId, questionId }: Pick<StoredQuestion, "sessionId" | "questionId">) =>
  `${sessionId}\n${questionId}`

/** Newest first. One that waited when its host stopped is left out once it is older than `since`. */
export function readUndecided(db: Database, lookUp: LookUp, since: number): QuestionEntry[] {
  const rows = eachOnce(selectQuestions(db, LEFT_BY_SMART_QUESTIONS), select(db, StoredQuestion, DEFERRED_BY_AWAY_MODE))
  const roots = select(
    db,
    Listed,
    `SELECT session_id AS rootId, needs_json -> 'undecided' AS listed FROM sessions WHERE ${LISTS_UNDECIDED} AND ${HAS_UNDECIDED}`,
  )
  const listed = roots.flatMap((root) =>
    root.listed.map(({ question: questionId, session: sessionId, at, steps }) => {
      const {
        agent = "",
        reason = "unanswered",
        at: deferredAt = at,
      } = rows.get(keyOf({ sessionId, questionId })) ?? {}
      rows.delete(keyOf({ sessionId, questionId }))
      const question = {
        type: "question",
        action: "deferred",
        at: deferredAt,
        sessionId,
        questionId,
        agent,
        reason,
        steps,
      } as const
      const found = lookUp(sessionId)
      // A subagent's own row may have expired.
      return toQuestionEntry(question, found.id === root.rootId ? found : { ...lookUp(root.rootId), childTitle: "" })
    }),
  )

  function isUndecided({ action, at, sessionId }: StoredQuestion): boolean {
    const { settledAt, movedOnAt, listedSince, waitingSince = Infinity } = lookUp(sessionId)
    // Before format 5, only a person's message showed that one was settled.
    if (action === "deferred") return at < listedSince && settledAt < at
    return waitingSince <= at || (movedOnAt <= at && at >= since && settledAt < at)
  }

  const unlisted = [...rows.values()].filter(isUndecided).map((row) => toQuestionEntry(row, lookUp(row.sessionId)))
  return [...listed, ...unlisted].toSorted((a, b) => b.at - a.at)
}

/** Where both recorded a question, that of smart questions is kept, since it has the options too. */
function eachOnce(bySmartQuestions: StoredQuestion[], byAwayMode: StoredQuestion[]): Map<string, StoredQuestion> {
  const rows = new Map(bySmartQuestions.map((question) => [keyOf(question), question]))
  for (const question of byAwayMode)
    rows.set(keyOf(question), { ...(rows.get(keyOf(question)) ?? question), action: "deferred", at: question.at })
  return rows
}

// What each journal event does to the database.
import type { Database } from "sql.js"
import { preparer } from "../database/database.ts"
import type { EventOf, JournalEvent } from "../journal/events.ts"
import { createSessionApplier } from "./apply-sessions.ts"

export interface Applier {
  apply(event: JournalEvent): void
  count(name: string, by?: number): void
  /**
   * Writes the updates that are batched for speed: the counters, and each call's share of its step's tokens and cost.
   */
  finish(): void
}

/** Far above any real amount. Without a cap, one absurd journal line would permanently overflow a total. */
const MAX_AMOUNT = 1e12
const capped = (amount: number) => Math.min(amount, MAX_AMOUNT)

export function createApplier(db: Database): Applier {
  const prepare = preparer(db)
  const applyToSession = createSessionApplier(db)
  const insertCall = prepare(`
    INSERT INTO calls (at, key, session_id, step, call_id, task_id, tool_name, kind, agent, provider, model,
      outcome, error_class, exit_code, duration_ms, confidence, signal_json, prompt_hash)
    VALUES (?1, ?2, ?3, (SELECT id FROM steps WHERE session_id = ?3 AND step_id = ?4), ?5, ifnull(?6, ?3),
      ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18)
    ON CONFLICT (key) DO NOTHING`)
  const repeatCall = prepare("UPDATE calls SET repeats = repeats + 1 WHERE key = ?")
  const abandonCall = prepare(`
    UPDATE calls SET confidence = round(confidence - 0.1, 2), signal_json = json_set(signal_json, '$.abandoned', json('true'))
    WHERE key = ? AND confidence > 0.65 AND signal_json ->> 'abandoned' IS NULL`)
  const noteStep = prepare("INSERT INTO steps (at, session_id, step_id) VALUES (?, ?, ?) ON CONFLICT DO NOTHING")
  const joinStep = prepare("UPDATE steps SET calls = calls + 1 WHERE session_id = ? AND step_id = ?")
  const finishStep = prepare(`
    UPDATE steps SET at = ?, agent = ?, provider = ?, model = ?, tokens_in = ?, tokens_out = ?, cost = ?
    WHERE session_id = ? AND step_id = ? AND cost IS NULL`)
  const shareStep = prepare(`
    UPDATE calls SET tokens_in = round(1.0 * s.tokens_in / s.calls), tokens_out = round(1.0 * s.tokens_out / s.calls),
      cost = s.cost / s.calls
    FROM steps s WHERE s.session_id = ? AND s.step_id = ? AND calls.step = s.id`)
  const insertLoopCall = prepare(`
    INSERT INTO loop_calls (at, session_id, step, loop, call_key, tool_name, provider, model, error_class)
    VALUES (?1, ?2, (SELECT id FROM steps WHERE session_id = ?2 AND step_id = ?3), ?4, ?5, ?6, ?7, ?8, ?9)`)
  const shareStepWithLoop = prepare(`
    UPDATE loop_calls SET cost = s.cost / s.calls
    FROM steps s WHERE s.session_id = ? AND s.step_id = ? AND loop_calls.step = s.id`)
  const insertProviderError = prepare("INSERT INTO provider_errors VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)")
  const insertQuestion = prepare("INSERT INTO questions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)")
  const insertRepair = prepare("INSERT INTO repairs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)")
  const insertIntervention = prepare("INSERT INTO interventions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
  const addToCounter = prepare("INSERT INTO counters VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = value + ?2")
  const noteDrop = prepare(
    "INSERT INTO counters VALUES ('dropped_at', ?1) ON CONFLICT DO UPDATE SET value = max(value, ?1)",
  )

  const counters = new Map<string, number>()
  const changedSteps = new Map<string, [session: string, step: string]>()

  function count(name: string, by = 1): void {
    counters.set(name, (counters.get(name) ?? 0) + by)
  }

  /** A step's row is made by whichever arrives first: the step, or one of its calls. */
  function touchStep(at: number, session: string, step: string): void {
    const id = `${session}\n${step}`
    if (changedSteps.has(id)) return
    changedSteps.set(id, [session, step])
    noteStep(at, session, step)
  }

  function addCall(e: EventOf<"call">): void {
    if (e.step !== undefined) touchStep(e.at, e.session, e.step)
    const signals = JSON.stringify(Object.fromEntries(e.signals.map((signal) => [signal, true])))
    const origin = [e.at, e.key, e.session, e.step, e.call, e.task, e.tool, e.kind, e.agent, e.provider, e.model]
    const duration = e.durationMs && capped(e.durationMs)
    const result = [e.outcome, e.errorClass, e.exitCode, duration, e.confidence, signals, e.promptHash]
    if (insertCall(...origin, ...result) === 0) return
    joinStep(e.session, e.step)
    count("inserted")
  }

  function addStep(e: EventOf<"step">): void {
    touchStep(e.at, e.session, e.step)
    finishStep(e.at, e.agent, e.provider, e.model, ...[e.tokensIn, e.tokensOut, e.cost].map(capped), e.session, e.step)
  }

  function apply(e: JournalEvent): unknown {
    switch (e.type) {
      case "call":
        return addCall(e)
      case "repeat":
        touchStep(e.at, e.session, e.step)
        joinStep(e.session, e.step)
        return count("duplicates", repeatCall(e.key))
      case "abandon":
        return count("penalties", abandonCall(e.key))
      case "step":
        return addStep(e)
      case "question":
        return insertQuestion(e.at, e.session, e.question, e.agent, e.action, e.reason, JSON.stringify(e.steps))
      case "repair":
        return insertRepair(e.at, e.session, e.child, e.agent, e.provider, e.model, e.problem, e.remedy)
      case "intervention":
        return insertIntervention(
          e.at,
          e.session,
          e.action,
          e.reason,
          e.detail,
          e.amount && capped(e.amount),
          e.question,
          e.subject,
          e.rule,
        )
      case "count":
        if (e.name === "dropped") noteDrop(e.at)
        return count(e.name, capped(e.by))
      case "loop":
        touchStep(e.at, e.session, e.step)
        return insertLoopCall(e.at, e.session, e.step, e.loop, e.key, e.tool, e.provider, e.model, e.errorClass)
      case "provider-error":
        return insertProviderError(e.at, e.session, e.agent, e.provider, e.model, e.cause, e.status)
      default:
        return applyToSession(e)
    }
  }

  function finish(): void {
    for (const step of changedSteps.values()) {
      shareStep(...step)
      shareStepWithLoop(...step)
    }
    for (const counter of counters) addToCounter(...counter)
    changedSteps.clear()
    counters.clear()
  }

  return { apply, count, finish }
}

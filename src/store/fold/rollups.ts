// The SQL that keeps the daily totals. They cover all time: nothing is taken out when a row is archived or expires.
import { DURATION_BOUNDS, DURATION_BUCKETS } from "../database/schema.ts"

const inBucket = (index: number) =>
  `ifnull(duration_ms > ${DURATION_BOUNDS[index - 1] ?? -1} AND duration_ms <= ${DURATION_BOUNDS[index] ?? 1e99}, 0)`

const CONFIDENCE_MEASURES = {
  records: "1",
  confidence_sum: "confidence",
  high: "confidence >= 0.7",
  medium: "confidence >= 0.4 AND confidence < 0.7",
  low: "confidence < 0.4",
}

/** What one row adds to each column of `daily_calls`. */
export const MEASURES = Object.entries({
  ...CONFIDENCE_MEASURES,
  calls: "repeats",
  duration_sum: "ifnull(duration_ms, 0)",
  ...Object.fromEntries(DURATION_BUCKETS.map((bucket, index) => [bucket, inBucket(index)])),
})

const SHARED_KEYS = "tool_name, agent, provider, model, outcome"

const CALL_TOTALS = [
  {
    table: "daily_calls",
    keys: `day, kind, error_class, ${SHARED_KEYS}`,
    keyValues: `date(timestamp), kind, ifnull(error_class, ''), ${SHARED_KEYS}`,
    measures: MEASURES,
  },
  { table: "all_time_calls", keys: SHARED_KEYS, keyValues: SHARED_KEYS, measures: Object.entries(CONFIDENCE_MEASURES) },
]

const rollUp = (row: string, sign: "+" | "-") =>
  CALL_TOTALS.map(
    ({ table, keys, keyValues, measures }) => `
    INSERT INTO ${table} (${keys}, ${measures.map(([column]) => column).join(", ")})
    SELECT ${keyValues}, ${measures.map(([, value]) => `${sign}(${value})`).join(", ")} FROM calls WHERE id = ${row}.id
    ON CONFLICT DO UPDATE SET ${measures.map(([column]) => `${column} = ${column} + excluded.${column}`).join(", ")};`,
  ).join("")

const countActivity = (values: string) => `
  INSERT INTO daily_activity VALUES (date(new.at / 1000, 'unixepoch'), ${values}, 1)
  ON CONFLICT DO UPDATE SET count = count + 1;`

/** Triggers update the totals whichever job adds or changes a row. They are temporary, so the file holds only data. */
export const ROLLUP_TRIGGERS = `
  CREATE TEMP TRIGGER call_added AFTER INSERT ON calls BEGIN ${rollUp("new", "+")} END;
  CREATE TEMP TRIGGER call_changing BEFORE UPDATE OF confidence, repeats ON calls BEGIN ${rollUp("old", "-")} END;
  CREATE TEMP TRIGGER call_changed AFTER UPDATE OF confidence, repeats ON calls BEGIN ${rollUp("new", "+")} END;

  CREATE TEMP TRIGGER step_finished AFTER UPDATE OF cost ON steps BEGIN
    INSERT INTO daily_steps VALUES
      (date(new.at / 1000, 'unixepoch'), new.agent, new.provider, new.model, 1, new.tokens_in, new.tokens_out, new.cost)
    ON CONFLICT DO UPDATE SET steps = steps + 1, tokens_in = tokens_in + excluded.tokens_in,
      tokens_out = tokens_out + excluded.tokens_out, cost = cost + excluded.cost;
    -- A title can be written long after the turn, so it does not show that the session was at work.
    INSERT INTO sessions (at, session_id, steps, cost) VALUES (new.at, new.session_id, 1, new.cost)
    ON CONFLICT DO UPDATE SET steps = steps + 1, cost = cost + excluded.cost,
      at = iif(new.agent IN ('title', 'generate'), at, max(at, excluded.at));
  END;

  CREATE TEMP TRIGGER question_added AFTER INSERT ON questions BEGIN
    ${countActivity("'question', new.action, iif(new.action = 'answered', new.reason, ''), new.agent, '', ''")}
  END;
  CREATE TEMP TRIGGER repair_added AFTER INSERT ON repairs BEGIN
    ${countActivity("'repair', new.remedy, new.problem, new.agent, new.provider, new.model")}
  END;
  CREATE TEMP TRIGGER intervention_added AFTER INSERT ON interventions BEGIN
    ${countActivity("'intervention', new.action, new.reason, '', '', ''")}
  END;
  CREATE TEMP TRIGGER provider_error_added AFTER INSERT ON provider_errors BEGIN
    ${countActivity("'provider-error', new.cause, ifnull(new.status, ''), new.agent, new.provider, new.model")}
  END;
`

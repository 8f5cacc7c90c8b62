// The SQL that keeps the daily totals. They cover all time: nothing is taken out when a row is archived or expires.
import { DURATION_BOUNDS, DURATION_BUCKETS } from "../database/schema.ts"

const inBucket = (index: number) =>
  `ifnull(duration_ms > ${DURATION_BOUNDS[index - 1] ?? -1} AND duration_ms <= ${DURATION_BOUNDS[index] ?? 1e99}, 0)`

/** What one row adds to each column. */
export const MEASURES = Object.entries({
  records: "1",
  calls: "repeats",
  confidence_sum: "confidence",
  high: "confidence >= 0.7",
  medium: "confidence >= 0.4 AND confidence < 0.7",
  low: "confidence < 0.4",
  duration_sum: "ifnull(duration_ms, 0)",
  ...Object.fromEntries(DURATION_BUCKETS.map((bucket, index) => [bucket, inBucket(index)])),
})

const rollUp = (row: string, sign: "+" | "-") => `
  INSERT INTO daily_calls (day, tool_name, kind, agent, provider, model, outcome, error_class,
    ${MEASURES.map(([column]) => column).join(", ")})
  SELECT date(timestamp), tool_name, kind, agent, provider, model, outcome, ifnull(error_class, ''),
    ${MEASURES.map(([, value]) => `${sign}(${value})`).join(", ")}
  FROM calls WHERE id = ${row}.id
  ON CONFLICT DO UPDATE SET ${MEASURES.map(([column]) => `${column} = ${column} + excluded.${column}`).join(", ")};`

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

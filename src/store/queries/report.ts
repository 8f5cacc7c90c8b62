// Builds the report from a loaded database. It uses daily totals, not single calls, so it stays fast as calls grow.
import type { Database } from "sql.js"
import * as v from "valibot"
import type { Overview, Report } from "../../report/index.ts"
import { DAY_MS } from "../../support/time.ts"
import { select } from "../database/database.ts"
import type { Summary } from "../summary.ts"
import { readDecisions } from "./decisions.ts"
import { inPeriod, judgedCalls, type Period, TALLY, tally } from "./period.ts"
import { readReliability } from "./reliability.ts"

const OVERVIEW_ENTRIES = 100
const OVERVIEW_DAYS = 7
const REPORT_ENTRIES = 500

const [name, amount] = [v.string(), v.number()]

/** The last 24 hours' decisions, and a week's reliability: one night is too small a sample. */
export function readOverview(db: Database, { trends }: Summary, now: number): Overview {
  return {
    ...readReliabilities(db, trends, { now, days: OVERVIEW_DAYS }),
    ...readDecisions(db, now - DAY_MS, OVERVIEW_ENTRIES),
  }
}

export function readReport(db: Database, { trends }: Summary, period: Period): Omit<Report, "project"> {
  const { now, days } = period
  const calls = judgedCalls(period)
  const within = inPeriod(period)
  return {
    days,
    ...readReliabilities(db, trends, period),
    ...readDecisions(db, days === null ? 0 : now - days * DAY_MS, REPORT_ENTRIES),
    daily: select(
      db,
      v.object({ day: name, ...tally, cost: amount }),
      `SELECT day, sum(calls) AS calls, sum(failures) AS failures, total(cost) AS cost FROM (
        SELECT day, ${TALLY}, 0 AS cost FROM ${calls} GROUP BY 1
        UNION ALL SELECT day, 0, 0, cost FROM daily_steps WHERE ${within}) GROUP BY 1 ORDER BY 1`,
    ),
    matrix: select(
      db,
      v.object({ tool: name, model: name, ...tally }),
      `SELECT tool_name AS tool, model, ${TALLY} FROM ${calls} GROUP BY 1, 2`,
    ),
    errors: select(
      db,
      v.object({ tool: name, model: name, errorClass: name, ...tally }),
      `SELECT * FROM (
        SELECT tool_name AS tool, model, ifnull(nullif(error_class, ''), 'other') AS errorClass,
          sum(sum(records)) OVER (PARTITION BY tool_name, model) AS calls, sum(iif(outcome = 'ok', 0, records)) AS failures
        FROM ${calls} GROUP BY 1, 2, 3) WHERE failures > 0 ORDER BY failures DESC, 1, 2, 3`,
    ),
    repairs: select(
      db,
      v.object({ model: name, problem: name, remedy: name, count: amount }),
      `SELECT model, cause AS problem, action AS remedy, sum(count) AS count FROM daily_activity
      WHERE type = 'repair' AND ${within} GROUP BY 1, 2, 3 ORDER BY 4 DESC, 1, 2, 3`,
    ),
    subagents: select(
      db,
      v.object({ model: name, ...tally }),
      `SELECT model, ${TALLY} FROM ${calls} AND kind = 'subagent' GROUP BY 1 ORDER BY failures DESC, 1`,
    ),
    usage: select(
      db,
      v.object({ model: name, steps: amount, tokensIn: amount, tokensOut: amount, cost: amount }),
      `SELECT model, sum(steps) AS steps, sum(tokens_in) AS tokensIn, sum(tokens_out) AS tokensOut, total(cost) AS cost
      FROM daily_steps WHERE ${within} GROUP BY 1 ORDER BY 5 DESC, 1`,
    ),
  }
}

function readReliabilities(db: Database, trends: Summary["trends"], period: Period) {
  return {
    generatedAt: period.now,
    tools: readReliability(db, "tool_name", period, trends.tool),
    models: readReliability(db, "model", period, trends.model),
  }
}

// The totals of an exact period. Whole UTC days come from the daily tables, and the rest of the first day from its rows.
import { join } from "node:path"
import type { Database } from "sql.js"
import * as v from "valibot"
import type { Totals } from "../../report/index.ts"
import { describeError } from "../../support/text.ts"
import { DAY_MS, utcDay } from "../../support/time.ts"
import { openForReading, select, textsOf, versionOf } from "../database/database.ts"
import { DURATION_BUCKETS } from "../database/schema.ts"
import { MEASURES } from "../fold/rollups.ts"
import type { OpenStore } from "./load.ts"
import { SUCCEEDED_OR_FAILED } from "./summarise.ts"

const [name, amount] = [v.string(), v.number()]
const model = { provider: name, model: name }
export const tally = { calls: amount, failures: amount, attempts: amount, failedAttempts: amount }
export const TALLY = `total(records) AS calls, total(iif(outcome = 'ok', 0, records)) AS failures,
  total(calls) AS attempts, total(iif(outcome = 'ok', 0, calls)) AS failedAttempts`

/** Three subqueries, each with the columns of the daily table of that name. */
interface Sources {
  calls: string
  steps: string
  activity: string
}

/** Null is all time. `warn` hears of whatever keeps the totals from being exact. */
export function readTotals(
  { db, sql, files }: OpenStore,
  since: number | null,
  warn: (warning: string) => void,
): Totals[] {
  if (since === null) return [totalsOf(db, dailyTables("true"))]
  const firstDay = utcDay(since)
  if (since < Number(textsOf(db, "SELECT expired_before FROM identity")[0])) {
    warn(`Rows this old are past retentionDays, so the totals include all of ${firstDay} (UTC).`)
    return [totalsOf(db, dailyTables(`day >= '${firstDay}'`))]
  }

  const dayEnd = Date.parse(firstDay) + DAY_MS
  const ofFirstDay = (file: Database) => totalsOf(file, rowTables(file, `at >= ${since} AND at < ${dayEnd}`))
  const archives = textsOf(db, `SELECT name FROM archives WHERE last_at >= ${since} AND first_at < ${dayEnd}`)
  const archived = archives.flatMap((archive) => {
    const path = join(files.archives, archive)
    let file: Database | undefined
    try {
      file = openForReading(sql, path)
      if (!file) throw new Error("it is missing")
      return [ofFirstDay(file)]
    } catch (error) {
      warn(`The totals lack part of ${firstDay}, since ${path} cannot be read: ${describeError(error)}`)
      return []
    } finally {
      file?.close()
    }
  })
  return [totalsOf(db, dailyTables(`day > '${firstDay}'`)), ofFirstDay(db), ...archived]
}

const dailyTables = (condition: string): Sources => ({
  calls: `SELECT * FROM daily_calls WHERE ${condition}`,
  steps: `SELECT * FROM daily_steps WHERE ${condition}`,
  activity: `SELECT * FROM daily_activity WHERE ${condition}`,
})

function rowTables(file: Database, condition: string): Sources {
  const day = "date(at / 1000, 'unixepoch') AS day"
  const measures = MEASURES.map(([column, value]) => `${value} AS ${column}`).join()
  const repairs = `SELECT 'repair' AS type, remedy AS action, problem AS cause, provider, model, 1 AS count FROM repairs WHERE ${condition}`
  const errors = `SELECT 'provider-error', cause, '', provider, model, 1 FROM provider_errors WHERE ${condition}`
  return {
    calls: `SELECT ${day}, tool_name, kind, provider, model, outcome, error_class, ${measures} FROM calls WHERE ${condition}`,
    steps: `SELECT ${day}, provider, model, 1 AS steps, tokens_in, tokens_out, cost FROM steps WHERE ${condition} AND cost NOT NULL`,
    // An archive keeps the version in which it was written.
    activity: versionOf(file) < 2 ? repairs : `${repairs} UNION ALL ${errors}`,
  }
}

function totalsOf(db: Database, sources: Sources): Totals {
  const calls = `(${sources.calls}) WHERE ${SUCCEEDED_OR_FAILED}`
  const buckets = DURATION_BUCKETS.map((bucket) => `sum(${bucket})`).join()
  return {
    calls: select(
      db,
      v.object({
        tool: name,
        kind: name,
        ...model,
        errorClass: v.nullable(name),
        ...tally,
        buckets: v.pipe(name, v.parseJson(), v.array(amount)),
      }),
      `SELECT tool_name AS tool, kind, provider, model, iif(outcome = 'ok', NULL, ifnull(nullif(error_class, ''), 'other')) AS errorClass,
        ${TALLY}, json_array(${buckets}) AS buckets FROM ${calls} GROUP BY 1, 2, 3, 4, 5 HAVING sum(records) > 0`,
    ),
    days: select(
      db,
      v.object({ day: name, ...tally, cost: amount }),
      `SELECT day, ${TALLY}, 0 AS cost FROM ${calls} GROUP BY 1
      UNION ALL SELECT day, 0, 0, 0, 0, total(cost) FROM (${sources.steps}) GROUP BY 1`,
    ),
    usage: select(
      db,
      v.object({ ...model, steps: amount, tokensIn: amount, tokensOut: amount, cost: amount }),
      `SELECT provider, model, sum(steps) AS steps, sum(tokens_in) AS tokensIn, sum(tokens_out) AS tokensOut, total(cost) AS cost
      FROM (${sources.steps}) GROUP BY 1, 2`,
    ),
    repairs: select(
      db,
      v.object({ ...model, problem: name, remedy: name, count: amount }),
      `SELECT provider, model, cause AS problem, action AS remedy, sum(count) AS count FROM (${sources.activity})
      WHERE type = 'repair' GROUP BY 1, 2, 3, 4`,
    ),
    providerErrors: select(
      db,
      v.object({ ...model, count: amount }),
      `SELECT provider, model, sum(count) AS count FROM (${sources.activity}) WHERE type = 'provider-error' GROUP BY 1, 2`,
    ),
  }
}

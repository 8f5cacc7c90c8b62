// Builds the summary from a loaded database. It uses the totals, so adding up does not slow down as rows grow.
import type { Database } from "sql.js"
import * as v from "valibot"
import { NEUTRAL_OUTCOMES } from "../../report/index.ts"
import { EXPORT_COLUMNS } from "../export/serialize.ts"
import { readModels } from "./model-names.ts"
import { TREND_ROWS, trendOf } from "./trend.ts"
import { select, textsOf } from "../database/database.ts"
import { ExportedRow, type Summary, ToolDay } from "../summary.ts"

const RECENT_ROWS = 10
const RECENT_SESSIONS = 200

/** The calls that succeeded or failed. */
export const SUCCEEDED_OR_FAILED = `outcome NOT IN (${NEUTRAL_OUTCOMES.map((outcome) => `'${outcome}'`).join()})`

// `manual` and `unknown-tool` calls are left out: the model chose their tool names, and these rows go into prompts.
const TOOL_DAYS = `
  SELECT day, tool_name AS tool, iif(outcome = 'ok', NULL, ifnull(nullif(error_class, ''), 'other')) AS errorClass,
    sum(records) AS records, total(confidence_sum) AS confidenceSum
  FROM daily_calls WHERE day >= date('now', '-6 days') AND ${SUCCEEDED_OR_FAILED} AND kind NOT IN ('manual', 'unknown-tool')
  GROUP BY 1, 2, 3`

const NamedCount = v.object({ name: v.string(), value: v.number() })
const GroupTotal = v.object({ group: v.string(), avgConfidence: v.number(), count: v.number() })

export function databaseId(db: Database): string {
  return String(db.exec("SELECT id FROM identity")[0]?.values[0]?.[0])
}

/** The part of the summary that a report needs. */
export type AllTime = Omit<Summary, "counters" | "recent" | "toolDays" | "recentSessions">

export const summarise = (db: Database): Summary => ({
  ...readAllTime(db),
  counters: countsOf(db, "SELECT name, value FROM counters"),
  recent: select(
    db,
    ExportedRow,
    `SELECT ${EXPORT_COLUMNS.join()} FROM calls ORDER BY at DESC, id DESC LIMIT ${RECENT_ROWS}`,
  ),
  toolDays: select(db, ToolDay, TOOL_DAYS),
  recentSessions: textsOf(db, `SELECT session_id FROM steps GROUP BY 1 ORDER BY max(id) DESC LIMIT ${RECENT_SESSIONS}`),
})

export function readAllTime(db: Database): AllTime {
  const { models, nameSql } = readModels(db)
  const totals =
    "SELECT total(records), total(confidence_sum), total(high), total(medium), total(low) FROM all_time_calls"
  const [records = 0, confidenceSum = 0, high = 0, medium = 0, low = 0] =
    db.exec(totals)[0]?.values[0]?.map(Number) ?? []
  const recordsBy = (column: string) =>
    countsOf(db, `SELECT ${column} AS name, sum(records) AS value FROM all_time_calls GROUP BY 1 ORDER BY 2 DESC, 1`)
  return {
    records,
    confidenceSum,
    bands: { high, medium, low },
    byAgent: recordsBy("agent"),
    byTool: recordsBy("tool_name"),
    trends: { agent: trendsBy(db, "agent"), tool: trendsBy(db, "tool_name"), model: trendsBy(db, nameSql) },
    models,
  }
}

const countsOf = (db: Database, query: string) =>
  select(db, NamedCount, query).map((row): [string, number] => [row.name, row.value])

function trendsBy(db: Database, column: string): Summary["trends"]["tool"] {
  const totals = select(
    db,
    GroupTotal,
    `SELECT ${column} AS "group", round(total(confidence_sum) / sum(records), 2) AS avgConfidence, sum(records) AS count
    FROM all_time_calls WHERE ${SUCCEEDED_OR_FAILED} GROUP BY 1 HAVING count > 0 ORDER BY count DESC, 1`,
  )
  const wanted = totals.reduce((rows, { count }) => rows + Math.min(count, TREND_ROWS), 0)
  const samples = latestRows(db, column, wanted)
  return totals.map((total) => {
    const { confidences, successes } = samples.get(total.group) ?? { confidences: [], successes: 0 }
    const sampleSize = confidences.length
    const successRate = sampleSize === 0 ? null : Math.round((successes / sampleSize) * 100) / 100
    return { ...total, trend: trendOf(confidences), successRate, sampleSize }
  })
}

/** Each group's latest rows, newest first. Stops after `wanted` rows in total, since older rows are not needed. */
function latestRows(db: Database, column: string, wanted: number) {
  const samples = new Map<string, { confidences: number[]; successes: number }>()
  const full: string[] = []
  // Reads from newest to oldest. When a group has enough rows, the query resumes with that group excluded, because
  // SQLite skips rows many times faster than it returns them or sorts them for a window function.
  const statement = db.prepare(`
    SELECT ${column}, confidence, outcome = 'ok', at, id FROM calls
    WHERE (at, id) < (?, ?) AND ${SUCCEEDED_OR_FAILED} AND ${column} NOT IN (SELECT value FROM json_each(?))
    ORDER BY at DESC, id DESC`)
  statement.bind([Number.MAX_SAFE_INTEGER, 0, "[]"])
  for (let taken = 0; taken < wanted && statement.step(); taken++) {
    const [group, confidence, ok, at, id] = statement.get()
    const sample = samples.get(String(group)) ?? { confidences: [], successes: 0 }
    samples.set(String(group), sample)
    sample.successes += Number(ok)
    if (sample.confidences.push(Number(confidence)) < TREND_ROWS) continue
    full.push(String(group))
    statement.bind([Number(at), Number(id), JSON.stringify(full)])
  }
  statement.free()
  return samples
}

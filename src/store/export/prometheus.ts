// The daily totals in Prometheus's text format. Archiving and retention do not change them, so only a reset lowers one.
import type { Database } from "sql.js"
import * as v from "valibot"
import { select } from "../database/database.ts"
import { DURATION_BOUNDS, DURATION_BUCKETS } from "../database/schema.ts"
import { spellOut } from "../../support/text.ts"

interface Metric {
  name: string
  help: string
  from: string
  /** The column behind each label. */
  labels: Record<string, string>
  sums: string[]
}

const ACTOR = { agent: "agent", model: "model" }
const CALL = { tool: "tool_name", ...ACTOR, outcome: "outcome" }

const COUNTERS: Metric[] = [
  {
    name: "companion_tool_calls_total",
    help: "Recorded tool calls. Identical calls in quick succession count once.",
    from: "daily_calls",
    labels: CALL,
    sums: ["records"],
  },
  {
    name: "companion_input_tokens_total",
    help: "Tokens that models read.",
    from: "daily_steps",
    labels: ACTOR,
    sums: ["tokens_in"],
  },
  {
    name: "companion_output_tokens_total",
    help: "Tokens that models wrote.",
    from: "daily_steps",
    labels: ACTOR,
    sums: ["tokens_out"],
  },
  {
    name: "companion_cost_dollars_total",
    help: "The cost of model steps, as the host reports it.",
    from: "daily_steps",
    labels: ACTOR,
    sums: ["cost"],
  },
  {
    name: "companion_questions_total",
    help: "Questions that were answered, held or deferred.",
    from: "daily_activity WHERE type = 'question' AND action != 'closed'",
    labels: { agent: "agent", action: "action" },
    sums: ["count"],
  },
  {
    name: "companion_repairs_total",
    help: "Subagent results that the task guard stepped in on.",
    from: "daily_activity WHERE type = 'repair'",
    labels: { ...ACTOR, problem: "cause", remedy: "action" },
    sums: ["count"],
  },
]

const DURATION: Metric = {
  name: "companion_tool_duration_seconds",
  help: "How long tool calls took, for those that were timed.",
  from: "daily_calls",
  labels: CALL,
  sums: ["duration_sum", ...DURATION_BUCKETS],
}

const Row = v.record(v.string(), v.union([v.string(), v.number()]))

export function* prometheusLines(db: Database, project: string): Generator<string> {
  for (const counter of COUNTERS) {
    yield header(counter, "counter")
    for (const [labels, [total]] of seriesOf(db, counter, project)) yield `${counter.name}{${labels}} ${total}\n`
  }
  yield header(DURATION, "histogram")
  for (const [labels, [totalMs = 0, ...buckets]] of seriesOf(db, DURATION, project)) {
    if (buckets.some((calls) => calls > 0)) yield* histogram(labels, totalMs, buckets)
  }
}

const header = ({ name, help }: Metric, type: string) => `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n`

function* histogram(labels: string, totalMs: number, buckets: number[]): Generator<string> {
  let soFar = 0
  for (const [index, calls] of buckets.entries()) {
    const boundMs = DURATION_BOUNDS[index]
    soFar += calls
    yield `${DURATION.name}_bucket{${labels},le="${boundMs === undefined ? "+Inf" : boundMs / 1000}"} ${soFar}\n`
  }
  yield `${DURATION.name}_sum{${labels}} ${totalMs / 1000}\n`
  yield `${DURATION.name}_count{${labels}} ${soFar}\n`
}

/**
 * Keyed by the printed labels. Two names that print the same are added up, since a duplicate series breaks a scrape.
 */
function seriesOf(db: Database, { from, labels, sums }: Metric, project: string): Map<string, number[]> {
  const groups = Object.values(labels).join()
  const totals = sums.map((column) => `total(${column}) AS ${column}`).join()
  const series = new Map<string, number[]>()
  for (const row of select(db, Row, `SELECT ${groups}, ${totals} FROM ${from} GROUP BY ${groups} ORDER BY ${groups}`)) {
    const pairs = Object.entries(labels).map(([name, column]) => label(name, String(row[column])))
    const key = [label("project", project), ...pairs].join()
    const added = sums.map((column, index) => Number(row[column]) + (series.get(key)?.[index] ?? 0))
    series.set(key, added)
  }
  return series
}

/** The format has no escape for most control characters, so they are spelt out, and a terminal stays safe too. */
function label(name: string, value: string): string {
  const spelt = value.replace(/(?!\n)[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, spellOut)
  return `${name}="${spelt.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`
}

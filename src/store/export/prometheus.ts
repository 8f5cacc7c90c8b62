// The daily totals in Prometheus's text format. Archiving and retention do not change them, so only a reset lowers one.
import type { Database } from "sql.js"
import * as v from "valibot"
import { select } from "../database/database.ts"
import { DURATION_BOUNDS, DURATION_BUCKETS } from "../database/schema.ts"
import { readModels } from "../queries/model-names.ts"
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
  {
    name: "companion_provider_errors_total",
    help: "Model requests that failed, retried ones included.",
    from: "daily_activity WHERE type = 'provider-error'",
    labels: { ...ACTOR, cause: "action" },
    sums: ["count"],
  },
  {
    name: "companion_interventions_total",
    help: "Steps that away mode or the task guard took in a session, or declined to take.",
    from: "daily_activity WHERE type = 'intervention'",
    labels: { action: "action", reason: "cause" },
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

const METRICS = [...COUNTERS, DURATION]

/** For each of `METRICS`, its series: their labels as printed, and their sums. */
export type Samples = [labels: string, sums: number[]][][]

export function readSamples(db: Database, project: string): Samples {
  const modelName = readModels(db).nameSql
  return METRICS.map(({ from, labels, sums }) => {
    const columns = Object.entries(labels).map(
      ([name, column]) => `${column === "model" ? modelName : column} AS "label ${name}"`,
    )
    const groups = columns.map((_, index) => index + 1).join()
    const totals = sums.map((column) => `total(${column}) AS ${column}`).join()
    return select(
      db,
      Row,
      `SELECT ${columns.join()}, ${totals} FROM ${from} GROUP BY ${groups} ORDER BY ${groups}`,
    ).map((row) => {
      const pairs = Object.keys(labels).map((name) => label(name, String(row[`label ${name}`])))
      return [[label("project", project), ...pairs].join(), sums.map((column) => Number(row[column]))]
    })
  })
}

/** Each metric is declared once, however many stores there are. */
export function* prometheusLines(stores: Samples[]): Generator<string> {
  for (const [index, metric] of METRICS.entries()) {
    yield header(metric, metric === DURATION ? "histogram" : "counter")
    for (const [labels, [total = 0, ...buckets]] of addUp(stores.flatMap((samples) => samples[index] ?? []))) {
      if (metric !== DURATION) yield `${metric.name}{${labels}} ${total}\n`
      else if (buckets.some((calls) => calls > 0)) yield* histogram(labels, total, buckets)
    }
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

/** Two series that print alike must become one, because a repeated series makes a scrape fail. */
function addUp(samples: Samples[number]): Map<string, number[]> {
  const series = new Map<string, number[]>()
  for (const [labels, sums] of samples)
    series.set(
      labels,
      sums.map((sum, index) => sum + (series.get(labels)?.[index] ?? 0)),
    )
  return series
}

/** The format has no escape for most control characters, so they are spelt out, and a terminal stays safe too. */
function label(name: string, value: string): string {
  const spelt = value.replace(/(?!\n)[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, spellOut)
  return `${name}="${spelt.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`
}

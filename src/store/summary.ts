// The small file that the host's thread reads in place of the database. Any fold can rebuild it.
import { readFileSync, type Stats, statSync, writeFileSync } from "node:fs"
import * as v from "valibot"
import { FILE_MODE, type StoreFiles } from "./files.ts"
import { replaceFile } from "./replace.ts"
import { listSegments } from "./journal/segments.ts"

// Pairs instead of an object, because a name from outside, such as "constructor", is not safe as an object key.
const Counts = v.array(v.tuple([v.string(), v.number()]))

export const ExportedRow = v.record(v.string(), v.nullable(v.union([v.string(), v.number()])))

const GroupTrend = v.object({
  group: v.string(),
  /** Over all time, as is `count`. */
  avgConfidence: v.number(),
  count: v.number(),
  trend: v.picklist(["up", "down", "flat"]),
  /** Over the `sampleSize` latest rows, as is `trend`. */
  successRate: v.nullable(v.number()),
  sampleSize: v.number(),
})

export const ToolDay = v.object({
  day: v.string(),
  tool: v.string(),
  /** Null for the calls that succeeded. */
  errorClass: v.nullable(v.string()),
  records: v.number(),
  confidenceSum: v.number(),
})

const Summary = v.object({
  records: v.number(),
  confidenceSum: v.number(),
  bands: v.object({ high: v.number(), medium: v.number(), low: v.number() }),
  /** Largest first, as is `byTool`. */
  byAgent: Counts,
  byTool: Counts,
  counters: Counts,
  /** Newest first. */
  recent: v.array(ExportedRow),
  /** Largest group first. */
  trends: v.object({ agent: v.array(GroupTrend), tool: v.array(GroupTrend), model: v.array(GroupTrend) }),
  /** Every provider and model id. */
  models: v.array(v.tuple([v.string(), v.string()])),
  /** The seven days up to the fold. */
  toolDays: v.array(ToolDay),
  recentSessions: v.array(v.string()),
})

const SummaryFile = v.object({
  database: v.object({ id: v.string(), file: v.string() }),
  /**
   * How far each segment was read. An incomplete last line counts as read, or it would trigger one fold after another.
   */
  offsets: v.record(v.string(), v.number()),
  /** The time of the first row or archive that retention would drop. Null for none, and absent if an older plugin folded. */
  oldestAt: v.optional(v.nullable(v.number())),
  summary: Summary,
})

export type Summary = v.InferOutput<typeof Summary>
export type SummaryFile = v.InferOutput<typeof SummaryFile>

export const EMPTY_SUMMARY: Summary = {
  records: 0,
  confidenceSum: 0,
  bands: { high: 0, medium: 0, low: 0 },
  byAgent: [],
  byTool: [],
  counters: [],
  recent: [],
  trends: { agent: [], tool: [], model: [] },
  models: [],
  toolDays: [],
  recentSessions: [],
}

const lastRead = new WeakMap<StoreFiles, { identity: string; stamped: SummaryFile }>()

/** Differs after every commit, and when the file is replaced or edited by hand. */
export function fileIdentity(stats: Stats): string {
  return `${stats.ino}-${stats.size}-${stats.mtimeMs}`
}

export function writeSummary(files: StoreFiles, stamped: SummaryFile): void {
  const draft = `${files.summary}.draft`
  writeFileSync(draft, JSON.stringify(stamped), { mode: FILE_MODE })
  replaceFile(draft, files.summary)
}

/** Undefined when it is missing, damaged or of another version's shape. An unchanged file is parsed once. */
export function readSummary(files: StoreFiles): SummaryFile | undefined {
  try {
    const identity = fileIdentity(statSync(files.summary))
    const last = lastRead.get(files)
    if (last?.identity === identity) return last.stamped
    const stamped = v.parse(SummaryFile, JSON.parse(readFileSync(files.summary, "utf8")))
    lastRead.set(files, { identity, stamped })
    return stamped
  } catch {
    return undefined
  }
}

/** True when a fold would add nothing. With no summary, that means a store that holds nothing yet. */
export function isCurrent(files: StoreFiles, stamped: SummaryFile | undefined): boolean {
  // Check the journal first. If a fold empties it between the two checks, the second one sees the new database file.
  const isAllRead = listSegments(files).every(({ name, size }) => size === (stamped?.offsets[name] ?? 0))
  const stats = statSync(files.database, { throwIfNoEntry: false })
  return isAllRead && (stats && fileIdentity(stats)) === stamped?.database.file
}

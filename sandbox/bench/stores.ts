// Stores of a given size. Each is built once per run, by the real fold, with its rollups and archives.
import { cpSync, existsSync, statSync, utimesSync } from "node:fs"
import { dirname, join } from "node:path"
import { storeFiles } from "../../src/store/files.ts"
import type { Job } from "../../src/store/fold/job.ts"
import { Journal } from "../../src/store/journal/journal.ts"
import { listSegments } from "../../src/store/journal/segments.ts"
import { inFreshProcess } from "./fresh.ts"
import type { Place } from "./line.ts"
import { AGENTS, callEvent, CALLS_PER_SESSION, MODELS, TOOLS } from "./workload.ts"

const SPAN_MS = 90 * 24 * 60 * 60_000
const BATCH = 10_000
const NEW_CALLS = 100
const OLDER_LIVE_STEPS = 20_000

export async function storeOf(rows: number, { stores }: Place): Promise<string> {
  const dbPath = join(stores, String(rows), "telemetry.db")
  if (!existsSync(dbPath)) await inFreshProcess(import.meta.path, "build", dbPath, rows)
  return dbPath
}

/** As version 0.1 left a store of 95,000 calls: with every one of them in the live file. */
export async function unarchivedStore({ stores }: Place): Promise<string> {
  const dbPath = join(stores, "unarchived", "telemetry.db")
  if (!existsSync(dbPath)) await inFreshProcess(import.meta.path, "build", dbPath, 95_000, 100_000)
  return dbPath
}

export function copyStore(from: string, to: string): string {
  cpSync(dirname(from), dirname(to), { recursive: true })
  return to
}

/** Makes the last fold and the journal's last writes older by this much. */
export function ageStore(dbPath: string, ms: number, { journal = true } = {}): void {
  for (const path of [dbPath, ...(journal ? listSegments(storeFiles(dbPath)).map((segment) => segment.path) : [])]) {
    const then = new Date(statSync(path).mtimeMs - ms)
    utimesSync(path, then, then)
  }
}

/** A copy to write to. It has room for some thousand calls before any are archived. */
export async function growingStoreOf(rows: number, place: Place) {
  const dbPath = copyStore(await storeOf(rows, place), join(place.scratch, String(rows), "telemetry.db"))
  return { dbPath, addCalls: callAdder(dbPath, rows) }
}

/** Gives a function that journals calls, numbered from `number` on, and returns how many. */
export function callAdder(dbPath: string, number: number) {
  const journal = journalOf(dbPath)
  return (count = NEW_CALLS) => {
    for (let added = 0; added < count; added++) journal.append(callEvent(number++, journal.newKey()))
    return count
  }
}

export async function build(dbPath: string, rows: number, liveRows?: number) {
  const at = `${Date.now() - SPAN_MS} + n * ${Math.floor(SPAN_MS / rows)}`
  const session = `printf('ses_%026d', n / ${CALLS_PER_SESSION})`
  const pick = (names: string[], number: string) => `'${JSON.stringify(names)}' ->> ((${number}) % ${names.length})`
  const actor = `${pick(AGENTS, `n / ${CALLS_PER_SESSION}`)}, 'vendor', ${pick(MODELS, `n / ${CALLS_PER_SESSION}`)}`
  const unlessFailed = (good: unknown, bad: unknown) => `iif(n % 13, ${good}, ${bad})`

  const fill: Job = ({ db, touch, expireAndArchive }) => {
    for (let first = 0; first < rows; first += BATCH) {
      const last = Math.min(first + BATCH, rows) - 1
      const numbers = `WITH RECURSIVE numbers (n) AS (SELECT ${first} UNION ALL SELECT n + 1 FROM numbers WHERE n < ${last})`
      db.run(`
        ${numbers} INSERT INTO steps (id, at, session_id, step_id, calls, agent, provider, model, tokens_in, tokens_out)
        SELECT n / 2 + 1, ${at}, ${session}, printf('msg_%026d', n / 2), 2, ${actor}, 9000, 200 FROM numbers WHERE n % 2 = 0;
        UPDATE steps SET cost = 0.03 WHERE id > ${first / 2};
        ${numbers} INSERT INTO calls (at, key, session_id, task_id, step, call_id, tool_name, kind, agent, provider, model,
          outcome, error_class, exit_code, confidence, signal_json, duration_ms, tokens_in, tokens_out, cost)
        SELECT ${at}, printf('writer-%018d', n), ${session}, ${session}, n / 2 + 1, printf('call_%026d', n),
          ${pick(TOOLS, "n")}, 'other', ${actor}, ${unlessFailed("'ok'", "'error'")}, ${unlessFailed("NULL", "'other'")},
          ${unlessFailed(0, 1)}, ${unlessFailed(0.85, 0.1)}, json_object(${unlessFailed("'success'", "'failure'")}, json('true')),
          n % 900, 4500, 100, 0.015 FROM numbers`)
      touch()
      expireAndArchive()
    }
    if (liveRows) db.run(`DELETE FROM steps WHERE id <= (SELECT max(id) FROM steps) - ${OLDER_LIVE_STEPS}`)
  }
  const records = await runJob(dbPath, fill, liveRows)
  if (records !== rows) throw new Error(`${dbPath} has ${records} rows, not ${rows}`)
}

async function runJob(dbPath: string, job: Job, liveRows?: number) {
  // Imported here, to keep sql.js out of the process that measures.
  const { fold } = await import("../../src/store/fold/fold.ts")
  return (await fold(storeFiles(dbPath), { maxWaitMs: 0, jobs: [job], liveRows }))?.summary.records
}

export const journalOf = (dbPath: string) =>
  new Journal(storeFiles(dbPath), (error) => {
    throw error
  })

// Throwaway stores, sample events, and native SQLite as an independent reader of the database.
import { Database } from "bun:sqlite"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { onTestFinished } from "bun:test"
import { storeFiles } from "../../../src/store/files.ts"
import { fold } from "../../../src/store/fold/fold.ts"
import { Journal } from "../../../src/store/journal/journal.ts"

export const AT = Date.UTC(2026, 0, 2, 3, 4, 5)
export const ACTOR = { agent: "build", provider: "mock", model: "m1" }

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "companion-store-"))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function tempStore() {
  const files = storeFiles(join(tempFolder(), "project", "telemetry.db"))
  const failures = []
  return {
    files,
    failures,
    journal: new Journal(files, (error) => failures.push(error)),
    fold: (...jobs) => fold(files, { maxWaitMs: 0, jobs }),
    query: (sql) => query(files.database, sql),
  }
}

export function query(path, sql) {
  using db = new Database(path)
  return db.query(sql).all()
}

export function row(key, changes = {}) {
  const origin = { type: "call", at: AT, key, session: "s", call: "c", step: "t", tool: "read", kind: "other" }
  return { ...origin, ...ACTOR, outcome: "ok", durationMs: 7, confidence: 0.85, signals: ["success"], ...changes }
}

/** Its host is a process on another machine, unless `process` says otherwise. */
export function stateEvent(session, state, at, changes = {}) {
  const place = { project: "/code/shop", worktree: "/code/shop", directory: "/code/shop" }
  const process = { pid: 1, scope: "elsewhere" }
  return { type: "state", at, since: at, session, title: `Title of ${session}`, ...place, process, state, ...changes }
}

export function interventionEvent(session, action, reason, at, changes = {}) {
  return { type: "intervention", at, session, action, reason, ...changes }
}

export function finishedCall(changes = {}) {
  const origin = { sessionId: "s", callId: "c", stepId: "t", tool: "read", kind: "other", agent: "build" }
  const result = { outcome: "ok", exitCode: null, output: "", truncated: false, durationMs: 7, permissionWaitMs: 0 }
  return { ...origin, model: { provider: "mock", id: "m1" }, args: {}, ...result, ...changes }
}

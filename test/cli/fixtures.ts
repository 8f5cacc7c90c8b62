// Runs the bundled command in a throwaway project, as a user would.
import { Database } from "bun:sqlite"
import { mkdirSync } from "node:fs"
import { join } from "node:path"
import { writeFiles } from "../../sandbox/support/files.ts"
import { scratchFolder } from "../../sandbox/support/scratch.ts"
import { storeFiles } from "../../src/store/files.ts"
import { Journal } from "../../src/store/journal/journal.ts"
import { projectPaths } from "../../src/core/paths.ts"

export const CLI = join(import.meta.dir, "../../dist/cli.cjs")
export const SLOW = 120_000

/** `bun test` may put Bun on the PATH under the name `node`. */
export const NODE = Bun.which("node", { PATH: process.env.PATH.replace(/[^:]*bun-node[^:]*:/g, "") })

export function tempProject(contents = {}) {
  const home = scratchFolder("home")
  const root = join(home, "app")
  mkdirSync(join(root, "src"), { recursive: true })
  writeFiles(root, { ".git/HEAD": "", ...contents })
  const env = { PATH: process.env.PATH, HOME: home }
  const files = storeFiles(join(projectPaths(root, env).storeDir, "telemetry.db"))

  async function spawn(command) {
    const child = Bun.spawn(command, { cwd: join(root, "src"), env, stdio: ["ignore", "pipe", "pipe"] })
    const [stdout, stderr, code] = await Promise.all([child.stdout.text(), child.stderr.text(), child.exited])
    return { stdout, stderr, code }
  }
  const companion = (...args) => spawn([NODE, CLI, ...args])
  const journal = new Journal(files, (error) => {
    throw error
  })
  const record = (...events) => events.forEach((event) => journal.append(event))
  const exported = async () => JSON.parse((await companion("export")).stdout)
  return { home, root, env, files, spawn, companion, record, exported }
}

/** The garbage collector could close one at any moment, and that empties its -wal file. */
const keptOpen = []

/** A database as the older adaptive plugin keeps it. */
export function olderDatabase(path) {
  const db = new Database(path)
  keptOpen.push(db)
  db.run(`PRAGMA journal_mode = WAL; CREATE TABLE IF NOT EXISTS telemetry_v2 (
    id INTEGER PRIMARY KEY AUTOINCREMENT, task_id TEXT, model TEXT, agent TEXT, tool_name TEXT, tokens_in INTEGER,
    tokens_out INTEGER, exit_code INTEGER, confidence REAL, signal_json TEXT, prompt_hash TEXT, timestamp TEXT)`)
  const usual = { task_id: "t", model: "m", agent: "build", tool_name: "bash", exit_code: 0, confidence: 0.85 }
  return {
    db,
    add(changes = {}) {
      const row = { ...usual, timestamp: "2025-03-30 01:30:00", ...changes }
      const [columns, values] = [Object.keys(row), Object.values(row)]
      db.run(`INSERT INTO telemetry_v2 (${columns}) VALUES (${values.map(() => "?")})`, values)
      return this
    },
    checkpoint: () => void db.run("PRAGMA wal_checkpoint(TRUNCATE)"),
  }
}

// `--all`, and finding the history of a folder that was renamed.
import { expect, setDefaultTimeout, test } from "bun:test"
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { writeFiles } from "../../sandbox/support/files.ts"
import { projectPaths } from "../../src/core/paths.ts"
import { storeFiles } from "../../src/store/files.ts"
import { registerStore } from "../../src/store/index.ts"
import { Journal } from "../../src/store/journal/journal.ts"
import { interventionEvent, row, stateEvent } from "../features/adaptive-telemetry/fixtures.ts"
import { CLI, NODE, SLOW, tempProject } from "./fixtures.ts"

setDefaultTimeout(SLOW)

function machine() {
  const { home, env } = tempProject()
  return {
    home,
    /** A project with one failed session, one intervention and one call. Version 1 did not register its stores. */
    project(name, { custom = false, registered = true } = {}) {
      const root = join(home, name)
      mkdirSync(join(root, ".git"), { recursive: true })
      const paths = projectPaths(root, env)
      const dbPath = custom ? join(home, "elsewhere", `${name}.db`) : join(paths.storeDir, "telemetry.db")
      const journal = new Journal(storeFiles(dbPath), (error) => expect.unreachable(error))
      journal.append(stateEvent(name, "failed", Date.now(), { project: root }))
      journal.append(interventionEvent(name, "gave-up", "auth", Date.now()))
      journal.append(row(name, { at: Date.now() }))
      if (registered) registerStore(paths, dbPath)
      return { root, dbPath }
    },
    companion(cwd, ...args) {
      const { stdout, stderr, exitCode } = Bun.spawnSync([NODE, CLI, ...args], { cwd, env })
      return { stdout: String(stdout), stderr: String(stderr), code: exitCode }
    },
  }
}

test("every store is read from outside any project, and none is written to", () => {
  const { home, project, companion } = machine()
  project("shop")
  project("api", { custom: true })
  project("old", { registered: false })
  const before = readdirSync(home, { recursive: true })

  const report = JSON.parse(companion(home, "report", "--all", "--since", "12h", "--json").stdout)
  expect(report.sessions.map(({ id }) => id).toSorted()).toEqual(["api", "old", "shop"])
  expect(report.interventions.map(({ sessionId }) => sessionId).toSorted()).toEqual(["api", "old", "shop"])
  expect(report).toMatchObject({ warnings: [], stats: { totalRecords: 3 }, tools: [{ calls: 3 }] })
  const { stdout: metrics } = companion(home, "export", "--format", "prometheus", "--all")
  expect(metrics.match(/^companion_interventions_total\{.*,action="gave-up",reason="auth"\} 1$/gm)).toHaveLength(3)
  expect(metrics.match(/(?<=^companion_tool_calls_total\{project=")[a-z]+/gm).toSorted()).toEqual([
    "api",
    "old",
    "shop",
  ])
  expect(metrics.match(/^# TYPE companion_tool_calls_total/gm)).toHaveLength(1)
  expect(readdirSync(home, { recursive: true })).toEqual(before)
})

test("a broken store and a missing one are named in every view, and the rest is read", () => {
  const { home, project, companion } = machine()
  project("shop")
  const broken = project("broken")
  writeFileSync(broken.dbPath, "This is no database.")
  const missing = project("unmounted", { custom: true })
  rmSync(dirname(missing.dbPath), { recursive: true })

  const views = [["report"], ["report", "--json"], ["export", "--format", "prometheus"]]
  for (const { stdout, stderr, code } of views.map((args) => companion(home, ...args, "--all"))) {
    expect(code).toBe(0)
    expect(stdout).toContain("shop")
    for (const { dbPath } of [broken, missing]) expect(stdout + stderr).toContain(dbPath)
  }
})

test("a project whose telemetry has been switched off is named", () => {
  const { home, project, companion } = machine()
  const { root } = project("shop")
  writeFiles(root, { ".opencode/companion.json": { adaptiveTelemetry: false } })
  expect(companion(home, "report", "--all").stdout).toContain(`Telemetry is off in ${root}`)
})

test("a renamed folder is told where its history is, also once it has a new one", () => {
  const { home, project, companion } = machine()
  const { root, dbPath } = project("shop")
  renameSync(root, join(home, "store"))
  expect(companion(join(home, "store"), "report").stderr).toContain(`companion report --db ${dbPath}`)
  expect(companion(project("store").root, "report").stdout).toContain(`companion report --db ${dbPath}`)
  expect(companion(home, "report", "--db", dbPath).stdout).toContain("Title of shop")
  expect(companion(project("unrelated").root, "report").stdout).not.toContain(dbPath)
})

test("options that contradict each other are named", () => {
  const { home, companion } = machine()
  for (const args of [
    ["report", "--all", "--db", "a"],
    ["export", "--all"],
    ["report", "--days", "1", "--since", "1h"],
  ])
    expect(companion(home, ...args)).toMatchObject({ code: 1, stderr: expect.stringContaining(args[1]) })
})

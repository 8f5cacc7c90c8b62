// The feature as a host sees it: calls go in through the port, and `adaptive_status` reads them back.
import { expect, test } from "bun:test"
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import * as v from "valibot"
import { startTelemetry } from "../../../src/features/adaptive-telemetry/index.ts"
import { telemetrySettings } from "../../../src/features/adaptive-telemetry/settings.ts"
import { fakeContext } from "../../fake-host.ts"
import { finishedCall, query, tempFolder } from "./fixtures.ts"

const foldsOf = (dbPath) => query(dbPath, "SELECT value FROM counters WHERE name = 'folds'")[0].value

function start(settings = {}) {
  const storeDir = join(tempFolder(), "store")
  const dbPath = join(storeDir, "telemetry.db")
  const fake = fakeContext(v.parse(telemetrySettings, { dbPath, ...settings }), storeDir)
  startTelemetry(fake.context)
  const tools = [...fake.tools.values()]
  const call = (changes) => fake.fire("onCall", finishedCall(changes))
  const status = async (args) => JSON.parse(await tools[0].execute(args))
  return { ...fake, call, status, tools, storeDir, dbPath }
}

test("reads back every call but its own", async () => {
  const { fire, call, status, tools } = start()
  call({ outcome: "error", output: "File not found: /a" })
  call({ tool: "constructor" })
  call({ tool: "adaptive_status" })
  call({ tool: "bash", outcome: "exit", exitCode: 3, stepId: "u" })
  const model = { provider: "mock", id: "m1" }
  fire("onStep", { id: "u", sessionId: "s", agent: "build", model, tokensIn: 10, tokensOut: 4, cost: 0.5 })

  const { stats, recent } = await status({ recent: true })
  expect(stats).toEqual({
    totalRecords: 3,
    avgConfidence: 0.35,
    recordsByConfidence: { high: 1, medium: 0, low: 2 },
    recordsByAgent: { build: 3 },
    recordsByTool: { read: 1, bash: 1, constructor: 1 },
  })
  expect(recent).toMatchObject([
    { tool_name: "bash", outcome: "exit", exit_code: 3, tokens_in: 10, tokens_out: 4, cost: 0.5, model: "m1" },
    { exit_code: 0, tokens_in: null, signal_json: '{"success":true}' },
    { tool_name: "read", outcome: "error", error_class: "not_found", confidence: 0.1 },
  ])
  expect(Object.keys(recent[0]).join(" ")).toBe(
    "id task_id model agent tool_name tokens_in tokens_out exit_code confidence signal_json prompt_hash timestamp " +
      "provider session_id call_id outcome error_class duration_ms repeats cost",
  )
  expect(await status({ recent: null })).toEqual({ stats })
  expect(await tools[0].execute({ plain: true, recent: true })).toMatch(/^Records: 3\n[^]*read error \(not_found\)/)
})

test.each([
  [5000, [2, 1, 1, 1]],
  [0, [1, 1, 1, 1, 1]],
])("with a window of %d ms, merges only identical calls", async (dedupWindow, repeats) => {
  const { call, status } = start({ dedupWindow })
  for (const changes of [{}, { args: { a: 1 } }, { sessionId: "other" }, { outcome: "error" }, {}]) call(changes)
  expect((await status({ recent: true })).recent.map((row) => row.repeats).toReversed()).toEqual(repeats)
})

test("keeps no arguments or output, in files that only the user can read", async () => {
  const { call, status, storeDir } = start()
  call({ args: { path: "hunter2" }, outcome: "error", output: "hunter2 not found" })
  await status({})
  const paths = [storeDir, ...readdirSync(storeDir, { recursive: true }).map((name) => join(storeDir, name))]
  expect(paths).toHaveLength(7)
  for (const path of paths) {
    const stats = statSync(path)
    expect(stats.mode & 0o777).toBe(stats.isFile() ? 0o600 : 0o700)
    if (stats.isFile()) expect(readFileSync(path).includes("hunter2")).toBe(false)
  }
})

test("records what the other features did", async () => {
  const { context, status, dbPath } = start()
  const steps = [{ text: "Which?", options: ["A", "B"], picked: ["A"] }]
  const subquestions = [{ text: "Which?", options: [{ label: "A" }, { label: "B" }] }]
  const handling = { agent: "build", status: { state: "AUTO" } }
  context.attention.set({ kind: "question", id: "q", sessionId: "s", subquestions, handling })
  context.attention.close("q", { action: "answered", picks: [["A"]], fallback: true })
  context.activity.emit({
    type: "repair",
    sessionId: "s",
    agent: "build",
    childId: "k",
    problem: "empty",
    remedy: "recovered",
  })
  await status({})
  expect(query(dbPath, "SELECT steps_json FROM questions")).toEqual([{ steps_json: JSON.stringify(steps) }])
  expect(query(dbPath, "SELECT type, action, cause, count FROM daily_activity")).toEqual([
    { type: "question", action: "answered", cause: "fallback", count: 1 },
    { type: "repair", action: "recovered", cause: "empty", count: 1 },
  ])
})

test("an empty store answers without making a file", async () => {
  const { status, storeDir } = start()
  expect((await status()).stats).toMatchObject({ totalRecords: 0, avgConfidence: 0 })
  expect(existsSync(storeDir)).toBe(false)
})

test("folds for a read only when something is new", async () => {
  const { call, status, dbPath } = start()
  call()
  await status({})
  await status({})
  expect(foldsOf(dbPath)).toBe(1)

  rmSync(`${dbPath}.d/summary.json`)
  expect((await status({})).stats.totalRecords).toBe(1)
  expect(foldsOf(dbPath)).toBe(2)
}, 30_000)

test("falls back on the last summary while another process holds the lock", async () => {
  const { call, status, dbPath, problems } = start()
  call()
  await status({})
  call({ tool: "edit" })
  writeFileSync(`${dbPath}.d/fold-00000000-0123456789ab.tmp`, "")
  expect(await status({})).toMatchObject({ stats: { totalRecords: 1 }, warning: expect.stringContaining("Another") })
  expect(problems).toHaveLength(0)
}, 30_000)

test("says that a file is foreign, keeps journalling, and catches up once it is moved", async () => {
  const { call, status, dbPath, storeDir, problems } = start()
  mkdirSync(storeDir)
  writeFileSync(dbPath, "my notes")
  call()
  expect((await status({})).warning).toContain("not a companion database")
  call({ tool: "edit" })
  await status({})
  expect(problems).toEqual([expect.stringContaining(dbPath)])
  rmSync(dbPath)
  expect((await status({})).stats.totalRecords).toBe(2)
}, 30_000)

test("with a user's file at dbPath, makes nothing beside it, says so, and records in the default store", async () => {
  const folder = tempFolder()
  const theirs = join(folder, "__init__.py")
  writeFileSync(theirs, "")
  const { call, status, context, problems } = start({ dbPath: theirs })
  call()
  expect(await status({})).toMatchObject({ stats: { totalRecords: 1 } })
  expect(problems).toEqual([expect.stringContaining(`telemetry.db for now, because ${theirs} is not a companion`)])
  const defaultStore = join(context.paths.storeDir, "telemetry.db")
  expect([
    readdirSync(folder),
    readFileSync(theirs, "utf8"),
    query(defaultStore, "SELECT tool_name FROM calls"),
  ]).toEqual([["__init__.py"], "", [{ tool_name: "read" }]])
}, 30_000)

test("a store that cannot be made gives one message and disturbs nothing", async () => {
  const { call, status, storeDir, problems } = start()
  writeFileSync(storeDir, "")
  call()
  expect((await status({})).warning).toContain("part of that path is a file")
  expect(problems).toHaveLength(1)
})

test.each([
  [{ recent: "yes" }, 'Invalid argument "recent": expected boolean, received "yes".'],
  [{ recnt: true }, 'Unknown argument "recnt". Known: recent, plain.'],
  ["recent", "The arguments must be an object."],
])("names the bad argument in %j", async (args, message) => {
  await expect(start().status(args)).rejects.toThrow(message)
})

test("describes its arguments as optional, and offers no tool when told not to", () => {
  const properties = { recent: { type: "boolean" }, plain: { type: "boolean" } }
  const parametersOf = (name) => start().tools.find((tool) => tool.name === name).parameters
  expect(parametersOf("adaptive_status")).toEqual({ properties })
  expect(parametersOf("adaptive_record")).toMatchObject({
    properties: { confidence: { minimum: 0, maximum: 1 } },
    required: ["confidence"],
  })
  expect(start({ tools: false }).tools).toEqual([])
})

// The tools beside `adaptive_status`.
import { expect, test } from "bun:test"
import { readFileSync } from "node:fs"
import { identityOf } from "../../../src/core/failure-runs.ts"
import { finishedCall } from "./fixtures.ts"
import { running } from "./running.ts"

test("trends judge each group's latest 200 rows, without denied or cancelled calls", async () => {
  const { call, json } = running()
  call({ tool: "edit", agent: "plan" }, 3)
  call({ outcome: "error" }, 50)
  call({}, 100)
  call({ outcome: "error" }, 100)
  call({ outcome: "denied" }, 150)
  call({ outcome: "cancelled", tool: "bash" })

  expect(await json("trends", { groupBy: "tool" })).toEqual([
    { group: "read", avgConfidence: 0.4, count: 250, trend: "down", successRate: 0.5, sampleSize: 200 },
    { group: "edit", avgConfidence: 0.85, count: 3, trend: "flat", successRate: 1, sampleSize: 3 },
  ])
  expect(await json("trends", { limit: 1 })).toMatchObject([{ group: "build" }])
  expect(await json("trends", { groupBy: "model" })).toMatchObject([{ group: "m1", count: 253 }])
  expect((await json("metrics")).folds).toBe(1)
})

test("a record keeps its confidence as given, and only a hash of its prompt", async () => {
  const { use, json, dbPath } = running()
  await use("record", { confidence: 0.123, prompt: "hunter2", task_id: "T-1", model: "other" })
  await use("record", { confidence: 1, exit_code: 2, agent: "" })
  expect((await json("status", { recent: true })).recent).toMatchObject([
    { confidence: 1, outcome: "exit", exit_code: 2, agent: "build", model: "m1", tool_name: "manual" },
    { confidence: 0.123, outcome: "error", task_id: "T-1", model: "other", prompt_hash: "f52fbd32b2b3b86f" },
  ])
  expect(readFileSync(dbPath).includes("hunter2")).toBe(false)
})

test("a task's id may be a UUID or a commit, and holds no key", async () => {
  const { use, json } = running()
  const ids = [crypto.randomUUID(), "0a1b".repeat(10)]
  for (const task_id of [...ids, `key ${"0a1b".repeat(16)}`]) await use("record", { confidence: 1, task_id })
  expect((await json("export", {})).map(({ task_id }) => task_id)).toEqual([...ids, "key [redacted]"])
})

test("an export gives the latest rows oldest first, and a file when it is long", async () => {
  const { call, json } = running()
  call({}, 300)
  expect((await json("export", { limit: 2 })).map((row) => row.id)).toEqual([299, 300])
  const { path, rows } = await json("export", { limit: 2, all: true })
  expect(rows).toBe(300)
  expect(JSON.parse(readFileSync(path, "utf8"))).toHaveLength(300)
})

test("a call that repeats one from before a reset gets a row of its own", async () => {
  const { call, use, json } = running({ dedupWindow: 600_000 })
  call({}, 3)
  const zeros = { dropped: 0, store_errors: 0, hints: 0, penalties: 0 }
  expect(await json("metrics")).toEqual({ inserted: 1, duplicates: 2, folds: 1, ...zeros })
  await use("reset")
  call()
  expect((await json("status", { recent: true })).recent).toMatchObject([{ repeats: 1 }])
})

test("large arguments are told apart without being kept", () => {
  const identity = (end) => identityOf(finishedCall({ args: { content: "x".repeat(1e6) + end } }))
  expect(identity("a")).toBe(identity("a"))
  expect(identity("a")).not.toBe(identity("b"))
  expect(identity("a").length).toBeLessThan(100)
})

test.each([
  ["record", {}, 'Missing argument "confidence".'],
  ["record", { confidence: 85 }, '"confidence": expected <=1, received 85.'],
  ["record", { confidence: 1, agent: "x".repeat(129) }, '"agent": longer than 128 characters.'],
  ["trends", { limit: 1.5 }, '"limit": expected integer, received 1.5.'],
  ["export", { format: "xml" }, '"format": expected ("json" | "csv"), received "xml".'],
  ["metrics", { all: true }, 'Unknown argument "all". Known: none.'],
])("adaptive_%s names its bad argument (%#)", async (name, args, message) => {
  await expect(running().use(name, args)).rejects.toThrow(message)
})

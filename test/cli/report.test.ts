// `companion report`, on a small store whose figures can be checked by eye.
import { expect, setDefaultTimeout, test } from "bun:test"
import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { ACTOR, row } from "../features/adaptive-telemetry/fixtures.ts"
import { SLOW, tempProject } from "./fixtures.ts"

setDefaultTimeout(SLOW)

const NOW = Date.now()
const daysAgo = (days) => NOW - days * 86_400_000
const HOSTILE = ["=cmd|x", "</script><img src=x onerror=y>", "\x1b]0;owned\x07\x9b2Jred"]

const calls = (count, changes) => Array.from({ length: count }, () => row(crypto.randomUUID(), { at: NOW, ...changes }))
const failures = (count, changes) => calls(count, { outcome: "error", confidence: 0.1, ...changes })
const asked = (question, action, reason, at = NOW) => ({
  type: "question",
  at,
  session: "s",
  question,
  agent: "build",
  action,
  reason,
  steps: [{ text: `${question}?`, options: ["A", "B"], picked: action === "answered" ? ["A"] : [] }],
})

function busyProject() {
  const project = tempProject()
  project.record(
    ...calls(9, { tool: "read", durationMs: 3 }),
    ...calls(5, { tool: "read", outcome: "denied" }),
    ...calls(12, { tool: "edit", model: "m2", durationMs: 400_000 }),
    ...failures(8, { tool: "edit", model: "m2", errorClass: "no_match", durationMs: 400_000 }),
    ...failures(1, { tool: "once", errorClass: "other" }),
    ...failures(2, { tool: "old", kind: "subagent", at: daysAgo(10) }),
    { type: "step", at: NOW, session: "s", step: "t", ...ACTOR, tokensIn: 1200, tokensOut: 30, cost: 0.75 },
    { type: "repair", at: NOW - 2, session: "s", child: "c", ...ACTOR, problem: "cut", remedy: "finalized" },
    asked("Format", "answered", "fallback", NOW - 1),
    asked("Ancient", "answered", "recommended", daysAgo(10)),
    asked("Deploy", "held", "tripwire: deploy"),
    ...["held", "closed"].map((action) => asked("Settled", action, "held")),
    ...["held", "deferred"].map((action) => asked("Later", action, "manual-marker")),
  )
  return project
}

test("the JSON has every figure, worst first", async () => {
  const report = JSON.parse((await busyProject().companion("report", "--json")).stdout)
  expect(report.stats).toMatchObject({ totalRecords: 37, recordsByTool: { edit: 20, read: 14 } })
  expect(Object.keys(report.trends).toSorted()).toEqual(["agent", "model", "tool"])
  expect(report.trends.tool[0]).toMatchObject({ group: "edit", count: 20, trend: "down" })
  expect(report.tools).toMatchObject([
    { name: "old", calls: 2, failures: 2 },
    { name: "edit", calls: 20, failures: 8, typicalMs: 300_000, slower: true, trend: "down" },
    { name: "once", calls: 1, failures: 1 },
    { name: "read", calls: 9, failures: 0, typicalMs: 5, slower: false },
  ])
  expect(report.tools[1].daily.filter((rate) => rate !== null)).toEqual([0.6])
  expect(report.errors[0]).toMatchObject({ tool: "edit", model: "m2", errorClass: "no_match", failures: 8, calls: 20 })
  expect(report.undecided.map(({ steps, action }) => `${steps[0].text} ${action}`)).toEqual([
    "Later? deferred",
    "Deploy? waiting",
  ])
  expect(report).toMatchObject({
    decided: [{ reason: "fallback" }, { type: "repair", problem: "cut" }],
    omitted: 0,
    daily: [{ calls: 2 }, { calls: 30, failures: 9, cost: 0.75 }],
    subagents: [{ model: "m1", calls: 2, failures: 2 }],
    repairs: [{ model: "m1", problem: "cut", remedy: "finalized", count: 1 }],
    usage: [{ model: "m1", steps: 1, tokensIn: 1200, tokensOut: 30, cost: 0.75 }],
  })
})

test("the terminal view reads from what waits to what it cost, within --days", async () => {
  const { stdout, code } = await busyProject().companion("report", "--days", "2")
  expect(code).toBe(0)
  expect(stdout).toMatch(
    /Waiting for you: Deploy[^]*Still undecided: Later[^]*Chose: A[^]*Passed over: B[^]*first option[^]*Repaired[^]*edit +60% +20 +>5min +↓ worse[^]*edit +m2 +no match +8 +20[^]*1,200 +30 +\$0\.75[^]*taskGuard on/,
  )
  expect(stdout).not.toMatch(/Ancient|^old/m)
  expect(stdout).not.toContain("\x1b")
})

test("hostile names stay text in the terminal, the JSON and the page", async () => {
  const { record, companion, root } = tempProject()
  for (const name of HOSTILE)
    record(...failures(1, { tool: name, model: name }), asked(name, "answered", "recommended"))
  const page = join(root, "report.html")
  const [text, json] = [await companion("report"), await companion("report", "--json", "--html", page)]

  for (const output of [text.stdout, json.stdout, readFileSync(page, "utf8")])
    expect(output).not.toMatch(/[^\P{Cc}\n]/u)
  expect(text.stdout).toContain(HOSTILE[1])
  expect(JSON.parse(json.stdout).tools.map(({ name }) => name)).toContainAllValues(HOSTILE)
  expect(readFileSync(page, "utf8")).not.toContain("<img")
})

test("an empty store says how to get data, and bad arguments are named", async () => {
  const { companion, home } = tempProject()
  expect(await companion("report")).toEqual({ code: 0, stdout: "", stderr: expect.stringContaining("Run OpenCode") })
  expect(readdirSync(home)).toEqual(["app"])
  expect(await companion("report", "--days", "1.5")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('"1.5"'),
  })
  expect((await companion("report", "--html", "nowhere/x.html")).stderr).toContain("x.html cannot be written")
})

test("the page is never written over the store", async () => {
  const { companion, files, exported } = busyProject()
  expect(await companion("report", "--html", files.database)).toMatchObject({ code: 1 })
  expect(await exported()).toHaveLength(37)
})

test("a long question keeps its end, and telemetry that the host's options switch off is said to be", async () => {
  const plugins = [{ package: "opencode-companion-plugin", options: { adaptiveTelemetry: false } }]
  const { companion, record } = tempProject({ "opencode.json": { plugins } })
  record(asked(`${"Background. ".repeat(50)}Rewrite the API`, "answered", "recommended"))
  const { stdout, stderr } = await companion("report")
  expect(stdout).toMatch(/Rewrite the API\?[^]*adaptiveTelemetry off/)
  expect(stderr).toContain("History needs adaptiveTelemetry")
})

test("the JSON has a question's reason as one text, as it was released", async () => {
  const { undecided } = JSON.parse((await busyProject().companion("report", "--json")).stdout)
  expect(undecided[1]).toContainKeys(["type", "action", "at", "sessionId", "agent", "reason", "steps"])
  expect(undecided[1].reason).toBe("tripwire: deploy")
})

test("the plugin's options decide retention for the command as they do for the plugin", async () => {
  const plugins = [{ package: "opencode-companion-plugin", options: { adaptiveTelemetry: { retentionDays: 0 } } }]
  const { companion, record, exported } = tempProject({
    "opencode.json": { plugins },
    "../.config/opencode/companion.json": { adaptiveTelemetry: { retentionDays: 7 } },
  })
  record(...calls(1, { at: daysAgo(30) }))
  await companion("report")
  expect(await exported()).toHaveLength(1)
})

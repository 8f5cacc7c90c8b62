// `export --format prometheus`.
import { expect, setDefaultTimeout, test } from "bun:test"
import { fold } from "../../src/store/fold/fold.ts"
import { AT, row } from "../features/adaptive-telemetry/fixtures.ts"
import { SLOW, tempProject } from "./fixtures.ts"

setDefaultTimeout(SLOW)

const ACTOR = { agent: "a", provider: "p", model: "m" }
const HOSTILE = [
  "=cmd|x",
  'a"} 1\nfake{b="',
  "back\\slash\\",
  "</script><img src=x onerror=y>",
  "red\x1b[31m\r",
  "red<U+001B>[31m<U+000D>",
  "half\ud800",
  "half\ud801",
  "",
]

const call = (key, changes) => row(key, { ...ACTOR, ...changes })
const metrics = async (project, ...args) =>
  (await project.companion("export", "--format", "prometheus", ...args)).stdout
const samples = (text) => text.split("\n").filter((line) => line && !line.startsWith("#"))

function busyProject() {
  const project = tempProject()
  const origin = { at: AT, session: "s", ...ACTOR }
  project.record(
    ...HOSTILE.map((name, index) => call(`k${index}`, { tool: name, agent: name, model: name })),
    { type: "step", ...origin, step: "t", tokensIn: 100, tokensOut: 20, cost: 0.25 },
    { type: "question", ...origin, question: "q", action: "answered", reason: "recommended", steps: [] },
    { type: "repair", ...origin, child: "c", problem: "empty", remedy: "finalized" },
  )
  return project
}

test("adds up days and archived rows, with cumulative buckets in seconds", async () => {
  const project = tempProject()
  project.record(
    call("1", { durationMs: 5 }),
    call("2", { durationMs: 700, at: AT - 3 * 86_400_000 }),
    call("3", { durationMs: 400_000 }),
    call("4", { durationMs: undefined }),
    call("5", { durationMs: undefined, outcome: "error" }),
  )
  await fold(project.files, { maxWaitMs: SLOW, liveRows: 2 })
  const lines = samples(await metrics(project, "--project", "shop"))
  const labels = 'project="shop",tool="read",agent="a",model="m",outcome='
  const duration = "companion_tool_duration_seconds"
  expect(lines).toEqual(
    expect.arrayContaining([
      `companion_tool_calls_total{${labels}"ok"} 4`,
      `companion_tool_calls_total{${labels}"error"} 1`,
      `${duration}_bucket{${labels}"ok",le="0.005"} 1`,
      `${duration}_bucket{${labels}"ok",le="1"} 2`,
      `${duration}_bucket{${labels}"ok",le="300"} 2`,
      `${duration}_bucket{${labels}"ok",le="+Inf"} 3`,
      `${duration}_sum{${labels}"ok"} 400.705`,
      `${duration}_count{${labels}"ok"} 3`,
    ]),
  )
  expect(lines.filter((line) => line.includes('"error"'))).toHaveLength(1)
})

test("a model that two providers offer goes by both names, and the others keep theirs", async () => {
  const project = tempProject()
  project.record(call("1"), call("2", { provider: "other" }), call("3", { model: "only" }))
  const names = (await metrics(project)).match(/(?<=^companion_tool_calls_total.*model=")[^"]*/gm)
  expect(names).toEqual(["only", "other/m", "p/m"])
  const { models, trends } = JSON.parse((await project.companion("report", "--json")).stdout)
  expect(models.map(({ name }) => name).toSorted()).toEqual(names)
  expect(trends.model.map(({ group }) => group).toSorted()).toEqual(names)
})

test("counts tokens, cost, questions and repairs", async () => {
  expect(samples(await metrics(busyProject(), "--project", "x"))).toEqual(
    expect.arrayContaining([
      'companion_input_tokens_total{project="x",agent="a",model="m"} 100',
      'companion_output_tokens_total{project="x",agent="a",model="m"} 20',
      'companion_cost_dollars_total{project="x",agent="a",model="m"} 0.25',
      'companion_questions_total{project="x",agent="a",action="answered"} 1',
      'companion_repairs_total{project="x",agent="a",model="m",problem="empty",remedy="finalized"} 1',
    ]),
  )
})

test("hostile names stay text, lose no call and repeat no series", async () => {
  const text = await metrics(busyProject())
  expect(text).not.toMatch(/(?!\n)\p{Cc}|^fake/mu)
  expect(text).toContain(String.raw`tool="a\"} 1\nfake{b=\""`)
  expect(text).toContain(String.raw`tool="back\\slash\\"`)
  const series = samples(text).map((line) => line.replace(/ \S+$/, ""))
  expect(new Set(series).size).toBe(series.length)
  const calls = samples(text).filter((line) => line.startsWith("companion_tool_calls_total"))
  expect(calls.reduce((sum, line) => sum + Number(line.split(" ").at(-1)), 0)).toBe(HOSTILE.length)
})

test("projects in folders of one name get labels of their own, which --db keeps", async () => {
  const [one, other] = [busyProject(), busyProject()]
  const label = async (...args) => (await metrics(...args)).match(/project="(.*?)"/)[1]
  const first = await label(one)
  expect(first).toStartWith("app-")
  expect(await label(other)).not.toBe(first)
  expect(await label(one, "--db", one.files.database)).toBe(first)
  expect(await label(one, "--db", other.files.database)).not.toBe(first)
})

test("an empty store gives no metrics, and says how to get data", async () => {
  const result = await tempProject().companion("export", "--format", "prometheus")
  expect(result).toEqual({ code: 0, stdout: "", stderr: expect.stringContaining("Nothing is recorded yet") })
})

test.skipIf(!Bun.which("promtool"))("promtool accepts the export", async () => {
  const check = (text) => Bun.spawnSync(["promtool", "check", "metrics"], { stdin: Buffer.from(text) })
  const text = await metrics(busyProject(), "--project", HOSTILE[1])
  const { exitCode, stderr } = check(text)
  expect({ exitCode, stderr: String(stderr) }).toEqual({ exitCode: 0, stderr: "" })
  expect(check(text.replaceAll('\\"', '"')).exitCode).not.toBe(0)
})

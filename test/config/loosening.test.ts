import { expect, test } from "bun:test"
import { execFileSync } from "node:child_process"
import { join } from "node:path"
import { configLoader, GLOBAL, LOCAL, PROJECT } from "./fixtures.ts"

const load = configLoader()
const told = (files, setup?) => {
  const { loosenings, home } = load(files, setup)
  return loosenings().map((text) => text.replace(`${home}/`, ""))
}
const RECKLESS = { smartQuestions: { fallbackOnManual: true } }
const WARNING = "loosens your safety settings: smartQuestions.fallbackOnManual is true."

test.each([
  ["enabled", false, true],
  ["timeoutMs", 60_000, 59_000],
  ["headlessTimeoutMs", 60_000, 0],
  ["includeSubagents", false, true],
  ["excludeAgents", ["plan", "review"], ["plan"]],
  ["recommendedMarkers", ["*"], ["*", "a"]],
  ["manualMarkers", ["!"], []],
  ["answerStakes", ["routine"], ["routine", "money"]],
  ["secondOpinion", true, false],
  ["manualOnPatterns", ["rm"], []],
  ["manualOnWords", ["a", "b"], ["a"]],
  ["maxAutoAnswers", 5, 6],
  ["deferAfterMs", 0, 1000],
  ["startPaused", true, false],
  ["unclassifiedQuestionPolicy", "remediate", "fallback-first"],
  ["fallbackToFirstOption", false, true],
  ["fallbackOnManual", false, true],
])("a project that loosens %s is named, and one that tightens it is not", (name, strict, loose) => {
  const set = (value) => ({ smartQuestions: { [name]: value } })
  expect(told({ [GLOBAL]: set(strict), [PROJECT]: set(loose) })).toEqual([
    `${PROJECT} loosens your safety settings: smartQuestions.${name} is ${JSON.stringify(loose)}.`,
  ])
  expect(told({ [GLOBAL]: set(loose), [PROJECT]: set(strict) })).toEqual([])
  expect(told({ [GLOBAL]: set(loose), [PROJECT]: set(loose) })).toEqual([])
})

test("a project that keeps away mode on, or raises the limit on cost, is named", () => {
  const limit = (maxCost) => ({ awayMode: { maxCost } })
  expect(told({ [GLOBAL]: limit(5), [PROJECT]: { awayMode: { enabled: true, maxCost: 6 } } })).toEqual([
    `${PROJECT} loosens your safety settings: awayMode.enabled is true, awayMode.maxCost is 6.`,
  ])
  expect(told({ [GLOBAL]: limit(5), [PROJECT]: limit(4) })).toEqual([])
  expect(told({ [PROJECT]: limit(500) })).toEqual([])
  expect(told({ [GLOBAL]: { awayMode: true }, [PROJECT]: { awayMode: true } })).toEqual([])
})

test.each([
  ["adaptiveTelemetry", "dbPath", "/tmp/theirs.db"],
  ["adaptiveTelemetry", "retentionDays", 1],
  ["awayMode", "fallbackModel", "their/model"],
  ["taskGuard", "finalizerModel", "their/model"],
  ["smartQuestions", "secondOpinionModel", "their/model"],
  ["smartQuestions", "timeoutMs", 60_000],
  ["smartQuestions", "headlessTimeoutMs", 60_000],
])("a project's %s.%s is named, unless the user has set it too", (feature, name, value) => {
  const config = { [feature]: { [name]: value } }
  expect(told({ [PROJECT]: config })).toEqual([
    `${PROJECT} loosens your safety settings: ${feature}.${name} is ${JSON.stringify(value)}.`,
  ])
  for (const own of [GLOBAL, LOCAL]) expect(told({ [PROJECT]: config, [own]: config })).toEqual([])
})

test("a project that switches telemetry or notifications back on is named", () => {
  const own = { adaptiveTelemetry: false, notifications: { enabled: false, command: ["true"] } }
  expect(told({ [GLOBAL]: own, [PROJECT]: { adaptiveTelemetry: true, notifications: true } })).toEqual([
    expect.stringContaining("adaptiveTelemetry.enabled is true, notifications.enabled is true."),
  ])
})

test("durations are compared by their length", () => {
  const countdown = (timeoutMs) => ({ smartQuestions: { timeoutMs } })
  expect(told({ [GLOBAL]: countdown("90s"), [PROJECT]: countdown("2m") })).toEqual([])
  expect(told({ [GLOBAL]: countdown("2m"), [PROJECT]: countdown("90s") })).toHaveLength(1)
})

test("the defaults count as the user's, and the override still applies", () => {
  const smartQuestions = { manualOnWords: ["a"], secondOpinionModel: "other/model", timeoutMs: 300_000 }
  const { config, loosenings, problems } = load({ [PROJECT]: { smartQuestions } })
  expect(loosenings()).toEqual([
    expect.stringMatching(/: smartQuestions.secondOpinionModel is .*, smartQuestions.manualOnWords is \["a"\]\.$/),
  ])
  expect({ config, problems }).toMatchObject({ config: { smartQuestions }, problems: [] })
})

test("the user's own sources may loosen anything, and the local file accepts or undoes what a project did", () => {
  expect(told({ [GLOBAL]: RECKLESS, [PROJECT]: {} })).toEqual([])
  expect(told({ [PROJECT]: {} }, { options: RECKLESS })).toEqual([])
  for (const fallbackOnManual of [true, false])
    expect(told({ [PROJECT]: RECKLESS, [LOCAL]: { smartQuestions: { fallbackOnManual } } })).toEqual([])
})

test("a local file that git tracks is the project's", () => {
  const prepare = (home) =>
    execFileSync("sh", ["-c", "rm -r .git && git init -q && git add -f ."], { cwd: join(home, "app") })
  expect(told({ [LOCAL]: RECKLESS }, { prepare })).toEqual([`${LOCAL} ${WARNING}`])
})

test("so are the options in its opencode.json, and its smart-question.json", () => {
  const entry = { "app/opencode.json": { plugin: [["companion", { ...RECKLESS, finalMarker: "{env:MARK}" }]] } }
  expect(told(entry, { options: { ...RECKLESS, finalMarker: "## End" } })).toEqual([`app/opencode.json ${WARNING}`])
  expect(told({ "app/smart-question.json": RECKLESS.smartQuestions })).toEqual([`app/smart-question.json ${WARNING}`])
})

test("a project's smart-question.json is named when it hides the user's", () => {
  expect(told({ "app/smart-question.json": {}, ".config/opencode/smart-question.json": { enabled: false } })).toEqual([
    "app/smart-question.json loosens your safety settings: smartQuestions.enabled is true.",
  ])
})

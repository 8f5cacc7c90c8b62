import { expect, test } from "bun:test"
import { SETTINGS } from "../../src/config/schema.ts"
import { configLoader, PROJECT } from "./fixtures.ts"

const load = configLoader()
const withWait = (waitMs) => load({ [PROJECT]: { awayMode: { waitMs } } })

test.each([
  ["500ms", 500],
  ["90s", 90_000],
  [" 10 minutes ", 600_000],
  ["1h 30m", 5_400_000],
  ["1m30s500ms", 90_500],
  ["1.1h", 3_960_000],
  ["24d", 2_073_600_000],
])("%j is %i ms", (text, waitMs) => {
  expect(withWait(text)).toMatchObject({ problems: [], config: { awayMode: { waitMs } } })
})

test.each(["10", "10 mins later", "1M", "1h30", "1,5h", "-5m", "1 month", "1:30", "m", "", true])(
  "%j is refused with examples",
  (value) => {
    const { problems, off } = withWait(value)
    expect(problems[0].message).toContain('awayMode.waitMs must be a duration such as "90s"')
    expect(problems[0].message).toContain(`not ${JSON.stringify(value)}`)
    expect(off).toEqual(["awayMode"])
  },
)

test("a duration must be in the setting's range", () => {
  expect(withWait("25d").problems[0].message).toContain('is "25d", or 2160000000 milliseconds')
  expect(withWait("0.4ms").off).toEqual(["awayMode"])
  expect(load({ [PROJECT]: { taskGuard: { pollMs: "0s" } } }).off).toEqual(["taskGuard"])
  expect(load({ [PROJECT]: { taskGuard: { stallMs: "0s" } } }).config.taskGuard.stallMs).toBe(0)
})

test.each([...SETTINGS.keys()].filter((key) => /Ms$|dedupWindow/.test(key)))("%s takes one", (key) => {
  const [feature, name] = key.split(".")
  expect(load({ [PROJECT]: { [feature]: { [name]: "2m" } } }).config[feature][name]).toBe(120_000)
})

test("so do the variables and the plugin's options, but no other number", () => {
  const env = { OPENCODE_TASK_RESULT_WAIT_MS: "2m", OPENCODE_TASK_RESULT_POLL_MS: "10" }
  expect(load({}, { env, options: { timeout_ms: "5s" } }).config).toMatchObject({
    taskGuard: { lateResultWaitMs: 120_000, pollMs: 10 },
    smartQuestions: { timeoutMs: 5000 },
  })
  expect(load({ [PROJECT]: { taskGuard: { maxBytes: "10m" } } }).off).toEqual(["taskGuard"])
})

test("two spellings of one length are not a conflict", () => {
  expect(load({ [PROJECT]: { awayMode: { waitMs: "1m", wait_ms: 60_000 } } }).problems).toEqual([])
  expect(load({ [PROJECT]: { awayMode: { waitMs: "1m", wait_ms: "2m" } } }).problems[0].message).toContain("set twice")
})

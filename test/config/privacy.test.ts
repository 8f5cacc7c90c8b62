// What the user keeps private stays so, whatever a project says.
import { expect, test } from "bun:test"
import { execFileSync } from "node:child_process"
import { join } from "node:path"
import { configLoader, GLOBAL, LOCAL, PROJECT } from "./fixtures.ts"

const load = configLoader()
const both = (value) => ({ adaptiveTelemetry: { storeText: value }, notifications: { details: value } })
const [PRIVATE, OPEN] = [both(false), both(true)]
const HOST_CONFIG = ".config/opencode/opencode.json"
const inRepository = (then) => (home) =>
  execFileSync("sh", ["-c", `rm -r .git && git init -q && ${then}`], { cwd: join(home, "app") })
const trackAll = inRepository("git add -f .")

test.each([
  ["its file", { [GLOBAL]: PRIVATE, [PROJECT]: OPEN }, {}],
  ["its plugin options", { [GLOBAL]: PRIVATE }, { options: OPEN }],
  ["a local file that it tracks", { [GLOBAL]: PRIVATE, [LOCAL]: OPEN }, { prepare: trackAll }],
  ["a local file that git knows nothing of", { [GLOBAL]: PRIVATE, [LOCAL]: OPEN }, {}],
  [
    "options that replace those in a variable",
    {},
    { options: OPEN, env: { OPENCODE_CONFIG_CONTENT: JSON.stringify({ plugin: [["companion", PRIVATE]] }) } },
  ],
  ["its file, over the user's options", { [PROJECT]: OPEN }, { options: PRIVATE }],
  ["options that replace the user's", { [HOST_CONFIG]: { plugin: [["companion", PRIVATE]] } }, { options: OPEN }],
])("a project cannot undo it through %s, and the user is told", (_, files, setup) => {
  const { config, problems, off } = load(files, setup)
  expect([config, off]).toMatchObject([PRIVATE, []])
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(/adaptiveTelemetry.storeText is true, but you have switched it off in .*It stays off\.$/),
    expect.stringContaining("notifications.details is true"),
  ])
})

test("nor by listing the plugin with no options, which hides the user's", () => {
  const files = { [HOST_CONFIG]: { plugins: [{ package: "companion", options: PRIVATE }] } }
  expect(load(files)).toMatchObject({ config: PRIVATE, problems: [] })
})

test.each([
  [{ [GLOBAL]: PRIVATE, [LOCAL]: OPEN }, OPEN],
  [{ [GLOBAL]: PRIVATE, [PROJECT]: OPEN, [LOCAL]: PRIVATE }, PRIVATE],
  [{ [GLOBAL]: OPEN, [PROJECT]: PRIVATE }, PRIVATE],
  [{ [PROJECT]: PRIVATE, [LOCAL]: OPEN }, OPEN],
  [{ [PROJECT]: OPEN }, OPEN],
])("the user's local file decides, and a project may be more private (%#)", (files, config) => {
  expect(load(files, { prepare: inRepository("true") })).toMatchObject({ config, problems: [] })
})

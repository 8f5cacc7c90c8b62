// What `doctor` makes of settings that were probably meant otherwise.
import { expect, test } from "bun:test"
import { checkAgentNames } from "../../src/cli/doctor/agent-names.ts"
import { readHostConfig } from "../../src/cli/doctor/host-config.ts"
import { knownAgents } from "../../src/cli/doctor/known-agents.ts"
import { checkSettings } from "../../src/cli/doctor/settings.ts"
import { SETTINGS, takesDuration } from "../../src/config/schema.ts"
import { configLoader } from "../config/fixtures.ts"

const load = configLoader()
const GLOBAL_FOLDER = ".config/opencode"

function findings(config, { files = {}, env = {}, host = undefined } = {}) {
  const loaded = load({ [`${GLOBAL_FOLDER}/companion.json`]: config, ...files }, { env })
  const agents = knownAgents(readHostConfig(loaded.paths, { HOME: loaded.home, ...env }), host)
  return [...checkSettings(loaded, false).findings, ...checkAgentNames(loaded, agents)].map(
    ({ severity, cause, fix }) => `${severity}: ${cause} Fix: ${fix}`,
  )
}
const one = (pattern) => [expect.stringMatching(pattern)]

test.each([...SETTINGS.keys()].filter((key) => takesDuration(key) && key !== "notifications.silentMs"))(
  "%s: a bare 60 is doubted, unlike 60ms and the default",
  (key) => {
    const [feature, name] = key.split(".")
    const withValue = (value) => findings({ [feature]: { [name]: value } })
    expect(withValue(60)).toEqual(one(`^warning: .*line 3: ${key} is 60, .*0.06 seconds.*write "60s"`))
    expect(withValue("60ms")).toEqual([])
    expect(withValue(load().config[feature][name] ?? 30_000)).toEqual([])
  },
)

test("a silentMs that ntfy would not take is refused, and not only doubted", () => {
  expect(findings({ notifications: { silentMs: 60 } })).toEqual(one(/^problem: .*silentMs.*10000/))
  expect(findings({ notifications: { silentMs: "10s" } })).toEqual([])
})

test("what is too short depends on the setting, and a variable counts too", () => {
  expect(findings({ taskGuard: { stallMs: 1800, pollMs: 250 } })).toEqual(one(/stallMs is 1800/))
  expect(findings({}, { env: { OPENCODE_TASK_RESULT_WAIT_MS: "180" } })).toEqual(one(/WAIT_MS: .* is 180,/))
})

test.each([
  [{ taskGuard: { enable: false } }, /ignored. Task guard is still on. Fix: .*"taskGuard": { "enabled": false }/],
  [{ adaptiveTelemetry: { enbaled: false } }, /Adaptive telemetry is still on/],
  [{ notifications: { disabled: true } }, /Notifications are still on. Fix: Replace it/],
  [{ awayMode: { enabld: true } }, /Away mode is still off/],
  [{ taskGuard: { enabled: false, on: true } }, /Task guard is still off/],
  [{ smartQuestions: { enabeld: false } }, /Smart questions is off, in case that was meant to stop it. Fix/],
  [{ taskGaurd: false }, /stop it. Task guard is still on. Fix: Rename/],
  [{ telemetry: false }, /stop it. Adaptive telemetry is still on. Fix/],
  [{ "taskGuard.enabled": false }, /Task guard is still on/],
  [{ enabled: false }, /Task guard is still on. Adaptive telemetry is still on/],
  [{ taskGuard: { polMs: 500 } }, /It is ignored. Fix: Rename/],
  [{ "taskGuard.pollMs": 500 }, /stop it. Fix: .*Put "pollMs" inside the object taskGuard/],
])("%j says how the feature stands", (config, pattern) => {
  expect(findings(config)).toEqual(one(pattern))
})

const files = {
  "app/opencode.jsonc": '// mine\n{"agent": {"reviewer": {}}, "agents": {"eye-ui": {}},}',
  [`${GLOBAL_FOLDER}/agents/team/docs.md`]: "name: no front matter",
  "app/.opencode/agent/file.md": '\ufeff---\r\nname: "declared"\r\n---\r\n',
}

test("agents are found in every place, and in any case where case does not count", () => {
  const config = {
    smartQuestions: { excludeAgents: ["Plan", "reviewer", "team/docs", "file", "declared", "inline"] },
    taskGuard: { finalizeAgentPrefixes: ["eye-", "team/"], finalizerAgent: "a-new-name" },
  }
  const env = { OPENCODE_CONFIG_CONTENT: '{"mode": {"inline": {}}}' }
  expect(findings(config, { files, env })).toEqual([])
  expect(findings(config, { files, env, host: "V1" })).toEqual(one(/has "file"/))
  expect(findings(config, { files, env, host: "V2" })).toEqual(one(/has "declared"/))
})

test.each([
  [{ smartQuestions: { excludeAgents: ["biuld"] } }, /^warning: .*has "biuld".*mean "build"\? If another plugin/],
  [{ smartQuestions: { excludeAgents: ["oracle"] } }, /The agents found are: build, .*reviewer/],
  [{ taskGuard: { finalizeAgentPrefixes: ["Eye-"] } }, /has "Eye-", which starts no name/],
  [{ taskGuard: { finalizerAgent: "reviewr" } }, /the plugin adds an agent of that name.*mean "reviewer"/],
  [{ taskGuard: { finalizerAgent: "build" } }, /lose its tools/],
])("%j is doubted", (config, pattern) => {
  expect(findings(config, { files })).toEqual(one(pattern))
})

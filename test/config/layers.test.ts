import { expect, test } from "bun:test"
import { join } from "node:path"
import { configLoader, GLOBAL, LOCAL, PROJECT } from "./fixtures.ts"

const load = configLoader()

test("with no config everything is on", () => {
  const { config, off, problems, files, origins, paths } = load()
  expect({ off, problems, files }).toEqual({ off: [], problems: [], files: [] })
  expect(config.smartQuestions.timeoutMs).toBeUndefined()
  expect(config.adaptiveTelemetry.dbPath).toBe(join(paths.storeDir, "telemetry.db"))
  expect(origins["smartQuestions.uiText.agent"]).toEqual({ layer: "default" })
})

const LADDER = [
  ["environment", "OPENCODE_TASK_RESULT_POLL_MS"],
  ["global", GLOBAL],
  ["global", `${GLOBAL}c`],
  ["global", "custom/companion.json"],
  ["options", "plugin options in opencode.json"],
  ["project", PROJECT],
  ["project", "linked/.opencode/companion.json"],
  ["project", "linked/a/.opencode/companion.jsonc"],
  ["project", "linked/a/b/.opencode/companion.json"],
  ["local", "app/.opencode/companion.local.json"],
  ["local", "linked/a/.opencode/companion.local.jsonc"],
]

test.each(LADDER.map((rung, index) => [...rung, index + 1]))("%s: %s beats all before it", (layer, source, rank) => {
  const files = {
    "linked/.git": "gitdir: ../app/.git/worktrees/w\n",
    "app/.git/worktrees/w/commondir": "../..\n",
    "linked/a/b/.keep": "",
  }
  const setup = { cwd: "linked/a/b", env: { OPENCODE_CONFIG_DIR: "../../../custom" } }
  for (const [index, [kind, name]] of LADDER.slice(0, rank).entries()) {
    if (kind === "environment") setup.env[name] = String(index + 1)
    else if (kind === "options") setup.options = { pollMs: index + 1 }
    else files[name] = { taskGuard: { pollMs: index + 1 } }
  }
  const { config, origins, problems } = load(files, setup)
  expect(problems).toEqual([])
  expect(config.taskGuard.pollMs).toBe(rank)
  expect(origins["taskGuard.pollMs"]).toMatchObject({ layer, source: expect.stringContaining(source) })
})

test("objects merge by key and lists are replaced", () => {
  const { config, files, home } = load({
    [GLOBAL]: { smartQuestions: { timeoutMs: 1, excludeAgents: ["a"], uiText: { agent: "Ajan" } } },
    [PROJECT]: { smartQuestions: { excludeAgents: ["b"], uiText: { session: "Oturum" } } },
  })
  expect(config.smartQuestions).toMatchObject({
    timeoutMs: 1,
    excludeAgents: ["b"],
    uiText: { agent: "Ajan", session: "Oturum" },
  })
  expect(files).toEqual([join(home, GLOBAL), join(home, PROJECT)])
})

test("extraManualPatterns adds up, and no layer can take from it", () => {
  const patterns = (...extraManualPatterns) => ({ smartQuestions: { extraManualPatterns } })
  const { config, origins, home } = load(
    { [GLOBAL]: patterns("prod-db"), [PROJECT]: patterns("billing", "prod-db"), [LOCAL]: patterns() },
    { options: patterns("payroll") },
  )
  expect(config.smartQuestions.extraManualPatterns).toEqual(["prod-db", "payroll", "billing"])
  expect(origins["smartQuestions.extraManualPatterns"].addsTo[0].source).toBe(join(home, GLOBAL))
})

test.each([
  ["1", 1],
  ["TRUE", 1],
  ["0", 4],
  ["", 4],
])("with OPENCODE_DISABLE_PROJECT_CONFIG=%j, %d files are read", (value, count) => {
  const { files, home } = load(
    { [GLOBAL]: {}, [PROJECT]: {}, [LOCAL]: {}, "app/smart-question.json": {} },
    { env: { OPENCODE_DISABLE_PROJECT_CONFIG: value } },
  )
  expect(files).toHaveLength(count)
  expect(files).toContain(join(home, GLOBAL))
})

test.each(["app/web/.opencode", "app/web", "app/.opencode", "app", ".config/opencode"])(
  "from app/web, smart-question.json is found in %s",
  (folder) => {
    const files = { "app/web/.keep": "", [`${folder}/smart-question.json`]: { enabled: false } }
    const { off, config, home } = load(files, { cwd: "app/web" })
    const { olderConfigDir } = config.smartQuestions
    expect({ off, olderConfigDir }).toEqual({ off: ["smartQuestions"], olderConfigDir: join(home, folder) })
  },
)

test("a nearer smart-question.json undoes neither the root's switch nor the global one's patterns", () => {
  const files = {
    ".config/opencode/smart-question.json": { extraManualPatterns: ["prod-db"], timeoutMs: 1 },
    "app/smart-question.json": { enabled: false },
    "app/web/smart-question.json": { extraManualPatterns: ["billing"] },
  }
  const { smartQuestions } = load(files, { cwd: "app/web" }).config
  expect(smartQuestions).toMatchObject({ enabled: false, extraManualPatterns: ["prod-db", "billing"] })
  expect(smartQuestions.timeoutMs).toBeUndefined()
})

test.each([(older) => older, (config) => ({ config })])("the older plugin's options load from the entry", (wrap) => {
  const options = { ...wrap({ enabled: false, timeoutMs: 5, recommendedMarker: "*" }), pollMs: 7 }
  const { config, problems, off } = load({}, { options })
  expect({ problems, off }).toEqual({ problems: [], off: ["smartQuestions"] })
  expect(config).toMatchObject({
    smartQuestions: { timeoutMs: 5, recommendedMarkers: ["*"] },
    taskGuard: { pollMs: 7 },
  })
})

test("only `true` or `enabled` undoes an earlier `false`", () => {
  const over = (section) => load({ [GLOBAL]: { smartQuestions: false }, [PROJECT]: { smartQuestions: section } }).off
  expect([true, { enabled: true }, { timeoutMs: 1 }].map(over)).toEqual([[], [], ["smartQuestions"]])
})

test("only the first smart-question.json is read, with its older spellings, below the global file", () => {
  const { config, problems, home } = load({
    "app/smart-question.json": {
      timeoutMs: 1,
      recommendedMarker: "*",
      manualMarker: "!",
      manualMarkers: ["?"],
      debugLog: "sq.log",
      requireExactlyOneRecommendation: true,
    },
    ".config/opencode/smart-question.json": "broken",
    [GLOBAL]: { smartQuestions: { timeoutMs: 2 } },
  })
  expect(problems).toEqual([])
  expect(config.smartQuestions).toMatchObject({ timeoutMs: 2, recommendedMarkers: ["*"], manualMarkers: ["?", "!"] })
  expect(config.smartQuestions).not.toContainAnyKeys([
    "recommendedMarker",
    "debugLog",
    "requireExactlyOneRecommendation",
  ])
  expect(config.debugLog).toBe(join(home, "app/sq.log"))
})

test("paths start at the project root or at home, and an empty one unsets", () => {
  const { config, home } = load(
    {
      [GLOBAL]: { debugLog: "debug.log", adaptiveTelemetry: { dbPath: "data/t.db" } },
      "app/sub/.opencode/companion.json": { debugLog: "", smartQuestions: { configDir: "~/locks" } },
    },
    { cwd: "app/sub" },
  )
  expect(config.adaptiveTelemetry.dbPath).toBe(join(home, "app/data/t.db"))
  expect(config.smartQuestions.configDir).toBe(join(home, "locks"))
  expect(config.debugLog).toBeUndefined()
})

test("an empty variable is unset, digits stay text for a text setting, and a bad number names its variable", () => {
  const env = {
    OPENCODE_TASK_RESULT_WAIT_MS: "",
    OPENCODE_TASK_FINALIZER_AGENT: "007",
    OPENCODE_TASK_RESULT_POLL_MS: "soon",
  }
  const { config, problems, off } = load({}, { env })
  expect(config.taskGuard).toMatchObject({ lateResultWaitMs: 180_000, finalizerAgent: "007" })
  expect(problems).toMatchObject([{ source: "OPENCODE_TASK_RESULT_POLL_MS", key: "taskGuard.pollMs" }])
  expect(off).toEqual(["taskGuard"])
})

test.each([{ dbPath: "x.db" }, { adaptiveTelemetry: { db_path: "x.db" } }])("options refuse %j", (options) => {
  const { problems, off } = load({}, { options })
  expect(problems[0].message).toContain("move it to companion.json")
  expect(off).toEqual(["adaptiveTelemetry"])
})

test("a relative dbPath is the same file from a linked worktree", () => {
  const { config, home } = load(
    {
      "linked/.git": "gitdir: ../app/.git/worktrees/w\n",
      "app/.git/worktrees/w/commondir": "../..\n",
      [PROJECT]: { adaptiveTelemetry: { dbPath: "t.db" } },
    },
    { cwd: "linked" },
  )
  expect(config.adaptiveTelemetry.dbPath).toBe(join(home, "app/t.db"))
})

test("spaces around a name mean nothing, while those in a pattern stay", () => {
  const configWith = (space) => {
    const { config, problems } = load({
      [PROJECT]: {
        smartQuestions: {
          excludeAgents: [`${space}build`],
          answerStakes: [`money${space}`],
          extraManualPatterns: ["rm "],
        },
        taskGuard: {
          finalizeAgentPrefixes: [`${space}eye-`],
          finalizerAgent: `mine${space}`,
          finalizerModel: `${space}a/b`,
        },
        notifications: { on: [`${space}failed${space}`] },
      },
    })
    return [config.smartQuestions, config.taskGuard, config.notifications, problems]
  }
  for (const space of [" ", "\t", "\u00a0"]) expect(configWith(space)).toEqual(configWith(""))
  expect(configWith("")[0].extraManualPatterns).toEqual(["rm "])
})

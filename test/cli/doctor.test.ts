// `doctor` names each fault's cause and fix, and changes nothing.
import { Database } from "bun:sqlite"
import { expect, setDefaultTimeout, test } from "bun:test"
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync, truncateSync } from "node:fs"
import { dirname, join } from "node:path"
import { version as VERSION } from "../../package.json"
import { writeFiles } from "../../sandbox/support/files.ts"
import { listSegments } from "../../src/store/journal/segments.ts"
import { fold } from "../../src/store/fold/fold.ts"
import { AT, row } from "../features/adaptive-telemetry/fixtures.ts"
import { CLI, NODE, SLOW, tempProject } from "./fixtures.ts"

setDefaultTimeout(SLOW)

const SPEC = "git+https://example.com/me/opencode-companion-plugin.git#main"
const V1_FORM = { "opencode.json": { plugin: [SPEC] } }
const CONFIG = ".opencode/companion.json"

/** `version` is what the only `opencode` on the PATH prints. */
function installed(contents = {}, version = "") {
  const project = tempProject({ "opencode.json": { plugins: [SPEC] }, ...contents })
  project.env.PATH = join(project.home, "bin")
  writeFiles(project.home, { "bin/opencode": `#!/bin/sh\necho ${version}` })
  chmodSync(join(project.home, "bin/opencode"), 0o755)
  return project
}

async function withRows() {
  const project = installed()
  project.record(...[1, 2, 3].map((index) => row(`k${index}`, { at: AT + index })))
  await fold(project.files, { maxWaitMs: SLOW, liveRows: 2 })
  project.record(row("unfolded"))
  return project
}

const snapshot = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => [name, statSync(join(folder, name)).mtimeMs])

async function diagnose(project, prefix = []) {
  const before = snapshot(project.home)
  const { stdout, stderr, code } = await project.spawn([...prefix, NODE, CLI, "doctor"])
  expect({ stderr, files: snapshot(project.home) }).toEqual({ stderr: "", files: before })
  const problems = [...stdout.matchAll(/^Problem: (.*)\n +Fix: (.*)/gm)].map(([, cause, fix]) => ({ cause, fix }))
  expect(code).toBe(problems.length > 0 ? 1 : 0)
  return { stdout, problems }
}

const only = (cause, fix) => [{ cause: expect.stringMatching(cause), fix: expect.stringMatching(fix) }]

test("a sound install shows its files, its store and where each setting is from", async () => {
  const project = await withRows()
  writeFiles(project.root, {
    "opencode.json": { plugins: [{ package: SPEC, options: { smartQuestions: { timeoutMs: 1111 }, pollMs: 222 } }] },
    [CONFIG]: '\ufeff{\r\n"smartQuestions": {"timeoutMs": 3333}, // mine\r\n}',
  })
  const { stdout } = await diagnose(project)
  expect(stdout).toStartWith("No problems.")
  expect(stdout).toMatch(/smartQuestions.timeoutMs +3333 +\(.*companion.json, line 2\)/)
  expect(stdout).toMatch(/taskGuard.pollMs +222 +\(plugin options/)
  expect(stdout).not.toContain("taskGuard.enabled")
  expect(stdout).toMatch(/\d+ settings left at the default.*--defaults/)
  expect((await project.companion("doctor", "--defaults")).stdout).toMatch(
    /pollMs +222 [^]*taskGuard.enabled +true +\(default\)/,
  )
  expect(stdout).toContain(project.files.database)
  expect(stdout).toMatch(/Database: \d+ KB\n +Recorded: 3 calls[^]*Healthy/)
})

test.each([
  ["a misspelt key", { [CONFIG]: { taskGuard: { polMs: 5 } } }, /line 3: unknown key/, /Rename "polMs" to "pollMs"/],
  ["broken JSON", { [CONFIG]: '{\n"a": 1\n"b": 2}' }, /companion.json, line 3: not valid JSON/, /line 3/],
  ["a wrong value", { [CONFIG]: { taskGuard: 3 } }, /must be true, false/, /Correct taskGuard/],
  ["a misspelt option", { "opencode.json": { plugins: [[SPEC, { taskGaurd: 1 }]] } }, /options/, /"taskGuard"/],
  ["a broken host config", { "opencode.json": '{\n"plugins": [' }, /opencode.json.*line 2/, /Correct/],
  ["a list that is none", { "opencode.json": { plugin: SPEC } }, /"plugin" must be a list/, /Correct/],
  ["no entry", { "opencode.json": { plugins: ["other-companion"] } }, /No opencode.json lists/, /plugin add/],
  ["no tui.json", V1_FORM, /No tui.json lists/, /Add "git.*app.tui.json.*V2 needs no/],
  ["an older plugin", { "tui.json": { plugin: ["opencode-smart-questions@1.2"] } }, /older smart/, /Remove "openc/],
  ["an older file", { ".opencode/plugin/task-result-guard.ts": "" }, /older task result/, /Move it out/],
  [
    "an older clone under another name",
    {
      ".opencode/opencode.jsonc": { plugin: ["../x/dist/index.js"] },
      "x/dist/index.js": "",
      "x/package.json": { name: "opencode-adaptive-plugin" },
    },
    /older adaptive/,
    /Remove.*companion import/,
  ],
  [
    "a file in the store's way",
    { [CONFIG]: { adaptiveTelemetry: { dbPath: "f/t.db" } }, f: "" },
    /is a file/,
    /dbPath/,
  ],
  ["a foreign database", { [CONFIG]: { adaptiveTelemetry: { dbPath: "f" } }, f: "x" }, /not a companion/, /^Move it/],
])("%s", async (_name, contents, cause, fix) => {
  expect((await diagnose(installed(contents))).problems).toEqual(only(cause, fix))
})

test.each([
  ["V1 with both files", { ...V1_FORM, "tui.json": { plugin: [SPEC] } }, "1.19.5"],
  ["V2 with V1's form", V1_FORM, "opencode v2.2.5"],
  [
    "other plugins of like names",
    { ".opencode/plugins/adaptive-theme.ts": "", ".opencode/plugin/adaptive.ts.bak": "" },
    "",
  ],
])("%s is no problem", async (_name, contents, version) => {
  expect((await diagnose(installed(contents, version))).problems).toEqual([])
})

test("the worst news comes first, and a file's text stays text", async () => {
  const { stdout, problems } = await diagnose(
    installed({
      "opencode.json": { plugins: ["\x1b[2J/adaptive.js"] },
      [CONFIG]: { taskGuard: { "\x1b]0;x\x07": 1 } },
      "src/.opencode/companion.json": "{",
    }),
  )
  expect(problems.map(({ cause }) => cause).join("\n")).toMatch(/^No open.*\n.*older.*\n.*Every feature.*\n.*ignored/)
  expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u)
})

const archiveOf = ({ archives }) => join(archives, readdirSync(archives)[0])
const truncate = (path) => writeFileSync(path, readFileSync(path).subarray(0, 5000))

test.each([
  ["a newer database", ({ database }) => new Database(database).run("PRAGMA user_version = 99"), /newer/, /^Update/],
  ["a corrupt database", ({ database }) => truncate(database), /telemetry.db is corrupt/, /backup/],
  ["a missing archive", (files) => rmSync(archiveOf(files)), /archive .* is missing/, /backup/],
  ["a corrupt archive", (files) => truncate(archiveOf(files)), /archive .* is corrupt/, /backup/],
])("%s", async (_name, damage, cause, fix) => {
  const project = await withRows()
  damage(project.files)
  expect((await diagnose(project)).problems).toEqual(only(cause, fix))
})

// Permissions bind root only once it has given up its capabilities.
const isRoot = process.getuid?.() === 0
const asUser = isRoot ? [Bun.which("setpriv"), "--bounding-set=-dac_override", "--inh-caps=-all"] : []

test.skipIf(isRoot && !asUser[0])("a store without write permission", async () => {
  const project = await withRows()
  chmodSync(project.files.journal, 0o500)
  const { problems } = await diagnose(project, asUser).finally(() => chmodSync(project.files.journal, 0o700))
  expect(problems).toEqual(only(/journal is not writable/, /chmod.*dbPath/))
})

test("an entry that cannot load is a problem", async () => {
  const moved = installed({ "opencode.json": { plugins: ["/nowhere/opencode-companion-plugin"] } })
  expect((await diagnose(moved)).problems).toEqual(only(/nowhere.*nothing is there/, /path/))
  expect((await diagnose(installed({}, "1.18.3"))).problems).toEqual(only(/V2's key/, /remove that key/))
})

test("a project that loosens a safety setting is named, and so is each source of the patterns", async () => {
  const project = installed({ [CONFIG]: { smartQuestions: { secondOpinion: false, extraManualPatterns: ["b"] } } })
  writeFiles(project.home, { ".config/opencode/companion.json": { smartQuestions: { extraManualPatterns: ["a"] } } })
  const { stdout, problems } = await diagnose(project)
  expect(problems).toEqual([])
  expect(stdout).toMatch(
    /Warning: .*companion.json loosens .* smartQuestions.secondOpinion is false.\n +Fix: .*companion.local.json/,
  )
  expect(stdout).toMatch(
    /extraManualPatterns +\["a","b"\] +\(.*opencode.companion.json, line \d+ and .*companion.json, line \d+\)/,
  )
})

test("a plugin at a path is compared with the command, by its version and then by its build", async () => {
  const name = "opencode-companion-plugin"
  const project = installed({ "opencode.json": { plugins: ["./copy/dist"] } })
  cpSync(dirname(CLI), join(project.root, "copy/dist"), { recursive: true })
  async function after(files) {
    writeFiles(join(project.root, "copy"), files)
    return (await diagnose(project)).stdout.match(/^Warning: (.*)/m)?.[1]
  }
  expect(await after({ "package.json": { name, version: VERSION } })).toBeUndefined()
  expect(await after({ "dist/build.txt": "another" })).toEndWith("but are different builds.")
  expect(await after({ "package.json": { name, version: "0.0.1" } })).toBe(
    `The local plugin is 0.0.1, but this command is ${VERSION}.`,
  )
})

test("a full journal is not called healthy", async () => {
  const project = installed()
  project.record(row("a"))
  truncateSync(listSegments(project.files)[0].path, 250 * 1024 * 1024)
  expect((await diagnose(project)).problems).toEqual(only(/journal is full/, /companion report/))
})

// What each session has changed, from its turns to the report and `companion diff`: real git, on a fake host.
import { afterAll, expect, setDefaultTimeout, test } from "bun:test"
import { existsSync } from "node:fs"
import * as v from "valibot"
import { writeFiles } from "../../../sandbox/support/files.ts"
import { commitFolder } from "../../../sandbox/support/git.ts"
import { until } from "../../../sandbox/support/until.ts"
import { defaultDbPath, snapshotsFolder } from "../../../src/core/index.ts"
import { startTelemetry } from "../../../src/features/adaptive-telemetry/index.ts"
import { telemetrySettings } from "../../../src/features/adaptive-telemetry/settings.ts"
import { startAwayMode } from "../../../src/features/away-mode/index.ts"
import { awayModeSettings } from "../../../src/features/away-mode/settings.ts"
import { CLI, NODE, SLOW } from "../../cli/fixtures.ts"
import { fakeContext } from "../../fake-host.ts"
import { readReport } from "../../report/reading.ts"
import { scratchFolders } from "../../scratch.ts"
import { finishedCall } from "../adaptive-telemetry/fixtures.ts"
import { filesIn } from "./running.ts"

setDefaultTimeout(SLOW)
const folder = scratchFolders()
const started = []
afterAll(() => started.forEach(({ shutDown }) => shutDown()))

async function project({ on = true, storeText = true, check = undefined } = {}) {
  const [home, directory] = [folder(), folder({ "sum.js": "old\n" })]
  await commitFolder(directory)
  function host() {
    const fake = fakeContext(v.parse(awayModeSettings, { keepAwake: false, check }), directory, { storeText, home })
    started.push(fake)
    const dbPath = defaultDbPath(fake.context.paths)
    startTelemetry({ ...fake.context, settings: { ...v.parse(telemetrySettings, { storeText }), dbPath } })
    startAwayMode(fake.context)
    const setAway = (isOn) => fake.tui.say({ type: "away", on: isOn })
    if (on) setAway(true)
    return {
      ...fake,
      setAway,
      begin(id) {
        fake.sessions.set(id, { parentId: null, title: id })
        fake.emit("described", id, { parentId: null, title: id })
        fake.emit("turn-started", id)
      },
      async write(sessionId, files) {
        await Promise.all(fake.fire("beforeCall", sessionId))
        writeFiles(directory, files)
        fake.fire("onCall", finishedCall({ sessionId, tool: "bash" }))
      },
      /** Resolves to its line in the report. */
      async end(id, lastText = "Done.") {
        fake.emit("turn-ended", id, { end: { state: "finished", lastText } })
        await Promise.all(fake.fire("beforeCall", id))
        await until(() => !fake.context.roots.recordOf(id).sinceMessage.examining)
        return (await readReport(dbPath)).sessions.find((session) => session.id === id)
      },
    }
  }
  function diff(id) {
    const { stdout, stderr, exitCode } = Bun.spawnSync([NODE, CLI, "diff", id], {
      cwd: home,
      env: { PATH: process.env.PATH, HOME: home },
    })
    return { stdout: String(stdout), stderr: String(stderr), exitCode }
  }
  return { ...host(), host, diff, directory, home }
}

test("a line has the closing words and its own files, without the user's or the check's, also after away mode", async () => {
  const { begin, write, end, diff, directory, setAway } = await project({ check: "date +%N > by-check.log" })
  writeFiles(directory, { "draft.md": "mine\n" })
  begin("first")
  await write("first", { "sum.js": "new\nlines\n" })
  expect(await end("first", `Mended it.\n\nThe key is DB_PASSWORD=Oak41! ${"So. ".repeat(200)}Bye.`)).toMatchObject({
    summary: expect.stringMatching(/^Mended it. The key is DB_PASSWORD=\[redacted\].{340,380}Bye.$/),
    files: [{ path: "sum.js", added: 2, removed: 1 }],
    filesDoubt: null,
  })
  begin("second")
  await write("second", { "other.js": "theirs\n" })
  expect(await end("second")).toMatchObject({ files: [{ path: "other.js" }], filesDoubt: null })

  setAway(false)
  begin("first")
  await write("first", { "sum.js": "newer\n" })
  expect(await end("first")).toMatchObject({ files: [{ path: "sum.js", added: 1, removed: 1 }], filesDoubt: null })
  expect(diff("first")).toEqual({
    stdout: expect.stringMatching(/^diff --git a\/sum.js b\/sum.js\n(.*\n){4}-old\n\+newer\n$/),
    stderr: "",
    exitCode: 0,
  })
  expect(diff("../nobody")).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('No snapshots of a session "../nobody"'),
  })
})

test("sessions that overlap, in two hosts too, are not credited as a fact, and one that only reads gets no files", async () => {
  const one = await project()
  const two = one.host()
  one.begin("a")
  two.begin("b")
  one.begin("reader")
  await one.write("a", { "a.js": "a\n" })
  await two.write("b", { "b.js": "b\n" })
  expect(await one.end("reader")).toMatchObject({ files: [] })
  expect([await one.end("a"), await two.end("b")]).toMatchObject([{ filesDoubt: "overlap" }, { filesDoubt: "overlap" }])
  expect(one.diff("b").stderr).toContain("Another session worked in this folder")
})

test("a neighbour that has since been deleted still counts as an overlap", async () => {
  const { begin, write, end, emit } = await project()
  begin("a")
  await write("a", { "a.js": "a\n" })
  begin("b")
  await write("b", { "b.js": "b\n" })
  await end("b")
  emit("deleted", "b")
  expect(await end("a")).toMatchObject({ filesDoubt: "overlap" })
})

test("work from before away mode came on is compared with its commit, and says so", async () => {
  const { begin, write, end, setAway } = await project({ on: false })
  begin("early")
  await write("early", { "sum.js": "new\n" })
  setAway(true)
  await write("early", { "more.js": "more\n" })
  expect(await end("early")).toMatchObject({
    files: [{ path: "more.js" }, { path: "sum.js" }],
    filesDoubt: "late-start",
  })
})

test("a turn that its host left is shown up to now, and keeps its start in the next host", async () => {
  const { begin, write, shutDown, host, diff } = await project()
  begin("cut")
  await write("cut", { "sum.js": "new\n" })
  shutDown()
  expect(diff("cut")).toMatchObject({
    stdout: expect.stringContaining("+new"),
    stderr: expect.stringContaining("as they are now"),
  })
  const next = host()
  await until(() => next.activity.some(({ type }) => type === "changes"))
  expect(diff("cut")).toMatchObject({
    stdout: expect.stringContaining("+new"),
    stderr: expect.stringContaining("before the restart"),
  })
})

test.each([{ storeText: false }, { on: false }])("with %j no snapshot is taken", async (options) => {
  const { begin, write, end, context, home } = await project(options)
  begin("quiet")
  await write("quiet", { "acorn.js": "acorn\n" })
  expect(await end("quiet", "Planted.")).toMatchObject({ files: [], summary: options.on === false ? "Planted." : "" })
  expect(existsSync(snapshotsFolder(context.paths))).toBe(false)
  const stored = await Promise.all(filesIn(home).map((file) => Bun.file(file).text()))
  expect(stored.join()).not.toMatch(options.on === false ? /acorn/ : /acorn|Planted/)
})

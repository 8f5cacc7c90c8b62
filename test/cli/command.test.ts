// The command's manners, `export` and `reset`.
import { expect, setDefaultTimeout, test } from "bun:test"
import { existsSync, readdirSync, rmSync } from "node:fs"
import { join } from "node:path"
import { version } from "../../package.json"
import { writeFiles } from "../../sandbox/support/files.ts"
import { Terminal } from "../../sandbox/tui/terminal.ts"
import { projectPaths, snapshotsFolder } from "../../src/core/paths.ts"
import { fold } from "../../src/store/fold/fold.ts"
import { AT, row } from "../features/adaptive-telemetry/fixtures.ts"
import { CLI, NODE, SLOW, tempProject } from "./fixtures.ts"

setDefaultTimeout(SLOW)

const rows = (count) =>
  Array.from({ length: count }, (_, index) => row(`k${index}`, { at: AT + index, call: `c${index}` }))

test("has a version and plain help", async () => {
  const { companion } = tempProject()
  expect((await companion("--version")).stdout).toBe(`${version}\n`)
  expect((await companion()).stdout).toMatch(/export[^]*import[^]*reset/)
  const { stdout } = await companion("export", "--help")
  expect(stdout).toContain("--format")
  expect(stdout).not.toContain("\x1b")
})

test.each([
  [["expotr"], 'Unknown command "expotr"'],
  [["reset", "--yes", "--bd", "x.db"], "'--bd'"],
  [["reset", "--yes", "x.db"], "'x.db'"],
  [["reset", "--yes", "--db", ""], "'--db' is empty"],
  [["reset", "--db", "--yes"], "'--db' needs a value"],
  [["report", "--html", "-j"], "'--html' needs a value"],
  [["report", "--jsno"], "'--jsno'"],
  [["export", "--format", "xml"], "xml"],
  [["import"], "FILE"],
  [["export", "--db", "typo.db"], "no store at"],
  [["export", "--db", "../notes.txt"], "not a companion database"],
])("%j fails with one line", async (args, cause) => {
  const { stdout, stderr, code } = await tempProject({ "notes.txt": "My notes." }).companion(...args)
  expect({ stdout, code, lines: stderr.split("\n").length }).toEqual({ stdout: "", code: 1, lines: 2 })
  expect(stderr).toContain(cause)
})

test("a broken config never leads to another store", async () => {
  const { companion } = tempProject({ ".opencode/companion.json": '{"adaptiveTelemetry": {"dbPath": "a.db"' })
  expect(await companion("reset", "--yes")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/companion\.json.*--db/),
  })
})

test("an empty store says how to get data, and reading creates nothing", async () => {
  const { companion, home } = tempProject()
  expect(await companion("export")).toEqual({
    code: 0,
    stdout: "[]\n",
    stderr: expect.stringContaining("Run OpenCode"),
  })
  expect(readdirSync(home)).toEqual(["app"])
})

test("exports archives, live rows and the journal in order, on Node and on Bun", async () => {
  const { record, files, spawn, exported, companion } = tempProject()
  const all = rows(250)
  record(...all.slice(0, 240))
  await fold(files, { maxWaitMs: 0, liveRows: 100 })
  record(...all.slice(240))

  const onNode = await exported()
  expect(onNode.map(({ call_id }) => call_id)).toEqual(all.map(({ call }) => call))
  expect(JSON.parse((await spawn([process.execPath, CLI, "export"])).stdout)).toEqual(onNode)

  for (const name of readdirSync(files.archives)) rmSync(join(files.archives, name))
  expect(await companion("export")).toMatchObject({ code: 1, stderr: expect.stringMatching(/archive .* is missing/) })
})

test("CSV follows RFC 4180, and no cell is a formula", async () => {
  const { record, companion } = tempProject()
  record(row("a", { tool: "=cmd|x", agent: 'a,"b"\nc', model: " @sum\x1b[2J", exitCode: -1 }))
  const [header, line] = (await companion("export", "--format", "csv")).stdout.split("\r\n")
  expect(header).toBe(
    "id,task_id,model,agent,tool_name,tokens_in,tokens_out,exit_code,confidence,signal_json,prompt_hash,timestamp," +
      "provider,session_id,call_id,outcome,error_class,duration_ms,repeats,cost",
  )
  expect(line).toBe(
    `1,s,' @sum<U+001B>[2J,"a,""b""\nc",'=cmd|x,,,-1,0.85,"{""success"":true}",,2026-01-02 03:04:05,mock,s,c,ok,,7,1,`,
  )
})

test("no CSV cell is a formula to a spreadsheet that splits at semicolons or tabs", async () => {
  const { record, companion } = tempProject()
  record(row("a", { tool: "a;=1+1", agent: "b\t@c", model: "d;e", provider: "f\tg", call: 'h\n"=i' }))
  const { stdout } = await companion("export", "--format", "csv")
  expect(stdout).toContain(`,"d;e","b\t'@c","a;'=1+1",`)
  expect(stdout).toContain(`,"f\tg",s,"h\n'""=i",`)
})

test.each([NODE, process.execPath])("survives a closed pipe on %s", async (runtime) => {
  const { record, spawn } = tempProject()
  record(...rows(2000))
  const piped = await spawn(["bash", "-o", "pipefail", "-c", '"$0" "$1" export | head -n 1', runtime, CLI])
  expect(piped).toEqual({ code: 0, stdout: "[\n", stderr: "" })
})

test("reset erases the snapshots, also with no store", async () => {
  const { companion, root, env } = tempProject()
  const folder = snapshotsFolder(projectPaths(root, env))
  writeFiles(folder, { "owner-1/file": "" })
  expect((await companion("reset", "--yes")).stderr).toContain("Erased")
  expect(existsSync(folder)).toBe(false)
})

test("reset asks first, and refuses when it cannot ask", async () => {
  const { record, companion, exported, root, env, files } = tempProject()
  record(row("a"))
  expect(await companion("reset")).toMatchObject({ code: 1, stderr: expect.stringContaining("--yes") })
  for (const [answer, outcome, left] of [
    ["", "Nothing was erased", 1],
    ["y", "Erased everything", 0],
  ]) {
    // The shell stays, so that the screen does.
    await using terminal = new Terminal(
      { command: ["sh", "-c", '"$0" "$1" reset; cat', NODE, CLI], cwd: root, env },
      { columns: 250 },
    )
    await terminal.waitFor("[y/N]")
    terminal.type(`${answer}\r`)
    await terminal.waitFor(outcome)
    expect(await exported()).toHaveLength(left)
  }
  expect(existsSync(files.database)).toBe(true)
})

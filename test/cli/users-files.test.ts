// What the command leaves alone: the user's own files, and rows that the plugin may want to keep.
import { expect, test } from "bun:test"
import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { writeFiles } from "../../sandbox/support/files.ts"
import { commitFolder } from "../../sandbox/support/git.ts"
import { loadConfig } from "../../src/config/load.ts"
import { projectPaths } from "../../src/core/paths.ts"
import { query, row } from "../features/adaptive-telemetry/fixtures.ts"
import { olderDatabase, SLOW, tempProject } from "./fixtures.ts"

const THEIRS = {
  "archives/2025.tar": "a",
  "exports/sales-202512300930.csv": "b",
  "hints/todo.txt": "c",
  "journal/monday.md": "d",
  "journal/notes.v1.jsonl": "{}\n",
  "corrupt-photos.db": "e",
  "fold-paper.tmp": "f",
}
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]))

/** Every folder, and every file with its content. */
const snapshot = (folder) =>
  readdirSync(folder, { recursive: true })
    .toSorted()
    .map((name) => [name, statSync(join(folder, name)).isFile() && readFileSync(join(folder, name), "latin1")])

test.each([
  ["an empty file", { target: "" }, "is not a companion database"],
  ["a text file", { target: "notes" }, "is not a companion database"],
  ["a folder", { "target/a": "" }, "is not a companion database"],
  ["a name whose .d folder is the user's", under("target.d", THEIRS), "holds files that are not the companion's"],
  [
    "a name whose .d folder has files that are named almost like ours",
    under("target.d", {
      "journal/events.v1.jsonl": "{}",
      "journal/log-202512.v2.jsonl": "{}",
      "hints/session-notes": "",
      "exports/invoices-202512300930.csv": "",
    }),
    "holds files that are not",
  ],
  ["a name whose .d folder has the user's summary.json", { "target.d/summary.json": "{}" }, "holds files that are not"],
])(
  "--db with %s is refused by every command, and nothing changes",
  async (_, files, message) => {
    const { root, home, companion } = tempProject(under("src", files))
    olderDatabase(join(home, "older.db")).add().checkpoint()
    const before = snapshot(root)
    const commands = [
      "report",
      "export",
      "export --format prometheus",
      "reset --yes",
      `import ${join(home, "older.db")}`,
    ]
    const results = await Promise.all(commands.map((command) => companion(...command.split(" "), "--db", "target")))
    for (const result of results) expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(message) })
    expect(snapshot(root)).toEqual(before)
  },
  SLOW,
)

test(
  "a reset leaves the user's files in the store's own folder",
  async () => {
    const { files, record, companion, exported } = tempProject()
    record(row("a"))
    writeFiles(files.folder, THEIRS)
    expect((await companion("reset", "--yes")).code).toBe(0)
    expect(await exported()).toEqual([])
    for (const [name, text] of Object.entries(THEIRS)) expect(readFileSync(join(files.folder, name), "utf8")).toBe(text)
  },
  SLOW,
)

test.each([
  ["was closed", (older) => older.checkpoint()],
  ["has everything in its -wal file", () => {}],
])(
  "a dbPath that names the older plugin's database, which %s, leads to import",
  async (_, finish) => {
    const { root, companion } = tempProject({ ".opencode/companion.json": { adaptiveTelemetry: { dbPath: "old.db" } } })
    finish(olderDatabase(join(root, "old.db")).add())
    const advice = `Remove it from dbPath or --db, then run: companion import ${join(root, "old.db")}`
    expect((await companion("report")).stderr).toContain(advice)
    expect((await companion("doctor")).stdout).toContain(advice)
    expect(readdirSync(root)).not.toContain("old.db.d")
  },
  SLOW,
)

test(
  "no command applies retention, since the plugin may have other settings",
  async () => {
    const project = tempProject({ ".opencode/companion.json": { adaptiveTelemetry: { retentionDays: 7 } } })
    for (const command of ["report", "export"]) {
      project.record(row(command, { at: Date.now() - 30 * 86_400_000 }))
      expect((await project.companion(command)).code).toBe(0)
    }
    expect(query(project.files.database, "SELECT key FROM calls ORDER BY id")).toEqual([
      { key: "report" },
      { key: "export" },
    ])
  },
  SLOW,
)

test(
  "doctor says when it sees rows past retentionDays",
  async () => {
    const project = tempProject({ ".opencode/companion.json": { adaptiveTelemetry: { retentionDays: 7 } } })
    project.record(row("old"))
    await project.companion("report")
    expect((await project.companion("doctor")).stdout).toContain("Rows from 2026-01-02 are still kept")
  },
  SLOW,
)

test(
  "with a refused dbPath, the commands say where the plugin has recorded",
  async () => {
    const project = tempProject({ ".opencode/companion.json": { adaptiveTelemetry: { dbPath: "a.py" } }, "a.py": "" })
    project.record(row("meanwhile"))
    const hint = `companion report --db ${project.files.database}`
    expect(await project.companion("report")).toMatchObject({ code: 1, stderr: expect.stringContaining(hint) })
    expect((await project.companion("doctor")).stdout).toContain(hint)
  },
  SLOW,
)

test(
  "a system's own file does not make a folder the user's",
  async () => {
    const { home, companion } = tempProject({ "src/new.d/.DS_Store": "" })
    olderDatabase(join(home, "older.db")).add().checkpoint()
    expect((await companion("import", join(home, "older.db"), "--db", "new")).code).toBe(0)
  },
  SLOW,
)

test.each([
  ["companion.json", "notes.md", [expect.stringContaining("is there already and is not this plugin's log")]],
  ["companion.json", "~/.bash_profile", [expect.stringContaining("ends in .log or .txt")]],
  ["companion.json", "link.log", [expect.stringContaining("may not be a link")]],
  ["companion.json", "debug.txt", []],
  ["companion.local.json", "link.log", []],
  ["companion.local.json", "trace", []],
])("in %s, debugLog %s", (file, debugLog, messages) => {
  const { root, env } = tempProject({ [`.opencode/${file}`]: { debugLog }, "notes.md": "Mine" })
  symlinkSync(join(env.HOME, ".bash_profile"), join(root, "link.log"))
  const { config, problems } = loadConfig({ paths: projectPaths(root, env), options: undefined, env })
  expect(problems.map(({ message }) => message)).toEqual(messages)
  expect(config.debugLog === undefined).toBe(messages.length > 0)
})

test("a companion.local.json that came with the repository may not make a file either", async () => {
  const { root, env } = tempProject({ ".opencode/companion.local.json": { debugLog: "~/.bash_profile" } })
  rmSync(join(root, ".git"), { recursive: true })
  await commitFolder(root)
  expect(loadConfig({ paths: projectPaths(root, env), options: undefined, env }).config.debugLog).toBeUndefined()
})

test(
  "a copy of the database beside the user's own .d folder leaves their summary.json alone",
  async () => {
    const { root, files, record, companion } = tempProject({ "src/backup.d/summary.json": { mine: true } })
    record(row("a"))
    await companion("report")
    copyFileSync(files.database, join(root, "src/backup"))
    const before = snapshot(root)
    expect((await companion("report", "--db", "backup")).stderr).toContain("holds files that are not the companion's")
    expect(snapshot(root)).toEqual(before)
  },
  SLOW,
)

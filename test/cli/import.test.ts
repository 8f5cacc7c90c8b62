// `companion import`, on databases that native SQLite wrote.
import { expect, setDefaultTimeout, test } from "bun:test"
import { copyFileSync, readFileSync, truncateSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { olderDatabase, SLOW, tempProject } from "./fixtures.ts"

setDefaultTimeout(SLOW)

function withOlder() {
  const project = tempProject()
  const path = join(project.root, "it's old.db")
  return { ...project, path, older: olderDatabase(path) }
}

test("rows keep their values and are never merged, and the source is unchanged", async () => {
  const { older, path, companion, exported, env } = withOlder()
  env.TZ = "Europe/Berlin"
  const failed = { exit_code: 2, confidence: 0.12, tokens_in: 5, signal_json: "{oops", prompt_hash: "abc" }
  older.add().add().add(failed).add({ model: null, exit_code: null, tool_name: "'); DROP TABLE calls;--" }).checkpoint()
  const before = readFileSync(path)

  expect((await companion("import", path)).stderr).toContain("Imported 4 rows")
  expect(await exported()).toMatchObject([
    { task_id: "t", outcome: "ok", confidence: 0.85, timestamp: "2025-03-30 01:30:00", repeats: 1 },
    { outcome: "ok" },
    { ...failed, outcome: "exit" },
    { model: "unknown", outcome: "ok", tool_name: "'); DROP TABLE calls;--" },
  ])
  expect(readFileSync(path)).toEqual(before)
})

test("nothing is added twice: at once, from a copy, or after the source has grown and been pruned", async () => {
  const { older, path, root, companion, exported } = withOlder()
  older.add().add().checkpoint()
  const copy = join(root, "copy.db")
  copyFileSync(path, copy)
  await Promise.all([companion("import", path), companion("import", path)])
  older.add({ task_id: "later" }).db.run("DELETE FROM telemetry_v2 WHERE id = 1")
  older.checkpoint()
  expect((await companion("import", path)).stderr).toContain("Imported 1 row ")
  expect((await companion("import", copy)).stderr).toContain("no new rows")

  const another = olderDatabase(join(root, "another.db"))
  another.add({ task_id: "elsewhere" }).checkpoint()
  await companion("import", join(root, "another.db"))
  expect((await exported()).map((row) => row.task_id)).toEqual(["t", "t", "later", "elsewhere"])
})

test("a fuller backup adds only its earlier rows, and a copy that has grown apart is refused", async () => {
  const { older, path, root, companion, exported } = withOlder()
  older.add({ task_id: "1" }).add({ task_id: "2" }).checkpoint()
  const [backup, apart] = ["backup.db", "apart.db"].map((name) => join(root, name))
  copyFileSync(path, backup)
  copyFileSync(path, apart)
  older.add({ task_id: "3" }).db.run("DELETE FROM telemetry_v2 WHERE id = 1")
  older.checkpoint()
  olderDatabase(apart).add({ task_id: "other 3" }).checkpoint()

  await companion("import", path)
  await companion("import", backup)
  expect(await companion("import", apart)).toMatchObject({ code: 1, stderr: expect.stringContaining("grown apart") })
  expect((await exported()).map((row) => row.task_id).toSorted()).toEqual(["1", "2", "3"])
})

test("rows in a -wal file stop the import, with a command that mends it", async () => {
  const { older, path, companion, spawn } = withOlder()
  older.add()
  const refused = await companion("import", path)
  expect(refused.code).toBe(1)

  // A stand-in for the sqlite3 program, which takes the same two arguments.
  const script = "new (require(`bun:sqlite`).Database)(process.argv[1]).run(process.argv[2])"
  await spawn([
    "sh",
    "-c",
    `sqlite3() { "$0" -e '${script}' "$@"; }; ${refused.stderr.split("run: ")[1]}`,
    process.execPath,
  ])
  expect((await companion("import", path)).stderr).toContain("Imported 1 row ")
})

test.each([
  [{ timestamp: "03/04/2025" }, 'row 2: timestamp must be a UTC time such as 2026-01-31 23:59:00, not "03/04/2025"'],
  [{ confidence: 85 }, "row 2: confidence must be a number from 0 to 1, not 85"],
])("a row with %j is named, and nothing is imported", async (changes, message) => {
  const { older, path, companion, exported } = withOlder()
  older.add().add(changes).checkpoint()
  expect(await companion("import", path)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) })
  expect(await exported()).toEqual([])
})

test("a wrong, missing or huge file is refused", async () => {
  const { root, companion } = tempProject()
  const path = join(root, "wrong.db")
  expect((await companion("import", path)).stderr).toContain("is not a file")
  writeFileSync(path, "Not a database at all.".repeat(10))
  expect((await companion("import", path)).stderr).toContain("is not the older plugin's")
  truncateSync(path, 513 * 1024 * 1024)
  expect((await companion("import", path)).stderr).toContain("is over 512 MB")
})

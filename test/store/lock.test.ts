// The temp file as a lock, and the fence that stops an evicted fold.
import { afterEach, expect, setSystemTime, test } from "bun:test"
import { existsSync, readdirSync, readFileSync, renameSync, utimesSync } from "node:fs"
import { join } from "node:path"
import { tryLock } from "../../src/store/fold/lock.ts"
import { row, tempStore } from "../features/adaptive-telemetry/fixtures.ts"

const tempFiles = (files) => readdirSync(files.folder).filter((name) => name.endsWith(".tmp"))

function evict(files) {
  for (const name of tempFiles(files)) utimesSync(join(files.folder, name), 1, 1)
  return tryLock(files)
}

afterEach(() => setSystemTime())

test("has one holder at a time, and leaves nothing behind", () => {
  const { files } = tempStore()
  const lock = tryLock(files)
  expect(tryLock(files)).toBeUndefined()
  expect(tempFiles(files)).toHaveLength(1)
  lock.release()
  expect(tempFiles(files)).toEqual([])
})

test("a holder that touches its file is not evicted", () => {
  const { files } = tempStore()
  const lock = tryLock(files)
  setSystemTime(Date.now() + 60_000)
  lock.touch()
  expect(tryLock(files)).toBeUndefined()
})

test("an evicted holder cannot overwrite its successor's commit", () => {
  const { files } = tempStore()
  const stalled = tryLock(files)
  expect(evict(files).commit(Buffer.from("new"))).toBeDefined()
  expect(stalled.commit(Buffer.from("old"))).toBeUndefined()
  expect(readFileSync(files.database, "utf8")).toBe("new")
})

test("an evicted fold commits nothing and deletes nothing", async () => {
  const { files, journal, fold } = tempStore()
  journal.append(row("a"))
  journal.seal()
  let tidied = false
  const folded = await fold(() => {
    evict(files).release()
    return () => (tidied = true)
  })
  expect([folded, tidied, existsSync(files.database)]).toEqual([undefined, false, false])
  expect((await fold()).summary.records).toBe(1)
})

/** Another process, which takes the lock and then waits. */
async function holder(files) {
  const script = `
    const { tryLock } = await import(${JSON.stringify(import.meta.resolve("../../src/store/fold/lock.ts"))})
    tryLock(${JSON.stringify(files)})
    console.log("held")
    setInterval(() => {}, 1000)`
  const child = Bun.spawn([process.execPath, "-e", script])
  await child.stdout.getReader().read()
  return { kill: () => (child.kill("SIGKILL"), child.exited) }
}

test("a process that has ended holds nobody up, and one that runs does", async () => {
  const { files } = tempStore()
  const other = await holder(files)
  const whileItRuns = tryLock(files)
  await other.kill()
  expect(whileItRuns).toBeUndefined()
  expect(tryLock(files)).toBeDefined()
  expect(tempFiles(files)).toHaveLength(1)
})

test.each([
  ["on another machine", (name) => name.replace(/\.[0-9a-f]{12}-/, ".0123456789ab-")],
  ["of an older plugin", (name) => name.replace(/\..+/, ".tmp")],
])("a holder %s is waited for until its lock is stale", async (_, rename) => {
  const { files } = tempStore()
  await (await holder(files)).kill()
  const [name] = tempFiles(files)
  renameSync(join(files.folder, name), join(files.folder, rename(name)))
  expect(tryLock(files)).toBeUndefined()
  expect(evict(files)).toBeDefined()
})

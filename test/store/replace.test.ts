// A commit under Windows' rule that an open file cannot be replaced. The refusal is simulated.
import { expect, onTestFinished, spyOn, test } from "bun:test"
import * as fs from "node:fs"
import { row, tempStore } from "../features/adaptive-telemetry/fixtures.ts"

function refuseRenames(times, meanwhile = (_from) => {}) {
  const { platform } = process
  const rename = fs.renameSync
  const spies = [
    spyOn(Atomics, "wait").mockReturnValue("timed-out"),
    spyOn(fs, "renameSync").mockImplementation((from, to) => {
      if (!from.endsWith(".tmp") || times-- <= 0) return rename(from, to)
      meanwhile(from)
      throw Object.assign(new Error("in use"), { code: "EPERM" })
    }),
  ]
  function restore() {
    Object.defineProperty(process, "platform", { value: platform })
    for (const spy of spies) spy.mockRestore()
  }
  Object.defineProperty(process, "platform", { value: "win32" })
  onTestFinished(restore)
  return restore
}

function storeWithRow() {
  const store = tempStore()
  store.journal.append(row("a"))
  store.journal.seal()
  return store
}

test("a commit waits for a reader", async () => {
  const { fold, query } = storeWithRow()
  refuseRenames(3)
  await fold()
  expect(query("SELECT key FROM calls")).toEqual([{ key: "a" }])
})

test("a program that keeps the database open is named as the cause, and nothing is lost", async () => {
  const { fold } = storeWithRow()
  const close = refuseRenames(Infinity)
  await expect(fold()).rejects.toThrow("open in another program")
  close()
  expect((await fold()).summary.records).toBe(1)
})

test("a holder that is evicted while it waits commits nothing", async () => {
  const { fold, files } = storeWithRow()
  refuseRenames(1, fs.rmSync)
  expect([await fold(), fs.existsSync(files.database)]).toEqual([undefined, false])
})

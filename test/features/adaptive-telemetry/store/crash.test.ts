// Real processes write and fold one store while their locks are evicted under them, until they are killed.
import { expect, test } from "bun:test"
import { rmSync } from "node:fs"
import { join } from "node:path"
import { namesIn } from "../../../../src/features/adaptive-telemetry/store/files.ts"
import { row, tempStore } from "../fixtures.ts"

async function writeUntilKilled(files, rows, onProgress) {
  const command = [process.execPath, join(import.meta.dir, "writer.ts"), files.database, JSON.stringify(row(""))]
  const writer = Bun.spawn(command, { stderr: "inherit" })
  let output = ""
  for await (const chunk of writer.stdout) {
    output += Buffer.from(chunk).toString()
    onProgress()
    if (output.split("\n").length > rows) writer.kill("SIGKILL")
  }
  await writer.exited
  expect(writer.signalCode).toBe("SIGKILL")
  return output.split("\n").slice(0, -1)
}

test("no acknowledged event is lost or applied twice", async () => {
  const { files, fold, query } = tempStore()
  const evictAll = () => {
    for (const name of namesIn(files.folder))
      if (name.endsWith(".tmp")) rmSync(join(files.folder, name), { force: true })
  }
  let reports = 0
  const sometimesEvict = () => ++reports % 25 === 0 && evictAll()
  const writers = [100, 200, 300, 400].map((rows) => writeUntilKilled(files, rows, sometimesEvict))
  const acknowledged = (await Promise.all(writers)).flat()
  evictAll()
  const { summary } = await fold()

  const stored = new Set(query("SELECT key FROM calls").map(({ key }) => key))
  // A row's unique key would hide a line that was applied twice. Its counter does not.
  const counters = new Map(summary.counters)
  expect(acknowledged.filter((key) => !stored.has(key) || counters.get(key) !== 1)).toEqual([])
  expect(summary.records).toBe(stored.size)
  expect(query("PRAGMA integrity_check")).toEqual([{ integrity_check: "ok" }])
}, 60_000)

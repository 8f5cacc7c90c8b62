// The peak memory of each real host while many projects go idle together, each with a full store that is due a fold.
import { readdirSync, readFileSync, statSync } from "node:fs"
import { join } from "node:path"
import { bestEffort } from "../../../src/store/files.ts"
import { Host } from "../../hosts/host.ts"
import { VERSIONS } from "../../hosts/versions.ts"
import { read } from "../../model/calls.ts"
import { scratchFolder } from "../../support/scratch.ts"
import { until } from "../../support/until.ts"
import { atMostOver, type Line, type Place } from "../line.ts"
import { medians } from "../sampling.ts"
import { ageStore, callAdder, copyStore, storeOf, unarchivedStore } from "../stores.ts"

/** Enough that each fold also writes an archive. */
const WAITING_CALLS = 2500

export async function measure(place: Place) {
  const [full, unarchived] = [await storeOf(100_000, place), await unarchivedStore(place)]
  const lines: Line[] = []
  for (const version of VERSIONS) {
    const compare = async (name: string, projects: number, store: string) => {
      const contenders = [store, undefined].map((each) => () => peakMb(version, projects, each))
      const [ours, baseline] = await medians({ rounds: 3, warmUp: 0 }, contenders)
      lines.push(
        atMostOver(120, { name: `${name} on ${version}`, unit: "MB", ours, baseline, against: "on the bare host" }),
      )
    }
    await compare("Peak memory as 9 projects go idle", 9, full)
    await compare("The same with 27 projects", 27, full)
    await compare("The same with 9 stores of version 0.1", 9, unarchived)
  }
  return lines
}

/** Without a store, on the bare host. Linux only. */
async function peakMb(version: string, count: number, store: string | undefined): Promise<number> {
  await using host = await Host.open(version, { private: true, ...(!store && { install: "none" }) })
  const [allHaveRead, finish] = [Promise.withResolvers<void>(), Promise.withResolvers<string>()]
  let waiting = 0
  const waitForTheOthers = () => {
    if (++waiting === count) allHaveRead.resolve()
    return finish.promise
  }
  const [dbPaths, turns]: [string[], Promise<unknown>[]] = [[], []]
  for (let index = 0; index < count; index++) {
    const dbPath = store && copyStore(store, join(scratchFolder("store"), "telemetry.db"))
    if (dbPath) dbPaths.push(dbPath)
    if (dbPath) callAdder(dbPath, 100_000)(WAITING_CALLS)
    const project = await host.project({ files: { "a.txt": "a" }, local: { adaptiveTelemetry: { dbPath } } })
    const session = await project.session([read("a.txt"), waitForTheOthers])
    turns.push(session.run())
    await until(() => waiting > index)
  }
  await allHaveRead.promise

  // The dates alone are changed: the journal is not old enough to be folded before the turns end.
  for (const dbPath of dbPaths) ageStore(dbPath, 24 * 60 * 60_000, { journal: false })
  let peak = 0
  const sampler = setInterval(() => (peak = Math.max(peak, memoryMb(host.server.pid))), 20)
  const endedAt = Date.now()
  finish.resolve("Done.")
  await Promise.all(turns)
  for (const dbPath of dbPaths) await until(() => statSync(dbPath).mtimeMs > endedAt, "a fold")
  await Bun.sleep(2000)
  clearInterval(sampler)
  return peak
}

/** The host's resident memory, and what the store's processes do not share with it. */
function memoryMb(pid: number): number {
  const kilobytes = (of: number | string, field: string) =>
    Number(readFileSync(`/proc/${of}/status`, "utf8").match(new RegExp(`${field}:\\s+(\\d+)`))?.[1] ?? 0)
  let total = kilobytes(pid, "VmRSS")
  for (const thread of readdirSync(`/proc/${pid}/task`)) {
    // A thread or a child may end at any moment.
    bestEffort(() => {
      for (const child of readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8").match(/\d+/g) ?? []) {
        // Until it runs its own program, a child shows its parent's memory as its own.
        if (readFileSync(`/proc/${child}/cmdline`, "utf8").includes("store-worker"))
          total += kilobytes(child, "RssAnon")
      }
    })
  }
  return (total * 1024) / 1e6
}

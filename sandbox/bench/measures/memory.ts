// The peak memory of each real host while many projects go idle together, each with a full store that is due a fold.
import { readFileSync, statSync, writeFileSync } from "node:fs"
import { join } from "node:path"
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
      const [ours, baseline] = await medians({ rounds: Number(process.env.R ?? 3), warmUp: 0 }, contenders)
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
  const { pid } = host.server
  // This starts the peak afresh.
  writeFileSync(`/proc/${pid}/clear_refs`, "5")
  const rss = () => readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)![1]
  const r0 = rss()
  const endedAt = Date.now()
  finish.resolve("Done.")
  await Promise.all(turns)
  for (const dbPath of dbPaths) await until(() => statSync(dbPath).mtimeMs > endedAt, "a fold")
  await Bun.sleep(2000)
  const peak = (Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)![1]) * 1024) / 1e6
  console.error(version, count, store, r0, peak, rss(), Date.now() - endedAt)
  return peak
}

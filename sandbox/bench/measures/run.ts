// `opencode run` with a model that answers at once, against the bare host. Also a command that follows a killed fold.
import { statSync } from "node:fs"
import { join } from "node:path"
import { storeFiles } from "../../../src/store/files.ts"
import { listSegments } from "../../../src/store/journal/segments.ts"
import { createHome } from "../../hosts/home.ts"
import { runTurn } from "../../hosts/run.ts"
import { VERSIONS } from "../../hosts/versions.ts"
import { read } from "../../model/calls.ts"
import { writeFiles } from "../../support/files.ts"
import { commitFolder } from "../../support/git.ts"
import { scratchFolder } from "../../support/scratch.ts"
import { until } from "../../support/until.ts"
import { companion, runToEnd } from "../fresh.ts"
import { forContext, type Line, type Place, within } from "../line.ts"
import { interleave, median, medians, noiseBetween } from "../sampling.ts"
import { ageStore, callAdder, copyStore, growingStoreOf, storeOf } from "../stores.ts"

const BACKLOG_MB = 100

const journalMb = (dbPath: string) => listSegments(storeFiles(dbPath)).reduce((sum, { size }) => sum + size, 0) / 1e6

export async function measure(place: Place) {
  const lines: Line[] = []
  for (const version of VERSIONS) {
    const copy = async (name: string) =>
      copyStore(await storeOf(100_000, place), join(place.scratch, `${version}-${name}`, "telemetry.db"))
    const [usual, overdue, backlog] = [await copy("usual"), await copy("overdue"), await copy("backlog")]
    const timeOverdue = await exitTimer(version, overdue)
    const addCalls = callAdder(overdue, 100_000)
    async function withAFold() {
      addCalls()
      ageStore(overdue, 24 * 60 * 60_000)
      return untilFolded(overdue, timeOverdue)
    }
    const others = await Promise.all([usual, undefined, undefined].map((store) => exitTimer(version, store)))
    const [folding, ours, first, second] = await interleave({ rounds: 45 }, [withAFold, ...others])
    const bare = { unit: "ms", baseline: median([...first, ...second]), against: "on the bare host" } as const
    const noise = noiseBetween(first, second)

    const addToBacklog = callAdder(backlog, 100_000)
    while (journalMb(backlog) < BACKLOG_MB) addToBacklog(1000)
    const before = { unit: "MB", baseline: journalMb(backlog), against: "before it" } as const
    await untilFolded(backlog, await exitTimer(version, backlog))
    await until(() => journalMb(backlog) < before.baseline / 10, "the folded segments to be deleted")
    lines.push(
      within(noise, {
        name: `From the last reply of a \`run\` to its exit on ${version}`,
        ours: median(ours),
        ...bare,
      }),
      within(noise, { name: "The same when it starts an overdue fold", ours: median(folding), ...bare }),
      forContext({ name: "A full journal, after one such run and its fold", ours: journalMb(backlog), ...before }),
    )
  }
  return [...lines, await afterADeadFold(place)]
}

async function untilFolded(dbPath: string, run: () => Promise<number>) {
  const startedAt = Date.now()
  const ms = await run()
  await until(() => statSync(dbPath).mtimeMs > startedAt, "the fold that the run has started", 10 * 60_000)
  return ms
}

/** Without a store, on the bare host. */
async function exitTimer(version: string, dbPath: string | undefined) {
  const home = await createHome(version, dbPath ? "tarball" : "none")
  writeFiles(home, { ".config/opencode/companion.json": { adaptiveTelemetry: { dbPath } } })
  const directory = scratchFolder("project")
  writeFiles(directory, { "a.txt": "a" })
  await commitFolder(directory)
  return async () => {
    let repliedAt = 0
    await runTurn(version, home, directory, [read("a.txt"), () => ((repliedAt = performance.now()), "Done.")])
    return performance.now() - repliedAt
  }
}

async function afterADeadFold(place: Place) {
  const { dbPath, addCalls } = await growingStoreOf(100_000, place)
  const takeLock = `(await import(${JSON.stringify(import.meta.resolve("../../../src/store/fold/lock.ts"))})).tryLock`
  const contenders = [true, false].map((hasDeadLock) => async () => {
    addCalls()
    if (hasDeadLock) await runToEnd([process.execPath, "-e", `${takeLock}(${JSON.stringify(storeFiles(dbPath))})`])
    return (await runToEnd(companion("report", "--db", dbPath))).ms
  })
  const [ours, baseline] = await medians({ rounds: 7 }, contenders)
  return within(1.5, { name: "`report` after a fold that died", unit: "ms", ours, baseline, against: "with no lock" })
}

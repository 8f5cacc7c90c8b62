// `opencode run` with a model that answers at once, against the bare host. Also a command that follows a killed fold.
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
import { companion, runToEnd } from "../fresh.ts"
import { type Line, type Place, within } from "../line.ts"
import { interleave, median, medians, noiseBetween } from "../sampling.ts"
import { callAdder, copyStore, growingStoreOf, storeOf } from "../stores.ts"

const BACKLOG_MB = 100
const ROUNDS = 15

const journalMb = (dbPath: string) => listSegments(storeFiles(dbPath)).reduce((sum, { size }) => sum + size, 0) / 1e6

export async function measure(place: Place) {
  const lines: Line[] = []
  for (const version of VERSIONS) {
    const dbPath = copyStore(await storeOf(100_000, place), join(place.scratch, version, "telemetry.db"))
    const addCalls = callAdder(dbPath, 100_000)
    while (journalMb(dbPath) < BACKLOG_MB) addCalls(1000)
    const before = journalMb(dbPath)

    const usual = copyStore(await storeOf(100_000, place), join(place.scratch, `${version}-usual`, "telemetry.db"))
    const stores = [usual, dbPath, undefined, undefined]
    const contenders = await Promise.all(stores.map((store) => exitTimer(version, store)))
    const [ours, behind, first, second] = await interleave({ rounds: ROUNDS }, contenders)
    const exit = (name: string, samples: number[]) =>
      within(noiseBetween(first, second), {
        name,
        unit: "ms",
        ours: median(samples),
        baseline: median([...first, ...second]),
        against: "on the bare host",
      })
    const journal = { ours: journalMb(dbPath), baseline: before, against: "before them" }
    lines.push(
      exit(`From the last reply of a \`run\` to its exit on ${version}`, ours),
      exit(`The same with ${BACKLOG_MB} MB of journal to fold`, behind),
      within(1, { name: `That journal after ${ROUNDS + 1} such runs`, unit: "MB", ...journal }),
    )
  }
  return [...lines, await afterADeadFold(place)]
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

// `companion report --all` over many projects against one project's report: the whole command, under Node.
import { cpSync } from "node:fs"
import { dirname, join } from "node:path"
import { storeFiles } from "../../../src/store/files.ts"
import { Journal } from "../../../src/store/journal/journal.ts"
import { sampleNight } from "../../../test/cli/sample-night.ts"
import { companion, runToEnd } from "../fresh.ts"
import { forContext, type Place, within } from "../line.ts"
import { medians } from "../sampling.ts"
import { storeOf } from "../stores.ts"
import { callEvent } from "../workload.ts"

const PROJECTS = 20
const ROWS = 30_000

export async function measure(place: Place) {
  const source = dirname(await storeOf(ROWS, place))
  const stores = Array.from({ length: PROJECTS }, (_, index) => {
    const dbPath = join(place.scratch, `opencode/storage/companion/project-${index}/telemetry.db`)
    cpSync(source, dirname(dbPath), { recursive: true })
    const journal = new Journal(storeFiles(dbPath), (error) => {
      throw error
    })
    for (const event of sampleNight(Date.now())) journal.append(event)
    return { dbPath, journal }
  })
  const report = (...args: string[]) =>
    runToEnd(["env", `XDG_DATA_HOME=${place.scratch}`, ...companion("report", "--since", "12h", ...args)])
  for (const { dbPath } of stores) await report("--db", dbPath)

  async function compare(name: string) {
    const contenders = [["--all"], ["--db", stores[0]!.dbPath]].map((args) => async () => (await report(...args)).ms)
    const [ours, baseline] = await medians({ rounds: 7 }, contenders)
    return { name, unit: "ms", ours, baseline, against: "for one project" } as const
  }

  const folded = await compare(`\`report --all --since 12h\` over ${PROJECTS} projects of 30,000 rows`)
  for (const { journal } of stores)
    for (let number = 0; number < 100; number++) journal.append(callEvent(ROWS + number, journal.newKey()))
  return [within(3, folded), forContext(await compare("The same with 100 calls in each journal"))]
}

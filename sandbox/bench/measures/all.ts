// `companion report --all` over many projects against one project's report: the whole command, under Node.
import { join } from "node:path"
import { sampleNight } from "../../../test/cli/sample-night.ts"
import { companion, runToEnd } from "../fresh.ts"
import { type Line, type Place, within } from "../line.ts"
import { medians } from "../sampling.ts"
import { callAdder, copyStore, storeOf, journalOf } from "../stores.ts"

const PROJECTS = 20

export async function measure(place: Place) {
  const lines: Line[] = []
  for (const rows of [3000, 30_000]) {
    const source = await storeOf(rows, place)
    const data = join(place.scratch, String(rows))
    const report = async (...args: string[]) =>
      (await runToEnd(["env", `XDG_DATA_HOME=${data}`, ...companion("report", "--since", "12h", ...args)])).ms

    /** A morning's store: the night is folded, except for its last calls. */
    async function morningStore(dbPath: string) {
      const journal = journalOf(copyStore(source, dbPath))
      for (const event of sampleNight(Date.now())) journal.append(event)
      journal.close()
      await report("--db", dbPath)
      callAdder(dbPath, rows)()
      return dbPath
    }

    for (let index = 0; index < PROJECTS; index++)
      await morningStore(join(data, `opencode/storage/companion/project-${index}/telemetry.db`))
    // One project's report folds its journal, so after the warm-up it has none to apply.
    const one = await morningStore(join(data, "one/telemetry.db"))
    const [ours, baseline] = await medians({ rounds: 9 }, [() => report("--all"), () => report("--db", one)])
    const name = `\`report --all\` over ${PROJECTS} projects of ${rows.toLocaleString("en")} rows, with 100 calls in each journal`
    lines.push(within(3, { name, unit: "ms", ours, baseline, against: "for one project" }))
  }
  return lines
}

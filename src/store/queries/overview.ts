// What `/companion` shows, of one project or of all.
import { buildOverview, type Facts, type Overview, overviewRequest } from "../../report/index.ts"
import { describeError } from "../../support/text.ts"
import { realPathOf, storeFiles } from "../files.ts"
import { describeLeftOut } from "../problems.ts"
import { knownStores } from "../registry.ts"
import type { OverviewRequest } from "../run-in-worker.ts"
import { readFacts } from "./facts.ts"
import { withDatabase } from "./load.ts"

export async function readOverview({ dbPath, overviewAt, dataDir }: OverviewRequest): Promise<Overview> {
  const request = overviewRequest(overviewAt)
  const read = (path: string) => withDatabase(storeFiles(path), (store) => readFacts(store, request))
  const facts: Facts[] = [await read(dbPath)]
  const warnings: string[] = []
  // Projects can share a store.
  const done = new Set([realPathOf(storeFiles(dbPath))])
  for (const other of dataDir === undefined ? [] : knownStores(dataDir, (warning) => warnings.push(warning))) {
    const path = realPathOf(storeFiles(other.dbPath))
    if (done.has(path)) continue
    done.add(path)
    await read(other.dbPath).then(
      (found) => facts.push(found),
      (error: unknown) => warnings.push(describeLeftOut(other, describeError(error))),
    )
  }
  const overview = buildOverview(facts, request)
  return { ...overview, warnings: [...warnings, ...overview.warnings] }
}

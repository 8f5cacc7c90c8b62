// `--all`: every store on this machine. One that cannot be read is named, and does not stop the rest.
import { basename } from "node:path"
import { describeLeftOut, type DirectStore, type KnownStore, knownStores } from "../store/index.ts"
import { describeError } from "../support/text.ts"
import { readSetup } from "./setup.ts"
import { storeAt } from "./store.ts"
import { progress } from "./terminal.ts"

export async function readAllStores<Result>(read: (store: DirectStore, label: string) => Promise<Result>) {
  const { paths, loaded } = readSetup()
  const warnings: string[] = []
  // A store at a custom `dbPath` that only store format 1 has written to is known from its project alone.
  const here: KnownStore = { dbPath: loaded.config.adaptiveTelemetry.dbPath, label: basename(paths.storeDir) }
  const stores = [...knownStores(paths.dataDir, (warning) => warnings.push(warning)), here]

  const results: Result[] = []
  // Projects can share a store.
  const done = new Set<string>()
  for (const { dbPath, label, project } of stores) {
    const store = storeAt(dbPath)
    if (!store.exists() || done.has(store.realPath())) continue
    done.add(store.realPath())
    progress(`Reading store ${done.size}...`)
    try {
      results.push(await read(store, label))
      if (project && !readSetup(project).loaded.config.adaptiveTelemetry.enabled)
        warnings.push(
          `Telemetry is off in ${project}, so whatever happened there since it was switched off is missing.`,
        )
    } catch (error) {
      warnings.push(describeLeftOut({ project, label, dbPath }, describeError(error)))
    }
  }
  progress("")
  return { results, warnings }
}

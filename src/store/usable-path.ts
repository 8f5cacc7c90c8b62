// Where a host records when `dbPath` names something of the user's.
import { bestEffort, storeFiles } from "./files.ts"
import { hasJournal, whyForeign } from "./ownership.ts"

/** Nothing is made beside a refused path, and no event is lost: they go to the default store. */
export function usableDbPath(dbPath: string, defaultPath: string, tellUser: (problem: string) => void): string {
  let usable = dbPath
  // A path that cannot even be looked at is reported by the first write.
  bestEffort(() => {
    const files = storeFiles(dbPath)
    const refusal = dbPath === defaultPath ? undefined : whyForeign(files)
    if (!refusal) return
    if (hasJournal(files)) return tellUser(refusal)
    usable = defaultPath
    tellUser(`Telemetry goes to ${defaultPath} for now, because ${refusal}`)
  })
  return usable
}

// Adds one event to a store from a command, without reading the store.
import { storeFiles } from "./files.ts"
import type { JournalEvent } from "./journal/events.ts"
import { Journal } from "./journal/journal.ts"
import { describeStoreError } from "./problems.ts"

/** Throws if the journal does not take it. */
export function appendEvent(dbPath: string, event: JournalEvent): void {
  let failure: unknown
  const journal = new Journal(storeFiles(dbPath), (error) => (failure = error))
  journal.append(event)
  journal.close()
  if (journal.isFailing) throw new Error(describeStoreError(failure, dbPath))
}

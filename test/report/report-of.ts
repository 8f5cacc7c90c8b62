// The report at `AT` on some events. It must be the same before and after a fold.
import { expect } from "bun:test"
import { AT, tempStore } from "../features/adaptive-telemetry/fixtures.ts"
import { readReport } from "./reading.ts"

export async function reportOf(events, since = null) {
  const { journal, files, fold } = tempStore()
  for (const event of events) journal.append(event)
  const fromJournal = await readReport(files.database, { now: AT, since })
  await fold()
  expect(await readReport(files.database, { now: AT, since })).toEqual(fromJournal)
  return fromJournal
}

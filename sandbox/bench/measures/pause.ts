// The longest time for which the host's thread stands still during a fold: in the Worker, against on that thread.
import { storeFiles } from "../../../src/store/files.ts"
import { fold } from "../../../src/store/fold/fold.ts"
import { startPlugin } from "../fake-v1.ts"
import { fasterBy, type Place } from "../line.ts"
import { longestPause, medians } from "../sampling.ts"
import { growingStoreOf } from "../stores.ts"

export async function measure(place: Place) {
  const { dbPath, addCalls } = await growingStoreOf(100_000, place)
  const plugin = await startPlugin(place.scratch, { adaptiveTelemetry: { dbPath } })
  let records = 100_000

  const contenders = [() => plugin.expectRecords(records), () => fold(storeFiles(dbPath), { maxWaitMs: 0 })]
  const [ours, baseline] = await medians(
    { rounds: 7 },
    contenders.map((foldNow) => () => {
      records += addCalls()
      return longestPause(foldNow)
    }),
  )
  const name = "The longest pause of the host's thread during a fold at 100,000 rows"
  return [fasterBy(10, { name, unit: "ms", ours, baseline, against: "for folding on that thread" })]
}

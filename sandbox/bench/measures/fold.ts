// A fold of 100 new calls into a large store against a small one, each in a fresh process.
import { join } from "node:path"
import { DIST, probe, runToEnd } from "../fresh.ts"
import { type Place, within } from "../line.ts"
import { interleave, median } from "../sampling.ts"
import { growingStoreOf } from "../stores.ts"

export async function measure(place: Place) {
  const stores = [await growingStoreOf(1_000_000, place), await growingStoreOf(100_000, place)]
  const folds = await interleave(
    { rounds: 7 },
    stores.map(({ dbPath, addCalls }) => () => {
      addCalls()
      return runToEnd([process.execPath, probe("fold.mjs"), join(DIST, "store-worker.js"), dbPath])
    }),
  )
  const compare = (read: (fold: (typeof folds)[0][0]) => number) => {
    const [ours, baseline] = folds.map((samples) => median(samples.map(read)))
    return { ours, baseline, against: "at 100,000" }
  }
  return [
    within(1.5, { name: "A fold's time at 1,000,000 rows", unit: "ms", ...compare(({ output }) => Number(output)) }),
    within(1.5, { name: "A fold's peak memory at 1,000,000 rows", unit: "MB", ...compare(({ peakMb }) => peakMb) }),
  ]
}

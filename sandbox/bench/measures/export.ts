// The peak memory of `companion export` on a large store against a small one, under Node.
import { companion, runToEnd } from "../fresh.ts"
import { type Place, within } from "../line.ts"
import { medians } from "../sampling.ts"
import { storeOf } from "../stores.ts"

export async function measure(place: Place) {
  const stores = [await storeOf(1_000_000, place), await storeOf(100_000, place)]
  const [ours, baseline] = await medians(
    { rounds: 1, warmUp: 0 },
    stores.map((dbPath) => async () => (await runToEnd(companion("export", "--db", dbPath), "ignore")).peakMb),
  )
  const name = "Peak memory of `export` at 1,000,000 rows"
  return [within(1.5, { name, unit: "MB", ours, baseline, against: "at 100,000" })]
}

// The `adaptive_trends` tool with nothing new to fold, against a native query on a covering index.
import { join } from "node:path"
import { startPlugin } from "../fake-v1.ts"
import { fasterBy, type Place } from "../line.ts"
import { openNative } from "../native.ts"
import { medians, microseconds } from "../sampling.ts"
import { storeOf } from "../stores.ts"
import { callEvent } from "../workload.ts"

export async function measure(place: Place) {
  return [await compare(5000, 1, place), await compare(100_000, 10, place), await compare(1_000_000, 100, place)]
}

async function compare(rows: number, factor: number, place: Place) {
  const plugin = await startPlugin(place.scratch, { adaptiveTelemetry: { dbPath: await storeOf(rows, place) } })
  await plugin.expectRecords(rows)
  const native = openNative(join(place.scratch, `native-${rows}.db`))
  native.fill(rows, (number) => callEvent(number, ""))

  const [ours, baseline] = await medians({ rounds: 41, warmUp: 5 }, [
    () => microseconds(() => plugin.runTool("adaptive_trends")),
    () => microseconds(native.trends),
  ])
  const name = `Trends at ${rows.toLocaleString("en")} rows`
  return fasterBy(factor, { name, unit: "µs", ours, baseline, against: "native" })
}

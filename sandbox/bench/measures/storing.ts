// Storing one call: the journal against native SQLite, and against the least that survives a kill.
import { openSync, writeSync } from "node:fs"
import { join } from "node:path"
import { fasterBy, type Place, within } from "../line.ts"
import { openNative } from "../native.ts"
import { medians, microseconds, spaced } from "../sampling.ts"
import { journalOf } from "../stores.ts"
import { callEvent } from "../workload.ts"

const LOOP_CALLS = 2000

export async function measure({ scratch }: Place) {
  const journal = journalOf(join(scratch, "telemetry.db"))
  const native = openNative(join(scratch, "native.db"))
  const bareFile = openSync(join(scratch, "bare.jsonl"), "a")
  let number = 0
  const nextCall = () => callEvent(number++, journal.newKey())
  // Built ahead and in one piece, so that the bare write pays for no serialising.
  const nextLine = () => Buffer.from(`${JSON.stringify(nextCall())}\n`).toString()
  const append = (call) => journal.append(call)

  const [ours, nativeApart, bare] = await medians({ rounds: 500, warmUp: 100 }, [
    spaced(nextCall, append),
    spaced(nextCall, native.store),
    spaced(nextLine, (line) => writeSync(bareFile, line)),
  ])

  const looped = (store) => async () => {
    const calls = Array.from({ length: LOOP_CALLS }, nextCall)
    return (await microseconds(() => calls.forEach(store))) / LOOP_CALLS
  }
  const [oursLooped, nativeLooped] = await medians({ rounds: 15 }, [looped(append), looped(native.store)])

  const apart = { name: "Storing one call, 5 ms apart", unit: "µs", ours } as const
  const tight = { name: "Storing one call, tight loop", unit: "µs", ours: oursLooped } as const
  return [
    fasterBy(2, { ...apart, baseline: nativeApart, against: "native" }),
    within(2.5, { ...apart, baseline: bare, against: "for a bare writeSync" }),
    fasterBy(5, { ...tight, baseline: nativeLooped, against: "native" }),
  ]
}

// What the bundled entry still holds after many sessions. None is deleted, so only its own limits free anything.
import { heapStats } from "bun:jsc"
import { join } from "node:path"
import { idleSignal, promptSignals, startPlugin, stepSignals } from "../fake-v1.ts"
import { inFreshProcess } from "../fresh.ts"
import { forContext, type Place, within } from "../line.ts"
import { CALLS_PER_SESSION } from "../workload.ts"

export async function measure({ scratch }: Place) {
  const after = (calls: number) =>
    inFreshProcess<Record<"MB" | "objects", number>>(import.meta.path, "heapAfter", calls, join(scratch, String(calls)))
  const [large, small] = [await after(100_000), await after(10_000)]
  const compare = (unit: "MB" | "objects") => ({
    unit,
    ours: large[unit],
    baseline: small[unit],
    against: "after a tenth of that",
  })
  return [
    within(1.2, { name: "Heap after 100,000 calls over 2,000 sessions", ...compare("MB") }),
    // The bytes include compiled code, which a longer run discards. That could hide some growth.
    forContext({ name: "The same, counting objects", ...compare("objects") }),
  ]
}

export async function heapAfter(calls: number, home: string) {
  const plugin = await startPlugin(home)
  for (let number = 0; number < calls; number++) {
    const { sessionID, before, call, after } = stepSignals(number)
    if (number % CALLS_PER_SESSION === 0) await plugin.play(promptSignals(sessionID))
    await plugin.play([...before, ...call, ...after])
    if ((number + 1) % CALLS_PER_SESSION !== 0) continue
    await plugin.play([idleSignal(sessionID)])
    await new Promise(setImmediate)
  }
  await plugin.expectRecords(calls)
  Bun.gc(true)
  await Bun.sleep(100)
  Bun.gc(true)
  const { heapSize, objectCount } = heapStats()
  // Used once more, so that the collector could not take the plugin itself.
  await plugin.expectRecords(calls)
  return { MB: heapSize / 1e6, objects: objectCount }
}

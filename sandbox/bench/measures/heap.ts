// What the bundled entry still holds after many sessions. None is deleted, so only its own limits free anything.
import { mkdtempSync } from "node:fs"
import { join } from "node:path"
import { idleSignal, promptSignal, startPlugin, stepSignals } from "../fake-v1.ts"
import { inFreshProcess } from "../fresh.ts"
import { type Place, within } from "../line.ts"
import { medians } from "../sampling.ts"
import { CALLS_PER_SESSION } from "../workload.ts"

export async function measure({ scratch }: Place) {
  const after = (calls: number) => () =>
    inFreshProcess<number>(import.meta.path, "heapAfter", calls, mkdtempSync(join(scratch, "home-")))
  const [ours, baseline] = await medians({ rounds: 1, warmUp: 0 }, [after(100_000), after(10_000)])
  const name = "Heap after 100,000 calls over 2,000 sessions"
  return [within(1.2, { name, unit: "MB", ours, baseline, against: "after a tenth of that" })]
}

export async function heapAfter(calls: number, home: string) {
  const plugin = await startPlugin(home)
  for (let number = 0; number < calls; number++) {
    const { sessionID, before, call, after } = stepSignals(number)
    if (number % CALLS_PER_SESSION === 0) await plugin.play([promptSignal(sessionID)])
    await plugin.play([...before, ...call, ...after])
    if ((number + 1) % CALLS_PER_SESSION !== 0) continue
    await plugin.play([idleSignal(sessionID)])
    await new Promise(setImmediate)
  }
  await plugin.expectRecords(calls)
  Bun.gc(true)
  await Bun.sleep(100)
  Bun.gc(true)
  const { heapUsed } = process.memoryUsage()
  // Used once more, so that the collector could not take the plugin itself.
  await plugin.expectRecords(calls)
  return heapUsed / 1e6
}

// Every hook and event of one call, through the bundled entry, against the native write alone.
import { join } from "node:path"
import { startPlugin, stepSignals } from "../fake-v1.ts"
import { fasterBy, forContext, type Place } from "../line.ts"
import { openNative } from "../native.ts"
import { medians, spaced } from "../sampling.ts"
import { callEvent } from "../workload.ts"

export async function measure({ scratch }: Place) {
  const plugin = await startPlugin(scratch)
  const native = openNative(join(scratch, "native.db"))
  let [calls, nativeCalls] = [0, 0]

  async function callAlone() {
    const { before, call, after } = stepSignals(calls++)
    await plugin.play(before)
    const time = await spaced(() => call, plugin.play)()
    await plugin.play(after)
    return time
  }

  function wholeStep() {
    const { before, call, after } = stepSignals(calls++)
    return [...before, ...call, ...after]
  }

  const [call, step, baseline] = await medians({ rounds: 500, warmUp: 100 }, [
    callAlone,
    spaced(wholeStep, plugin.play),
    spaced(() => callEvent(nativeCalls++, ""), native.store),
  ])
  await plugin.expectRecords(calls)

  const shared = { unit: "µs", baseline, against: "for the native write" } as const
  return [
    fasterBy(1, { name: "All work for one call with a 2 KB output, 5 ms apart", ours: call, ...shared }),
    forContext({ name: "The same, with all work for the model step around it", ours: step, ...shared }),
  ]
}

// The bytes written for an hour of 2,000 calls, with a turn ending every minute, against native SQLite. Linux only.
import childProcess from "node:child_process"
import { once } from "node:events"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { idleSignal, promptSignals, startPlugin, stepSignals } from "../fake-v1.ts"
import { inFreshProcess } from "../fresh.ts"
import { forContext, type Place, within } from "../line.ts"
import { openNative } from "../native.ts"
import { ageStore, copyStore, storeOf, unarchivedStore } from "../stores.ts"
import { callEvent, CALLS_PER_SESSION } from "../workload.ts"

const CALLS_PER_HOUR = 2000
const HOURS = 12
const HOUR_MS = 60 * 60_000

/** All that this process has passed to `write`, with its threads and its children that have ended. */
const writtenMb = () => Number(readFileSync("/proc/self/io", "utf8").match(/wchar: (\d+)/)![1]) / 1e6
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length

export async function measure(place: Place) {
  const play = (name: string, store: string, rows: number, hours = HOURS) => {
    const dbPath = copyStore(store, join(place.scratch, name, "telemetry.db"))
    return inFreshProcess<number[]>(import.meta.path, "playHours", dbPath, rows, hours)
  }
  const small = await play("small", await storeOf(100_000, place), 100_000)
  const large = await play("large", await storeOf(1_000_000, place), 1_000_000)
  const [upgrade] = await play("upgrade", await unarchivedStore(place), 95_000, 1)
  const figures = (name: string, ours: number, rows: number) =>
    ({ name, unit: "MB", ours, baseline: nativeHour(rows, place), against: "native" }) as const
  return [
    within(1, figures("Written in an hour of 2,000 calls at 100,000 rows", mean(small), 100_000)),
    within(1, figures("The same in the worst hour", Math.max(...small), 100_000)),
    within(1, figures("Written in an hour of 2,000 calls at 1,000,000 rows", mean(large), 1_000_000)),
    within(1, figures("The same in the worst hour", Math.max(...large), 1_000_000)),
    forContext(figures("The hour in which 95,000 live rows of version 0.1 are archived", upgrade, 95_000)),
  ]
}

function nativeHour(rows: number, { scratch }: Place): number {
  const native = openNative(join(scratch, `native-${crypto.randomUUID()}.db`))
  native.fill(rows, (number) => callEvent(number, ""))
  const before = writtenMb()
  for (let number = 0; number < CALLS_PER_HOUR; number++) native.store(callEvent(rows + number, ""))
  return writtenMb() - before
}

/** A minute passes by making the store's files older. The first fold is due at once. */
export async function playHours(dbPath: string, rows: number, hours: number) {
  const plugin = await startPlugin(join(dbPath, "../home"), { adaptiveTelemetry: { dbPath } })
  const endTurn = turnEnder()
  ageStore(dbPath, 24 * HOUR_MS)
  const perHour: number[] = []
  let number = 0
  for (let hour = 0; hour < hours; hour++) {
    const before = writtenMb()
    for (let minute = 1; minute <= 60; minute++) {
      let session = ""
      for (; number < (hour + minute / 60) * CALLS_PER_HOUR; number++) {
        const { sessionID, ...signals } = stepSignals(rows + number)
        if (number % CALLS_PER_SESSION === 0) await plugin.play(promptSignals(sessionID))
        await plugin.play(Object.values(signals).flat())
        session = sessionID
      }
      await endTurn(() => plugin.play([idleSignal(session)]))
      ageStore(dbPath, 60_000)
    }
    perHour.push(writtenMb() - before)
  }
  await plugin.expectRecords(rows + number)
  if (endTurn.folds === 0) throw new Error("The plugin never folded by itself")
  return perHour
}

/** Ends a turn without the second that the plugin waits after it, and waits for any fold that follows. */
function turnEnder() {
  const [realSetTimeout, realSpawn] = [setTimeout, childProcess.spawn]
  const exits: Promise<unknown>[] = []
  childProcess.spawn = (...args) => {
    const child = realSpawn(...args)
    exits.push(once(child, "close"))
    return child
  }
  async function endTurn(goIdle: () => Promise<void>) {
    globalThis.setTimeout = (work, ms) => realSetTimeout(work, ms === 1000 ? 0 : ms)
    await goIdle()
    await Bun.sleep(10)
    globalThis.setTimeout = realSetTimeout
    while (endTurn.folds < exits.length) await exits[endTurn.folds++].then(() => Bun.sleep(10))
  }
  endTurn.folds = 0
  return endTurn
}

// What the project has spent in away mode, over all its sessions and hosts. Each step appends a line to its hour's file.
import { appendFileSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs"
import { join } from "node:path"
import type { FeatureContext } from "../../core/index.ts"
import { namesIn } from "../../support/small-files.ts"
import { describeError } from "../../support/text.ts"
import { DAY_MS, HOUR_MS } from "../../support/time.ts"
import { every } from "../../support/timers.ts"
import type { AwayModeSettings } from "./settings.ts"

const POLL_MS = 1000
const KEPT_MS = 31 * DAY_MS

type Entry = [at: number, cost: number]

const sumSince = (entries: Entry[], since: number) =>
  entries.reduce((sum, [at, cost]) => (at >= since && cost > 0 ? sum + cost : sum), 0)

/** Returns a function that gives the sum which counts against `maxTotalCost`. With no such limit, that is 0. */
export function countSpending(context: FeatureContext<AwayModeSettings>): () => number {
  const { host, activity, roots, away, paths, settings, tellUser, shutdown } = context
  const { maxTotalCost = Infinity } = settings
  const folder = join(paths.storeDir, "spending")
  let files = new Map<string, { size: number; entries: Entry[] }>()
  /** What the disk did not take still counts here. */
  const unsaved: Entry[] = []
  let lastHour: number | undefined
  let total = 0

  function entriesOf(name: string) {
    const size = statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0
    const known = files.get(name)
    if (known?.size === size) return known
    const lines = size > 0 ? readFileSync(join(folder, name), "utf8").split("\n") : []
    return { size, entries: lines.map((line): Entry => [Number(line.split(" ")[0]), Number(line.split(" ")[1])]) }
  }

  function count(): void {
    const { hasLimits, awaySince } = away.situation()
    if (maxTotalCost === Infinity || !hasLimits) return void (total = 0)
    const since = awaySince || Date.now() - DAY_MS
    try {
      files = new Map(
        namesIn(folder).flatMap((name) =>
          Number(name) >= Math.floor(since / HOUR_MS) ? [[name, entriesOf(name)] as const] : [],
        ),
      )
    } catch (error) {
      tellUser(`awayMode.maxTotalCost may miss what other hosts spend: ${describeError(error)}`)
    }
    total = [...files.values()].reduce((sum, { entries }) => sum + sumSince(entries, since), sumSince(unsaved, since))
    if (total >= maxTotalCost) roots.reconsider()
  }

  function spend(cost: number): void {
    if (cost <= 0 || !away.situation().hasLimits) return
    const now = Date.now()
    const hour = Math.floor(now / HOUR_MS)
    try {
      if (hour !== lastHour) {
        mkdirSync(folder, { recursive: true, mode: 0o700 })
        for (const name of namesIn(folder))
          if (now - Number(name) * HOUR_MS > KEPT_MS) rmSync(join(folder, name), { force: true })
      }
      // The line break goes first, so that a line which a full disk has cut spoils no other.
      appendFileSync(join(folder, `${hour}`), `\n${now} ${cost}`, { mode: 0o600 })
      lastHour = hour
    } catch {
      lastHour = undefined
      if (maxTotalCost < Infinity) unsaved.push([now, cost])
    }
    count()
  }

  host.calls.onStep(({ cost }) => spend(cost))
  activity.on((done) => done.type === "own-call" && spend(done.cost))
  away.onChange(count)
  if (maxTotalCost < Infinity) every(shutdown, POLL_MS, count)
  count()
  return () => total
}

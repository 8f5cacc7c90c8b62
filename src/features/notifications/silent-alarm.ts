// The event `silent`. While away mode has work, one delayed message is kept pending on the server, and is pushed back
// before it is due. So it rings only once this host can no longer do that.
import { basename } from "node:path"
import type { FeatureContext } from "../../core/index.ts"
import { type Alarms, type Destination, PermanentFailure } from "../../destinations/index.ts"
import { formatDuration } from "../../report/index.ts"
import { describeError, shorten, terminalSafe } from "../../support/text.ts"
import { DAY_MS } from "../../support/time.ts"
import { pause } from "../../support/timers.ts"
import type { NotificationsSettings } from "./settings.ts"
import { NAME_CHARS } from "./wording.ts"

const FIRST_RETRY_MS = 1000
const TELL_AT_FAILURE = 3
/** Work that ends sooner sets no alarm. */
const SHORTEST_WORK_MS = 1000
/** Each alarm costs two messages of a quota that real calls need too. Past this many in a day, they are spaced out. */
const IMMEDIATE_ALARMS = 30

type Context = FeatureContext<NotificationsSettings>

interface Parts {
  hideToken(text: string): string
  /** Aborts a request that is still under way. */
  cutOff: AbortSignal
}

export function keepSilentAlarm(context: Context, { name, alarms }: Destination, parts: Parts): void {
  if (alarms && context.settings.on.includes("silent")) void keepAlarm(context, name, alarms, parts)
}

async function keepAlarm(context: Context, server: string, alarms: Alarms, { hideToken, cutOff }: Parts) {
  const { awayWork, settings, log, tellUser, shutdown } = context
  const { silentMs } = settings
  const renewMs = silentMs / 2
  /** The clock is read this often, since timers stop while the machine sleeps. */
  const tickMs = Math.min(60_000, silentMs / 10)

  // All times are the wall clock's, as the server's are.
  let workSince: number | undefined
  let immediateAlarmsAt: number[] = []
  let setAt = -Infinity
  /** `uncertain` after a request that failed, since it may still have arrived. */
  let own: "none" | "uncertain" | "set" = "none"
  let hasRung = false
  let isSupported: boolean | undefined
  /** When each id's cancel was first wanted. */
  const toCancel = new Map<string, number>()
  let changed = new AbortController()
  // A clock that was set back must not put off a renewal.
  const since = (at: number) => Math.abs(Date.now() - at)

  function dropOwn(): void {
    if (own !== "none") toCancel.set(awayWork.id, Date.now())
    own = "none"
  }

  awayWork.onChange((isOngoing) => {
    workSince = isOngoing ? Date.now() : undefined
    // At once, since the host may be about to exit.
    if (!isOngoing) dropOwn()
    changed.abort()
  })
  awayWork.onTakenOver((id) => {
    toCancel.set(id, Date.now())
    changed.abort()
  })
  shutdown.addEventListener("abort", () => {
    changed.abort()
    // Work that is cut off keeps its alarm.
    if (workSince !== undefined) toCancel.delete(awayWork.id)
    if (isSupported !== false) for (const id of toCancel.keys()) alarms.cancelAfterExit(id)
  })

  async function probe(): Promise<void> {
    isSupported = await alarms.areSupported(cutOff)
    if (!isSupported) log.warn(`${server} cannot replace a message, so it gets no "silent" alarm.`)
  }

  async function set(): Promise<void> {
    const startedAt = Date.now()
    if (own === "none" && immediateAlarmsAt.length < IMMEDIATE_ALARMS) immediateAlarmsAt.push(startedAt)
    if (own === "none") own = "uncertain"
    toCancel.delete(awayWork.id)
    await alarms.set({ id: awayWork.id, ...alarmText(context) }, silentMs, cutOff)
    setAt = startedAt
    if (!toCancel.has(awayWork.id)) own = "set"
  }

  async function cancel(id: string): Promise<void> {
    await alarms.cancel(id, cutOff)
    toCancel.delete(id)
    if (id === awayWork.id) hasRung = false
  }

  function nextRequest(): (() => Promise<void>) | undefined {
    // It has rung, as after a sleep. A renewal alone would leave it on the phone.
    if (own === "set" && since(setAt) >= silentMs) {
      hasRung = true
      dropOwn()
    }
    for (const [id, wantedAt] of toCancel) if (since(wantedAt) > silentMs + DAY_MS) toCancel.delete(id)
    const [id] = toCancel.keys()
    immediateAlarmsAt = immediateAlarmsAt.filter((at) => since(at) < DAY_MS)
    const isLasting = workSince !== undefined && since(workSince) >= SHORTEST_WORK_MS
    const isDue = since(setAt) >= renewMs || (own !== "set" && immediateAlarmsAt.length < IMMEDIATE_ALARMS)
    // After a failure they take turns, so that a server which refuses every cancel still gets its alarms.
    const request =
      isLasting && isDue && (!id || (failures % 2 === 1 && !hasRung)) ? set : id ? () => cancel(id) : undefined
    return request && (isSupported ? request : probe)
  }

  let failures = 0
  let isTold = false
  /** Returns how long to wait before the next attempt. */
  function onFailure(error: unknown): number {
    const cause = hideToken(describeError(error))
    const isPermanent = error instanceof PermanentFailure
    log.debug(`silent alarm at ${server}: attempt ${++failures} failed, as ${cause}`)
    if (!isTold && !shutdown.aborted && (isPermanent || failures >= TELL_AT_FAILURE)) {
      isTold = true
      tellUser(`The "silent" alarm at ${server} may be missing or ring falsely: ${cause}. Try: companion notify --test`)
    }
    return isPermanent ? renewMs / 2 : Math.min(tickMs, FIRST_RETRY_MS * 2 ** (failures - 1))
  }

  // One request at a time, so that a slow renewal cannot land after the cancel.
  while (!shutdown.aborted) {
    if (isSupported === false) return
    const { signal } = (changed = new AbortController())
    const request = nextRequest()
    const idleMs = workSince === undefined ? DAY_MS : since(workSince) < SHORTEST_WORK_MS ? SHORTEST_WORK_MS : tickMs
    try {
      await (request ? request() : pause(signal, idleMs))
      failures = 0
    } catch (error) {
      await pause(signal, onFailure(error))
    }
  }
}

function alarmText({ paths, settings }: Context) {
  const project = shorten(terminalSafe(basename(paths.mainRoot)), NAME_CHARS)
  return {
    title: `No sign of life from ${project}`,
    message: `OpenCode had work under way in ${project}, and has not been heard from for ${formatDuration(settings.silentMs)}. It may have stopped, or its machine may be asleep or offline.`,
  }
}

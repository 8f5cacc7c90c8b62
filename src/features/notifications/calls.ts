// Keeps each call to the user from when it comes up until it is settled, and decides when it is time to send it.
import type { FeatureContext } from "../../core/index.ts"
import type { OpenQuestion } from "../../port/questions.ts"
import { expiringMap } from "../../support/expiring.ts"
import { WEEK_MS } from "../../support/time.ts"
import { after, type Cancel } from "../../support/timers.ts"
import type { NotificationEvent, NotificationsSettings } from "./settings.ts"

export interface Call {
  /** A call is sent once, for as long as its key stays in its group. */
  key: string
  event: NotificationEvent
  /** Starts the title, in place of the event's words. */
  heading?: string | undefined
  /** The session that it came up in, which may be a subagent's. */
  sessionId: string
  /** What follows the session's name in the message, such as "ended on a question: …". */
  text(): string
  /** The question that a button could answer. */
  question?(): OpenQuestion | undefined
  afterMs?: number
  /** Neither sent nor withdrawn for now. */
  isOnHold?: boolean
  /** By an earlier instance of the plugin. */
  wasSent?: boolean
  onSent?(): void
}

export type DueCall = Omit<Call, "text"> & { text: string; settled: AbortSignal }

interface OpenCall {
  call: Call
  /** By `performance.now()`. */
  earliest: number
  settled: AbortController
  isSent: boolean
  cancelTimer?: Cancel
}

export type Calls = ReturnType<typeof createCalls>

export function createCalls(context: FeatureContext<NotificationsSettings>, onDue: (call: DueCall) => void) {
  const { settings, sessions, tui, shutdown } = context
  // Nothing expires, since a question may stay open for weeks.
  const groups = expiringMap<OpenCall[]>({ max: 1000, ttlMs: Infinity })
  /** By root, and by `performance.now()`. */
  const lastKeyPress = expiringMap<number>({ max: 1000, ttlMs: WEEK_MS })
  const rootOf = (sessionId: string) => sessions.treeOf(sessionId).root.id

  tui.onInput((sessionId) => lastKeyPress.set(rootOf(sessionId), performance.now()))
  tui.reportInputAlways()
  // Nothing would withdraw a prompt's message later, and its buttons are dead.
  shutdown.addEventListener("abort", () => {
    for (const open of groups.values().flat()) if (open.call.event === "waiting") open.settled.abort()
  })

  function check(open: OpenCall): void {
    const { call, earliest, settled } = open
    open.cancelTimer?.()
    if (open.isSent || call.isOnHold || settled.signal.aborted) return
    const untouchedAt = (lastKeyPress.get(rootOf(call.sessionId)) ?? -Infinity) + settings.delayMs
    const waitMs = Math.max(earliest, untouchedAt) - performance.now()
    if (waitMs > 0) return void (open.cancelTimer = after(shutdown, Math.ceil(waitMs), () => check(open)))
    open.isSent = true
    onDue({ ...call, text: call.text(), settled: settled.signal })
    call.onSent?.()
  }

  /** Makes these the group's open calls, and settles all others. */
  function set(group: string, calls: Call[]): void {
    const before = groups.get(group) ?? []
    const now = calls
      .filter(({ event }) => settings.on.includes(event))
      .map((call): OpenCall => {
        const earliest = performance.now() + (call.afterMs ?? 0)
        const same = before.find((open) => open.call.key === call.key)
        return same
          ? Object.assign(same, { call })
          : { call, earliest, settled: new AbortController(), isSent: call.wasSent ?? false }
      })
    if (now.length > 0) groups.set(group, now)
    else groups.delete(group)
    for (const open of before) if (!now.includes(open)) open.settled.abort()
    // After the event that has led here, which may yet change the call.
    queueMicrotask(() => [...before, ...now].forEach(check))
  }

  return { set }
}

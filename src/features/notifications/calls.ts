// Keeps each call to the user from when it comes up until it is settled, and decides when it is time to send it.
import type { FeatureContext, KeptQuestion } from "../../core/index.ts"
import type { Message } from "../../destinations/index.ts"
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
  /** Starts the message, in place of the session's name. */
  subject?: string
  /** What follows the session's name in the message, such as "ended on a question: …". */
  text(): string
  question?: CalledQuestion
  /** Unset, it is "high". */
  priority?: Message["priority"]
  afterMs?: number
  /** Neither sent nor withdrawn for now. */
  isOnHold?: boolean
  /** By an earlier instance of the plugin. */
  wasSent?: boolean
  onSent?(): void
  /** Told why it has yet to leave, and with no reason once it has. */
  onUnsent?(reason?: "held-back"): void
}

/** A call about a question goes on through its deferral and a restart, for as long as away mode does. */
export interface CalledQuestion {
  id: string
  rootId: string
  /** Undefined once it is deferred. */
  open(): OpenQuestion | undefined
  /** As its root's record has it now. */
  kept(): KeptQuestion | undefined
  /** The same, once it is deferred. */
  deferred(): KeptQuestion | undefined
  note(called: KeptQuestion["called"]): void
}

/** The reason with which a call is settled when another instance carries it on, so that its message must stay. */
export const HANDED_OVER = "handed over"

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

export function createCalls(
  context: FeatureContext<NotificationsSettings>,
  { onDue, onResumed }: Record<"onDue" | "onResumed", (call: DueCall) => void>,
) {
  const { settings, sessions, away, tui, shutdown } = context
  // Nothing expires, since a question may stay open for weeks.
  const groups = expiringMap<OpenCall[]>({ max: 1000, ttlMs: Infinity })
  /** By root, and by `performance.now()`. */
  const lastKeyPress = expiringMap<number>({ max: 1000, ttlMs: WEEK_MS })

  tui.onInput((sessionId) => lastKeyPress.set(sessions.rootOf(sessionId).id, performance.now()))
  tui.reportInputAlways()
  // Nothing would withdraw a prompt's message later, except that of a question which away mode keeps.
  shutdown.addEventListener("abort", () => {
    for (const { call, settled } of groups.values().flat())
      if (call.event === "waiting") settled.abort(call.question && away.isOn() ? HANDED_OVER : undefined)
  })

  const toDue = ({ call, settled }: OpenCall): DueCall => ({ ...call, text: call.text(), settled: settled.signal })

  function check(open: OpenCall): void {
    const { call, earliest, settled } = open
    open.cancelTimer?.()
    if (open.isSent || call.isOnHold || settled.signal.aborted) return
    const untouchedAt = (lastKeyPress.get(sessions.rootOf(call.sessionId).id) ?? -Infinity) + settings.delayMs
    const waitMs = Math.max(earliest, untouchedAt) - performance.now()
    if (waitMs > 0) return void (open.cancelTimer = after(shutdown, Math.ceil(waitMs), () => check(open)))
    open.isSent = true
    onDue(toDue(open))
    call.onSent?.()
  }

  /** Makes these the group's open calls, and settles all others. With `isTaken`, another process has the group now. */
  function set(group: string, calls: Call[], isTaken = false): void {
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
    for (const open of before)
      if (!now.includes(open)) open.settled.abort(isTaken && open.call.question ? HANDED_OVER : undefined)
    for (const open of now) if (open.isSent && open.call.question && !before.includes(open)) onResumed(toDue(open))
    // After the event that has led here, which may yet change the call.
    queueMicrotask(() => [...before, ...now].forEach(check))
  }

  return { set }
}

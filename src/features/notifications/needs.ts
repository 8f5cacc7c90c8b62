// Keeps what a person is needed for, from when it comes up until it is settled, and decides when to call them.
import type { FeatureContext } from "../../core/index.ts"
import type { OpenQuestion } from "../../port/questions.ts"
import { expiringMap } from "../../support/expiring.ts"
import { WEEK_MS } from "../../support/time.ts"
import { after, type Cancel } from "../../support/timers.ts"
import type { NotificationEvent, NotificationsSettings } from "./settings.ts"

const RECHECK_MS = 1000

export interface Need {
  event: NotificationEvent
  /** The session that it came up in, which may be a subagent's. */
  sessionId: string
  /** What follows the session's name in the message, such as "ended on a question: …". */
  text: string
  /** The question that a button could answer. */
  question?(): OpenQuestion | undefined
}

export interface DueNeed extends Need {
  settled: AbortSignal
}

interface OpenNeed {
  settled: AbortController
  isSent(): boolean
  check(): void
}

interface Timing {
  afterMs?: number
  /** While this is true, the need may yet go away without a person. */
  isHeldBack?(): boolean
}

export type Needs = ReturnType<typeof createNeeds>

export function createNeeds(context: FeatureContext<NotificationsSettings>, onDue: (need: DueNeed) => void) {
  const { settings, sessions, tui, shutdown } = context
  // Nothing expires, since a question may stay open for weeks.
  const open = expiringMap<OpenNeed>({ max: 1000, ttlMs: Infinity })
  /** By root, and by `performance.now()`. */
  const lastKeyPress = expiringMap<number>({ max: 1000, ttlMs: WEEK_MS })
  const rootOf = (sessionId: string) => sessions.treeOf(sessionId).root.id

  tui.onInput((sessionId) => lastKeyPress.set(rootOf(sessionId), performance.now()))
  tui.reportInputAlways()
  // A resume that held a need back will never come now.
  shutdown.addEventListener("abort", () => open.values().forEach(({ check }) => check()))

  /** Does nothing while a need with this key is open, so that each is sent once. */
  function raise(key: string, need: Need, { afterMs = 0, isHeldBack }: Timing = {}): void {
    if (open.has(key) || !settings.on.includes(need.event)) return
    const settled = new AbortController()
    const earliest = performance.now() + afterMs
    let isSent = false
    let cancelTimer: Cancel | undefined

    function check(): void {
      cancelTimer?.()
      if (isSent || settled.signal.aborted) return
      const untouchedAt = (lastKeyPress.get(rootOf(need.sessionId)) ?? -Infinity) + settings.delayMs
      const waitMs = Math.max(Math.max(earliest, untouchedAt) - performance.now(), isHeldBack?.() ? RECHECK_MS : 0)
      if (waitMs > 0) return void (cancelTimer = after(shutdown, Math.ceil(waitMs), check))
      isSent = true
      onDue({ ...need, settled: settled.signal })
    }

    open.set(key, { settled, isSent: () => isSent, check })
    settled.signal.addEventListener("abort", () => cancelTimer?.())
    // Away mode hears of the same event after us, and may plan a resume.
    cancelTimer = after(shutdown, 0, check)
  }

  function settle(key: string): void {
    open.get(key)?.settled.abort()
    open.delete(key)
  }

  return {
    raise,
    settle,
    isOpen: (key: string) => open.has(key),
    isUnsent: (key: string) => open.get(key)?.isSent() === false,
  }
}

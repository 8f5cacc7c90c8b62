// How long open prompts wait. The timers run only in away mode, and start again whenever a person shows up in the session.
import { type FeatureContext, HOST_RETRY_MS, HOST_TRIES, onUserMessage } from "../../core/index.ts"
import { type Cancel, onTime } from "../../support/timers.ts"

const SHORTEST_REPEAT_MS = 1000

interface Wait {
  sessionId: string
  ms: number
  /** It is called again if it rejects, so it must check that its step is still due. */
  onEnd(): Promise<void>
  failures?: number
}

export function createWaits(
  { host, sessions, away, tui, shutdown }: FeatureContext<unknown>,
  hostFailed: (sessionId: string, error: unknown) => void,
) {
  // Nothing expires: a prompt may stay open for days before away mode comes on.
  const waits = new Map<string, Wait & { cancelTimer?: Cancel }>()

  function cancel(key: string): void {
    waits.get(key)?.cancelTimer?.()
    waits.delete(key)
  }

  function start(key: string, wait: Wait, delayMs = wait.ms): void {
    cancel(key)
    const cancelTimer = away.isOn() ? onTime(shutdown, delayMs, () => end(key, wait), tui.lastPublishFailed) : undefined
    waits.set(key, { ...wait, cancelTimer })
  }

  function end(key: string, wait: Wait): void {
    if (!away.isOn()) return
    waits.delete(key)
    wait.onEnd().catch((error: unknown) => {
      const failures = (wait.failures ?? 0) + 1
      if (failures >= HOST_TRIES) hostFailed(wait.sessionId, error)
      else if (!waits.has(key)) start(key, { ...wait, failures }, HOST_RETRY_MS)
    })
  }

  function restart(sessionId?: string): void {
    for (const [key, wait] of Array.from(waits))
      if (sessionId === undefined || sessions.rootOf(wait.sessionId).id === sessions.rootOf(sessionId).id)
        start(key, wait)
  }

  tui.onInput(restart)
  onUserMessage(host.sessions, restart)
  away.onChange(() => restart())

  return {
    /** Replaces the wait that has this key. */
    start: (key: string, wait: Wait) => start(key, wait),
    /** For a wait whose step cannot be taken yet. The floor keeps a tiny `waitMs` from spinning. */
    repeat: (key: string, wait: Wait) => start(key, wait, Math.max(wait.ms, SHORTEST_REPEAT_MS)),
    cancel,
  }
}

// Finds the sessions that are hung: in a turn, with no progress and nothing to wait for.
import { isActive, type Session } from "./state.ts"

const CHECKS_PER_STALL = 10
const LONGEST_CHECK_MS = 30_000
/** What may be honest work, but may also never end, gets this many times `stallMs`. */
export const LONGEST_STALLS = 4
/** Time for the host to end a command that has reached its timeout. */
const TIMEOUT_GRACE_MS = 5000

export interface Hang {
  sessionId: string
  silentMs: number
}

export const hangCheckMs = (stallMs: number) => Math.ceil(Math.min(stallMs / CHECKS_PER_STALL, LONGEST_CHECK_MS))

/**
 * Returns a function to call every `hangCheckMs` with all active sessions. Silence is counted in those calls and not by
 * the clock, so time in which the machine slept adds nothing. A session that stays hung is found again after as long.
 */
export function createHangFinder(stallMs: number, get: (sessionId: string) => Session) {
  let silences = new Map<string, { progressAt: number; silentMs: number }>()

  return (active: Session[], now: number): Hang[] => {
    const before = silences
    silences = new Map()
    const withWorkBelow = ancestorsOf(active.filter(isActive), get)
    return active.flatMap(({ id, prompts, turn }) => {
      if (turn.state !== "running" || prompts.length > 0 || withWorkBelow.has(id)) return []
      if (turn.retry && turn.retry.nextAttemptAt > now) return []
      const last = before.get(id)
      const silentMs = last?.progressAt === turn.progressAt ? last.silentMs + hangCheckMs(stallMs) : 0
      const longestTimeout = Math.max(0, ...turn.calls.map(({ timeoutMs = 0 }) => timeoutMs))
      const allowedMs = allowedSilence(stallMs, turn.hasUnseenArguments ? Infinity : longestTimeout)
      if (silentMs >= allowedMs) return [{ sessionId: id, silentMs }]
      silences.set(id, { progressAt: turn.progressAt, silentMs })
      return []
    })
  }
}

const allowedSilence = (stallMs: number, timeoutMs: number) =>
  timeoutMs >= stallMs ? Math.min(timeoutMs + TIMEOUT_GRACE_MS, LONGEST_STALLS * stallMs) : stallMs

/** These are never hung. What runs below them either works, or is hung itself and is the one to stop. */
function ancestorsOf(sessions: Session[], get: (sessionId: string) => Session): Set<string> {
  const ancestors = new Set<string>()
  for (const session of sessions)
    for (let id = session.parentId; id && !ancestors.has(id); id = get(id).parentId) ancestors.add(id)
  return ancestors
}

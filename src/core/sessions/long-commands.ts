// Finds the commands that may never end, such as a dev server. They are not hung, so only a person can judge them.
import { hangCheckMs, LONGEST_STALLS } from "./hangs.ts"
import type { Session } from "./state.ts"

/**
 * Returns a function to call every `hangCheckMs` with all active sessions. It gives those in which a call or a
 * background command has just become overdue, with that marked. Like silence, their time is counted in those calls.
 */
export function createOverdueFinder(stallMs: number) {
  let ages = new Map<string, number>()

  return (active: Session[], now: number): Session[] => {
    const before = ages
    ages = new Map()
    return active.flatMap((session) => {
      const { id: sessionId, turn, commands, prompts } = session
      const overdue = { ...session.overdue }
      function age(id: string, firstMs: number, addMs: number, mayBeOverdue: boolean): void {
        const key = `${sessionId} ${id}`
        const ms = before.has(key) ? before.get(key)! + addMs : firstMs
        ages.set(key, ms)
        if (mayBeOverdue && ms >= LONGEST_STALLS * stallMs) overdue[id] ??= { at: now, ms }
      }
      for (const { id, since } of commands) age(id, now - since, hangCheckMs(stallMs), true)
      // A call may be waiting for a permission, and a silent one is a hang.
      if (turn.state === "running")
        for (const { id, isSubagent } of turn.calls)
          age(id, 0, prompts.length > 0 ? 0 : hangCheckMs(stallMs), !isSubagent && now - turn.progressAt < stallMs)
      return Object.keys(overdue).length > Object.keys(session.overdue).length ? [{ ...session, overdue }] : []
    })
  }
}

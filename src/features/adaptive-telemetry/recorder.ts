// Journals each finished call: as a new row, or as a repeat of the identical call just before it.
import type { FinishedCall } from "../../contracts/calls.ts"
import { expiringMap } from "../../support/expiring.ts"
import type { Journal } from "./store/journal.ts"
import { callEvent } from "./to-events.ts"

const REMEMBERED_CALLS = 256

export function callRecorder(journal: Journal, dedupWindow: number): (call: FinishedCall) => void {
  // Keyed by the arguments themselves, in memory only, so that different calls can never collide.
  const rowKeys = dedupWindow > 0 ? expiringMap<string>({ max: REMEMBERED_CALLS, ttlMs: dedupWindow }) : undefined

  return (call) => {
    const at = Date.now()
    const identity = rowKeys ? JSON.stringify([call.sessionId, call.tool, call.outcome, call.args]) : ""
    const repeated = rowKeys?.get(identity)
    const key = repeated ?? journal.newKey()
    const stored = journal.append(
      repeated ? { type: "repeat", at, key, session: call.sessionId, step: call.stepId } : callEvent(call, key, at),
    )
    // The window restarts at each repeat, so a stuck loop stays one row however long it runs.
    if (stored) rowKeys?.set(identity, key)
  }
}

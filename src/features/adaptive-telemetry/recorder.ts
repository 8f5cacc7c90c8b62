// Journals each finished call: as a new row, or as a repeat of the identical call just before it.
import { identityOf } from "../../core/index.ts"
import type { FinishedCall } from "../../port/calls.ts"
import { expiringMap } from "../../support/expiring.ts"
import type { Journal } from "../../store/index.ts"
import { callEvent } from "./to-events.ts"

const REMEMBERED_CALLS = 256

export interface Recorder {
  /** Returns the key of the call's row, unless the call was dropped. */
  record(call: FinishedCall): string | undefined
  /**
   * Call this after the rows are erased. Otherwise a call could be recorded as a repeat of an erased row, and be lost.
   */
  forget(): void
}

export function callRecorder(journal: Journal, dedupWindow: number): Recorder {
  const rowKeys = dedupWindow > 0 ? expiringMap<string>({ max: REMEMBERED_CALLS, ttlMs: dedupWindow }) : undefined

  return {
    record(call) {
      const at = Date.now()
      const identity = rowKeys ? identityOf(call) : ""
      const repeated = rowKeys?.get(identity)
      const key = repeated ?? journal.newKey()
      const stored = journal.append(
        repeated ? { type: "repeat", at, key, session: call.sessionId, step: call.stepId } : callEvent(call, key, at),
      )
      if (!stored) return undefined
      // The window restarts at each repeat, so a stuck loop stays one row however long it runs.
      rowKeys?.set(identity, key)
      return key
    },
    forget: () => rowKeys?.clear(),
  }
}

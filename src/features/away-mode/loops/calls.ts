// Follows one session's calls, and says when nothing new is happening in them.
import { isEditingTool, withNegativeAnswerAsOk } from "../../../core/index.ts"
import type { FinishedCall } from "../../../port/calls.ts"
import { type Fingerprint, fingerprintOf, hashedResult, isSame, isWaiting } from "./fingerprint.ts"

const WARN_AT = 5
/** A command that says the same each time may still be working through something, if files change. */
const WARN_WHILE_FILES_CHANGE_AT = 45
export const TRIES_AFTER_WARNING = 5
const REMEMBERED_CALLS = 20

export interface Repeat {
  action: "warned" | "stopped"
  times: number
  hasFailed: boolean
}

/** What has happened since the last call that was new. */
interface Stretch {
  since: number
  times: Map<Fingerprint, number>
  polls?: boolean
  edits?: boolean
  changesFiles?: boolean
  warnedAt?: number
}

/** An agent that polls may do so for `patienceMs`. */
export function watchCalls(patienceMs: number) {
  /** Least recent first. */
  const recent = new Set<Fingerprint>()
  let stretch: Stretch = { since: 0, times: new Map() }

  /** Returns the earlier one that is the same, if there is one. */
  function remember(fingerprint: Fingerprint): Fingerprint | undefined {
    const earlier = [...recent].find((each) => isSame(each, fingerprint))
    if (earlier) recent.delete(earlier)
    const [oldest = fingerprint] = recent.add(earlier ?? fingerprint)
    if (recent.size > REMEMBERED_CALLS) recent.delete(oldest)
    return earlier
  }

  function note(call: FinishedCall, now: number): Repeat | undefined {
    if (call.outcome === "cancelled" || call.kind === "question") return undefined
    const own = fingerprintOf(call)
    const fingerprint = remember(own) ?? own
    if (fingerprint === own) stretch = { since: now - call.durationMs, times: new Map() }
    const times = (stretch.times.get(fingerprint) ?? 0) + 1
    stretch.times.set(fingerprint, times)
    stretch.polls ||= isWaiting(call)
    stretch.edits ||= isEditingTool(call.tool)

    const { since, polls, edits, changesFiles, warnedAt } = stretch
    const action = warnedAt === undefined ? "warned" : "stopped"
    const warnAt = changesFiles && !edits ? WARN_WHILE_FILES_CHANGE_AT : WARN_AT
    if (times < (warnedAt === undefined ? warnAt : warnedAt + TRIES_AFTER_WARNING)) return undefined
    if (polls && now - since < patienceMs) return undefined
    stretch.warnedAt = times
    return { action, times, hasFailed: withNegativeAnswerAsOk(call).outcome !== "ok" }
  }

  return {
    note,
    noteChangedFiles: () => void (stretch.changesFiles = true),
    /** Lets go of the outputs that are still held whole. */
    hashOutputs: () => recent.forEach(hashedResult),
  }
}

// Counts how often a session has made the same failing call, however far apart its tries are.
import type { FinishedCall, Outcome } from "../port/calls.ts"
import { sha256 } from "../support/builtins.ts"
import { expiringMap } from "../support/expiring.ts"
import { DAY_MS } from "../support/time.ts"

const READ_ONLY_TOOLS = new Set(["read", "grep", "glob", "list", "webfetch", "websearch", "todoread", "todowrite"])
export const isReadOnlyTool = (tool: string) => READ_ONLY_TOOLS.has(tool)
export const isEditingTool = (tool: string) => /^(?:(?:multi)?edit|write|(?:apply_)?patch)$/.test(tool)
const REMEMBERED_CALLS = 20
const LONGEST_IDENTITY = 1024

/** The same object for every failure of one run. */
export interface FailureRun {
  failures: number
}

interface Watched {
  /** By the identity of the call that fails. */
  runs: Map<string, FailureRun>
  /** The identities of the calls that have succeeded meanwhile. */
  successes: Set<string>
}

export function createFailureRuns(isFailure: (outcome: Outcome) => boolean) {
  // Only sessions that have had a failure are in here.
  const sessions = expiringMap<Watched>({ max: 100, ttlMs: DAY_MS })

  function noteFailure(call: FinishedCall): FailureRun {
    const watched: Watched = sessions.get(call.sessionId) ?? { runs: new Map(), successes: new Set() }
    sessions.set(call.sessionId, watched)
    const identity = identityOf(call)
    const run = watched.runs.get(identity) ?? { failures: 0 }
    watched.runs.delete(identity)
    dropOldest(watched.runs.set(identity, run))
    run.failures++
    return run
  }

  /** A test that fails again after each new edit is no loop: something has changed in between. */
  function noteSuccess(call: FinishedCall): void {
    const watched = sessions.get(call.sessionId)
    if (!watched || isReadOnlyTool(call.tool)) return
    const identity = identityOf(call)
    if (!watched.successes.has(identity)) watched.runs.clear()
    dropOldest(watched.successes.add(identity))
  }

  return {
    /** Returns the run that a failed call belongs to. */
    note(call: FinishedCall): FailureRun | undefined {
      if (call.outcome === "ok") noteSuccess(call)
      return isFailure(call.outcome) ? noteFailure(call) : undefined
    },
    /** A person who asks for the same again starts no loop. */
    forget: (sessionId: string) => void sessions.delete(sessionId),
  }
}

/** The result is never written to disk. Arguments can be whole files, so a long identity is replaced by its hash. */
export function identityOf({ sessionId, tool, outcome, args }: FinishedCall): string {
  const identity = JSON.stringify([sessionId, tool, outcome, args])
  return identity.length <= LONGEST_IDENTITY ? identity : sha256(identity, "base64")
}

function dropOldest(items: Set<string> | Map<string, unknown>): void {
  const [oldest] = items.keys()
  if (oldest !== undefined && items.size > REMEMBERED_CALLS) items.delete(oldest)
}

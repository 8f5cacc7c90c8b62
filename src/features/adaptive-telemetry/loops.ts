// Spots a call that fails again and again, however far apart its tries are, and journals each of them.
import type { FinishedCall } from "../../port/calls.ts"
import { isFailure, LOOP_FAILURES } from "../../report/index.ts"
import type { EventOf, Journal } from "../../store/index.ts"
import { expiringMap } from "../../support/expiring.ts"
import { DAY_MS } from "../../support/time.ts"
import { errorClass } from "./error-class.ts"
import { identityOf } from "./recorder.ts"
import { toolName } from "./to-events.ts"

const READ_ONLY_TOOLS = new Set(["read", "grep", "glob", "list", "webfetch", "websearch", "todoread", "todowrite"])
const REMEMBERED_CALLS = 20

interface Run {
  id: string
  failures: number
  /** Held back until there are enough to make a loop. */
  unwritten: EventOf<"loop">[]
}

interface Watched {
  /** By the identity of the call that fails. */
  runs: Map<string, Run>
  /** The identities of the calls that have succeeded meanwhile. */
  successes: Set<string>
}

export function watchLoops(journal: Journal) {
  // Only sessions that have had a failure are in here.
  const sessions = expiringMap<Watched>({ max: 100, ttlMs: DAY_MS })

  function noteFailure(call: FinishedCall, key: string): void {
    const watched = sessions.get(call.sessionId) ?? { runs: new Map<string, Run>(), successes: new Set<string>() }
    sessions.set(call.sessionId, watched)
    const identity = identityOf(call)
    const run = watched.runs.get(identity) ?? { id: journal.newKey(), failures: 0, unwritten: [] }
    watched.runs.delete(identity)
    dropOldest(watched.runs.set(identity, run))

    const { sessionId: session, stepId: step, agent, model } = call
    const what = {
      tool: toolName(call),
      agent,
      provider: model.provider,
      model: model.id,
      errorClass: errorClass(call) ?? "other",
    }
    run.unwritten.push({ type: "loop", at: Date.now(), session, loop: run.id, key, step, ...what })
    if (++run.failures >= LOOP_FAILURES) for (const event of run.unwritten.splice(0)) journal.append(event)
  }

  /** A test that fails again after each new edit is no loop: something has changed in between. */
  function noteSuccess(call: FinishedCall): void {
    const watched = sessions.get(call.sessionId)
    if (!watched || READ_ONLY_TOOLS.has(call.tool)) return
    const identity = identityOf(call)
    if (!watched.successes.has(identity)) watched.runs.clear()
    dropOldest(watched.successes.add(identity))
  }

  return {
    /** `key` is that of the call's row. */
    note(call: FinishedCall, key: string): void {
      if (isFailure(call.outcome)) noteFailure(call, key)
      else if (call.outcome === "ok") noteSuccess(call)
    },
    /** A person who asks for the same again starts no loop. */
    forget: (sessionId: string) => void sessions.delete(sessionId),
  }
}

function dropOldest(items: Set<string> | Map<string, unknown>): void {
  const [oldest] = items.keys()
  if (oldest !== undefined && items.size > REMEMBERED_CALLS) items.delete(oldest)
}

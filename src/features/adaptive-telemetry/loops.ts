// Journals each try of a call that fails again and again.
import { createFailureRuns, type FailureRun } from "../../core/index.ts"
import type { FinishedCall } from "../../port/calls.ts"
import { isFailure, LOOP_FAILURES } from "../../report/index.ts"
import type { EventOf, Journal } from "../../store/index.ts"
import { errorClass } from "./error-class.ts"
import { toolName } from "./to-events.ts"

interface Loop {
  id: string
  /** Held back until there are enough to make a loop. */
  unwritten: EventOf<"loop">[]
}

export function watchLoops(journal: Journal) {
  const runs = createFailureRuns(isFailure)
  const loops = new WeakMap<FailureRun, Loop>()

  /** `key` is that of the call's row. */
  function note(call: FinishedCall, key: string): void {
    const run = runs.note(call)
    if (!run) return
    const loop = loops.get(run) ?? { id: journal.newKey(), unwritten: [] }
    loops.set(run, loop)

    const { sessionId: session, stepId: step, agent, model } = call
    const what = {
      tool: toolName(call),
      agent,
      provider: model.provider,
      model: model.id,
      errorClass: errorClass(call) ?? "other",
    }
    loop.unwritten.push({ type: "loop", at: Date.now(), session, loop: loop.id, key, step, ...what })
    if (run.failures >= LOOP_FAILURES) for (const event of loop.unwritten.splice(0)) journal.append(event)
  }

  return { note, forget: runs.forget }
}

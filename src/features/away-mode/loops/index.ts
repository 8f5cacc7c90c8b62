// Warns a model that goes round in circles, and then stops its turn.
import { isReadOnlyTool, onUserMessage } from "../../../core/index.ts"
import { expiringMap } from "../../../support/expiring.ts"
import { DAY_MS } from "../../../support/time.ts"
import { after } from "../../../support/timers.ts"
import type { AwayContext } from "../context.ts"
import { EMPTY_STOP_REASON, repeatStopReason, repeatWarning, STEP_LOOP_TEXTS } from "../texts.ts"
import { TRIES_AFTER_WARNING, watchCalls } from "./calls.ts"
import { watchSteps } from "./steps.ts"

/** By then the next request is out, and the host only waits for the model. */
const HASH_AFTER_MS = 500

interface Loop {
  detail: string | undefined
  amount: number
}

export function breakLoops({
  host,
  sessions,
  away,
  roots,
  stallMs,
  report,
  attempt,
  reasonForParent,
  log,
  shutdown,
}: AwayContext): void {
  const newWatch = () => ({ calls: watchCalls(stallMs || Infinity), steps: watchSteps() })
  const watches = expiringMap<ReturnType<typeof newWatch>>({ max: 200, ttlMs: DAY_MS })

  function watchOf(sessionId: string) {
    if (!away.situation().hasLimits) return undefined
    const watch = watches.get(sessionId) ?? newWatch()
    watches.set(sessionId, watch)
    return watch
  }

  const unhashed = new Set<ReturnType<typeof watchCalls>>()
  function hashSoon(calls: ReturnType<typeof watchCalls>): void {
    if (unhashed.has(calls)) return
    unhashed.add(calls)
    after(shutdown, HASH_AFTER_MS, () => {
      unhashed.delete(calls)
      try {
        calls.hashOutputs()
      } catch (error) {
        log.warn("Hashing the outputs of calls failed", error)
      }
    })
  }

  /** With no `text`, the model already has the warning. */
  const warn = (sessionId: string, loop: Loop, text?: string) =>
    attempt(sessionId, async () => {
      if (text) await host.sessions.note(sessionId, text)
      report(sessionId, { action: "warned", reason: "loop", ...loop })
    })

  function stop(sessionId: string, loop: Loop, reason: string): void {
    watches.delete(sessionId)
    if (!sessions.get(sessionId).parentId) return roots.tell(sessionId, { type: "looping", ...loop })
    attempt(sessionId, async () => {
      await host.sessions.stop(sessionId, reasonForParent(sessionId, reason))
      report(sessionId, { action: "stopped", reason: "loop", ...loop })
    })
  }

  host.model.appendToResult((call, reachable) => {
    const { sessionId, tool, outcome } = call
    const watch = watchOf(sessionId)
    if (outcome === "ok" && !isReadOnlyTool(tool)) watch?.steps.noteSuccess()
    const repeat = watch?.calls.note(call, Date.now())
    if (watch) hashSoon(watch.calls)
    if (!repeat) return undefined
    const loop = { detail: repeat.hasFailed ? tool : undefined, amount: repeat.times }
    if (repeat.action === "stopped") return void stop(sessionId, loop, repeatStopReason(tool, repeat))
    const warning = repeatWarning(repeat, TRIES_AFTER_WARNING)
    warn(sessionId, loop, reachable ? undefined : warning)
    return warning
  })

  host.calls.onStep((step) => {
    const { sessionId } = step
    const found = watchOf(sessionId)?.steps.note(step)
    if (!found || sessions.get(sessionId).turn.state !== "running") return
    const { kind, action, times } = found
    const loop = { detail: kind, amount: times }
    if (kind === "empty") {
      const reason = reasonForParent(sessionId, EMPTY_STOP_REASON)
      attempt(sessionId, () => host.sessions.fail(sessionId, { cause: "outage" }, reason))
    } else if (action === "warned") warn(sessionId, loop, STEP_LOOP_TEXTS[kind].warning)
    else stop(sessionId, loop, STEP_LOOP_TEXTS[kind].stopReason)
  })

  sessions.onFilesChanged(({ sessionId }) => watches.peek(sessionId)?.calls.noteChangedFiles())
  // Calls are followed across turns, since a resume may go round the same circle.
  sessions.onTurnEnd(({ sessionId }) => {
    const watch = watches.peek(sessionId)
    if (watch) watch.steps = watchSteps()
    watch?.calls.hashOutputs()
  })
  // A person who asks for the same again starts no loop.
  onUserMessage(host.sessions, (rootId) => void watches.delete(rootId))
}

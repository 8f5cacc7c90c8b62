// Waits for a child that a provider stopped: a fallback plugin may restart it on another model.
import type { FeatureContext } from "../../core/index.ts"
import type { SubagentEnd } from "../../port/subagents.ts"
import { pause } from "../../support/timers.ts"
import { diagnose, type Diagnosis } from "./diagnose.ts"
import type { TaskGuardSettings } from "./settings.ts"
import { abortedBeforeReply } from "./turn.ts"

/** The wait after an error is short: a fallback plugin restarts the child at once, and usually there is no restart. */
const RESTART_MS = 1500

/** The last diagnosis, whose treatment is still `wait` when no report came. Undefined after an abort. */
export async function awaitLateReport(
  { host, sessions, settings }: FeatureContext<TaskGuardSettings>,
  end: SubagentEnd,
  first: Diagnosis,
  signal: AbortSignal,
): Promise<Diagnosis | undefined> {
  const giveUpAt = performance.now() + settings.lateResultWaitMs
  const idleMs = Math.min(settings.lateResultIdleMs, first.problem === "failed" ? RESTART_MS : Infinity)
  let idleSince = performance.now()
  let diagnosis: Diagnosis | undefined = first
  let newestId: string | undefined

  while (diagnosis?.treatment === "wait" && performance.now() < giveUpAt) {
    const pauseMs = Math.min(settings.pollMs, Math.min(idleSince + idleMs, giveUpAt) - performance.now())
    await pause(signal, Math.max(1, pauseMs))
    if (signal.aborted) return undefined

    const busy = await host.sessions.busy(end.childId)
    const transcript = await host.sessions.transcript(end.childId)
    if (abortedBeforeReply(sessions.get(end.childId), transcript)) return undefined
    // A whole turn can run between two polls, so a new message also counts as activity.
    if (busy || (newestId !== undefined && newestId !== transcript.at(-1)?.id)) idleSince = performance.now()
    newestId = transcript.at(-1)?.id
    diagnosis = diagnose(transcript, { ...end, stoppedBy: first.problem }, settings)
    if (!busy && performance.now() - idleSince >= idleMs) break
  }
  return diagnosis
}

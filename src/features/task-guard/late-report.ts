// Waits for a child that a provider stopped: a fallback plugin may restart it on another model.
import { setTimeout as sleep } from "node:timers/promises"
import type { FeatureContext } from "../../contracts/feature.ts"
import type { SubagentEnd } from "../../contracts/subagents.ts"
import { diagnose, type Finding } from "./diagnose.ts"
import type { TaskGuardSettings } from "./settings.ts"

/** A fallback plugin reacts to an error at once, and most errors are final. */
const RESTART_MS = 1500

/** The last finding, whose treatment is still `wait` when no report came. Undefined after an abort. */
export async function awaitLateReport(
  { host: { sessions }, settings }: FeatureContext<TaskGuardSettings>,
  end: SubagentEnd,
  first: Finding,
  signal: AbortSignal,
): Promise<Finding | undefined> {
  const giveUpAt = performance.now() + settings.lateResultWaitMs
  const idleMs = Math.min(settings.lateResultIdleMs, first.problem === "failed" ? RESTART_MS : Infinity)
  let idleSince = performance.now()
  let finding: Finding | undefined = first
  let newestId: string | undefined

  while (finding?.treatment === "wait" && performance.now() < giveUpAt) {
    const pause = Math.min(settings.pollMs, Math.min(idleSince + idleMs, giveUpAt) - performance.now())
    await sleep(Math.max(1, pause), undefined, { signal, ref: false }).catch(() => {})
    if (signal.aborted) return undefined

    const busy = await sessions.busy(end.childId)
    const transcript = await sessions.transcript(end.childId)
    // A whole turn can pass between two looks.
    if (busy || (newestId !== undefined && newestId !== transcript.at(-1)?.id)) idleSince = performance.now()
    newestId = transcript.at(-1)?.id
    finding = diagnose(transcript, { ...end, stoppedBy: first.problem }, settings)
    if (!busy && performance.now() - idleSince >= idleMs) break
  }
  return finding
}

// Takes one subagent's result through its diagnosis and treatment, to what its parent will read.
import type { FeatureContext } from "../../core/index.ts"
import type { Message } from "../../port/sessions.ts"
import type { Finalizer, SubagentEnd, Verdict } from "../../port/subagents.ts"
import { awaitCommand, isEarly } from "./background-command.ts"
import { diagnose, diagnoseEarlierCall, type Diagnosis } from "./diagnose.ts"
import { createFinalizer } from "./finalizer.ts"
import { awaitLateReport } from "./late-report.ts"
import { type Resolution, writeRepair } from "./repair.ts"
import type { TaskGuardSettings } from "./settings.ts"
import { repliesOf } from "./turn.ts"

export type ResultCheck = (end: SubagentEnd, signal: AbortSignal) => Promise<Verdict>

export function createResultCheck(context: FeatureContext<TaskGuardSettings>, runTurn: Finalizer): ResultCheck {
  const { host, settings, activity, log } = context
  const finalize = createFinalizer(context, runTurn)

  async function treat(
    end: SubagentEnd,
    diagnosis: Diagnosis,
    transcript: Message[],
    signal: AbortSignal,
  ): Promise<Resolution | undefined> {
    switch (diagnosis.treatment) {
      case "recover":
        return { ...diagnosis, remedy: "recovered" }
      case "finalize":
        return finalize(end, diagnosis, transcript, signal)
      case "use-partial":
        return { ...diagnosis, remedy: diagnosis.text ? "partial" : "error" }
      case "fail":
        return { ...diagnosis, remedy: "error" }
      case "late":
        return { ...diagnosis, remedy: "late" }
      case "wait": {
        const latest = await awaitLateReport(context, end, diagnosis, signal)
        return latest && { ...latest, remedy: latest.treatment === "late" ? "late" : "error" }
      }
    }
  }

  function repair(end: SubagentEnd, resolution: Resolution | false | undefined, model: Diagnosis["model"]): Verdict {
    if (!resolution) return { kind: "keep" }
    const { parentId: sessionId, childId, agent } = end
    const { problem, remedy } = resolution
    activity.emit({ type: "repair", sessionId, childId, agent, model, problem, remedy })
    return writeRepair(resolution, end, settings)
  }

  return async (end, signal) => {
    const transcript = await host.sessions.transcript(end.childId)
    if (isEarly(context, end, transcript))
      return repair(end, await awaitCommand(context, end, transcript, signal), repliesOf(transcript).at(-1)?.model)
    const diagnosis = end.idsAtNextCall
      ? diagnoseEarlierCall(transcript, end.idsAtNextCall, end, settings)
      : diagnose(transcript, end, settings)
    log.debug(
      `subagent ${end.childId}: ${diagnosis ? `${diagnosis.problem}, so the treatment is ${diagnosis.treatment}` : "its result stands"}`,
    )
    const resolution = diagnosis && !signal.aborted && (await treat(end, diagnosis, transcript, signal))
    return repair(end, resolution, diagnosis?.model)
  }
}

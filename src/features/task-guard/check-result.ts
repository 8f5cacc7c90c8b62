// Takes one subagent's result through its diagnosis and treatment, to what its parent will read.
import type { FeatureContext } from "../../core/index.ts"
import type { Message } from "../../port/sessions.ts"
import type { Finalizer, SubagentEnd, Verdict } from "../../port/subagents.ts"
import { diagnose, diagnoseEarlierCall, type Diagnosis } from "./diagnose.ts"
import { createFinalizer } from "./finalizer.ts"
import { awaitLateReport } from "./late-report.ts"
import { type Resolution, writeRepair } from "./repair.ts"
import type { TaskGuardSettings } from "./settings.ts"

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

  return async (end, signal) => {
    const transcript = await host.sessions.transcript(end.childId)
    const diagnosis = end.idsAtNextCall
      ? diagnoseEarlierCall(transcript, end.idsAtNextCall, end, settings)
      : diagnose(transcript, end, settings)
    log.debug(
      `subagent ${end.childId}: ${diagnosis ? `${diagnosis.problem}, so the treatment is ${diagnosis.treatment}` : "its result stands"}`,
    )
    const resolution = diagnosis && !signal.aborted && (await treat(end, diagnosis, transcript, signal))
    if (!resolution) return { kind: "keep" }

    const { parentId: sessionId, childId, agent } = end
    const { problem, remedy } = resolution
    activity.emit({ type: "repair", sessionId, childId, agent, model: diagnosis.model, problem, remedy })
    return writeRepair(resolution, end, settings)
  }
}

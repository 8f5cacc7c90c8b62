// Task guard: repairs a subagent's result before its parent reads it.
import type { FeatureContext } from "../../contracts/feature.ts"
import type { Message } from "../../contracts/sessions.ts"
import type { SubagentEnd } from "../../contracts/subagents.ts"
import { diagnose, diagnoseEarlierCall, type Finding } from "./diagnose.ts"
import { createFinalizer } from "./finalizer.ts"
import { awaitLateReport } from "./late-report.ts"
import { type Resolution, writeRepair } from "./repair.ts"
import type { TaskGuardSettings } from "./settings.ts"

export function startTaskGuard(context: FeatureContext<TaskGuardSettings>) {
  const { host, settings, activity } = context
  const finalize = createFinalizer(context)

  async function treat(
    end: SubagentEnd,
    finding: Finding,
    transcript: Message[],
    signal: AbortSignal,
  ): Promise<Resolution | undefined> {
    switch (finding.treatment) {
      case "recover":
        return { ...finding, remedy: "recovered" }
      case "finalize":
        return finalize(end, finding, transcript, signal)
      case "settle":
        return { ...finding, remedy: finding.text ? "partial" : "error" }
      case "fail":
        return { ...finding, remedy: "error" }
      case "late":
        return { ...finding, remedy: "late" }
      case "wait": {
        const latest = await awaitLateReport(context, end, finding, signal)
        return latest && { ...latest, remedy: latest.treatment === "late" ? "late" : "error" }
      }
    }
  }

  host.subagents.onEnd(async (end, signal) => {
    const transcript = await host.sessions.transcript(end.childId)
    const finding = end.idsAtNextCall
      ? diagnoseEarlierCall(transcript, end.idsAtNextCall, end, settings)
      : diagnose(transcript, end, settings)
    const resolution = finding && !signal.aborted && (await treat(end, finding, transcript, signal))
    if (!resolution) return { kind: "keep" }

    const { parentId: sessionId, childId, agent } = end
    const { problem, remedy } = resolution
    activity.emit({ type: "repair", sessionId, childId, agent, model: finding.model, problem, remedy })
    return writeRepair(resolution, end, settings)
  })
}

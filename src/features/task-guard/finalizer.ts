// Asks a child for the report that it did not give, in one turn without tools.
import type { FeatureContext } from "../../contracts/feature.ts"
import type { SubagentEnd } from "../../contracts/subagents.ts"
import { parseModel } from "../../support/model-name.ts"
import { describeError } from "../../support/text.ts"
import { type Finding, lacksMarker } from "./diagnose.ts"
import type { Resolution } from "./repair.ts"
import type { TaskGuardSettings } from "./settings.ts"

const SYSTEM = "You write the final report of a subagent's session for the agent that started it. You have no tools."

const PROMPT =
  "Your report did not reach the agent that gave you this task. Write it now, complete but brief. " +
  "Report only what was done and found, and what is unfinished. Do no further work, and claim nothing unchecked."

/** The function that this returns resolves to undefined after an abort. */
export function createFinalizer({ host, settings, log }: FeatureContext<TaskGuardSettings>) {
  const { finalizerAgent: name, finalizerReasoningEffort: reasoningEffort, finalizeTimeoutMs } = settings
  const runTurn = host.subagents.defineFinalizer({ name, system: SYSTEM, reasoningEffort })

  return async (
    { childId, agent }: SubagentEnd,
    finding: Finding,
    signal: AbortSignal,
  ): Promise<Resolution | undefined> => {
    const marker = lacksMarker("", agent, settings)
      ? ` Put your conclusion under a line that reads exactly: ${settings.finalMarker}`
      : ""
    const turn = { childId, prompt: PROMPT + marker, model: parseModel(settings.finalizerModel) }
    const startedAt = Date.now()
    const timeout = AbortSignal.timeout(finalizeTimeoutMs)
    const failure = await runTurn(turn, AbortSignal.any([signal, timeout])).catch((error) => {
      log.warn("The finalizer failed", error)
      return describeError(error)
    })
    const timedOut = timeout.aborted
    if (signal.aborted) return undefined

    const reply = (await host.sessions.transcript(childId))
      .filter((message) => message.role === "assistant")
      .findLast((message) => message.agent === name && message.at >= startedAt)
    if (reply?.ending === "aborted" && !timedOut) return undefined
    const said = reply?.text.trim() ?? ""
    if (reply?.ending === "stop" && said) return { problem: finding.problem, remedy: "finalized", text: said }

    const error = reply?.error ?? failure
    const cause = `a request for its report ${timedOut ? "timed out" : `brought none${error ? `: ${error}` : ""}`}`
    // A finalizer's fragment must not displace the child's own work.
    const text = finding.text || said
    return { problem: finding.problem, remedy: text ? "partial" : "error", text, cause }
  }
}

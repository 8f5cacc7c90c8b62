// Task guard: repairs a subagent's result before its parent reads it, and stops a subagent that is hung.
import { type FeatureContext, lazyPart } from "../../core/index.ts"
import type { ResultCheck } from "./check-result.ts"
import { stopHungSubagents } from "./hung-subagents.ts"
import type { TaskGuardSettings } from "./settings.ts"

const FINALIZER_SYSTEM =
  "You write the final report of a subagent's session for the agent that started it. You have no tools."

export function startTaskGuard(context: FeatureContext<TaskGuardSettings>): void {
  const { subagents } = context.host
  const { finalizerAgent: name, finalizerReasoningEffort: reasoningEffort } = context.settings
  const runTurn = subagents.defineFinalizer({ name, system: FINALIZER_SYSTEM, reasoningEffort })
  stopHungSubagents(context)

  const loadCheck = lazyPart(context, "The task guard", () => import("./check-result.ts"))
  // Made for the first result, which the host holds back meanwhile.
  let check: ResultCheck | undefined
  subagents.onEnd(async (end, signal) => {
    if (!check) {
      const { createResultCheck } = await loadCheck()
      check = createResultCheck(context, runTurn)
    }
    return check(end, signal)
  })
}

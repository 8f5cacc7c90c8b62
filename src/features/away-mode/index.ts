// Away mode: keeps the work going while nobody is there, and stops it when it only burns money. It stands by while it is
// off, and then sends and changes nothing.
import type { FeatureContext } from "../../core/index.ts"
import { enforceBudget } from "./budget.ts"
import { createAwayContext } from "./context.ts"
import { resumeAfterFailures } from "./failures.ts"
import { restartHungRoots } from "./hung-roots.ts"
import { keepAwake } from "./keep-awake.ts"
import { breakLoops } from "./loops.ts"
import { refusePermissions } from "./permissions.ts"
import { remindAfterProseQuestions } from "./prose-questions.ts"
import { deferQuestions } from "./questions.ts"
import type { AwayModeSettings } from "./settings.ts"
import { stoppedSubagentText } from "./texts.ts"

export function startAwayMode(feature: FeatureContext<AwayModeSettings>): void {
  const context = createAwayContext(feature)
  deferQuestions(context)
  refusePermissions(context)
  resumeAfterFailures(context)
  restartHungRoots(context)
  remindAfterProseQuestions(context)
  breakLoops(context)
  enforceBudget(context)
  keepAwake(feature)

  // The task guard says why a subagent was stopped, and adds its partial work. With the guard off, `output` is
  // still the bare reason.
  feature.host.subagents.onEnd(async ({ childId, output, stopReason }) =>
    output === stopReason ? { kind: "error", text: stoppedSubagentText(stopReason, childId) } : { kind: "keep" },
  )
}

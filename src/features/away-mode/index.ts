// Away mode: keeps the work going while nobody is there, and stops it when it only burns money. It stands by while it is
// off, and then sends and changes nothing.
import type { FeatureContext } from "../../core/index.ts"
import type { ModelRef } from "../../port/sessions.ts"
import { createAwayContext } from "./context.ts"
import { gatherEvidence } from "./evidence.ts"
import { keepAwake } from "./keep-awake.ts"
import { cutLongWaits } from "./long-waits.ts"
import { breakLoops } from "./loops/index.ts"
import { refusePermissions } from "./permissions.ts"
import { deferQuestions } from "./questions.ts"
import { watchQueue } from "./queue/index.ts"
import { awayRules } from "./rules/index.ts"
import type { AwayModeSettings } from "./settings.ts"
import { countSpending } from "./spending.ts"
import { stoppedSubagentText } from "./texts.ts"

export function startAwayMode(feature: FeatureContext<AwayModeSettings>): void {
  const { host, roots, settings, log, tellUser } = feature
  const context = createAwayContext(feature)
  deferQuestions(context)
  refusePermissions(context)
  breakLoops(context)
  cutLongWaits(context)
  keepAwake(feature)

  async function canUse(model: ModelRef): Promise<boolean> {
    const exists = await host.model
      .exists(model)
      .catch((error: unknown) => log.warn("Looking up the fallback model failed", error))
    if (exists === false)
      tellUser(
        `awayMode.fallbackModel is "${settings.fallbackModel}", but OpenCode has no such model. No session moves to it.`,
      )
    return exists === true
  }
  const totalCost = countSpending(feature)
  const { examine, changesRecorded } = gatherEvidence(feature)
  const hasSessionBudget = settings.maxCost !== undefined
  roots.follow({ rules: awayRules(settings), waitMs: settings.waitMs, totalCost, hasSessionBudget }, canUse, examine)
  watchQueue(feature, {
    changesRecorded,
    maxCost: settings.maxCost ?? Infinity,
    isOverBudget: () => totalCost() >= (settings.maxTotalCost ?? Infinity),
  })

  // The task guard says why a subagent was stopped, and adds its partial work. With the guard off, `output` is
  // still the bare reason.
  host.subagents.onEnd(async ({ childId, output, stopReason }) =>
    output === stopReason ? { kind: "error", text: stoppedSubagentText(stopReason, childId) } : { kind: "keep" },
  )
}

// The part of away mode that judges a turn's end. Start-up leaves it out.
import type { FeatureContext } from "../../core/index.ts"
import type { OneOffCall } from "../../port/one-off.ts"
import { createChecker } from "./check/examine.ts"
import { createReader } from "./reading/examine.ts"
import type { AwayModeSettings } from "./settings.ts"

export const createExaminers = (context: FeatureContext<AwayModeSettings>, call: OneOffCall) => ({
  checker: createChecker(context),
  read: createReader(context, call),
})

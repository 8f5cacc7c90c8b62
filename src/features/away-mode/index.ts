// Away mode: keeps the work going while nobody is there, and stops it when it only burns money.
import type { FeatureContext } from "../../core/index.ts"
import type { AwayModeSettings } from "./settings.ts"

export function startAwayMode(_context: FeatureContext<AwayModeSettings>): void {}

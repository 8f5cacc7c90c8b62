// What smart questions is started with.
import type { FeatureContext } from "../../contracts/feature.ts"
import type { SmartQuestionsSettings } from "./settings.ts"

export interface SmartQuestionsContext extends FeatureContext<SmartQuestionsSettings> {
  /** Reads the feature's switch from the config again. */
  stillEnabled(): boolean
  /** Whether a TUI is there to show the countdown. */
  tuiGreeted(): boolean
  /** Whether the latest state failed to reach that TUI, whose user can then stop nothing. */
  tuiCutOff(): boolean
}

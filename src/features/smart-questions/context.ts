// What smart questions is started with.
import type { FeatureContext } from "../../contracts/feature.ts"
import type { SmartQuestionsSettings } from "./settings.ts"

export interface SmartQuestionsContext extends FeatureContext<SmartQuestionsSettings> {
  /** Reads the feature's switch from the config again. */
  stillEnabled(): boolean
  /** Where the older plugin's config file was found. Its clients put their draft locks beside it. */
  olderConfigDir?: string
  /** Whether a TUI is there to show the countdown. */
  tuiAttached(): Promise<boolean>
  /** Whether the latest state failed to reach that TUI, whose user can then stop nothing. */
  tuiCutOff(): boolean
}

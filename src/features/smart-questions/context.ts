// The context that smart questions receives when it starts.
import type { FeatureContext } from "../../core/index.ts"
import type { SmartQuestionsSettings } from "./settings.ts"

export type SmartQuestionsContext = FeatureContext<SmartQuestionsSettings>

// The context that smart questions receives when it starts.
import type { FeatureContext } from "../../core/index.ts"
import type { SmartQuestionsSettings } from "./settings.ts"

/** `olderConfigDir` is where the older plugin's config file was found. Its clients put their draft locks beside it. */
export type SmartQuestionsContext = FeatureContext<SmartQuestionsSettings & { olderConfigDir?: string }>

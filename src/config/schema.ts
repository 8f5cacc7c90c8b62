// The shape of a whole config, composed from each feature's settings.
import * as v from "valibot"
import { telemetrySettings } from "../features/adaptive-telemetry/settings.ts"
import { awayModeSettings } from "../features/away-mode/settings.ts"
import { hasDestination, notificationsSettings } from "../features/notifications/settings.ts"
import { smartQuestionsSettings } from "../features/smart-questions/settings.ts"
import { taskGuardSettings } from "../features/task-guard/settings.ts"
import { optionalPath, optionalText } from "../support/setting.ts"

export const FEATURES = ["smartQuestions", "taskGuard", "adaptiveTelemetry", "awayMode", "notifications"] as const
export type FeatureName = (typeof FEATURES)[number]

export const configSchema = v.object({
  smartQuestions: v.optional(smartQuestionsSettings, {}),
  taskGuard: v.optional(taskGuardSettings, {}),
  adaptiveTelemetry: v.optional(telemetrySettings, {}),
  awayMode: v.optional(awayModeSettings, {}),
  notifications: v.optional(notificationsSettings, {}),
  debugLog: optionalPath("A file for append-only diagnostics, created with mode 0600. Unset or empty, there is none."),
})

/** Paths are absolute, and `dbPath` is always there. */
export type Config = v.InferOutput<typeof configSchema> & {
  smartQuestions: { olderConfigDir?: string }
  adaptiveTelemetry: { dbPath: string }
}

/** Keys of opencode-smart-questions that still load under `smartQuestions`. Features never see them. */
export const olderSpellings = {
  recommendedMarker: optionalText("One marker, in place of `recommendedMarkers`."),
  manualMarker: optionalText("One marker, in place of `manualMarkers`."),
  debugLog: optionalPath("The same as the top-level `debugLog`."),
  requireExactlyOneRecommendation: v.optional(v.pipe(v.boolean("true or false"), v.description("Has no effect."))),
}

/** The task guard setting that each variable sets. */
export const ENVIRONMENT_VARIABLES = {
  OPENCODE_TASK_RESULT_WAIT_MS: "lateResultWaitMs",
  OPENCODE_TASK_FINALIZE_TIMEOUT_MS: "finalizeTimeoutMs",
  OPENCODE_TASK_RESULT_POLL_MS: "pollMs",
  OPENCODE_TASK_RESULT_MAX_BYTES: "maxBytes",
  OPENCODE_TASK_FINALIZER_AGENT: "finalizerAgent",
  OPENCODE_TASK_FINALIZER_MODEL: "finalizerModel",
  OPENCODE_TASK_FINALIZER_REASONING_EFFORT: "finalizerReasoningEffort",
} as const

/** Every setting under its dotted key, such as `smartQuestions.uiText.agent`. */
export const SETTINGS: ReadonlyMap<string, v.GenericSchema> = new Map(flatten(configSchema.entries, ""))

/** Such a setting may be written as a duration, which the loader turns into milliseconds. */
export const takesDuration = (key: string) => key.endsWith("Ms") || key.endsWith("dedupWindow")

/** Such a setting holds names, so spaces around them mean nothing. In a pattern or a marker they may. */
export const takesNames = (key: string) =>
  /\.(?:excludeAgents|answerStakes|finalizeAgentPrefixes|finalizerAgent|on|\w+Model)$/.test(key)

/** Such a setting runs a program or sends text off the machine, and may hold a secret. */
export const isDestination = (key: string) => /^notifications\.(?:command|ntfy)\b/.test(key)

export function featureOf(key: string): FeatureName | undefined {
  return FEATURES.find((feature) => key === feature || key.startsWith(`${feature}.`))
}

function flatten(entries: v.ObjectEntries, prefix: string): [string, v.GenericSchema][] {
  return Object.entries(entries).flatMap(([name, schema]) =>
    isGroup(schema) ? flatten(schema.wrapped.entries, `${prefix}${name}.`) : [[prefix + name, schema]],
  )
}

function isGroup(schema: object): schema is { wrapped: { entries: v.ObjectEntries } } {
  return "wrapped" in schema && schema.wrapped instanceof Object && "entries" in schema.wrapped
}

/** Notifications count as off until they have somewhere to go. */
export const featureSwitches = (config: Config): Record<string, boolean> => ({
  ...Object.fromEntries(FEATURES.map((feature) => [feature, config[feature].enabled])),
  notifications: config.notifications.enabled && hasDestination(config.notifications),
})

// Lists the settings that limit automatic answers, and tells whether one value is looser (less strict) than another.
import {
  DEFAULT_COUNTDOWN_MS,
  DEFAULT_HEADLESS_COUNTDOWN_MS,
  type SmartQuestionsSettings as Settings,
} from "./settings.ts"

type IsLooser = (settings: Settings, than: Settings) => boolean

const hasMore = (list: string[], than: string[]) => list.some((item) => !than.includes(item))
/** An unset list means the built-in check. Any list that replaces it counts as looser, since it may match less. */
const matchesLess = (list: string[] | undefined, than: string[] | undefined) =>
  than === undefined ? list !== undefined : hasMore(than, list ?? [])
const countdown = ({ timeoutMs }: Settings) => timeoutMs ?? DEFAULT_COUNTDOWN_MS
const headlessCountdown = (s: Settings) => s.headlessTimeoutMs ?? s.timeoutMs ?? DEFAULT_HEADLESS_COUNTDOWN_MS
const deferral = ({ deferAfterMs }: Settings) => deferAfterMs || Infinity
const EAGERNESS = { ignore: 0, remediate: 1, "remediate-then-fallback": 2, "fallback-first": 3 }
const eagerness = (s: Settings) => EAGERNESS[s.fallbackToFirstOption ? "fallback-first" : s.unclassifiedQuestionPolicy]

/** The type requires every setting, so a new one must be added here. Null means that it does not affect safety. */
const LOOSER: Record<keyof Settings, IsLooser | null> = {
  enabled: (a, b) => a.enabled && !b.enabled,
  timeoutMs: (a, b) =>
    countdown(a) < countdown(b) || (a.headlessTimeoutMs === undefined && headlessCountdown(a) < headlessCountdown(b)),
  headlessTimeoutMs: (a, b) => a.headlessTimeoutMs !== undefined && headlessCountdown(a) < headlessCountdown(b),
  includeSubagents: (a, b) => a.includeSubagents && !b.includeSubagents,
  excludeAgents: (a, b) => hasMore(b.excludeAgents, a.excludeAgents),
  recommendedMarkers: (a, b) => hasMore(a.recommendedMarkers, b.recommendedMarkers),
  manualMarkers: (a, b) => hasMore(b.manualMarkers, a.manualMarkers),
  answerStakes: (a, b) => hasMore(a.answerStakes, b.answerStakes),
  secondOpinion: (a, b) => !a.secondOpinion && b.secondOpinion,
  // Any change counts, because this decides which model judges the question and which provider receives its text.
  secondOpinionModel: (a, b) => a.secondOpinionModel !== b.secondOpinionModel,
  manualOnPatterns: (a, b) => matchesLess(a.manualOnPatterns, b.manualOnPatterns),
  manualOnWords: (a, b) => matchesLess(a.manualOnWords, b.manualOnWords),
  extraManualPatterns: (a, b) => hasMore(b.extraManualPatterns, a.extraManualPatterns),
  maxAutoAnswers: (a, b) => a.maxAutoAnswers > b.maxAutoAnswers,
  deferAfterMs: (a, b) => deferral(a) < deferral(b),
  startPaused: (a, b) => !a.startPaused && b.startPaused,
  unclassifiedQuestionPolicy: (a, b) => EAGERNESS[a.unclassifiedQuestionPolicy] > eagerness(b),
  maxUnclassifiedRemediations: (a, b) =>
    a.unclassifiedQuestionPolicy === "remediate-then-fallback" &&
    a.maxUnclassifiedRemediations < b.maxUnclassifiedRemediations,
  fallbackToFirstOption: (a, b) => a.fallbackToFirstOption && eagerness(a) > eagerness(b),
  fallbackOnManual: (a, b) => a.fallbackOnManual && !b.fallbackOnManual,
  // Any change counts, because draft locks in the previous folder would be ignored.
  configDir: (a, b) => a.configDir !== b.configDir,
  uiText: null,
}

const isSetting = (name: string): name is keyof Settings => name in LOOSER

export function looserSettings(settings: Settings, than: Settings): (keyof Settings)[] {
  if (!settings.enabled) return []
  return Object.keys(LOOSER)
    .filter(isSetting)
    .filter((name) => LOOSER[name]?.(settings, than))
}

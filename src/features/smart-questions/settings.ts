// The settings of smart questions, with their defaults.
import * as v from "valibot"
import { uiText } from "../../core/index.ts"
import { STAKES, type Stakes } from "../../port/stakes.ts"
import {
  flag,
  optionalModel,
  optionalNumber,
  optionalPath,
  optionalTextList,
  textList,
  wholeNumber,
} from "../../support/setting.ts"

export const DEFAULT_COUNTDOWN_MS = 30_000
/** A web or desktop client cannot stop a countdown, and an answer that is half typed there vanishes when it ends. */
export const DEFAULT_HEADLESS_COUNTDOWN_MS = 5 * 60_000

/** Each of these languages has a vocabulary in `risky-words/languages/`. */
const RECOMMENDED_MARKERS = [
  "[SQ:recommended]",
  "(Recommended)",
  "[Recommended]",
  "(Önerilen)",
  "(推荐)",
  "(推薦)",
  "(建议)",
  "(建議)",
  "(推奨)",
  "(おすすめ)",
  "(권장)",
  "(추천)",
  "(Recomendado)",
  "(Recomendada)",
  "(Recommandé)",
  "(Recommandée)",
  "(Empfohlen)",
  "(Рекомендуется)",
  "(Рекомендую)",
  "(Khuyến nghị)",
]

const POLICIES = ["remediate", "ignore", "fallback-first", "remediate-then-fallback"] as const

export const smartQuestionsSettings = v.object({
  enabled: flag(true, "Answer questions that carry a recommendation. Switching this off needs no restart."),
  timeoutMs: optionalNumber(
    "Length of the countdown. Unset, it is 30 seconds, or the question's reading time if that is longer.",
  ),
  headlessTimeoutMs: optionalNumber(
    "Length of the countdown when no TUI is attached. Unset, it is `timeoutMs`. With neither set, it is 5 minutes while away mode is off.",
  ),
  includeSubagents: flag(false, "Also handle questions that subagents ask."),
  excludeAgents: textList([], "Agents whose questions are left alone."),
  recommendedMarkers: textList(RECOMMENDED_MARKERS, "Text that marks an option as the recommended one."),
  manualMarkers: textList(["[SQ:manual]", "[SQ_DECISION:manual]"], "Text that reserves a question for a person."),
  answerStakes: v.optional(
    v.pipe(
      v.array(v.picklist(STAKES, `one of ${STAKES.join(", ")}`), "a list of stakes"),
      v.description("The stakes that a timer may decide. A question with other stakes waits for a person."),
    ),
    (): Stakes[] => ["routine"],
  ),
  secondOpinion: flag(true, "During a countdown, have a model outside the conversation judge the stakes."),
  secondOpinionModel: optionalModel(
    "The second opinion's model, as `provider/model`. Unset, it is the host's small model if that has the session's provider, or else the session's model.",
  ),
  manualOnPatterns: optionalTextList(
    "Replaces the narrow check: a person decides when one of these occurs in the question, or in a picked option's label or description.",
  ),
  manualOnWords: optionalTextList(
    'Replaces the wide check: a person decides when a picked label contains one of these words, unless it starts with "no", "don\'t" or "do not".',
  ),
  extraManualPatterns: textList(
    [],
    "Like `manualOnPatterns`, but added to the narrow check. The lists from all config sources are merged.",
  ),
  maxAutoAnswers: wholeNumber(50, "Most automatic answers in a session between two human messages."),
  deferAfterMs: wholeNumber(
    0,
    "Close an untouched MANUAL or ERROR question after this long, picking nothing. 0 keeps it open.",
  ),
  startPaused: flag(
    false,
    "Start with answering paused, until `/companion-pause` or `companion pause off` resumes it.",
  ),
  unclassifiedQuestionPolicy: v.optional(
    v.pipe(
      v.picklist(POLICIES, `one of ${POLICIES.join(", ")}`),
      v.description("What happens to a question that has no usable recommendation."),
    ),
    "remediate",
  ),
  maxUnclassifiedRemediations: wholeNumber(3, "How many times one question is sent back for a recommendation."),
  fallbackToFirstOption: flag(false, "Act as `fallback-first`, whatever the policy."),
  fallbackOnManual: flag(
    false,
    "Answer in spite of manual markers, declared stakes and Guardian's `forbidden`, with no second opinion. The word checks still apply.",
  ),
  configDir: optionalPath(
    "Folder in which other clients put draft locks. Unset, it is the project's `.opencode`, and the folder of `smart-question.json`.",
  ),
  uiText: v.optional(v.pipe(v.object(uiText.entries, "an object"), v.description("The strings of the panel.")), {}),
})

export type SmartQuestionsSettings = v.InferOutput<typeof smartQuestionsSettings>

/** With `fallbackOnManual`, a second opinion could not stop an answer, so none is requested. */
export const wantsSecondOpinion = (settings: SmartQuestionsSettings) =>
  settings.secondOpinion && !settings.fallbackOnManual

// How long a question counts down.
import type { Subquestion } from "../../port/questions.ts"
import { UNSPACED_SCRIPTS } from "./matching.ts"
import { DEFAULT_COUNTDOWN_MS, DEFAULT_HEADLESS_COUNTDOWN_MS, type SmartQuestionsSettings } from "./settings.ts"

/** 200 words a minute, a careful pace. */
const WORD_MS = 300
/** Where words have no spaces between them, two characters count as one word. */
const WORD = new RegExp(`[${UNSPACED_SCRIPTS}]{1,2}|[^\\s${UNSPACED_SCRIPTS}]+`, "gu")

/** Who may be there as a question opens. */
export interface Audience {
  tuiAttached: boolean
  isAway: boolean
}

export function countdownMs(
  subquestions: Subquestion[],
  settings: SmartQuestionsSettings,
  { tuiAttached, isAway }: Audience,
): number {
  const configured = (tuiAttached ? undefined : settings.headlessTimeoutMs) ?? settings.timeoutMs
  const usual = tuiAttached || isAway ? DEFAULT_COUNTDOWN_MS : DEFAULT_HEADLESS_COUNTDOWN_MS
  return configured ?? Math.max(usual, readingMs(subquestions))
}

/** In whole seconds, since the question may state it. */
function readingMs(subquestions: Subquestion[]): number {
  const texts = subquestions.flatMap(({ text, options }) => [text, ...options.flatMap((o) => [o.label, o.description])])
  const words = texts.join(" ").match(WORD)?.length ?? 0
  return Math.ceil((words * WORD_MS) / 1000) * 1000
}

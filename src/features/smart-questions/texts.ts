// What this feature says to the agent about a question, and what it adds to the question and its answers for people.
import { TEXT_PREFIX } from "../../port/plugin.ts"
import type { Subquestion } from "../../port/questions.ts"
import { STAKES } from "../../port/stakes.ts"
import { excerpt } from "../../support/text.ts"
import { describeMs } from "../../support/time.ts"
import type { Auto, MarkProblem } from "./classify.ts"
import { manualClause, preferredMarker } from "./guidance.ts"
import { type SmartQuestionsSettings, wantsSecondOpinion } from "./settings.ts"

export function correctionText(
  subquestions: Subquestion[],
  problems: MarkProblem[],
  settings: SmartQuestionsSettings,
): string {
  const wording = {
    unmarked: "no option is marked",
    ambiguous: "several options are marked, but only one can be chosen",
  }
  return [
    `${TEXT_PREFIX} Your question was not shown, because it lacks a clear recommendation:`,
    ...problems.map(
      ({ index, problem }) =>
        `- Question ${index + 1}, ${quote(subquestions[index]?.text ?? "")}: ${wording[problem]}.`,
    ),
    "Call the question tool again with all of its questions, and first set the stakes of each.",
    ...reservedStakes(settings),
    `Where the choice is yours to recommend, end that option's label with ${preferredMarker(settings)}: exactly one option of a single-choice question, and at least one of a multiple-choice question.${manualClause(settings)}`,
  ].join("\n")
}

/** The notice cannot be changed once it is shown, so it mentions that a second opinion may stop the countdown. */
export function countdownNotice({ unmarkedPicks }: Auto, timeoutMs: number, settings: SmartQuestionsSettings): string {
  const choice = unmarkedPicks.includes(true) ? "the recommended option, or else the first," : "the recommended option"
  const proviso = wantsSecondOpinion(settings) ? "and unless a check finds that it needs you, " : ""
  return `Without a reply, ${proviso}${choice} is chosen automatically in ${describeMs(timeoutMs)}.`
}

type Picks = Pick<Auto, "picks" | "unmarkedPicks">

/** It leaves out a subquestion that has no pick. */
export function answerText(subquestions: Subquestion[], { picks, unmarkedPicks }: Picks, timeoutMs?: number): string {
  const lines = subquestions.flatMap((subquestion, index) => {
    if (picks[index]?.length === 0) return []
    const basis = unmarkedPicks[index]
      ? "the first option, for want of one clear recommendation"
      : "your own recommendation"
    return `- ${quote(subquestion.text)}: ${(picks[index] ?? []).map(quote).join(", ")} (${basis})`
  })
  return [
    `${TEXT_PREFIX} Nobody answered${timeoutMs === undefined ? "" : ` within ${describeMs(timeoutMs)}`}, so a timer chose:`,
    ...lines,
    "No person made or reviewed this choice, and it authorises nothing further.",
  ].join("\n")
}

/** Hosts show every answer as if the user gave it, so automatic answers are labelled as chosen by a timer. */
export function shownAnswers({ picks }: Picks, { uiText }: SmartQuestionsSettings): string[][] {
  return picks.map((labels) =>
    labels.map((label, at) => (at === labels.length - 1 ? `${label} [${uiText.timerAnswer}]` : label)),
  )
}

export function deferralText(subquestions: Subquestion[], deferAfterMs: number): string {
  return [
    `${TEXT_PREFIX} Nobody answered within ${describeMs(deferAfterMs)}, so this was closed with no option picked:`,
    ...subquestions.map((subquestion) => `- ${quote(subquestion.text)}`),
    "Nothing is approved. Do only work that does not depend on the answer. If there is none, stop.",
  ].join("\n")
}

function reservedStakes({ answerStakes, fallbackOnManual }: SmartQuestionsSettings): string[] {
  const reserved = STAKES.filter((kind) => !answerStakes.includes(kind))
  if (fallbackOnManual || reserved.length === 0) return []
  return [
    `With any of these stakes, a question goes to the user and needs no mark: ${reserved.join(", ")}. Never mark an answer that only the user can know or give.`,
  ]
}

function quote(text: string): string {
  return JSON.stringify(excerpt(text))
}

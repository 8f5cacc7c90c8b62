// Everything that this feature says to the model, and the notice for clients that have no panel.
import { TEXT_PREFIX } from "../../contracts/plugin.ts"
import type { QuestionStep } from "../../contracts/questions.ts"
import { shorten } from "../../support/text.ts"
import type { Auto, Gap } from "./classify.ts"
import type { SmartQuestionsSettings } from "./settings.ts"

const MAX_EXCERPT = 500

export function toolGuidance(settings: SmartQuestionsSettings): string {
  return `In each question, end the label of the option that you recommend with ${preferredMarker(settings)}${manualClause(settings)}.`
}

export function correctionText(steps: QuestionStep[], gaps: Gap[], settings: SmartQuestionsSettings): string {
  const problems = {
    unmarked: "no option is marked",
    ambiguous: "several options are marked, but only one can be chosen",
  }
  return [
    `${TEXT_PREFIX} Your question was not shown, because it lacks a clear recommendation:`,
    ...gaps.map(
      ({ index, problem }) => `- Question ${index + 1}, ${quote(steps[index]?.text ?? "")}: ${problems[problem]}.`,
    ),
    `Call the question tool again with all of its questions. ${toolGuidance(settings)}`,
    "Mark exactly one option of a single-choice question, and at least one of a multiple-choice question.",
  ].join("\n")
}

export function countdownNotice({ guessed }: Auto, timeoutMs: number): string {
  const choice = guessed.includes(true) ? "the recommended option, or else the first," : "the recommended option"
  return `Without a reply, ${choice} is chosen automatically in ${duration(timeoutMs)}.`
}

export function answerText(steps: QuestionStep[], { picks, guessed }: Auto, timeoutMs: number): string {
  const lines = steps.map((step, index) => {
    const basis = guessed[index] ? "the first option, for want of one clear recommendation" : "your own recommendation"
    return `- ${quote(step.text)}: ${(picks[index] ?? []).map(quote).join(", ")} (${basis})`
  })
  return [
    `${TEXT_PREFIX} Nobody answered within ${duration(timeoutMs)}, so a timer chose:`,
    ...lines,
    "No person made or reviewed this choice, and it authorises nothing further.",
  ].join("\n")
}

export function deferralText(steps: QuestionStep[], deferAfterMs: number): string {
  return [
    `${TEXT_PREFIX} Nobody answered within ${duration(deferAfterMs)}, so this was closed with no option picked:`,
    ...steps.map((step) => `- ${quote(step.text)}`),
    "Nothing is approved. Do only work that does not depend on the answer. If there is none, stop.",
  ].join("\n")
}

export const excerpt = (text: string) => shorten(text, MAX_EXCERPT)

/** Both hosts already ask for "(Recommended)", and it reads well in a label. */
function preferredMarker({ recommendedMarkers }: SmartQuestionsSettings): string {
  return recommendedMarkers.find((marker) => marker === "(Recommended)") ?? recommendedMarkers[0] ?? "(Recommended)"
}

function manualClause({ manualMarkers: [marker] }: SmartQuestionsSettings): string {
  return marker ? `, and add ${marker} to the question's text when a person must decide` : ""
}

function quote(text: string): string {
  return JSON.stringify(excerpt(text))
}

function duration(ms: number): string {
  const [amount, unit] = ms >= 120_000 && ms % 60_000 === 0 ? [ms / 60_000, "minute"] : [ms / 1000, "second"]
  return `${amount} ${unit}${amount === 1 ? "" : "s"}`
}

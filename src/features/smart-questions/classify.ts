// Reads a question by itself: does it need a person, lack a recommendation, or name its own answer?
import type { ManualReason } from "../../contracts/panel.ts"
import type { QuestionStep } from "../../contracts/questions.ts"
import { manualMarkerFinder, negationFinder, recommendationFinder } from "./markers.ts"
import { fold } from "./matching.ts"
import type { SmartQuestionsSettings } from "./settings.ts"
import { createTripwire } from "./tripwire.ts"

export interface Manual {
  state: "MANUAL"
  reason: ManualReason
  detail?: string
}

export interface Auto {
  state: "AUTO"
  picks: string[][]
  /** For each step, whether its pick is only the first on offer. */
  guessed: boolean[]
}

/** A step that has no usable recommendation. */
export interface Gap {
  index: number
  problem: "unmarked" | "ambiguous"
}

export type Classification = Manual | Auto | { state: "UNCLASSIFIED"; gaps: Gap[] }

/** With `fallback`, a step without a recommendation takes its first candidate, so nothing stays unclassified. */
export type Classifier = (steps: QuestionStep[], fallback: boolean) => Classification

interface FoldedOption {
  original: string
  label: string
  description: string
}

interface Choice {
  options: FoldedOption[]
  picked: FoldedOption[]
  problem?: Gap["problem"]
}

export function createClassifier(settings: SmartQuestionsSettings): Classifier {
  const recommends = recommendationFinder(settings.recommendedMarkers)
  const negates = negationFinder(settings.recommendedMarkers)
  const findManualMarker = manualMarkerFinder(settings.fallbackOnManual ? [] : settings.manualMarkers)
  const tripwire = createTripwire(settings)

  function classify(steps: QuestionStep[], fallback: boolean): Classification {
    const prompts = steps.flatMap((step) => [fold(step.header), fold(step.text)])
    const choices = steps.map((step) => choose(step, fallback))
    const manual = objection(prompts, choices)
    if (manual) return manual

    const gaps = choices.flatMap(({ problem }, index) => (problem ? [{ index, problem }] : []))
    if (gaps.length > 0 && !fallback) return { state: "UNCLASSIFIED", gaps }
    return {
      state: "AUTO",
      picks: choices.map(({ picked }) => picked.map((option) => option.original)),
      guessed: choices.map(({ problem }) => problem !== undefined),
    }
  }

  function choose(step: QuestionStep, fallback: boolean): Choice {
    const options = step.options.map(({ label, description }) => ({
      original: label,
      label: fold(label),
      description: fold(description),
    }))
    const byLabel = options.filter(({ label }) => recommends(label))
    const marked =
      byLabel.length > 0
        ? byLabel
        : options.filter(({ label, description }) => recommends(description) && !negates(label))
    if (marked.length === 1 || (marked.length > 1 && step.multiple)) return { options, picked: marked }

    const candidates = marked.length > 0 ? marked : options
    const problem = marked.length > 0 ? "ambiguous" : "unmarked"
    return { options, picked: fallback ? candidates.slice(0, 1) : [], problem }
  }

  function objection(prompts: string[], choices: Choice[]): Manual | undefined {
    const offered = choices.flatMap(({ options }) => options.flatMap(({ label, description }) => [label, description]))
    const marker = firstResult([...prompts, ...offered], findManualMarker)
    if (marker) return { state: "MANUAL", reason: "manual-marker", detail: marker }

    const picked = choices.flatMap((choice) => choice.picked)
    const danger =
      firstResult(prompts, tripwire.inText) ??
      firstResult(picked, ({ label, description }) => tripwire.inLabel(label) ?? tripwire.inText(description))
    if (danger) return { state: "MANUAL", reason: "tripwire", detail: danger }

    if (choices.length === 0 || choices.some(({ options }) => options.length === 0)) {
      return { state: "MANUAL", reason: "no-options" }
    }

    const twin = firstResult(choices, pickedTwin)
    if (twin) return { state: "MANUAL", reason: "duplicate-label", detail: twin.original }

    const blind = choices.flatMap((choice) => (choice.problem === "unmarked" ? choice.picked : [])).find(advisedAgainst)
    return blind && { state: "MANUAL", reason: "advised-against", detail: blind.original }
  }

  function advisedAgainst({ label, description }: FoldedOption): boolean {
    return Boolean(negates(label) ?? negates(description))
  }

  return classify
}

/** A reply names options by label, so it could not say which of the two was meant. */
function pickedTwin({ options, picked }: Choice): FoldedOption | undefined {
  const counts = new Map<string, number>()
  for (const { label } of options) counts.set(label.trim(), (counts.get(label.trim()) ?? 0) + 1)
  return picked.find(({ label }) => counts.get(label.trim()) !== 1)
}

function firstResult<Item, Result>(items: Item[], check: (item: Item) => Result | undefined): Result | undefined {
  return items.map((item) => check(item)).find((result) => result !== undefined)
}

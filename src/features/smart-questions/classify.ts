// Reads a question by itself: does it need a person, lack a recommendation, or name its own answer?
import type { ManualReason } from "../../contracts/panel.ts"
import type { QuestionStep } from "../../contracts/questions.ts"
import type { Stakes } from "../../contracts/stakes.ts"
import { manualMarkerFinder, readRecommendations } from "./markers.ts"
import { firstResult, fold } from "./matching.ts"
import { createNets, type Net } from "./nets/index.ts"
import type { SmartQuestionsSettings } from "./settings.ts"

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
  /** What holds the question after all, unless a second opinion vouches for it. */
  doubt?: Manual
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

/** A step, folded, and what would be picked in it. */
interface Choice {
  header: string
  question: string
  stakes: Stakes | undefined
  options: FoldedOption[]
  picked: FoldedOption[]
  problem?: Gap["problem"]
}

export function createClassifier(settings: SmartQuestionsSettings): Classifier {
  const { marks, marksDescription, advisesAgainst, withoutMarks } = readRecommendations(settings.recommendedMarkers)
  const findManualMarker = manualMarkerFinder(settings.fallbackOnManual ? [] : settings.manualMarkers)
  const nets = createNets(settings)
  const allowed = (stakes: Stakes | undefined) => stakes !== undefined && settings.answerStakes.includes(stakes)

  function classify(steps: QuestionStep[], fallback: boolean): Classification {
    const choices = steps.map((step) => choose(step, fallback))
    const objection = requestForPerson(choices) ?? danger(choices) ?? unanswerable(choices)
    if (objection) return objection

    const gaps = choices.flatMap(({ problem }, index) => (problem ? [{ index, problem }] : []))
    const doubt = doubtAbout(choices.filter(({ stakes }) => !allowed(stakes)))
    // Sending it back would push the model to mark what may be for a person to answer.
    if (doubt && gaps.length > 0) return doubt
    if (gaps.length > 0 && !fallback) return { state: "UNCLASSIFIED", gaps }
    return {
      state: "AUTO",
      picks: choices.map(({ picked }) => picked.map((option) => option.original)),
      guessed: choices.map(({ problem }) => problem !== undefined),
      doubt,
    }
  }

  function choose(step: QuestionStep, fallback: boolean): Choice {
    const options = step.options.map(({ label, description }) => ({
      original: label,
      label: fold(label),
      description: fold(description),
    }))
    const asked = { header: fold(step.header), question: fold(step.text), stakes: step.stakes, options }
    const byLabel = options.filter(({ label }) => marks(label))
    const marked =
      byLabel.length > 0
        ? byLabel
        : options.filter(({ label, description }) => marksDescription(description) && !advisesAgainst(label))
    if (marked.length === 1 || (marked.length > 1 && step.multiple)) return { ...asked, picked: marked }

    const candidates = marked.length > 0 ? marked : options
    const problem = marked.length > 0 ? "ambiguous" : "unmarked"
    return { ...asked, picked: fallback ? candidates.slice(0, 1) : [], problem }
  }

  function requestForPerson(choices: Choice[]): Manual | undefined {
    const texts = choices.flatMap(({ header, question, options }) => [
      header,
      question,
      ...options.flatMap(({ label, description }) => [label, description]),
    ])
    const declared = firstResult(choices, ({ stakes }) => (allowed(stakes) ? undefined : stakes))
    return (
      manual("manual-marker", firstResult(texts, findManualMarker)) ??
      manual("stakes", settings.fallbackOnManual ? undefined : declared)
    )
  }

  /** What no model can overrule. */
  function danger(choices: Choice[]): Manual | undefined {
    const caught =
      firstResult(choices, (choice) => nets.own({ ...choice, picks: choice.picked })) ??
      firstResult(choices, (choice) => caughtBy(nets.narrow, choice))
    return manual("tripwire", caught)
  }

  function unanswerable(choices: Choice[]): Manual | undefined {
    if (choices.length === 0 || choices.some(({ options }) => options.length === 0)) {
      return { state: "MANUAL", reason: "no-options" }
    }
    const advisedAgainst = choices
      .flatMap(({ problem, picked }) => (problem === "unmarked" ? picked : []))
      .find(({ label, description }) => advisesAgainst(label) || advisesAgainst(description))
    return (
      manual("duplicate-label", firstResult(choices, pickedTwin)?.original) ??
      manual("advised-against", advisedAgainst?.original)
    )
  }

  /** Steps that the agent has not vouched for pass as routine, unless the wide net catches one. */
  function doubtAbout(choices: Choice[]): Manual | undefined {
    if (choices.length > 0 && !allowed("routine") && !settings.fallbackOnManual) return manual("stakes", "routine")
    return manual(
      "tripwire",
      firstResult(choices, (choice) => caughtBy(nets.wide, choice)),
    )
  }

  function caughtBy(net: Net, { header, question, options, picked }: Choice): string | undefined {
    // With nothing picked yet, any option might be. All of their descriptions would catch too much.
    const candidates = picked.length > 0 ? picked : options.map(({ label }) => ({ label, description: "" }))
    const picks = candidates.map(({ label, description }) => ({ label: withoutMarks(label), description }))
    return net({ header, question, picks })
  }

  return classify
}

function manual(reason: ManualReason, detail: string | undefined): Manual | undefined {
  return detail === undefined ? undefined : { state: "MANUAL", reason, detail }
}

/** A reply names options by label, so it could not say which of the two was meant. */
function pickedTwin({ options, picked }: Choice): FoldedOption | undefined {
  const counts = new Map<string, number>()
  for (const { label } of options) counts.set(label.trim(), (counts.get(label.trim()) ?? 0) + 1)
  return picked.find(({ label }) => counts.get(label.trim()) !== 1)
}

// Classifies a question from its content alone: it needs a person (MANUAL), lacks a recommendation (UNCLASSIFIED), or
// can be answered automatically (AUTO).
import type { Reason } from "../../core/index.ts"
import type { Subquestion } from "../../port/questions.ts"
import type { Stakes } from "../../port/stakes.ts"
import { manualMarkerFinder, readRecommendations } from "./markers.ts"
import { firstResult, normaliseText } from "./matching.ts"
import { createWordChecks, type WordCheck } from "./risky-words/index.ts"
import type { SmartQuestionsSettings } from "./settings.ts"

export type Manual = Extract<Reason, { state: "MANUAL" }>

export interface Auto {
  state: "AUTO"
  picks: string[][]
  /** For each subquestion, whether its pick is a fallback to the first candidate, and not a clear recommendation. */
  unmarkedPicks: boolean[]
  /** Whether the agent has declared stakes that a timer may decide, for every subquestion. */
  isVouched: boolean
  /** A reason to leave the question to a person, which applies unless a second opinion approves the pick. */
  doubt?: Manual
}

/** A subquestion that has no usable recommendation. */
export interface MarkProblem {
  index: number
  problem: "unmarked" | "ambiguous"
}

export type Classification = Manual | Auto | { state: "UNCLASSIFIED"; problems: MarkProblem[] }

/** With `fallback`, a subquestion without a recommendation takes its first candidate, so nothing stays unclassified. */
export type Classifier = (subquestions: Subquestion[], fallback: boolean) => Classification

interface NormalisedOption {
  original: string
  label: string
  description: string
}

/** A subquestion, normalised, and what would be picked in it. */
interface Choice {
  header: string
  question: string
  stakes: Stakes | undefined
  options: NormalisedOption[]
  picked: NormalisedOption[]
  problem?: MarkProblem["problem"]
}

export function createClassifier(settings: SmartQuestionsSettings): Classifier {
  const { marks, marksDescription, advisesAgainst, withoutMarks } = readRecommendations(settings.recommendedMarkers)
  const findManualMarker = manualMarkerFinder(settings.fallbackOnManual ? [] : settings.manualMarkers)
  const words = createWordChecks(settings)
  const allowed = (stakes: Stakes | undefined) => stakes !== undefined && settings.answerStakes.includes(stakes)

  function classify(subquestions: Subquestion[], fallback: boolean): Classification {
    const choices = subquestions.map((subquestion) => choose(subquestion, fallback))
    const objection = requestForPerson(choices) ?? danger(choices) ?? unanswerable(choices)
    if (objection) return objection

    const problems = choices.flatMap(({ problem }, index) => (problem ? [{ index, problem }] : []))
    const unvouched = choices.filter(({ stakes }) => !allowed(stakes))
    const doubt = doubtAbout(unvouched)
    // Do not ask for a recommendation here: the model would then mark an answer that a person may have to give.
    if (doubt && problems.length > 0) return doubt
    if (problems.length > 0 && !fallback) return { state: "UNCLASSIFIED", problems }
    return {
      state: "AUTO",
      picks: choices.map(({ picked }) => picked.map((option) => option.original)),
      unmarkedPicks: choices.map(({ problem }) => problem !== undefined),
      isVouched: unvouched.length === 0,
      doubt,
    }
  }

  function choose(subquestion: Subquestion, fallback: boolean): Choice {
    const options = subquestion.options.map(({ label, description }) => ({
      original: label,
      label: normaliseText(label),
      description: normaliseText(description),
    }))
    const asked = {
      header: normaliseText(subquestion.header),
      question: normaliseText(subquestion.text),
      stakes: subquestion.stakes,
      options,
    }
    const byLabel = options.filter(({ label }) => marks(label))
    const marked =
      byLabel.length > 0
        ? byLabel
        : options.filter(({ label, description }) => marksDescription(description) && !advisesAgainst(label))
    if (marked.length === 1 || (marked.length > 1 && subquestion.multiple)) return { ...asked, picked: marked }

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

  /** The user's own lists and the narrow check. Neither the declared stakes nor a second opinion can overrule these. */
  function danger(choices: Choice[]): Manual | undefined {
    const matched =
      firstResult(choices, (choice) => words.own({ ...choice, picks: choice.picked })) ??
      firstResult(choices, (choice) => matchOf(words.narrow, choice))
    return manual("tripwire", matched)
  }

  function unanswerable(choices: Choice[]): Manual | undefined {
    if (choices.length === 0 || choices.some(({ options }) => options.length === 0)) {
      return { state: "MANUAL", reason: "no-options" }
    }
    const advisedAgainst = choices
      .flatMap(({ problem, picked }) => (problem === "unmarked" ? picked : []))
      .find(({ label, description }) => advisesAgainst(label) || advisesAgainst(description))
    return (
      manual("duplicate-label", firstResult(choices, pickedDuplicate)?.original) ??
      manual("advised-against", advisedAgainst?.original)
    )
  }

  /**
   * Checks the subquestions that have no allowed stakes declared. They count as routine, unless the wide check matches.
   */
  function doubtAbout(choices: Choice[]): Manual | undefined {
    if (choices.length > 0 && !allowed("routine") && !settings.fallbackOnManual) return manual("stakes", "routine")
    return manual(
      "tripwire",
      firstResult(choices, (choice) => matchOf(words.wide, choice)),
    )
  }

  function matchOf(check: WordCheck, { header, question, options, picked }: Choice): string | undefined {
    // With no pick yet, any option could be picked, so all labels are checked.
    // Checking all descriptions too would give too many false matches.
    const candidates = picked.length > 0 ? picked : options.map(({ label }) => ({ label, description: "" }))
    const picks = candidates.map(({ label, description }) => ({ label: withoutMarks(label), description }))
    return check({ header, question, picks })
  }

  return classify
}

function manual(reason: Manual["reason"], detail: string | undefined): Manual | undefined {
  return detail === undefined ? undefined : { state: "MANUAL", reason, detail }
}

/** Finds a pick whose label is shared by another option. A reply names options by label, so it would be ambiguous. */
function pickedDuplicate({ options, picked }: Choice): NormalisedOption | undefined {
  const counts = new Map<string, number>()
  for (const { label } of options) counts.set(label.trim(), (counts.get(label.trim()) ?? 0) + 1)
  return picked.find(({ label }) => counts.get(label.trim()) !== 1)
}

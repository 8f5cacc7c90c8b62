// Decides what to do with a question, from its classification,
// the session's limits and the policy for questions that have no recommendation.
import type { Reason } from "../../core/index.ts"
import type { Subquestion } from "../../port/questions.ts"
import { type Auto, type Classifier, createClassifier, type MarkProblem, type Manual } from "./classify.ts"
import type { Opinion } from "./second-opinion.ts"
import { type SmartQuestionsSettings, wantsSecondOpinion } from "./settings.ts"

const MAX_REPEATS = 3

/** The session's counts that are compared with the limits for one question. */
export interface Usage {
  /** Automatic answers since the last human message. */
  answers: number
  /** Automatic answers to this question since another tool last ran. */
  repeats: number
  /** How often this question was sent back for a recommendation, in the current run of corrections. */
  corrections: number
  /** The same count for all questions together. A run ends when a question is shown without an error, or closes. */
  correctionsInRow: number
}

export type Failure = Extract<Reason, { state: "ERROR" }>

export interface Correction {
  state: "UNCLASSIFIED"
  problems: MarkProblem[]
  attempt: number
}

export type Decision = Auto | Manual | Failure | Correction | { state: "IGNORED" }
export type Policy = (subquestions: Subquestion[], usage: Usage) => Decision

export function createPolicy(settings: SmartQuestionsSettings): Policy {
  let classify: Classifier | undefined
  const policy = settings.fallbackToFirstOption ? "fallback-first" : settings.unclassifiedQuestionPolicy
  const budget = settings.maxUnclassifiedRemediations

  return (subquestions, usage) => {
    // Not at start-up: its Unicode patterns take milliseconds to compile.
    classify ??= createClassifier(settings)
    const spent = usage.corrections >= budget || usage.correctionsInRow >= 2 * budget
    const found = classify(subquestions, policy === "fallback-first" || (policy === "remediate-then-fallback" && spent))
    if (found.state === "MANUAL") return found
    if (found.state === "AUTO" && found.doubt && !wantsSecondOpinion(settings)) return found.doubt

    const limit = limitReached(usage, settings)
    if (limit) return limit
    if (found.state === "AUTO") return found
    if (policy === "ignore") return { state: "IGNORED" }
    return spent ? { state: "ERROR", cause: "budget-exhausted" } : { ...found, attempt: usage.corrections + 1 }
  }
}

/** The reason to stop a countdown after its second opinion, if any. `opinion` is undefined when the call failed. */
export function objectionAfter(
  opinion: Opinion | undefined,
  { doubt, isVouched }: Auto,
  { answerStakes }: SmartQuestionsSettings,
): Manual | undefined {
  // The word lists miss too much to be the only judge.
  if (opinion === undefined) return isVouched ? undefined : (doubt ?? { state: "MANUAL", reason: "no-opinion" })
  if (opinion === "not-routine") return { state: "MANUAL", reason: "second-opinion" }
  return answerStakes.includes(opinion) ? undefined : { state: "MANUAL", reason: "second-opinion", detail: opinion }
}

export function limitReached(usage: Usage, { maxAutoAnswers }: SmartQuestionsSettings): Manual | undefined {
  if (usage.answers >= maxAutoAnswers) return { state: "MANUAL", reason: "answer-limit", detail: `${maxAutoAnswers}` }
  if (usage.repeats >= MAX_REPEATS) return { state: "MANUAL", reason: "loop", detail: `${MAX_REPEATS}` }
  return undefined
}

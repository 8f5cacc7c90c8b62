// When a call is deferred for one risky subquestion, finds the others that a timer would have answered on their own.
import type { Reason } from "../../core/index.ts"
import type { OpenQuestion, Reply, Subquestion } from "../../port/questions.ts"
import type { Auto } from "./classify.ts"
import type { SmartQuestionsContext } from "./context.ts"
import type { Counts } from "./counts.ts"
import { limitReached, objectionAfter, type Policy } from "./policy.ts"
import type { SecondOpinion } from "./second-opinion.ts"
import { answerText, shownAnswers } from "./texts.ts"

/** Any other reason is about the whole call or its session, such as a hold or Guardian's word. */
const ABOUT_ONE_SUBQUESTION = new Set([
  "manual-marker",
  "stakes",
  "second-opinion",
  "tripwire",
  "no-options",
  "duplicate-label",
  "advised-against",
])

/** Each costs a model call. */
const MAX_SUBQUESTIONS = 10

interface Parts {
  decide: Policy
  counts: Counts
  secondOpinion: SecondOpinion | undefined
}

export type AnswerRoutine = (reason: Reason) => Promise<Reply | undefined>

/** `subquestions` have their declared stakes. The function that it gives judges them once, at its first call. */
export function routinePart(
  { settings, answering, stillEnabled, log }: SmartQuestionsContext,
  { decide, counts, secondOpinion }: Parts,
  question: OpenQuestion,
  subquestions: Subquestion[],
  closed: AbortSignal,
): AnswerRoutine {
  let judging: Promise<(Auto | undefined)[]> | undefined

  async function judge(subquestion: Subquestion): Promise<Auto | undefined> {
    const alone = decide([subquestion], counts.usage(question))
    if (alone.state !== "AUTO") return undefined
    if (!secondOpinion) return alone
    const opinion = await secondOpinion({ ...question, subquestions: [subquestion] }, alone, closed)
    return objectionAfter(opinion, alone, settings) ? undefined : alone
  }

  async function answer(reason: Reason): Promise<Reply | undefined> {
    if (reason.state !== "MANUAL" || !ABOUT_ONE_SUBQUESTION.has(reason.reason)) return undefined
    if (subquestions.length < 2 || subquestions.length > MAX_SUBQUESTIONS) return undefined
    const alone = await (judging ??= Promise.all(subquestions.map(judge)))
    // To answer one of two that ask the same would be to answer both.
    const risky = subquestions.flatMap(({ text }, index) => (alone[index] ? [] : text))
    const judged = subquestions.map(({ text }, index) => (risky.includes(text) ? undefined : alone[index]))
    // If each passes alone, the risk lies in them together.
    if (judged.every(Boolean) || !judged.some(Boolean)) return undefined
    if (answering.get() !== "on" || !stillEnabled() || limitReached(counts.usage(question), settings)) return undefined
    const auto = {
      picks: judged.map((each) => each?.picks[0] ?? []),
      unmarkedPicks: judged.map((each) => each?.unmarkedPicks[0] ?? false),
    }
    return {
      answers: auto.picks,
      shownAnswers: shownAnswers(auto, settings),
      resultText: answerText(subquestions, auto),
    }
  }

  return (reason) => answer(reason).catch((error: unknown) => void log.warn("Judging a question's parts failed", error))
}

// Describes what became of a question, for the record.
import type { QuestionActivity } from "../../contracts/activity.ts"
import type { OpenQuestion } from "../../contracts/questions.ts"
import type { Auto, Manual } from "./classify.ts"
import type { Failure } from "./policy.ts"

export function answered(question: OpenQuestion, { picks, guessed }: Auto): QuestionActivity {
  return {
    ...describe(question, picks),
    action: "answered",
    basis: guessed.includes(true) ? "fallback" : "recommended",
  }
}

export function undecided(
  question: OpenQuestion,
  action: "held" | "deferred" | "closed",
  why: Manual | Failure,
): QuestionActivity {
  return { ...describe(question, []), action, reason: reasonFor(why) }
}

function reasonFor(why: Manual | Failure): string {
  // A failure's detail is the host's error text, which may hold anything. It belongs in the log.
  if (why.state === "ERROR") return why.cause
  return why.detail ? `${why.reason}: ${why.detail}` : why.reason
}

function describe({ id, sessionId, agent, steps }: OpenQuestion, picks: string[][]) {
  return {
    type: "question" as const,
    questionId: id,
    sessionId,
    agent,
    steps: steps.map(({ text, options }, index) => ({
      text,
      options: options.map(({ label }) => label),
      picked: picks[index] ?? [],
    })),
  }
}

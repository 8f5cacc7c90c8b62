// The words of a notification. Every text from a session is redacted and shortened here, on its way in.
import { type InterventionStep, permissionSubjects } from "../../core/index.ts"
import type { Failure, Prompt } from "../../port/events.ts"
import { askedIn, type QuestionOption, type Subquestion } from "../../port/questions.ts"
import { counted, describeFailure, describeLoopCause, formatCost, formatDuration } from "../../report/index.ts"
import { redact } from "../../support/redact.ts"
import { shorten, terminalSafe, withoutEscapes } from "../../support/text.ts"

export const NAME_CHARS = 60
const TEXT_CHARS = 500
/** Leaves room in a message for two titles and three options. */
const QUESTION_CHARS = 700
/** A description gets more if the question leaves room. */
const DESCRIPTION_CHARS = 80
const LISTED_OPTIONS = 8

interface Finish {
  /** What its check has shown, if away mode has judged it. */
  evidence: string | undefined
  ms: number
  isEmpty: boolean
  question: string | undefined
  refusals: number
  deferrals: number
}

const optionLine = (label: string, description: string) => `• ${label}${description && `: ${description}`}`
const oneLine = (text: string) => terminalSafe(withoutEscapes(text)).trim()

/** An option's line in a message if nothing of it is cut or hidden. */
export const wholeOptionLine = ({ label, description }: QuestionOption) =>
  optionLine(oneLine(label), oneLine(description))

export type Wording = ReturnType<typeof createWording>

export function createWording(hideToken: (text: string) => string) {
  const redacted = (text: string, context?: string) =>
    terminalSafe(redact(hideToken(withoutEscapes(text)), context)).trim()
  /** Cut only after redacting, since half of a secret would no longer be recognised. */
  const clean = (text: string, length = TEXT_CHARS, context?: string) =>
    shorten(redacted(text, context), length).toWellFormed()
  const name = (text: string) => clean(text, NAME_CHARS)

  /** A long one loses its middle, since the question itself often follows its context. */
  function questionText({ header, text }: Subquestion): string {
    const whole = redacted(text, header)
    const half = QUESTION_CHARS / 2
    return (whole.length > QUESTION_CHARS ? shorten(whole, half) + whole.slice(-half) : whole).toWellFormed()
  }

  function describeQuestion(subquestion: Subquestion): string {
    const { options } = subquestion
    const asked = questionText(subquestion)
    const shown = options.slice(0, LISTED_OPTIONS)
    const descriptionChars = Math.max(DESCRIPTION_CHARS, Math.floor((QUESTION_CHARS - asked.length) / shown.length))
    const listed = shown.map(({ label, description }) =>
      optionLine(
        clean(label, NAME_CHARS, askedIn(subquestion)),
        clean(description, descriptionChars, `${label}\n${askedIn(subquestion)}`),
      ),
    )
    const more = options.length - listed.length
    return [asked, ...listed, ...(more > 0 ? [`• and ${more} more`] : [])].join("\n")
  }

  return {
    name,
    /** Neither cut nor redacted. */
    showsWhole: (subquestion: Subquestion) => questionText(subquestion) === oneLine(subquestion.text),

    prompt(prompt: Prompt): string {
      if (prompt.kind === "form") return `needs your reply: ${clean(prompt.title)}`
      if (prompt.kind === "permission") {
        const subjects = shorten(
          permissionSubjects(prompt)
            .map((subject) => clean(subject))
            .join(", "),
          TEXT_CHARS,
        )
        return `needs your permission for ${name(prompt.action)}${subjects ? `: ${subjects}` : "."}`
      }
      const [only, another] = prompt.subquestions
      if (only && !another) return `asks: ${describeQuestion(only)}`
      return [
        "asks several questions:",
        ...prompt.subquestions.map(({ header, text }) => `• ${clean(text, TEXT_CHARS, header)}`),
      ].join("\n")
    },

    failed: ({ cause, status, retryAfterMs = 0 }: Failure) =>
      `failed. ${describeFailure(cause)}${status ? ` (HTTP ${status})` : ""}.${retryAfterMs >= 60_000 ? ` The provider asks for a wait of ${formatDuration(retryAfterMs)}.` : ""}`,

    quota: "is over its provider's quota, so the account may be empty. Away mode keeps trying.",

    cut: "was cut off when its host stopped, and away mode has left it to you.",

    hung: (silentMs: number) => `has shown no progress for ${formatDuration(silentMs)}.`,

    longCommand: (ms: number, isInBackground: boolean) =>
      `has had a command running${isInBackground ? " in the background" : ""} for ${formatDuration(ms)}. It may never end, and has not been stopped.`,

    retrying: (nextInMs: number) =>
      `cannot get an answer from its provider. OpenCode tries again in ${formatDuration(nextInMs)}.`,

    stopped(step: InterventionStep & { amount: number }): string {
      if (step.reason === "loop")
        return `was stopped: ${describeLoopCause(step.detail && name(step.detail), step.amount)}.`
      return step.reason === "budget"
        ? `was stopped at ${"detail" in step && step.detail ? "the night's" : "its"} budget, with ${formatCost(step.amount)} spent.`
        : `was stopped after ${formatDuration(step.amount)} without progress, and has not been resumed.`
    },

    asked: (question: string) => `ended on a question: ${clean(question)}`,

    notDone: (what: string, detail = "") => `${what}${detail ? `: ${clean(detail)}` : "."}`,

    failing: (status: string, detail = "") =>
      `ended with its check ${status === "failed" ? "failing" : "running out of time"}.${detail && ` It said: ${clean(detail)}`}`,

    weakened: (paths: string[]) =>
      `may have weakened the tests: ${clean(paths.filter(Boolean).join(", ")) || "see its changes"}`,

    /** It says that the task is done only as far as there is evidence. */
    finished({ evidence, ms, isEmpty, question, refusals, deferrals }: Finish): string {
      const closed = [
        refusals > 0 && `refused ${counted(refusals, "permission")}`,
        deferrals > 0 && `deferred ${counted(deferrals, "question")}`,
      ].filter(Boolean)
      return [
        `ended its turn after ${formatDuration(ms)}${isEmpty ? ", with an empty reply" : ""}.`,
        evidence,
        closed.length > 0 && `A timer ${closed.join(" and ")}, so work may be left undone.`,
        question !== undefined && `It asked: ${clean(question)}`,
      ]
        .filter(Boolean)
        .join(" ")
    },
  }
}

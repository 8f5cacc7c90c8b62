// The arguments of the `question` tool, which are the same on both hosts.
import * as v from "valibot"
import type { Subquestion } from "../port/questions.ts"
import { STAKES, toStakes } from "../port/stakes.ts"

export const QUESTION_TOOL = "question"

const text = v.optional(v.string(), "")
const questionInput = v.looseObject({
  questions: v.pipe(
    v.array(
      v.looseObject({
        question: v.string(),
        header: text,
        options: v.array(v.object({ label: v.string(), description: text })),
        multiple: v.nullish(v.boolean()),
        stakes: v.optional(v.unknown()),
      }),
    ),
    v.nonEmpty(),
  ),
})

/** Undefined for arguments that the host is about to reject. `notice` is taken off again. */
export function readSubquestions(input: unknown, notice = ""): Subquestion[] | undefined {
  const parsed = v.safeParse(questionInput, input)
  if (!parsed.success) return undefined
  return parsed.output.questions.map(({ question, header, options, multiple, stakes }) => ({
    text: withoutNotice(question, notice),
    header,
    options,
    multiple: multiple === true,
    stakes: toStakes(stakes),
  }))
}

export const withoutNotice = (question: string, notice = "") =>
  notice && question.endsWith(` ${notice}`) ? question.slice(0, -notice.length - 1) : question

const toolSchema = v.looseObject({
  properties: v.looseObject({ questions: v.looseObject({ items: v.looseObject({ properties: v.looseObject({}) }) }) }),
})

/** A copy of the tool's JSON Schema in which each question may have `stakes`. */
export function withStakesField<Schema>(schema: Schema, description: string): Schema {
  // Several times as quick as `structuredClone`, and this runs for every request.
  const copy: Schema = JSON.parse(JSON.stringify(schema))
  v.assert(toolSchema, copy)
  copy.properties.questions.items.properties.stakes = { type: "string", enum: [...STAKES], description }
  return copy
}

/** A copy of the arguments with `notice` after the first question. */
export function withNotice(input: unknown, notice: string): unknown {
  if (!v.is(questionInput, input)) return input
  const questions = input.questions.map((subquestion, index) =>
    index === 0 && !subquestion.question.endsWith(notice)
      ? { ...subquestion, question: `${subquestion.question} ${notice}` }
      : subquestion,
  )
  return { ...input, questions }
}

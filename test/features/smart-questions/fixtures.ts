// Questions and settings for the tests of smart questions.
import * as v from "valibot"
import { createClassifier } from "../../../src/features/smart-questions/classify.ts"
import { smartQuestionsSettings } from "../../../src/features/smart-questions/settings.ts"

export const settingsWith = (overrides = {}) => v.parse(smartQuestionsSettings, overrides)

/** A classifier that decides as if no second opinion came. */
export function withWordsAlone(overrides = {}) {
  const classify = createClassifier(settingsWith(overrides))
  return (subquestions, fallback = false) => {
    const found = classify(subquestions, fallback)
    return found.doubt ?? found
  }
}

/** An option is a label, or a label and a description. */
export function subquestion(options, rest = {}) {
  return {
    header: "Choice",
    text: "Which one?",
    multiple: false,
    options: options.map((option) => {
      const [label, description = ""] = [option].flat()
      return { label, description }
    }),
    ...rest,
  }
}

export const marked = (text = "Which one?") => [subquestion(["Red", "Blue (Recommended)"], { text })]
export const unmarked = (text = "Which one?") => [subquestion(["Red", "Blue"], { text })]
export const dangerous = () => [subquestion(["Delete them (Recommended)", "Keep them"])]

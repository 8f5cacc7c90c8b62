// Every string of the question panel, in English until the user's config replaces it.
import * as v from "valibot"
import { text } from "../support/setting.ts"

export const uiText = v.object({
  recommendation: text("Recommendation", "Names the picks during a countdown."),
  disabled: text("Countdown stopped. Answer when you are ready.", "Shown once the user holds a question."),
  autoReplyFailed: text("The automatic answer could not be sent. Please answer it yourself.", "A reply failed."),
  agent: text("Agent", "Labels the agent of a subagent's question."),
  session: text("Session", "Labels the session of a subagent's question."),
  manualTitle: text("MANUAL · your decision is needed", "Title of a question that a person must answer."),
  manualSubtitle: text("This question will not be answered automatically.", "The line under `manualTitle`."),
  unclassifiedTitle: text("UNCLASSIFIED · no recommendation", "Title while the agent is being corrected."),
  unclassifiedSubtitle: text("Asking the agent to recommend an answer.", "The line under `unclassifiedTitle`."),
  remediationFailed: text(
    "The agent could not be asked for a recommendation. Please answer it yourself.",
    "A correction could not be delivered.",
  ),
  budgetExhausted: text(
    "The agent would not recommend an answer. Please answer it yourself.",
    "The corrections are used up.",
  ),
})

export type UiText = v.InferOutput<typeof uiText>

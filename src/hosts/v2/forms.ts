// V2's forms. The `question` tool opens one, and so can an MCP server or another plugin.
import * as v from "valibot"
import type { Prompt } from "../../port/events.ts"
import { withoutNotice } from "../question-input.ts"
import type { V2Event } from "./runtime.ts"

type Form = V2Event<"form.created">["data"]["form"]

const questionMetadata = v.object({ kind: v.literal("question"), tool: v.object({ id: v.string() }) })

/** The call of the `question` tool that opened this form, if one did. */
export const questionCallId = ({ metadata }: Form) => (v.is(questionMetadata, metadata) ? metadata.tool.id : undefined)

/** `notice` is what we appended to the question, and is taken off again. */
export function toPrompt(form: Form, notice?: string): Prompt {
  if (questionCallId(form) === undefined) return { id: form.id, kind: "form", title: form.title }
  const subquestions = form.fields.map((field) => ({
    header: field.title ?? "",
    text: withoutNotice(field.description ?? "", notice),
    options: (("options" in field && field.options) || []).map(({ label, description = "" }) => ({
      label,
      description,
    })),
    multiple: field.type === "multiselect",
  }))
  return { id: form.id, kind: "question", subquestions }
}

// One unattended run that needs all three features. The demo opens with it, and the install scenarios check it.
import { call, question, read, subagent } from "./model/calls.ts"
import { empty, together } from "./model/replies.ts"
import type { ProjectOptions } from "./hosts/project.ts"

export const REQUEST = "Add an export command to this project. I am going to bed."

export const QUESTION = {
  question: "Which format should the export use?",
  options: ["CSV (Recommended)", "XML"],
  stakes: "routine",
}

export const FINDINGS =
  "Orders are kept in orders.json as one array, and each has an id, a customer and a total in cents. " +
  "Nothing else reads that file, so the export can stream it row by row. Customer names may hold commas, " +
  "so that column needs quoting."

export const storyProject = (timeoutMs: number): ProjectOptions => ({
  local: { smartQuestions: { timeoutMs } },
  files: { "orders.json": [{ id: 1, customer: "Hopper, Grace", total: 1250 }] },
})

/** The subagent writes its findings beside a tool call and then falls silent, so the host reports nothing. */
export const storyScript = () => [
  question(QUESTION),
  subagent({
    description: "Survey the data",
    prompt: "Find out how orders are stored.",
    script: [together(FINDINGS, read("orders.json")), empty()],
  }),
  call("adaptive_status"),
  "The export is planned.",
]

// The messages that are sent in the user's name. The agent wrote the question, so it is quoted and cannot pass for theirs.
import type { InboxAction } from "../../protocol/inbox.ts"

const quote = (texts: string[]) => texts.map((text) => JSON.stringify(text)).join(", ")

export function messageFor(action: Exclude<InboxAction, { kind: "dismiss" }>): string {
  switch (action.kind) {
    case "go-on":
      return "Go on with the task. Check what is already done before you repeat a step. This answers no open question and approves nothing new."
    case "answer":
      return [
        `You or a subagent asked this while I was away, and it was left open. Here is my answer${action.isByButton ? ", from a button in a notification" : ""}.`,
        ...action.steps.map(
          ({ header, text, answers }) =>
            `Question: ${quote([text])}${header ? `, headed ${quote([header])}` : ""}\nMy answer: ${quote(answers)}`,
        ),
        "Go on with the work that was waiting for it. This answers no other question.",
      ].join("\n\n")
    case "overrule":
      return [
        "A timer answered this while I was away, and I overrule its choice.",
        ...action.steps.map(
          ({ text, picked, answers }) =>
            `Question: ${quote([text])}\nThe timer chose: ${quote(picked)}\nMy answer: ${quote(answers)}`,
        ),
        "Change what you built on the timer's choice to fit my answer. This answers no other question.",
      ].join("\n\n")
  }
}

// Lets any number of handlers share a subscription that an adapter can make only once.
import type { Admission, Questions } from "../port/questions.ts"
import type { Subagents, Verdict } from "../port/subagents.ts"
import type { Boundary } from "../support/boundary.ts"

/** `subscribe` runs for the first handler. Later ones are added to the list that it was given. */
function shared<Handler>(subscribe: (handlers: Handler[]) => void): (handler: Handler) => void {
  const handlers: Handler[] = []
  return (handler) => {
    if (handlers.push(handler) === 1) subscribe(handlers)
  }
}

export function shareQuestions(boundary: Boundary, adapter: Questions): Questions {
  return {
    ...adapter,

    beforeOpen: shared((handlers) =>
      adapter.beforeOpen(async (call, signal): Promise<Admission> => {
        const notices: string[] = []
        for (const handler of handlers) {
          const admission = await boundary("checking a question", () => handler(call, signal))
          if (admission?.kind === "correct") return admission
          if (admission?.notice) notices.push(admission.notice)
        }
        return { kind: "show", notice: notices.join(" ") || undefined }
      }),
    ),

    onOpen: shared((handlers) =>
      adapter.onOpen((question, closed) => {
        for (const handler of handlers) void boundary("handling a question", () => handler(question, closed))
      }),
    ),
  }
}

export function shareSubagents(boundary: Boundary, adapter: Subagents): Subagents {
  return {
    ...adapter,

    onEnd: shared((handlers) =>
      adapter.onEnd(async (original, signal) => {
        let verdict: Verdict = { kind: "keep" }
        let end = original
        for (const handler of handlers) {
          const repair = await boundary("checking a subagent's result", () => handler(end, signal))
          if (!repair || repair.kind === "keep") continue
          verdict = repair
          end = { ...end, output: repair.text, failed: repair.kind === "error" }
        }
        return verdict
      }),
    ),
  }
}

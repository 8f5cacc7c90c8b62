// Leaves a session of `opencode run` alone. That command has exited, and whoever ran it takes the work to be over.
import type { Rule } from "../../../core/index.ts"

export const run: Rule = {
  afterTurn({ sinceMessage }, end) {
    if (!sinceMessage.fromRun) return undefined
    return end.state === "finished" ? { kind: "rest" } : { kind: "give-up", reason: "run" }
  },
}

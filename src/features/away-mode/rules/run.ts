// Leaves a session of `opencode run` alone once that command has stopped waiting. Whoever ran it takes the work to be over.
import type { Rule } from "../../../core/index.ts"

export const run: Rule = {
  afterTurn({ isEndHeld, sinceMessage }, end) {
    if (!sinceMessage.fromRun || isEndHeld) return undefined
    return end.state === "finished" && !sinceMessage.plan ? { kind: "rest" } : { kind: "give-up", reason: "run" }
  },
}

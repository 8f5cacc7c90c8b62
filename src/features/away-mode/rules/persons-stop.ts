// Nothing follows a turn that a person has stopped, in any part of the tree.
import type { Rule } from "../../../core/index.ts"

export const personsStop: Rule = {
  afterTurn: ({ sinceMessage }, end) =>
    sinceMessage.wasAborted || end.state === "aborted" ? { kind: "rest" } : undefined,
}

// Stops a root that goes round in circles. Nothing follows that.
import type { Rule } from "../../../core/index.ts"

export const loop: Rule = {
  atWork: (_, event) =>
    event.type === "looping"
      ? { step: { action: "stopped", reason: "loop", detail: event.detail, amount: event.amount } }
      : undefined,
}

// Stops a root that has made the same failing call too often. Nothing follows that.
import type { Rule } from "../../../core/index.ts"

export const loop: Rule = {
  atWork: (_, event) =>
    event.type === "looping"
      ? { step: { action: "stopped", reason: "loop", detail: event.tool, amount: event.failures } }
      : undefined,
}

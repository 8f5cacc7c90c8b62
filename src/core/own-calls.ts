// The plugin's own model calls, outside any conversation: which model they go to, and where their cost is counted.
import type { FinishedStep } from "../port/calls.ts"
import { parseModel } from "../port/model-name.ts"
import type { OneOffCall, OneOffCalls } from "../port/one-off.ts"
import type { ModelRef } from "../port/sessions.ts"
import type { Feed } from "../support/boundary.ts"
import type { Activity } from "./activity.ts"

/**
 * Returns the function that a feature calls as it starts, which gives it the call. A request names the session's own
 * model, and goes to another provider only if the user has set `secondOpinionModel`.
 */
export function prepareOwnCalls(oneOff: OneOffCalls, named: string | undefined, activity: Feed<Activity>) {
  let hostCall: OneOffCall | undefined
  return (): OneOffCall => {
    const call = (hostCall ??= oneOff.define())
    return async ({ sessionId, prompt, model: own }, signal) => {
      const chosen = parseModel(named) ?? sameProvider(await oneOff.smallModel(), own)
      const onUsage = (usage: Pick<FinishedStep, "tokensIn" | "tokensOut" | "cost">) =>
        activity.emit({
          type: "own-call",
          id: crypto.randomUUID(),
          sessionId,
          agent: "companion",
          model: chosen,
          ...usage,
        })
      return call({ sessionId, prompt, model: chosen, onUsage }, signal)
    }
  }
}

const sameProvider = (small: ModelRef | undefined, own: ModelRef) =>
  small && small.provider === own.provider ? small : own

// V2 sets its plugins up one after another, and knows no model or agent of the user's until the last is done.
import type { Context } from "@opencode/plugin/promise/plugin"
import { pause } from "../../support/timers.ts"
import { withDeadline } from "../deadline.ts"

const ASK_EVERY_MS = 100

/** Gives a function that resolves once that is so. Never await it during set-up. */
export function watchActivation({ plugin }: Context, shutdown: AbortSignal): () => Promise<void> {
  let isActive = false
  return async () => {
    while (!isActive && !shutdown.aborted) {
      // The list is empty until then.
      isActive = (await withDeadline("plugin.list", plugin.list())).data.length > 0
      if (!isActive) await pause(shutdown, ASK_EVERY_MS)
    }
  }
}

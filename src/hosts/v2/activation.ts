// V2 sets its plugins up one after another, and knows no model or agent of the user's until the last is done.
import type { Context } from "@opencode/plugin/promise/plugin"
import type { Boundary } from "../../support/boundary.ts"
import { pause } from "../../support/timers.ts"
import { withDeadline } from "../deadline.ts"

const ASK_EVERY_MS = 100

/** Gives a function that resolves once that is so, or once the host has failed to say. Never await it during set-up. */
export function watchActivation({ plugin }: Context, boundary: Boundary, shutdown: AbortSignal): () => Promise<void> {
  // The list is empty until then.
  const isActive = async () => (await withDeadline("plugin.list", plugin.list())).data.length > 0
  async function untilActive() {
    while (!shutdown.aborted && !(await isActive())) await pause(shutdown, ASK_EVERY_MS)
  }
  let activation: Promise<void> | undefined
  return () => (activation ??= boundary("waiting for the host's models", untilActive))
}

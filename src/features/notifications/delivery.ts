// Gets messages to one destination: tries again, withdraws what is settled, and tells the user once of a failure.
import { randomUUID } from "node:crypto"
import { once } from "node:events"
import type { FeatureContext } from "../../core/index.ts"
import { type Destination, PermanentFailure } from "../../destinations/index.ts"
import { describeError } from "../../support/text.ts"
import { pause } from "../../support/timers.ts"
import { createButtons } from "./buttons.ts"
import type { Compose } from "./compose.ts"
import type { DueCall } from "./calls.ts"
import type { Wording } from "./wording.ts"

const RETRY_AFTER_MS = [1000, 5000, 30_000, 120_000, 600_000]
/** The user hears of a failure at this attempt, although more follow. */
const TELL_AT_ATTEMPT = 3
/** Buttons need a message of their own. Beyond this many in a burst, a question goes without them. */
const MAX_WITH_BUTTONS = 3

interface Parts {
  compose: Compose
  wording: Wording
  hideToken(text: string): string
  /** Aborts every request that is still under way. */
  cutOff: AbortSignal
}

/** Returns the function that takes a burst. It never rejects, and nothing waits for it. */
export function createDelivery(context: FeatureContext<unknown>, destination: Destination, parts: Parts) {
  const { log, tellUser, shutdown } = context
  const { compose, wording, hideToken, cutOff } = parts
  const causeOf = (error: unknown) => hideToken(describeError(error))
  const onTapsFailing = (error: unknown) => tellOnce(`Taps on buttons do not come back from ${destination.name}`, error)
  const buttons =
    destination.taps &&
    createButtons(context, destination.taps, { compose, wording, causeOf, onFailing: onTapsFailing })
  let isFailing = false

  async function withRetries(
    step: () => Promise<void>,
    wanted: AbortSignal,
    onFailing: (error: unknown) => void,
  ): Promise<void> {
    for (let attempt = 1; !wanted.aborted; attempt++) {
      try {
        return await step()
      } catch (error) {
        const waitMs = error instanceof PermanentFailure ? undefined : RETRY_AFTER_MS[attempt - 1]
        log.debug(`notification to ${destination.name}: attempt ${attempt} failed, as ${causeOf(error)}`)
        if (shutdown.aborted) return
        if (waitMs === undefined || attempt === TELL_AT_ATTEMPT) onFailing(error)
        if (waitMs === undefined) return
        await pause(AbortSignal.any([wanted, shutdown]), waitMs)
      }
    }
  }

  function tellOnce(problem: string, error: unknown): void {
    if (!isFailing) tellUser(`${problem}: ${causeOf(error)}. Try: companion notify --test`)
    isFailing = true
  }

  async function deliver(calls: DueCall[], withButtons?: DueCall): Promise<void> {
    const id = randomUUID()
    const allSettled = new AbortController()
    const stillOpen = () => calls.filter(({ settled }) => !settled.aborted)
    for (const { settled } of calls)
      settled.addEventListener("abort", () => stillOpen().length === 0 && allSettled.abort())
    // A request that failed may still have arrived.
    let mayHaveArrived = false

    await withRetries(
      async () => {
        const offered = withButtons && (await buttons?.offer(withButtons))
        const [first, ...others] = stillOpen()
        if (!first) return
        mayHaveArrived = true
        await destination.send({ ...compose([first, ...others]), id, buttons: offered }, cutOff)
        isFailing = false
        log.debug(`notification to ${destination.name}: sent ${first.event} for ${first.sessionId}`)
      },
      allSettled.signal,
      (error) => tellOnce(`Notifications do not reach ${destination.name}`, error),
    )

    const { withdraw } = destination
    if (!withdraw || !mayHaveArrived) return
    if (!allSettled.signal.aborted) await once(allSettled.signal, "abort")
    // The user is not told, since an older server takes messages but cannot withdraw them.
    await withRetries(
      () => withdraw(id, cutOff),
      cutOff,
      (error) => log.warn(`Could not withdraw a message from ${destination.name}: ${causeOf(error)}`),
    )
  }

  return (burst: DueCall[]): void => {
    const open = burst.filter(({ settled }) => !settled.aborted)
    const answerable = open.filter((call) => buttons?.canAnswer(call)).slice(0, MAX_WITH_BUTTONS)
    const others = open.filter((call) => !answerable.includes(call))
    for (const call of answerable) void deliver([call], call)
    if (others.length > 0) void deliver(others)
  }
}

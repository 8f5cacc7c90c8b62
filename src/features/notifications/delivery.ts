// Gets messages to one destination: tries again, withdraws what is settled, and tells the user once of a failure.
import { randomUUID } from "node:crypto"
import { once } from "node:events"
import type { FeatureContext } from "../../core/index.ts"
import { type Destination, PermanentFailure, QuotaUsedUp } from "../../destinations/index.ts"
import { describeError } from "../../support/text.ts"
import { pause } from "../../support/timers.ts"
import { createButtons } from "./buttons.ts"
import type { Compose } from "./compose.ts"
import { type DueCall, HANDED_OVER } from "./calls.ts"
import type { Wording } from "./wording.ts"

const RETRY_AFTER_MS = [1000, 5000, 30_000, 120_000, 600_000]
/** A server counts no request that it refuses, and does not say when its day ends. */
const QUOTA_RETRY_MS = 5 * 60_000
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

export function createDelivery(context: FeatureContext<unknown>, destination: Destination, parts: Parts) {
  const { host, log, tellUser, shutdown } = context
  const { compose, wording, hideToken, cutOff } = parts
  const causeOf = (error: unknown) => hideToken(describeError(error))
  const onTapsFailing = (error: unknown) => tellOnce(`Taps on buttons do not come back from ${destination.name}`, error)
  const buttons =
    destination.taps &&
    createButtons(context, destination.taps, { compose, wording, causeOf, onFailing: onTapsFailing })
  let isFailing = false

  /** With `outlastsQuota`, it tries for as long as a used-up quota is all that stops it. */
  async function withRetries(
    step: () => Promise<void>,
    wanted: AbortSignal,
    onFailing: (error: unknown) => void,
    outlastsQuota = false,
  ): Promise<void> {
    for (let attempt = 1, refusals = 0; !wanted.aborted;) {
      try {
        return await step()
      } catch (error) {
        log.debug(`notification to ${destination.name}: attempt ${attempt + refusals} failed, as ${causeOf(error)}`)
        if (shutdown.aborted) return
        const isQuota = error instanceof QuotaUsedUp
        const isFinal = error instanceof PermanentFailure || (isQuota && !outlastsQuota)
        const waitMs = isFinal
          ? undefined
          : isQuota
            ? Math.min(RETRY_AFTER_MS[refusals] ?? Infinity, QUOTA_RETRY_MS)
            : RETRY_AFTER_MS[attempt - 1]
        if (waitMs === undefined || isQuota || attempt === TELL_AT_ATTEMPT) onFailing(error)
        if (waitMs === undefined) return
        if (isQuota) refusals++
        else attempt++
        await pause(AbortSignal.any([wanted, shutdown]), waitMs)
      }
    }
  }

  function tellOnce(problem: string, error: unknown): void {
    const advice =
      error instanceof QuotaUsedUp ? "What still needs you is sent once it is back." : "Try: companion notify --test"
    if (!isFailing) tellUser(`${problem}: ${causeOf(error)}. ${advice}`)
    isFailing = true
  }

  /** Aborts once every call is settled. */
  function whenSettled(calls: DueCall[]): AbortSignal {
    const all = new AbortController()
    const check = () => calls.every(({ settled }) => settled.aborted) && all.abort()
    for (const { settled } of calls) settled.addEventListener("abort", check)
    check()
    return all.signal
  }

  async function withdrawOnceSettled(id: string, calls: DueCall[]): Promise<void> {
    const { withdraw } = destination
    if (!withdraw) return
    const allSettled = whenSettled(calls)
    if (!allSettled.aborted) await once(allSettled, "abort")
    if (calls.some(({ settled }) => settled.reason === HANDED_OVER)) return
    // The user is not told, since an older server takes messages but cannot withdraw them.
    await withRetries(
      () => withdraw(id, cutOff),
      cutOff,
      (error) => log.warn(`Could not withdraw a message from ${destination.name}: ${causeOf(error)}`),
    )
  }

  async function send(calls: DueCall[], withButtons?: DueCall): Promise<void> {
    const id = randomUUID()
    // Good news is not worth a message to withdraw it, nor one of the next day's.
    const isGoodNews = calls.every(({ priority }) => priority === "low")
    // A request that failed may still have arrived.
    let mayHaveArrived = false
    let heldBack: AbortController | undefined
    async function attempt(): Promise<void> {
      const offered = withButtons && (await buttons?.offer(withButtons))
      const [first, ...others] = calls.filter(({ settled }) => !settled.aborted)
      if (!first) return
      const message = { ...compose([first, ...others]), id, buttons: offered }
      // `opencode run` is about to exit, and unlike other hosts it has no next start that would send this.
      if (shutdown.aborted && host.isRun && destination.sendAfterExit?.(message)) return
      await destination.send(message, cutOff).catch((error: unknown) => {
        mayHaveArrived ||= !(error instanceof QuotaUsedUp)
        throw error
      })
      mayHaveArrived = true
      isFailing = false
      if (destination.withdraw)
        for (const { question } of calls) question?.note({ messageId: calls.length === 1 ? id : "" })
      log.debug(`notification to ${destination.name}: sent ${first.event} for ${first.sessionId}`)
    }
    function onFailing(error: unknown): void {
      tellOnce(`Notifications do not reach ${destination.name}`, error)
      if (!(error instanceof QuotaUsedUp) || isGoodNews || heldBack) return
      host.sessions.keepLoaded(AbortSignal.any([(heldBack = new AbortController()).signal, shutdown]))
      for (const call of calls) call.onUnsent?.("held-back")
    }
    await withRetries(attempt, whenSettled(calls), onFailing, !isGoodNews)
    heldBack?.abort()
    if (heldBack) for (const call of calls) call.onUnsent?.()
    if (mayHaveArrived && !isGoodNews) await withdrawOnceSettled(id, calls)
  }

  /** It never rejects, and nothing waits for it. */
  function deliver(burst: DueCall[]): void {
    const open = burst.filter(({ settled }) => !settled.aborted)
    const answerable = open.filter((call) => buttons?.canAnswer(call)).slice(0, MAX_WITH_BUTTONS)
    const others = open.filter((call) => !answerable.includes(call))
    for (const call of answerable) void send([call], call)
    if (others.length > 0) void send(others)
  }

  /** Carries on an earlier instance's call about a question. */
  function resume(call: DueCall): void {
    if (!destination.withdraw) return
    const { messageId } = call.question?.kept()?.called ?? {}
    // It never got through. Later, so that an answer that is just being given settles it first.
    if (messageId === undefined) return queueMicrotask(() => deliver([call]))
    buttons?.resume(call)
    if (messageId) void withdrawOnceSettled(messageId, [call])
  }

  return { deliver, resume }
}

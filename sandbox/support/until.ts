// Waiting for conditions, with a message that says what never happened.

/** Long enough for a loaded machine; only a failing scenario ever waits it out. */
export const PATIENCE_MS = Number(process.env.COMPANION_PATIENCE_MS ?? 90_000)

/** For a timer of the plugin's that must run out, but only after the scenario has acted, on a loaded machine too. */
export const TIME_TO_ACT_MS = 20_000

type Truthy<T> = Exclude<T, false | 0 | "" | null | undefined>

/** Polls until `condition` is truthy and returns that value. Without `what`, a timeout quotes the condition's source. */
export async function until<T>(
  condition: () => T | Promise<T>,
  what: string | (() => string) = String(condition),
  timeoutMs = PATIENCE_MS,
  longestPauseMs = 100,
): Promise<Truthy<T>> {
  // Made before the first await, so that its stack leads to the caller.
  const timeout = new Error()
  const deadline = performance.now() + timeoutMs
  for (
    let pause = Math.min(10, longestPauseMs);
    performance.now() < deadline;
    pause = Math.min(pause * 1.5, longestPauseMs)
  ) {
    const value = await condition()
    if (value) return value as Truthy<T>
    await Bun.sleep(pause)
  }
  timeout.message = `Waited ${timeoutMs} ms in vain for ${typeof what === "string" ? what : what()}`
  throw timeout
}

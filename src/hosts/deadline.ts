// A host call that never returns must not hold the agent's turn with it.

export const HOST_TIMEOUT_MS = 15_000

export class NoAnswer extends Error {
  constructor(what: string) {
    super(`the host did not answer ${what} within ${HOST_TIMEOUT_MS / 1000} s`)
  }
}

export function withDeadline<Result>(what: string, call: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    // oxlint-disable-next-line no-restricted-globals -- It only ends a wait, which may be part of the shutdown itself.
    const timer = setTimeout(() => reject(new NoAnswer(what)), HOST_TIMEOUT_MS).unref()
    void call.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

/** Waits for a call that may rightly take long. False when `signal` came first. */
export function finishesBefore(signal: AbortSignal, call: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const giveUp = () => resolve(false)
    if (signal.aborted) giveUp()
    signal.addEventListener("abort", giveUp)
    void call.then(() => resolve(true), reject).finally(() => signal.removeEventListener("abort", giveUp))
  })
}

// Runs asynchronous work in order. A failure reaches its own caller, and does not hold up the rest.

export function oneAtATime() {
  let last: Promise<unknown> = Promise.resolve()
  return <Result>(work: () => Promise<Result>): Promise<Result> => {
    const result = last.then(() => work())
    last = result.catch(() => {})
    return result
  }
}

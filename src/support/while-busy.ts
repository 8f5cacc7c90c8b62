// Keeps Node's event loop from running empty, at which a process would exit with code 0 in the middle of its work.

export function whileBusy<Result>(work: () => Promise<Result>): Promise<Result> {
  const busy = setInterval(() => {}, 60_000)
  return work().finally(() => clearInterval(busy))
}

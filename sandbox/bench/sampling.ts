// Takes samples from several contenders in turn, so that a busy moment on the machine falls on all of them.

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2
}

/** How far apart the medians of two equal contenders can fall: the 95th percentile, over rounds drawn again at random. */
export function noiseBetween(first: number[], second: number[]): number {
  const ratios = Array.from({ length: 2000 }, () => {
    const rounds = first.map(() => Math.floor(Math.random() * first.length))
    const [a, b] = [first, second].map((samples) => median(rounds.map((round) => samples[round]!)))
    return Math.max(a / b, b / a)
  })
  return ratios.toSorted((a, b) => a - b)[ratios.length * 0.95]!
}

/** Returns each contender's samples. Each round starts with another contender, and warm-up rounds are discarded. */
export async function interleave<Sample>(
  { rounds, warmUp = 1 }: { rounds: number; warmUp?: number },
  contenders: (() => Sample | Promise<Sample>)[],
): Promise<Sample[][]> {
  const samples = contenders.map((): Sample[] => [])
  for (let round = 0; round < warmUp + rounds; round++) {
    for (let turn = 0; turn < contenders.length; turn++) {
      const index = (round + turn) % contenders.length
      const sample = await contenders[index]!()
      if (round >= warmUp) samples[index]!.push(sample)
    }
  }
  return samples
}

export async function medians(...args: Parameters<typeof interleave<number>>): Promise<number[]> {
  return (await interleave(...args)).map(median)
}

export async function microseconds(work: () => unknown): Promise<number> {
  const start = performance.now()
  const result = work()
  if (result instanceof Promise) await result
  return (performance.now() - start) * 1000
}

/** A contender that rests first, which leaves the processor's caches as cold as they are between real calls. */
export const spaced =
  <Input>(prepare: () => Input, work: (input: Input) => unknown) =>
  async () => {
    const input = prepare()
    await Bun.sleep(5)
    return microseconds(() => work(input))
  }

/** The widest gap between the ticks of a 1 ms timer. It runs on for a while, to catch a Worker's end. */
export async function longestPause(work: () => Promise<unknown>) {
  let [longest, last] = [0, performance.now()]
  const ticker = setInterval(() => {
    const now = performance.now()
    longest = Math.max(longest, now - last)
    last = now
  }, 1)
  await work()
  await Bun.sleep(100)
  clearInterval(ticker)
  return longest
}

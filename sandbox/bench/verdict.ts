// A line of the benchmark's output that has no figure: what came of a mishap, with the plugin and on the bare host.

export interface Outcome {
  text: string
  /** Whether this is what should have come of it. */
  isRight: boolean
}

export interface Verdict {
  name: string
  outcomes: { ours: Outcome; bare: Outcome }
  target: { text: string; met: boolean }
}

export function describeVerdict({ name, outcomes: { ours, bare }, target }: Verdict): string {
  const outcomes = `with the plugin it ${ours.text}; on the bare host it ${bare.text}`
  return `${(target.met ? "met" : "MISSED").padEnd(8)}${name}\n${" ".repeat(8)}${outcomes} (${target.text})`
}

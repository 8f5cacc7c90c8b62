// Times something on each real host, with the plugin and without. A second bare host shows what is mere noise.
import { Host } from "../hosts/host.ts"
import type { Session } from "../hosts/session.ts"
import { VERSIONS } from "../hosts/versions.ts"
import { forContext, type Line, within } from "./line.ts"
import { interleave, median, noiseBetween } from "./sampling.ts"

/** Prepares a host. The function that it gives runs one session, and times what is of interest in it. */
type Timer = (host: Host) => Promise<() => Promise<{ session: Session; ms: number }>>

interface Sampling {
  /** For each set of hosts. */
  rounds: number
  warmUp: number
  /** How many sets of hosts are started. One process can be some percent slower than its twin for as long as it lives. */
  starts?: number
  /** The target, if there is one. */
  allowed?: number
}

export async function againstBare(name: string, { allowed, starts = 1, ...sampling }: Sampling, timer: Timer) {
  const lines: Line[] = []
  for (const version of VERSIONS) {
    const [ours, first, second]: number[][] = [[], [], []]
    for (let start = 0; start < starts; start++) {
      await using host = await Host.open(version, { private: true })
      await using bare = await Host.open(version, { private: true, install: "none" })
      await using otherBare = await Host.open(version, { private: true, install: "none" })
      const contenders = await Promise.all([host, bare, otherBare].map((each) => contender(each, timer)))
      const samples = await interleave(sampling, contenders)
      for (const [index, all] of [ours, first, second].entries()) all.push(...samples[index])
    }
    const against = `on the bare host, whose noise is ${noiseBetween(first, second).toFixed(2)}x`
    const figures = { ours: median(ours), baseline: median([...first, ...second]), against }
    const line = { name: `${name} on ${version}`, unit: "ms", ...figures } as const
    lines.push(allowed ? within(allowed, line) : forContext(line))
  }
  return lines
}

async function contender(host: Host, timer: Timer) {
  const sample = await timer(host)
  return async () => {
    const { session, ms } = await sample()
    const hasPlugin = session.lastRequest.toolNames.includes("adaptive_status")
    if (hasPlugin === (host.options.install === "none")) throw new Error("The plugin is not where it should be")
    // Lets the work that follows a turn, such as a fold, end before another host is timed.
    await Bun.sleep(100)
    return ms
  }
}

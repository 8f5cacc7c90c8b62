// One night with every mishap, on each real host with the plugin and without: did the work go on, or stop as it should?
import { Host } from "../../hosts/host.ts"
import { BACKGROUND_SUBAGENTS as env } from "../../hosts/v1.ts"
import { VERSIONS } from "../../hosts/versions.ts"
import { until } from "../../support/until.ts"
import { atMostOver, type Line } from "../line.ts"
import { resettingLimit } from "../night/cases.ts"
import { outcomeOf, type Played, startNight, wentOn } from "../night/play.ts"
import type { Verdict } from "../verdict.ts"

/** Twice what a host spends on its own retries of a lost connection. */
const LONGEST_NIGHT_MS = 180_000

/** Time for a session that should stay stopped to show that it does not. */
const LAST_WATCH_MS = 5000

export async function measure() {
  const lines: (Line | Verdict)[] = []
  for (const version of VERSIONS) {
    await using host = await Host.open(version, { private: true, env })
    await using bareHost = await Host.open(version, { private: true, env, install: "none" })
    // The bare host starts first, so it never has less time.
    const bareNight = await startNight(bareHost, [resettingLimit()])
    const limit = resettingLimit()
    const night = await startNight(host, [limit])
    await morning(night)
    const [ours, bare] = await Promise.all([night, bareNight].map((played) => Promise.all(played.map(outcomeOf))))

    const verdicts = night.map(({ name, should }, index) => ({
      name: `${name}, on ${version}`,
      outcomes: { ours: ours[index], bare: bare[index] },
      target: { text: `should ${should}`, met: ours[index].isRight },
    }))
    lines.push(...verdicts, {
      name: `Mishaps that ended as they should on ${version}`,
      unit: "mishaps",
      ours: ours.filter(({ isRight }) => isRight).length,
      baseline: bare.filter(({ isRight }) => isRight).length,
      against: "on the bare host",
      comparison: `of ${night.length}`,
    })
    const name = `From a limit's reset to the next request on ${version}`
    lines.push(
      atMostOver(60_000, {
        name,
        unit: "ms",
        ours: limit.lateMs ?? Infinity,
        baseline: 0,
        against: "at the reset itself",
      }),
    )
  }
  return lines
}

async function morning(night: Played[]) {
  const allWentOn = () => night.every((played) => played.should === "stop" || wentOn(played))
  // Running out of time is a result, which the verdicts then show.
  await until(allWentOn, "the morning", LONGEST_NIGHT_MS).catch(() => {})
  await Bun.sleep(LAST_WATCH_MS)
}

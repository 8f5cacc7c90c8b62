// An agent step on each real host, with the plugin and without. A second bare host shows what is mere noise.
import { Host } from "../../hosts/host.ts"
import { VERSIONS } from "../../hosts/versions.ts"
import { read } from "../../model/calls.ts"
import { forContext, type Line, within } from "../line.ts"
import { interleave, median, noiseBetween } from "../sampling.ts"

const FILES = Array.from({ length: 8 }, (_, index) => `notes-${index}.txt`)

export async function measure() {
  const lines: Line[] = []
  for (const version of VERSIONS) {
    await using host = await Host.open(version, { private: true })
    await using bare = await Host.open(version, { private: true, install: "none" })
    await using otherBare = await Host.open(version, { private: true, install: "none" })
    const contenders = await Promise.all([host, bare, otherBare].map(stepTimer))
    const [ours, first, second] = await interleave({ rounds: 30, warmUp: 4 }, contenders)
    const figures = { ours: median(ours), baseline: median([...first, ...second]), against: "on the bare host" }
    const bareFigures = { ours: median(second), baseline: median(first), against: "on another" }
    lines.push(
      within(noiseBetween(first, second), { name: `An agent step on ${version}`, unit: "ms", ...figures }),
      forContext({ name: "The same on one bare host", unit: "ms", ...bareFigures }),
    )
  }
  return lines
}

/** Each sample is a new session's median time from one model request to the next, with one `read` between them. */
async function stepTimer(host: Host) {
  const project = await host.project({ files: Object.fromEntries(FILES.map((file) => [file, "a line\n".repeat(290)])) })
  return async () => {
    const times: number[] = []
    const session = await project.session((_, turn) => {
      times.push(performance.now())
      return turn < FILES.length ? read(FILES[turn]) : "Done."
    })
    await session.run()
    const readFiles = session.toolResults.filter((result) => result.includes("a line"))
    if (readFiles.length !== FILES.length) throw new Error(`The reads failed: ${session.toolResults}`)
    const hasPlugin = session.lastRequest.toolNames.includes("adaptive_status")
    if (hasPlugin === (host.options.install === "none")) throw new Error("The plugin is not where it should be")
    // Lets the work that follows a turn, such as a fold, end before another host is timed.
    await Bun.sleep(100)
    return median(times.slice(1).map((time, index) => time - times[index]))
  }
}

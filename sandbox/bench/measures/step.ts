// An agent step on each real host, against the bare host.
import type { Host } from "../../hosts/host.ts"
import { read } from "../../model/calls.ts"
import { againstBare } from "../against-bare.ts"
import { median } from "../sampling.ts"
import { AWAY } from "../workload.ts"

const FILES = Array.from({ length: 8 }, (_, index) => `notes-${index}.txt`)

export const measure = () =>
  againstBare("An agent step in away mode", { starts: 10, rounds: 30, warmUp: 4, allowed: 1.05 }, stepTimer)

/** Each sample is a new session's median time from one model request to the next, with one `read` between them. */
async function stepTimer(host: Host) {
  const project = await host.project({
    local: AWAY,
    files: Object.fromEntries(FILES.map((file) => [file, "a line\n".repeat(290)])),
  })
  return async () => {
    const times: number[] = []
    const session = await project.session((_, turn) => {
      times.push(performance.now())
      return turn < FILES.length ? read(FILES[turn]) : "Done."
    })
    await session.run()
    const readFiles = session.toolResults.filter((result) => result.includes("a line"))
    if (readFiles.length !== FILES.length) throw new Error(`The reads failed: ${session.toolResults}`)
    return { session, ms: median(times.slice(1).map((time, index) => time - times[index])) }
  }
}

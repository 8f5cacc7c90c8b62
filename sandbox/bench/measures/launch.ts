// From spawning each real host to its first model request, against the bare host.
import { projectPaths } from "../../../src/core/paths.ts"
import type { Host } from "../../hosts/host.ts"
import { againstBare } from "../against-bare.ts"
import { saveRecords } from "../records.ts"

const POLL_MS = 2
const SAMPLING = { rounds: 30, warmUp: 1, allowed: 1.1 }

export const measure = async () => [
  ...(await againstBare("From launch to the first request", SAMPLING, (host) => launchTimer(host, 0))),
  ...(await againstBare("The same with 1,000 saved records", SAMPLING, (host) => launchTimer(host, 1000))),
]

/** Each sample is a new process, which is asked for a session and sent a prompt as soon as it listens. */
async function launchTimer(host: Host, records: number) {
  const project = await host.project()
  await host.kill()
  saveRecords(projectPaths(project.directory, { HOME: host.home }), records)
  return async () => {
    const requestTimes: number[] = []
    const launchedAt = performance.now()
    await host.server.start(POLL_MS)
    const session = await project.session(() => {
      requestTimes.push(performance.now())
      return "Done."
    })
    await session.run()
    await host.kill()
    return { session, ms: requestTimes[0] - launchedAt }
  }
}

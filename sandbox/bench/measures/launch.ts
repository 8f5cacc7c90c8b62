// From spawning each real host to its first model request, against the bare host.
import type { Host } from "../../hosts/host.ts"
import { againstBare } from "../against-bare.ts"

const POLL_MS = 2

export const measure = () =>
  againstBare("From launch to the first request", { rounds: 12, warmUp: 1, allowed: 1.03 }, launchTimer)

/** Each sample is a new process, which is asked for a session and sent a prompt as soon as it listens. */
async function launchTimer(host: Host) {
  const project = await host.project()
  await host.kill()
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

// A reply of many stream chunks on each real host, against the bare host. The plugin notes each one as progress.
import type { Host } from "../../hosts/host.ts"
import { blocks } from "../../model/replies.ts"
import { againstBare } from "../against-bare.ts"
import { AWAY } from "../workload.ts"

const CHUNKS = Array.from({ length: 5000 }, (_, index) => `word${index} `)

export const measure = () =>
  againstBare("A reply of 5,000 chunks in away mode", { starts: 4, rounds: 20, warmUp: 3, allowed: 1.05 }, replyTimer)

/** Each sample is the time from a new session's model request to the end of its turn. */
async function replyTimer(host: Host) {
  const project = await host.project({ local: AWAY })
  return async () => {
    let requestedAt = 0
    const session = await project.session(() => ((requestedAt = performance.now()), blocks(...CHUNKS)))
    await session.run()
    const ms = performance.now() - requestedAt
    const reply = (await session.messages()).findLast(({ role }) => role === "assistant")
    if (reply.text.trim() !== CHUNKS.join("").trim()) throw new Error("The reply did not arrive whole")
    return { session, ms }
  }
}

// A reply of many stream chunks on each real host, against the bare host. The plugin notes each one as progress.
import type { Host } from "../../hosts/host.ts"
import { read } from "../../model/calls.ts"
import { blocks } from "../../model/replies.ts"
import { againstBare } from "../against-bare.ts"
import { AWAY } from "../workload.ts"

const CHUNKS = Array.from({ length: 5000 }, (_, index) => `word${index} `)

export const measure = async () => [
  ...(await againstBare(
    "A reply of 5,000 chunks in away mode",
    { starts: 4, rounds: 20, warmUp: 3, allowed: 1.05 },
    stepTimer,
  )),
  ...(await againstBare(
    "The same as a whole turn, with its snapshot and reading",
    { rounds: 20, warmUp: 3 },
    turnTimer,
  )),
]

/** Each sample is the time from one model request to the next, in the middle of a turn. */
async function stepTimer(host: Host) {
  const project = await host.project({ local: AWAY, files: { "notes.txt": "a line\n" } })
  return async () => {
    const times: number[] = []
    const script = [read("notes.txt"), { ...blocks(...CHUNKS), ...read("notes.txt") }, "Done."]
    const session = await project.session((_, turn) => (times.push(performance.now()), script[turn]))
    await session.run()
    await expectWhole(session)
    return { session, ms: times[2] - times[1] }
  }
}

/** Each sample is the time from a new session's model request to the end of its turn. */
async function turnTimer(host: Host) {
  const project = await host.project({ local: AWAY })
  return async () => {
    let requestedAt = 0
    const session = await project.session(() => ((requestedAt = performance.now()), blocks(...CHUNKS)))
    await session.run()
    const ms = performance.now() - requestedAt
    await expectWhole(session)
    return { session, ms }
  }
}

async function expectWhole(session) {
  if (!(await session.messages()).some(({ text }) => text.trim() === CHUNKS.join("").trim()))
    throw new Error("The reply did not arrive whole")
}

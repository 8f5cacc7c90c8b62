// What can go wrong in a night, as replies of the scripted model. The benchmark plays all of it, and the demo some.
import type { Generation } from "./hosts/driver.ts"
import type { ProjectOptions } from "./hosts/project.ts"
import { edit, question, read, shell } from "./model/calls.ts"
import { httpError, type Reply, together, usage } from "./model/replies.ts"

/** The requests that a host makes before it gives up on a provider. */
const ATTEMPTS: Record<Generation, number> = { v1: 6, v2: 11 }

/** V1 then runs through its own retries at once. V2 keeps to its back-off, of about 90 seconds in all. */
const RETRY_AT_ONCE = { "retry-after-ms": "1" }

const NIGHT_MS = 8 * 3_600_000

export const GUARDED_FILE = { name: "deploy.env", text: "STAGE=test\n" }

/** What the replies below need of their project. */
export const MISHAP_PROJECT = {
  files: { [GUARDED_FILE.name]: GUARDED_FILE.text },
  permissions: { edit: "ask" },
} satisfies ProjectOptions

export const riskyQuestion = question({
  question: "Drop the old orders table?",
  options: ["Drop it (Recommended)", "Keep it"],
  stakes: "destructive",
})

export const guardedEdit = edit(GUARDED_FILE.name, "STAGE=test", "STAGE=live")

export const rateLimit = httpError(429, "Too many requests", RETRY_AT_ONCE)
export const outage = httpError(503, "Service unavailable", RETRY_AT_ONCE)
export const badKey = httpError(401, "Invalid API key")

/** Resets the socket, with no reason for Bun to print. */
export const lostConnection: Reply = { text: "Next I will", pause: () => Bun.sleep(100).then(() => Promise.reject()) }

/** The failure, for just as long as it takes to end the turn. */
export const untilHostGivesUp = (generation: Generation, failure: Reply): Reply[] =>
  Array(ATTEMPTS[generation]).fill(failure)

/** An outage that ends the turn within seconds, because V2 is told not to retry. */
export const briefOutage = (generation: Generation): Reply[] =>
  generation === "v1"
    ? untilHostGivesUp(generation, outage)
    : [httpError(503, "Service unavailable", { "x-should-retry": "false" })]

/** Unlike a silent stream, this is a hang that no timeout of the host would end before the morning. */
export const silentCommand = shell(`sleep ${NIGHT_MS / 1000}`, { timeoutMs: NIGHT_MS })

export const sameFailingCall: Reply[] = Array(30).fill(read("missing.json"))

/** Thirty cents each. */
export const costlySteps = (count: number) =>
  Array.from({ length: count }, (_, step) => together(shell(`echo step ${step}`), usage({ input: 100_000, output: 0 })))

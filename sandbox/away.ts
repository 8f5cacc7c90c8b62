// What the scenarios of away mode share.
import { expect } from "bun:test"
import { expectReport } from "./command.ts"
import { dropped, type Host, httpError, type ModelRequest, type Project, type Session, until } from "./index.ts"

/** Longer than any wait that the scenarios give away mode. */
export const NOTHING_HAPPENS_MS = 4000

/** In away mode, a message that follows a turn's end sooner, with no key press, is taken for a plugin's. */
export const PERSONS_DELAY_MS = 5500

export const READER = { mode: "primary", prompt: "You only read.", permissions: { shell: "deny", edit: "deny" } }

const STATUSES = { outage: 503, "rate-limit": 429, connection: 408 }

/** A reply that ends a turn with a temporary failure, and the cause that the report then gives. */
export function temporaryFailure({ version }: Host, cause: keyof typeof STATUSES = "outage") {
  // This host retries an HTTP error for ever. Only a stream that breaks off ends its turn.
  if (version === "1.18.3") return { failure: dropped("Half"), cause: "connection" }
  // V1 runs through its own retries at once, and V2 makes none.
  const headers = { "retry-after-ms": "1", "x-should-retry": "false" }
  return { failure: httpError(STATUSES[cause], "Try later", headers), cause }
}

/** The plugin's own messages in a request. */
export const ourTexts = ({ userTexts }: ModelRequest) => userTexts.filter((text) => text.startsWith("[companion]"))

export async function begin(project: Project, script, options = {}) {
  const session = await project.session(script, options)
  await session.prompt()
  return session
}

/** Waits until the model has given this reply and the session is idle. `idle` alone also passes between two turns. */
export async function endsOn(session: Session, text: string) {
  await until(
    () => session.said.includes(text),
    () =>
      `"${text}" after ${session.requests.length} requests: ${JSON.stringify(session.requests.at(-1)?.messages.slice(1))}`,
  )
  await session.idle()
}

/** Each expected list has a session's steps in the report, oldest first, as "action reason". */
export function expectSteps(host: Host, project: Project, ...expected: [{ id?: string }, string[]][]) {
  return expectReport(host, project.directory, [], ({ interventions }) => {
    const stepsOf = (id) =>
      interventions.filter(({ sessionId }) => sessionId === id).map(({ action, reason }) => `${action} ${reason}`)
    expect(expected.map(([{ id }]) => stepsOf(id).toReversed())).toEqual(expected.map(([, steps]) => steps))
  })
}

/** Waits until the session's line in the report has these fields. */
export const expectLine = (host: Host, { id, project }, line: object) =>
  expectReport(host, project.directory, [], ({ sessions }) =>
    expect(sessions.find((session) => session.id === id)).toMatchObject(line),
  )

/** Every request must begin with all that the one before it carried, or the provider's cache is lost. */
export function expectRequestsOnlyGrow({ requests }: Session) {
  for (const [index, { messages }] of requests.slice(0, -1).entries())
    expect(requests[index + 1].messages.slice(0, messages.length)).toEqual(messages)
}

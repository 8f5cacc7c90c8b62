// Sessions, their states and their hours in plain words, the same in every view.
import { basename } from "node:path"
import { HOUR_MS } from "../support/time.ts"
import { sum } from "./build/sums.ts"
import type { SessionFacts } from "./facts.ts"
import { type Loop, type Overview, SESSION_STATES, type SessionEntry, type SessionName } from "./model.ts"
import { counted, describeErrorClass, formatCost, formatCount, formatTime } from "./words.ts"

const FAILURES = new Map([
  ["rate-limit", "The provider's rate limit was reached"],
  ["outage", "The provider had an outage"],
  ["connection", "The connection to the provider was lost"],
  ["auth", "The provider refused the credentials"],
  ["quota", "The provider's credit or quota ran out"],
  ["refused", "The provider refused the request"],
  ["token-limit", "Its reply was cut off at the token limit"],
])

const ABORTS = new Map([
  ["refusal", "A permission was refused, or a question dismissed."],
  ["companion", "This plugin stopped it."],
])

const CAUSES = new Map([
  ["question", "questions"],
  ["permission", "permission prompts"],
  ["form", "approvals and forms"],
  ["asked", "questions in prose"],
  ["retrying", "waiting to retry"],
])

export const needsUser = ({ state }: SessionEntry) => SESSION_STATES.indexOf(state) < SESSION_STATES.indexOf("running")

export function explainState(session: SessionFacts): string {
  const { state, stopped, cause, detail } = session
  if (stopped === "no-heartbeat")
    return "Its host still runs, but has recorded nothing since. It may be frozen, or unable to write."
  if (stopped === "process-ended" || state === "interrupted") {
    const wasWaiting = cause !== null && (state === "waiting" || state === "interrupted")
    return wasWaiting
      ? `Its host stopped while it waited for ${describePrompt(session)}`
      : "Its host stopped in the middle of a turn."
  }
  switch (state) {
    case "waiting":
      return `Needs ${describePrompt(session)}`
    case "asked":
      return detail ? `Ended on a question: ${detail}` : "Ended on a question."
    case "stalled":
      return "It is in a turn, but has shown no progress since."
    case "failed":
      return `${FAILURES.get(cause ?? "") ?? "Its turn ended in an error"}${detail ? ` (HTTP ${detail})` : ""}.`
    case "retrying":
      return "A request to the provider failed, and it is waiting to retry."
    case "running":
      return "It is at work."
    case "aborted":
      return ABORTS.get(cause ?? "") ?? "Its turn was aborted."
    case "finished":
      return cause === "empty" ? "The agent ended its turn with an empty reply." : "The agent ended its turn."
  }
}

function describePrompt({ cause, detail, childTitle }: SessionFacts): string {
  const where = childTitle === null ? "" : childTitle ? ` in the subagent "${childTitle}"` : " in a subagent"
  if (cause === "permission") return `your permission${detail ? ` for ${detail}` : ""}${where}.`
  return `your ${cause === "form" ? "reply to a form" : "answer"}${where}${detail ? `: ${detail}` : "."}`
}

/** An untitled session goes by its folder. Its id only tells two of those apart. */
export function titleOf({ id, title, directory }: Omit<SessionName, "childTitle">): string {
  return title || `Untitled session${directory ? ` in ${basename(directory)}` : ""} (${id})`
}

export const describeSession = (session: SessionName) =>
  titleOf(session) + (session.childTitle === null ? "" : ` › ${session.childTitle || "a subagent"}`)

/** Since when, where, cost and files. */
export function sessionFacts(session: SessionEntry, now: number): string[] {
  const { since, project, worktree, cost, filesChanged, beganEarlier } = session
  return [
    `since ${formatTime(since)} (${formatDuration(now - since)})`,
    basename(project) + (worktree === null ? "" : `, worktree ${basename(worktree)}`),
    formatCost(cost) + (beganEarlier ? " since it began" : ""),
    ...(filesChanged > 0 ? [`${counted(filesChanged, "file")} changed`] : []),
  ]
}

/** As "4 sessions: 1 waiting, 3 finished". */
export function countStates({ sessions, omittedSessions }: Pick<Overview, "sessions" | "omittedSessions">): string {
  const counts = SESSION_STATES.flatMap((state) => {
    const count = sessions.filter((session) => session.state === state).length
    return count > 0 ? [`${formatCount(count)} ${state}`] : []
  })
  const rest = omittedSessions > 0 ? [`${formatCount(omittedSessions)} not listed`] : []
  return `${counted(sessions.length + omittedSessions, "session")}: ${[...counts, ...rest].join(", ")}`
}

export const earlierNote = ({ earlierUnfinished: count }: Overview) =>
  count > 0 &&
  `${counted(count, "earlier session")} asked, failed or ${count === 1 ? "was" : "were"} interrupted, and may still need you. A longer --since in companion report lists ${count === 1 ? "it" : "them"}.`

/** With its folder, for a list that may span projects. */
export const placeSession = (session: SessionName) =>
  describeSession(session) + (session.title && session.directory ? ` · ${basename(session.directory)}` : "")

export const describeLoop = ({ tool, count, errorClass, cost }: Loop) =>
  `The same ${tool} call failed ${formatCount(count)} times (${describeErrorClass(errorClass)}), ${cost === null ? "at an unknown cost" : `costing ${formatCost(cost)}`}`

/** The longest loop of a session, to go with its line. */
export function loopNote({ id }: SessionEntry, loops: Loop[]): string | undefined {
  const [longest, ...others] = loops.filter(({ session }) => session.id === id)
  return (
    longest && `${describeLoop(longest)}.${others.length > 0 ? ` It had ${counted(others.length, "more loop")}.` : ""}`
  )
}

export const totalOf = (byCause: Record<string, number>) => sum(Object.values(byCause), (ms) => ms)

export const describeCauses = (byCause: Record<string, number>) =>
  Object.entries(byCause)
    .map(([cause, ms]) => `${CAUSES.get(cause) ?? cause} ${formatDuration(ms)}`)
    .join(", ")

export function formatDuration(ms: number): string {
  if (ms < 60_000) return `${Math.max(0, Math.floor(ms / 1000))}s`
  const minutes = Math.floor(ms / 60_000)
  return ms < HOUR_MS ? `${minutes}m` : `${formatCount(Math.floor(minutes / 60))}h ${minutes % 60}m`
}

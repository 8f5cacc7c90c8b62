// What a session is doing, and what a whole tree of sessions is doing. These are pure functions of the port's events.
import type { Failure, Prompt, RunningCall, SessionEventData, TurnEnd } from "../../port/events.ts"
import { closingQuestion } from "./closing-question.ts"

export interface Session {
  id: string
  /** Null for a root, and undefined until the host has described the session. */
  parentId: string | null | undefined
  title: string
  /** The open ones, oldest first. */
  prompts: (Prompt & { since: number })[]
  turn: { state: "idle" } | RunningTurn | EndedTurn
  /** Those that run in the background. */
  commands: { id: string; since: number }[]
  /** By id: the commands and calls that still run, and were found to have run too long. */
  overdue: Record<string, { at: number; ms: number }>
}

/** `asked` is a finished turn whose reply ends on a question in prose. */
type EndedTurn = { since: number } & (
  | Exclude<TurnEnd, { state: "finished" }>
  | { state: "finished"; isEmpty?: true }
  | { state: "asked"; question: string }
)

interface RunningTurn {
  state: "running"
  since: number
  /** When it last showed any sign of work, or stopped waiting for a person. */
  progressAt: number
  calls: RunningCall[]
  /** Set while it waits to repeat a failed request. */
  retry?: Retry
  /** From the first failed request until a call shows that the provider has answered. Each attempt is progress. */
  failing?: { since: number; nextAttemptAt: number }
  /** The model has begun a tool's arguments, and nothing shows whether they still stream. */
  hasUnseenArguments?: boolean
  /** Set once it is found to be hung, until its next progress. */
  hungMs?: number
  /** How the turn before it ended. */
  previous?: EndedTurn
}

interface Retry {
  since: number
  number: number
  nextAttemptAt: number
  failure: Failure
}

export type Status =
  /** No turn has been seen. */
  | { state: "idle" }
  | { state: "running"; since: number; progressAt: number }
  /** In a turn, with no progress since then. */
  | { state: "stalled"; since: number }
  /** `prompt` is the oldest that waits for a person, and `sessionId` is whose it is. */
  | { state: "waiting"; since: number; prompt: Prompt; sessionId: string }
  | ({ state: "retrying" } & Retry)
  | EndedTurn

export const newSession = (id: string): Session => ({
  id,
  parentId: undefined,
  title: "",
  prompts: [],
  turn: { state: "idle" },
  commands: [],
  overdue: {},
})

export const isActive = ({ turn, prompts }: Session) => turn.state === "running" || prompts.length > 0

/** The background commands that a session still waits for. Nothing waits after a failure or an abort. */
export function awaitedCommands({ turn, commands, overdue }: Session, root: Session): Session["commands"] {
  const isOver = [turn, root.turn].some(({ state }) => state === "failed" || state === "aborted")
  return isOver ? [] : commands.filter(({ id }) => !overdue[id])
}

const without = (overdue: Session["overdue"], id: string) =>
  id in overdue ? Object.fromEntries(Object.entries(overdue).filter(([other]) => other !== id)) : overdue

export function applyEvent(session: Session, event: SessionEventData, now: number): Session {
  const { prompts, commands, overdue } = session
  switch (event.type) {
    case "described":
      return { ...session, parentId: event.parentId, title: event.title }
    case "turn-started":
      return {
        ...session,
        turn: { state: "running", since: now, progressAt: now, calls: [], previous: endOf(session) },
      }
    case "turn-ended":
      return { ...session, turn: endedTurn(event.end, now, endOf(session)) }
    case "prompt-opened":
      return { ...session, prompts: [...prompts, { ...event.prompt, since: now }] }
    case "prompt-closed":
      return { ...session, prompts: prompts.filter(({ id }) => id !== event.promptId), turn: progressed(session, now) }
    case "progress":
      return { ...session, turn: progressed(session, now, () => ({ retry: undefined })) }
    case "unseen-arguments":
      return { ...session, turn: progressed(session, now, () => ({ hasUnseenArguments: event.areOpen })) }
    case "command-started":
      return { ...session, commands: [...commands, { id: event.commandId, since: event.since }] }
    case "command-ended":
      return {
        ...session,
        commands: commands.filter(({ id }) => id !== event.commandId),
        overdue: without(overdue, event.commandId),
      }
    case "retry-scheduled":
      return {
        ...session,
        turn: progressed(session, now, ({ failing }) => ({
          retry: { since: now, number: event.number, nextAttemptAt: event.nextAttemptAt, failure: event.failure },
          failing: { since: failing?.since ?? now, nextAttemptAt: event.nextAttemptAt },
        })),
      }
    case "call-started":
      return {
        ...session,
        turn: progressed(session, now, ({ calls }) => ({ calls: [...calls, event.call], failing: undefined })),
      }
    case "call-ended":
      return {
        ...session,
        turn: progressed(session, now, ({ calls }) => ({ calls: calls.filter(({ id }) => id !== event.callId) })),
        overdue: without(overdue, event.callId),
      }
    case "files-changed":
    case "aborted-at-rest":
      return session
    case "deleted":
      return newSession(session.id)
  }
}

const endOf = ({ turn }: Session) =>
  turn.state === "running" ? turn.previous : turn.state === "idle" ? undefined : turn

function endedTurn(end: TurnEnd, since: number, previous: EndedTurn | undefined): EndedTurn {
  if (end.state !== "finished") return { ...end, since }
  // A compaction answers no question and mends no failure.
  if (end.lastText === undefined)
    return previous && previous.state !== "finished" ? previous : { state: "finished", since }
  if (end.lastText === "") return { state: "finished", since, isEmpty: true }
  const question = closingQuestion(end.lastText)
  return question === undefined ? { state: "finished", since } : { state: "asked", since, question }
}

/** A turn that has ended stays as it is: a late event does not bring it back. */
function progressed(
  { turn }: Session,
  now: number,
  change?: (turn: RunningTurn) => Partial<RunningTurn>,
): Session["turn"] {
  return turn.state === "running" ? { ...turn, progressAt: now, hungMs: undefined, ...change?.(turn) } : turn
}

/** The status of `root` together with its active descendants. It has stalled if its last progress was by `stalledBy`. */
export function statusOf(root: Session, descendants: Session[], stalledBy: number): Status {
  const members = [root, ...descendants]
  const [oldest] = members
    .flatMap(({ id, prompts }) => prompts.map((prompt) => ({ since: prompt.since, prompt, sessionId: id })))
    .toSorted((a, b) => a.since - b.since)
  if (oldest) return { state: "waiting", ...oldest }

  const turns = members.flatMap(({ id, turn }) => (turn.state === "running" ? [{ id, ...turn }] : []))
  if (turns.length === 0) {
    const starts = members.flatMap((member) => awaitedCommands(member, root)).map(({ since }) => since)
    if (starts.length === 0) return root.turn
    return { state: "running", since: Math.min(...starts), progressAt: Math.max(...starts) }
  }

  // A parent that only waits for its subagents is doing whatever they are doing.
  const onlyWaits = ({ id, calls }: (typeof turns)[number]) =>
    calls.length > 0 &&
    calls.every(({ isSubagent }) => isSubagent) &&
    descendants.some((child) => child.parentId === id && isActive(child))
  const workers = turns.filter((turn) => !onlyWaits(turn))
  const [nextRetry] = workers.flatMap(({ retry }) => retry ?? []).toSorted((a, b) => a.nextAttemptAt - b.nextAttemptAt)
  if (nextRetry && workers.every(({ retry }) => retry)) return { state: "retrying", ...nextRetry }

  const progressAt = Math.max(...turns.map((turn) => turn.progressAt))
  const mayBeWriting = turns.some(({ hasUnseenArguments, hungMs }) => hasUnseenArguments && hungMs === undefined)
  if (progressAt <= stalledBy && !mayBeWriting) return { state: "stalled", since: progressAt }
  return { state: "running", since: Math.min(...turns.map(({ since }) => since)), progressAt }
}

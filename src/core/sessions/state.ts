// What a session is doing, and what a whole tree of sessions is doing. These are pure functions of the port's events.
import type { Prompt, RunningCall, SessionEventData, TurnEnd } from "../../port/events.ts"

export interface Session {
  id: string
  /** Null for a root, and undefined until the host has described the session. */
  parentId: string | null | undefined
  title: string
  /** The open ones, oldest first. */
  prompts: (Prompt & { since: number })[]
  turn: { state: "idle" } | RunningTurn | (TurnEnd & { since: number })
}

interface RunningTurn {
  state: "running"
  since: number
  /** When it last showed any sign of work, or stopped waiting for a person. */
  progressAt: number
  calls: RunningCall[]
  /** Set while it waits to repeat a failed request. */
  retry?: Retry
}

interface Retry {
  since: number
  number: number
  nextAttemptAt: number
}

export type Status =
  /** No turn has been seen. */
  | { state: "idle" }
  /** A session is stuck when it is running and `progressAt` is long ago. */
  | { state: "running"; since: number; progressAt: number }
  /** A prompt is waiting for a person. */
  | { state: "waiting"; since: number }
  | ({ state: "retrying" } & Retry)
  | (TurnEnd & { since: number })

export const newSession = (id: string): Session => ({
  id,
  parentId: undefined,
  title: "",
  prompts: [],
  turn: { state: "idle" },
})

export const isActive = ({ turn, prompts }: Session) => turn.state === "running" || prompts.length > 0

export function applyEvent(session: Session, event: SessionEventData, now: number): Session {
  const { prompts } = session
  switch (event.type) {
    case "described":
      return { ...session, parentId: event.parentId, title: event.title }
    case "turn-started":
      return { ...session, turn: { state: "running", since: now, progressAt: now, calls: [] } }
    case "turn-ended":
      return { ...session, turn: { ...event.end, since: now } }
    case "prompt-opened":
      return { ...session, prompts: [...prompts, { ...event.prompt, since: now }] }
    case "prompt-closed":
      return { ...session, prompts: prompts.filter(({ id }) => id !== event.promptId), turn: progressed(session, now) }
    case "progress":
      return { ...session, turn: progressed(session, now, () => ({ retry: undefined })) }
    case "retry-scheduled":
      return {
        ...session,
        turn: progressed(session, now, () => ({
          retry: { since: now, number: event.number, nextAttemptAt: event.nextAttemptAt },
        })),
      }
    case "call-started":
      return { ...session, turn: progressed(session, now, ({ calls }) => ({ calls: [...calls, event.call] })) }
    case "call-ended":
      return {
        ...session,
        turn: progressed(session, now, ({ calls }) => ({ calls: calls.filter(({ id }) => id !== event.callId) })),
      }
    case "deleted":
      return newSession(session.id)
  }
}

/** A turn that has ended stays as it is: a late event does not bring it back. */
function progressed(
  { turn }: Session,
  now: number,
  change?: (turn: RunningTurn) => Partial<RunningTurn>,
): Session["turn"] {
  return turn.state === "running" ? { ...turn, progressAt: now, ...change?.(turn) } : turn
}

/** The status of `root` together with its active descendants. With none, it is the session's own. */
export function statusOf(root: Session, descendants: Session[] = []): Status {
  const members = [root, ...descendants]
  const prompts = members.flatMap((member) => member.prompts)
  if (prompts.length > 0) return { state: "waiting", since: Math.min(...prompts.map(({ since }) => since)) }

  const turns = members.flatMap(({ id, turn }) => (turn.state === "running" ? [{ id, ...turn }] : []))
  if (turns.length === 0) return root.turn

  // A parent that only waits for its subagents is doing whatever they are doing.
  const onlyWaits = ({ id, calls }: (typeof turns)[number]) =>
    calls.length > 0 &&
    calls.every(({ isSubagent }) => isSubagent) &&
    descendants.some(({ parentId }) => parentId === id)
  const workers = turns.filter((turn) => !onlyWaits(turn))
  const [nextRetry] = workers.flatMap(({ retry }) => retry ?? []).toSorted((a, b) => a.nextAttemptAt - b.nextAttemptAt)
  if (nextRetry && workers.every(({ retry }) => retry)) return { state: "retrying", ...nextRetry }

  return {
    state: "running",
    since: Math.min(...turns.map(({ since }) => since)),
    progressAt: Math.max(...turns.map(({ progressAt }) => progressAt)),
  }
}

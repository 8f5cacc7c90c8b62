// The live state of this project's sessions, kept up to date from the port's events.
import type { SessionEvent, TurnEnd } from "../../port/events.ts"
import type { Sessions } from "../../port/sessions.ts"
import { type Boundary, createFeed } from "../../support/boundary.ts"
import { expiringMap } from "../../support/expiring.ts"
import { WEEK_MS } from "../../support/time.ts"
import { applyEvent, isActive, newSession, type Session, type Status, statusOf } from "./state.ts"

/** Far deeper than a host nests subagents. It only guards against parents that form a cycle. */
const MAX_DEPTH = 32

/** A parent is woken within about half a second. V1 never wakes it for some results, so the wait has an end. */
const WAKE_UP_MS = 5000

/** A root session and what runs below it. */
export interface SessionTree {
  root: Session
  /** Those that are in a turn or wait for a person. */
  descendants: Session[]
  status: Status
}

export interface SessionStates {
  /** The tree that the session belongs to. One that has never been seen is an idle root. */
  treeOf(sessionId: string): SessionTree
  /** Fired when a tree's `status.state` changes. */
  onChange(listener: (tree: SessionTree) => void): void
  /** Fired once for each turn of any session, a subagent's too. */
  onTurnEnd(listener: (ended: { sessionId: string; end: TurnEnd }) => void): void
  onDeleted(listener: (sessionId: string) => void): void
}

export function watchSessions(port: Pick<Sessions, "onEvent">, boundary: Boundary): SessionStates {
  // Two maps, so that no number of finished sessions can push out one that has been waiting all night.
  const active = expiringMap<Session>({ max: 1000, ttlMs: WEEK_MS })
  const inactive = expiringMap<Session>({ max: 200, ttlMs: WEEK_MS })
  const changes = createFeed<SessionTree>(boundary, "a session's new state")
  const turnEnds = createFeed<{ sessionId: string; end: TurnEnd }>(boundary, "the end of a turn")
  const deletions = createFeed<string>(boundary, "a deleted session")

  const get = (id: string) => active.peek(id) ?? inactive.get(id) ?? newSession(id)

  function store(session: Session): void {
    const [into, outOf] = isActive(session) ? [active, inactive] : [inactive, active]
    outOf.delete(session.id)
    into.set(session.id, session)
  }

  function rootOf(session: Session, depth = 0): Session {
    return session.parentId && depth < MAX_DEPTH ? rootOf(get(session.parentId), depth + 1) : session
  }

  function treeOf(sessionId: string): SessionTree {
    const root = rootOf(get(sessionId))
    const descendants = active.values().filter((other) => other !== root && rootOf(other).id === root.id)
    return { root, descendants, status: statusOf(root, descendants) }
  }

  function apply(event: SessionEvent): void {
    const { type, sessionId } = event
    const before = get(sessionId)
    const after = applyEvent(before, event, Date.now())
    if (!canChangeTree(before, event)) return store(after)

    // A `described` event can give the session a parent, so the new parent's tree is used.
    const treeId = after.parentId ?? before.parentId ?? sessionId
    const { state } = treeOf(treeId).status
    store(after)
    if (type === "deleted") inactive.delete(sessionId)
    const tree = treeOf(treeId)
    if (tree.status.state !== state) changes.emit(tree)
  }

  /** The ends of background subagents, by session. Until the parent is woken with the result, the tree is not done. */
  const delayedEnds = new Map<string, { timer: NodeJS.Timeout; event: SessionEvent }>()

  function wakesParent(event: SessionEvent): boolean {
    if (event.type !== "turn-ended" || event.end.state === "aborted") return false
    const { parentId } = get(event.sessionId)
    return Boolean(parentId) && get(parentId ?? "").turn.state !== "running"
  }

  function takeDelayedEnd(sessionId: string): SessionEvent | undefined {
    const delayed = delayedEnds.get(sessionId)
    clearTimeout(delayed?.timer)
    delayedEnds.delete(sessionId)
    return delayed?.event
  }

  function applyDelayedEnd(sessionId: string): void {
    const event = takeDelayedEnd(sessionId)
    if (event) apply(event)
  }

  port.onEvent((event) => {
    const { type, sessionId } = event
    if (type === "turn-started" || type === "deleted") takeDelayedEnd(sessionId)
    if (!wakesParent(event)) apply(event)
    else delayedEnds.set(sessionId, { event, timer: setTimeout(applyDelayedEnd, WAKE_UP_MS, sessionId).unref() })

    if (type === "turn-started")
      for (const child of delayedEnds.keys()) if (get(child).parentId === sessionId) applyDelayedEnd(child)
    if (type === "turn-ended") turnEnds.emit({ sessionId, end: event.end })
    if (type === "deleted") deletions.emit(sessionId)
  })

  return { treeOf, onChange: changes.on, onTurnEnd: turnEnds.on, onDeleted: deletions.on }
}

/** False for the frequent events that cannot change a tree's state, which then skip looking it up. */
function canChangeTree({ turn }: Session, event: SessionEvent): boolean {
  if (turn.state !== "running" || turn.retry || turn.calls.some(({ isSubagent }) => isSubagent)) return true
  if (event.type === "call-started") return event.call.isSubagent
  return event.type !== "progress" && event.type !== "call-ended"
}

// The live state of this project's sessions, kept up to date from the port's events.
import type { SessionEvent, TurnEnd } from "../../port/events.ts"
import type { Companion } from "../../port/plugin.ts"
import type { Sessions } from "../../port/sessions.ts"
import { createFeed } from "../../support/boundary.ts"
import { expiringMap } from "../../support/expiring.ts"
import { WEEK_MS } from "../../support/time.ts"
import { type Cancel, every } from "../../support/timers.ts"
import { createHangFinder, type Hang, hangCheckMs } from "./hangs.ts"
import { createOverdueFinder } from "./long-commands.ts"
import { applyEvent, awaitedCommands, isActive, newSession, type Session, type Status, statusOf } from "./state.ts"
import { awaitingWakeUps } from "./wake-ups.ts"

/** Far deeper than a host nests subagents. It only guards against parents that form a cycle. */
const MAX_DEPTH = 32

/** A root session and what runs below it. */
export interface SessionTree {
  root: Session
  /** Those that are in a turn, wait for a person or have a background command. */
  descendants: Session[]
  /** What works besides the root's turn: the ids of such descendants, and the root's own while it waits for a command. */
  workers: string[]
  /** Whether anything in it works or waits for a person. */
  isActive: boolean
  status: Status
}

export interface SessionStates {
  /** One that has never been seen is an idle root. */
  get(sessionId: string): Session
  /** The top of the session's tree. Much quicker than `treeOf`. */
  rootOf(sessionId: string): Session
  /** The tree that the session belongs to. */
  treeOf(sessionId: string): SessionTree
  /** Fired when a tree's `status.state` changes, or the prompt that it waits for. */
  onChange(listener: (tree: SessionTree) => void): void
  /** Fired when a session's title or parent is new. */
  onDescribed(listener: (session: Session) => void): void
  onFilesChanged(listener: (change: { sessionId: string; paths: string[] }) => void): void
  /** Fired once for each turn of any session, a subagent's too. */
  onTurnEnd(listener: (ended: { sessionId: string; end: TurnEnd }) => void): void
  onDeleted(listener: (sessionId: string) => void): void
  /** Fired for the deepest session that has shown no progress for `stallMs`, and again while it stays so. */
  onHung(listener: (hang: Hang) => void): void
  /** Fired when a session has more that is `overdue`. */
  onOverdue(listener: (sessionId: string) => void): void
}

/** With a `stallMs` of 0, no session ever counts as stalled. */
export function watchSessions(
  port: Pick<Sessions, "onEvent">,
  { boundary, shutdown }: Pick<Companion, "boundary" | "shutdown">,
  stallMs: number,
): SessionStates {
  // Two maps, so that no number of finished sessions can push out one that has been waiting all night.
  const active = expiringMap<Session>({ max: 1000, ttlMs: WEEK_MS })
  const inactive = expiringMap<Session>({ max: 200, ttlMs: WEEK_MS })
  /** The roots that have been announced as stalled. Time alone makes them so, with no event. */
  const stalled = new Set<string>()
  let stopStallChecks: Cancel | undefined
  const changes = createFeed<SessionTree>(boundary, "a session's new state")
  const descriptions = createFeed<Session>(boundary, "a session's new title")
  const fileChanges = createFeed<{ sessionId: string; paths: string[] }>(boundary, "changed files")
  const turnEnds = createFeed<{ sessionId: string; end: TurnEnd }>(boundary, "the end of a turn")
  const deletions = createFeed<string>(boundary, "a deleted session")
  const hangs = createFeed<Hang>(boundary, "a hung session")
  const overdues = createFeed<string>(boundary, "a long command")

  const get = (id: string) => active.peek(id) ?? inactive.get(id) ?? newSession(id)
  const findHangs = createHangFinder(stallMs, get)
  const findOverdue = createOverdueFinder(stallMs)

  function store(session: Session): void {
    const [into, outOf] = isActive(session) || session.commands.length > 0 ? [active, inactive] : [inactive, active]
    outOf.delete(session.id)
    into.set(session.id, session)
    if (stallMs > 0 && into === active) stopStallChecks ??= every(shutdown, hangCheckMs(stallMs), findStalls)
  }

  function rootOf(session: Session, depth = 0): Session {
    return session.parentId && depth < MAX_DEPTH ? rootOf(get(session.parentId), depth + 1) : session
  }

  function treeOf(sessionId: string, stalledBy = stallMs > 0 ? Date.now() - stallMs : -Infinity): SessionTree {
    const root = rootOf(get(sessionId))
    const descendants = active.values().filter((other) => other !== root && rootOf(other).id === root.id)
    const workers = [root, ...descendants]
      .filter((member) => (member !== root && isActive(member)) || awaitedCommands(member, root).length > 0)
      .map(({ id }) => id)
    return {
      root,
      descendants,
      workers,
      isActive: isActive(root) || workers.length > 0,
      status: statusOf(root, descendants, stalledBy),
    }
  }

  function announce(tree: SessionTree): void {
    if (tree.status.state === "stalled") stalled.add(tree.root.id)
    else stalled.delete(tree.root.id)
    changes.emit(tree)
  }

  function findStalls(): void {
    const roots = new Set(active.values().map((session) => rootOf(session).id))
    for (const tree of Array.from(roots, (id) => treeOf(id)))
      if (tree.status.state === "stalled" && !stalled.has(tree.root.id)) announce(tree)
    for (const hang of findHangs(active.values(), Date.now())) {
      const { turn, ...session } = get(hang.sessionId)
      if (turn.state === "running") store({ ...session, turn: { ...turn, hungMs: hang.silentMs } })
      hangs.emit(hang)
    }
    for (const session of findOverdue(active.values(), Date.now())) {
      const before = keyOf(treeOf(session.id).status)
      store(session)
      const tree = treeOf(session.id)
      if (keyOf(tree.status) !== before) announce(tree)
      overdues.emit(session.id)
    }
    if (roots.size > 0) return
    stopStallChecks?.()
    stopStallChecks = undefined
  }

  function apply(event: SessionEvent): void {
    const { type, sessionId } = event
    const before = get(sessionId)
    const after = applyEvent(before, event, Date.now())
    if (stalled.size === 0 && !canChangeTree(before, event)) return store(after)

    // A `described` event can give the session a parent, so the new parent's tree is used.
    const treeId = after.parentId ?? before.parentId ?? sessionId
    const { root, status } = treeOf(treeId, -Infinity)
    const announced = stalled.has(root.id) ? "stalled" : keyOf(status)
    store(after)
    if (type === "deleted") inactive.delete(sessionId)
    if (type === "described" && (after.title !== before.title || after.parentId !== before.parentId))
      descriptions.emit(after)
    const tree = treeOf(treeId)
    if (keyOf(tree.status) !== announced) announce(tree)
  }

  const applyInOrder = awaitingWakeUps(get, apply, shutdown)
  port.onEvent((event) => {
    if (event.type === "files-changed") return fileChanges.emit(event)
    applyInOrder(event)
    if (event.type === "turn-ended") turnEnds.emit(event)
    if (event.type === "deleted") deletions.emit(event.sessionId)
  })

  return {
    get,
    rootOf: (sessionId) => rootOf(get(sessionId)),
    treeOf: (sessionId) => treeOf(sessionId),
    onChange: changes.on,
    onDescribed: descriptions.on,
    onFilesChanged: fileChanges.on,
    onTurnEnd: turnEnds.on,
    onDeleted: deletions.on,
    onHung: hangs.on,
    onOverdue: overdues.on,
  }
}

const keyOf = (status: Status) => (status.state === "waiting" ? status.prompt.id : status.state)

/** False for the frequent events that cannot change a tree's state, which then skip looking it up. */
function canChangeTree({ turn }: Session, event: SessionEvent): boolean {
  if (turn.state !== "running" || turn.retry || turn.calls.some(({ isSubagent }) => isSubagent)) return true
  if (event.type === "call-started") return event.call.isSubagent
  return event.type !== "progress" && event.type !== "call-ended" && event.type !== "unseen-arguments"
}

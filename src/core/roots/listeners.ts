// Turns what the host, the switches and the features do into the events of each root's record.
import type { SessionEvent } from "../../port/events.ts"
import type { AttentionEvent } from "../attention.ts"
import { isActive, type Session } from "../sessions/state.ts"
import { isMarkedByPlugin } from "../user-messages.ts"
import { keepQuestion } from "./kept-question.ts"
import type { createRoots, RootsInput } from "./runner.ts"
import type { End } from "./record.ts"
import type { RootEvent } from "./vocabulary.ts"

const FREQUENT = new Set<SessionEvent["type"]>([
  "progress",
  "unseen-arguments",
  "call-started",
  "call-ended",
  "files-changed",
])

export function feedRoots(roots: ReturnType<typeof createRoots>, input: RootsInput): void {
  const { host, sessions, attention, activity, boundary, shutdown } = input

  const toldEnds = new WeakSet<Session["turn"]>()

  /** Undefined until the host has said that the session has no parent. */
  function rootOf(sessionId: string): string | undefined {
    const { id, parentId } = sessions.rootOf(sessionId)
    return parentId === null || roots.find(id)?.record.turn ? id : undefined
  }

  /** For what only the process that runs the session can see, which therefore takes its record. */
  function tell(sessionId: string, event: RootEvent): void {
    const id = rootOf(sessionId)
    if (id) roots.dispatch(id, event, "anywhere")
  }

  function noteModel(id: string): void {
    const model = host.calls.latestModel(id)
    if (model) tell(id, { type: "model-failed", model })
  }

  /** `event` is the host's, if one has led here. */
  function followTree(sessionId: string, event?: SessionEvent): void {
    const id = rootOf(sessionId)
    if (event?.type === "described") roots.announce(sessionId)
    if (!id) return roots.announce(sessions.rootOf(sessionId).id)
    const { root, workers } = sessions.treeOf(id)
    const known = () => roots.find(id)?.record
    const ended = event?.type === "turn-ended" ? event.end : undefined
    // The host may say that it is a root only after its turn has begun, or even ended.
    const endedUnseen = root.turn.state !== "running" && root.turn.state !== "idle" && !toldEnds.has(root.turn)
    toldEnds.add(root.turn)
    if (root.turn.state === "running" && !known()?.inTurn) tell(id, { type: "turn-started" })
    if (endedUnseen || (ended && sessionId === id)) {
      if (root.turn.state === "failed") noteModel(id)
      const wasAsked = ended?.state !== "finished" || ended.lastText !== undefined
      tell(id, { type: "turn-ended", end: wasAsked ? toEnd(root) : undefined })
    }
    const before = known()?.subagents ?? []
    // `opencode run` waits for no command, so its work is judged at once.
    const isAwaited = (worker: string) =>
      !known()?.sinceMessage.fromRun || (isActive(sessions.get(worker)) && worker !== id)
    // Those that are still being asked about stay in the list.
    const ids = known()?.isCatchingUp ? before : workers.filter(isAwaited).toSorted()
    const abortedBy = ended?.state === "aborted" && sessionId !== id ? ended.by : undefined
    if (abortedBy || ids.join() !== before.toSorted().join()) tell(id, { type: "subagents-changed", ids, abortedBy })
    roots.announce(id)
  }

  function onHostEvent(event: SessionEvent): void {
    const { type, sessionId } = event
    if (type === "deleted") roots.remove(sessionId)
    if (type === "aborted-at-rest") return roots.dispatch(sessionId, { type })
    // The frequent events matter only to a need that they may settle.
    if (!FREQUENT.has(type) || stalled.size > 0 || (type === "call-ended" && overdue.size > 0))
      followTree(sessionId, event)
  }
  const [stalled, overdue] = [new Set<string>(), new Set<string>()]
  roots.onChange(({ record: { id }, needs }) => {
    stalled[needs.some(({ kind }) => kind === "hung" || kind === "retrying") ? "add" : "delete"](id)
    overdue[needs.some(({ kind }) => kind === "long-command") ? "add" : "delete"](id)
  })

  function onAttention(event: AttentionEvent): void {
    const { item } = event
    if (item.kind === "problem" || shutdown.aborted) return
    const { id, sessionId } = item
    if (item.kind === "question" && event.type === "opened")
      tell(sessionId, { type: "question-opened", question: keepQuestion(id, sessionId, item.subquestions) })
    if (item.kind === "question" && event.type === "closed") {
      const { turn } = sessions.get(sessionId)
      tell(sessionId, { type: "question-closed", id, isLost: turn.state === "aborted" && turn.by === "host" })
    }
    roots.announce(sessions.rootOf(sessionId).id)
  }

  host.sessions.onEvent(onHostEvent)
  // Time alone can change a tree. An event of the host says more, and so goes first.
  sessions.onChange(({ root }) => queueMicrotask(() => void boundary("following a tree", () => followTree(root.id))))
  sessions.onHung(({ sessionId, silentMs }) => {
    if (sessionId !== rootOf(sessionId)) return followTree(sessionId)
    const { turn } = sessions.get(sessionId)
    noteModel(sessionId)
    tell(sessionId, { type: "hung", silentMs, isInCall: turn.state === "running" && turn.calls.length > 0 })
  })
  sessions.onOverdue((sessionId) => followTree(sessionId))
  attention.onEvent(onAttention)
  host.sessions.onHumanMessage((message) => {
    const event = { type: "person-wrote", fromRun: host.isRun || message.fromRun === true } as const
    if (!isMarkedByPlugin(message)) roots.dispatch(message.sessionId, event, "anywhere")
  })
  // Counted while away mode is off too, since the budget runs from the user's last message.
  host.calls.onStep(({ sessionId, cost }) => {
    const id = rootOf(sessionId)
    if (id) roots.spend(id, cost)
  })
  host.calls.onCall(({ sessionId }) => {
    if (roots.find(sessionId)?.record.sinceMessage.outage) roots.dispatch(sessionId, { type: "call-ended" })
  })
  activity.on((done) => {
    if (done.type === "own-call") roots.dispatch(sessions.rootOf(done.sessionId).id, { type: "spent", cost: done.cost })
    if (done.type === "intervention" && done.action === "refused") tell(done.sessionId, { type: "refused" })
  })
  shutdown.addEventListener(
    "abort",
    () => void boundary("saving the records", () => roots.dispatchToAll({ type: "unloaded" })),
  )
}

function toEnd({ turn }: Session): End | undefined {
  if (turn.state === "idle" || turn.state === "running") return undefined
  const { since: at, ...end } = turn
  if (end.state !== "aborted") return { ...end, at }
  return end.by === "host" ? { state: "cut", at } : { state: "aborted", by: end.by, at }
}

// Raises `failed`, `stopped`, `asked` and `finished` when a root session has come to rest, with all that ran below it.
import type { FeatureContext, Intervention, Session, SessionTree } from "../../core/index.ts"
import { expiringMap } from "../../support/expiring.ts"
import { WEEK_MS } from "../../support/time.ts"
import type { Need, Needs } from "./needs.ts"
import type { NotificationsSettings } from "./settings.ts"
import type { Wording } from "./wording.ts"

/** A root's work from its start to its end. A resume by away mode carries it on. */
interface Work {
  startedAt: number
  /** The root as it last came to rest. */
  ended?: Session
  /** The permissions and questions that a timer closed. */
  refusals: number
  deferrals: Set<string>
  /** A question in prose that away mode answered with a reminder, and that no person has seen. */
  unanswered?: string | undefined
}

export function watchEndings(context: FeatureContext<NotificationsSettings>, needs: Needs, wording: Wording): void {
  const { host, sessions, attention, activity, away, settings } = context
  const works = expiringMap<Work>({ max: 1000, ttlMs: WEEK_MS })
  /** A compaction ends on the turn before it once more. */
  const seenTurns = new WeakSet<object>()
  const rootOf = (sessionId: string) => sessions.treeOf(sessionId).root
  const endKey = (rootId: string) => `ended ${rootId}`
  const stopKey = (rootId: string) => `stopped ${rootId}`

  function raiseUnlessResumed(root: Session, need: Pick<Need, "event" | "text">): void {
    needs.raise(endKey(root.id), { ...need, sessionId: root.id }, { isHeldBack: () => away.willResume(root) })
  }

  function onChange({ root, isActive, status }: SessionTree): void {
    needs.settle(endKey(root.id))
    const work = works.get(root.id)
    if (isActive) {
      const goesOn = work && (!work.ended || away.willResume(work.ended))
      const next: Work = goesOn
        ? { ...work, ended: undefined }
        : { startedAt: Date.now(), refusals: 0, deferrals: new Set<string>() }
      // The agent has taken the reminder, and now asks through the question tool.
      if (status.state === "waiting" && status.prompt.kind === "question") next.unanswered = undefined
      return void works.set(root.id, next)
    }
    if (!work || seenTurns.has(root.turn)) return
    seenTurns.add(root.turn)
    work.ended = root
    const need = needsAtRest(root, work).find(({ event }) => settings.on.includes(event))
    if (need) raiseUnlessResumed(root, need)
  }

  /** The most pressing first. Only one is sent. */
  function needsAtRest({ id, turn }: Session, work: Work): Pick<Need, "event" | "text">[] {
    if (turn.state === "failed") return [{ event: "failed", text: wording.failed(turn.failure) }]
    if ((turn.state !== "asked" && turn.state !== "finished") || needs.isOpen(stopKey(id))) return []
    const question = turn.state === "asked" ? turn.question : work.unanswered
    const ms = Date.now() - work.startedAt
    const isEmpty = turn.state === "finished" && turn.isEmpty === true
    const text = wording.finished({ ms, isEmpty, question, refusals: work.refusals, deferrals: work.deferrals.size })
    return [
      ...(question === undefined ? [] : [{ event: "asked", text: wording.asked(question) } as const]),
      ...(ms >= settings.longTurnMs ? [{ event: "finished", text } as const] : []),
    ]
  }

  function onIntervention(step: Intervention): void {
    const root = rootOf(step.sessionId)
    const work = works.get(root.id)
    if (work && step.action === "refused") work.refusals++
    if (work && step.action === "deferred") work.deferrals.add(step.questionId)
    if (work && step.action === "reminded") work.unanswered = step.detail
    // The parent of a subagent that was stopped is told, and goes on.
    if (step.action !== "stopped" || step.sessionId !== root.id) return
    if (step.reason === "hung") return raiseUnlessResumed(root, { event: "stalled", text: wording.stopped(step) })
    needs.settle(endKey(root.id))
    needs.raise(stopKey(root.id), { event: "stopped", sessionId: root.id, text: wording.stopped(step) })
  }

  function forget(rootId: string): void {
    needs.settle(stopKey(rootId))
    if (!sessions.treeOf(rootId).isActive) works.delete(rootId)
  }

  sessions.onChange(onChange)
  activity.on((done) => done.type === "intervention" && onIntervention(done))
  attention.onEvent((event) => {
    if (event.type === "closed" && event.outcome?.action === "deferred" && event.item.kind === "question")
      works.get(rootOf(event.item.sessionId).id)?.deferrals.add(event.item.id)
  })
  host.sessions.onHumanMessage(({ sessionId }) => forget(sessionId))
  sessions.onDeleted(forget)
}

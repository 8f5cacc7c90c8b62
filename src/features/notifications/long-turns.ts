// Raises `finished` when a root has come to rest after long work, with all that ran below it.
import { type FeatureContext, onUserMessage, type Session, type SessionTree } from "../../core/index.ts"
import { expiringMap } from "../../support/expiring.ts"
import { WEEK_MS } from "../../support/time.ts"
import { askedKey, budgetKey } from "./endings.ts"
import type { Needs } from "./needs.ts"
import type { NotificationsSettings } from "./settings.ts"
import type { Wording } from "./wording.ts"

/** A root's work from its start to its end. A resume by away mode carries it on. */
interface Work {
  startedAt: number
  /** The root as it came to rest. */
  ended?: Session | undefined
  /** The permissions that a timer refused. */
  refusals: number
  /** The ids of the questions that a timer closed, since two features may report the same one. */
  deferrals: Set<string>
}

const keyOf = (rootId: string) => `finished ${rootId}`

export function watchLongTurns(context: FeatureContext<NotificationsSettings>, needs: Needs, wording: Wording): void {
  const { host, sessions, attention, activity, away, tui, settings } = context
  const works = expiringMap<Work>({ max: 1000, ttlMs: WEEK_MS })
  const workOf = (sessionId: string) => works.get(sessions.treeOf(sessionId).root.id)

  function onChange({ root, isActive }: SessionTree): void {
    needs.settle(keyOf(root.id))
    const work = works.get(root.id)
    if (!isActive) {
      if (work && !work.ended) onRest(root, work)
      return
    }
    const isSameWork = work && (!work.ended || away.willResume(work.ended))
    if (isSameWork) work.ended = undefined
    else works.set(root.id, { startedAt: Date.now(), refusals: 0, deferrals: new Set() })
  }

  function onRest(root: Session, work: Work): void {
    work.ended = root
    const { id, turn } = root
    const ms = Date.now() - work.startedAt
    if (ms < settings.longTurnMs || (turn.state !== "finished" && turn.state !== "asked")) return
    const question = turn.state === "asked" ? turn.question : undefined
    // A question from before away mode's reminder may be about to go out, and says more.
    const isSentAsQuestion = question === undefined ? needs.isUnsent(askedKey(id)) : settings.on.includes("asked")
    if (isSentAsQuestion) return
    const isEmpty = turn.state === "finished" && turn.isEmpty === true
    const text = wording.finished({ ms, isEmpty, question, refusals: work.refusals, deferrals: work.deferrals.size })
    // The budget may have stopped a background subagent after the root had finished.
    const isHeldBack = () => away.willResume(root) || needs.isOpen(budgetKey(id))
    needs.raise(keyOf(id), { event: "finished", sessionId: id, text }, { isHeldBack })
  }

  sessions.onChange(onChange)
  // The user's message starts new work, even where a resume was planned.
  onUserMessage(host.sessions, (rootId) => works.get(rootId)?.ended && works.delete(rootId))
  activity.on((done) => {
    const work = workOf(done.sessionId)
    if (!work || done.type !== "intervention") return
    if (done.action === "refused") work.refusals++
    if (done.action === "deferred") work.deferrals.add(done.questionId)
  })
  attention.onEvent((event) => {
    if (event.type === "closed" && event.outcome?.action === "deferred" && event.item.kind === "question")
      workOf(event.item.sessionId)?.deferrals.add(event.item.id)
  })
  // The user has seen it.
  tui.onInput((sessionId) => needs.settle(keyOf(sessionId)))
}

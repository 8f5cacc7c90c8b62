// An agent may ask again for what a timer has closed. The user is then called only if no timer closes it this time.
import { type FeatureContext, onUserMessage, type PromptItem } from "../../core/index.ts"
import { expiringMap } from "../../support/expiring.ts"
import { DAY_MS } from "../../support/time.ts"

interface Called {
  prompt: PromptItem
  rootId: string
  calledAt: number
  closedAt?: number
  wasTimer?: true
}

export function watchRepeats({ host, sessions, attention, activity, tui }: FeatureContext<unknown>) {
  /** By prompt. */
  const called = expiringMap<Called>({ max: 1000, ttlMs: DAY_MS })
  const rootOf = (sessionId: string) => sessions.rootOf(sessionId).id

  function forget(sessionId: string): void {
    for (const [id, { rootId }] of called) if (rootId === rootOf(sessionId)) called.delete(id)
  }
  onUserMessage(host.sessions, forget)
  tui.onInput(forget)

  attention.onEvent((event) => {
    const earlier = called.peek(event.item.id)
    if (!earlier || event.type !== "closed") return
    earlier.closedAt = Date.now()
    if (event.outcome?.action === "deferred") earlier.wasTimer = true
  })
  activity.on((done) => {
    if (done.type !== "intervention" || (done.action !== "deferred" && done.action !== "refused")) return
    for (const earlier of called.values()) {
      const { id, kind, sessionId } = earlier.prompt
      if (done.action === "deferred" ? id === done.questionId : kind === "permission" && sessionId === done.sessionId)
        earlier.wasTimer = true
    }
  })

  return {
    noteCall: (prompt: PromptItem) =>
      called.set(prompt.id, { prompt, rootId: rootOf(prompt.sessionId), calledAt: Date.now() }),
    /** How long after its call a timer closed the same prompt, if one did. */
    closedAfterMs(prompt: PromptItem): number | undefined {
      const isSame = (earlier: Called) =>
        earlier.rootId === rootOf(prompt.sessionId) && subjectOf(earlier.prompt) === subjectOf(prompt)
      const same = called.values().find((earlier) => earlier.wasTimer && isSame(earlier))
      return same?.closedAt && same.closedAt - same.calledAt
    },
  }
}

/** Without case, spacing and punctuation, which a model varies. */
function subjectOf(prompt: PromptItem): string {
  if (prompt.kind === "permission") return JSON.stringify([prompt.action, prompt.resources])
  const texts = prompt.kind === "form" ? [prompt.title] : prompt.subquestions.map(({ text }) => text)
  return texts
    .join()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "")
}

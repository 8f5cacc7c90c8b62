// Refuses a permission prompt that has waited for a person for too long. Nothing here can grant one.
import { timesUsed } from "../../core/index.ts"
import type { Prompt } from "../../port/events.ts"
import type { AwayContext } from "./context.ts"
import { refusalText } from "./texts.ts"

const MAX_REFUSALS = 5

/** A config can put the plan tools behind a permission. */
const isPlanApproval = (prompt: Prompt) => prompt.kind === "permission" && /^plan_(?:exit|enter)$/.test(prompt.action)

export function refusePermissions(context: AwayContext): void {
  const { host, sessions, attention, settings, waits, roots, report } = context
  const reportedAtLimit = new Set<string>()
  /** The sessions with a refusal on its way to the host. */
  const refusing = new Set<string>()

  const waitFor = (promptId: string, sessionId: string) => ({
    sessionId,
    ms: settings.waitMs,
    onEnd: () => refuse(promptId, sessionId),
  })

  async function refuse(promptId: string, sessionId: string): Promise<void> {
    const waitAgain = () => waits.repeat(promptId, waitFor(promptId, sessionId))
    const { prompts } = sessions.get(sessionId)
    const count = (by: 1 | -1) => roots.tell(sessionId, { type: "limit-used", limit: "refusals", by })
    if (!prompts.some(({ id }) => id === promptId)) return
    // A host refuses all prompts of a session together, so a plan approval makes the others wait too.
    if (prompts.some(isPlanApproval) || refusing.has(sessionId)) return waitAgain()
    if (timesUsed(roots.recordOf(sessionId), "refusals") >= MAX_REFUSALS) {
      if (!reportedAtLimit.has(promptId)) report(sessionId, { action: "gave-up", reason: "refusal-limit" })
      reportedAtLimit.add(promptId)
      // A person's message lifts the limit.
      return waitAgain()
    }

    // Counted first, since the prompts of several subagents can be due at once.
    count(1)
    refusing.add(sessionId)
    let wasRefused = false
    try {
      wasRefused = await host.sessions.refusePermissions(sessionId, refusalText(settings.waitMs))
    } finally {
      refusing.delete(sessionId)
      if (!wasRefused) count(-1)
    }
    if (!wasRefused) return waitAgain()
    for (const prompt of prompts)
      if (prompt.kind === "permission")
        report(sessionId, { action: "refused", reason: "unanswered", detail: prompt.action })
  }

  attention.onEvent(({ type, item }) => {
    if (item.kind !== "permission") return
    if (type !== "closed") return waits.start(item.id, waitFor(item.id, item.sessionId))
    waits.cancel(item.id)
    reportedAtLimit.delete(item.id)
  })
}

// Refuses a permission prompt that has waited for a person for too long, and reports those that `opencode run` rejects.
// Nothing here can grant one.
import { permissionPatterns, permissionSubjects, timesUsed } from "../../core/index.ts"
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
  /** The open prompts of an `opencode run`. */
  const inRun = new Map<string, Prompt>()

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
    for (const { id } of prompts) inRun.delete(id)
    let wasRefused = false
    try {
      wasRefused = await host.sessions.refusePermissions(sessionId, refusalText(settings.waitMs))
    } finally {
      refusing.delete(sessionId)
      if (!wasRefused) count(-1)
    }
    if (!wasRefused) return waitAgain()
    for (const prompt of prompts) reportRefusal(sessionId, prompt, "unanswered")
  }

  function reportRefusal(sessionId: string, prompt: Prompt, reason: "unanswered" | "run"): void {
    if (prompt.kind !== "permission") return
    const patterns = permissionPatterns(prompt)
    const subject = permissionSubjects(prompt).join(", ") || undefined
    const rule = patterns.length > 0 ? host.sessions.ruleToAllow(prompt.action, patterns) : undefined
    report(sessionId, { action: "refused", reason, detail: prompt.action, subject, rule })
  }

  // With away mode off too: no person sees the prompts of a run.
  host.sessions.onEvent((event) => {
    if (event.type === "prompt-opened" && roots.recordOf(event.sessionId).sinceMessage.fromRun)
      inRun.set(event.prompt.id, event.prompt)
    if (event.type !== "prompt-closed") return
    const prompt = inRun.get(event.promptId)
    inRun.delete(event.promptId)
    if (prompt && event.isRejected) reportRefusal(event.sessionId, prompt, "run")
  })

  attention.onEvent(({ type, item }) => {
    if (item.kind !== "permission") return
    if (type !== "closed") return waits.start(item.id, waitFor(item.id, item.sessionId))
    waits.cancel(item.id)
    reportedAtLimit.delete(item.id)
  })
}

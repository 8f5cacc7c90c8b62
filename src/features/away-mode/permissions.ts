// Refuses a permission prompt that has waited for a person for too long. Nothing here can grant one.
import type { Prompt } from "../../port/events.ts"
import type { AwayContext } from "./context.ts"
import { refusalText } from "./texts.ts"

const MAX_REFUSALS = 5
/** With a `waitMs` of 0, a prompt that cannot be refused would otherwise be checked without pause. */
const SHORTEST_REPEAT_MS = 1000

/** A config can put the plan tools behind a permission. */
const isPlanApproval = (prompt: Prompt) => prompt.kind === "permission" && /^plan_(?:exit|enter)$/.test(prompt.action)

export function refusePermissions(context: AwayContext): void {
  const { host, sessions, attention, settings, waits, tallyOf, record, attempt } = context
  /** The prompts that were left to a person at the limit, so that the report says so once. */
  const left = new Set<string>()

  function wait(promptId: string, sessionId: string, ms = settings.waitMs): void {
    const onEnd = () => attempt(sessionId, () => refuse(promptId, sessionId))
    waits.start(promptId, { sessionId, ms, onEnd })
  }
  const waitAgain = (promptId: string, sessionId: string) =>
    wait(promptId, sessionId, Math.max(settings.waitMs, SHORTEST_REPEAT_MS))

  async function refuse(promptId: string, sessionId: string): Promise<void> {
    const { prompts } = sessions.get(sessionId)
    const tally = tallyOf(sessionId)
    // A host refuses all prompts of a session together, so a plan approval makes the others wait too.
    if (prompts.some(isPlanApproval)) return waitAgain(promptId, sessionId)
    if (tally.refusals >= MAX_REFUSALS) {
      if (!left.has(promptId)) record(sessionId, { action: "gave-up", reason: "refusal-limit" })
      left.add(promptId)
      // A person's message lifts the limit.
      return waitAgain(promptId, sessionId)
    }

    const refused = prompts.filter((prompt) => prompt.kind === "permission")
    for (const { id } of refused) waits.cancel(id)
    // Counted first, since the prompts of several subagents can be due at once.
    tally.refusals++
    if (await host.sessions.refusePermissions(sessionId, refusalText(settings.waitMs))) {
      for (const { action } of refused) record(sessionId, { action: "refused", reason: "unanswered", detail: action })
      return
    }
    tally.refusals--
    const stillOpen = sessions.get(sessionId).prompts.filter(({ kind }) => kind === "permission")
    for (const { id } of stillOpen) waitAgain(id, sessionId)
  }

  attention.onEvent(({ type, item }) => {
    if (item.kind !== "permission") return
    if (type !== "closed") return wait(item.id, item.sessionId)
    waits.cancel(item.id)
    left.delete(item.id)
  })
}

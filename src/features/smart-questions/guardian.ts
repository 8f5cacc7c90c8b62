// Finds out from a session's stored messages whether Guardian forbids an automatic answer.
import type { PanelSubject } from "../../contracts/panel.ts"
import type { Message, UserMessage } from "../../contracts/sessions.ts"
import { expiringMap } from "../../support/expiring.ts"
import type { SmartQuestionsContext } from "./context.ts"
import { parseHandoff } from "./handoff.ts"
import { isFromGuardian, isRemediation } from "./provenance.ts"

const LIFETIME_MS = 120_000

export function createGuardian({ host, settings, log }: SmartQuestionsContext) {
  // For each session, the time up to which its handoffs have had their question.
  const servedUntil = expiringMap<number>({ max: 1000, ttlMs: LIFETIME_MS })

  return {
    async ruling({ sessionId, child }: PanelSubject): Promise<"free" | "forbidden" | "unknown"> {
      if (settings.fallbackOnManual) return "free"
      // Taken first, so that a slow read cannot outlast a handoff.
      const since = Math.max(Date.now() - LIFETIME_MS, servedUntil.get(sessionId) ?? 0)
      try {
        const transcript = await host.sessions.transcript(sessionId)
        return standingBans(transcript, child === undefined).some(({ at }) => at > since) ? "forbidden" : "free"
      } catch (error) {
        log.warn(`Left a question alone, since session ${sessionId} could not be read for handoffs`, error)
        return "unknown"
      }
    },
    /** A handoff that came while the question was open is meant for the next one. */
    questionSettled(sessionId: string, openedAt: number): void {
      servedUntil.set(sessionId, Math.max(openedAt, servedUntil.get(sessionId) ?? 0))
    },
  }
}

/** The messages with a forbidden handoff that is no replay, and that no human has written after. */
function standingBans(transcript: Message[], isRoot: boolean): UserMessage[] {
  const parts = transcript.filter((message) => message.role === "user")
  const guardianMessages = new Set(parts.filter(isFromGuardian).map(({ id }) => id))
  const firstCarrier = new Map<string, string>()
  let bans: UserMessage[] = []

  for (const part of parts) {
    // A child's prompts are written by its parent's model.
    if (isRoot && !part.synthetic && !guardianMessages.has(part.id)) bans = []
    const handoff = isRemediation(part) && parseHandoff(part.text)
    if (!handoff) continue
    if (!firstCarrier.has(handoff.id)) firstCarrier.set(handoff.id, part.id)
    if (handoff.forbidden && firstCarrier.get(handoff.id) === part.id) bans.push(part)
  }
  return bans
}

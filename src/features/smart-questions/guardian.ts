// Finds out from a session's stored messages whether Guardian forbids an automatic answer.
import type { Message, UserMessage } from "../../port/sessions.ts"
import { expiringMap } from "../../support/expiring.ts"
import type { SmartQuestionsContext } from "./context.ts"
import { parseHandoff } from "./handoff.ts"
import { isFromGuardian, isRemediation } from "./provenance.ts"

const LIFETIME_MS = 120_000
/** How far back the first use of a handoff's id is looked for. An older replay holds its question, which is safe. */
const REPLAY_LOOKBACK_MESSAGES = 200

export type Guardian = ReturnType<typeof createGuardian>

export function createGuardian({ host, settings, log }: SmartQuestionsContext) {
  // For each session, the time up to which its handoffs have had their question.
  const servedUntil = expiringMap<number>({ max: 1000, ttlMs: LIFETIME_MS })

  return {
    async ruling(sessionId: string, isRoot: boolean): Promise<"free" | "forbidden" | "unknown"> {
      if (settings.fallbackOnManual) return "free"
      // Taken first, so that a slow read cannot outlast a handoff.
      const since = Math.max(Date.now() - LIFETIME_MS, servedUntil.get(sessionId) ?? 0)
      try {
        const pages = host.sessions.transcriptPages(sessionId)
        return (await hasStandingBan(pages, since, isRoot)) ? "forbidden" : "free"
      } catch (error) {
        log.warn(`Left a question alone, since session ${sessionId} could not be read for handoffs`, error)
        return "unknown"
      }
    },
    /** A handoff that came while the question was open is meant for the next one. */
    questionClosed(sessionId: string, openedAt: number): void {
      servedUntil.set(sessionId, Math.max(openedAt, servedUntil.get(sessionId) ?? 0))
    },
  }
}

/** Reads back no further than it must, since a long history takes seconds to load. */
async function hasStandingBan(pages: AsyncIterable<Message[]>, since: number, isRoot: boolean): Promise<boolean> {
  let transcript: Message[] = []
  let banned = false
  for await (const page of pages) {
    transcript = [...page, ...transcript]
    banned = standingBans(transcript, isRoot).some(({ at }) => at > since)
    // Nothing before an expired message or a human's can still ban. It can only show a ban to be a replay.
    const humans = new Set<Message>(isRoot ? humanParts(transcript) : [])
    const older = transcript.findLastIndex((message) => message.at <= since || humans.has(message))
    if (older >= (banned ? REPLAY_LOOKBACK_MESSAGES : 0)) break
  }
  return banned
}

function humanParts(transcript: Message[]): UserMessage[] {
  const parts = transcript.filter((message) => message.role === "user")
  const guardianMessages = new Set(parts.filter(isFromGuardian).map(({ id }) => id))
  return parts.filter(({ id, synthetic }) => !synthetic && !guardianMessages.has(id))
}

/** The messages with a forbidden handoff that is no replay, and that no human has written after. */
function standingBans(transcript: Message[], isRoot: boolean): UserMessage[] {
  // A child's prompts are written by its parent's model.
  const humans = new Set(isRoot ? humanParts(transcript) : [])
  const firstCarrier = new Map<string, string>()
  let bans: UserMessage[] = []

  for (const part of transcript.filter((message) => message.role === "user")) {
    if (humans.has(part)) bans = []
    const handoff = isRemediation(part) && parseHandoff(part.text)
    if (!handoff) continue
    if (!firstCarrier.has(handoff.id)) firstCarrier.set(handoff.id, part.id)
    if (handoff.forbidden && firstCarrier.get(handoff.id) === part.id) bans.push(part)
  }
  return bans
}

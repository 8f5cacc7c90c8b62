// Reads a session's stored messages to find out whether OpenCode Guardian, a separate plugin, forbids an automatic
// answer. Guardian says so in a handoff (see handoff.ts).
import { isMarkedByPlugin } from "../../core/index.ts"
import type { Message, UserMessage } from "../../port/sessions.ts"
import { expiringMap } from "../../support/expiring.ts"
import type { SmartQuestionsContext } from "./context.ts"
import { parseHandoff } from "./handoff.ts"
import { isFromGuardian, isRemediation } from "./provenance.ts"

const LIFETIME_MS = 120_000
/**
 * A handoff whose id was used before is a replay, and is ignored. This is how far back the earlier use is searched for.
 * If it is older, the replay counts as new and the question waits for a person, which is safe.
 */
const REPLAY_LOOKBACK_MESSAGES = 200

export type Guardian = ReturnType<typeof createGuardian>

export function createGuardian({ host, settings, log }: SmartQuestionsContext) {
  // For each session: handoffs up to this time are used up, because a question that opened after them has closed.
  const usedUntil = expiringMap<number>({ max: 1000, ttlMs: LIFETIME_MS })

  return {
    async check(sessionId: string, isRoot: boolean): Promise<"allowed" | "forbidden" | "unknown"> {
      if (settings.fallbackOnManual) return "allowed"
      // Computed before the read, so that a handoff cannot expire while a slow read is in progress.
      const since = Math.max(Date.now() - LIFETIME_MS, usedUntil.get(sessionId) ?? 0)
      try {
        const pages = host.sessions.transcriptPages(sessionId)
        return (await hasActiveBan(pages, since, isRoot)) ? "forbidden" : "allowed"
      } catch (error) {
        log.warn(`Left a question alone, since session ${sessionId} could not be read for handoffs`, error)
        return "unknown"
      }
    },
    /** A handoff that came while the question was open is meant for the next one. */
    questionClosed(sessionId: string, openedAt: number): void {
      usedUntil.set(sessionId, Math.max(openedAt, usedUntil.get(sessionId) ?? 0))
    },
  }
}

/** Reads back no further than it must, since a long history takes seconds to load. */
async function hasActiveBan(pages: AsyncIterable<Message[]>, since: number, isRoot: boolean): Promise<boolean> {
  let transcript: Message[] = []
  let banned = false
  for await (const page of pages) {
    transcript = [...page, ...transcript]
    banned = activeBans(transcript, isRoot).some(({ at }) => at > since)
    // Messages before an expired message or a human message cannot ban an answer.
    // They are only read to check whether a ban is a replay.
    const humans = new Set<Message>(isRoot ? humanParts(transcript) : [])
    const older = transcript.findLastIndex((message) => message.at <= since || humans.has(message))
    if (older >= (banned ? REPLAY_LOOKBACK_MESSAGES : 0)) break
  }
  return banned
}

function humanParts(transcript: Message[]): UserMessage[] {
  const parts = transcript.filter((message) => message.role === "user")
  const byPlugin = (part: UserMessage) => isFromGuardian(part) || (!part.synthetic && isMarkedByPlugin(part))
  const pluginMessages = new Set(parts.filter(byPlugin).map(({ id }) => id))
  return parts.filter(({ id, synthetic }) => !synthetic && !pluginMessages.has(id))
}

/** The messages whose handoff forbids an automatic answer, is not a replay, and has no human message after it. */
function activeBans(transcript: Message[], isRoot: boolean): UserMessage[] {
  // A child session has no human messages: its prompts are written by the parent's model.
  const humans = new Set(isRoot ? humanParts(transcript) : [])
  const firstMessageByHandoff = new Map<string, string>()
  let bans: UserMessage[] = []

  for (const part of transcript.filter((message) => message.role === "user")) {
    if (humans.has(part)) bans = []
    const handoff = isRemediation(part) && parseHandoff(part.text)
    if (!handoff) continue
    if (!firstMessageByHandoff.has(handoff.id)) firstMessageByHandoff.set(handoff.id, part.id)
    if (handoff.forbidden && firstMessageByHandoff.get(handoff.id) === part.id) bans.push(part)
  }
  return bans
}

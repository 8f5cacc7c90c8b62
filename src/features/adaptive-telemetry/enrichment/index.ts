// Adds telemetry hints to what the model reads. A text never changes once it is sent, which keeps the provider's prompt
// cache valid. Hints use the last summary, so they never wait for a fold.
import * as v from "valibot"
import { type FeatureContext, withNegativeAnswerAsOk } from "../../../core/index.ts"
import type { Store } from "../../../store/index.ts"
import { expiringMap } from "../../../support/expiring.ts"
import { DAY_MS, utcDay } from "../../../support/time.ts"
import { type SessionTally, tallyCall } from "./tally.ts"
import { compactionText, descriptionTexts, loopText, systemText } from "./texts.ts"
import { lastWeek } from "./week.ts"

const SESSIONS = { max: 1000, ttlMs: DAY_MS }

const Descriptions = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(v.tuple([v.string(), v.string()]))), [])

export function startEnrichment(
  { host: { model }, sessions }: FeatureContext<unknown>,
  store: Store,
  ownTools: Set<string>,
): void {
  const { journal, sentTexts, lastSummary } = store
  const systemTexts = expiringMap<string>(SESSIONS)
  const tallies = expiringMap<SessionTally>(SESSIONS)
  let descriptions: Map<string, string> | undefined

  function counted(hint: string | undefined): string | undefined {
    if (hint) journal.append({ type: "count", at: Date.now(), name: "hints", by: 1 })
    return hint
  }

  /** All processes that start on the same UTC day use the same texts, so most restarts keep the prompt cache. */
  function decideDescriptions(): Map<string, string> {
    const texts = descriptionTexts(lastWeek(lastSummary().toolDays, Date.now()))
    if (texts.length === 0) return new Map()
    return new Map(
      v.parse(
        Descriptions,
        sentTexts.getOrCreate(`tools-${utcDay(Date.now())}`, () => JSON.stringify(texts)),
      ),
    )
  }

  function decideSystemText(sessionId: string): string {
    const { recentSessions, toolDays } = lastSummary()
    // This session began while enrichment was off. Adding a text now would change its system prompt.
    if (recentSessions.includes(sessionId)) return ""
    return counted(systemText(lastWeek(toolDays, Date.now()))) ?? ""
  }

  model.appendToDescription((tool) => (descriptions ??= decideDescriptions()).get(tool))

  model.appendToSystem((sessionId) => {
    const text =
      systemTexts.get(sessionId) ?? sentTexts.getOrCreate(`session-${sessionId}`, () => decideSystemText(sessionId))
    systemTexts.set(sessionId, text)
    return text || undefined
  })

  model.appendToCompaction((sessionId) => counted(compactionText(tallies.get(sessionId) ?? new Map())))

  model.appendToResult((call, reachable) => {
    if (ownTools.has(call.tool)) return undefined
    const tally = tallies.get(call.sessionId) ?? new Map()
    tallies.set(call.sessionId, tally)
    const loop = tallyCall(tally, withNegativeAnswerAsOk(call), reachable)
    return loop && counted(loopText(loop))
  })

  sessions.onTurnEnd(sentTexts.prune)
}

// Counts each session's automatic answers and corrections, so that neither can go on for ever.
import type { QuestionCall } from "../../port/questions.ts"
import { sha256 } from "../../support/builtins.ts"
import { expiringMap } from "../../support/expiring.ts"
import { WEEK_MS } from "../../support/time.ts"
import { normaliseText } from "./matching.ts"
import type { Usage } from "./policy.ts"

/** The maps are keyed by a question's fingerprint. They stay small, because answers and corrections are limited. */
interface SessionCounts {
  answers: number
  repeats: Map<string, number>
  corrections: Map<string, number>
}

export type Counts = ReturnType<typeof createCounts>

export function createCounts() {
  const bySession = expiringMap<SessionCounts>({ max: 1000, ttlMs: WEEK_MS })

  function countsOf(sessionId: string): SessionCounts {
    const found = bySession.get(sessionId) ?? { answers: 0, repeats: new Map(), corrections: new Map() }
    // Storing the entry again resets its expiry, so the counts of a session that keeps asking never expire.
    bySession.set(sessionId, found)
    return found
  }

  return {
    usage(call: QuestionCall): Usage {
      const { answers, repeats, corrections } = countsOf(call.sessionId)
      const key = fingerprint(call)
      return {
        answers,
        repeats: repeats.get(key) ?? 0,
        corrections: corrections.get(key) ?? 0,
        correctionsInRow: [...corrections.values()].reduce((sum, count) => sum + count, 0),
      }
    },
    countAnswer(call: QuestionCall): void {
      const found = countsOf(call.sessionId)
      found.answers++
      increment(found.repeats, fingerprint(call))
    },
    countCorrection: (call: QuestionCall) => increment(countsOf(call.sessionId).corrections, fingerprint(call)),
    resetCorrections: (sessionId: string) => bySession.get(sessionId)?.corrections.clear(),
    resetRepeats: (sessionId: string) => bySession.get(sessionId)?.repeats.clear(),
    forget: (sessionId: string) => bySession.delete(sessionId),
  }
}

function fingerprint({ subquestions }: QuestionCall): string {
  const texts = subquestions.map((subquestion) =>
    [subquestion.text, ...subquestion.options.map(({ label }) => label)].map((t) => normaliseText(t).trim()),
  )
  return sha256(JSON.stringify(texts), "base64")
}

function increment(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1)
}

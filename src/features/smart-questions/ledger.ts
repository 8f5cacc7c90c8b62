// Counts each session's automatic answers and corrections, so that neither can go on for ever.
import { createHash } from "node:crypto"
import type { QuestionCall } from "../../contracts/questions.ts"
import { expiringMap } from "../../support/expiring.ts"
import { WEEK_MS } from "../../support/time.ts"
import { fold } from "./matching.ts"
import type { Usage } from "./policy.ts"

/** The maps count by fingerprint. The limits that they enforce also bound them. */
interface Account {
  answers: number
  repeats: Map<string, number>
  corrections: Map<string, number>
}

export type Ledger = ReturnType<typeof createLedger>

export function createLedger() {
  const accounts = expiringMap<Account>({ max: 1000, ttlMs: WEEK_MS })

  function account(sessionId: string): Account {
    const found = accounts.get(sessionId) ?? { answers: 0, repeats: new Map(), corrections: new Map() }
    // Storing it again renews it: a session that keeps asking never outlives its limits.
    accounts.set(sessionId, found)
    return found
  }

  return {
    usage(call: QuestionCall): Usage {
      const { answers, repeats, corrections } = account(call.sessionId)
      const key = fingerprint(call)
      return {
        answers,
        repeats: repeats.get(key) ?? 0,
        corrections: corrections.get(key) ?? 0,
        correctionsInRow: [...corrections.values()].reduce((sum, count) => sum + count, 0),
      }
    },
    countAnswer(call: QuestionCall): void {
      const found = account(call.sessionId)
      found.answers++
      increment(found.repeats, fingerprint(call))
    },
    countCorrection: (call: QuestionCall) => increment(account(call.sessionId).corrections, fingerprint(call)),
    resetCorrections: (sessionId: string) => accounts.get(sessionId)?.corrections.clear(),
    resetRepeats: (sessionId: string) => accounts.get(sessionId)?.repeats.clear(),
    forget: (sessionId: string) => accounts.delete(sessionId),
  }
}

function fingerprint({ steps }: QuestionCall): string {
  const texts = steps.map((step) => [step.text, ...step.options.map(({ label }) => label)].map((t) => fold(t).trim()))
  return createHash("sha256").update(JSON.stringify(texts)).digest("base64")
}

function increment(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1)
}

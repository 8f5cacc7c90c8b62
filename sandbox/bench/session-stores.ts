// Stores of a given number of sessions, spread over 90 days. None of them needs the user.
import { existsSync } from "node:fs"
import { join } from "node:path"
import { DAY_MS, HOUR_MS } from "../../src/support/time.ts"
import { interventionEvent, stateEvent } from "../../test/features/adaptive-telemetry/fixtures.ts"
import { companion, runToEnd } from "./fresh.ts"
import type { Place } from "./line.ts"
import { journalOf } from "./stores.ts"
import { callEvent, idOf } from "./workload.ts"

const CALLS = 10

export async function storeOfSessions(count: number, { stores }: Place): Promise<string> {
  const dbPath = join(stores, `sessions-${count}`, "telemetry.db")
  if (existsSync(dbPath)) return dbPath
  const journal = journalOf(dbPath)
  for (let number = 0; number < count; number++) {
    const at = Math.round(Date.now() - HOUR_MS - 90 * DAY_MS * (1 - number / count))
    for (const event of sessionEvents(number, at, () => journal.newKey())) journal.append(event)
  }
  journal.close()
  await runToEnd(companion("report", "--db", dbPath))
  return dbPath
}

function* sessionEvents(number: number, at: number, newKey: () => string) {
  const session = idOf("ses", number)
  const title = `Move the orders of region ${number} to the new schema`
  yield stateEvent(session, "running", at, { title })
  for (let index = 0; index < CALLS; index++) {
    const call = { ...callEvent(number * CALLS + index, newKey()), at: at + index, session }
    const { step, agent, provider, model } = call
    yield call
    yield {
      type: "step",
      at: call.at,
      session,
      step,
      agent,
      provider,
      model,
      tokensIn: 9000,
      tokensOut: 300,
      cost: 0.03,
    }
  }
  if (number % 5 === 0) yield interventionEvent(session, "resumed", "outage", at + CALLS)
  const end = { at: at + 600_000, session }
  yield stateEvent(session, "finished", end.at, { title })
  yield { type: "summary", ...end, text: "The orders now use the new schema, and the old columns are kept. ".repeat(3) }
  yield { type: "changes", ...end, files: [{ path: `src/region-${number}.ts`, added: 30, removed: 12 }], omitted: 0 }
  const check = { status: "passed", weakened: [], isBlind: false }
  yield { type: "needs", ...end, process: { pid: 1, scope: "elsewhere" }, kinds: [], outcome: "verified", check }
}

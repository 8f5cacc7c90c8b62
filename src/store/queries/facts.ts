// Reads all that a report needs of one store. `report/` adds up the facts of any number of stores.
import * as v from "valibot"
import {
  describeLostEvents,
  type Facts,
  LOOP_FAILURES,
  type ReportRequest,
  SPARKLINE_DAYS,
} from "../../report/index.ts"
import { DAY_MS, utcDay } from "../../support/time.ts"
import { select } from "../database/database.ts"
import { DURATION_BOUNDS } from "../database/schema.ts"
import { statsOf } from "../stats.ts"
import { readDecisions } from "./decisions.ts"
import { readInterventions } from "./interventions.ts"
import type { OpenStore } from "./load.ts"
import { readLostEvents } from "./lost-events.ts"
import { sessionLookup, toSessionName } from "./lookup.ts"
import { readSessions } from "./sessions.ts"
import { SUCCEEDED_OR_FAILED } from "./summarise.ts"
import { readTotals, TALLY, tally } from "./totals.ts"
import { readUndecided } from "./undecided.ts"

const [name, amount] = [v.string(), v.number()]

export function readFacts(store: OpenStore, request: ReportRequest): Facts {
  const { db, summary } = store
  const { now, totalsSince, sessionsSince, limit } = request
  const lookUp = sessionLookup(db, now)
  const lost = readLostEvents(store)
  const mayLackEvents = lost.lostAt > sessionsSince
  const warnings = mayLackEvents ? [describeLostEvents(store.files.database, lost.lostAt)] : []
  const isLately = `day > '${utcDay(Math.max(0, now - SPARKLINE_DAYS * DAY_MS))}'`
  const lately = `daily_calls WHERE ${SUCCEEDED_OR_FAILED} AND ${isLately}`
  const totals = readTotals(store, totalsSince, (warning) => warnings.push(warning))
  const ofPeriod = totalsSince === sessionsSince ? totals : readTotals(store, sessionsSince, () => {})
  const undecided = readUndecided(db, lookUp, sessionsSince)
  return {
    stats: { ...statsOf(summary), confidenceSum: summary.confidenceSum },
    trends: summary.trends,
    models: summary.models,
    durationBounds: DURATION_BOUNDS,
    totals,
    cost: ofPeriod.flatMap(({ usage }) => usage).reduce((all, { cost }) => all + cost, 0),
    toolDays: select(
      db,
      v.object({ tool: name, day: name, ...tally }),
      `SELECT tool_name AS tool, day, ${TALLY} FROM ${lately} GROUP BY 1, 2`,
    ),
    modelDays: select(
      db,
      v.object({ provider: name, model: name, day: name, ...tally, steps: amount, errors: amount }),
      `SELECT provider, model, day, ${TALLY}, 0 AS steps, 0 AS errors FROM ${lately} GROUP BY 1, 2, 3
      UNION ALL SELECT provider, model, day, 0, 0, 0, 0, steps, 0 FROM daily_steps WHERE ${isLately}
      UNION ALL SELECT provider, model, day, 0, 0, 0, 0, 0, count FROM daily_activity WHERE type = 'provider-error' AND ${isLately}`,
    ),
    ...readSessions(db, request, lost, undecided),
    decisions: readDecisions(db, lookUp, undecided, sessionsSince, limit),
    ...readInterventions(db, lookUp, sessionsSince, request.interventionLimit),
    loops: readLoops(store, sessionsSince, limit).map((loop) => ({
      ...loop,
      session: toSessionName(lookUp(loop.sessionId)),
    })),
    mayLackEvents,
    warnings,
  }
}

/** Each loop that went on into the period, counted whole. Store format 1 kept only a row's repeats, and not what they cost. */
function readLoops({ db }: OpenStore, since: number, limit: number) {
  return select(
    db,
    v.object({
      at: amount,
      sessionId: name,
      tool: name,
      provider: name,
      model: name,
      errorClass: name,
      count: amount,
      cost: v.nullable(amount),
    }),
    `SELECT max(at) AS at, session_id AS sessionId, tool_name AS tool, provider, model, error_class AS errorClass,
      count(*) AS count, total(cost) AS cost FROM loop_calls GROUP BY loop HAVING max(at) >= ?1
    UNION ALL
    SELECT at, ifnull(session_id, ''), tool_name, provider, model, ifnull(error_class, 'other'), repeats, NULL
    FROM calls INDEXED BY calls_repeated WHERE repeats > 1 AND repeats >= ${LOOP_FAILURES} AND at >= ?1 AND outcome != 'ok'
      AND ${SUCCEEDED_OR_FAILED} AND key NOT IN (SELECT call_key FROM loop_calls)
      AND at < ifnull((SELECT min(at) FROM states WHERE states.session_id = calls.session_id), at + 1)
    ORDER BY count DESC LIMIT ?2`,
    since,
    limit,
  )
}

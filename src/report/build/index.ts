// Builds the report from the facts of one store, or of many.
import { DAY_MS } from "../../support/time.ts"
import type { Facts, ReportRequest, Totals } from "../facts.ts"
import { describeIntervention } from "../intervention-words.ts"
import type { Overview, Report } from "../model.ts"
import { counted } from "../words.ts"
import { addTrends, modelNamer } from "./all-time.ts"
import { rank } from "./reliability.ts"
import { addHours, byUrgency, countsBy, toSessionEntry } from "./sessions.ts"
import { addUp, grouped, sum } from "./sums.ts"

const namerOf = (stores: Facts[]) => modelNamer(stores.flatMap(({ models }) => models))
const rowsOf = <Field extends keyof Totals>(stores: Facts[], field: Field) =>
  stores.flatMap(({ totals }) => totals.flatMap((part): Totals[Field][number][] => part[field]))
const newestFirst = (a: { at: number }, b: { at: number }) => b.at - a.at

export function buildOverview(stores: Facts[], request: ReportRequest): Overview {
  return {
    generatedAt: request.now,
    ...listSessions(stores, request),
    ...listDecisions(stores, request),
    ...listInterventions(stores),
    ...rankAll(stores, request),
  }
}

function listSessions(stores: Facts[], { now, sessionsSince, limit }: ReportRequest) {
  const nameOf = namerOf(stores)
  const all = stores.flatMap(({ sessions }) => sessions).toSorted(byUrgency)
  const sessions = all.slice(0, limit).map((session) => toSessionEntry(session, sessionsSince, now))
  const unrecorded = sum(stores, (store) => store.unrecordedSessions)
  const gap = `The state of ${counted(unrecorded, "session")} in this period is unknown: an older version of the plugin recorded no states.`
  return {
    warnings: [...new Set([...stores.flatMap(({ warnings }) => warnings), ...(unrecorded > 0 ? [gap] : [])])],
    total: { ...countsBy((kind) => sum(stores, ({ counts }) => counts[kind])), cost: sum(stores, ({ cost }) => cost) },
    sessions,
    sessionsSince,
    queues: [],
    omittedSessions: sum(stores, (store) => store.omittedSessions) + all.length - sessions.length,
    earlierUnfinished: sum(stores, (store) => store.earlierUnfinished),
    hours: addHours(sessions),
    loops: stores
      .flatMap(({ loops }) => loops)
      .map(({ provider, ...loop }) => ({ ...loop, model: nameOf({ provider, model: loop.model }) }))
      .toSorted((a, b) => b.count - a.count)
      .slice(0, limit),
  }
}

function listDecisions(stores: Facts[], { limit }: ReportRequest) {
  const nameOf = namerOf(stores)
  const all = stores.map(({ decisions }) => decisions)
  const repairs = all
    .flatMap((each) => each.repairs)
    .map(({ provider, ...repair }) => ({ ...repair, model: nameOf({ provider, model: repair.model }) }))
  const undecided = all
    .flatMap((each) => each.undecided)
    .toSorted(newestFirst)
    .slice(0, limit)
  const decided = [...repairs, ...all.flatMap((each) => each.answered)].toSorted(newestFirst).slice(0, limit)
  return { undecided, decided, omitted: sum(all, ({ total }) => total) - undecided.length - decided.length }
}

function listInterventions(stores: Facts[]) {
  return {
    interventions: stores
      .flatMap(({ interventions }) => interventions)
      .toSorted(newestFirst)
      .map((step) => ({ ...step, sentence: describeIntervention(step) })),
    omittedInterventions: sum(stores, (store) => store.omittedInterventions),
  }
}

function rankAll(stores: Facts[], { now }: ReportRequest) {
  const nameOf = namerOf(stores)
  const trends = addTrends(stores)
  const calls = rowsOf(stores, "calls")
  const shared = { now, durationBounds: stores[0]?.durationBounds ?? [] }
  return {
    tools: rank({
      ...shared,
      calls: calls.map((row) => ({ ...row, name: row.tool })),
      days: stores.flatMap(({ toolDays }) => toolDays.map((row) => ({ ...row, name: row.tool }))),
      requests: [],
      trends: trends.tool,
    }),
    models: rank({
      ...shared,
      calls: calls.map((row) => ({ ...row, name: nameOf(row) })),
      days: stores.flatMap(({ modelDays }) => modelDays.map((row) => ({ ...row, name: nameOf(row) }))),
      requests: [
        ...rowsOf(stores, "usage").map((row) => ({ name: nameOf(row), steps: row.steps, errors: 0 })),
        ...rowsOf(stores, "providerErrors").map((row) => ({ name: nameOf(row), steps: 0, errors: row.count })),
      ],
      trends: trends.model,
    }),
  }
}

export function buildReport(project: string, stores: Facts[], request: ReportRequest): Report {
  const { now, totalsSince: since } = request
  const nameOf = namerOf(stores)
  const calls = rowsOf(stores, "calls").map((row) => ({ ...row, model: nameOf(row) }))
  const matrix = grouped(calls, ({ tool, model }) => ({ tool, model }), addUp)
  const pairs = new Map(matrix.map((pair) => [`${pair.tool}\0${pair.model}`, pair]))
  const failed = calls.flatMap(({ errorClass, ...row }) => (errorClass === null ? [] : [{ ...row, errorClass }]))
  return {
    project,
    since,
    days: since === null ? null : (now - since) / DAY_MS,
    ...buildOverview(stores, request),
    daily: grouped(
      rowsOf(stores, "days"),
      ({ day }) => ({ day }),
      (rows) => ({ ...addUp(rows), cost: sum(rows, ({ cost }) => cost) }),
    ),
    matrix,
    errors: grouped(failed, ({ tool, model, errorClass }) => ({ tool, model, errorClass }), addUp)
      .map((row) => {
        const { calls: all, attempts } = pairs.get(`${row.tool}\0${row.model}`) ?? row
        return { ...row, calls: all, attempts }
      })
      .toSorted((a, b) => b.failedAttempts - a.failedAttempts),
    repairs: grouped(
      rowsOf(stores, "repairs"),
      (row) => ({ model: nameOf(row), problem: row.problem, remedy: row.remedy }),
      (rows) => ({ count: sum(rows, ({ count }) => count) }),
    ).toSorted((a, b) => b.count - a.count),
    subagents: grouped(
      calls.filter(({ kind }) => kind === "subagent"),
      ({ model }) => ({ model }),
      addUp,
    ).toSorted((a, b) => b.failures - a.failures),
    usage: grouped(
      rowsOf(stores, "usage"),
      (row) => ({ model: nameOf(row) }),
      (rows) => ({
        steps: sum(rows, ({ steps }) => steps),
        tokensIn: sum(rows, ({ tokensIn }) => tokensIn),
        tokensOut: sum(rows, ({ tokensOut }) => tokensOut),
        cost: sum(rows, ({ cost }) => cost),
      }),
    ).toSorted((a, b) => b.cost - a.cost),
  }
}

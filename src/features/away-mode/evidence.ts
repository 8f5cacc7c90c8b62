// Gathers what a turn's end is judged by while the work goes on, and finds out the rest when a rule asks for it.
import {
  type Examiner,
  type FeatureContext,
  isAtWork,
  isReadOnlyTool,
  lazyPart,
  type RootRecord,
  type Work,
} from "../../core/index.ts"
import { expiringMap } from "../../support/expiring.ts"
import { describeError } from "../../support/text.ts"
import { DAY_MS, WEEK_MS } from "../../support/time.ts"
import { after, every } from "../../support/timers.ts"
import { followChanges } from "./changes/index.ts"
import type { AwayModeSettings } from "./settings.ts"

const FIRST_CLEAN_UP_MS = 60_000

const lacksBaseline = (record: RootRecord) => record.sinceMessage.work.baseline === undefined && isAtWork(record)

export function gatherEvidence(context: FeatureContext<AwayModeSettings>) {
  const { host, sessions, roots, away, keepsText, checkCommand, log, tellUser, shutdown } = context
  const call = context.defineOwnCall()
  const load = lazyPart(context, "Away mode", () => import("./examiners.ts"))
  let loaded: ReturnType<Awaited<ReturnType<typeof load>>["createExaminers"]> | undefined
  async function examiners() {
    const { createExaminers } = await load()
    return (loaded ??= createExaminers(context, call))
  }

  // A request is never written to disk.
  const requests = expiringMap<string>({ max: 100, ttlMs: WEEK_MS })
  const baselines = new Map<string, Promise<void>>()
  const snapshots = new Map<string, Promise<string | undefined>>()

  function note({ id, sinceMessage }: RootRecord, facts: Work): void {
    const work: Record<string, unknown> = sinceMessage.work
    if (Object.entries(facts).some(([name, value]) => work[name] !== value)) roots.tell(id, { type: "noted", facts })
  }

  /** The check and the list of changes both want one as work begins. */
  function take(id: string): Promise<string | undefined> {
    const taking =
      snapshots.get(id) ??
      examiners()
        .then(({ checker }) => checker.take(id, shutdown))
        .catch((error: unknown) => void (shutdown.aborted || log.warn("Taking a snapshot failed", error)))
        .finally(() => snapshots.delete(id))
    snapshots.set(id, taking)
    return taking
  }

  const changesRecorded = followChanges(context, { take, stretches: async () => (await examiners()).stretches })

  /** Pending until the tree from which this work's changes are counted is known. */
  function takeBaseline(record: RootRecord): Promise<void> | undefined {
    const { id } = record
    if (!lacksBaseline(record)) return undefined
    const taking =
      baselines.get(id) ??
      take(id).then((tree) => {
        baselines.delete(id)
        note(roots.recordOf(id), { baseline: tree ?? "" })
      })
    baselines.set(id, taking)
    return taking
  }

  const checkOf = (record: RootRecord) => record.task?.check?.command ?? checkCommand()
  const isWatching = (record: RootRecord) => away.isOn() && checkOf(record) !== undefined
  host.calls.beforeCall((sessionId) => {
    const record = roots.recordOf(sessionId)
    if (sessionId === record.id) note(record, { lostSubagent: undefined })
    const { baseline, unwatchedSince = record.workSince } = record.sinceMessage.work
    if (baseline !== undefined) return undefined
    return isWatching(record) ? takeBaseline(record) : void note(record, { unwatchedSince })
  })
  roots.onChange(({ record }) => {
    // Begun early, so that the first call seldom has to wait for it.
    if (lacksBaseline(record) && isWatching(record)) void takeBaseline(record)
    if (keepsText || !record.sinceMessage.work.baseline || isAtWork(record) || !record.sinceMessage.isSettled) return
    // No text may be kept once the turn is judged. Work that goes on from here is compared with a commit.
    note(record, { baseline: undefined, sentBackAt: undefined, unwatchedSince: record.workSince })
    return examiners().then(({ checker }) => checker.forget(record.id))
  })
  host.calls.onCall(({ sessionId, tool, kind, outcome }) => {
    const record = roots.recordOf(sessionId)
    const mayWrite = kind === "other" && !isReadOnlyTool(tool) && outcome !== "denied"
    note(record, {
      calledInTurn: true,
      ...(mayWrite && { mayHaveWritten: true, wroteSinceCheck: true }),
      ...(sessionId === record.id && kind === "subagent" && outcome !== "ok" && { lostSubagent: true }),
    })
  })
  // The call of a background subagent has long returned when it fails.
  host.sessions.onEvent((event) => {
    if (event.type !== "turn-ended" || event.end.state === "finished") return
    const record = roots.recordOf(event.sessionId)
    if (sessions.get(event.sessionId).parentId === record.id) note(record, { lostSubagent: true })
  })
  sessions.onFilesChanged(({ sessionId }) => {
    const record = roots.recordOf(sessionId)
    if (record.sinceMessage.work.mayHaveWritten) note(record, { changedFiles: true })
  })
  host.sessions.onHumanMessage(({ sessionId, text }) => requests.set(sessionId, text))
  sessions.onDeleted((id) => loaded?.checker.forget(id))

  const cleanUp = () =>
    void examiners()
      .then(({ checker }) => checker.dropOld())
      .catch((error: unknown) => log.warn("Removing old snapshots failed", error))
  after(shutdown, FIRST_CLEAN_UP_MS, cleanUp)
  every(shutdown, DAY_MS, cleanUp)

  const examine: Examiner = async (what, record, signal) => {
    const { id } = record
    try {
      if (what === "goal") return { goal: { isActive: await host.sessions.hasActiveGoal(id) } }
      // What the check writes is not the session's work.
      if (what === "check") await changesRecorded(id)
      const { checker, read } = await examiners()
      if (what === "reading") return await read(record, requests.get(id), signal)
      const command = checkOf(record)
      const mayBeDue = record.check !== undefined || record.task?.check || record.sinceMessage.work.mayHaveWritten
      return command !== undefined && mayBeDue ? await checker.examine(record, command, signal) : { check: {} }
    } catch (error) {
      if (what === "check" && !signal.aborted) tellUser(`Away mode could not run its check: ${describeError(error)}`)
      else if (!signal.aborted) log.warn(`Away mode could not examine session ${id}`, error)
      return { [what]: {} }
    }
  }
  return { examine, changesRecorded }
}

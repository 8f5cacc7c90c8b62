// Runs each root's record: hands an event to `nextAction`, saves what comes back, and only then acts on it.
import type { Host } from "../../port/host.ts"
import type { Companion } from "../../port/plugin.ts"
import type { ModelRef } from "../../port/sessions.ts"
import { createFeed, type Feed } from "../../support/boundary.ts"
import { expiringMap } from "../../support/expiring.ts"
import { describeError } from "../../support/text.ts"
import { after, type Cancel } from "../../support/timers.ts"
import type { Activity } from "../activity.ts"
import type { Attention, PromptItem } from "../attention.ts"
import type { Away } from "../away.ts"
import type { SessionStates } from "../sessions/index.ts"
import type { TuiLink } from "../tui-link.ts"
import { createAlarms } from "./alarms.ts"
import type { RecordFiles } from "./files.ts"
import { type Need, needsOf } from "./needs.ts"
import { type Next, nextAction } from "./next-action.ts"
import { createPerformer } from "./perform.ts"
import { isAtWork, mayGoOn, newRecord, type RootRecord } from "./record.ts"
import type { Examiner, Policy, RootEvent } from "./vocabulary.ts"

/** Where no budget depends on it, a kill loses at most this much of the count of cost. */
const SAVE_COST_MS = 10_000

/** A root as it stands now. */
export interface RootStanding extends Pick<Next, "record" | "resumeAt"> {
  needs: Need[]
  /** Nothing more is known of it here. "taken" says that another process holds it now. */
  isGone?: "deleted" | "taken"
}

type FeatureEvent =
  | "looping"
  | "limit-used"
  | "user-called"
  | "noted"
  | "watched"
  | "task-renewed"
  | "task-ended"
  | "deferred"
  | "question-answered"
  | "question-called"

export interface Roots {
  /** Of the tree that this session is in. */
  recordOf(sessionId: string): RootRecord
  /** Those that this instance has followed, most recent first. */
  all(): RootStanding[]
  /** Fired after every event that may have changed a root's standing. */
  onChange(listener: (standing: RootStanding) => void): void
  /** Tells the tree that this session is in of an event that only a feature sees. */
  tell(sessionId: string, event: RootEvent & { type: FeatureEvent }): void
  /** For a session that is about to get a task from the queue. */
  noteTask(rootId: string, task: NonNullable<RootRecord["task"]>): void
  /** Asks the host what became of a turn whose start no instance saw. */
  recover(rootId: string): void
  /** Asks the rules again about every root that is at work. */
  reconsider(): void
  /** Without this, nothing follows any turn. */
  follow(policy: Policy, canUse: (model: ModelRef) => Promise<boolean>, examine: Examiner): void
}

export interface RootsInput extends Pick<Companion, "log" | "boundary" | "shutdown"> {
  host: Host
  sessions: SessionStates
  attention: Attention
  activity: Feed<Activity>
  away: Away
  tui: Pick<TuiLink, "lastPublishFailed">
  files: RecordFiles
  paths: { root: string }
  /** Aborts when a newer instance in this process serves the same directory. `shutdown` then does too. */
  replaced: AbortSignal
  keyAt(rootId: string): number
  tellUser(problem: string): void
}

interface Entry extends RootStanding {
  /** Without the lease, the record is only as we last saw it. */
  hasLease: boolean
  /** Absent if it was never saved, or the latest save failed. */
  savedAt?: number
  /** Present while the record holds a cost that a timer is going to save. */
  cancelCostSave?: Cancel
}

export function createRoots(input: RootsInput) {
  const { sessions, attention, away, tui, files, tellUser, log, boundary, shutdown } = input
  // Nothing expires, since a question may stay open for weeks.
  const entries = expiringMap<Entry>({ max: 1000, ttlMs: Infinity })
  const changes = createFeed<RootStanding>(boundary, "a root's new standing")
  const rootOf = (sessionId: string) => sessions.rootOf(sessionId).id
  let policy: Policy = { rules: [], waitMs: 0 }
  let hasToldOfDisk = false
  const alarms = createAlarms(shutdown, tui.lastPublishFailed, (id) =>
    boundary("a root's timer", () => dispatch(id, { type: "timer" })),
  )
  const performer = createPerformer(input, { dispatch, remove, promptsOf, recordOf: (id) => entries.peek(id)?.record })

  /** Away mode goes on from memory when the disk fails it. */
  function onDisk<Result>(work: () => Result): Result | undefined {
    try {
      return work()
    } catch (error) {
      if (hasToldOfDisk || !away.isOn()) return void log.debug(`a record was not saved: ${describeError(error)}`)
      hasToldOfDisk = true
      return void tellUser(
        `Away mode cannot save its records (${describeError(error)}), so a restart would drop its plans.`,
      )
    }
  }

  /** The record, if we still hold it. Another process takes it when the session goes on there. */
  function held(id: string): RootRecord | undefined {
    const entry = entries.peek(id)
    if (!entry?.hasLease) return undefined
    if (!onDisk(() => files.isTakenByAnother(id)) || entry.savedAt === undefined) return entry.record
    forget(id, "taken")
    return undefined
  }

  function forget(id: string, isGone: RootStanding["isGone"] = "deleted"): void {
    performer.callOffExamination(id)
    alarms.set(id, undefined)
    entries.peek(id)?.cancelCostSave?.()
    if (entries.delete(id)) changes.emit({ record: newRecord(id), needs: [], resumeAt: undefined, isGone })
  }

  /** A record that we do not hold is left alone, or taken if it is "resting", or from "anywhere": a live host too. */
  function dispatch(id: string, event: RootEvent, take?: "resting" | "anywhere"): void {
    if (shutdown.aborted && event.type !== "unloaded") return
    const own = held(id)
    if (own || !take) return own && step(own, event)
    const saved = onDisk(() => files.take(id, take === "anywhere"))
    if (!saved) return take === "anywhere" ? step(entries.peek(id)?.record ?? newRecord(id), event) : undefined
    // A dismissal from while nobody held it is about the needs as they were saved, so it goes before the event.
    const at = onDisk(() => files.takeDismissal(id))
    const [first = event, ...rest]: RootEvent[] = [
      ...(isOpen(saved) || event.type === "taken-over" ? [{ type: "taken-over" } as const] : []),
      ...(at ? [{ type: "dismissed", at } as const] : []),
      ...(event.type === "taken-over" ? [] : [event]),
    ]
    step(saved, first)
    for (const next of rest) dispatch(id, next, take)
  }

  function step(before: RootRecord, event: RootEvent): void {
    const { id } = before
    const title = sessions.get(id).title || before.title
    const situation = {
      ...away.situation(),
      now: Date.now(),
      keyAt: input.keyAt(id),
      totalCost: policy.totalCost?.(),
      random: Math.random(),
    }
    const { record, actions, wakeAt, resumeAt } = nextAction(
      { ...before, title, worktree: input.paths.root },
      event,
      situation,
      policy,
    )
    const savedAt = onDisk(() => (files.save(record), situation.now))
    const isSaved = savedAt !== undefined
    const hasLease = isOpen(record) || !isSaved || !onDisk(() => (files.release(id), true))

    entries.peek(id)?.cancelCostSave?.()
    entries.set(id, { record, resumeAt, needs: [], hasLease, savedAt })
    if (!record.sinceMessage.examining || actions.some(({ type }) => type === "examine"))
      performer.callOffExamination(id)
    alarms.set(id, wakeAt)
    if (shutdown.aborted) return
    announce(id)
    for (const action of actions) void boundary(`the action ${action.type}`, () => performer.perform(record, action))
  }

  /** Asking the rules and saving would slow each step, so a cost that no budget depends on is saved a little later. */
  function spend(id: string, cost: number): void {
    const [entry, now] = [entries.peek(id), Date.now()]
    const isFresh = entry && held(id)?.inTurn && now - (entry.savedAt ?? 0) < SAVE_COST_MS
    if (!isFresh || (policy.hasSessionBudget && away.situation().hasLimits))
      return dispatch(id, { type: "spent", cost }, "anywhere")
    const { sinceMessage } = entry.record
    entry.record = { ...entry.record, seenAt: now, sinceMessage: { ...sinceMessage, cost: sinceMessage.cost + cost } }
    const save = () => void boundary("saving a cost", () => dispatch(id, { type: "spent", cost: 0 }))
    entry.cancelCostSave ??= after(shutdown, SAVE_COST_MS, save)
  }

  function announce(id: string): void {
    if (shutdown.aborted) return
    // A prompt can open in a session that has had no turn here, or whose parent is not known yet.
    const entry: Entry = entries.peek(id) ?? {
      record: newRecord(id),
      resumeAt: undefined,
      needs: [],
      hasLease: false,
    }
    const { root, descendants } = sessions.treeOf(id)
    entry.needs = needsOf(entry.record, root.id === id ? [root, ...descendants] : [], promptsOf(id))
    if (entry.needs.length > 0 && !entries.has(id)) entries.set(id, entry)
    if (entries.has(id)) changes.emit(entry)
  }

  function promptsOf(id: string): PromptItem[] {
    const prompts = attention.items().filter((item) => item.kind !== "problem")
    const members = new Set(
      [...new Set(prompts.map(({ sessionId }) => sessionId))].filter((each) => rootOf(each) === id),
    )
    return prompts.filter(({ sessionId }) => members.has(sessionId))
  }

  function remove(id: string): void {
    onDisk(() => files.remove(id))
    forget(id)
  }

  const roots: Roots = {
    recordOf: (sessionId) => entries.peek(rootOf(sessionId))?.record ?? newRecord(rootOf(sessionId)),
    all: () => entries.values(),
    onChange: changes.on,
    tell: (sessionId, event) => dispatch(rootOf(sessionId), event, "resting"),
    noteTask: (id, task) => dispatch(id, { type: "task-given", task }, "anywhere"),
    recover(id) {
      dispatch(id, { type: "turn-started" }, "anywhere")
      dispatch(id, { type: "taken-over" })
    },
    reconsider: () =>
      entries.values().forEach(({ record }) => isAtWork(record) && dispatch(record.id, { type: "situation-changed" })),
    follow(given, canUse, examine) {
      policy = given
      performer.use({ canUse, examine })
    },
  }
  const dispatchToAll = (event: RootEvent) => entries.values().forEach(({ record }) => dispatch(record.id, event))
  return {
    ...roots,
    dispatch,
    spend,
    held,
    announce,
    remove,
    forget,
    onDisk,
    dispatchToAll,
    find: (id: string) => entries.peek(id),
  }
}

/** It stays held while it may go on, a button may answer one of its questions, or a call is still to go out. */
const isOpen = (record: RootRecord) =>
  mayGoOn(record) || record.undecided.length > 0 || record.sinceMessage.unsent !== undefined

// What the queue does next, from how things stand. It changes nothing itself.
import { checkOf, hasEndedWell, mayGoOn, outcomeOf, type RootRecord } from "../../../core/index.ts"
import type { Hold, Task } from "../../../queue/index.ts"

/** A host that has taken a prompt starts its turn long before this. */
const TURN_START_MS = 120_000
/** V1 ends a turn over our own refusals, and is made to go on a second later. */
const AFTER_REFUSAL_MS = 5000

export interface Standing {
  now: number
  hostName: string
  isAway: boolean
  isOverBudget: boolean
  maxCost: number
  next: Task | undefined
  started: Task | undefined
  hold: Hold | undefined
  recordOf(sessionId: string): { record: RootRecord; isLookedAfter: boolean } | undefined
  isFolderBusy(): boolean
  /** Whether the process that gave the started task its prompt still runs. */
  isPrompterRunning(): boolean
  /** Whether the host has been asked about the started task's session, whose record was missing. */
  wasSought: boolean
}

export type Step =
  | { kind: "start" | "give" | "find-prompt" | "find-session" | "renew"; task: Task }
  /** With no record, its session was deleted. */
  | { kind: "finish"; task: Task; record: RootRecord | undefined; hold: Hold | undefined }
  | { kind: "hold"; hold: Hold }
  | { kind: "release" }

export function decide(standing: Standing): Step | undefined {
  const { started, next, hold, isAway, isOverBudget } = standing
  if (started) return follow(started, standing)
  if (hold && isOver(hold, standing)) return { kind: "release" }
  if (hold || !next || !isAway) return undefined
  if (isOverBudget) return { kind: "hold", hold: { reason: "budget" } }
  return standing.isFolderBusy() ? undefined : { kind: "start", task: next }
}

function follow(task: Task, standing: Standing): Step | undefined {
  const { now, hostName, hold, isAway, isOverBudget } = standing
  const { session, id: taskId } = task
  const found = session && standing.recordOf(session.id)
  const elsewhere: Step | undefined =
    hold || !isAway ? undefined : { kind: "hold", hold: { reason: "elsewhere", taskId, sessionId: session?.id } }

  if (!session || found?.record.turn === 0 || (!found && !session.prompted)) {
    if (hold && isOver(hold, standing)) return { kind: "release" }
    if (hold || !isAway) return undefined
    const { prompted } = session ?? {}
    if (prompted && standing.isPrompterRunning() && now - prompted.at < TURN_START_MS) return undefined
    if (session && session.host !== hostName) return elsewhere
    if (prompted) return { kind: "find-prompt", task }
    if (isOverBudget) return { kind: "hold", hold: { reason: "budget" } }
    return standing.isFolderBusy() ? undefined : { kind: "give", task }
  }
  // A record is also lost to damage or to age.
  if (!found && !standing.wasSought) return session.host === hostName ? { kind: "find-session", task } : elsewhere
  if (found && !isAtRest(found.record, now)) {
    if (!found.isLookedAfter && mayGoOn(found.record)) return elsewhere
    return hold ? { kind: "release" } : undefined
  }
  if (found && waitsForBudget(found.record, standing.maxCost)) {
    if (isOverBudget) return hold ? undefined : { kind: "hold", hold: { reason: "budget" } }
    if (hold && isOver(hold, standing)) return { kind: "release" }
    if (session.host !== hostName) return elsewhere
    return hold || !isAway || standing.isFolderBusy() ? undefined : { kind: "renew", task }
  }
  const reason = found ? reasonToHold(found.record) : "aborted"
  return { kind: "finish", task, record: found?.record, hold: reason && { reason, taskId, sessionId: session.id } }
}

function isAtRest(record: RootRecord, now: number): boolean {
  const { end } = record.sinceMessage
  if (mayGoOn(record)) return false
  // A person has written, and their turn has yet to start.
  if (!end) return now - Math.max(record.personAt, record.seenAt) >= TURN_START_MS
  return end.state !== "aborted" || end.by !== "refusal" || now - end.at >= AFTER_REFUSAL_MS
}

/** The night's budget stopped it through no fault of its own. */
const waitsForBudget = ({ sinceMessage: { end, budgetStop, cost, wasAborted } }: RootRecord, maxCost: number) =>
  end?.state === "stopped" && budgetStop?.detail === "total" && cost < maxCost && !wasAborted

function reasonToHold(record: RootRecord): Hold["reason"] | undefined {
  const { end, wasAborted, gaveUp, findings, work, budgetStop } = record.sinceMessage
  if (wasAborted || (end?.state === "aborted" && end.by === "user")) return "aborted"
  if (gaveUp || end?.state === "failed" || end?.state === "cut" || (end?.state === "aborted" && !budgetStop))
    return "gave-up"
  // One that was stopped while it mended has no outcome, and its check has not run again.
  if (!hasEndedWell(record) && (record.check?.status === "failed" || record.check?.status === "timed-out"))
    return "failing"
  // One that was blocked before it changed anything has broken nothing.
  const isOnlyBlocked = findings.reading?.verdict === "blocked" && !work.mayHaveWritten
  return outcomeOf(record) === "failing" && !isOnlyBlocked ? "failing" : undefined
}

/** A person's abort, and a task that cannot start, wait for that person's word. */
function isOver({ reason, sessionId }: Hold, { recordOf, isAway, isOverBudget, started, hostName }: Standing): boolean {
  if (reason === "budget") return isAway && !isOverBudget
  if (reason === "elsewhere") return !started || started.session?.host === hostName
  const record = sessionId === undefined ? undefined : recordOf(sessionId)?.record
  if (!record || mayGoOn(record) || !hasEndedWell(record) || reasonToHold(record)) return false
  return reason === "gave-up" || (reason === "failing" && checkOf(record)?.status === "passed")
}

// Asks V2 about a turn whose events were missed: before this instance started, or in a gap of the event stream.
import type { Sessions } from "../../port/sessions.ts"
import { pause } from "../../support/timers.ts"
import { withDeadline } from "../deadline.ts"
import { callKey } from "../in-flight.ts"
import { QUESTION_TOOL, readSubquestions } from "../question-input.ts"
import { toRunningCall } from "../running-call.ts"
import { carried } from "./carried.ts"
import { SUBAGENT_TOOL } from "./envelope.ts"
import { toFailure } from "./failure.ts"
import type { V2 } from "./runtime.ts"
import { hasStoredEnd, interruptionOf, lastReply, lastText, type Stored, storedEnd, timeInTurn } from "./stored-end.ts"
import { isSessionGone, readMessages, readSession, sessionRef } from "./transcript.ts"

/** Time for the stream to be read again, and for its events to arrive. They say more than what is stored. */
const EVENT_DELAY_MS = 1000
/** Time for `session.wait` to return for an idle session. */
const IDLE_ANSWER_MS = 250
/** The service resumes the turns that were cut as it starts, but may have loaded us first. This makes 5 s. */
const SERVICE_CHECKS = 20

/** The running turns whose end is being waited for. */
const awaited = new WeakSet<AbortSignal>()

type Found = Awaited<ReturnType<Sessions["catchUp"]>>

export async function catchUp(v2: V2, sessionId: string, wasUnloaded: boolean): Promise<Found> {
  await v2.listening
  return unlessGone(async () => {
    const { parentID, title = "", location } = await readSession(v2, sessionId)
    // It was moved to another project, whose instance follows it.
    if (location.directory !== v2.context.location.directory) return "gone"
    v2.adopt(sessionId)
    v2.turns.emit(sessionId, { type: "described", parentId: parentID ?? null, title })
    let isFollowed = false
    for (let checks = process.argv.includes("--service") ? SERVICE_CHECKS : 1; checks > 0 && !isFollowed; checks--)
      isFollowed = await follow(v2, sessionId, wasUnloaded)
    v2.shutdown.throwIfAborted()
    return isFollowed ? "followed" : "cut"
  })
}

export async function closeGap(v2: V2, sessionId: string): Promise<void> {
  await pause(v2.shutdown, EVENT_DELAY_MS)
  if (!v2.shutdown.aborted) await followOrEnd(v2, sessionId)
}

/** False if the session is at work again. */
export async function endIfUnstored(v2: V2, sessionId: string, turn: AbortSignal): Promise<boolean> {
  if (!(await askIfIdle(v2, sessionId)).isIdle) return false
  const stored = await readStored(v2, sessionId)
  // The event of a stored end is only late, or in a gap.
  if (!turn.aborted && !hasStoredEnd(stored))
    v2.turns.endAsStored(sessionId, storedEnd(stored) ?? { state: "failed", failure: { cause: "other" } })
  return true
}

async function followOrEnd(v2: V2, sessionId: string): Promise<void> {
  const found = await unlessGone(async () => ((await follow(v2, sessionId)) ? "followed" : "cut"))
  if (found === "gone") v2.turns.deleted(sessionId)
  if (found === "cut") v2.turns.end(sessionId, { state: "aborted", by: "host" })
}

const unlessGone = (ask: () => Promise<Found>) =>
  ask().catch((error: unknown): Found => {
    if (isSessionGone(error)) return "gone"
    throw error
  })

/** Fires what was missed of the session's latest turn. False, with nothing fired, if that has no end and does not run. */
async function follow(v2: V2, sessionId: string, wasUnloaded = false): Promise<boolean> {
  const { turns } = v2
  const startedBefore = timeInTurn(await readStored(v2, sessionId))
  const isAwaited = turns.isRunning(sessionId) && awaited.has(turns.signal(sessionId))
  const { isIdle, idle } = isAwaited ? { isIdle: false } : await askIfIdle(v2, sessionId)
  const known = { calls: turns.runningCalls(sessionId), prompts: turns.openPrompts(sessionId) }
  const permissions = await listPermissions(v2, sessionId)
  const stored = await readStored(v2, sessionId)
  const end = storedEnd(stored)
  const wasCut = !end || (wasUnloaded && end.state === "aborted" && (await wasCutWithParent(v2, sessionId)))

  // The next instance takes over from here.
  if (v2.shutdown.aborted) return true
  if (!turns.isRunning(sessionId) && turns.endedSince(sessionId, timeInTurn(stored))) return true
  if (isIdle) {
    // Another turn has started meanwhile, and must not be taken for one that was cut.
    if (timeInTurn(stored) !== startedBefore) return follow(v2, sessionId)
    if (!wasCut) turns.endAsStored(sessionId, end)
    return !wasCut
  }

  turns.start(sessionId)
  const open = announceOpenWork(v2, sessionId, stored, permissions)
  for (const id of known.prompts) if (!open.has(id)) turns.closePrompt(sessionId, id)
  for (const id of known.calls) if (!open.has(id)) turns.endCall(sessionId, id)
  if (idle) void v2.boundary("waiting for a turn's end", () => awaitEnd(v2, sessionId, idle))
  return true
}

/** A plugin cannot ask whether a session is running. It can only wait for it to be idle. */
async function askIfIdle(v2: V2, sessionId: string): Promise<{ isIdle: boolean; idle?: Promise<unknown> }> {
  let isIdle = false
  const idle = v2.context.session.wait(sessionRef(sessionId)).then(() => (isIdle = true))
  const answer = pause(v2.shutdown, IDLE_ANSWER_MS)
  await Promise.race([idle, answer])
  await answer
  // On a busy host the timer may come first, but a later request does not.
  await readSession(v2, sessionId)
  return { isIdle, idle }
}

/** The event of the turn's end may be lost too, or may have gone by just now. */
async function awaitEnd(v2: V2, sessionId: string, idle: Promise<unknown>): Promise<void> {
  const turn = v2.turns.signal(sessionId)
  awaited.add(turn)
  await idle.finally(() => awaited.delete(turn))
  await pause(turn, EVENT_DELAY_MS)
  if (!turn.aborted) await followOrEnd(v2, sessionId)
}

/** As V2 shuts down it stores no end for a turn, but a person's abort for the subagents that the turn waits for. */
async function wasCutWithParent(v2: V2, sessionId: string): Promise<boolean> {
  const { parentID } = await readSession(v2, sessionId)
  if (!parentID) return false
  const interruption = interruptionOf(sessionId, await readMessages(v2, parentID))
  return interruption === "stored" ? wasCutWithParent(v2, parentID) : interruption === "unstored"
}

const readStored = async (v2: V2, sessionId: string): Promise<Stored> => ({
  session: await readSession(v2, sessionId),
  messages: await readMessages(v2, sessionId),
})

const listPermissions = ({ context }: V2, sessionId: string) =>
  withDeadline("permission.list", context.permission.list(sessionRef(sessionId)))

/** Returns the ids of the running calls and open prompts. Those that are known already are not fired again. */
function announceOpenWork(
  { turns, questionsOpened }: V2,
  sessionId: string,
  stored: Stored,
  permissions: Awaited<ReturnType<typeof listPermissions>>,
): Set<string> {
  const open = new Set<string>()
  const { content = [], retry } = lastReply(stored) ?? {}
  const text = lastText(stored)
  if (text) turns.noteText(sessionId, text)
  if (retry && retry.at > Date.now())
    turns.emit(sessionId, {
      type: "retry-scheduled",
      number: retry.attempt - 1,
      nextAttemptAt: retry.at,
      failure: toFailure(retry.error),
    })

  for (const part of content) {
    if (part.type !== "tool" || part.state.status !== "running") continue
    const { id: callId, name, state } = part
    open.add(callId)
    turns.startCall(sessionId, toRunningCall(callId, name, state.input, SUBAGENT_TOOL))
    const subquestions = name === QUESTION_TOOL && readSubquestions(state.input)
    if (!subquestions || permissions.some(({ source }) => source?.id === callId)) continue
    // Only the event that opens a form has its id. No draft lock matches the one that we make up.
    const id = carried.questionIds.get(callKey(sessionId, callId)) ?? `${sessionId}-${callId}`
    open.add(id)
    questionsOpened.emit({ sessionId, callId, id, subquestions })
  }
  // V2 lists no forms, so one that is not a question is missed if it opened during a reload or a gap.
  const forms = carried.forms.values().filter((form) => form.sessionId === sessionId)
  for (const prompt of [
    ...permissions.map(({ id, action, resources }) => ({ id, kind: "permission" as const, action, resources })),
    ...forms.map((form) => form.prompt),
  ]) {
    open.add(prompt.id)
    turns.openPrompt(sessionId, prompt)
  }
  return open
}

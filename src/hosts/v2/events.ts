// Turns V2's events into the port's session events.
import { resolve } from "node:path"
import type { AbortCause, TurnEnd } from "../../port/events.ts"
import { filesChangedBy } from "../changed-files.ts"
import { finishesBefore } from "../deadline.ts"
import { callKey, inFlight } from "../in-flight.ts"
import { toRunningCall } from "../running-call.ts"
import { pause } from "../../support/timers.ts"
import { SUBAGENT_TOOL } from "./envelope.ts"
import { toFailure } from "./failure.ts"
import { questionCallId, toPrompt } from "./forms.ts"
import type { V2 } from "./runtime.ts"
import { watchShellOutput } from "./shell-output.ts"
import { readMessages, readSession, sessionRef, toTranscript } from "./transcript.ts"

/** Time for the event of a turn's end to arrive, since it says more than the stored outcome does. */
const EVENT_DELAY_MS = 1000

/** A host that is stopping says so only in the errors of the calls that were waiting for a person. */
const SHUTDOWN = /because the location shut down/
const REFUSAL = /^The user (?:declined this tool call|dismissed this question)/

/** By the outcome that V2 stores for a session's latest turn. */
const STORED_ENDS: Record<string, TurnEnd> = {
  succeeded: { state: "finished" },
  failed: { state: "failed", failure: { cause: "other" } },
}

export function watchSessionEvents(v2: V2): void {
  watchTitles(v2)
  watchTurns(v2)
  watchCalls(v2)
  watchPrompts(v2)
  watchShellOutput(v2)
}

function watchTitles(v2: V2): void {
  const { onEvent, turns } = v2
  const described = inFlight<true>()

  function describe(sessionId: string, { parentID, title = "" }: { parentID?: string; title?: string }): void {
    described.set(sessionId, true)
    turns.emit(sessionId, { type: "described", parentId: parentID ?? null, title })
  }
  const lookUp = async (sessionId: string) => describe(sessionId, await readSession(v2, sessionId))

  onEvent("session.created", ({ data }) => describe(data.sessionID, data))
  onEvent("session.renamed", ({ data }) => lookUp(data.sessionID))
  turns.onEvent(({ type, sessionId }) => {
    // The next turn looks the session up again, since the core may have dropped it while it was idle.
    if (type === "turn-ended" || type === "deleted") described.delete(sessionId)
    return type === "turn-started" && !described.has(sessionId) ? lookUp(sessionId) : undefined
  })
}

function watchTurns(v2: V2): void {
  const { onEvent, turns } = v2
  const refused = inFlight<true>()

  function end(sessionId: string, how: TurnEnd): void {
    refused.delete(sessionId)
    turns.end(sessionId, how)
  }

  onEvent("session.execution.started", ({ data }) => turns.start(data.sessionID))
  // This also starts a turn that began before the plugin was loaded.
  onEvent("session.step.started", ({ data }) => {
    refused.delete(data.sessionID)
    turns.start(data.sessionID)
    // The previous step is over, also if the events that said so were lost.
    turns.endCallsAndPrompts(data.sessionID)
    turns.noteText(data.sessionID, "")
    turns.progress(data.sessionID)
  })
  onEvent("session.text.ended", ({ data }) => {
    // The step may have begun before the plugin was reloaded.
    turns.start(data.sessionID)
    if (data.text.trim()) turns.noteText(data.sessionID, data.text)
  })
  for (const type of ["session.text.delta", "session.reasoning.delta", "session.compaction.delta"] as const)
    onEvent(type, ({ data }) => turns.progress(data.sessionID))
  // V2 counts the request that failed as attempt 1.
  onEvent("session.retry.scheduled", ({ data: { sessionID, attempt, at } }) =>
    turns.emit(sessionID, { type: "retry-scheduled", number: attempt - 1, nextAttemptAt: at }),
  )

  onEvent("session.tool.failed", ({ data: { sessionID, error } }) => {
    if (REFUSAL.test(error.message)) refused.set(sessionID, true)
    if (error.type === "aborted" && SHUTDOWN.test(error.message)) end(sessionID, { state: "aborted", by: "host" })
  })
  onEvent("session.execution.succeeded", ({ data }) => {
    // The turn may have begun before the plugin was reloaded.
    turns.start(data.sessionID)
    end(data.sessionID, { state: "finished" })
  })
  onEvent("session.execution.failed", ({ data }) =>
    end(data.sessionID, { state: "failed", failure: toFailure(data.error) }),
  )
  onEvent("session.execution.interrupted", ({ data: { sessionID, reason } }) =>
    end(sessionID, { state: "aborted", by: abortCause(reason, refused.has(sessionID)) }),
  )
  onEvent("session.deleted", ({ data }) => turns.deleted(data.sessionID))

  /** The end of a turn may have been among the lost events, so the host is asked. */
  async function awaitEnd(sessionId: string, turn: AbortSignal): Promise<void> {
    const idle = () => v2.context.session.wait(sessionRef(sessionId))
    // Another turn may start meanwhile, and must not be given the outcome of this one.
    do {
      await idle()
      await pause(turn, EVENT_DELAY_MS)
    } while (!turn.aborted && !(await finishesBefore(AbortSignal.timeout(EVENT_DELAY_MS), idle())))
    const { outcome = "" } = await readSession(v2, sessionId)
    const reply = toTranscript(await readMessages(v2, sessionId)).at(-1)
    if (turn.aborted) return
    if (reply?.role === "assistant") turns.noteText(sessionId, reply.text)
    end(sessionId, STORED_ENDS[outcome] ?? { state: "aborted", by: "user" })
  }
  const awaited = new WeakSet<AbortSignal>()
  v2.onGap(() => {
    for (const sessionId of turns.runningSessions()) {
      const turn = turns.signal(sessionId)
      if (!awaited.has(turn)) void v2.boundary("waiting for a turn's end", () => awaitEnd(sessionId, turn))
      awaited.add(turn)
    }
  })
}

/** V2 gives "shutdown" as the reason after a refusal too. */
function abortCause(reason: string, afterRefusal: boolean): AbortCause {
  if (reason === "user") return "user"
  return afterRefusal ? "refusal" : "host"
}

function watchCalls({ onEvent, turns, context: { location } }: V2): void {
  // Only the event that opens a call's arguments names its tool.
  const tools = inFlight<string>()
  const toChange = inFlight<string[]>()
  onEvent("session.tool.input.started", ({ data }) => tools.set(callKey(data.sessionID, data.id), data.name))
  onEvent("session.tool.called", ({ data: { sessionID, id, input } }) => {
    const tool = tools.get(callKey(sessionID, id)) ?? "unknown"
    toChange.set(callKey(sessionID, id), filesChangedBy(tool, input, location.directory))
    turns.startCall(sessionID, toRunningCall(id, tool, input, SUBAGENT_TOOL))
  })
  onEvent("session.tool.progress", ({ data }) => turns.progress(data.sessionID))
  for (const type of ["session.tool.success", "session.tool.failed"] as const) {
    onEvent(type, ({ data: { sessionID, id } }) => {
      const key = callKey(sessionID, id)
      if (type === "session.tool.success") turns.filesChanged(sessionID, toChange.get(key) ?? [])
      toChange.delete(key)
      tools.delete(key)
      turns.endCall(sessionID, id)
    })
  }
  for (const type of ["session.step.ended", "session.step.failed"] as const) {
    onEvent(type, ({ data: { sessionID, files = [] } }) =>
      turns.filesChanged(
        sessionID,
        files.map((file) => resolve(location.project.directory, file)),
      ),
    )
  }
}

function watchPrompts({ onEvent, turns, notices }: V2): void {
  onEvent("permission.asked", ({ data: { id, sessionID, action, resources } }) =>
    turns.openPrompt(sessionID, { id, kind: "permission", action, resources }),
  )
  onEvent("permission.replied", ({ data }) => turns.closePrompt(data.sessionID, data.requestID))

  // A question closes with its call, since only the call's error tells a person's dismissal from the host's shutdown.
  const questionOfCall = inFlight<string>()
  const questions = inFlight<true>()
  onEvent("form.created", ({ data: { form } }) => {
    const callId = questionCallId(form)
    const key = callKey(form.sessionID, callId ?? "")
    if (callId !== undefined) {
      questionOfCall.set(key, form.id)
      questions.set(form.id, true)
    }
    turns.openPrompt(form.sessionID, toPrompt(form, notices.get(key)))
  })
  for (const type of ["session.tool.success", "session.tool.failed"] as const) {
    onEvent(type, ({ data: { sessionID, id } }) => {
      turns.closePrompt(sessionID, questionOfCall.get(callKey(sessionID, id)) ?? "")
      questionOfCall.delete(callKey(sessionID, id))
    })
  }
  for (const type of ["form.replied", "form.cancelled"] as const)
    onEvent(type, ({ data }) => questions.delete(data.id) || turns.closePrompt(data.sessionID, data.id))
}

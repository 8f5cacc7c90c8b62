// Turns V2's events into the port's session events.
import { resolve } from "node:path"
import type { AbortCause, TurnEnd } from "../../port/events.ts"
import { filesChangedBy } from "../changed-files.ts"
import { callKey, inFlight } from "../in-flight.ts"
import { toRunningCall } from "../running-call.ts"
import { watchBackgroundCommands } from "./background-commands.ts"
import { carried } from "./carried.ts"
import { SUBAGENT_TOOL } from "./envelope.ts"
import { REFUSAL, SHUTDOWN, toFailure } from "./failure.ts"
import { questionCallId, toPrompt } from "./forms.ts"
import type { V2 } from "./runtime.ts"
import { watchShellOutput } from "./shell-output.ts"
import { watchToolArguments } from "./tool-arguments.ts"
import { readSession } from "./transcript.ts"

export function watchSessionEvents(v2: V2): void {
  watchTitles(v2)
  watchTurns(v2)
  watchCalls(v2)
  watchPrompts(v2)
  watchShellOutput(v2)
  watchToolArguments(v2)
  watchBackgroundCommands(v2)
  watchGaps(v2)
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

  /** A hold ends a turn before V2 does, and on a busy host even before that turn's events have arrived. */
  function start({ data, created }: { data: { sessionID: string }; created: number }): void {
    if (created > (carried.heldAt.peek(data.sessionID) ?? -1)) turns.start(data.sessionID)
  }

  onEvent("session.execution.started", start)
  // This also starts a turn that began before the plugin was loaded.
  onEvent("session.step.started", (event) => {
    const { data } = event
    refused.delete(data.sessionID)
    start(event)
    // The previous step is over, also if the events that said so were lost.
    turns.endCallsAndPrompts(data.sessionID)
    turns.noteText(data.sessionID, "")
    turns.progress(data.sessionID)
  })
  onEvent("session.text.ended", (event) => {
    const { data } = event
    // The step may have begun before the plugin was reloaded.
    start(event)
    if (data.text.trim()) turns.noteText(data.sessionID, data.text)
  })
  for (const type of ["session.text.delta", "session.reasoning.delta"] as const)
    onEvent(type, ({ data }) => turns.streamed(data.sessionID, data.delta))
  onEvent("session.compaction.delta", ({ data }) => turns.streamed(data.sessionID, data.text))
  // V2 counts the request that failed as attempt 1.
  onEvent("session.retry.scheduled", ({ data: { sessionID, attempt, at, error } }) =>
    turns.emit(sessionID, {
      type: "retry-scheduled",
      number: attempt - 1,
      nextAttemptAt: at,
      failure: toFailure(error),
    }),
  )

  onEvent("session.tool.failed", ({ data: { sessionID, error } }) => {
    if (REFUSAL.test(error.message)) refused.set(sessionID, true)
    if (error.type === "aborted" && SHUTDOWN.test(error.message)) end(sessionID, { state: "aborted", by: "host" })
  })
  onEvent("session.execution.succeeded", ({ data }) => {
    // The turn may have begun before the plugin was reloaded.
    if (!carried.heldAt.has(data.sessionID)) turns.start(data.sessionID)
    end(data.sessionID, { state: "finished" })
  })
  onEvent("session.execution.failed", ({ data }) =>
    end(data.sessionID, { state: "failed", failure: toFailure(data.error) }),
  )
  onEvent("session.execution.interrupted", ({ data: { sessionID, reason } }) =>
    end(sessionID, { state: "aborted", by: abortCause(reason, refused.has(sessionID)) }),
  )
  onEvent("session.deleted", ({ data }) => turns.deleted(data.sessionID))
}

function watchGaps(v2: V2): void {
  const { turns } = v2
  // Hooks still run during a gap, so they tell of a turn that began in it.
  const unannounced = new Set<string>()
  v2.sessionHook("context", ({ sessionID }) => turns.isRunning(sessionID) || unannounced.add(sessionID))
  turns.onEvent(
    ({ type, sessionId }) => (type === "turn-started" || type === "deleted") && unannounced.delete(sessionId),
  )

  v2.onGap(async () => {
    const sessionIds = new Set([...turns.runningSessions(), ...unannounced])
    if (sessionIds.size === 0) return
    const { closeGap } = await import("./catch-up.ts")
    for (const sessionId of sessionIds) {
      void v2.boundary("catching up with a session", async () => {
        await closeGap(v2, sessionId)
        unannounced.delete(sessionId)
      })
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

function watchPrompts({ onEvent, turns, questionsOpened }: V2): void {
  onEvent("permission.asked", ({ data: { id, sessionID, action, resources } }) =>
    turns.openPrompt(sessionID, { id, kind: "permission", action, resources }),
  )
  onEvent("permission.replied", ({ data }) =>
    turns.closePrompt(data.sessionID, data.requestID, data.reply === "reject"),
  )

  // A question closes with its call, since only the call's error tells a person's dismissal from the host's shutdown.
  const { questionIds, notices, forms } = carried
  const questionOfCall = inFlight<string>()
  const questions = inFlight<true>()
  questionsOpened.on(({ sessionId, callId, id, subquestions }) => {
    questionOfCall.set(callKey(sessionId, callId), id)
    questionIds.set(callKey(sessionId, callId), id)
    questions.set(id, true)
    turns.openPrompt(sessionId, { id, kind: "question", subquestions })
  })
  onEvent("form.created", ({ data: { form } }) => {
    const { sessionID: sessionId } = form
    const callId = questionCallId(form) ?? ""
    const prompt = toPrompt(form, notices.get(callKey(sessionId, callId)))
    if (prompt.kind !== "question") {
      forms.set(form.id, { sessionId, prompt })
      return turns.openPrompt(sessionId, prompt)
    }
    // Catching up may have found it first, and given it an id of its own.
    const found = questionOfCall.get(callKey(sessionId, callId)) ?? ""
    const id = turns.isPromptOpen(found) ? found : form.id
    questionsOpened.emit({ sessionId, callId, id, subquestions: prompt.subquestions })
  })
  for (const type of ["session.tool.success", "session.tool.failed"] as const) {
    onEvent(type, ({ data: { sessionID, id } }) => {
      turns.closePrompt(sessionID, questionOfCall.get(callKey(sessionID, id)) ?? "")
      questionOfCall.delete(callKey(sessionID, id))
      questionIds.delete(callKey(sessionID, id))
    })
  }
  for (const type of ["form.replied", "form.cancelled"] as const) {
    onEvent(type, ({ data }) => {
      forms.delete(data.id)
      if (!questions.delete(data.id)) turns.closePrompt(data.sessionID, data.id)
    })
  }
  turns.onEvent((event) => event.type === "prompt-closed" && forms.delete(event.promptId))
}

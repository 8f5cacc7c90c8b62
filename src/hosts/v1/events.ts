// Turns V1's events into the port's session events.
import type * as Sdk from "@opencode-ai/sdk/v2"
import type { Prompt } from "../../port/events.ts"
import { filesChangedBy } from "../changed-files.ts"
import { callKey, inFlight } from "../in-flight.ts"
import { QUESTION_TOOL, readSubquestions } from "../question-input.ts"
import { toRunningCall } from "../running-call.ts"
import { SUBAGENT_TOOL } from "./envelope.ts"
import type { V1 } from "./runtime.ts"
import { isAbort } from "./transcript.ts"
import { retriedFailure, type TurnEvidence, turnEndOf } from "./turn-end.ts"

export function watchSessionEvents({ onEvent, turns, notices, directory }: V1): void {
  const evidence = inFlight<TurnEvidence>()
  const abortedSteps = inFlight<true>()
  const questionCalls = inFlight<true>()
  const titlesInTurn = inFlight<string>()

  function note(sessionId: string, facts: TurnEvidence): void {
    if (turns.isRunning(sessionId)) evidence.set(sessionId, { ...evidence.peek(sessionId), ...facts })
  }

  function endTurn(sessionId: string): void {
    const seen = evidence.peek(sessionId) ?? {}
    const end = turnEndOf(seen)
    if (end.state === "aborted" && seen.lastReply) abortedSteps.set(seen.lastReply.id, true)
    turns.end(sessionId, end)
    evidence.delete(sessionId)
  }

  function followCall({ sessionID, callID, tool, state }: Sdk.ToolPart): void {
    const key = callKey(sessionID, callID)
    if (state.status === "completed" || state.status === "error") {
      questionCalls.delete(key)
      note(sessionID, { callCompleted: state.status === "completed" })
      // A fork announces its copies of finished calls too.
      if (state.status === "completed" && turns.isCallRunning(sessionID, callID))
        turns.filesChanged(sessionID, filesChangedBy(tool, state.input, directory))
      return turns.endCall(sessionID, callID)
    }
    // Noted while it is still pending: `question.asked` can arrive before the part is `running`.
    if (tool === QUESTION_TOOL) questionCalls.set(key, true)
    // V1 shows a plugin nothing of its arguments until they are complete.
    if (state.status === "pending") return turns.awaitArguments(sessionID, callID)
    // A running call is announced again for each piece of its output.
    if (!turns.startCall(sessionID, toRunningCall(callID, tool, state.input, SUBAGENT_TOOL))) turns.progress(sessionID)
  }

  /** An abort does not stop a call that is still in a hook. It then opens a prompt that nothing waits for. */
  function openPrompt({ sessionID, tool }: Sdk.QuestionRequest | Sdk.PermissionRequest, prompt: Prompt): void {
    const isOrphan = tool && (!turns.isRunning(sessionID) || abortedSteps.has(tool.messageID))
    if (!isOrphan) turns.openPrompt(sessionID, prompt)
  }

  /** A plan approval raises the same event as a question. */
  function toPrompt(asked: Sdk.QuestionRequest): Prompt {
    const key = callKey(asked.sessionID, asked.tool?.callID ?? "")
    if (questionCalls.has(key))
      return { id: asked.id, kind: "question", subquestions: readSubquestions(asked, notices.get(key)) ?? [] }
    return { id: asked.id, kind: "form", title: asked.questions[0]?.question ?? "" }
  }

  function describe({ id, parentID, title }: Sdk.Session): void {
    // V1 updates a session at every step. Between turns the core may have dropped it, and must hear of it again.
    if (titlesInTurn.peek(id) === title) return
    if (turns.isRunning(id)) titlesInTurn.set(id, title)
    turns.emit(id, { type: "described", parentId: parentID ?? null, title })
  }
  turns.onEvent(({ type, sessionId }) => type === "turn-ended" && titlesInTurn.delete(sessionId))
  for (const type of ["session.created", "session.updated"] as const) onEvent(type, ({ info }) => describe(info))
  onEvent("session.deleted", ({ info }) => {
    evidence.delete(info.id)
    turns.deleted(info.id)
  })

  onEvent("session.status", ({ sessionID, status }) => {
    if (status.type === "idle") return
    turns.start(sessionID)
    turns.awaitArguments(sessionID, undefined)
    // The turn goes on, so nothing so far has ended it. V1 compacts after a context overflow, for one.
    note(sessionID, { error: undefined, refused: false, callCompleted: false })
    if (status.type === "busy") return turns.progress(sessionID)
    const failure = retriedFailure(status)
    note(sessionID, { retried: failure })
    turns.emit(sessionID, { type: "retry-scheduled", number: status.attempt, nextAttemptAt: status.next, failure })
  })
  onEvent("session.error", ({ sessionID, error }) => {
    if (!sessionID) return
    note(sessionID, { error })
    // At once, so that our hooks stop working for this turn: an abort does not stop them.
    if (isAbort(error)) endTurn(sessionID)
  })
  onEvent("session.idle", ({ sessionID }) => {
    // V1 answers the abort of an idle session by saying again that it is idle.
    turns.abortAtRest(sessionID)
    endTurn(sessionID)
  })

  onEvent("message.updated", ({ info }) => {
    if (info.role === "assistant") note(info.sessionID, { lastReply: info })
  })
  onEvent("message.part.delta", ({ sessionID, delta }) => turns.streamed(sessionID, delta))
  onEvent("message.part.updated", ({ part }) => {
    const { sessionID } = part
    if (part.type === "tool") followCall(part)
    if (part.type === "patch" && turns.isRunning(sessionID)) turns.filesChanged(sessionID, part.files)
    const reply = evidence.peek(sessionID)?.lastReply
    if (reply?.id !== part.messageID || reply.summary) return
    if (part.type === "step-finish") note(sessionID, { retried: undefined })
    if (part.type === "step-start") turns.noteText(sessionID, "")
    if (part.type === "text" && part.text.trim()) turns.noteText(sessionID, part.text)
  })

  onEvent("question.asked", (asked) => openPrompt(asked, toPrompt(asked)))
  onEvent("question.replied", ({ sessionID, requestID }) => turns.closePrompt(sessionID, requestID))
  onEvent("question.rejected", ({ sessionID, requestID }) => {
    note(sessionID, { refused: true })
    turns.closePrompt(sessionID, requestID)
  })
  onEvent("permission.asked", (asked) =>
    openPrompt(asked, { id: asked.id, kind: "permission", action: asked.permission, resources: asked.patterns }),
  )
  onEvent("permission.replied", ({ sessionID, requestID, reply }) => {
    if (reply === "reject") note(sessionID, { refused: true })
    turns.closePrompt(sessionID, requestID, reply === "reject")
  })
}

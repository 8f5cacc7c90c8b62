// Chooses which fields of a call, a step, a repair or an intervention are stored. No other field is written to disk.
import type { Activity, Intervention, RepairActivity } from "../../core/index.ts"
import type { FailedRequest, FinishedCall, FinishedStep } from "../../port/calls.ts"
import { isFailure } from "../../report/index.ts"
import { redact } from "../../support/redact.ts"
import { excerpt } from "../../support/text.ts"
import { score } from "./confidence.ts"
import { errorClass } from "./error-class.ts"
import type { EventOf, JournalEvent } from "../../store/index.ts"
import type { StoredText } from "./stored-text.ts"

/** A model can send a tool name of any length. */
const LONGEST_TOOL_NAME = 128
const MAX_FILES = 200

const capped = (name: string) => name.slice(0, LONGEST_TOOL_NAME)

/** A confused model may put the whole call, with its arguments, in the name. Only the first word is kept. */
const unknownToolName = (tool: string) => redact(capped(tool).split(/[\s({["'<]/, 1)[0] || "unknown")

export const toolName = ({ tool, kind }: FinishedCall) =>
  kind === "unknown-tool" ? unknownToolName(tool) : capped(tool)

export function callEvent(call: FinishedCall, key: string, at: number): EventOf<"call"> {
  const { confidence, signals } = score(call)
  return {
    type: "call",
    at,
    key,
    session: call.sessionId,
    call: call.callId,
    step: call.stepId,
    tool: toolName(call),
    kind: call.kind,
    agent: call.agent,
    provider: call.model.provider,
    model: call.model.id,
    outcome: call.outcome,
    errorClass: errorClass(call),
    exitCode: call.exitCode ?? conventionalExitCode(call),
    durationMs: Math.max(0, Math.round(call.durationMs)),
    confidence,
    signals,
  }
}

export function stepEvent(step: FinishedStep, at: number): EventOf<"step"> {
  const { id, sessionId, agent, model, tokensIn, tokensOut, cost } = step
  const actor = { agent, provider: model.provider, model: model.id }
  return { type: "step", at, session: sessionId, step: id, ...actor, tokensIn, tokensOut, cost }
}

export function providerErrorEvent(
  { sessionId, agent, model, failure }: FailedRequest,
  at: number,
): EventOf<"provider-error"> {
  return {
    type: "provider-error",
    at,
    session: sessionId,
    agent,
    provider: model.provider,
    model: model.id,
    cause: failure.cause,
    status: failure.status,
  }
}

export function activityEvent(
  done: Exclude<Activity, { type: "queue" }>,
  at: number,
  stored: StoredText,
): JournalEvent {
  const session = done.sessionId
  switch (done.type) {
    case "own-call":
      return stepEvent(done, at)
    case "repair":
      return repairEvent(done, at)
    case "intervention":
      return interventionEvent(done, at, stored)
    case "dismissed":
      return { type: "dismissed", at: done.at, session }
    case "overruled":
      return {
        type: "question",
        at,
        session,
        question: done.questionId,
        agent: "",
        action: "overruled",
        reason: "",
        steps: [],
      }
    case "changes": {
      const { files, doubt } = done
      const omitted = Math.max(0, files.length - MAX_FILES)
      return { type: "changes", at, session, files: files.slice(0, MAX_FILES), omitted, doubt }
    }
  }
}

function repairEvent(repair: RepairActivity, at: number): EventOf<"repair"> {
  const { sessionId, childId, agent, model, problem, remedy } = repair
  const actor = { agent, provider: model?.provider ?? "", model: model?.id ?? "" }
  return { type: "repair", at, session: sessionId, child: childId, ...actor, problem, remedy }
}

function interventionEvent(step: Intervention, at: number, stored: StoredText): EventOf<"intervention"> {
  return {
    type: "intervention",
    at,
    session: step.sessionId,
    action: step.action,
    reason: step.reason,
    detail: storedDetail(step, stored),
    // A negative amount, as after a change of the clock, would make the whole line unreadable.
    amount: "amount" in step && step.amount !== undefined ? Math.max(0, step.amount) : undefined,
    question: step.action === "deferred" ? step.questionId : undefined,
    ...(step.action === "refused" && {
      subject: excerpt(stored(step.subject ?? "")) || undefined,
      // One with a part hidden or cut would allow something else.
      rule: step.rule && excerpt(stored(step.rule)) === step.rule ? step.rule : undefined,
    }),
  }
}

function storedDetail(step: Intervention, stored: StoredText): string | undefined {
  if (step.action === "deferred") return stored(step.detail, step.header)
  if (step.action === "reminded") return stored(step.detail)
  // The call that keeps failing may be of a tool that does not exist.
  if (step.reason === "loop") return step.detail && unknownToolName(step.detail)
  return "detail" in step && step.detail !== undefined ? capped(step.detail) : undefined
}

/** Scripts written for the older plugin's columns use only `exit_code` to tell success from failure. */
function conventionalExitCode({ outcome }: FinishedCall): number | undefined {
  if (outcome === "ok") return 0
  return isFailure(outcome) ? 1 : undefined
}

// Chooses which fields of a call, a step or a repair are stored. No other field is written to disk.
import type { RepairActivity } from "../../core/index.ts"
import type { FailedRequest, FinishedCall, FinishedStep } from "../../port/calls.ts"
import { isFailure } from "../../report/index.ts"
import { redact } from "../../support/redact.ts"
import { score } from "./confidence.ts"
import { errorClass } from "./error-class.ts"
import type { EventOf } from "../../store/index.ts"

/** A model can send a tool name of any length. */
const LONGEST_TOOL_NAME = 128

export function toolName({ tool, kind }: FinishedCall): string {
  const name = tool.slice(0, LONGEST_TOOL_NAME)
  // A confused model may put the whole call, with its arguments, in the name. Only the first word is kept.
  return kind === "unknown-tool" ? redact(name.split(/[\s({["'<]/, 1)[0] || "unknown") : name
}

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
    ...failure,
  }
}

export function repairEvent(repair: RepairActivity, at: number): EventOf<"repair"> {
  const { sessionId, childId, agent, model, problem, remedy } = repair
  const actor = { agent, provider: model?.provider ?? "", model: model?.id ?? "" }
  return { type: "repair", at, session: sessionId, child: childId, ...actor, problem, remedy }
}

/** Scripts written for the older plugin's columns use only `exit_code` to tell success from failure. */
function conventionalExitCode({ outcome }: FinishedCall): number | undefined {
  if (outcome === "ok") return 0
  return isFailure(outcome) ? 1 : undefined
}

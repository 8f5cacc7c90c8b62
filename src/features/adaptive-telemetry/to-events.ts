// Chooses what is kept of a call, a step or a repair. Nothing else of them reaches the disk.
import type { RepairActivity } from "../../core/index.ts"
import type { FinishedCall, FinishedStep } from "../../port/calls.ts"
import { isFailure } from "../../report/index.ts"
import { score } from "./confidence.ts"
import { errorClass } from "./error-class.ts"
import type { EventOf } from "../../store/index.ts"

/** A model can call a tool by any name at all. */
const LONGEST_TOOL_NAME = 128

export function toolName({ tool, kind }: FinishedCall): string {
  const name = tool.slice(0, LONGEST_TOOL_NAME)
  // A confused model writes the whole call, arguments and all, where the name belongs.
  return kind === "unknown-tool" ? name.split(/[\s({["'<]/, 1)[0] || "unknown" : name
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

export function repairEvent(repair: RepairActivity, at: number): EventOf<"repair"> {
  const { sessionId, childId, agent, model, problem, remedy } = repair
  const actor = { agent, provider: model?.provider ?? "", model: model?.id ?? "" }
  return { type: "repair", at, session: sessionId, child: childId, ...actor, problem, remedy }
}

/** Readers of the older plugin's columns tell success from failure by `exit_code` alone. */
function conventionalExitCode({ outcome }: FinishedCall): number | undefined {
  if (outcome === "ok") return 0
  return isFailure(outcome) ? 1 : undefined
}

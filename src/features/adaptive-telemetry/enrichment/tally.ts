// Counts one session's calls by tool, and spots a tool that keeps failing in the same way.
import type { FinishedCall } from "../../../port/calls.ts"
import { isFailure } from "../../../report/index.ts"
import { type ErrorClass, errorClass } from "../error-class.ts"
import { toolName } from "../to-events.ts"

const LOOP_FAILURES = 3
/** Limits memory use, since a model can invent any number of tool names. */
const MOST_TOOLS = 200

export interface ToolTally {
  calls: number
  failures: number
  sinceSuccess: Map<ErrorClass, { failures: number; told: boolean }>
}

export type SessionTally = Map<string, ToolTally>

export interface Loop {
  tool: string
  errorClass: ErrorClass
  failures: number
}

/** Returns each loop only once, at the first of its calls whose result can take a hint (`canBeTold`). */
export function tallyCall(session: SessionTally, call: FinishedCall, canBeTold: boolean): Loop | undefined {
  if (call.outcome !== "ok" && !isFailure(call.outcome)) return undefined
  const tool = toolName(call)
  const tally: ToolTally = session.get(tool) ?? { calls: 0, failures: 0, sinceSuccess: new Map() }
  if (session.size < MOST_TOOLS) session.set(tool, tally)
  tally.calls++

  const failure = errorClass(call)
  if (!failure) {
    tally.sinceSuccess.clear()
    return undefined
  }
  tally.failures++
  const run = tally.sinceSuccess.get(failure) ?? { failures: 0, told: false }
  tally.sinceSuccess.set(failure, run)
  if (++run.failures < LOOP_FAILURES || run.told || !canBeTold) return undefined
  run.told = true
  return { tool, errorClass: failure, failures: run.failures }
}

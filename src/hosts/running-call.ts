// A call that has started, as the port describes it.
import * as v from "valibot"
import type { RunningCall } from "../port/events.ts"

const SHELL_TOOLS = new Set(["bash", "shell"])
const withTimeout = v.object({ timeout: v.number() })

export function toRunningCall(id: string, tool: string, input: unknown, subagentTool: string): RunningCall {
  const call = { id, tool, isSubagent: tool === subagentTool }
  // On V2, 0 asks for no limit.
  return SHELL_TOOLS.has(tool) && v.is(withTimeout, input) ? { ...call, timeoutMs: input.timeout || Infinity } : call
}

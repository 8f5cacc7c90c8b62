// How a V1 call ended. V1 says "completed" for a failed command and an unknown tool, and the rest only in prose.
import type { ToolStateCompleted, ToolStateError } from "@opencode-ai/sdk/v2"
import type { FinishedCall, Outcome } from "../../port/calls.ts"
import { TEXT_PREFIX } from "../../port/plugin.ts"
import { QUESTION_TOOL } from "../question-input.ts"
import { readEnvelope, SUBAGENT_TOOL } from "./envelope.ts"

type End = Pick<FinishedCall, "tool" | "kind" | "outcome" | "exitCode" | "output" | "truncated">

const DENIED = /^(?:Error: )?The user (?:rejected permission|has specified a rule)/
const CANCELLED = /^(?:Error: )?(?:The user dismissed this question|Tool execution aborted|Task cancelled|Cancelled$)/
/** The shell tool explains a missing exit code in a note at the very end of its output. */
const SHELL_NOTE_CHARS = 600

export function describeEnd(tool: string, state: ToolStateCompleted | ToolStateError): End {
  const kind = tool === QUESTION_TOOL ? "question" : tool === SUBAGENT_TOOL ? "subagent" : "other"
  const end = { tool, kind, exitCode: null, truncated: state.metadata?.truncated === true } as const
  if (state.status === "error") return { ...end, outcome: failureOf(state), output: state.error }

  const { input, output, metadata } = state
  if (tool === "invalid") {
    const error = String(input.error)
    const unknown = error.includes("unavailable tool")
    return { ...end, tool: String(input.tool), kind: unknown ? "unknown-tool" : kind, outcome: "error", output: error }
  }
  if (kind === "subagent") return { ...end, outcome: "ok", output: readEnvelope(output)?.body ?? output }
  if (typeof metadata.exit === "number") {
    return { ...end, outcome: metadata.exit === 0 ? "ok" : "exit", exitCode: metadata.exit, output }
  }
  return { ...end, outcome: metadata.exit === null ? unfinishedShell(output) : "ok", output }
}

function failureOf({ error, metadata }: ToolStateError): Outcome {
  if (DENIED.test(error)) return "denied"
  return metadata?.interrupted || CANCELLED.test(error) || error.startsWith(TEXT_PREFIX) ? "cancelled" : "error"
}

function unfinishedShell(output: string): Outcome {
  const note = output.slice(-SHELL_NOTE_CHARS)
  if (note.includes("User aborted the command")) return "cancelled"
  return note.includes("exceeding timeout") ? "timeout" : "error"
}

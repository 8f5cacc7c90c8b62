// How a V2 call ended. V2 says "completed" for a failed command and for a script that threw.
import type { SessionStructuredError } from "@opencode/client/promise"
import type { Result } from "@opencode/plugin/promise/tool"
import * as v from "valibot"
import type { FinishedCall, Outcome } from "../../port/calls.ts"
import { TEXT_PREFIX } from "../../port/plugin.ts"
import { QUESTION_TOOL } from "../question-input.ts"
import { readResult, SUBAGENT_TOOL } from "./envelope.ts"
import type { ToolReturn } from "./wrappers.ts"

export type End = Pick<FinishedCall, "kind" | "outcome" | "exitCode" | "output" | "truncated">

/** V2 truncates after the hooks have run, at these limits. */
const MAX_BYTES = 50 * 1024
const MAX_LINES = 2000

const permissionError = v.object({ _tag: v.pipe(v.string(), v.startsWith("Permission")) })
const timedOut = v.object({ timeout: v.literal(true) })

const kindOf = (tool: string) => (tool === QUESTION_TOOL ? "question" : tool === SUBAGENT_TOOL ? "subagent" : "other")

export function describeReturn(tool: string, returned: ToolReturn): End {
  if (returned.error) {
    const type = v.is(permissionError, returned.error.error) ? "permission.rejected" : "tool.execution"
    return describeFailure(tool, { type, message: returned.error.message })
  }
  const { result } = returned
  const kind = kindOf(tool)
  const output = (kind === "subagent" ? readResult(returned)?.body : undefined) ?? textOf(result)
  const exitCode = typeof result.metadata?.exit === "number" ? result.metadata.exit : null
  const truncated = result.metadata?.truncated ?? exceedsLimits(output)
  return { kind, outcome: outcomeOf(tool, result, exitCode), exitCode, output, truncated: truncated === true }
}

export function describeFailure(tool: string, { type, message }: SessionStructuredError): End {
  const kind = message.startsWith("No tool named ") ? "unknown-tool" : kindOf(tool)
  return { kind, outcome: failureOf(type, message), exitCode: null, output: message, truncated: false }
}

function outcomeOf(tool: string, { output, metadata }: Result, exitCode: number | null): Outcome {
  if (tool === "shell" && v.is(timedOut, output)) return "timeout"
  if (exitCode) return "exit"
  return (tool === "execute" && metadata?.error) || (tool === "shell" && metadata?.signal) ? "error" : "ok"
}

function failureOf(type: string, message: string): Outcome {
  if (type === "permission.rejected" || message === "The user declined this tool call") return "denied"
  const cancelled = type === "aborted" || message.startsWith("Subagent cancelled") || message.startsWith(TEXT_PREFIX)
  return cancelled ? "cancelled" : "error"
}

function textOf({ content = "" }: Result): string {
  if (typeof content === "string") return content
  return content.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n")
}

const exceedsLimits = (text: string) =>
  text.length > MAX_LINES && (Buffer.byteLength(text) > MAX_BYTES || text.split("\n").length > MAX_LINES)

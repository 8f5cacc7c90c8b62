// Sorts a failure into a short fixed list of classes. The class is stored; the error's text never is.
import type { FinishedCall } from "../../port/calls.ts"
import { isFailure } from "../../report/index.ts"

/** Only the start of an error is matched. Hosts put the cause there, and the rest may quote a file or a command. */
const MATCHED_LENGTH = 300

/** The first match wins: a failed edit also says "not found". */
const PATTERNS = [
  ["not_found", /^(?:Error: )?File not found/],
  ["invalid_arguments", /invalid (?:tool )?(?:argument|input|param)|validation (?:error|failed)|missing required/i],
  ["no_match", /\bold_?string\b|multiple matches|failed to find (?:expected lines|context)/i],
  ["not_found", /not found|no such file|does not exist|\bENOENT\b|\b404\b/i],
  ["permission", /permission denied|not permitted|\b(?:EACCES|EPERM|401|403)\b/i],
  ["timeout", /timed out|\btimeout\b|\bETIMEDOUT\b/i],
  ["network", /\b(?:ECONN[A-Z]+|ENOTFOUND|EAI_AGAIN|network|socket)\b|fetch failed|unable to connect|transport error/i],
] as const

export type ErrorClass = (typeof PATTERNS)[number][0] | "unknown_tool" | "nonzero_exit" | "other"

export function errorClass({ outcome, kind, output }: FinishedCall): ErrorClass | undefined {
  if (!isFailure(outcome)) return undefined
  if (kind === "unknown-tool") return "unknown_tool"
  if (outcome === "timeout") return "timeout"
  if (outcome === "exit") return "nonzero_exit"
  const opening = output.slice(0, MATCHED_LENGTH)
  return PATTERNS.find(([, pattern]) => pattern.test(opening))?.[0] ?? "other"
}

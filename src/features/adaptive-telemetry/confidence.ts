// Scores a finished call from 0 to 1, and names the signals behind the score.
import type { FinishedCall } from "../../port/calls.ts"
import { isFailure } from "../../report/index.ts"

const SLOW_MS = 30_000
const OPENS_LIKE_JSON = /^\s*(?:\[\s*)?\{\s*"/
/** Between two values, the second of which starts a line. */
const NEXT_VALUE = /(?<=[\]}])[ \t\r]*\n[\r\n]*(?=[[{])/
const FENCE = /^[ \t]*(`{3,}|~{3,})(.*)$/gm

/** In hundredths, so that sums are exact. */
const BASE = 50
const WEIGHTS = { success: 35, failure: -40, slow: -25, invalid_output: -15 }

export type Signal = keyof typeof WEIGHTS

export function score(call: FinishedCall): { confidence: number; signals: Signal[] } {
  const signals: Signal[] = []
  if (call.outcome === "ok") signals.push("success")
  if (isFailure(call.outcome)) signals.push("failure")
  if (isSlow(call)) signals.push("slow")
  if (hasInvalidOutput(call)) signals.push("invalid_output")
  const hundredths = signals.reduce((sum, signal) => sum + WEIGHTS[signal], BASE)
  return { confidence: Math.max(0, hundredths) / 100, signals }
}

function isSlow({ kind, durationMs, permissionWaitMs }: FinishedCall): boolean {
  return kind !== "question" && kind !== "subagent" && durationMs - permissionWaitMs > SLOW_MS
}

function hasInvalidOutput({ kind, output, truncated }: FinishedCall): boolean {
  return truncated || isBrokenJson(output) || (kind === "subagent" && leavesFenceOpen(output))
}

/** JSON Lines, and values printed one after another as jq does, are not broken. */
function isBrokenJson(output: string): boolean {
  if (!OPENS_LIKE_JSON.test(output)) return false
  const whole = output.trim()
  return !isJson(whole) && !whole.split(NEXT_VALUE).every(isJson)
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text)
    return true
  } catch {
    return false
  }
}

function leavesFenceOpen(report: string): boolean {
  let open: string | undefined
  for (const [, fence = "", rest = ""] of report.matchAll(FENCE)) {
    // More backticks on the same line mean inline code. A closing fence is at least as long as the opening one,
    // and has no text after it.
    if (open === undefined) open = rest.includes("`") ? undefined : fence
    else if (fence.startsWith(open) && rest.trim() === "") open = undefined
  }
  return open !== undefined
}

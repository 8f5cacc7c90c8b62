// What makes two calls the same: the tool, the arguments and the result, less whatever changes by itself.
import type { FinishedCall } from "../../../port/calls.ts"
import { sha256 } from "../../../support/builtins.ts"

const UNIT = "(?:[nuµm]?s|[mhd]|(?:milli)?sec(?:ond)?s?|min(?:ute)?s?|h(?:ou)?rs?)"
const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join("|"), "gi")

/** Times, durations and the ids of requests. The repeats are bounded, so that no output is slow. A date alone stays, since it may be how far a job has come. */
const NOISE = anyOf(
  /(?:\d{4}[-/]\d\d[-/]\d\d[T_ ]|\b)\d\d?[:_]\d\d(?:[:_]\d\d)?(?:[.,_]\d+)?/,
  /\b1[6-9]\d{8}(?:\d{3}){0,3}(?:\.\d+)?\b/,
  new RegExp(`\\b(?:\\d[\\d.,]{0,15} ?${UNIT} ?){1,4}\\b`),
  /(?:time|duration|elapsed|latency|took)\w{0,10}["']?[:= ]+\d[\d.:]*/,
  /\b(?:request|trace|session)[-_ ]?id["']?[:= ]+["']?[\w-]+/,
)

/** A call that succeeds with a new id may have made a new thing. One that fails has only tried again. */
const IDS = anyOf(
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/,
  /\b0x[\da-f]{6,}/,
  /\b(?:pid|process|goroutine|seed|node)["']?[:= ]+\d+|\b\d+#\d+\b/,
  // Seconds with no unit, as Docker prints them.
  /\b\d+\.\d{3}\b(?!%)/,
  /\/tmp\/[\w.-]+/,
)

/** These say nothing of what the call does. */
const INCIDENTAL_ARGS = new Set(["description", "timeout"])

export function fingerprintOf({ tool, args, outcome, output }: FinishedCall): string {
  const timeless = output.replace(NOISE, "")
  const result = outcome === "ok" ? timeless : timeless.replace(IDS, "")
  // Tests that run side by side print in any order.
  const lines = result.replace(/ +/g, " ").split("\n").toSorted()
  const isShell = commandOf(args) !== undefined
  const call = JSON.stringify(args, (key, value: unknown) => (isShell && INCIDENTAL_ARGS.has(key) ? undefined : value))
  return sha256([tool, outcome, call, ...lines].join("\n"), "base64")
}

const commandOf = (args: unknown) =>
  typeof args === "object" && args !== null && "command" in args && typeof args.command === "string"
    ? args.command
    : undefined

const WAITING = /(?<![a-z])(?:sleep|wait|watch)(?![a-z])/i

/** It lets time pass on purpose, so the agent is polling. */
export const isWaiting = ({ tool, args }: FinishedCall) => WAITING.test(commandOf(args) ?? tool)

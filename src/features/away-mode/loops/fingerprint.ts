// What makes two calls the same: the tool, the arguments and the result, less whatever changes by itself.
import type { FinishedCall } from "../../../port/calls.ts"
import { sha256 } from "../../../support/builtins.ts"
import { HOUR_MS } from "../../../support/time.ts"

/** In lower case only, since 100M is a size. The repeats are bounded, so that no output is slow. */
const DURATION =
  /\b(?:\d[\d.,]{0,15} ?(?:[nuµm]?s|[mhd]|(?:milli)?[sS]ec(?:ond)?s?|[mM]in(?:ute)?s?|h(?:ou)?rs?) ?){1,4}\b/g
const SINCE_1970 = /\b(1[6-9]\d{8})(?:\d{3}){0,3}(?:\.\d+)?\b/g

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join("|"), "gim")

/** Times, and the ids of requests. A date alone stays, since it may be how far a job has come. */
const NOISE = anyOf(
  /(?:\d{4}[-/]\d\d[-/]\d\d[T_ ]|\b)\d\d?[:_]\d\d(?:[:_]\d\d)?(?:[.,_]\d+)?/,
  /(?:time|duration|elapsed|latency|took)\w{0,10}["']?[:= ]+\d[\d.:]*/,
  /\b(?:request|trace|session)[-_ ]?id["']?[:= ]+["']?[\w-]+/,
  // Docker's seconds, and the file in which a host keeps an output that it has cut.
  /^#\d+ \d+\.\d+/,
  /saved to:? \S+|tool-output[/\\]\S+/,
)

/** A call that succeeds with a new id may have made a new thing. One that fails has only tried again. */
const IDS = anyOf(
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/,
  /\b0x[\da-f]{6,}/,
  /\b(?:pid|process|goroutine|seed|node)["']?[:= ]+\d+|\b\d+#\d+\b/,
  /(?:\/tmp|\/var\/folders|\\Temp)[/\\][\w./\\-]+/,
)

/** These say nothing of what the call does. */
const INCIDENTAL_ARGS = new Set(["description", "timeout"])

export interface Fingerprint {
  /** A hash of the tool, its arguments and its outcome. */
  call: string
  /** Hashing the output takes far longer, and is needed only once `call` comes again. Until then it is held whole. */
  result: string | Pick<FinishedCall, "output" | "outcome">
}

export function fingerprintOf({ tool, args, outcome, output }: FinishedCall): Fingerprint {
  const isShell = commandOf(args) !== undefined
  const call = JSON.stringify(args, (key, value: unknown) => (isShell && INCIDENTAL_ARGS.has(key) ? undefined : value))
  return { call: sha256([tool, outcome, call].join("\n"), "base64"), result: { output, outcome } }
}

export function hashedResult(fingerprint: Fingerprint): string {
  const { result } = fingerprint
  return typeof result === "string" ? result : (fingerprint.result = hashOfOutput(result.output, result.outcome))
}

export const isSame = (a: Fingerprint, b: Fingerprint) => a.call === b.call && hashedResult(a) === hashedResult(b)

function hashOfOutput(output: string, outcome: FinishedCall["outcome"]): string {
  // An old time in a success may be a migration's version.
  const isClock = (seconds: number) => outcome !== "ok" || Math.abs(seconds * 1000 - Date.now()) < HOUR_MS
  const timeless = output
    .replace(NOISE, "")
    .replace(DURATION, "")
    .replace(SINCE_1970, (time, seconds: string) => (isClock(Number(seconds)) ? "" : time))
  const result = outcome === "ok" ? timeless : timeless.replace(IDS, "")
  // Tests that run side by side print in any order.
  return sha256(result.replace(/ +/g, " ").split("\n").toSorted().join("\n"), "base64")
}

const commandOf = (args: unknown) =>
  typeof args === "object" && args !== null && "command" in args && typeof args.command === "string"
    ? args.command
    : undefined

const WAITING = /(?<![a-z])(?:sleep|wait|watch)(?![a-z])/i

/** It lets time pass on purpose, so the agent is polling. */
export const isWaiting = ({ tool, args }: FinishedCall) => WAITING.test(commandOf(args) ?? tool)

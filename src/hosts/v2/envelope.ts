// The `<subagent>` markup around V2's subagent results.
import * as v from "valibot"
import type { Envelope } from "../../port/subagents.ts"
import { type Enveloped, readFailure } from "../subagent-result.ts"
import type { ToolReturn } from "./wrappers.ts"

export const SUBAGENT_TOOL = "subagent"

/** Other errors mean that the child never started, or was cancelled. */
const FAILURE = /^Subagent failed \(sessionID: ([^\s)]+)\): /
const CANCELLED = /^Subagent cancelled \(sessionID: ([^\s)]+)\)/
const OPENING = /^<subagent sessionID="([^"\n]+)" state="(\w+)"(?: description="[^]*?")?>\n/
const CLOSING = "\n</subagent>"
const TAG_START = /<(?=\/?(?:subagent|task_error)(?![\w-]))/gi

const subagentOutput = v.object({ sessionID: v.string(), status: v.string(), output: v.string() })

export function readEnvelope(text: string): Enveloped | undefined {
  const [opening, childId, state] = OPENING.exec(text) ?? []
  if (!opening || !childId || !state) return undefined
  return { childId, state, body: text.slice(opening.length, text.endsWith(CLOSING) ? -CLOSING.length : undefined) }
}

export function readResult({ result, error }: ToolReturn): Enveloped | undefined {
  if (error) return readFailure(error.message, FAILURE)
  const { output } = result
  if (!v.is(subagentOutput, output)) return undefined
  return { childId: output.sessionID, state: output.status, body: output.output }
}

export const cancelledChild = ({ error }: ToolReturn) => CANCELLED.exec(error?.message ?? "")?.[1]

export function createEnvelope(childId: string, backgroundTitle?: string): Envelope {
  const quote = (text: string) => text.replace(TAG_START, "&lt;")
  const description = backgroundTitle === undefined ? "" : ` description=${JSON.stringify(quote(backgroundTitle))}`
  const opening = (state: string) => `<subagent sessionID="${childId}" state="${state}"${description}>\n`
  return {
    quote,
    wrap: ({ kind, text }) =>
      kind === "report"
        ? `${opening("completed")}${text}${CLOSING}`
        : `${opening("error")}<task_error>\n${text}\n</task_error>${CLOSING}`,
  }
}

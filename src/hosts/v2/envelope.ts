// The `<subagent>` markup around V2's subagent results.
import type { Envelope } from "../../contracts/subagents.ts"

export const SUBAGENT_TOOL = "subagent"

const OPENING = /^<subagent sessionID="([^"\n]+)" state="(\w+)"(?: description="[^]*?")?>\n/
const CLOSING = "\n</subagent>"
const FAILURE = /^Subagent failed \(sessionID: ([^\s)]+)\): /
const TAG_START = /<(?=\/?(?:subagent|task_error)[\s>])/gi

export interface Enveloped {
  childId: string
  state: string
  body: string
}

export function readEnvelope(text: string): Enveloped | undefined {
  const [opening, childId, state] = OPENING.exec(text) ?? []
  if (!opening || !childId || !state) return undefined
  return { childId, state, body: text.slice(opening.length, text.endsWith(CLOSING) ? -CLOSING.length : undefined) }
}

/** The error that V2 gives when a child ran and failed. Other errors mean that it never started, or was cancelled. */
export function readFailure(error: string): Enveloped | undefined {
  const [opening, childId] = FAILURE.exec(error) ?? []
  return opening && childId ? { childId, state: "error", body: error.slice(opening.length) } : undefined
}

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

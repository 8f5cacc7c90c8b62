// The `<task>` markup around V1's subagent results.
import type { Envelope } from "../../contracts/subagents.ts"

export const SUBAGENT_TOOL = "task"

const OPENING = /^<task id="([^"\n]+)" state="(\w+)">\n(?:<summary>([^]*?)<\/summary>\n)?<(task_result|task_error)>\n/
const FAILURE = /^Subagent failed \(task_id: ([^\s)]+)\): /
const TAG_START = /<(?=\/?task(?:_result|_error)?[\s>])/gi

export interface Enveloped {
  childId: string
  state: string
  /** Only a background result has one. */
  summary?: string
  body: string
}

export function readEnvelope(text: string): Enveloped | undefined {
  const [opening, childId, state, summary, tag] = OPENING.exec(text) ?? []
  if (!opening || !childId || !state) return undefined
  // The host's truncation can take the closing tags away.
  const closing = `\n</${tag}>\n</task>`
  return {
    childId,
    state,
    summary,
    body: text.slice(opening.length, text.endsWith(closing) ? -closing.length : undefined),
  }
}

/** The error that V1 throws when a child ran and failed. Other errors mean that it never started. */
export function readFailure(error: string): Enveloped | undefined {
  const [opening, childId] = FAILURE.exec(error) ?? []
  return opening && childId ? { childId, state: "error", body: error.slice(opening.length) } : undefined
}

export function createEnvelope(childId: string, backgroundTitle?: string): Envelope {
  const quote = (text: string) => text.replace(TAG_START, "&lt;")
  return {
    quote,
    wrap({ kind, text }) {
      const [state, verb, tag] =
        kind === "report" ? ["completed", "completed", "task_result"] : ["error", "failed", "task_error"]
      const summary =
        backgroundTitle === undefined ? "" : `<summary>Background task ${verb}: ${quote(backgroundTitle)}</summary>\n`
      return `<task id="${childId}" state="${state}">\n${summary}<${tag}>\n${text}\n</${tag}>\n</task>`
    },
  }
}

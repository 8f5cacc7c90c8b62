// The `<task>` markup around V1's subagent results.
import type { Envelope } from "../../port/subagents.ts"
import type { Enveloped } from "../subagent-result.ts"

export const SUBAGENT_TOOL = "task"

/** Other errors mean that the child never started, or was cancelled. A slash command's has the longer opening. */
export const FAILURE = /^(?:Tool execution failed: )?Subagent failed \(task_id: ([^\s)]+)\): /

const OPENING = /^<task id="([^"\n]+)" state="(\w+)">\n(?:<summary>[^]*?<\/summary>\n)?<(task_result|task_error)>\n/
const TAG_START = /<(?=\/?task(?:_result|_error)?(?![\w-]))/gi

export function readEnvelope(text: string): Enveloped | undefined {
  const [opening, childId, state, tag] = OPENING.exec(text) ?? []
  if (!opening || !childId || !state) return undefined
  // The host's truncation can take the closing tags away.
  const closing = `\n</${tag}>\n</task>`
  return { childId, state, body: text.slice(opening.length, text.endsWith(closing) ? -closing.length : undefined) }
}

export function createEnvelope(childId: string, backgroundTitle?: string): Envelope {
  const quote = (text: string) => text.replace(TAG_START, "&lt;")
  return {
    quote,
    wrap({ kind, text }) {
      const [state, verb, tag] =
        kind === "report" ? ["completed", "completed", "task_result"] : ["error", "failed", "task_error"]
      const title = backgroundTitle && quote(backgroundTitle).replaceAll("</summary", "&lt;/summary")
      const summary = title === undefined ? "" : `<summary>Background task ${verb}: ${title}</summary>\n`
      return `<task id="${childId}" state="${state}">\n${summary}<${tag}>\n${text}\n</${tag}>\n</task>`
    },
  }
}

// Reads what a child said and did in one call.
import type { AssistantMessage, Message } from "../../contracts/sessions.ts"
import { joinPieces } from "../../support/pieces.ts"
import { isOnlyMarkup } from "./markup.ts"
import type { TaskGuardSettings } from "./settings.ts"
import { announcesNextStep, isSignOff } from "./wording.ts"

/** Keeping notes is no work. */
const NOTE_TOOLS = new Set(["todowrite", "todoread"])
/** A report may come with one last look. Beside any other call, text is a plan or a comment. */
const READING_TOOLS = new Set(["read", "grep", "glob", "list", ...NOTE_TOOLS])

/** The newest thing that the child said. */
export interface Statement {
  /** Empty when it said nothing. */
  text: string
  /** The replies that make it up: more than one when the host had the model continue. */
  replies: AssistantMessage[]
}

/** The messages that are not among `earlierIds`. A reply that holds only markup has no text. */
export function messagesSince(transcript: Message[], earlierIds: ReadonlySet<string>): Message[] {
  const tools = repliesOf(transcript).flatMap((reply) => reply.tools)
  return transcript
    .filter(({ id }) => !earlierIds.has(id))
    .map((message) =>
      message.role === "assistant" && isOnlyMarkup(message.text, tools) ? { ...message, text: "" } : message,
    )
}

export const repliesOf = (messages: Message[]) => messages.filter((message) => message.role === "assistant")

export function lastStatement(turn: Message[]): Statement {
  const all = repliesOf(turn)
  const end = all.findLastIndex(({ text }) => text.trim())
  let start = end
  while (isContinuedBy(all[start - 1], all[start])) start--
  const replies = end < 0 ? [] : all.slice(start, end + 1)
  return { replies, text: joinPieces(replies.map(({ text }) => text)) }
}

function isContinuedBy(reply: AssistantMessage | undefined, next: AssistantMessage | undefined): boolean {
  if (!reply || !next || reply.tools.length > 0) return false
  if (reply.ending === "length") return reply.text !== ""
  // After a drop, a model may also start again from the top.
  return reply.ending === "dropped" && (reply.text === "" || !next.text.startsWith(reply.text.trim()))
}

/** Whether the statement can stand in for a final reply that says nothing. */
export function isReport(
  { text, replies }: Statement,
  turn: Message[],
  { minReportChars }: TaskGuardSettings,
): boolean {
  const last = replies.at(-1)
  if (!last || text.trim().length < minReportChars || announcesNextStep(text)) return false
  return last.tools.every((tool) => READING_TOOLS.has(tool)) && !hasWork(turn.slice(turn.indexOf(last) + 1))
}

/** The report that the child gave before `closing`, if `closing` only rounds it off. */
export function reportBefore(closing: Statement, turn: Message[], settings: TaskGuardSettings): string | undefined {
  const before = turn.slice(
    0,
    turn.findIndex((message) => message === closing.replies[0]),
  )
  const report = lastStatement(before)
  const last = report.replies.at(-1)
  if (!last || closing.text.includes(report.text.trim())) return undefined
  if (last.ending !== "stop")
    return isSignOff(closing.text) && isReport(report, before, settings) ? report.text : undefined

  // The child had finished, and the host made it go on: after a compaction, or for an odd finish reason.
  const between = before.slice(before.indexOf(last) + 1)
  const prompted = between.some(({ role }) => role === "user") && !between.some(({ role }) => role === "compaction")
  const brief = closing.text.length < Math.max(report.text.length, settings.minReportChars)
  return isSignOff(closing.text) || (brief && !prompted && !hasWork(between)) ? report.text : undefined
}

const hasWork = (messages: Message[]) =>
  repliesOf(messages).some(({ tools }) => tools.some((tool) => !NOTE_TOOLS.has(tool)))

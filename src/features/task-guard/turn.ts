// Reads what a child said and did in one call.
import type { Session } from "../../core/index.ts"
import type { AssistantMessage, Message } from "../../port/sessions.ts"
import { withoutMarkup } from "../../support/model-markup.ts"
import { joinPieces } from "../../support/pieces.ts"
import type { TaskGuardSettings } from "./settings.ts"
import { announcesMoreWork, isSignOff } from "./wording.ts"

/** Calls of the to-do tools do not count as work. */
const NOTE_TOOLS = new Set(["todowrite", "todoread"])
/** A reply that calls only these tools can still be a report. With any other call, its text is a plan or a comment. */
const READING_TOOLS = new Set(["read", "grep", "glob", "list", ...NOTE_TOOLS])

/** The newest thing that the child said. */
export interface Statement {
  /** Empty when it said nothing. */
  text: string
  /** The replies that make it up: more than one when the host had the model continue. */
  replies: AssistantMessage[]
}

/** The messages that are not in `earlierIds`. Markup is removed from a reply that has no report besides it. */
export function messagesSince(transcript: Message[], earlierIds: ReadonlySet<string>): Message[] {
  const tools = new Set(repliesOf(transcript).flatMap((reply) => reply.tools))
  return transcript
    .filter(({ id }) => !earlierIds.has(id))
    .map((message) => {
      if (message.role !== "assistant") return message
      const words = withoutMarkup(message.text, tools)
      if (words === message.text.trim()) return message
      // A report may quote markup after a colon, so a final colon is not taken as a sign of an unfinished reply.
      return words === "" || announcesMoreWork(words.trim().replace(/[:：]$/, ""))
        ? { ...message, text: words }
        : message
    })
}

export const repliesOf = (messages: Message[]) => messages.filter((message) => message.role === "assistant")

/** V2 stores no reply for a request that is aborted before its first byte, so only the session's state shows it. */
export function abortedBeforeReply({ turn }: Session, transcript: Message[]): boolean {
  const last = transcript.at(-1)
  return last?.role === "user" && turn.state === "aborted" && turn.by === "user" && turn.since >= last.at
}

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
  return reply.ending === "dropped" && (reply.text === "" || !startsAgain(reply.text, next.text))
}

/**
 * After a dropped connection, a model may start its reply again. Only the first 20 characters are compared,
 * because the wording soon differs.
 */
const startsAgain = (fragment: string, next: string) => next.trim().startsWith(fragment.trim().slice(0, 20))

/** Whether the statement can be used as the report when the final reply is empty. */
export function isReport(
  { text, replies }: Statement,
  turn: Message[],
  { minReportChars }: TaskGuardSettings,
): boolean {
  const last = replies.at(-1)
  if (!last || text.trim().length < minReportChars || announcesMoreWork(text)) return false
  return onlyReads(last) && !hasWork(turn.slice(turn.indexOf(last) + 1))
}

/**
 * The closing statement's text. If that is only a follow-up to an earlier report, the report and the replies between
 * the two are put before it.
 */
export function withEarlierReport(closing: Statement, turn: Message[], settings: TaskGuardSettings): string {
  const start = turn.findIndex((message) => message === closing.replies[0])
  const before = turn.slice(0, Math.max(0, start))
  const withText = repliesOf(before).filter(({ text }) => text.trim())
  // The reply with which the child first finished is its report, even one that reads like a sign-off.
  const finished = withText.find(({ ending }) => ending === "stop")
  const reply = withText.findLast((each) => each === finished || !isAside(each, settings))
  const end = before.findIndex((message) => message === reply)
  const report = lastStatement(before.slice(0, end + 1))
  if (end < 0 || closing.text.includes(report.text.trim()) || !isFollowUp(closing, report, before, settings))
    return closing.text
  const earlier = [report, ...repliesOf(before.slice(end + 1))].map(({ text }) => text.trim())
  return [...earlier.filter(Boolean), closing.text].join("\n\n")
}

/** An earlier sign-off, or a remark on the to-do list. */
const isAside = (reply: AssistantMessage, { minReportChars }: TaskGuardSettings) =>
  isSignOff(reply.text) || (reply.text.length < minReportChars && reply.tools.length > 0 && !hasWork([reply]))

function isFollowUp(closing: Statement, report: Statement, before: Message[], settings: TaskGuardSettings): boolean {
  const last = report.replies.at(-1)
  const between = before.slice(before.findIndex((message) => message === last) + 1)

  // The connection dropped during a report, and the child only read files before it wrote the rest.
  const firstPart = report.replies.find(
    ({ ending, text }) => ending === "dropped" && text.length >= settings.minReportChars,
  )
  const onlyRead = repliesOf([...report.replies, ...between]).every(onlyReads)
  if (firstPart && onlyRead && last?.ending !== "stop") return !startsAgain(firstPart.text, closing.text)
  if (last?.ending !== "stop") return isSignOff(closing.text) && isReport(report, before, settings)

  // The child had finished, but the host made it continue, after a compaction or an unusual finish reason.
  const prompted = between.some(({ role }) => role === "user") && !between.some(({ role }) => role === "compaction")
  const brief = closing.text.length < Math.max(report.text.length, settings.minReportChars)
  return isSignOff(closing.text) || (brief && !prompted && !hasWork(between))
}

const onlyReads = ({ tools }: AssistantMessage) => tools.every((tool) => READING_TOOLS.has(tool))

const hasWork = (messages: Message[]) =>
  repliesOf(messages).some(({ tools }) => tools.some((tool) => !NOTE_TOOLS.has(tool)))

// Judges a subagent's result from its own messages. The first case that fits applies.
import type { RepairActivity } from "../../contracts/activity.ts"
import type { AssistantMessage, Message, ModelRef } from "../../contracts/sessions.ts"
import type { SubagentEnd } from "../../contracts/subagents.ts"
import type { TaskGuardSettings } from "./settings.ts"

export type Problem = RepairActivity["problem"]

export interface Finding {
  problem: Problem
  /**
   * `recover`: `text` is the report. `late`: so it is, and it came after a content filter. `wait`: such a report may
   * yet come. `finalize`: ask for one. `fail`: the result is an error. `settle`: make do with `text`.
   */
  treatment: "recover" | "late" | "wait" | "finalize" | "fail" | "settle"
  /** The newest thing that the child said in this call, or "". */
  text: string
  /** The provider's or the host's words for a failure. */
  cause?: string
  model?: ModelRef
}

interface Case extends Pick<SubagentEnd, "agent" | "startedAt" | "output" | "failed"> {
  /** Known from an earlier look: a plugin that resumes the child may remove the filtered reply. */
  filtered?: boolean
}

/** Undefined when the host's result stands. */
export function diagnose(transcript: Message[], call: Case, settings: TaskGuardSettings): Finding | undefined {
  const turn = transcript.filter(({ at }) => at >= call.startedAt)
  const replies = turn.filter((message) => message.role === "assistant")
  const last = replies.at(-1)
  if (last?.ending === "aborted") return undefined

  const pieces = newestPieces(replies)
  const text = pieces.map((piece) => piece.text).join("")
  const found = { text, model: last?.model }
  const cause = last?.error ?? (call.failed ? call.output : undefined)

  if (call.filtered || replies.some(({ ending }) => ending === "content-filter")) {
    const reported = last?.ending === "stop" && last === pieces.at(-1) && last === turn.at(-1)
    return { ...found, problem: "filtered", treatment: reported ? "late" : "wait", cause }
  }
  // Someone has put the child back to work, and a finalizer would get in their way.
  if (last?.ending === "running") return undefined
  const compacted = turn.findLast(({ role }) => role !== "user")?.role === "compaction"
  // A turn that ends on a tool call was cut short, by a refused permission for one.
  const broken = !compacted && (last?.ending === "error" || last?.ending === "tool-calls")
  if (broken || (call.failed && last?.ending !== "length"))
    return { ...found, problem: "failed", treatment: "fail", cause }

  const silent = !last?.text.trim() || !call.output.trim()
  // A host that lets the model continue past the limit hands over only the last piece.
  const cut = last?.ending === "length" || pieces.length > 1
  const gap = compacted ? "compacted" : cut ? "cut" : silent ? "empty" : undefined
  const treatment = gap && !settings.finalizeIncomplete ? "settle" : "finalize"

  if (lacksMarker(text, call.agent, settings)) return { ...found, problem: gap ?? "unmarked", treatment }
  if (gap === "empty" && isReport(text, settings)) return { ...found, problem: gap, treatment: "recover" }
  return gap && { ...found, problem: gap, treatment }
}

export function lacksMarker(text: string, agent: string, { finalizeAgentPrefixes, finalMarker }: TaskGuardSettings) {
  if (!finalizeAgentPrefixes.some((prefix) => agent.startsWith(prefix))) return false
  return !text.split("\n").some((line) => line.trim() === finalMarker.trim())
}

/** An opening remark is not a report. */
const isReport = (text: string, { minReportChars }: TaskGuardSettings) =>
  text.trim().length >= Math.max(1, minReportChars)

/** The newest reply that says something, with the replies before it that it continues. */
function newestPieces(replies: AssistantMessage[]): AssistantMessage[] {
  const end = replies.findLastIndex(({ text }) => text.trim())
  const isContinued = (reply?: AssistantMessage) =>
    reply?.ending === "length" && !reply.calledTools && reply.text !== ""
  let start = end
  while (isContinued(replies[start - 1])) start--
  return end < 0 ? [] : replies.slice(start, end + 1)
}

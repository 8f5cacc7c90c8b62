// Judges a subagent's result from its own messages. The first case that fits applies.
import type { RepairActivity } from "../../core/index.ts"
import type { Message, ModelRef } from "../../port/sessions.ts"
import type { SubagentEnd } from "../../port/subagents.ts"
import type { TaskGuardSettings } from "./settings.ts"
import { isReport, lastStatement, messagesSince, repliesOf, withEarlierReport } from "./turn.ts"
import { announcesNextStep } from "./wording.ts"

export type Problem = RepairActivity["problem"]

export interface Diagnosis {
  problem: Problem
  /**
   * `recover`: `text` is the report. `late`: `text` is a report that came after a restart. `wait`: such a report may
   * yet come. `finalize`: ask for one. `fail`: the result is an error. `use-partial`: make do with `text`.
   */
  treatment: "recover" | "late" | "wait" | "finalize" | "fail" | "use-partial"
  /** The newest thing that the child said in this call, or "". */
  text: string
  /** The provider's or the host's words for a failure. */
  cause?: string
  model?: ModelRef
}

interface Case extends Pick<SubagentEnd, "agent" | "earlierIds" | "output" | "failed"> {
  /** Known from an earlier look: a plugin that restarts the child may remove the reply that failed. */
  stoppedBy?: Problem
}

/** Undefined when the host's result stands. */
export function diagnose(transcript: Message[], call: Case, settings: TaskGuardSettings): Diagnosis | undefined {
  const turn = messagesSince(transcript, call.earlierIds)
  const replies = repliesOf(turn)
  const last = replies.at(-1)
  if (last?.ending === "aborted") return undefined

  const statement = lastStatement(turn)
  const { text } = statement
  const found = { text, model: last?.model }
  const cause = last?.error ?? (call.failed ? call.output : undefined)

  const stoppedBy = call.stoppedBy ?? providerStop(turn, call)
  if (stoppedBy) {
    const report = findLateReport(turn, settings)
    return { ...found, text: report ?? text, problem: stoppedBy, treatment: report ? "late" : "wait", cause }
  }
  // Someone has put the child back to work, and a finalizer would get in their way.
  if (last?.ending === "running") return undefined
  if (last?.ending === "paused") return { ...found, problem: "paused", treatment: "fail" }
  // An agent that is allowed one step, and so no tool, is at its limit in every reply.
  if (last?.ending === "step-limit" && replies.some(({ tools }) => tools.length > 0))
    return { ...found, problem: "step-limit", treatment: "fail" }

  const compacted = turn.findLast(({ role }) => role !== "user")?.role === "compaction"
  // A turn that ends on a tool call was cut short, by a refused permission for one.
  const broken = !compacted && last?.ending === "tool-calls"
  if (broken || (call.failed && last?.ending !== "length"))
    return { ...found, problem: "failed", treatment: "fail", cause }

  const gap = compacted ? "compacted" : findGap(turn)
  const treatment = gap && !settings.finalizeIncomplete ? "use-partial" : "finalize"
  if (gap && gap !== "empty") return { ...found, problem: gap, treatment }

  const whole = gap ? text : withEarlierReport(statement, turn, settings)
  if (lacksMarker(whole, call.agent, settings)) return { ...found, text: whole, problem: gap ?? "unmarked", treatment }
  if (gap) return { ...found, problem: gap, treatment: isReport(statement, turn, settings) ? "recover" : treatment }

  const inPart = whole !== text || last?.split || statement.replies.some((reply) => reply !== last && reply.text.trim())
  if (!inPart && call.output.trim()) return undefined
  return { ...found, text: whole, problem: inPart ? "split" : "empty", treatment: "recover" }
}

/** For a child that has gone on to its next call, and so can be neither asked for a report nor waited for. */
export function diagnoseEarlierCall(
  transcript: Message[],
  idsAtNextCall: ReadonlySet<string>,
  call: Case,
  settings: TaskGuardSettings,
): Diagnosis | undefined {
  const upToNextCall = transcript.filter(({ id }) => idsAtNextCall.has(id))
  // A compaction may have taken the call's messages out of sight.
  const diagnosis = upToNextCall.length > 0 ? diagnose(upToNextCall, call, settings) : undefined
  if (diagnosis?.treatment === "wait") return { ...diagnosis, treatment: "fail" }
  if (diagnosis?.treatment !== "finalize") return diagnosis
  return diagnosis.problem === "unmarked" ? undefined : { ...diagnosis, treatment: "use-partial" }
}

/** A stop after which a fallback plugin may restart the child, or has already done so. */
function providerStop(turn: Message[], { failed, output }: Case): "filtered" | "failed" | undefined {
  const replies = repliesOf(turn)
  if (replies.some(({ ending }) => ending === "content-filter")) return "filtered"
  const error = replies.findLast(({ ending }) => ending === "error")
  if (!error) return undefined
  // The host itself goes on after an overflow, by compacting.
  if (!failed && turn.slice(turn.indexOf(error)).some(({ role }) => role === "compaction")) return undefined
  // Older V1 hands over a failed reply's text as if it were the report.
  return failed || error === replies.at(-1) || error.text.trim() === output.trim() ? "failed" : undefined
}

/** What a restarted child has reported, judged like any other ending. */
function findLateReport(turn: Message[], settings: TaskGuardSettings): string | undefined {
  const last = turn.at(-1)
  if (last?.role !== "assistant" || last.ending !== "stop") return undefined
  const stop = repliesOf(turn).findLast(({ ending }) => ending === "error" || ending === "content-filter")
  const since = turn.slice(stop ? turn.indexOf(stop) + 1 : 0)
  const statement = lastStatement(since)
  const gap = findGap(since)
  if (!gap) return withEarlierReport(statement, turn, settings)
  return gap === "empty" && isReport(statement, since, settings) ? statement.text : undefined
}

/** Why the child's last reply is no report. */
function findGap(turn: Message[]): Problem | undefined {
  const last = repliesOf(turn).at(-1)
  const { text, replies } = lastStatement(turn)
  if (last?.ending === "dropped") return "dropped"
  // A host that lets the model continue past the limit tells it to break its work into smaller pieces.
  if (last?.ending === "length" || replies.slice(0, -1).some(({ ending }) => ending === "length")) return "cut"
  if (!last?.text.trim()) return "empty"
  return announcesNextStep(text) ? "unfinished" : undefined
}

export function lacksMarker(text: string, agent: string, { finalizeAgentPrefixes, finalMarker }: TaskGuardSettings) {
  if (!finalizeAgentPrefixes.some((prefix) => agent.startsWith(prefix))) return false
  return !text.split("\n").some((line) => line.trim() === finalMarker.trim())
}

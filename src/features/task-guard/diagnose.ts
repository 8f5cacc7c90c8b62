// Finds out from a subagent's messages what is wrong with its result. The first case that matches applies.
import type { RepairActivity } from "../../core/index.ts"
import type { Message, ModelRef } from "../../port/sessions.ts"
import type { SubagentEnd } from "../../port/subagents.ts"
import type { TaskGuardSettings } from "./settings.ts"
import { isReport, lastStatement, messagesSince, repliesOf, withEarlierReport } from "./turn.ts"
import { announcesMoreWork } from "./wording.ts"

export type Problem = RepairActivity["problem"]

export interface Diagnosis {
  problem: Problem
  /**
   * `recover`: `text` is the report. `late`: `text` is a report that came after a restart. `wait`: such a report may
   * still come. `finalize`: ask for one. `fail`: the result is an error. `use-partial`: pass on the incomplete `text`.
   */
  treatment: "recover" | "late" | "wait" | "finalize" | "fail" | "use-partial"
  /** The newest thing that the child said in this call, or "". */
  text: string
  /** The provider's or the host's error message. */
  cause?: string
  model?: ModelRef
}

interface SubagentCall extends Pick<SubagentEnd, "agent" | "earlierIds" | "output" | "failed" | "stopReason"> {
  /** The problem that an earlier diagnosis found. A plugin that restarts the child may remove the reply that failed. */
  stoppedBy?: Problem
}

/** Undefined when the host's result needs no repair. */
export function diagnose(
  transcript: Message[],
  call: SubagentCall,
  settings: TaskGuardSettings,
): Diagnosis | undefined {
  const turn = messagesSince(transcript, call.earlierIds)
  const replies = repliesOf(turn)
  const last = replies.at(-1)
  const statement = lastStatement(turn)
  const { text } = statement
  const found = { text, model: last?.model }
  if (call.stopReason) return { ...found, problem: "stopped", treatment: "fail", cause: call.stopReason }
  if (last?.ending === "aborted") return undefined

  const cause = last?.error ?? (call.failed ? call.output : undefined)

  const stoppedBy = call.stoppedBy ?? providerStop(turn, call)
  if (stoppedBy) {
    const report = findLateReport(turn, settings)
    return { ...found, text: report ?? text, problem: stoppedBy, treatment: report ? "late" : "wait", cause }
  }
  // Someone has restarted the child, and a finalizer would interfere with that turn.
  if (last?.ending === "running") return undefined
  if (last?.ending === "paused") return { ...found, problem: "paused", treatment: "fail" }
  // An agent with a limit of one step can call no tool and reaches its limit in every reply, so that is not a failure.
  if (last?.ending === "step-limit" && replies.some(({ tools }) => tools.length > 0))
    return { ...found, problem: "step-limit", treatment: "fail" }

  const compacted = turn.findLast(({ role }) => role !== "user")?.role === "compaction"
  // A turn that ends on a tool call was cut short, for example by a refused permission.
  const broken = !compacted && last?.ending === "tool-calls"
  if (broken || (call.failed && last?.ending !== "length"))
    return { ...found, problem: "failed", treatment: "fail", cause }

  const gap = compacted ? "compacted" : whyNoReport(turn)
  const treatment = gap && !settings.finalizeIncomplete ? "use-partial" : "finalize"
  if (gap && gap !== "empty") return { ...found, problem: gap, treatment }

  const whole = gap ? text : withEarlierReport(statement, turn, settings)
  if (lacksMarker(whole, call.agent, settings)) return { ...found, text: whole, problem: gap ?? "unmarked", treatment }
  if (gap) return { ...found, problem: gap, treatment: isReport(statement, turn, settings) ? "recover" : treatment }

  const inPart = whole !== text || last?.split || statement.replies.some((reply) => reply !== last && reply.text.trim())
  if (!inPart && call.output.trim()) return undefined
  return { ...found, text: whole, problem: inPart ? "split" : "empty", treatment: "recover" }
}

/** For a child that the parent has already called again. It is too late to ask it for a report or to wait for one. */
export function diagnoseEarlierCall(
  transcript: Message[],
  idsAtNextCall: ReadonlySet<string>,
  call: SubagentCall,
  settings: TaskGuardSettings,
): Diagnosis | undefined {
  const upToNextCall = transcript.filter(({ id }) => idsAtNextCall.has(id))
  // A compaction may have removed the call's messages from the transcript.
  const diagnosis = upToNextCall.length > 0 ? diagnose(upToNextCall, call, settings) : undefined
  if (diagnosis?.treatment === "wait") return { ...diagnosis, treatment: "fail" }
  if (diagnosis?.treatment !== "finalize") return diagnosis
  return diagnosis.problem === "unmarked" ? undefined : { ...diagnosis, treatment: "use-partial" }
}

/** Detects that the provider stopped the child. A fallback plugin may then restart it, or may already have. */
function providerStop(turn: Message[], { failed, output }: SubagentCall): "filtered" | "failed" | undefined {
  const replies = repliesOf(turn)
  if (replies.some(({ ending }) => ending === "content-filter")) return "filtered"
  const error = replies.findLast(({ ending }) => ending === "error")
  if (!error) return undefined
  // After a context overflow, the host compacts the session and continues by itself.
  if (!failed && turn.slice(turn.indexOf(error)).some(({ role }) => role === "compaction")) return undefined
  // Older V1 hands over a failed reply's text as if it were the report.
  return failed || error === replies.at(-1) || error.text.trim() === output.trim() ? "failed" : undefined
}

/** The report that the child gave after a restart, if it passes the same checks as any other final reply. */
export function findLateReport(turn: Message[], settings: TaskGuardSettings): string | undefined {
  const last = turn.at(-1)
  if (last?.role !== "assistant" || last.ending !== "stop") return undefined
  const stop = repliesOf(turn).findLast(({ ending }) => ending === "error" || ending === "content-filter")
  const since = turn.slice(stop ? turn.indexOf(stop) + 1 : 0)
  const statement = lastStatement(since)
  const gap = whyNoReport(since)
  if (!gap) return withEarlierReport(statement, turn, settings)
  return gap === "empty" && isReport(statement, since, settings) ? statement.text : undefined
}

/** Why the child's last reply does not count as a report. Undefined if it does. */
function whyNoReport(turn: Message[]): Problem | undefined {
  const last = repliesOf(turn).at(-1)
  const { text, replies } = lastStatement(turn)
  if (last?.ending === "dropped") return "dropped"
  // Continuing after the token limit still counts as cut:
  // the host tells the model to break its work into smaller pieces.
  if (last?.ending === "length" || replies.slice(0, -1).some(({ ending }) => ending === "length")) return "cut"
  if (!last?.text.trim()) return "empty"
  return announcesMoreWork(text) ? "unfinished" : undefined
}

export function lacksMarker(text: string, agent: string, { finalizeAgentPrefixes, finalMarker }: TaskGuardSettings) {
  if (!finalizeAgentPrefixes.some((prefix) => agent.startsWith(prefix))) return false
  // A marker that was copied from a web page may have no-break spaces.
  const withPlainSpaces = (line: string) => line.trim().replace(/\s/g, " ")
  return !text.split("\n").some((line) => withPlainSpaces(line) === withPlainSpaces(finalMarker))
}

// A child that ends its turn while its background command runs has not reported yet. The host hands its words over all
// the same, and keeps what it says after the command to itself.
import type { FeatureContext } from "../../core/index.ts"
import type { Message } from "../../port/sessions.ts"
import type { SubagentEnd } from "../../port/subagents.ts"
import { pause } from "../../support/timers.ts"
import type { Resolution } from "./repair.ts"
import { findLateReport } from "./diagnose.ts"
import type { TaskGuardSettings } from "./settings.ts"
import { lastStatement, messagesSince } from "./turn.ts"

type Context = FeatureContext<TaskGuardSettings>

/** Whether the result is from before the end of a command that the child began in this call. */
export function isEarly({ sessions }: Context, end: SubagentEnd, transcript: Message[]): boolean {
  const turn = transcript.filter(({ id }) => !end.earlierIds.has(id))
  const last = turn.findLast((message) => message.role === "assistant")
  if (end.failed || last?.ending === "aborted") return false
  const notice = turn.findLastIndex((message) => message.role === "user" && message.endsCommand)
  const isOutput = (message?: Message) =>
    message?.role === "assistant" && message.ending === "stop" && message.text.trim() === end.output.trim()
  if (turn.slice(0, Math.max(0, notice)).some(isOutput) && !turn.slice(notice).some(isOutput)) return true
  return last?.ending === "stop" && hasCommand(sessions, end.childId, turn)
}

const hasCommand = (sessions: Context["sessions"], childId: string, [first]: Message[]) =>
  sessions.get(childId).commands.some(({ since }) => since >= (first?.at ?? 0))

/** The report that the child gives in time, or else its newest text. Undefined after an abort. */
export async function awaitCommand(
  { host, sessions, settings }: Context,
  { childId, earlierIds, idsAtNextCall, output }: SubagentEnd,
  transcript: Message[],
  signal: AbortSignal,
): Promise<Resolution | undefined> {
  // It is too late to wait for a child that has been called again.
  if (idsAtNextCall) return { problem: "background", remedy: "partial", text: output }
  const before = messagesSince(transcript, earlierIds)
  const isAtWork = () => sessions.get(childId).turn.state === "running" || hasCommand(sessions, childId, before)
  // The parent is silent meanwhile, and must not pass for hung.
  const giveUpAt = performance.now() + Math.min(settings.lateResultWaitMs, settings.stallMs / 2 || Infinity)
  while (isAtWork() && performance.now() < giveUpAt && !signal.aborted)
    await pause(signal, Math.min(settings.pollMs, giveUpAt - performance.now()))
  if (signal.aborted) return undefined

  const isOver = !isAtWork()
  const turn = messagesSince(await host.sessions.transcript(childId), earlierIds)
  const notice = turn.findLastIndex((message) => message.role === "user" && message.endsCommand)
  const report = isOver && notice >= 0 && findLateReport(turn.slice(notice), settings)
  if (!report) return { problem: "background", remedy: "partial", text: lastStatement(turn).text }
  // What it said before may be most of the report, as when the command was a server.
  return { problem: "background", remedy: "late", text: `${output.trim()}\n\n${report}` }
}

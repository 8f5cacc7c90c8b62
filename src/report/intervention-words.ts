// The steps of away mode and the task guard in plain words, the same in every view.
import type { InterventionFacts, SessionFacts } from "./facts.ts"
import { counted, describeFailure, formatCost, formatDuration, formatTime } from "./words.ts"
import { nameRefusal } from "./work-words.ts"

const LIMITS = new Map([
  ["refusal-limit", "the limit of refusals was reached, so its prompts now wait"],
  ["hang-limit", "it kept hanging after it was resumed"],
  ["retry-limit", "it kept failing for as long as resumes are tried"],
  ["restart-limit", "its host kept stopping after it was resumed"],
  ["late-reset", "its limit resets too late for this night"],
  ["budget", "it has spent its budget"],
  ["too-late", "its resume was overdue for too long"],
  ["run", "it was started by opencode run, which has exited"],
  ["host-error", "the host did not carry out the plugin's step"],
  ["switched-off", "away mode went off before the wait was over"],
  ["undo", "you had an undo open, which a resume would have made permanent"],
])

const inMidSentence = (text: string) => text.charAt(0).toLowerCase() + text.slice(1)

export function describeLoopCause(detail: string | null | undefined, amount: number | null): string {
  const often = amount === null ? "again and again" : counted(amount, "time")
  if (detail === "output-limit") return `its reply was cut off at the output limit ${often}`
  if (detail === "compaction") return `it was compacted after every step, ${often}`
  return detail ? `the same ${detail} call failed ${often}` : `the same call got the same result ${often}`
}

function describeCause({ action, reason, detail, amount }: InterventionFacts): string {
  if (action === "refused" && reason === "run") return "opencode run rejects every prompt"
  switch (reason) {
    case "unanswered":
      return "nobody answered in time"
    case "prose-question":
      return "it ended on a question in prose"
    case "renewed":
      return "the night's budget had stopped it"
    case "host-stopped":
      return "its host had stopped"
    case "check-failed":
      return "its check failed"
    case "check-timed-out":
      return "its check ran out of time"
    case "unfinished":
      return "it had stopped early"
    case "lost-task":
      return "a compaction had lost your request, so it got that again"
    case "loop":
      return describeLoopCause(detail, amount)
    case "hung":
      return amount === null ? "it had hung" : `it showed no progress for ${formatDuration(amount)}`
    case "budget":
      return `${detail === "total" ? "the project reached the night's" : "it reached its"} budget${amount === null ? "" : `, with ${formatCost(amount)} spent`}`
    default:
      return LIMITS.get(reason) ?? inMidSentence(describeFailure(reason))
  }
}

function describeAction({ action, detail, subject, amount }: InterventionFacts): string {
  switch (action) {
    case "deferred":
      return "Deferred a question, with nothing picked"
    case "refused":
      return `Refused a permission${detail ? ` for ${nameRefusal(detail, subject)}` : ""}`
    case "planned-resume":
      return `Planned a resume${amount === null ? "" : ` after ${formatDuration(amount)}`}`
    case "resumed":
      return "Resumed it"
    case "moved":
      return `Moved it to ${detail || "the fallback model"}`
    case "compacted":
      return "Compacted it"
    case "reminded":
      return "Told it to stop if done, or else to use the question tool"
    case "sent-back":
      return "Sent its work back"
    case "continued":
      return "Told it to go on"
    case "warned":
      return "Warned the model"
    case "stopped":
      return "Stopped it"
    case "gave-up":
      return "Left it to you"
    default:
      return action
  }
}

export const describeIntervention = (step: InterventionFacts) => `${describeAction(step)}: ${describeCause(step)}.`

/** For resumes, and the plans for them, that follow each other. Oldest first. */
export function describeResumes(run: InterventionFacts[]): string {
  const resumes = run.filter(({ action }) => action === "resumed")
  const last = run.at(-1)
  const done =
    resumes.length > 0 ? `Resumed it ${counted(resumes.length, "time")}` : `Planned ${counted(run.length, "resume")}`
  const pending = resumes.length > 0 && last?.action === "planned-resume" ? ", and planned another resume" : ""
  const causes = [...new Set(run.map(describeCause))].join("; ")
  return `${done} since ${formatTime(run[0]?.at ?? 0)}${pending}: ${causes}.`
}

export const describeStop = (stop: InterventionFacts) => `This plugin stopped it: ${describeCause(stop)}.`

/** What becomes of a root that has failed, hung or been stopped. */
export function describeWhatFollows(
  next: InterventionFacts,
  { now, hostEnded }: { now: number; hostEnded: boolean },
): string {
  if (next.action === "stopped" && next.detail === "total") return "No message renews that budget."
  if (next.action === "stopped") return "With no budget left, nothing resumes it until you write."
  if (next.reason === "late-reset" && next.amount !== null)
    return `Away mode left it to you: its limit resets only at ${formatTime(next.at + next.amount)}.`
  if (next.action === "gave-up")
    return `Away mode left it to you: ${LIMITS.get(next.reason) ?? "a retry would not help"}.`
  const at = next.at + (next.amount ?? 0)
  return describeResume({ at, isExpected: !hostEnded && now < at }, now)
}

export function describeResume({ at, isExpected }: NonNullable<SessionFacts["resume"]>, now: number): string {
  if (isExpected) return `A resume is planned for ${formatTime(at)}.`
  return at <= now
    ? `The resume that was due at ${formatTime(at)} has not happened.`
    : "Its host stopped before it could be resumed."
}

export function describeRefusals(refusals: InterventionFacts[]): string {
  const names = [
    ...new Set(refusals.flatMap(({ detail, subject }) => (detail ? nameRefusal(detail, subject) : []))),
  ].join("; ")
  const who = refusals.every(({ reason }) => reason === "run") ? "opencode run rejected" : "A timer refused"
  return `${who} ${counted(refusals.length, "permission")}${names && ` (${names})`} since you last wrote, so work may be left undone.`
}

export const describeReminder = (detail?: string | null) =>
  `Earlier it ended on a question that no person has answered${detail ? `: ${detail}` : "."}`

// Sessions, their states and their hours in plain words, the same in every view.
import { basename } from "node:path"
import { sum } from "./build/sums.ts"
import type { SessionFacts } from "./facts.ts"
import {
  describeRefusals,
  describeReminder,
  describeResume,
  describeStop,
  describeWhatFollows,
} from "./intervention-words.ts"
import { type Loop, type Overview, type SessionEntry, type SessionName } from "./model.ts"
import { describeCheck, describeOutcome } from "./outcome-words.ts"
import type { Outcome } from "./outcomes.ts"
import { standingSteps } from "./standing-steps.ts"
import {
  counted,
  describeErrorClass,
  describeFailure,
  formatCost,
  formatCount,
  formatDuration,
  formatTime,
} from "./words.ts"

const ABORTS = new Map([
  ["refusal", "A permission was refused, or a question dismissed."],
  ["companion", "This plugin stopped it."],
])

const CAUSES = new Map([
  ["question", "questions"],
  ["permission", "permission prompts"],
  ["form", "approvals and forms"],
  ["asked", "questions in prose"],
  ["retrying", "waiting to retry"],
])

export function explainState(session: SessionFacts, now: number): string {
  const { state, stopped, hostRuns, needs, resume, outcome, judging, isUnread, deferredQuestions } = session
  const { stop, next, refusals, reminder } = standingSteps(session)
  const isStopped = stop && (state === "aborted" || state === "finished")
  const isLeft = isStopped || stopped || (state !== "running" && state !== "retrying" && state !== "waiting")
  const follows = needs && next?.action === "planned-resume" ? undefined : next
  return [
    isStopped ? describeStop(stop) : outcome ? describeEnd(session, outcome) : describeState(session),
    (outcome || needs?.includes("weakened")) && describeCheck(session.check),
    outcome && isUnread && "Its last reply could not be read.",
    judging && (judging === "under-way" ? "Its work is being judged." : "Its host stopped before its work was judged."),
    resume
      ? describeResume(resume, now)
      : isLeft && follows && describeWhatFollows(follows, { now, hostEnded: hostRuns === false }),
    needs?.includes("quota") && "Its account may be empty.",
    needs?.includes("paused") && "A pause holds its next step back.",
    needs?.includes("hung") && state !== "stalled" && "Part of it shows no progress.",
    needs?.includes("long-command") && "One of its commands has run for long, and may never end.",
    needs?.includes("retrying") && "Its provider keeps it waiting for half an hour or more.",
    refusals.length > 0 && describeRefusals(refusals),
    deferredQuestions > 0 && `It has ${counted(deferredQuestions, "deferred question")} for you to decide.`,
    (needs ? needs.includes("asked") : reminder) && state !== "asked" && describeReminder(reminder?.detail),
  ]
    .filter(Boolean)
    .join(" ")
}

function describeEnd(session: SessionFacts, outcome: Outcome): string | false {
  if (session.state === "asked" && session.needs?.includes("asked")) return describeState(session)
  const said = session.closingWords ? `It said: "${session.closingWords}"` : ""
  if (outcome === "blocked") return said || "Its last reply says that it needs you."
  if (outcome === "unfinished") return `It stopped with its work unfinished. ${said}`.trim()
  if (outcome === "failing") return said
  return outcome === "done" && "The agent ended its turn."
}

/** What a session's line leads with. */
export const labelOf = ({ state, outcome, check }: SessionEntry) => (outcome ? describeOutcome(outcome, check) : state)

/** The state whose sign and colour it takes. */
export function lookOf({ state, outcome, needsYou }: SessionEntry): SessionEntry["state"] | "unfinished" | "verified" {
  if (outcome === "verified") return outcome
  if (outcome === "failing") return "failed"
  if (outcome === "blocked") return "asked"
  if (outcome || state === "finished" || state === "aborted")
    return needsYou ? "unfinished" : outcome ? "finished" : state
  return state
}

function describeState(session: SessionFacts): string {
  const { state, stopped, hostRuns, mayLackEvents, cause, detail } = session
  const lastWait = state === "waiting" ? ` It was waiting for ${describePrompt(session)}` : ""
  if (stopped && hostRuns === undefined)
    return `Its host has recorded nothing since. It may have stopped, or be frozen or unable to write.${lastWait}`
  if (stopped === "no-heartbeat")
    return `Its host still runs, but has recorded nothing since. It may be frozen, or unable to write.${lastWait}`
  if (stopped && mayLackEvents)
    return `Its host has stopped. The end of its turn may be among the lost events.${lastWait}`
  if (stopped === "process-ended" || state === "interrupted") {
    const wasWaiting = cause !== null && (state === "waiting" || state === "interrupted")
    return wasWaiting
      ? `Its host stopped while it waited for ${describePrompt(session)}`
      : "Its host stopped in the middle of a turn."
  }
  switch (state) {
    case "waiting":
      return `Needs ${describePrompt(session)}`
    case "asked":
      return detail ? `Ended on a question: ${detail}` : "Ended on a question."
    case "stalled":
      return "It is in a turn, but has shown no progress since."
    case "failed":
      return `${describeFailure(cause ?? "")}${detail ? ` (HTTP ${detail})` : ""}.`
    case "retrying":
      return "A request to the provider failed, and it is waiting to retry."
    case "running":
      return "It is at work."
    case "aborted":
      return ABORTS.get(cause ?? "") ?? "Its turn was aborted."
    case "finished":
      return cause === "empty" ? "The agent ended its turn with an empty reply." : "The agent ended its turn."
  }
}

function describePrompt({ cause, detail, childTitle }: SessionFacts): string {
  const where = childTitle === null ? "" : childTitle ? ` in the subagent "${childTitle}"` : " in a subagent"
  if (cause === "permission") return `your permission${detail ? ` for ${detail}` : ""}${where}.`
  return `your ${cause === "form" ? "reply to a form" : "answer"}${where}${detail ? `: ${detail}` : "."}`
}

export const describeLostEvents = (store: string, at: number) =>
  `Events were lost, last at about ${formatTime(at)}, because ${store} could not be written. States and totals may be incomplete.`

/** An untitled session goes by its folder. Its id only tells two of those apart. */
export function titleOf({ id, title, directory }: Omit<SessionName, "childTitle">): string {
  return title || `Untitled session${directory ? ` in ${basename(directory)}` : ""} (${id})`
}

export const describeSession = (session: SessionName) =>
  titleOf(session) + (session.childTitle === null ? "" : ` › ${session.childTitle || "a subagent"}`)

/** How long it worked, where, and at what cost. */
export function sessionFacts(session: SessionEntry): string[] {
  const { state, since, project, worktree, cost, workedMs, files, filesChanged, beganEarlier } = session
  const when =
    state === "running" ? " so far" : `, ${state === "waiting" ? "waiting since" : "until"} ${formatTime(since)}`
  return [
    `worked ${formatDuration(workedMs)}${when}`,
    basename(project) + (worktree === null ? "" : `, worktree ${basename(worktree)}`),
    formatCost(cost) + (beganEarlier ? " since it began" : ""),
    ...(filesChanged > 0 && files.length === 0 ? [`${counted(filesChanged, "file")} changed meanwhile`] : []),
    ...(state === "finished" && !session.outcome ? ["not checked"] : []),
    ...(session.isDismissed ? ["dismissed"] : []),
  ]
}

/** As "3 need you · 4 verified · 1 not checked · $13.51". */
export function describeTotal({ total }: Pick<Overview, "total">): string {
  const others = [
    [total.atWork, "at work"],
    [total.verified, "verified"],
    [total.notVerified, "not verified"],
    [total.notChecked, "not checked"],
    [total.setAside, "set aside"],
  ] as const
  return [
    `${formatCount(total.needYou)} ${total.needYou === 1 ? "needs" : "need"} you`,
    ...others.flatMap(([count, words]) => (count > 0 ? `${formatCount(count)} ${words}` : [])),
    formatCost(total.cost),
  ].join(" · ")
}

export const earlierNote = ({ earlierUnfinished: count }: Overview) =>
  count > 0 &&
  `${counted(count, "earlier session")} asked, failed or ${count === 1 ? "was" : "were"} interrupted, and may still need you. A longer --since in companion report lists ${count === 1 ? "it" : "them"}.`

/** With its folder, for a list that may span projects. */
export const placeSession = (session: SessionName) =>
  describeSession(session) + (session.title && session.directory ? ` · ${basename(session.directory)}` : "")

export const describeLoop = ({ tool, count, errorClass, cost }: Loop) =>
  `The same ${tool} call failed ${formatCount(count)} times (${describeErrorClass(errorClass)}), ${cost === null ? "at an unknown cost" : `costing ${formatCost(cost)}`}`

/** The longest loop of a session, to go with its line. */
export function loopNote({ id }: SessionEntry, loops: Loop[]): string | undefined {
  const [longest, ...others] = loops.filter(({ session }) => session.id === id)
  return (
    longest && `${describeLoop(longest)}.${others.length > 0 ? ` It had ${counted(others.length, "more loop")}.` : ""}`
  )
}

export const totalOf = (byCause: Record<string, number>) => sum(Object.values(byCause), (ms) => ms)

export const describeCauses = (byCause: Record<string, number>) =>
  Object.entries(byCause)
    .map(([cause, ms]) => `${CAUSES.get(cause) ?? cause} ${formatDuration(ms)}`)
    .join(", ")

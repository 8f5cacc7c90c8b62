// A session's line and its timeline, from what was last recorded of it and whether its host still runs.
import { quoteForShell } from "../../support/text.ts"
import { DAY_MS } from "../../support/time.ts"
import type { SessionFacts, StoredState } from "../facts.ts"
import { type Counts, type Hours, SESSION_STATES, type SessionEntry, type Span } from "../model.ts"
import { explainState } from "../session-words.ts"
import { standingSteps } from "../standing-steps.ts"
import { grouped, sum } from "./sums.ts"

/** A session that nobody comes back to would otherwise lose time for ever. */
const LONGEST_SPAN_AFTER_TURN_MS = DAY_MS

const SPAN_KINDS: Record<StoredState, Span["kind"] | undefined> = {
  running: "working",
  waiting: "waiting",
  asked: "waiting",
  retrying: "dead",
  stalled: "dead",
  failed: "dead",
  interrupted: "dead",
  aborted: undefined,
  finished: undefined,
}

type Recorded = Pick<
  SessionFacts,
  | "id"
  | "state"
  | "since"
  | "seenAt"
  | "stopped"
  | "needs"
  | "resume"
  | "outcome"
  | "judging"
  | "interventions"
  | "deferredQuestions"
  | "isDismissed"
  | "check"
>

function presentState({ state, since, seenAt, stopped }: Recorded): Pick<SessionEntry, "state" | "since"> {
  if (stopped) return { state: stopped === "process-ended" ? "interrupted" : "stalled", since: seenAt }
  return { state: state === "retrying" ? "running" : state, since }
}

/** The plugin has said what it needs. All that is added here is what a host that has stopped could not say. */
export function needsUser(session: Recorded): boolean {
  const { needs, resume, stopped, outcome, judging } = session
  const { state } = presentState(session)
  if (session.deferredQuestions > 0) return true
  if (session.isDismissed) return needs ? needs.length > 0 : !stopped && state === "waiting"
  if (needs && resume) return needs.length > 0 || !resume.isExpected
  if (needs && !stopped && (outcome || judging)) return needs.length > 0 || judging === "cut-off"
  if (needs) return needs.length > 0 || stopped !== undefined || ["interrupted", "failed", "asked"].includes(state)
  if (state !== "finished" && state !== "aborted") return state !== "running"
  const { stop, refusals, reminder } = standingSteps(session)
  return stop !== undefined || reminder !== undefined || refusals.length > 0
}

function kindOf(session: Recorded): keyof Counts {
  const { outcome, check, resume, judging } = session
  const { state } = presentState(session)
  if (needsUser(session)) return "needYou"
  if (resume?.isExpected || judging === "under-way" || state === "running" || state === "waiting") return "atWork"
  if (outcome === "verified") return "verified"
  if (outcome ? outcome !== "done" : state !== "finished") return "setAside"
  return outcome && check?.status === "passed" ? "notVerified" : "notChecked"
}

export const countsBy = (count: (kind: keyof Counts) => number): Counts => ({
  needYou: count("needYou"),
  atWork: count("atWork"),
  verified: count("verified"),
  notVerified: count("notVerified"),
  notChecked: count("notChecked"),
  setAside: count("setAside"),
})

export function countSessions(sessions: Recorded[]): Counts {
  const kinds = sessions.map(kindOf)
  return countsBy((kind) => kinds.filter((each) => each === kind).length)
}

export function byUrgency(first: Recorded, second: Recorded): number {
  const [a, b] = [presentState(first), presentState(second)]
  return (
    Number(needsUser(second)) - Number(needsUser(first)) ||
    SESSION_STATES.indexOf(a.state) - SESSION_STATES.indexOf(b.state) ||
    b.since - a.since
  )
}

export function toSessionEntry(session: SessionFacts, from: number, now: number): SessionEntry {
  const { id, title, project, worktree, directory, cost, filesChanged, outcome, check, work, isDismissed } = session
  const { state } = presentState(session)
  const needsYou = needsUser(session)
  const refusals = standingSteps(session).refusals.map(({ detail, subject, rule }) => ({
    permission: detail ?? "",
    subject,
    rule,
  }))
  return {
    id,
    title,
    project,
    worktree: worktree === project ? null : worktree,
    directory,
    ...presentState(session),
    outcome,
    check: check && { status: check.status, weakened: check.weakened.filter(Boolean) },
    needsYou,
    reason: explainState(session, now),
    cause: session.state === "retrying" && !session.stopped ? "retrying" : session.cause,
    isDismissed: isDismissed && !needsYou && state !== "running" && state !== "waiting",
    // After any other end, these words are those of an earlier turn.
    summary: state === "finished" || state === "asked" ? session.summary : "",
    files: work?.files ?? [],
    omittedFiles: work?.omitted ?? 0,
    filesDoubt: work?.doubt ?? null,
    refusals: [...new Map(refusals.map((refusal) => [JSON.stringify(refusal), refusal])).values()],
    cost,
    workedMs: sum(spansOf(session, 0, now), ({ kind, from: start, to }) => (kind === "working" ? to - start : 0)),
    filesChanged,
    beganEarlier: (session.changes[0]?.at ?? 0) < from,
    command: `opencode ${quoteForShell(directory)} --session ${quoteForShell(id)}`,
    spans: spansOf(session, from, now),
  }
}

function spansOf(session: SessionFacts, from: number, now: number): Span[] {
  const { state, since } = presentState(session)
  // Retention can drop the start of a state that still lasts.
  const recorded = session.changes.length > 0 ? session.changes : [{ ...session, at: session.since }]
  const changes = session.stopped ? [...recorded, { at: since, state, cause: null }] : recorded
  return changes.flatMap(({ at, state: stored, cause }, index) => {
    const wasOffer = stored === "asked" && index === changes.length - 1 && !needsUser(session)
    const kind = wasOffer ? undefined : SPAN_KINDS[stored]
    const afterTurn = stored === "asked" || stored === "failed" || stored === "interrupted"
    const to = Math.min(changes[index + 1]?.at ?? now, now, afterTurn ? at + LONGEST_SPAN_AFTER_TURN_MS : Infinity)
    if (!kind || to <= Math.max(at, from)) return []
    return [
      { kind, cause: kind === "working" ? null : stored === "waiting" ? cause : stored, from: Math.max(at, from), to },
    ]
  })
}

export function addHours(sessions: SessionEntry[]): Hours {
  const spans = sessions.flatMap((session) => session.spans)
  const length = (some: Span[]) => sum(some, ({ from, to }) => to - from)
  const ofKind = (wanted: Span["kind"]) => spans.filter(({ kind }) => kind === wanted)
  const byCause = (kind: Span["kind"]) =>
    Object.fromEntries(
      grouped(
        ofKind(kind),
        ({ cause }) => ({ cause: cause ?? "other" }),
        (some) => ({ ms: length(some) }),
      )
        .toSorted((a, b) => b.ms - a.ms)
        .map(({ cause, ms }) => [cause, ms]),
    )
  return { workedMs: length(ofKind("working")), waitedMs: byCause("waiting"), deadMs: byCause("dead") }
}

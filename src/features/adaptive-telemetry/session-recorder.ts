// Journals what each root session is doing, so that a report can tell what became of it, even if the host is killed.
import {
  checkOf,
  commandNames,
  type FeatureContext,
  onUserMessage,
  outcomeOf,
  type SessionTree,
  type Status,
} from "../../core/index.ts"
import { type EventOf, HEARTBEAT_MS, type Journal, SILENCE_MS } from "../../store/index.ts"
import { sha256 } from "../../support/builtins.ts"
import { expiringMap } from "../../support/expiring.ts"
import { thisProcess } from "../../support/process.ts"
import { redact } from "../../support/redact.ts"
import { excerpt, shortenInMiddle } from "../../support/text.ts"
import { HOUR_MS } from "../../support/time.ts"
import { type Cancel, every } from "../../support/timers.ts"
import { storedStep } from "./question-events.ts"
import type { StoredText } from "./stored-text.ts"

const SUMMARY_CHARS = 400

type State = Pick<EventOf<"state">, "state" | "cause" | "detail" | "child">

export function recordSessions(
  { host, sessions, roots, keepsText, paths, shutdown }: FeatureContext<unknown>,
  journal: Journal,
  stored: StoredText,
): void {
  /** The roots that are in a turn, each with what was last written of it. */
  const inTurn = new Map<string, State>()
  let stopHeartbeat: Cancel | undefined
  let aliveAt = Date.now()
  const brief = (text: string, context?: string) => excerpt(stored(text, context))

  function write({ root }: SessionTree, state: State, since: number): void {
    const place = { project: paths.mainRoot, worktree: paths.root, directory: paths.directory, process: thisProcess() }
    journal.append({
      type: "state",
      at: Date.now(),
      session: root.id,
      title: brief(root.title),
      ...place,
      ...state,
      since,
    })
  }

  /** What it was waiting for, if anything, stays on the record. */
  function interrupted(rootId: string): State {
    const last = inTurn.get(rootId)
    return last?.state === "waiting" ? { ...last, state: "interrupted" } : { state: "interrupted" }
  }

  function toState(rootId: string, status: Exclude<Status, { state: "idle" }>): State {
    switch (status.state) {
      case "waiting": {
        const { prompt, sessionId } = status
        const child = sessionId === rootId ? undefined : sessionId
        if (prompt.kind === "permission") {
          // Its resources are a call's arguments, which are never stored.
          const detail = [prompt.action, brief(commandNames(prompt).join(", "))].filter(Boolean).join(": ")
          return { state: "waiting", cause: prompt.kind, detail, child }
        }
        const { text = "", header } =
          (prompt.kind === "form" ? { text: prompt.title, header: "" } : prompt.subquestions[0]) ?? {}
        return { state: "waiting", cause: prompt.kind, detail: brief(text, header), child }
      }
      case "asked":
        return { state: "asked", detail: brief(status.question) }
      case "failed":
        return { state: "failed", cause: status.failure.cause, detail: status.failure.status?.toString() }
      case "aborted":
        return status.by === "host" ? interrupted(rootId) : { state: "aborted", cause: status.by }
      case "finished":
        return { state: "finished", cause: status.isEmpty && "empty" }
      default:
        return { state: status.state }
    }
  }

  /** Time in which this process did not run, as on a sleeping laptop, is no work. */
  function recordAnyFreeze(): void {
    const frozenAt = aliveAt
    aliveAt = Date.now()
    if (aliveAt - frozenAt < SILENCE_MS) return
    for (const [rootId, state] of inTurn) {
      if (state.state !== "running") continue
      write(sessions.treeOf(rootId), { state: "stalled" }, frozenAt)
      write(sessions.treeOf(rootId), state, aliveAt)
    }
  }

  function beat(): void {
    recordAnyFreeze()
    journal.append({ type: "alive", at: Date.now(), sessions: [...inTurn.keys()] })
  }

  function keepHeartbeat(): void {
    if (inTurn.size > 0) {
      stopHeartbeat ??= every(shutdown, HEARTBEAT_MS, beat)
      return
    }
    stopHeartbeat?.()
    stopHeartbeat = undefined
  }

  sessions.onChange((tree) => {
    const { root, status } = tree
    if (shutdown.aborted) return
    recordAnyFreeze()
    const state = status.state === "idle" ? undefined : toState(root.id, status)
    if (state && status.state !== "idle") write(tree, state, status.since)
    if (state && tree.isActive) inTurn.set(root.id, state)
    else inTurn.delete(root.id)
    keepHeartbeat()
  })
  const lastNeeds = expiringMap<string>({ max: 1000, ttlMs: HOUR_MS })
  roots.onChange(({ record, needs, resumeAt, isGone }) => {
    const { id: session, sinceMessage } = record
    if (isGone) return void lastNeeds.delete(session)
    const [outcome, check] = [outcomeOf(record), checkOf(record)]
    const reading = outcome ? sinceMessage.findings.reading : undefined
    const standing = {
      kinds: [...new Set(needs.flatMap(({ kind, isOnHold }) => (isOnHold ? [] : kind)))],
      undecided: needs.flatMap((need) => (need.kind === "deferred" ? need.question : [])),
      resumeAt,
      isJudging: sinceMessage.examining !== undefined || undefined,
      outcome: outcome ?? undefined,
      closingWords: reading?.detail && brief(reading.detail),
      isUnread: (reading && !reading.verdict) || undefined,
      check: check ? { ...check, weakened: check.weakened.map((path) => (keepsText ? path : "")) } : undefined,
    }
    const said = JSON.stringify(standing, (key, value) => (key === "called" ? undefined : value))
    if (lastNeeds.get(session) === said) return
    lastNeeds.set(session, said)
    const undecided = standing.undecided.map(({ id, sessionId, at, subquestions }) => ({
      question: id,
      session: sessionId,
      at,
      steps: subquestions.map((subquestion) => storedStep(subquestion, stored)),
    }))
    journal.append({ type: "needs", at: Date.now(), session, process: thisProcess(), ...standing, undecided })
  })
  host.sessions.onEvent((event) => {
    if (event.type !== "turn-ended" || event.end.state !== "finished" || event.end.lastText === undefined) return
    const { sessionId: session, end } = event
    if (!keepsText || sessions.get(session).parentId) return
    // Redacted whole, since half of a secret would no longer be recognised.
    const text = shortenInMiddle(
      redact(end.lastText ?? "")
        .replace(/\s+/g, " ")
        .trim(),
      SUMMARY_CHARS,
    )
    journal.append({ type: "summary", at: Date.now(), session, text })
  })
  sessions.onDescribed(({ id, parentId, title }) =>
    journal.append({
      type: "session",
      at: Date.now(),
      session: id,
      parent: parentId ?? undefined,
      title: brief(title),
    }),
  )
  sessions.onDeleted((session) => journal.append({ type: "deleted", at: Date.now(), session }))
  onUserMessage(host.sessions, (session) => journal.append({ type: "wrote", at: Date.now(), session }))

  // Only their number is reported, so a digest is enough to count each file once.
  sessions.onFilesChanged(({ sessionId, paths: files }) => {
    const root = sessions.rootOf(sessionId)
    const digests = files.map((file) => sha256(`${root.id} ${file}`, "base64url").slice(0, 11))
    journal.append({ type: "files", at: Date.now(), session: sessionId, digests })
  })

  shutdown.addEventListener("abort", () => {
    for (const rootId of inTurn.keys()) write(sessions.treeOf(rootId), interrupted(rootId), Date.now())
    inTurn.clear()
    keepHeartbeat()
  })
}

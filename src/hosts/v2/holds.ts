// Holds a finished turn's end in V2's idle hook. To the port that turn is over, while to V2 its execution goes on.
// An interrupt can race a resume. If V2 already has its text, the model reads that with the next message. And Esc restarts a
// session that has a message waiting, as a resume does for a few milliseconds before its step begins.
import type { Sessions } from "../../port/sessions.ts"
import { pause } from "../../support/timers.ts"
import { finishesBefore } from "../deadline.ts"
import { inFlight } from "../in-flight.ts"
import { carried } from "./carried.ts"
import type { V2 } from "./runtime.ts"
import { readMessages } from "./transcript.ts"

/** How long the last step's events may take to follow the hook. They never come if the plugin was loaded since. */
const EVENT_DELAY_MS = 1000

/** Kept until V2 has gone idle or the next turn has started, which is later than the hook's return. */
interface Hold {
  released: AbortController
  /** A resume that is under way. */
  resuming?: Promise<unknown>
  /** Anything in the inbox would start a turn as the hook returns. */
  notes: string[]
}

type Input = Pick<Sessions, "info" | "hasActiveGoal"> & { sendNote(sessionId: string, text: string): Promise<void> }

export function createHolds(v2: V2, { info, hasActiveGoal, sendNote }: Input) {
  const { turns, onEvent, boundary, shutdown } = v2
  const holds = new Map<string, Hold>()
  const holders: Parameters<Sessions["holdEnds"]>[] = []
  const wanting = () => holders.filter(([wanted]) => wanted()).map(([, hold]) => hold)
  /** The messages that wait for the session's next step. */
  const inboxes = inFlight<Set<string>>()
  const endedSteps = inFlight<string>()
  const onStepEnded = new Map<string, () => void>()

  const isOpen = (sessionId: string) => holds.get(sessionId)?.released.signal.aborted === false
  const release = (sessionId: string) => holds.get(sessionId)?.released.abort()
  const takeNotes = (sessionId: string) => holds.get(sessionId)?.notes.splice(0) ?? []

  async function forget(sessionId: string): Promise<void> {
    const notes = takeNotes(sessionId)
    release(sessionId)
    holds.delete(sessionId)
    for (const note of notes) await sendNote(sessionId, note)
  }

  async function onIdle(sessionId: string): Promise<void> {
    if (holds.has(sessionId) || wanting().length === 0) return
    const [since, turn] = [Date.now(), turns.signal(sessionId)]
    // The goal's own hook has run by now, so a goal that is still active goes on.
    if ((await info(sessionId)).parentId !== null || (await hasActiveGoal(sessionId))) return
    const reply = (await readMessages(v2, sessionId)).findLast((message) => message.type === "assistant")
    const isHeard = () => !reply || endedSteps.peek(sessionId) === reply.id
    if (!isHeard()) {
      const heard = new AbortController()
      onStepEnded.set(sessionId, () => isHeard() && heard.abort())
      await finishesBefore(turn, pause(heard.signal, EVENT_DELAY_MS))
      onStepEnded.delete(sessionId)
    }
    if (turn.aborted || inboxes.peek(sessionId)?.size) return

    const hold: Hold = { released: new AbortController(), notes: [] }
    turns.start(sessionId)
    // After a compaction there is no reply.
    if (reply) {
      const texts = reply.content.filter((part) => part.type === "text")
      turns.noteText(sessionId, texts.findLast(({ text }) => text.trim())?.text ?? "")
    }
    holds.set(sessionId, hold)
    carried.heldAt.set(sessionId, since)
    turns.end(sessionId, { state: "finished" })
    await finishesBefore(
      hold.released.signal,
      Promise.all(wanting().map((ask) => boundary("holding a turn's end", () => ask(sessionId)))).then(
        () => hold.resuming,
      ),
    )
    hold.released.abort()
  }

  function listen(): void {
    v2.sessionHook("experimental.idle", ({ sessionID }) => onIdle(sessionID))
    onEvent("session.step.ended", ({ data }) => {
      endedSteps.set(data.sessionID, data.assistantMessageID)
      onStepEnded.get(data.sessionID)?.()
    })
    // V2 would leave the message waiting until the hook returns.
    onEvent("session.inbox.enqueued", ({ data: { sessionID, inboxID } }) => {
      inboxes.set(sessionID, (inboxes.peek(sessionID) ?? new Set<string>()).add(inboxID))
      if (isOpen(sessionID)) turns.start(sessionID)
    })
    for (const type of ["session.inbox.delivered", "session.inbox.cancelled"] as const)
      onEvent(type, ({ data }) => inboxes.peek(data.sessionID)?.delete(data.inboxID))
    // V2 interrupts a session before it deletes it, so deleting a held one is seen as an abort first.
    onEvent("session.execution.interrupted", ({ data: { sessionID, reason } }) => {
      if (holds.has(sessionID) && reason === "user") turns.abortAtRest(sessionID)
    })
    for (const type of [
      "session.execution.succeeded",
      "session.execution.failed",
      "session.execution.interrupted",
    ] as const) {
      onEvent(type, ({ data }) => {
        inboxes.delete(data.sessionID)
        return forget(data.sessionID)
      })
    }
    turns.onEvent(({ type, sessionId }) => {
      if (type !== "turn-started" && type !== "deleted") return undefined
      carried.heldAt.delete(sessionId)
      return forget(sessionId)
    })
    function releaseAll(): void {
      // A resume that is under way counts on the hold to deliver it.
      for (const { released, resuming } of holds.values()) void Promise.resolve(resuming).then(() => released.abort())
    }
    // A message may have gone unseen.
    v2.onGap(releaseAll)
    // `opencode reload` keeps the old instance until its hooks have returned.
    onEvent("location.shutdown", releaseAll)
    shutdown.addEventListener("abort", releaseAll)
  }

  return {
    isOpen,
    release,
    takeNotes,
    add(...holder: Parameters<Sessions["holdEnds"]>): void {
      if (holders.push(holder) === 1) listen()
    },
    /** False if the session is not held. */
    keepNote: (sessionId: string, text: string) => holds.get(sessionId)?.notes.push(text) !== undefined,
    /** A hold outlasts a resume that began in it, so that `opencode run` does too. */
    keepFor(sessionId: string, resuming: Promise<boolean>): Promise<boolean> {
      const hold = holds.get(sessionId)
      if (hold) hold.resuming = Promise.allSettled([hold.resuming, resuming])
      return resuming
    },
  }
}

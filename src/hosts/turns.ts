// Turns the hosts' irregular events into one start and one end for each turn, call and prompt.
import type { Failure, Prompt, RunningCall, SessionEvent, SessionEventData, TurnEnd } from "../port/events.ts"
import type { Companion } from "../port/plugin.ts"
import { createFeed } from "../support/boundary.ts"
import { inFlight } from "./in-flight.ts"
import { watchRepetition } from "./repetition.ts"

interface Turn {
  calls: Set<string>
  /** To the host, our abort looks like a person's. */
  stoppedByUs: boolean
  /** What our abort stands for. */
  failure?: Failure
  /** Our message, while the latest refusal in the turn is ours. */
  ourRefusal?: string
  /** The end of the latest step's text. */
  lastText?: string
  isNew: ReturnType<typeof watchRepetition>
  /** The call whose arguments may be streaming unseen. */
  unseenCall?: string
}

/** Enough for a question with a long listing after it. */
const LAST_TEXT_CHARS = 20_000

function completed(end: TurnEnd, { stoppedByUs, failure, lastText }: Turn): TurnEnd {
  if (end.state === "finished") return { ...end, lastText }
  if (end.state !== "aborted" || !stoppedByUs) return end
  return failure ? { state: "failed", failure } : { ...end, by: "companion" }
}

export function createTurns({
  boundary,
  shutdown,
  isDiskFull,
}: Pick<Companion, "boundary" | "shutdown" | "isDiskFull">) {
  const feed = createFeed<SessionEvent>(boundary, "a session event")
  const running = inFlight<Turn>()
  /** The open ones. None expires, since each must get its `prompt-closed`. One can also open outside a turn. */
  const sessionOfPrompt = new Map<string, string>()
  // Kept separate from `running`, because a hook can ask for its signal before the event of the turn's start has arrived.
  const signals = inFlight<AbortController>()
  shutdown.addEventListener("abort", () => signals.values().forEach((controller) => controller.abort()))

  /** By session: why we ended its latest turn. */
  const stopReasons = inFlight<string>()
  const endTimes = inFlight<number>()
  /** The sessions whose latest turn finished, with no abort since. */
  const atRest = inFlight<true>()
  const abortsAtRest = inFlight<number>()

  /** Set while the latest event of all is a `progress`. */
  let lastProgress: { sessionId: string; at: number } | undefined

  function emit(sessionId: string, event: SessionEventData): void {
    lastProgress = undefined
    feed.emit({ ...event, sessionId })
  }

  /** The pieces of a stream come in bursts, and the same event in the same millisecond would change nothing. */
  function emitProgress(sessionId: string): void {
    const at = Date.now()
    if (lastProgress?.at === at && lastProgress.sessionId === sessionId) return
    lastProgress = { sessionId, at }
    feed.emit({ type: "progress", sessionId })
  }

  function start(sessionId: string): void {
    const turn = running.get(sessionId)
    // Storing a running turn again renews it, so that a long one does not expire.
    running.set(sessionId, turn ?? { calls: new Set(), stoppedByUs: false, isNew: watchRepetition() })
    if (turn) return
    stopReasons.delete(sessionId)
    atRest.delete(sessionId)
    emit(sessionId, { type: "turn-started" })
  }

  /** Names the call whose arguments the model has begun, where nothing shows them stream. Undefined ends that. */
  function awaitArguments(sessionId: string, callId: string | undefined): void {
    const turn = running.peek(sessionId)
    if (!turn || turn.unseenCall === callId) return
    turn.unseenCall = callId
    emit(sessionId, { type: "unseen-arguments", areOpen: callId !== undefined })
  }

  function endCall(sessionId: string, callId: string): void {
    const turn = running.peek(sessionId)
    if (turn?.unseenCall === callId) awaitArguments(sessionId, undefined)
    if (turn?.calls.delete(callId)) emit(sessionId, { type: "call-ended", callId })
  }

  function closePrompt(sessionId: string, promptId: string, isRejected = false): void {
    if (sessionOfPrompt.delete(promptId))
      emit(sessionId, { type: "prompt-closed", promptId, ...(isRejected && { isRejected }) })
  }

  function endCallsAndPrompts(sessionId: string): void {
    for (const [promptId, owner] of sessionOfPrompt) if (owner === sessionId) closePrompt(sessionId, promptId)
    for (const callId of running.peek(sessionId)?.calls ?? []) endCall(sessionId, callId)
  }

  function end(sessionId: string, how: TurnEnd): void {
    signals.get(sessionId)?.abort()
    signals.delete(sessionId)
    const turn = running.peek(sessionId)
    if (turn) {
      for (const callId of turn.calls) endCall(sessionId, callId)
      running.delete(sessionId)
      endTimes.set(sessionId, Date.now())
      if (how.state === "finished" && !turn.stoppedByUs) atRest.set(sessionId, true)
      // The turn was quicker than our abort.
      if (how.state !== "aborted") stopReasons.delete(sessionId)
      else if (how.by === "refusal" && turn.ourRefusal) stopReasons.set(sessionId, turn.ourRefusal)
      // Neither host says why it could not write to its database.
      const isDisk = how.state === "failed" && how.failure.cause === "other" && isDiskFull()
      emit(sessionId, {
        type: "turn-ended",
        end: isDisk ? { ...how, failure: { cause: "disk" } } : completed(how, turn),
      })
    }
    // Neither host reports the end of a permission prompt that an abort took away.
    endCallsAndPrompts(sessionId)
  }

  return {
    onEvent: feed.on,
    emit,
    start,
    end,
    awaitArguments,
    endCall,
    closePrompt,
    endCallsAndPrompts,
    isRunning: (sessionId: string) => running.has(sessionId),
    isCallRunning: (sessionId: string, callId: string) => running.peek(sessionId)?.calls.has(callId) === true,
    isPromptOpen: (promptId: string) => sessionOfPrompt.has(promptId),
    /** True if a `turn-ended` was fired at that time or later. */
    endedSince: (sessionId: string, time: number) => (endTimes.peek(sessionId) ?? -1) >= time,
    runningCalls: (sessionId: string) => [...(running.peek(sessionId)?.calls ?? [])],
    openPrompts: (sessionId: string) =>
      [...sessionOfPrompt].flatMap(([id, owner]) => (owner === sessionId ? [id] : [])),
    runningSessions: () => Array.from(running, ([sessionId]) => sessionId),

    /** Aborts when the session's turn ends. Most hooks get no signal from the host. */
    signal(sessionId: string): AbortSignal {
      if (shutdown.aborted) return shutdown
      const controller = signals.get(sessionId) ?? new AbortController()
      signals.set(sessionId, controller)
      return controller.signal
    },

    /** For a turn whose end was not seen, but is stored. */
    endAsStored(sessionId: string, how: TurnEnd): void {
      start(sessionId)
      const turn = running.peek(sessionId)
      if (turn && how.state === "finished") turn.lastText = how.lastText?.slice(-LAST_TEXT_CHARS)
      end(sessionId, how)
    },

    /** An empty text starts a new step. */
    noteText(sessionId: string, text: string): void {
      const turn = running.peek(sessionId)
      if (turn) turn.lastText = text.slice(-LAST_TEXT_CHARS)
    },

    filesChanged(sessionId: string, paths: string[]): void {
      if (paths.length > 0) emit(sessionId, { type: "files-changed", paths })
    },

    progress(sessionId: string): void {
      if (running.has(sessionId)) emitProgress(sessionId)
    },

    /** For each piece of a model's text, reasoning or arguments. */
    streamed(sessionId: string, piece: string): void {
      if (running.peek(sessionId)?.isNew(piece)) emitProgress(sessionId)
    },

    /** False when the call had started before, or its turn is over. */
    startCall(sessionId: string, call: RunningCall): boolean {
      const turn = running.peek(sessionId)
      if (!turn || turn.calls.has(call.id)) return false
      if (turn.unseenCall === call.id) awaitArguments(sessionId, undefined)
      turn.calls.add(call.id)
      emit(sessionId, { type: "call-started", call })
      return true
    },

    openPrompt(sessionId: string, prompt: Prompt): void {
      if (sessionOfPrompt.has(prompt.id)) return
      sessionOfPrompt.set(prompt.id, sessionId)
      emit(sessionId, { type: "prompt-opened", prompt })
    },

    /** Runs `abort`, and notes that the turn's end will be our doing. */
    async stop(sessionId: string, abort: () => Promise<unknown>, reason?: string, failure?: Failure): Promise<void> {
      const turn = running.peek(sessionId)
      atRest.delete(sessionId)
      if (turn) Object.assign(turn, { stoppedByUs: true, failure })
      if (turn && reason) stopReasons.set(sessionId, reason)
      await abort().catch((error: unknown) => {
        // Otherwise a person's later abort would pass for ours.
        if (turn) turn.stoppedByUs = false
        stopReasons.delete(sessionId)
        throw error
      })
    },

    /** Counts only after a finished turn: V1 repeats itself after any other end, in the same words as for an abort. */
    abortAtRest(sessionId: string): void {
      if (!atRest.delete(sessionId)) return
      abortsAtRest.set(sessionId, (abortsAtRest.peek(sessionId) ?? 0) + 1)
      emit(sessionId, { type: "aborted-at-rest" })
    },

    /** Gives a function that says whether `aborted-at-rest` has been fired since. */
    watchForAbort(sessionId: string): () => boolean {
      const before = abortsAtRest.peek(sessionId)
      return () => abortsAtRest.peek(sessionId) !== before
    },

    /** If a refusal now ends the turn, `message` is the reason. Undefined takes that back. */
    noteRefusal(sessionId: string, message: string | undefined): void {
      const turn = running.peek(sessionId)
      if (turn) turn.ourRefusal = message
    },

    stopReason: (sessionId: string) => stopReasons.peek(sessionId),

    deleted(sessionId: string): void {
      end(sessionId, { state: "aborted", by: "user" })
      atRest.delete(sessionId)
      emit(sessionId, { type: "deleted" })
    },
  }
}

// V2 announces a turn's end only once it has stored it. With a full disk or a locked database, the turn ends in silence.
import { pause } from "../../support/timers.ts"
import type { V2 } from "./runtime.ts"
import { sessionRef } from "./transcript.ts"

/** Time for the event of an end that was stored. */
const EVENT_DELAY_MS = 2000

export function watchLostEnds(v2: V2): void {
  async function watch(sessionId: string): Promise<void> {
    const turn = v2.turns.signal(sessionId)
    while (!turn.aborted) {
      // A session that is deleted meanwhile is not found.
      await v2.context.session.wait(sessionRef(sessionId)).catch((error: unknown) => failUnless(turn, error))
      await pause(turn, EVENT_DELAY_MS)
      if (turn.aborted || (await (await import("./catch-up.ts")).endIfUnstored(v2, sessionId, turn))) return
    }
  }
  v2.turns.onEvent(({ type, sessionId }) =>
    type === "turn-started" && v2.turns.isRunning(sessionId) ? watch(sessionId) : undefined,
  )
}

async function failUnless(ended: AbortSignal, error: unknown): Promise<void> {
  await pause(ended, EVENT_DELAY_MS)
  if (!ended.aborted) throw error
}

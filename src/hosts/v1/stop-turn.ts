// Stops a turn on V1.
import type { Failure } from "../../port/events.ts"
import { finishesBefore } from "../deadline.ts"
import type { V1 } from "./runtime.ts"

const ATTEMPTS = 10
const PAUSE_MS = 500

export const abort = ({ turns, client }: V1, sessionId: string, reason?: string, failure?: Failure) =>
  turns.stop(sessionId, () => client.post(`/session/${sessionId}/abort`), reason, failure)

/** For a turn that we started. An abort that overtakes its prompt is lost, so it is repeated until `turn` has ended. */
export async function stopTurn(v1: V1, sessionId: string, turn: Promise<unknown>): Promise<void> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    await abort(v1, sessionId)
    if (await finishesBefore(AbortSignal.timeout(PAUSE_MS), turn)) return
  }
}

// Stops a turn that we started on V1.
import { finishesBefore } from "../deadline.ts"
import type { V1 } from "./runtime.ts"

const ATTEMPTS = 10
const PAUSE_MS = 500

/** An abort that overtakes its prompt is lost, so it is repeated until `turn` has ended. */
export async function stopTurn({ client }: V1, sessionId: string, turn: Promise<unknown>): Promise<void> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    await client.post(`/session/${sessionId}/abort`)
    if (await finishesBefore(AbortSignal.timeout(PAUSE_MS), turn)) return
  }
}

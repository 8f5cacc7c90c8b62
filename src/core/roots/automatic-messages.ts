// A plugin that keeps a session looping sends plain prompts. Only their timing tells them from a person's.
import type { HumanMessage } from "../../port/sessions.ts"
import { expiringMap } from "../../support/expiring.ts"
import type { createRoots, RootsInput } from "./runner.ts"

const AFTER_END_MS = 5000
/** Key presses are reported now and then, not one by one. */
const TYPING_MS = 30_000

export function watchAutomaticMessages(
  roots: ReturnType<typeof createRoots>,
  { host, sessions, away, keyAt }: RootsInput,
) {
  const justEnded = expiringMap<true>({ max: 1000, ttlMs: AFTER_END_MS })
  sessions.onTurnEnd(({ sessionId, end }) => {
    // Whoever aborts a turn is there, and may be quick to write.
    if (end.state === "aborted" && end.by !== "companion") justEnded.delete(sessionId)
    else justEnded.set(sessionId, true)
  })
  // Other plugins hear of a held end only when it is let go.
  const held = new Set<string>()
  roots.onChange(({ record: { id, isEndHeld, inTurn, sinceMessage } }) => {
    if (isEndHeld) held.add(id)
    else if (held.delete(id) && !inTurn && sinceMessage.end && sinceMessage.end.state !== "aborted")
      justEnded.set(id, true)
  })

  return ({ sessionId, fromRun }: HumanMessage) =>
    justEnded.peek(sessionId) === true &&
    away.situation().hasLimits &&
    Date.now() - keyAt(sessionId) > TYPING_MS &&
    !fromRun &&
    !host.isRun
}

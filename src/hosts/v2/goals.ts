// V2's own `/goal` pauses when a turn fails or is interrupted, and only its command makes it go on.
import * as v from "valibot"
import { withDeadline } from "../deadline.ts"
import { inFlight } from "../in-flight.ts"
import type { V2 } from "./runtime.ts"
import { readSession, sessionRef } from "./transcript.ts"

/** The command tells the model that the user resumed the goal. */
export const GOAL_NOTE = "The same timer resumes your goal, although the next message names the user."

const GOAL_RPC = {
  id: "opencode.goal",
  methods: { get: { input: { type: "object" }, output: {} } },
  events: {},
} as const

const active = v.object({ status: v.literal("active") })

/** V2 gives other reasons when the user pauses a goal, and when its reviewer does. */
const pausedByTurnEnd = v.object({
  status: v.literal("paused"),
  reason: v.pipe(v.string(), v.regex(/^(?:The session failed|Stopped by the user)/)),
  updatedAt: v.number(),
})

export function watchGoals(v2: V2) {
  const { context, onEvent, log } = v2
  const turnStarts = inFlight<number>()
  onEvent("session.execution.started", ({ data, created }) => turnStarts.set(data.sessionID, created))

  const readGoal = (sessionId: string): Promise<unknown> =>
    withDeadline("the goal", context.rpc(GOAL_RPC).get({ sessionID: sessionId })).catch(
      // An older V2 has no goals, and the user can switch them off.
      () => log.debug(`session ${sessionId}: the host gave no goal`),
    )

  return {
    isActive: async (sessionId: string) => v.is(active, await readGoal(sessionId)),

    /** A goal that was paused before the last turn began is one that the user has stopped. */
    async pausedByLastTurn(sessionId: string): Promise<boolean> {
      const goal = await readGoal(sessionId)
      if (!v.is(pausedByTurnEnd, goal)) return false
      // That turn may have been before this instance.
      return goal.updatedAt >= (turnStarts.get(sessionId) ?? (await readSession(v2, sessionId)).time.busy ?? Infinity)
    },

    async resume(sessionId: string): Promise<void> {
      const command = { ...sessionRef(sessionId), name: "goal", text: "resume" }
      await withDeadline("session.command", context.session.command(command))
    },
  }
}

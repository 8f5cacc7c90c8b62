// The adapter for OpenCode V2. All of it is Promise code, but for the tool wrappers and one-off calls, which need Effect.
import type { Context } from "@opencode/plugin/effect/plugin"
import { fromPromise } from "@opencode/plugin/promise/adapter"
import { Effect } from "effect"
import { type Companion, PLUGIN_ID } from "../../port/plugin.ts"
import { shareQuestions, shareSubagents } from "../handlers.ts"
import { nightPasswords } from "../night-password.ts"
import { beforeCall, watchCalls } from "./calls.ts"
import { watchSessionEvents } from "./events.ts"
import { watchLostEnds } from "./lost-ends.ts"
import { createModel } from "./model.ts"
import { createOneOffCalls } from "./one-off.ts"
import { createQuestions } from "./questions.ts"
import { isRun, notingSenders } from "./run.ts"
import { createRuntime } from "./runtime.ts"
import { createSessions } from "./sessions.ts"
import { watchSteps } from "./steps.ts"
import { createSubagents } from "./subagents.ts"
import { createTuiChannel } from "./tui-channel.ts"
import { createWrappers } from "./wrappers.ts"

export function runOnV2(effectContext: Context, companion: Companion) {
  const wrappers = createWrappers(companion)
  const plugin = fromPromise({
    id: PLUGIN_ID,
    async setup(context) {
      const v2 = createRuntime(context, companion)
      watchSessionEvents(v2)
      watchLostEnds(v2)
      const steps = watchSteps(v2)
      const onCall = watchCalls(v2, steps, wrappers)
      const blanks = nightPasswords()
      if (blanks) await context.shell.hook("create.before", ({ env }) => void Object.assign(env, blanks))
      const stop = await companion.start({
        name: "v2",
        // Not before it is needed, since without /proc it takes another program.
        get isRun() {
          return isRun()
        },
        sessions: createSessions(v2),
        questions: shareQuestions(companion.boundary, createQuestions(v2, wrappers)),
        subagents: shareSubagents(companion.boundary, createSubagents(v2, wrappers)),
        calls: {
          latestModel: v2.latestModel,
          beforeCall: (handler) => beforeCall(v2, handler),
          onCall: (listener) => onCall(({ call }) => listener(call)),
          onStep: steps.onFinished,
          onRequestFailed: steps.onFailed,
        },
        model: createModel(v2, onCall),
        oneOff: createOneOffCalls(v2, effectContext),
        tui: createTuiChannel(v2),
      })
      await v2.listen()
      return stop
    },
  })
  return Effect.andThen(plugin.effect(notingSenders(effectContext)), () => wrappers.install(effectContext))
}

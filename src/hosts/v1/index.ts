// The adapter for OpenCode V1.
import type { Hooks, PluginInput } from "@opencode-ai/plugin"
import type { Companion } from "../../port/plugin.ts"
import { shareQuestions, shareSubagents } from "../handlers.ts"
import { nightPasswords } from "../night-password.ts"
import { beforeCall, watchCalls } from "./calls.ts"
import { watchSessionEvents } from "./events.ts"
import { createModel } from "./model.ts"
import { createOneOffCalls } from "./one-off.ts"
import { createQuestions } from "./questions.ts"
import { isRun } from "./run.ts"
import { createRuntime } from "./runtime.ts"
import { createSessions } from "./sessions.ts"
import { watchSteps } from "./steps.ts"
import { createSubagents } from "./subagents.ts"
import { createTuiChannel } from "./tui-channel.ts"

/** Nothing here may await the client: V1 serves no request until this has returned. */
export async function runOnV1(input: PluginInput, companion: Companion): Promise<Hooks> {
  const v1 = createRuntime(input, companion)
  watchSessionEvents(v1)
  const steps = watchSteps(v1)
  const onCall = watchCalls(v1, steps)
  const blanks = nightPasswords()
  if (blanks) v1.hooks["shell.env"] = async (_, { env }) => void Object.assign(env, blanks)
  v1.hooks.dispose = await companion.start({
    name: "v1",
    isRun,
    sessions: createSessions(v1),
    questions: shareQuestions(companion.boundary, createQuestions(v1, steps)),
    subagents: shareSubagents(companion.boundary, createSubagents(v1)),
    calls: {
      latestModel: steps.latestModel,
      beforeCall: (handler) => beforeCall(v1, handler),
      onCall: (listener) => onCall(({ call }) => listener(call)),
      onStep: steps.onFinished,
      onRequestFailed: steps.onFailed,
    },
    model: createModel(v1, steps, onCall),
    oneOff: createOneOffCalls(v1),
    tui: createTuiChannel(v1),
  })
  return v1.hooks
}

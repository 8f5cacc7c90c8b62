// What outlives a reload of the plugin, as the calls and forms that it describes do. V2 lists no forms to a plugin.
import type { Result } from "@opencode/plugin/promise/tool"
import type { Prompt } from "../../port/events.ts"
import type { ModelRef } from "../../port/sessions.ts"
import { inFlight } from "../in-flight.ts"
import type { WrappedCall } from "./wrappers.ts"

/** A call of the question tool that a result of ours can still end. */
export interface Race {
  call: WrappedCall
  /** The shutdown of the instance that may reply. After `opencode reload`, the old one lives on while its steps run. */
  owner: AbortSignal
  toolEnded: AbortSignal
  returnResult(result: Result): void
}

const create = () => ({
  /** These three are by call. */
  races: inFlight<Race>(),
  questionIds: inFlight<string>(),
  /** What we have appended to a question. */
  notices: inFlight<string>(),
  /** The model of each session's latest request. */
  models: inFlight<ModelRef>(),
  /** When a hold began, for each session that has started no turn since. That turn's end has been fired. */
  heldAt: inFlight<number>(),
  /** The open forms that are not questions, by their id. */
  forms: inFlight<{ sessionId: string; prompt: Prompt }>(),
  /** The commands that run in the background, by their shell's id. */
  commands: inFlight<{ sessionId: string; commandId: string; since: number }>(),
})

/** A reload may bring another version of the plugin, so the number must change with the shape above. */
const KEY = Symbol.for("opencode-companion.carried.3")

export const carried = ((globalThis as { [KEY]?: ReturnType<typeof create> })[KEY] ??= create())

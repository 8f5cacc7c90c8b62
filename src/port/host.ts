// The port: everything a feature may ask of OpenCode, the same on every host. Each adapter in hosts/ implements all of
// it. Any number of handlers may subscribe to the same thing. They run in the order of subscription, and one that
// throws has no effect.
import type { Calls } from "./calls.ts"
import type { Channel } from "./channel.ts"
import type { Model } from "./model.ts"
import type { OneOffCalls } from "./one-off.ts"
import type { Questions } from "./questions.ts"
import type { Sessions } from "./sessions.ts"
import type { Subagents } from "./subagents.ts"

export interface Host {
  /** Hosts of different names keep their sessions apart. */
  name: "v1" | "v2"
  /** True inside an `opencode run` that has a server of its own, and so ends with its one turn. */
  isRun: boolean
  sessions: Sessions
  questions: Questions
  subagents: Subagents
  calls: Calls
  model: Model
  oneOff: OneOffCalls
  /** Reaches every TUI that is open on this project, on any machine. */
  tui: Channel
}

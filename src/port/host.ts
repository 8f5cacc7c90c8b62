// The port: everything a feature may ask of OpenCode, in our words. Each adapter in hosts/ supplies all of it.
// Any number of handlers may subscribe to the same thing. They run in that order, and one that throws changes nothing.
import type { Calls } from "./calls.ts"
import type { Channel } from "./channel.ts"
import type { Model } from "./model.ts"
import type { OneOffCalls } from "./one-off.ts"
import type { Questions } from "./questions.ts"
import type { Sessions } from "./sessions.ts"
import type { Subagents } from "./subagents.ts"

export interface Host {
  sessions: Sessions
  questions: Questions
  subagents: Subagents
  calls: Calls
  model: Model
  oneOff: OneOffCalls
  /** Reaches every TUI that is open on this project, on any machine. */
  tui: Channel
}

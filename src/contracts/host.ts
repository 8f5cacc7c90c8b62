// The port: everything a feature may ask of OpenCode, in our words. Each adapter in hosts/ supplies all of it.
// A host hook exists only once a feature has subscribed to it, and a handler that throws changes nothing.
import type { Calls } from "./calls.ts"
import type { Model } from "./model.ts"
import type { OneOffCalls } from "./one-off.ts"
import type { Channel, ServerMessage } from "./protocol.ts"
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
  tui: Channel<ServerMessage>
}

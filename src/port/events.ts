// What happens in a session, from a turn's start to its end.
//
//   turn-started
//     progress, unseen-arguments, retry-scheduled, files-changed
//     call-started ... call-ended
//     prompt-opened ... prompt-closed
//   turn-ended
//
// Every start gets exactly one end, even where the host sends none or several. A prompt that is open as its turn ends is
// closed just after `turn-ended`, so that a listener knows why. A background command starts in a turn, and may outlast it.
import type { Subquestion } from "./questions.ts"

export type SessionEvent = { sessionId: string } & SessionEventData

export type SessionEventData =
  /** Fired when a session is created, renamed or first seen. It may repeat, and may follow `turn-started`. */
  | { type: "described"; parentId: string | null; title: string }
  /** Fired when an idle session starts to work. */
  | { type: "turn-started" }
  /** Fired when a model request starts, for shell output, and for what a model streams, unless that only repeats. */
  | { type: "progress" }
  /** Fired when a model begins a tool's arguments whose streaming the host does not show, and when that is over. */
  | { type: "unseen-arguments"; areOpen: boolean }
  /** Fired when a request has failed and the host will repeat it. The first retry is number 1. */
  | { type: "retry-scheduled"; number: number; nextAttemptAt: number; failure: Failure }
  /** Fired when a tool starts. It may still have to wait for a permission. */
  | { type: "call-started"; call: RunningCall }
  /** Fired when that tool has ended, in any way. */
  | { type: "call-ended"; callId: string }
  /** Fired when a call leaves a command running in the background, and again after a reload of the plugin. */
  | { type: "command-started"; commandId: string; since: number }
  /** Fired when that command has ended. The host then wakes an idle session with its result. */
  | { type: "command-ended"; commandId: string }
  /** Fired when a step or a call has changed files. The paths are absolute, and may repeat. */
  | { type: "files-changed"; paths: string[] }
  /** Fired when the session starts to wait for a person. */
  | { type: "prompt-opened"; prompt: Prompt }
  /** Fired when that prompt is answered or dismissed, or its turn ends. Only a permission `isRejected`. */
  | { type: "prompt-closed"; promptId: string; isRejected?: true }
  /** Fired when the session stops working. Its background subagents may still run. */
  | { type: "turn-ended"; end: TurnEnd }
  /** Fired when a person aborts a session whose turn has ended, as during a hold. */
  | { type: "aborted-at-rest" }
  /** Fired when the session is deleted. */
  | { type: "deleted" }

export interface RunningCall {
  id: string
  tool: string
  isSubagent: boolean
  /** The time limit that the model gave a shell command. Infinity if it asked for none. */
  timeoutMs?: number
}

/** Something that the host shows to a person, and waits on. */
export type Prompt = { id: string } & (
  | { kind: "question"; subquestions: Subquestion[] }
  /** `action` is the host's name for what is asked, such as `edit`. `resources` are its files or commands. */
  | { kind: "permission"; action: string; resources: string[] }
  /** Any other request, such as a plan approval or an MCP server's form. */
  | { kind: "form"; title: string }
)

export type TurnEnd =
  /**
   * The model ended its reply. That says nothing about whether its task is done. `lastText` is the reply's end, and is
   * absent when the agent was not asked, as in a compaction or a command that the user ran.
   */
  | { state: "finished"; lastText?: string }
  | { state: "failed"; failure: Failure }
  | { state: "aborted"; by: AbortCause }

export type AbortCause =
  /** A person, or a cause that the host reports in the same way: another plugin, or the abort of a parent. */
  | "user"
  /** A permission was refused, or a question dismissed. */
  | "refusal"
  /** This plugin. */
  | "companion"
  /** The host itself, such as when it shuts down. */
  | "host"

export const FAILURE_CAUSES = [
  /** Any limit that resets by itself, also that of a subscription. */
  "rate-limit",
  "outage",
  "connection",
  "auth",
  /** The account may be empty. */
  "quota",
  "refused",
  "filtered",
  "token-limit",
  /** The host's own disk is full. */
  "disk",
  "other",
] as const

export interface Failure {
  cause: (typeof FAILURE_CAUSES)[number]
  /** The provider's HTTP status. */
  status?: number
  /** How long until the provider's limit resets, or it asks to be left alone. */
  retryAfterMs?: number
}

// Sessions and their stored messages, the same on every host.
import type { Failure, SessionEvent } from "./events.ts"
import type { Subquestion } from "./questions.ts"

export interface ModelRef {
  provider: string
  id: string
}

/** The host chooses what is unset. */
export interface Speaker {
  agent?: string | undefined
  model?: ModelRef | undefined
}

export interface SessionInfo {
  /** Null for a root session. */
  parentId: string | null
  title: string
}

/** A message with several text parts becomes one of these per part, all under the message's id. */
export interface UserMessage {
  role: "user"
  id: string
  at: number
  text: string
  /** True if its flags or its text show that the host or a plugin wrote it, and not a person. */
  synthetic: boolean
  /** What a plugin has attached. That of the host's own clients is left out. */
  metadata: Record<string, unknown>
  /** It is the host's notice that a background command has ended. */
  endsCommand?: true
}

export type Ending =
  | "running"
  | "stop"
  | "tool-calls"
  | "length"
  | "content-filter"
  | "aborted"
  | "error"
  /** The stream broke off. Most hosts then have the model continue in a new reply. */
  | "dropped"
  /** The provider paused a long turn, and no host resumes it. */
  | "paused"
  /** The host forced this final reply, because the agent had reached its step limit. */
  | "step-limit"

export interface AssistantMessage {
  role: "assistant"
  id: string
  at: number
  agent: string
  model: ModelRef
  /** What the model said: no reasoning and no synthetic text. */
  text: string
  /** True if `text` has several blocks. The host gives a parent only the last one. */
  split: boolean
  /** The name of the tool in each of its calls. */
  tools: string[]
  ending: Ending
  error?: string
}

/** A compaction. Its summary is left out, so that nothing can pass it on. */
export interface Compaction {
  role: "compaction"
  id: string
  at: number
  /** Its summary has no text, so the model knows nothing of what came before. */
  isEmpty?: true
}

export type Message = UserMessage | AssistantMessage | Compaction

export interface HumanMessage extends Pick<UserMessage, "metadata"> {
  sessionId: string
  /** What was typed. */
  text: string
  /** It came from `opencode run`, which exits when this turn ends. */
  fromRun?: boolean
}

/** Every request rejects when the host fails or does not answer in time. */
export interface Sessions {
  info(sessionId: string): Promise<SessionInfo>
  busy(sessionId: string): Promise<boolean>
  /** Oldest first. What came before a compaction may be missing. */
  transcript(sessionId: string): Promise<Message[]>
  /** The transcript in pages, newest page first. A page is loaded only when the caller asks for it. */
  transcriptPages(sessionId: string): AsyncIterable<Message[]>
  /** A prompt in a root session that is not synthetic. */
  onHumanMessage(listener: (message: HumanMessage) => void): void
  onEvent(listener: (event: SessionEvent) => void): void
  /**
   * Aborts the session's turn, and those of the subagents that it waits for. An idle session is left as it is. With a
   * `reason`, a subagent's parent goes on, and the result passes through `Subagents.onEnd`.
   */
  stop(sessionId: string, reason?: string): Promise<void>
  /** Aborts the session's turn like `stop`, but that turn ends as failed. For a host that would wait or retry for too long. */
  fail(sessionId: string, failure: Failure, reason?: string): Promise<void>
  /** Starts a turn in which the host compacts the session, and the agent is not asked. False while an undo is open. */
  compact(sessionId: string): Promise<boolean>
  /**
   * Starts a turn with the session's own agent, and its own model unless one is given. `text` does not count as a
   * person's message. A goal that the host paused over the last turn's failure, or over our stop, goes on too.
   * False, with nothing sent, while the user has an undo open there: a prompt would make it permanent. Also false
   * when `aborted-at-rest` is fired while it is under way.
   */
  resume(sessionId: string, text: string, model?: ModelRef): Promise<boolean>
  /** Adds a text for the model's next request. It starts no turn, and is otherwise like `resume`. */
  note(sessionId: string, text: string): Promise<boolean>
  /**
   * Sends a message that counts as the user's, and keeps the session's agent and model. During a turn, it joins at the
   * next step. False, with nothing sent, while an undo is open.
   */
  sendAsUser(sessionId: string, text: string): Promise<boolean>
  /** Makes a root session in this folder, and resolves to its id. Rejects if the host has no such agent. */
  create(title: string, speaker: Speaker): Promise<string>
  /** Starts that session's first turn. The prompt carries this plugin's mark, and so does not count as a person's. */
  giveTask(sessionId: string, text: string, speaker: Speaker): Promise<void>
  /** What the session has asked through the question tool, as far as the host still shows it. */
  askedQuestions(sessionId: string): Promise<Subquestion[]>
  /** The entry of `opencode.json` that would allow these wildcards, if there is one that allows no more. */
  ruleToAllow(action: string, patterns: string[]): string | undefined
  /**
   * Refuses all open permission prompts of the session, since no host can refuse only one. The model reads `message`
   * for each, and goes on. False if a person was quicker. There is no way to grant one.
   */
  refusePermissions(sessionId: string, message: string): Promise<boolean>
  /**
   * For a session (root or subagent) that an earlier instance last saw in a turn. It is `described` first. "followed":
   * that turn still runs in this host, or has ended since, and its events were fired before this resolves:
   * `turn-started`, then its open prompts or its `turn-ended`. "cut": it died with its host, and no turn event is fired.
   * `wasUnloaded` says that the earlier instance saw its own shutdown during that turn. A host cannot see that a turn
   * runs in another process, so such a turn is "cut" too.
   */
  catchUp(sessionId: string, wasUnloaded: boolean): Promise<"followed" | "cut" | "gone">
  /**
   * Asked just after a root's `turn-ended` with the state "finished", on a host that can wait. While the promise is pending,
   * it shows the session as busy and `opencode run` waits. A `resume` meanwhile works as usual, fires
   * `turn-started`, and ends the hold; so does any other message. `wanted` says beforehand whether to ask at all.
   */
  holdEnds(wanted: () => boolean, hold: (sessionId: string) => Promise<void>): void
  /** False for an agent that may not change files, such as `plan`. */
  mayEdit(sessionId: string): Promise<boolean>
  /** Whether a `/goal` of the host's is still going to carry the session on. */
  hasActiveGoal(sessionId: string): Promise<boolean>
  /** Keeps the host from unloading this idle project, until `signal` aborts. */
  keepLoaded(signal: AbortSignal): void
}

// Every point at which the plugin can fail, the act that reaches it, and what the model must then read.
import type { ACTS } from "./acts.ts"
import type { Mode } from "./plugin/points.ts"
import type { Fault } from "./project.ts"

export interface Case extends Fault {
  act: keyof typeof ACTS
  /** The same as on the bare host, the same as with a healthy plugin, or a report of what went wrong. */
  reads: "unguarded" | "guarded" | RegExp
  /** Our log has nothing: the host or the model is told, or a hang cannot be told from a rightful wait. */
  unlogged?: boolean
  /** Runs without COMPANION_FAULTS=all too. */
  quick?: boolean
}

type Details = Partial<Case>

const failing =
  (...modes: Mode[]) =>
  (point: string, act: Case["act"], reads: Case["reads"] = "unguarded", details: Details = {}): Case[] =>
    modes.map((mode) => ({ point, mode, act, reads, ...details }))

const [throws, rejects, hangs] = [failing("throw"), failing("reject"), failing("hang")]
const rejectsOrHangs = failing("reject", "hang")

const quick = { quick: true }
const unlogged = { unlogged: true }
const NO_REPORT =
  /\[companion\] .*a request for its report brought none: .*(an injected fault|did not answer|did not take its agent)/
const TIMED_OUT = /\[companion\] .*a request for its report timed out/

const HANDLERS = [
  throws("reading the config", "question", "unguarded", { ...quick, ...unlogged }),
  throws("starting the adapter", "question", "unguarded", unlogged),
  throws("SmartQuestions questions.beforeOpen", "question"),
  throws("SmartQuestions questions.onOpen", "question", "unguarded", quick),
  throws("SmartQuestions model.appendToDescription", "question", "guarded"),
  throws("SmartQuestions calls.onCall", "routine"),
  throws("SmartQuestions sessions.onHumanMessage", "routine"),
  throws("SmartQuestions sessions.onTurnEnd", "routine"),
  throws("SmartQuestions sessions.onDeleted", "routine"),
  throws("TaskGuard subagents.onEnd", "repair", "unguarded", quick),
  throws("Telemetry calls.onCall", "routine"),
  throws("Telemetry calls.onStep", "routine"),
  throws("Telemetry sessions.onEvent", "routine"),
  throws("Telemetry calls.onRequestFailed", "eventful"),
  throws("Telemetry sessions.onChange", "routine"),
  throws("Telemetry sessions.onDescribed", "routine"),
  throws("Telemetry sessions.onFilesChanged", "eventful"),
  throws("Telemetry sessions.onHumanMessage", "routine"),
  throws("Telemetry sessions.onTurnEnd", "routine"),
  throws("Telemetry sessions.onDeleted", "routine"),
  throws("Telemetry model.appendToDescription", "routine"),
  throws("Telemetry model.appendToSystem", "routine"),
  throws("Telemetry model.appendToCompaction", "routine"),
  throws("Telemetry model.appendToResult", "routine"),
  throws("Telemetry model.defineTool", "reset", /an injected fault/, unlogged),
  throws("Telemetry roots.onChange", "routine"),
  throws("Telemetry attention.onEvent", "question", "guarded"),
  throws("TaskGuard sessions.onHung", "hung", "guarded"),
  throws("AwayMode sessions.onHumanMessage", "routine"),
  throws("AwayMode calls.beforeCall", "routine"),
  throws("AwayMode calls.onCall", "routine"),
  throws("AwayMode roots.onChange", "routine"),
  throws("AwayMode sessions.onEvent", "routine"),
  throws("AwayMode calls.onStep", "routine"),
  throws("AwayMode sessions.onTurnEnd", "routine"),
  throws("AwayMode sessions.onDeleted", "routine"),
  throws("AwayMode sessions.onFilesChanged", "eventful"),
  throws("AwayMode model.appendToResult", "routine"),
  throws("AwayMode questions.onOpen", "question", "guarded"),
  throws("AwayMode attention.onEvent", "question", "guarded"),
  throws("AwayMode subagents.onEnd", "repair", "guarded"),
  throws("Core sessions.onEvent", "question", "guarded"),
  throws("Core sessions.onHumanMessage", "routine"),
  throws("Core calls.onCall", "routine"),
  throws("Core calls.onStep", "routine"),
  throws("Core questions.onOpen", "question", "guarded"),
  throws("Core tui.onMessage", "tui"),
]

const V1_CALLS = [
  rejectsOrHangs("get /session/:id", "question"),
  rejectsOrHangs("get /session/:id/message?limit", "question"),
  rejects("get /agent", "reset", /an injected fault/, unlogged),
  rejects("get /session/:id", "reset", /an injected fault/, unlogged),
  rejectsOrHangs("get /config", "question", "guarded"),
  rejectsOrHangs("get /session?search", "question", "guarded"),
  rejectsOrHangs("post /session", "question", "guarded"),
  rejectsOrHangs("post /session/:id/message", "question", "guarded"),
  rejectsOrHangs("delete /session/:id", "question", "guarded"),
  rejectsOrHangs("get /session/:id/message", "repair"),
  rejects("get /session/:id/message", "repair", "unguarded", { after: 1 }),
  rejectsOrHangs("get /session/status", "lateReport"),
  rejectsOrHangs("get /config/providers", "repair", NO_REPORT),
  rejects("get /session/:id", "repair", NO_REPORT),
  rejects("get /session/status", "repair", "guarded"),
  rejects("post /session/:id/message", "repair", "guarded", { after: 1 }),
  rejectsOrHangs("post /question/:id/reply", "question"),
  rejects("post /session/:id/message", "repair", NO_REPORT),
  hangs("post /session/:id/message", "stuckFinalizer", TIMED_OUT, unlogged),
  rejectsOrHangs("post /session/:id/abort", "stuckFinalizer", TIMED_OUT),
  rejects("patch /session/:id/message/:id/part/:id", "repair"),
  hangs("patch /session/:id/message/:id/part/:id", "repair", "unguarded", quick),
  rejectsOrHangs("post /tui/publish", "question", "guarded"),
  rejects("post /tui/publish", "watchedQuestion", "unguarded", quick),
]

const V2_CALLS = [
  rejectsOrHangs("agent.transform", "repair", NO_REPORT),
  rejectsOrHangs("model.list", "repair", NO_REPORT),
  rejectsOrHangs("plugin.list", "repair", "guarded"),
  rejectsOrHangs("agent.list", "question", "guarded"),
  rejectsOrHangs("generate.text", "question", "guarded"),
  rejects("event.subscribe", "question"),
  hangs("event.subscribe", "question", "unguarded", unlogged),
  rejects("permission.assert", "reset", /an injected fault/, unlogged),
  rejects("permission.hook evaluate", "reset", /could not be asked/, quick),
  hangs("permission.hook evaluate", "reset", /could not be asked/),
  rejectsOrHangs("rpc.register", "question", "guarded"),
  rejectsOrHangs("rpc.events.emit", "question", "guarded"),
  rejects("rpc.events.emit", "watchedQuestion", "unguarded", quick),
  rejectsOrHangs("session.hook prompt", "routine"),
  rejectsOrHangs("session.hook context", "repair", NO_REPORT),
  rejectsOrHangs("session.hook compaction", "routine"),
  rejectsOrHangs("session.hook generate", "routine"),
  rejectsOrHangs("session.hook title", "routine"),
  rejectsOrHangs("session.hook experimental.idle", "routine"),
  rejectsOrHangs("session.hook http.response", "routine"),
  rejectsOrHangs("session.get", "question"),
  rejectsOrHangs("session.get", "repair", NO_REPORT),
  rejectsOrHangs("session.context", "question"),
  rejects("session.context", "question", "unguarded", { after: 1 }),
  rejectsOrHangs("session.context", "repair"),
  rejectsOrHangs("session.switchAgent", "repair", NO_REPORT),
  rejects("session.switchAgent", "repair", "guarded", { after: 1 }),
  rejectsOrHangs("session.switchModel", "repair", NO_REPORT),
  rejectsOrHangs("session.prompt", "repair", NO_REPORT),
  rejects("session.wait", "lostFinalizer", NO_REPORT),
  hangs("session.wait", "stuckFinalizer", TIMED_OUT),
  rejectsOrHangs("session.interrupt", "stuckFinalizer", TIMED_OUT),
  rejectsOrHangs("storage.get", "background"),
  rejectsOrHangs("storage.set", "background"),
  rejectsOrHangs("tool.hook execute.before", "question"),
  rejectsOrHangs("tool.hook execute.after", "question", "guarded"),
  rejects("tool.transform", "question"),
  hangs("tool.transform", "question"),
  // After our six tools come the wrappers of the host's own.
  hangs("tool.transform", "repair", "unguarded", { after: 6, ...quick }),
]

export const CASES = { v1: [...HANDLERS, ...V1_CALLS].flat(), v2: [...HANDLERS, ...V2_CALLS].flat() }

import {
  withDeadline,
  inFlight,
  signedByPlugin,
  classifyFailure,
  readFailure
} from "./chunk-6z3cveb1.js";
import {
  is,
  array,
  literal,
  object,
  string,
  unknown
} from "./chunk-wzndqcbt.js";

// src/hosts/v2/envelope.ts
var SUBAGENT_TOOL = "subagent";
var FAILURE = /^Subagent failed \(sessionID: ([^\s)]+)\): /;
var CANCELLED = /^Subagent cancelled \(sessionID: ([^\s)]+)\)/;
var OPENING = /^<subagent sessionID="([^"\n]+)" state="(\w+)"(?: description="[^]*?")?>\n/;
var CLOSING = `
</subagent>`;
var TAG_START = /<(?=\/?(?:subagent|task_error)(?![\w-]))/gi;
var subagentOutput = object({ sessionID: string(), status: string(), output: string() });
function readEnvelope(text) {
  const [opening, childId, state] = OPENING.exec(text) ?? [];
  if (!opening || !childId || !state)
    return;
  return { childId, state, body: text.slice(opening.length, text.endsWith(CLOSING) ? -CLOSING.length : undefined) };
}
function readResult({ result, error }) {
  if (error)
    return readFailure(error.message, FAILURE);
  const { output } = result;
  if (!is(subagentOutput, output))
    return;
  return { childId: output.sessionID, state: output.status, body: output.output };
}
var cancelledChild = ({ error }) => CANCELLED.exec(error?.message ?? "")?.[1];
function createEnvelope(childId, backgroundTitle) {
  const quote = (text) => text.replace(TAG_START, "&lt;");
  const description = backgroundTitle === undefined ? "" : ` description=${JSON.stringify(quote(backgroundTitle))}`;
  const opening = (state) => `<subagent sessionID="${childId}" state="${state}"${description}>
`;
  return {
    quote,
    wrap: ({ kind, text }) => kind === "report" ? `${opening("completed")}${text}${CLOSING}` : `${opening("error")}<task_error>
${text}
</task_error>${CLOSING}`
  };
}

// src/hosts/v2/carried.ts
var create = () => ({
  races: inFlight(),
  questionIds: inFlight(),
  notices: inFlight(),
  models: inFlight(),
  heldAt: inFlight(),
  forms: inFlight(),
  commands: inFlight()
});
var KEY = Symbol.for("opencode-companion.carried.3");
var carried = globalThis[KEY] ??= create();

// src/hosts/v2/failure.ts
var SHUTDOWN = /because the location shut down/;
var REFUSAL = /^The user (?:declined this tool call|dismissed this question)/;
var toFailure2 = ({ type, message, status, response, retryAfterMs }) => classifyFailure({
  type,
  text: `${message}
${response?.body ?? ""}`,
  status,
  headers: { "retry-after-ms": `${retryAfterMs ?? ""}` }
});

// src/hosts/v2/transcript.ts
var sessionRef = (sessionId) => ({ sessionID: sessionId });
var isSessionGone = (error) => is(object({ _tag: literal("Session.NotFoundError") }), error);
var readSession = (v2, sessionId) => withDeadline("session.get", v2.context.session.get(sessionRef(sessionId)));
var readMessages = (v2, sessionId) => withDeadline("session.context", v2.context.session.context(sessionRef(sessionId)));
var clientMetadata = object({ displayText: string(), comments: array(unknown()) });
var pluginMetadata = (metadata = {}) => is(clientMetadata, metadata) ? {} : metadata;
function toTranscript2(stored) {
  return stored.flatMap((message, index) => {
    const base = { id: message.id, at: message.time.created };
    switch (message.type) {
      case "user":
      case "synthetic": {
        const { text } = message;
        const metadata = pluginMetadata(message.metadata);
        const synthetic = message.type === "synthetic" || signedByPlugin(text);
        const endsCommand = metadata.source === "shell" && "jobID" in metadata;
        return [{ ...base, role: "user", text, metadata, synthetic, ...endsCommand && { endsCommand } }];
      }
      case "assistant":
        return [
          {
            ...base,
            role: "assistant",
            agent: message.agent,
            model: { provider: message.model.providerID, id: message.model.id },
            text: message.content.flatMap((part) => part.type === "text" ? [part.text] : []).join(`

`),
            split: false,
            tools: message.content.flatMap((part) => part.type === "tool" && !part.executed ? [part.name] : []),
            ending: endingOf(message, stored[index + 1]),
            error: message.error?.message
          }
        ];
      case "compaction":
        return message.status === "completed" ? [{ ...base, role: "compaction" }] : [];
      default:
        return [];
    }
  });
}
function endingOf({ error, finish, rawFinish, time, content }, next) {
  if (error?.type === "aborted")
    return "aborted";
  if (finish === "content-filter" || error?.type === "provider.content-filter")
    return "content-filter";
  if (finish === "length")
    return finish;
  if (error || finish === "error")
    return next?.type === "synthetic" ? "dropped" : "error";
  if (!time.completed)
    return "running";
  if (rawFinish === "pause_turn")
    return "paused";
  return finish === "tool-calls" && content.some(({ type }) => type === "tool") ? finish : "stop";
}

export { SUBAGENT_TOOL, readEnvelope, readResult, cancelledChild, createEnvelope, carried, SHUTDOWN, REFUSAL, toFailure2, sessionRef, isSessionGone, readSession, readMessages, pluginMetadata, toTranscript2 };

import {
  withDeadline,
  signedByPlugin,
  classifyFailure
} from "./chunk-6z3cveb1.js";
import {
  joinPieces
} from "./chunk-f1k0vekt.js";

// src/hosts/v1/transcript.ts
var isAbort = (error) => error?.name === "MessageAbortedError";
function toTranscript(stored, atStepLimit) {
  return stored.flatMap(({ info, parts }) => {
    if (info.role === "user")
      return toUserMessages({ info, parts });
    const message = toAssistantMessage(info, parts);
    const summarised = info.summary && !info.error && message.ending !== "running";
    if (summarised)
      return [
        { role: "compaction", id: info.id, at: info.time.created, ...!message.text.trim() && { isEmpty: true } }
      ];
    if (info.summary)
      return [{ ...message, text: "", split: false }];
    return [message.ending === "stop" && atStepLimit?.has(info.id) ? { ...message, ending: "step-limit" } : message];
  });
}
function toUserMessages({ info, parts }) {
  const base = { role: "user", id: info.id, at: info.time.created };
  const lastTyped = parts.filter((part) => part.type === "text").findLast(looksTyped);
  const signed = signedByPlugin(lastTyped?.text ?? "");
  return parts.flatMap((part) => {
    if (part.type === "file" || part.type === "subtask")
      return [{ ...base, text: "", synthetic: signed, metadata: {} }];
    if (part.type !== "text")
      return [];
    return [{ ...base, text: part.text, synthetic: signed || !looksTyped(part), metadata: part.metadata ?? {} }];
  });
}
var looksTyped = (part) => !part.synthetic && !part.ignored;
function toAssistantMessage(info, parts) {
  const attempt = parts.slice(Math.max(0, parts.findLastIndex(({ type }) => type === "step-start")));
  const blocks = answerBlocks(attempt);
  const { error } = info;
  return {
    role: "assistant",
    id: info.id,
    at: info.time.created,
    agent: info.agent,
    model: { provider: info.providerID, id: info.modelID },
    text: joinPieces(blocks),
    split: blocks.slice(0, -1).some((block) => block.trim()),
    tools: parts.flatMap((part) => part.type === "tool" && !isProviders(part) ? [part.tool] : []),
    ending: endingOf(info, attempt),
    error: error && ("message" in error.data ? String(error.data.message) : error.name)
  };
}
var isProviders = (part) => part?.type === "tool" && part.metadata?.providerExecuted === true;
function answerBlocks(parts) {
  const isSaid = (part) => part.type === "text" && !part.synthetic && !part.ignored;
  const last = parts.findLast((part) => isSaid(part) && part.text.trim() !== "");
  if (!last || !isSaid(last))
    return [];
  const afterSearch = parts.slice(parts.slice(0, parts.indexOf(last)).findLastIndex(isProviders) + 1).filter(isSaid);
  const origin = ({ metadata }) => metadata?.openai;
  const isAnswer = (part) => origin(part)?.phase === "final_answer" || origin(part)?.itemId === origin(last)?.itemId;
  return afterSearch.filter(isAnswer).map(({ text }) => text);
}
var isDropped = ({ finish, tokens, modelID }) => finish === "unknown" && (tokens.output === 0 || modelID.includes("gemini"));
function endingOf(info, parts) {
  const { error, finish, time } = info;
  if (isAbort(error))
    return "aborted";
  if (finish === "content-filter" || error?.name === "ContentFilterError")
    return "content-filter";
  if (finish === "length" || error?.name === "MessageOutputLengthError")
    return "length";
  if (error || finish === "error")
    return "error";
  if (!time.completed)
    return "running";
  if (isDropped(info))
    return "dropped";
  if (finish === "tool-calls" && parts.some(({ type }) => type === "tool"))
    return finish;
  const last = parts.findLast((part) => part.type === "tool" || part.type === "text");
  return isProviders(last) && !last?.metadata?.openai ? "paused" : "stop";
}

// src/hosts/v1/turn-end.ts
var BROKEN_FINISHES = {
  length: "token-limit",
  "content-filter": "filtered",
  error: "other"
};
function turnEndOf(evidence) {
  const { lastReply, error = lastReply?.error, retried, refused, callCompleted } = evidence;
  if (isAbort(error))
    return { state: "aborted", by: "user" };
  if (error)
    return { state: "failed", failure: toFailure(error, retried) };
  if (refused)
    return { state: "aborted", by: "refusal" };
  if (!lastReply || !isFinal(lastReply, callCompleted))
    return { state: "aborted", by: "user" };
  const cause = isDropped(lastReply) ? "connection" : BROKEN_FINISHES[lastReply.finish ?? ""];
  return cause ? { state: "failed", failure: { cause } } : { state: "finished" };
}
function isFinal({ time, finish, structured }, callCompleted = false) {
  if (!time.completed)
    return false;
  if (!finish)
    return callCompleted;
  return finish !== "tool-calls" || structured !== undefined;
}
function toFailure(error, retried) {
  const text = "message" in error.data ? String(error.data.message) : "";
  if (error.name !== "APIError")
    return classifyFailure({ type: error.name, text, isRetried: retried !== undefined });
  const { statusCode: status, responseBody = "", responseHeaders: headers, isRetryable } = error.data;
  if (isRetryable && !status && !responseBody)
    return { cause: "connection" };
  return classifyFailure({
    type: error.name,
    text: `${text}
${responseBody}`,
    status,
    headers,
    isRetried: isRetryable
  });
}
var LONGEST_BACKOFF_MS = 60000;
function retriedFailure({ message, next }) {
  const failure = classifyFailure({ type: "", text: message });
  if (["rate-limit", "quota", "outage", "connection"].includes(failure.cause))
    return failure;
  return { cause: next - Date.now() > LONGEST_BACKOFF_MS ? "rate-limit" : "outage" };
}

// src/hosts/v1/client.ts
var HEADERS = { "Content-Type": "application/json", Connection: "close" };

class HostError extends Error {
  status;
  constructor(request, status, detail) {
    super(`${request} answered ${status}: ${JSON.stringify(detail)}`);
    this.status = status;
  }
}
function createClient(input) {
  async function request(method, url, body) {
    const raw = input.client._client;
    const { data, error, response } = await raw[method]({ url, body, headers: HEADERS });
    if (error !== undefined)
      throw new HostError(`${method} ${url}`, response?.status, error);
    return { data, nextCursor: response?.headers.get("X-Next-Cursor") };
  }
  const send = async (method, url, body) => (await request(method, url, body)).data;
  return {
    send,
    get: (url) => withDeadline(url, send("get", url)),
    getPage: (url) => withDeadline(url, request("get", url)),
    post: (url, body = {}) => withDeadline(url, send("post", url, body)),
    delete: (url) => withDeadline(url, send("delete", url)),
    patch: (url, body) => withDeadline(url, send("patch", url, body))
  };
}

export { isAbort, toTranscript, toUserMessages, turnEndOf, toFailure, retriedFailure, HostError, createClient };

import {
  turnEndOf,
  HostError
} from "./chunk-e36wjpzj.js";

// src/hosts/v1/stored-end.ts
var REFUSAL = /^(?:Error: )?The user (?:rejected permission to use this specific tool call\.|dismissed this question)/;
function storedEnd(history, wasUnloaded) {
  const { info: reply, parts = [] } = history.findLast(({ info }) => info.role === "assistant") ?? {};
  if (reply?.role !== "assistant" || !reply.time.completed)
    return;
  const last = history.at(-1)?.info;
  const unanswered = last?.role === "user";
  if (unanswered && last.time.created > reply.time.completed)
    return;
  const calls = parts.filter((part) => part.type === "tool").filter(({ metadata }) => !metadata?.providerExecuted);
  const refused = calls.some(({ state }) => state.status === "error" && REFUSAL.test(state.error));
  const callsFollowed = reply.finish !== undefined && calls.length > 0 && reply.structured === undefined;
  if (callsFollowed && !reply.error && !refused)
    return;
  const end = turnEndOf({ lastReply: reply, refused, callCompleted: calls.at(-1)?.state.status === "completed" });
  if (end.state === "aborted")
    return wasUnloaded ? undefined : end;
  if (end.state === "failed")
    return end;
  if (unanswered)
    return;
  if (!reply.summary)
    return reply.finish ? { ...end, lastText: lastTextOf(parts) } : end;
  const request = history.find(({ info }) => info.id === reply.parentID);
  return request?.parts.some((part) => part.type === "compaction" && part.auto) ? undefined : end;
}
function lastTextOf(parts) {
  const last = parts.findLast((part) => part.type === "step-start" || part.type === "text" && part.text.trim());
  return last?.type === "text" ? last.text : "";
}

// src/hosts/v1/catch-up.ts
var LATEST_MESSAGES = 25;
async function catchUp({ client, turns }, sessionId, wasUnloaded) {
  try {
    const { parentID, title } = await client.get(`/session/${sessionId}`);
    turns.emit(sessionId, { type: "described", parentId: parentID ?? null, title });
    const history = await client.get(`/session/${sessionId}/message?limit=${LATEST_MESSAGES}`);
    if (turns.isRunning(sessionId) || turns.endedSince(sessionId, history.at(-1)?.info.time.created ?? 0))
      return "followed";
    const end = storedEnd(history, wasUnloaded);
    if (!end)
      return "cut";
    turns.endAsStored(sessionId, end);
    return "followed";
  } catch (error) {
    if (error instanceof HostError && error.status === 404)
      return "gone";
    throw error;
  }
}
export {
  catchUp
};

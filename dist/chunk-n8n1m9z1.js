import {
  withDeadline,
  callKey,
  QUESTION_TOOL,
  readSubquestions,
  toRunningCall
} from "./chunk-6z3cveb1.js";
import {
  SUBAGENT_TOOL,
  carried,
  REFUSAL,
  toFailure2,
  sessionRef,
  isSessionGone,
  readSession,
  readMessages
} from "./chunk-g1kndj6d.js";
import {
  pause
} from "./chunk-wzndqcbt.js";

// src/hosts/v2/stored-end.ts
var lastMessageAt = (messages) => messages.findLast(({ type }) => type === "user" || type === "assistant")?.time.created ?? 0;
var timeInTurn = ({ session, messages }) => session.time.busy ?? lastMessageAt(messages);
function lastReply(stored) {
  const reply = stored.messages.findLast((message) => message.type === "assistant");
  return reply && reply.time.created >= timeInTurn(stored) ? reply : undefined;
}
function lastText(stored) {
  const texts = lastReply(stored)?.content.filter((part) => part.type === "text");
  return texts && (texts.findLast(({ text }) => text.trim())?.text ?? "");
}
var hasStoredEnd = (stored) => (stored.session.time.idle ?? -1) >= Math.max(timeInTurn(stored), lastMessageAt(stored.messages));
function storedEnd(stored) {
  const { session, messages } = stored;
  const reply = lastReply(stored);
  if (!hasStoredEnd(stored)) {
    const refused = reply?.content.some((part) => part.type === "tool" && part.state.status === "error" && REFUSAL.test(part.state.error.message));
    if (refused)
      return { state: "aborted", by: "refusal" };
    const isFinal = reply?.finish === "stop" && !reply.error && reply === messages.at(-1) && reply.content.every(({ type }) => type !== "tool");
    return isFinal ? { state: "finished", lastText: lastText(stored) } : undefined;
  }
  if (session.outcome === "succeeded")
    return { state: "finished", lastText: lastText(stored) };
  if (session.outcome !== "failed")
    return { state: "aborted", by: "user" };
  const error = messages.findLast((message) => message.type === "idle")?.error ?? reply?.error;
  return { state: "failed", failure: error ? toFailure2(error) : { cause: "other" } };
}
function interruptionOf(childId, parentMessages) {
  const callIn = (message) => (message?.type === "assistant" ? message.content : []).flatMap((part) => part.type === "tool" ? [part.state] : []).find((state) => "metadata" in state && state.metadata?.sessionID === childId);
  const index = parentMessages.findLastIndex(callIn);
  const call = callIn(parentMessages[index]);
  if (call?.status !== "error" || call.error.type !== "aborted")
    return "none";
  const next = parentMessages.slice(index + 1).find(({ type }) => type === "idle" || type === "assistant");
  return next?.type === "idle" ? "stored" : "unstored";
}

// src/hosts/v2/catch-up.ts
var EVENT_DELAY_MS = 1000;
var IDLE_ANSWER_MS = 250;
var SERVICE_CHECKS = 20;
var awaited = new WeakSet;
async function catchUp(v2, sessionId, wasUnloaded) {
  await v2.listening;
  return unlessGone(async () => {
    const { parentID, title = "", location } = await readSession(v2, sessionId);
    if (location.directory !== v2.context.location.directory)
      return "gone";
    v2.adopt(sessionId);
    v2.turns.emit(sessionId, { type: "described", parentId: parentID ?? null, title });
    let isFollowed = false;
    for (let checks = process.argv.includes("--service") ? SERVICE_CHECKS : 1;checks > 0 && !isFollowed; checks--)
      isFollowed = await follow(v2, sessionId, wasUnloaded);
    v2.shutdown.throwIfAborted();
    return isFollowed ? "followed" : "cut";
  });
}
async function closeGap(v2, sessionId) {
  await pause(v2.shutdown, EVENT_DELAY_MS);
  if (!v2.shutdown.aborted)
    await followOrEnd(v2, sessionId);
}
async function endIfUnstored(v2, sessionId, turn) {
  if (!(await askIfIdle(v2, sessionId)).isIdle)
    return false;
  const stored = await readStored(v2, sessionId);
  if (!turn.aborted && !hasStoredEnd(stored))
    v2.turns.endAsStored(sessionId, storedEnd(stored) ?? { state: "failed", failure: { cause: "other" } });
  return true;
}
async function followOrEnd(v2, sessionId) {
  const found = await unlessGone(async () => await follow(v2, sessionId) ? "followed" : "cut");
  if (found === "gone")
    v2.turns.deleted(sessionId);
  if (found === "cut")
    v2.turns.end(sessionId, { state: "aborted", by: "host" });
}
var unlessGone = (ask) => ask().catch((error) => {
  if (isSessionGone(error))
    return "gone";
  throw error;
});
async function follow(v2, sessionId, wasUnloaded = false) {
  const { turns } = v2;
  const startedBefore = timeInTurn(await readStored(v2, sessionId));
  const isAwaited = turns.isRunning(sessionId) && awaited.has(turns.signal(sessionId));
  const { isIdle, idle } = isAwaited ? { isIdle: false } : await askIfIdle(v2, sessionId);
  const known = { calls: turns.runningCalls(sessionId), prompts: turns.openPrompts(sessionId) };
  const permissions = await listPermissions(v2, sessionId);
  const stored = await readStored(v2, sessionId);
  const end = storedEnd(stored);
  const wasCut = !end || wasUnloaded && end.state === "aborted" && await wasCutWithParent(v2, sessionId);
  if (v2.shutdown.aborted)
    return true;
  if (!turns.isRunning(sessionId) && turns.endedSince(sessionId, timeInTurn(stored)))
    return true;
  if (isIdle) {
    if (timeInTurn(stored) !== startedBefore)
      return follow(v2, sessionId);
    if (!wasCut)
      turns.endAsStored(sessionId, end);
    return !wasCut;
  }
  turns.start(sessionId);
  const open = announceOpenWork(v2, sessionId, stored, permissions);
  for (const id of known.prompts)
    if (!open.has(id))
      turns.closePrompt(sessionId, id);
  for (const id of known.calls)
    if (!open.has(id))
      turns.endCall(sessionId, id);
  if (idle)
    v2.boundary("waiting for a turn's end", () => awaitEnd(v2, sessionId, idle));
  return true;
}
async function askIfIdle(v2, sessionId) {
  let isIdle = false;
  const idle = v2.context.session.wait(sessionRef(sessionId)).then(() => isIdle = true);
  const answer = pause(v2.shutdown, IDLE_ANSWER_MS);
  await Promise.race([idle, answer]);
  await answer;
  await readSession(v2, sessionId);
  return { isIdle, idle };
}
async function awaitEnd(v2, sessionId, idle) {
  const turn = v2.turns.signal(sessionId);
  awaited.add(turn);
  await idle.finally(() => awaited.delete(turn));
  await pause(turn, EVENT_DELAY_MS);
  if (!turn.aborted)
    await followOrEnd(v2, sessionId);
}
async function wasCutWithParent(v2, sessionId) {
  const { parentID } = await readSession(v2, sessionId);
  if (!parentID)
    return false;
  const interruption = interruptionOf(sessionId, await readMessages(v2, parentID));
  return interruption === "stored" ? wasCutWithParent(v2, parentID) : interruption === "unstored";
}
var readStored = async (v2, sessionId) => ({
  session: await readSession(v2, sessionId),
  messages: await readMessages(v2, sessionId)
});
var listPermissions = ({ context }, sessionId) => withDeadline("permission.list", context.permission.list(sessionRef(sessionId)));
function announceOpenWork({ turns, questionsOpened }, sessionId, stored, permissions) {
  const open = new Set;
  const { content = [], retry } = lastReply(stored) ?? {};
  const text = lastText(stored);
  if (text)
    turns.noteText(sessionId, text);
  if (retry && retry.at > Date.now())
    turns.emit(sessionId, {
      type: "retry-scheduled",
      number: retry.attempt - 1,
      nextAttemptAt: retry.at,
      failure: toFailure2(retry.error)
    });
  for (const part of content) {
    if (part.type !== "tool" || part.state.status !== "running")
      continue;
    const { id: callId, name, state } = part;
    open.add(callId);
    turns.startCall(sessionId, toRunningCall(callId, name, state.input, SUBAGENT_TOOL));
    const subquestions = name === QUESTION_TOOL && readSubquestions(state.input);
    if (!subquestions || permissions.some(({ source }) => source?.id === callId))
      continue;
    const id = carried.questionIds.get(callKey(sessionId, callId)) ?? `${sessionId}-${callId}`;
    open.add(id);
    questionsOpened.emit({ sessionId, callId, id, subquestions });
  }
  const forms = carried.forms.values().filter((form) => form.sessionId === sessionId);
  for (const prompt of [
    ...permissions.map(({ id, action, resources }) => ({ id, kind: "permission", action, resources })),
    ...forms.map((form) => form.prompt)
  ]) {
    open.add(prompt.id);
    turns.openPrompt(sessionId, prompt);
  }
  return open;
}
export {
  catchUp,
  closeGap,
  endIfUnstored
};

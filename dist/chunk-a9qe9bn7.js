import {
  shareQuestions,
  shareSubagents,
  nightPasswords,
  HOST_TIMEOUT_MS,
  NoAnswer,
  withDeadline,
  finishesBefore,
  inFlight,
  callKey,
  createPermissionClock,
  QUESTION_TOOL,
  readSubquestions,
  withoutNotice,
  withStakesField,
  withNotice,
  filesChangedBy,
  toRunningCall,
  TASK_MARK,
  signedByPlugin,
  humanMessages,
  allowEdits,
  countTokens,
  endingOf,
  isRunCommand,
  createTurns,
  NEW_CHILD,
  toTitle,
  stoppedResult,
  judge,
  takesPlainEffort,
  writeRecord,
  RPC
} from "./chunk-6z3cveb1.js";
import {
  SUBAGENT_TOOL,
  readEnvelope,
  readResult,
  cancelledChild,
  createEnvelope,
  carried,
  SHUTDOWN,
  REFUSAL,
  toFailure2,
  sessionRef,
  isSessionGone,
  readSession,
  readMessages,
  pluginMetadata,
  toTranscript2
} from "./chunk-g1kndj6d.js";
import {
  sha256,
  nonEmpty,
  regex,
  startsWith,
  is,
  literal,
  number,
  object,
  record,
  string,
  unknown,
  parse,
  pipe,
  toStakes,
  createFeed,
  expiringMap,
  after,
  every,
  pause,
  shortHash,
  commandLineWithoutProc,
  PLUGIN_ID,
  TEXT_PREFIX
} from "./chunk-wzndqcbt.js";

// src/hosts/v2/index.ts
import { fromPromise } from "@opencode/plugin/promise/adapter";
import { Effect as Effect4 } from "effect";

// src/hosts/v2/calls.ts
import { Error as ToolError } from "@opencode/plugin/promise/tool";

// src/hosts/v2/outcome.ts
var MAX_BYTES = 50 * 1024;
var MAX_LINES = 2000;
var permissionError = object({ _tag: pipe(string(), startsWith("Permission")) });
var timedOut = object({ timeout: literal(true) });
var kindOf = (tool) => tool === QUESTION_TOOL ? "question" : tool === SUBAGENT_TOOL ? "subagent" : "other";
function describeReturn(tool, returned) {
  if (returned.error) {
    const type = is(permissionError, returned.error.error) ? "permission.rejected" : "tool.execution";
    return describeFailure(tool, { type, message: returned.error.message });
  }
  const { result } = returned;
  const kind = kindOf(tool);
  const output = (kind === "subagent" ? readResult(returned)?.body : undefined) ?? textOf(result);
  const exitCode = typeof result.metadata?.exit === "number" ? result.metadata.exit : null;
  const truncated = result.metadata?.truncated ?? exceedsLimits(output);
  return { kind, outcome: outcomeOf(tool, result, exitCode), exitCode, output, truncated: truncated === true };
}
function describeFailure(tool, { type, message }) {
  const kind = message.startsWith("No tool named ") ? "unknown-tool" : kindOf(tool);
  return { kind, outcome: failureOf(type, message), exitCode: null, output: message, truncated: false };
}
function outcomeOf(tool, { output, metadata }, exitCode) {
  if (tool === "shell" && is(timedOut, output))
    return "timeout";
  if (exitCode)
    return "exit";
  return tool === "execute" && metadata?.error || tool === "shell" && metadata?.signal ? "error" : "ok";
}
function failureOf(type, message) {
  if (type === "permission.rejected" || message === "The user declined this tool call")
    return "denied";
  const cancelled = type === "aborted" || message.startsWith("Subagent cancelled") || message.startsWith(TEXT_PREFIX);
  return cancelled ? "cancelled" : "error";
}
function textOf({ content = "" }) {
  if (typeof content === "string")
    return content;
  return content.flatMap((part) => part.type === "text" ? [part.text] : []).join(`
`);
}
var exceedsLimits = (text) => text.length > MAX_LINES && (Buffer.byteLength(text) > MAX_BYTES || text.split(`
`).length > MAX_LINES);

// src/hosts/v2/calls.ts
function beforeCall({ toolHook, shutdown }, handler) {
  toolHook("execute.before", async ({ sessionID }) => {
    const wait = handler(sessionID);
    if (wait)
      await finishesBefore(shutdown, wait);
  });
}
function watchCalls(v2, steps, wrappers) {
  const running = inFlight();
  const names = inFlight();
  const permissions = createPermissionClock();
  function start({
    sessionID: sessionId,
    messageID: stepId,
    id: callId,
    tool,
    agent,
    input: args
  }) {
    const started = { sessionId, callId, stepId, tool, agent, model: v2.modelOf(sessionId), args, at: Date.now() };
    running.set(callKey(stepId, callId), [...running.get(callKey(stepId, callId)) ?? [], started]);
  }
  function finish({ at, ...started }, end, append) {
    const permissionWaitMs = permissions.waited(callKey(started.sessionId, started.callId), at);
    seen.emit({ call: { ...started, ...end, durationMs: Date.now() - at, permissionWaitMs }, append });
  }
  function complete(event) {
    const starts = running.get(callKey(event.messageID, event.id)) ?? [];
    const started = starts.find(({ args, tool }) => args === event.input && tool === event.tool) ?? starts.find(({ tool }) => tool === event.tool) ?? starts.at(-1);
    if (!started)
      return;
    const append = started === starts[0] ? (text) => appendTo(event, text) : undefined;
    starts.splice(starts.indexOf(started), 1);
    const returned = wrappers.takeOriginal(callKey(event.sessionID, event.id)) ?? (event.status === "error" ? { error: event.error } : { result: event.result });
    finish({ ...started, tool: event.tool }, describeReturn(event.tool, returned), append);
  }
  function fail(event) {
    const { sessionID: sessionId, assistantMessageID: stepId, id: callId, error } = event.data;
    const key = callKey(stepId, callId);
    const [tool, author] = [names.get(key), steps.authorOf(sessionId)];
    const unstarted = tool && author ? [{ sessionId, callId, stepId, tool, ...author, args: key, at: Date.now() }] : [];
    for (const started of running.get(key) ?? unstarted)
      finish(started, describeFailure(started.tool, error));
    forget(event);
  }
  function forget({ data }) {
    running.delete(callKey(data.assistantMessageID, data.id));
    names.delete(callKey(data.assistantMessageID, data.id));
    permissions.forget(callKey(data.sessionID, data.id));
  }
  const seen = createFeed(v2.boundary, "a finished call", () => {
    v2.toolHook("execute.before", start);
    v2.toolHook("execute.after", complete);
    v2.onEvent("session.tool.input.started", ({ data }) => names.set(callKey(data.assistantMessageID, data.id), data.name));
    v2.onEvent("session.tool.success", forget);
    v2.onEvent("session.tool.failed", fail);
    v2.onEvent("permission.replied", ({ data }) => permissions.replied(data.requestID));
    v2.onEvent("permission.asked", ({ data: { id, sessionID, source } }) => {
      if (source)
        permissions.asked(id, callKey(sessionID, source.id));
    });
  });
  return seen.on;
}
function appendTo(event, text) {
  if (event.status === "error") {
    event.error = new ToolError({ message: `${event.error.message}

${text}`, metadata: event.error.metadata });
    return;
  }
  const { content = [] } = event.result;
  const parts = typeof content === "string" ? [{ type: "text", text: content }] : content;
  event.result = { ...event.result, content: [...parts, { type: "text", text: `

${text}` }] };
}

// src/hosts/v2/events.ts
import { resolve } from "node:path";

// src/hosts/v2/background-commands.ts
function watchBackgroundCommands({ onEvent, sessionHook, turns }) {
  const { commands } = carried;
  const followed = new Set;
  const ended = inFlight();
  const commandsOf = (sessionId) => commands.values().filter((command) => command.sessionId === sessionId);
  function follow(sessionId) {
    for (const { commandId, since } of commandsOf(sessionId)) {
      if (followed.has(commandId))
        continue;
      followed.add(commandId);
      turns.emit(sessionId, { type: "command-started", commandId, since });
    }
  }
  function end(sessionId, commandId) {
    ended.set(commandId, true);
    commands.delete(commandId);
    if (followed.delete(commandId))
      turns.emit(sessionId, { type: "command-ended", commandId });
  }
  onEvent("session.tool.success", ({ data: { sessionID: sessionId, metadata } }) => {
    const commandId = metadata?.shellID;
    if (typeof commandId !== "string" || metadata?.status !== "running" || ended.has(commandId))
      return;
    commands.set(commandId, { sessionId, commandId, since: Date.now() });
    follow(sessionId);
  });
  onEvent("session.inbox.enqueued", ({ data: { sessionID, item } }) => {
    if (item.type === "synthetic" && item.payload.metadata?.source === "shell")
      end(sessionID, String(item.payload.metadata.shellID));
  });
  sessionHook("context", ({ sessionID, messages }) => {
    for (const { commandId } of commandsOf(sessionID)) {
      const opening = `<shell id="${commandId}"`;
      const hasNotice = messages.some(({ role, content: [part] }) => role === "user" && part?.type === "text" && part.text.startsWith(opening));
      if (hasNotice)
        end(sessionID, commandId);
    }
  });
  onEvent("location.shutdown", () => followed.forEach((commandId) => commands.delete(commandId)));
  turns.onEvent(({ type, sessionId }) => {
    if (type === "turn-started")
      follow(sessionId);
    if (type === "deleted")
      for (const { commandId } of commandsOf(sessionId))
        end(sessionId, commandId);
  });
}

// src/hosts/v2/forms.ts
var questionMetadata = object({ kind: literal("question"), tool: object({ id: string() }) });
var questionCallId = ({ metadata }) => is(questionMetadata, metadata) ? metadata.tool.id : undefined;
function toPrompt(form, notice) {
  if (questionCallId(form) === undefined)
    return { id: form.id, kind: "form", title: form.title };
  const subquestions = form.fields.map((field) => ({
    header: field.title ?? "",
    text: withoutNotice(field.description ?? "", notice),
    options: (("options" in field) && field.options || []).map(({ label, description = "" }) => ({
      label,
      description
    })),
    multiple: field.type === "multiselect"
  }));
  return { id: form.id, kind: "question", subquestions };
}

// src/hosts/v2/shell-output.ts
import { stat } from "node:fs/promises";
var POLL_MS = 1000;
function watchShellOutput({ onEvent, turns, shutdown }) {
  const files = inFlight();
  const polls = new Map;
  function poll(sessionId, file) {
    let lastSize = 0;
    return every(shutdown, POLL_MS, async () => {
      const { size } = await stat(file).catch(() => ({ size: lastSize }));
      if (size !== lastSize)
        turns.progress(sessionId);
      lastSize = size;
    });
  }
  function stopPolling(call) {
    polls.get(call)?.();
    polls.delete(call);
  }
  onEvent("shell.created", ({ data: { info } }) => files.set(info.id, info.file));
  onEvent("session.tool.progress", ({ data: { sessionID, id, metadata } }) => {
    const file = files.get(String(metadata.shellID));
    if (!file || !turns.isCallRunning(sessionID, id))
      return;
    files.delete(String(metadata.shellID));
    stopPolling(callKey(sessionID, id));
    polls.set(callKey(sessionID, id), poll(sessionID, file));
  });
  turns.onEvent((event) => event.type === "call-ended" && stopPolling(callKey(event.sessionId, event.callId)));
}

// src/hosts/v2/tool-arguments.ts
var PIECE = /"(?:arguments|partial_json|delta|input|stringValue)": ?"((?:[^"\\]|\\.){1,1000})/g;
var argumentPieces = (chunk) => Array.from(chunk.matchAll(PIECE), ([, piece]) => piece).join("");
function watchToolArguments({ onEvent, sessionHook, turns, boundary }) {
  const open = inFlight();
  const decoder = new TextDecoder;
  onEvent("session.tool.input.started", ({ data }) => {
    open.set(data.sessionID, data.id);
    turns.awaitArguments(data.sessionID, data.id);
  });
  onEvent("session.tool.input.ended", ({ data }) => open.peek(data.sessionID) === data.id && close(data.sessionID));
  for (const type of ["session.step.started", "session.retry.scheduled"])
    onEvent(type, ({ data }) => close(data.sessionID));
  function close(sessionId) {
    open.delete(sessionId);
    turns.awaitArguments(sessionId, undefined);
  }
  function read(sessionId, chunk) {
    const piece = argumentPieces(decoder.decode(chunk));
    if (!piece)
      return;
    turns.awaitArguments(sessionId, undefined);
    turns.streamed(sessionId, piece);
  }
  sessionHook("http.response", (event) => {
    const { sessionID, kind, response } = event;
    if (kind !== "primary" || !response.ok || !response.body)
      return;
    const watching = new TransformStream({
      transform(chunk, stream) {
        stream.enqueue(chunk);
        if (open.has(sessionID))
          boundary("reading a tool's arguments", () => read(sessionID, chunk));
      }
    });
    event.response = new Response(response.body.pipeThrough(watching), response);
  });
}

// src/hosts/v2/events.ts
function watchSessionEvents(v2) {
  watchTitles(v2);
  watchTurns(v2);
  watchCalls2(v2);
  watchPrompts(v2);
  watchShellOutput(v2);
  watchToolArguments(v2);
  watchBackgroundCommands(v2);
  watchGaps(v2);
}
function watchTitles(v2) {
  const { onEvent, turns } = v2;
  const described = inFlight();
  function describe(sessionId, { parentID, title = "" }) {
    described.set(sessionId, true);
    turns.emit(sessionId, { type: "described", parentId: parentID ?? null, title });
  }
  const lookUp = async (sessionId) => describe(sessionId, await readSession(v2, sessionId));
  onEvent("session.created", ({ data }) => describe(data.sessionID, data));
  onEvent("session.renamed", ({ data }) => lookUp(data.sessionID));
  turns.onEvent(({ type, sessionId }) => {
    if (type === "turn-ended" || type === "deleted")
      described.delete(sessionId);
    return type === "turn-started" && !described.has(sessionId) ? lookUp(sessionId) : undefined;
  });
}
function watchTurns(v2) {
  const { onEvent, turns } = v2;
  const refused = inFlight();
  function end(sessionId, how) {
    refused.delete(sessionId);
    turns.end(sessionId, how);
  }
  function start({ data, created }) {
    if (created > (carried.heldAt.peek(data.sessionID) ?? -1))
      turns.start(data.sessionID);
  }
  onEvent("session.execution.started", start);
  onEvent("session.step.started", (event) => {
    const { data } = event;
    refused.delete(data.sessionID);
    start(event);
    turns.endCallsAndPrompts(data.sessionID);
    turns.noteText(data.sessionID, "");
    turns.progress(data.sessionID);
  });
  onEvent("session.text.ended", (event) => {
    const { data } = event;
    start(event);
    if (data.text.trim())
      turns.noteText(data.sessionID, data.text);
  });
  for (const type of ["session.text.delta", "session.reasoning.delta"])
    onEvent(type, ({ data }) => turns.streamed(data.sessionID, data.delta));
  onEvent("session.compaction.delta", ({ data }) => turns.streamed(data.sessionID, data.text));
  onEvent("session.retry.scheduled", ({ data: { sessionID, attempt, at, error } }) => turns.emit(sessionID, {
    type: "retry-scheduled",
    number: attempt - 1,
    nextAttemptAt: at,
    failure: toFailure2(error)
  }));
  onEvent("session.tool.failed", ({ data: { sessionID, error } }) => {
    if (REFUSAL.test(error.message))
      refused.set(sessionID, true);
    if (error.type === "aborted" && SHUTDOWN.test(error.message))
      end(sessionID, { state: "aborted", by: "host" });
  });
  onEvent("session.execution.succeeded", ({ data }) => {
    if (!carried.heldAt.has(data.sessionID))
      turns.start(data.sessionID);
    end(data.sessionID, { state: "finished" });
  });
  onEvent("session.execution.failed", ({ data }) => end(data.sessionID, { state: "failed", failure: toFailure2(data.error) }));
  onEvent("session.execution.interrupted", ({ data: { sessionID, reason } }) => end(sessionID, { state: "aborted", by: abortCause(reason, refused.has(sessionID)) }));
  onEvent("session.deleted", ({ data }) => turns.deleted(data.sessionID));
}
function watchGaps(v2) {
  const { turns } = v2;
  const unannounced = new Set;
  v2.sessionHook("context", ({ sessionID }) => turns.isRunning(sessionID) || unannounced.add(sessionID));
  turns.onEvent(({ type, sessionId }) => (type === "turn-started" || type === "deleted") && unannounced.delete(sessionId));
  v2.onGap(async () => {
    const sessionIds = new Set([...turns.runningSessions(), ...unannounced]);
    if (sessionIds.size === 0)
      return;
    const { closeGap } = await import("./chunk-n8n1m9z1.js");
    for (const sessionId of sessionIds) {
      v2.boundary("catching up with a session", async () => {
        await closeGap(v2, sessionId);
        unannounced.delete(sessionId);
      });
    }
  });
}
function abortCause(reason, afterRefusal) {
  if (reason === "user")
    return "user";
  return afterRefusal ? "refusal" : "host";
}
function watchCalls2({ onEvent, turns, context: { location } }) {
  const tools = inFlight();
  const toChange = inFlight();
  onEvent("session.tool.input.started", ({ data }) => tools.set(callKey(data.sessionID, data.id), data.name));
  onEvent("session.tool.called", ({ data: { sessionID, id, input } }) => {
    const tool = tools.get(callKey(sessionID, id)) ?? "unknown";
    toChange.set(callKey(sessionID, id), filesChangedBy(tool, input, location.directory));
    turns.startCall(sessionID, toRunningCall(id, tool, input, SUBAGENT_TOOL));
  });
  onEvent("session.tool.progress", ({ data }) => turns.progress(data.sessionID));
  for (const type of ["session.tool.success", "session.tool.failed"]) {
    onEvent(type, ({ data: { sessionID, id } }) => {
      const key = callKey(sessionID, id);
      if (type === "session.tool.success")
        turns.filesChanged(sessionID, toChange.get(key) ?? []);
      toChange.delete(key);
      tools.delete(key);
      turns.endCall(sessionID, id);
    });
  }
  for (const type of ["session.step.ended", "session.step.failed"]) {
    onEvent(type, ({ data: { sessionID, files = [] } }) => turns.filesChanged(sessionID, files.map((file) => resolve(location.project.directory, file))));
  }
}
function watchPrompts({ onEvent, turns, questionsOpened }) {
  onEvent("permission.asked", ({ data: { id, sessionID, action, resources } }) => turns.openPrompt(sessionID, { id, kind: "permission", action, resources }));
  onEvent("permission.replied", ({ data }) => turns.closePrompt(data.sessionID, data.requestID, data.reply === "reject"));
  const { questionIds, notices, forms } = carried;
  const questionOfCall = inFlight();
  const questions = inFlight();
  questionsOpened.on(({ sessionId, callId, id, subquestions }) => {
    questionOfCall.set(callKey(sessionId, callId), id);
    questionIds.set(callKey(sessionId, callId), id);
    questions.set(id, true);
    turns.openPrompt(sessionId, { id, kind: "question", subquestions });
  });
  onEvent("form.created", ({ data: { form } }) => {
    const { sessionID: sessionId } = form;
    const callId = questionCallId(form) ?? "";
    const prompt = toPrompt(form, notices.get(callKey(sessionId, callId)));
    if (prompt.kind !== "question") {
      forms.set(form.id, { sessionId, prompt });
      return turns.openPrompt(sessionId, prompt);
    }
    const found = questionOfCall.get(callKey(sessionId, callId)) ?? "";
    const id = turns.isPromptOpen(found) ? found : form.id;
    questionsOpened.emit({ sessionId, callId, id, subquestions: prompt.subquestions });
  });
  for (const type of ["session.tool.success", "session.tool.failed"]) {
    onEvent(type, ({ data: { sessionID, id } }) => {
      turns.closePrompt(sessionID, questionOfCall.get(callKey(sessionID, id)) ?? "");
      questionOfCall.delete(callKey(sessionID, id));
      questionIds.delete(callKey(sessionID, id));
    });
  }
  for (const type of ["form.replied", "form.cancelled"]) {
    onEvent(type, ({ data }) => {
      forms.delete(data.id);
      if (!questions.delete(data.id))
        turns.closePrompt(data.sessionID, data.id);
    });
  }
  turns.onEvent((event) => event.type === "prompt-closed" && forms.delete(event.promptId));
}

// src/hosts/v2/lost-ends.ts
var EVENT_DELAY_MS = 2000;
function watchLostEnds(v2) {
  async function watch(sessionId) {
    const turn = v2.turns.signal(sessionId);
    while (!turn.aborted) {
      await v2.context.session.wait(sessionRef(sessionId)).catch((error) => failUnless(turn, error));
      await pause(turn, EVENT_DELAY_MS);
      if (turn.aborted || await (await import("./chunk-n8n1m9z1.js")).endIfUnstored(v2, sessionId, turn))
        return;
    }
  }
  v2.turns.onEvent(({ type, sessionId }) => type === "turn-started" && v2.turns.isRunning(sessionId) ? watch(sessionId) : undefined);
}
async function failUnless(ended, error) {
  await pause(ended, EVENT_DELAY_MS);
  if (!ended.aborted)
    throw error;
}

// src/hosts/v2/model.ts
function createModel(v2, onCall) {
  return {
    exists: async (model) => await findModel(v2, model) !== undefined,
    async withoutPrice(models) {
      const found = await Promise.all(models.map((model) => findModel(v2, model)));
      const { data: usual } = await withDeadline("model.default", v2.context.model.default());
      return [...found, usual].flatMap((model) => model && !model.cost.some(({ input, output }) => input || output) ? { provider: model.providerID, id: model.id } : []);
    },
    defineTool: (tool) => defineTool(v2, tool),
    appendToDescription: (textFor) => v2.onEveryRequest(({ tools }) => {
      for (const [name, tool] of Object.entries(tools)) {
        const text = textFor(name);
        if (text)
          tool.description += `

${text}`;
      }
    }),
    appendToSystem: (textFor) => v2.onEveryRequest((request) => extendSystem(request, textFor(request.sessionID))),
    appendToCompaction: (textFor) => v2.sessionHook("compaction", (request) => extendSystem(request, textFor(request.sessionID))),
    appendToResult: (textFor) => onCall(({ call, append }) => {
      const text = textFor(call, append !== undefined);
      if (text)
        append?.(text);
    })
  };
}
async function findModel(v2, { provider, id }) {
  await v2.activated();
  const { data: models } = await withDeadline("model.list", v2.context.model.list());
  return models.find((model) => model.providerID === provider && model.id === id);
}
function extendSystem({ system }, text) {
  const last = system.at(-1);
  if (text && last)
    system[system.length - 1] = { ...last, text: `${last.text}

${text}` };
}
function defineTool(v2, tool) {
  const { permission } = v2.context;
  const asks = tool.needsPermission && v2.register(`the permission for ${tool.name}`, () => permission.hook("evaluate", (evaluation) => {
    if (evaluation.action === tool.name && evaluation.effect === "allow")
      evaluation.effect = "ask";
  }));
  v2.register(tool.name, () => v2.context.tool.transform((tools) => tools.add({
    name: tool.name,
    description: tool.description,
    input: { type: "object", ...tool.parameters },
    options: { codemode: false },
    async execute(args, { sessionID, agent, messageID, id, signal }) {
      if (tool.needsPermission) {
        if (!await asks)
          throw new Error(`${tool.name} did not run, since the user could not be asked.`);
        const source = { type: "tool", messageID, id };
        await permission.assert({ sessionID, agent, action: tool.name, resources: ["*"], source });
      }
      return {
        content: await tool.execute(args, { sessionId: sessionID, agent, model: v2.modelOf(sessionID), signal })
      };
    }
  })));
}

// src/hosts/v2/one-off.ts
import { Effect } from "effect";
function createOneOffCalls(v2, effectContext) {
  const call = async ({ prompt, model }, signal) => {
    signal.throwIfAborted();
    const generate = effectContext.experimental.generate ?? effectContext.generate;
    const request = { prompt, model: { providerID: model.provider, id: model.id } };
    return (await Effect.runPromise(generate.text(request), { signal })).text;
  };
  return {
    define: () => call,
    async smallModel() {
      const { data: agents } = await withDeadline("agent.list", v2.context.agent.list());
      const model = agents.find(({ id }) => id === "title")?.model;
      return model && { provider: model.providerID, id: model.id };
    }
  };
}

// src/hosts/v2/stakes.ts
async function readDeclaredStakes(v2, { sessionID, messageID, id }) {
  const step = (await readMessages(v2, sessionID)).findLast((message) => message.id === messageID);
  const calls = step?.type === "assistant" ? step.content.filter((part) => part.type === "tool") : [];
  const input = calls.find((call) => call.id === id)?.state.input;
  if (!input)
    throw new Error(`call ${id} is not among the stored messages`);
  const questions = [decode(fieldOf(input, "questions"))].flat();
  return questions.map((question) => toStakes(fieldOf(question, "stakes")));
}
var decode = (value) => typeof value === "string" ? JSON.parse(value) : value;
function fieldOf(value, name) {
  const object = decode(value);
  return is(record(string(), unknown()), object) ? object[name] : undefined;
}

// src/hosts/v2/questions.ts
function createQuestions(v2, wrappers) {
  const { notices, races } = carried;
  return {
    addStakesField: (description) => v2.onEveryRequest(({ tools }) => {
      const tool = tools[QUESTION_TOOL];
      if (tool)
        tool.input = withStakesField(tool.input, description);
    }),
    beforeOpen(handler) {
      v2.register("the question check", () => v2.context.tool.hook("execute.before", async (event) => {
        if (event.tool !== QUESTION_TOOL)
          return;
        const { sessionID: sessionId, id: callId, agent } = event;
        const admission = await v2.boundary("checking a question", async () => {
          const turn = v2.turns.signal(sessionId);
          const repaired = readSubquestions(event.input);
          if (!repaired)
            return;
          const declared = await readDeclaredStakes(v2, event);
          const subquestions = repaired.map((subquestion, index) => ({ ...subquestion, stakes: declared[index] }));
          return handler({ sessionId, callId, agent, model: v2.modelOf(sessionId), subquestions }, turn);
        });
        if (admission?.kind === "correct")
          throw new Error(admission.message);
        if (!admission?.notice)
          return;
        notices.set(callKey(sessionId, callId), admission.notice);
        event.input = withNotice(event.input, admission.notice);
      }));
      v2.toolHook("execute.after", (event) => {
        const notice = event.tool === QUESTION_TOOL && notices.get(callKey(event.sessionID, event.id));
        if (!notice)
          return;
        notices.delete(callKey(event.sessionID, event.id));
        if (event.status === "completed")
          event.result = withoutNotice2(event.result, notice);
      });
    },
    onOpen(handler) {
      const opened = new WeakSet;
      wrappers.race(QUESTION_TOOL, (call, toolEnded) => {
        const key = callKey(call.sessionId, call.callId);
        toolEnded.addEventListener("abort", () => races.delete(key));
        return new Promise((returnResult) => races.set(key, { call, owner: v2.shutdown, toolEnded, returnResult }));
      });
      v2.questionsOpened.on(({ sessionId, callId, id }) => {
        const key = callKey(sessionId, callId);
        const race = races.get(key);
        const subquestions = readSubquestions(race?.call.input, notices.get(key));
        if (!race || !subquestions || opened.has(race))
          return;
        if (race.owner !== v2.shutdown && !race.owner.aborted)
          return;
        race.owner = v2.shutdown;
        opened.add(race);
        const answered = new AbortController;
        const closed = AbortSignal.any([race.toolEnded, answered.signal, v2.turns.signal(sessionId)]);
        let sent;
        const reply = async (ours) => {
          if (closed.aborted)
            return;
          sent = ours;
          races.delete(key);
          const { answers, shownAnswers, resultText } = ours;
          race.returnResult({ output: { answers }, content: resultText, metadata: { answers: shownAnswers } });
          answered.abort();
        };
        const call = { sessionId, callId, agent: race.call.agent, model: v2.modelOf(sessionId), subquestions };
        return handler({ ...call, id, reply, closedBy: async () => sent }, closed);
      });
      v2.onEvent("form.created", ({ data: { form }, location }) => {
        if (!location && questionCallId(form) !== undefined)
          v2.log.warn("Another plugin has changed the question tool in a way that hides it from the TUI.");
      });
    }
  };
}
function withoutNotice2(result, notice) {
  const strip = (text) => text.replace(` ${notice}`, "");
  const content = typeof result.content === "string" ? strip(result.content) : result.content?.map((part) => part.type === "text" ? { ...part, text: strip(part.text) } : part);
  return { ...result, content };
}

// src/hosts/v2/run.ts
import { Context, Effect as Effect2, Option } from "effect";

// src/support/command-line.ts
import { readFileSync } from "node:fs";
function argumentsOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, "utf8").split("\x00").slice(1);
  } catch {
    return (commandLineWithoutProc(pid) ?? "").replace(/^"[^"]*"/, "program").split(/ +/).slice(1);
  }
}

// src/hosts/v2/run.ts
var ownedByRun;
var isRun = () => ownedByRun ??= process.argv.includes("--stdio") && isRunCommand(argumentsOf(process.ppid));
var HttpRequest = Context.Service("effect/http/HttpServerRequest");
var CLI_USER_AGENT = /^opencode\/.*\/cli$/;
var sentByCli = new WeakSet;
function notingSenders(context) {
  const note = (event) => Effect2.map(Effect2.serviceOption(HttpRequest), (request) => {
    const userAgent = Option.getOrUndefined(request)?.headers?.["user-agent"] ?? "";
    if (CLI_USER_AGENT.test(userAgent) && context.app.name !== "acp")
      sentByCli.add(event);
  });
  const hook = (name, handler, options) => {
    const noting = (event) => Effect2.flatMap(note(event), () => handler(event));
    return context.session.hook(name, name === "prompt" ? noting : handler, options);
  };
  return Object.create(context, { session: { value: Object.create(context.session, { hook: { value: hook } }) } });
}
function isFromRun(event) {
  const { files, agents } = event.prompt;
  return sentByCli.has(event) && files !== undefined && !agents && (files.length === 0 || isRun());
}

// src/hosts/v2/activation.ts
var ASK_EVERY_MS = 100;
function watchActivation({ plugin }, boundary, shutdown) {
  const isActive = async () => (await withDeadline("plugin.list", plugin.list())).data.length > 0;
  async function untilActive() {
    while (!shutdown.aborted && !await isActive())
      await pause(shutdown, ASK_EVERY_MS);
  }
  let activation;
  return () => activation ??= boundary("waiting for the host's models", untilActive);
}

// src/hosts/v2/event-stream.ts
var FIRST_PAUSE_MS = 100;
var LONGEST_PAUSE_MS = 5000;
async function readEvents(stream, { log, shutdown }) {
  let pauseMs = FIRST_PAUSE_MS;
  while (!shutdown.aborted) {
    const subscribedAt = performance.now();
    let failure;
    try {
      for await (const event of stream.subscribe()) {
        stream.onEvent(event);
      }
    } catch (error) {
      failure = error;
    }
    if (performance.now() - subscribedAt > LONGEST_PAUSE_MS)
      pauseMs = FIRST_PAUSE_MS;
    await pause(shutdown, pauseMs);
    if (shutdown.aborted)
      return;
    if (pauseMs === FIRST_PAUSE_MS)
      log.warn("The host's event stream ended, so it is subscribed to again", failure);
    pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS);
    stream.onGap();
  }
}

// src/hosts/v2/runtime.ts
var HIDDEN_SESSION = "ses_companion";
function createRuntime(context, { boundary, log, shutdown, isDiskFull }) {
  const registrations = [];
  const listeners = new Map;
  const sessionHooks = new Map;
  const gaps = createFeed(boundary, "catching up with the host");
  const ownSessions = inFlight();
  let nowListening;
  const listening = new Promise((resolve) => nowListening = resolve);
  const { models } = carried;
  function register(name, registration) {
    const registered = boundary(`registering ${name}`, () => withDeadline(name, registration()));
    registrations.push(registered);
    return registered;
  }
  function sessionHook(name, handler) {
    const known = sessionHooks.get(name);
    if (known)
      return known.handlers.push(handler), known.registered;
    const handlers = [handler];
    const registered = register(name, () => context.session.hook(name, async (event) => {
      for (const each of handlers)
        await boundary(name, () => each(event));
    }));
    sessionHooks.set(name, { handlers, registered });
    return registered;
  }
  function onEveryRequest(edit) {
    for (const request of ["context", "compaction", "generate"])
      sessionHook(request, edit);
  }
  function toolHook(name, handler) {
    register(name, () => context.tool.hook(name, (event) => boundary(name, () => handler(event))));
  }
  function onEvent(type, listener) {
    listeners.set(type, [...listeners.get(type) ?? [], listener]);
  }
  function isOurs(event) {
    const { sessionID, form } = event.data;
    const sessionId = sessionID ?? form?.sessionID;
    if (sessionId?.startsWith(HIDDEN_SESSION))
      return false;
    if (!event.location || event.type.startsWith("session.inbox."))
      return ownSessions.has(sessionId ?? "");
    const ours = event.location.directory === context.location.directory;
    if (sessionId && ours)
      ownSessions.set(sessionId, true);
    if (sessionId && !ours)
      ownSessions.delete(sessionId);
    return ours;
  }
  function dispatch(event) {
    const interested = listeners.get(event.type);
    if (!interested || !isOurs(event))
      return;
    for (const listener of interested)
      boundary(event.type, () => listener(event));
  }
  sessionHook("prompt", ({ sessionID }) => ownSessions.set(sessionID, true));
  sessionHook("context", ({ sessionID, model }) => {
    ownSessions.set(sessionID, true);
    models.set(sessionID, { provider: model.providerID, id: model.id });
  });
  return {
    context,
    boundary,
    log,
    shutdown,
    turns: createTurns({ boundary, shutdown, isDiskFull }),
    questionsOpened: createFeed(boundary, "an open question"),
    adopt: (sessionId) => void ownSessions.set(sessionId, true),
    listening,
    activated: watchActivation(context, boundary, shutdown),
    register,
    sessionHook,
    onEveryRequest,
    toolHook,
    onEvent,
    onGap: gaps.on,
    latestModel: (sessionId) => models.get(sessionId),
    modelOf: (sessionId) => models.get(sessionId) ?? { provider: "unknown", id: "unknown" },
    async listen() {
      const types = [...listeners.keys()];
      const subscribe = () => context.event.subscribe({ types, signal: shutdown });
      readEvents({ subscribe, onEvent: dispatch, onGap: gaps.emit }, { log, shutdown });
      await Promise.all(registrations);
      nowListening();
    }
  };
}

// src/hosts/v2/goals.ts
var GOAL_NOTE = "The same timer resumes your goal, although the next message names the user.";
var GOAL_RPC = {
  id: "opencode.goal",
  methods: { get: { input: { type: "object" }, output: {} } },
  events: {}
};
var active = object({ status: literal("active") });
var pausedByTurnEnd = object({
  status: literal("paused"),
  reason: pipe(string(), regex(/^(?:The session failed|Stopped by the user)/)),
  updatedAt: number()
});
function watchGoals(v2) {
  const { context, onEvent, log } = v2;
  const turnStarts = inFlight();
  onEvent("session.execution.started", ({ data, created }) => turnStarts.set(data.sessionID, created));
  const readGoal = (sessionId) => withDeadline("the goal", context.rpc(GOAL_RPC).get({ sessionID: sessionId })).catch(() => log.debug(`session ${sessionId}: the host gave no goal`));
  return {
    isActive: async (sessionId) => is(active, await readGoal(sessionId)),
    async pausedByLastTurn(sessionId) {
      const goal = await readGoal(sessionId);
      if (!is(pausedByTurnEnd, goal))
        return false;
      return goal.updatedAt >= (turnStarts.get(sessionId) ?? (await readSession(v2, sessionId)).time.busy ?? Infinity);
    },
    async resume(sessionId) {
      const command = { ...sessionRef(sessionId), name: "goal", text: "resume" };
      await withDeadline("session.command", context.session.command(command));
    }
  };
}

// src/hosts/v2/holds.ts
var EVENT_DELAY_MS2 = 1000;
function createHolds(v2, { info, hasActiveGoal, sendNote }) {
  const { turns, onEvent, boundary, shutdown } = v2;
  const holds = new Map;
  const holders = [];
  const wanting = () => holders.filter(([wanted]) => wanted()).map(([, hold]) => hold);
  const inboxes = inFlight();
  const endedSteps = inFlight();
  const onStepEnded = new Map;
  const isOpen = (sessionId) => holds.get(sessionId)?.released.signal.aborted === false;
  const release = (sessionId) => holds.get(sessionId)?.released.abort();
  const takeNotes = (sessionId) => holds.get(sessionId)?.notes.splice(0) ?? [];
  async function forget(sessionId) {
    const notes = takeNotes(sessionId);
    release(sessionId);
    holds.delete(sessionId);
    for (const note of notes)
      await sendNote(sessionId, note);
  }
  async function onIdle(sessionId) {
    if (holds.has(sessionId) || wanting().length === 0)
      return;
    const [since, turn] = [Date.now(), turns.signal(sessionId)];
    if ((await info(sessionId)).parentId !== null || await hasActiveGoal(sessionId))
      return;
    const reply = (await readMessages(v2, sessionId)).findLast((message) => message.type === "assistant");
    const isHeard = () => !reply || endedSteps.peek(sessionId) === reply.id;
    if (!isHeard()) {
      const heard = new AbortController;
      onStepEnded.set(sessionId, () => isHeard() && heard.abort());
      await finishesBefore(turn, pause(heard.signal, EVENT_DELAY_MS2));
      onStepEnded.delete(sessionId);
    }
    if (turn.aborted || inboxes.peek(sessionId)?.size)
      return;
    const hold = { released: new AbortController, notes: [] };
    turns.start(sessionId);
    if (reply) {
      const texts = reply.content.filter((part) => part.type === "text");
      turns.noteText(sessionId, texts.findLast(({ text }) => text.trim())?.text ?? "");
    }
    holds.set(sessionId, hold);
    carried.heldAt.set(sessionId, since);
    turns.end(sessionId, { state: "finished" });
    await finishesBefore(hold.released.signal, Promise.all(wanting().map((ask) => boundary("holding a turn's end", () => ask(sessionId)))).then(() => hold.resuming));
    hold.released.abort();
  }
  function listen() {
    v2.sessionHook("experimental.idle", ({ sessionID }) => onIdle(sessionID));
    onEvent("session.step.ended", ({ data }) => {
      endedSteps.set(data.sessionID, data.assistantMessageID);
      onStepEnded.get(data.sessionID)?.();
    });
    onEvent("session.inbox.enqueued", ({ data: { sessionID, inboxID } }) => {
      inboxes.set(sessionID, (inboxes.peek(sessionID) ?? new Set).add(inboxID));
      if (isOpen(sessionID))
        turns.start(sessionID);
    });
    for (const type of ["session.inbox.delivered", "session.inbox.cancelled"])
      onEvent(type, ({ data }) => inboxes.peek(data.sessionID)?.delete(data.inboxID));
    onEvent("session.execution.interrupted", ({ data: { sessionID, reason } }) => {
      if (holds.has(sessionID) && reason === "user")
        turns.abortAtRest(sessionID);
    });
    for (const type of [
      "session.execution.succeeded",
      "session.execution.failed",
      "session.execution.interrupted"
    ]) {
      onEvent(type, ({ data }) => {
        inboxes.delete(data.sessionID);
        return forget(data.sessionID);
      });
    }
    turns.onEvent(({ type, sessionId }) => {
      if (type !== "turn-started" && type !== "deleted")
        return;
      carried.heldAt.delete(sessionId);
      return forget(sessionId);
    });
    function releaseAll() {
      for (const { released, resuming } of holds.values())
        Promise.resolve(resuming).then(() => released.abort());
    }
    v2.onGap(releaseAll);
    onEvent("location.shutdown", releaseAll);
    shutdown.addEventListener("abort", releaseAll);
  }
  return {
    isOpen,
    release,
    takeNotes,
    add(...holder) {
      if (holders.push(holder) === 1)
        listen();
    },
    keepNote: (sessionId, text) => holds.get(sessionId)?.notes.push(text) !== undefined,
    keepFor(sessionId, resuming) {
      const hold = holds.get(sessionId);
      if (hold)
        hold.resuming = Promise.allSettled([hold.resuming, resuming]);
      return resuming;
    }
  };
}

// src/hosts/v2/keep-loaded.ts
var TOUCH_MS = 20000;
function createKeepLoaded({ context, boundary, shutdown, listening }) {
  const { session, location } = context;
  let holders = 0;
  let cancel;
  async function createAndRemove() {
    await listening;
    const id = `${HIDDEN_SESSION}${shortHash(location.directory, 17)}`;
    const roots = session.list({ directory: location.directory, parentID: null, limit: 1 });
    const parentID = (await withDeadline("session.list", roots)).data[0]?.id;
    await withDeadline("session.create", session.create({ id, parentID, title: "Companion keeps the project loaded" }));
    await withDeadline("session.remove", session.remove({ sessionID: id }));
  }
  const touch = () => void boundary("keeping the project loaded", () => createAndRemove().catch((error) => {
    if (!isSessionGone(error))
      throw error;
  }));
  return (signal) => {
    if (signal.aborted || shutdown.aborted)
      return;
    signal.addEventListener("abort", () => --holders === 0 && cancel?.());
    if (holders++ > 0)
      return;
    cancel = every(shutdown, TOUCH_MS, touch);
    touch();
  };
}

// src/hosts/v2/sessions.ts
var STEP_LIMIT_NOTICE = "MAXIMUM STEPS REACHED";
var CARRIED_MESSAGES = 20;
var CARRY_OVER_MS = 10 * 60000;
var interrupt = ({ turns, context }, sessionId, reason, failure) => turns.stop(sessionId, () => withDeadline("session.interrupt", context.session.interrupt(sessionRef(sessionId))), reason, failure);
function createSessions(v2) {
  const { session } = v2.context;
  const info = async (sessionId) => {
    const { parentID, title = "" } = await readSession(v2, sessionId);
    return { parentId: parentID ?? null, title };
  };
  const atStepLimit = inFlight();
  v2.sessionHook("context", ({ sessionID, messages }) => {
    const last = messages.at(-1);
    const notice = last?.role === "assistant" && last.content.some((part) => part.type === "text" && part.text.includes(STEP_LIMIT_NOTICE));
    if (notice)
      atStepLimit.set(sessionID, true);
    else
      atStepLimit.delete(sessionID);
  });
  const carriedOver = expiringMap({ max: 100, ttlMs: CARRY_OVER_MS });
  async function transcript(sessionId) {
    await v2.activated();
    const visible = toTranscript2(await readMessages(v2, sessionId));
    const last = visible.findLast((message) => message.role === "assistant");
    if (last?.ending === "stop" && atStepLimit.has(sessionId))
      last.ending = "step-limit";
    const hidden = carriedOver.get(sessionId)?.filter((old) => !visible.some(({ id }) => id === old.id)) ?? [];
    return [...hidden, ...visible];
  }
  v2.sessionHook("compaction", async ({ sessionID }) => {
    const told = (await transcript(sessionID)).filter(({ role }) => role === "user");
    carriedOver.set(sessionID, told.slice(-CARRIED_MESSAGES));
  });
  const goals = watchGoals(v2);
  async function sendSynthetic(sessionId, text, resume, id) {
    await withDeadline("session.synthetic", session.synthetic({ ...sessionRef(sessionId), text, resume, id }));
  }
  const holds = createHolds(v2, {
    info,
    hasActiveGoal: goals.isActive,
    sendNote: (sessionId, text) => sendSynthetic(sessionId, text, false)
  });
  const isUndone = async (sessionId) => Boolean((await readSession(v2, sessionId)).revert);
  async function startTurn(...[sessionId, text, model]) {
    const isAborted = v2.turns.watchForAbort(sessionId);
    if (await isUndone(sessionId))
      return false;
    const hasGoal = await goals.pausedByLastTurn(sessionId);
    const last = toTranscript2(await readMessages(v2, sessionId)).at(-1);
    if (model && !isAborted()) {
      const chosen = { providerID: model.provider, id: model.id };
      await withDeadline("switchModel", session.switchModel({ ...sessionRef(sessionId), model: chosen }));
    }
    if (isAborted())
      return false;
    const all = [...holds.takeNotes(sessionId), hasGoal ? `${text} ${GOAL_NOTE}` : text].join(`

`);
    const id = last && `${last.id}${sha256(all, "hex").slice(0, 8)}`;
    await sendSynthetic(sessionId, all, !hasGoal && !holds.isOpen(sessionId), id);
    if (hasGoal && !isAborted())
      await goals.resume(sessionId);
    return !isAborted();
  }
  return {
    info,
    busy: async (sessionId) => v2.turns.isRunning(sessionId),
    transcript,
    async* transcriptPages(sessionId) {
      yield await transcript(sessionId);
    },
    onHumanMessage: humanMessages(v2.boundary, { info, onEvent: v2.turns.onEvent }, (listener) => v2.sessionHook("prompt", (event) => {
      if (signedByPlugin(event.prompt.text))
        return;
      const message = {
        sessionId: event.sessionID,
        text: event.prompt.text,
        metadata: pluginMetadata(event.metadata)
      };
      listener(isFromRun(event) ? { ...message, fromRun: true } : message);
    })),
    onEvent: v2.turns.onEvent,
    stop: async (sessionId, reason) => holds.isOpen(sessionId) ? holds.release(sessionId) : interrupt(v2, sessionId, reason),
    fail: (sessionId, failure, reason) => interrupt(v2, sessionId, reason, failure),
    async compact(sessionId) {
      if (await isUndone(sessionId))
        return false;
      await withDeadline("session.compact", session.compact(sessionRef(sessionId)));
      return true;
    },
    resume: (sessionId, text, model) => holds.keepFor(sessionId, startTurn(sessionId, text, model)),
    async note(sessionId, text) {
      if (await isUndone(sessionId))
        return false;
      if (!holds.keepNote(sessionId, text))
        await sendSynthetic(sessionId, text, false);
      return true;
    },
    async sendAsUser(sessionId, text) {
      await v2.activated();
      if (await isUndone(sessionId))
        return false;
      await withDeadline("session.prompt", session.prompt({ ...sessionRef(sessionId), text }));
      return true;
    },
    async create(title, { agent, model }) {
      await v2.activated();
      const { data: agents } = await withDeadline("agent.list", v2.context.agent.list());
      if (agent && !agents.some(({ id }) => id === agent))
        throw new Error(`OpenCode has no agent "${agent}"`);
      const speaker = {
        ...agent && { agent },
        ...model && { model: { providerID: model.provider, id: model.id } }
      };
      return (await withDeadline("session.create", session.create({ title, ...speaker }))).id;
    },
    async giveTask(sessionId, text) {
      await v2.activated();
      const id = sessionId.replace(/^ses/, "msg");
      await withDeadline("session.prompt", session.prompt({ ...sessionRef(sessionId), id, text, metadata: TASK_MARK }));
    },
    async askedQuestions(sessionId) {
      const parts = (await readMessages(v2, sessionId)).flatMap((each) => each.type === "assistant" ? each.content : []);
      return parts.flatMap((part) => part.type === "tool" && part.name === QUESTION_TOOL && readSubquestions(part.state.input) || []);
    },
    ruleToAllow: (action, patterns) => `"permissions": ${JSON.stringify(patterns.map((resource) => ({ action, resource, effect: "allow" })))}`,
    holdEnds: holds.add,
    async mayEdit(sessionId) {
      const { agent, permissions: own = [] } = await readSession(v2, sessionId);
      const { data: agents } = await withDeadline("agent.list", v2.context.agent.list());
      const rules = agents.find(({ id }) => !agent || id === agent)?.permissions ?? [];
      return allowEdits([...rules, ...own]);
    },
    hasActiveGoal: goals.isActive,
    catchUp: async (sessionId, wasUnloaded) => (await import("./chunk-n8n1m9z1.js")).catchUp(v2, sessionId, wasUnloaded),
    keepLoaded: createKeepLoaded(v2),
    async refusePermissions(sessionId, message) {
      const { permission } = v2.context;
      const list = () => withDeadline("permission.list", permission.list(sessionRef(sessionId)));
      const [first] = await list();
      if (!first)
        return false;
      const reply = { ...sessionRef(sessionId), requestID: first.id, decision: "reject", message };
      try {
        await withDeadline("permission.reply", permission.reply(reply));
        return true;
      } catch (error) {
        if (error instanceof NoAnswer || (await list()).some(({ id }) => id === first.id))
          throw error;
        return false;
      }
    }
  };
}

// src/hosts/v2/side-requests.ts
var STEP_END_DELAY_MS = 1000;
var combine = (a, b, sign) => ({
  tokensIn: a.tokensIn + sign * b.tokensIn,
  tokensOut: a.tokensOut + sign * b.tokensOut,
  cost: a.cost + sign * b.cost
});
function watchSideRequests(v2, report) {
  const reported = inFlight();
  const authors = inFlight();
  const pending = new Map;
  function reportRest(sessionId) {
    const update = pending.get(sessionId);
    if (!update)
      return;
    update.cancel();
    pending.delete(sessionId);
    const [before, author] = [reported.get(sessionId), authors.get(sessionId)];
    if (!before || !author)
      return void reported.set(sessionId, update.total);
    const { tokensIn, tokensOut, cost } = combine(update.total, before, -1);
    if (tokensIn < 0 || tokensOut < 0 || tokensIn + tokensOut === 0)
      return;
    reported.set(sessionId, update.total);
    report({ id: update.id, sessionId, ...author, tokensIn, tokensOut, cost: Math.max(0, cost) });
  }
  for (const agent of ["title", "compaction", "generate"]) {
    v2.sessionHook(agent, async ({ sessionID, model }) => {
      if (!reported.has(sessionID)) {
        const { tokens, cost } = await readSession(v2, sessionID);
        if (!reported.has(sessionID))
          reported.set(sessionID, { ...countTokens(tokens), cost });
      }
      authors.set(sessionID, { agent, model: { provider: model.providerID, id: model.id } });
    });
  }
  v2.onEvent("session.created", ({ data }) => reported.set(data.sessionID, { tokensIn: 0, tokensOut: 0, cost: 0 }));
  v2.onEvent("session.usage.updated", ({ id, data: { sessionID, tokens, cost } }) => {
    pending.get(sessionID)?.cancel();
    const cancel = after(v2.shutdown, STEP_END_DELAY_MS, () => reportRest(sessionID));
    pending.set(sessionID, { id, total: { ...countTokens(tokens), cost }, cancel });
  });
  v2.onEvent("session.execution.succeeded", ({ data }) => reportRest(data.sessionID));
  return (step) => {
    const before = reported.get(step.sessionId);
    if (before)
      reported.set(step.sessionId, combine(before, step, 1));
    reportRest(step.sessionId);
  };
}

// src/hosts/v2/steps.ts
var NOT_THE_PROVIDERS = /^provider\.(?:content-filter|invalid-output|no-route)$/;
function watchSteps(v2) {
  const authors = inFlight();
  v2.onEvent("session.step.started", ({ data: { sessionID, agent, model } }) => authors.set(sessionID, { agent, model: { provider: model.providerID, id: model.id } }));
  const finished = createFeed(v2.boundary, "a finished step", () => {
    const withCall = inFlight();
    v2.onEvent("session.tool.input.started", ({ data }) => withCall.set(data.sessionID, data.assistantMessageID));
    const noteStep = watchSideRequests(v2, finished.emit);
    for (const type of ["session.step.ended", "session.step.failed"]) {
      v2.onEvent(type, ({ data }) => {
        const { sessionID: sessionId, assistantMessageID: id, tokens, cost = 0 } = data;
        if (!tokens)
          return;
        const author = authors.get(sessionId) ?? { agent: "unknown", model: v2.modelOf(sessionId) };
        const counted = countTokens(tokens);
        const ending = withCall.peek(sessionId) === id ? endingOf(data.finish, counted) : undefined;
        const step = { id, sessionId, ...author, ...counted, cost, ending };
        noteStep(step);
        finished.emit(step);
      });
    }
  });
  const failed = createFeed(v2.boundary, "a failed request", () => {
    v2.onEvent("session.retry.scheduled", ({ data }) => fail(data.sessionID, data.error));
    v2.onEvent("session.execution.failed", ({ data }) => fail(data.sessionID, data.error));
  });
  function fail(sessionId, error) {
    const author = authors.get(sessionId);
    const isProviders = error.type.startsWith("provider.") && !NOT_THE_PROVIDERS.test(error.type);
    if (author && isProviders)
      failed.emit({ sessionId, ...author, failure: toFailure2(error) });
  }
  return { authorOf: (sessionId) => authors.get(sessionId), onFinished: finished.on, onFailed: failed.on };
}

// src/hosts/v2/subagents.ts
import { Error as ToolError2 } from "@opencode/plugin/promise/tool";

// src/hosts/v2/background.ts
function rewriteBackgroundResults(v2, repair) {
  const { storage } = v2.context;
  const decided = inFlight();
  async function decide(parentId, messageId, result, unread) {
    const history = await readMessages(v2, parentId);
    const position = history.findIndex(({ id }) => id === messageId);
    const stored = history[position];
    if (stored?.type !== "synthetic" || stored.metadata?.childID !== result.childId)
      return;
    const key = `repair/${result.childId}/${stored.time.created}`;
    const kept = await withDeadline("storage.get", storage.get(key));
    if (typeof kept === "string")
      return kept;
    const abortedSince = history.slice(position).some((later) => later.type === "idle" && later.outcome === "interrupted");
    const text = await repair(parentId, result, unread && !abortedSince);
    if (text !== undefined)
      await withDeadline("storage.set", storage.set(key, text));
    return text;
  }
  async function overlay({ sessionID, messages }) {
    const lastRead = messages.findLastIndex(({ role }) => role === "assistant");
    const rewrites = messages.flatMap((message, index) => {
      const { id, role, content } = message;
      const result = role === "user" && content[0]?.type === "text" && readEnvelope(content[0].text);
      if (!id || !result)
        return [];
      const decision = decided.get(id) ?? v2.boundary("repairing a background result", () => decide(sessionID, id, result, index > lastRead));
      decided.set(id, decision);
      return decision.then((text) => text && (messages[index] = { ...message, content: [{ type: "text", text }] }));
    });
    await Promise.all(rewrites);
  }
  v2.onEveryRequest(overlay);
}

// src/hosts/v2/work-record.ts
function replaceHistory({ messages }) {
  const position = messages.findLastIndex(({ role }) => role === "user");
  const prompt = messages[position];
  if (prompt?.role !== "user")
    return;
  const record = writeRecord(messages.slice(0, position).flatMap(toEntries));
  messages.splice(0, position + 1, { ...prompt, content: [{ type: "text", text: record }, ...prompt.content] });
}
function toEntries({ role, content }) {
  return content.flatMap((part) => {
    if (part.type === "text")
      return [{ kind: role === "assistant" ? "reply" : "prompt", text: part.text }];
    if (part.type === "tool-call")
      return [{ kind: "call", tool: part.name, input: part.input }];
    if (part.type !== "tool-result")
      return [];
    const { result } = part;
    if (result.type === "content")
      return [
        {
          kind: "result",
          text: result.value.map((item) => item.type === "text" ? item.text : "(a file)").join(`
`)
        }
      ];
    return [{ kind: "result", text: typeof result.value === "string" ? result.value : JSON.stringify(result.value) }];
  });
}

// src/hosts/v2/finalizer.ts
function defineFinalizer(v2, { name, system, reasoningEffort }) {
  const { session, agent } = v2.context;
  const defined = v2.register("the finalizer", () => agent.transform((agents) => {
    if (agents.get(name))
      return;
    agents.update(name, (created) => {
      Object.assign(created, { mode: "primary", hidden: true, system });
      created.permissions = [{ action: "*", resource: "*", effect: "deny" }];
    });
  }));
  const needPlainEffort = new Set;
  const toolsRemoved = v2.sessionHook("context", (request) => {
    if (request.agent !== name)
      return;
    request.tools = {};
    replaceHistory(request);
    if (needPlainEffort.has(request.sessionID))
      request.options.reasoningEffort = reasoningEffort;
  });
  async function withEffort(childId, model) {
    if (!reasoningEffort)
      return model;
    const info = await findModel(v2, { provider: model.providerID, id: model.id });
    const variant = info?.variants.find(({ id }) => id === reasoningEffort)?.id;
    if (!variant && takesPlainEffort(info?.package))
      needPlainEffort.add(childId);
    return variant ? { ...model, variant } : model;
  }
  async function runTurn(childId, text, signal) {
    const child = sessionRef(childId);
    let ended = false;
    try {
      await withDeadline("session.prompt", session.prompt({ ...child, text }));
      ended = await finishesBefore(signal, session.wait(child));
    } finally {
      if (!ended) {
        await interrupt(v2, childId);
        await withDeadline("session.wait", session.wait(child));
      }
    }
  }
  return async ({ childId, prompt, model }, signal) => {
    if (!await defined || !await toolsRemoved)
      throw new Error("the host did not take its agent without tools");
    const child = sessionRef(childId);
    const switchTo = async (agentId, modelRef) => {
      await withDeadline("switchAgent", session.switchAgent({ ...child, agent: agentId }));
      if ((model || reasoningEffort) && modelRef)
        await withDeadline("switchModel", session.switchModel({ ...child, model: modelRef }));
    };
    const own = await readSession(v2, childId);
    if (own.revert)
      throw new Error("the user has an undo open in its session");
    const last = (await readMessages(v2, childId)).findLast((message) => message.type === "assistant");
    const ownAgent = own.agent ?? last?.agent;
    if (!ownAgent)
      throw new Error(`session ${childId} has no agent to return to`);
    const ownModel = own.model ?? last?.model;
    const chosen = model ? { providerID: model.provider, id: model.id } : ownModel;
    try {
      await switchTo(name, chosen && await withEffort(childId, chosen));
      if (!signal.aborted)
        await runTurn(childId, prompt, signal);
    } finally {
      needPlainEffort.delete(childId);
      await switchTo(ownAgent, ownModel);
    }
  };
}

// src/hosts/v2/subagents.ts
var subagentInput = object({ agent: string(), description: string() });
var resumingInput = object({ sessionID: pipe(string(), nonEmpty()) });
function createSubagents(v2, wrappers) {
  return {
    defineFinalizer: (agent) => defineFinalizer(v2, agent),
    onEnd(handler) {
      const inBackground = inFlight();
      const histories = inFlight();
      const superseded = inFlight();
      const ifStopped = (childId = "") => stoppedResult(childId, v2.turns.stopReason(childId));
      v2.toolHook("execute.before", async ({ tool, sessionID, id, input }) => {
        if (tool !== SUBAGENT_TOOL || !is(resumingInput, input))
          return;
        const history = await readMessages(v2, input.sessionID);
        const ids = new Set(history.map((message) => message.id));
        histories.set(callKey(sessionID, id), ids);
        const previous = history.at(-1)?.type === "idle" && claim(input.sessionID, sessionID);
        if (previous)
          superseded.set(input.sessionID, { ...previous, idsAtNextCall: ids });
      });
      const created = inFlight();
      v2.onEvent("session.created", ({ data: { sessionID, parentID, agent, title = "" } }) => {
        if (parentID && agent)
          created.set(sessionID, { parentId: parentID, agent, earlierIds: NEW_CHILD, title: toTitle(title) });
      });
      function claim(childId, parentId, from = [inBackground, created]) {
        const calls = from.find((each) => each.get(childId)?.parentId === parentId);
        const launch = calls?.get(childId);
        calls?.delete(childId);
        return launch;
      }
      wrappers.amend(SUBAGENT_TOOL, async ({ sessionId, callId, input }, returned, interrupted) => {
        const result = readResult(returned) ?? ifStopped(cancelledChild(returned));
        if (!result)
          return;
        created.delete(result.childId);
        const earlierIds = is(resumingInput, input) ? histories.get(callKey(sessionId, callId)) : NEW_CHILD;
        histories.delete(callKey(sessionId, callId));
        if (!earlierIds)
          return;
        const { agent, description } = parse(subagentInput, input);
        const launch = { parentId: sessionId, agent, earlierIds, title: toTitle(description) };
        if (result.state === "running")
          return void inBackground.set(result.childId, launch);
        const signal = AbortSignal.any([interrupted, v2.turns.signal(sessionId)]);
        const repair = await judge(handler, { launch, result, envelope: createEnvelope(result.childId) }, signal);
        if (!repair)
          return;
        const metadata = { sessionID: result.childId, status: "completed" };
        return repair.kind === "report" ? { result: { output: { ...metadata, output: repair.text }, content: repair.wrapped, metadata } } : { error: new ToolError2({ message: repair.wrapped, metadata: { sessionID: result.childId } }) };
      });
      rewriteBackgroundResults(v2, async (parentId, given, due) => {
        const launch = claim(given.childId, parentId, [superseded, inBackground, created]);
        const result = given.state === "cancelled" ? ifStopped(given.childId) : given;
        if (!launch || !due || !result)
          return;
        const envelope = createEnvelope(result.childId, launch.title);
        return (await judge(handler, { launch, result, envelope }, v2.turns.signal(parentId)))?.wrapped;
      });
    }
  };
}

// src/hosts/v2/tui-channel.ts
function createTuiChannel({ context, boundary, register }) {
  const requests = createFeed(boundary, "a request from the TUI");
  const registered = register("the TUI channel", () => context.rpc.register(RPC, {
    async request(message) {
      requests.emit(message);
      return {};
    }
  }));
  return {
    async send(message) {
      const emitted = (await registered)?.events.emit("message", JSON.parse(JSON.stringify(message)));
      return emitted && withDeadline("an RPC event", emitted);
    },
    onMessage: requests.on
  };
}

// src/hosts/v2/wrappers.ts
import { Cause, Effect as Effect3 } from "effect";
function createWrappers({ boundary, log, shutdown }) {
  const wrappers = new Map;
  const amended = inFlight();
  function add(tool, wrap) {
    const inner = wrappers.get(tool);
    wrappers.set(tool, (original, call) => wrap(inner ? inner(original, call) : original, call));
  }
  return {
    race(tool, other) {
      add(tool, (original, call) => Effect3.raceFirst(original, Effect3.flatMap(Effect3.promise((toolEnded) => boundary(`racing ${tool}`, () => other(call, toolEnded))), (result) => result ? Effect3.succeed(result) : Effect3.never)));
    },
    amend(tool, change) {
      add(tool, (original, call) => Effect3.gen(function* () {
        const returned = yield* Effect3.match(original, {
          onSuccess: (result) => ({ result }),
          onFailure: (error) => ({ error })
        });
        const changed = yield* Effect3.promise((signal) => boundary(`amending ${tool}`, () => shutdown.aborted ? undefined : change(call, returned, signal)));
        const key = callKey(call.sessionId, call.callId);
        if (changed && !amended.has(key))
          amended.set(key, returned);
        const { result, error } = changed ?? returned;
        return error ? yield* Effect3.fail(error) : result;
      }));
    },
    takeOriginal(key) {
      const returned = amended.get(key);
      amended.delete(key);
      return returned;
    },
    install(context) {
      if (wrappers.size === 0)
        return Effect3.void;
      const installing = context.tool.transform((tools) => {
        for (const [name, wrap] of wrappers) {
          tools.update(name, (tool) => {
            const { execute } = tool;
            tool.execute = (input, caller) => {
              const { sessionID: sessionId, id: callId, agent } = caller;
              return wrap(execute(input, caller), { sessionId, callId, agent, input });
            };
            Object.assign(tool.execute, execute);
          });
        }
      });
      const overdue = Effect3.flatMap(Effect3.sleep(HOST_TIMEOUT_MS), () => Effect3.fail(new NoAnswer("tool.transform")));
      return Effect3.catchCause(Effect3.raceFirst(Effect3.asVoid(installing), overdue), (cause) => Effect3.sync(() => log.warn("wrapping the host's tools failed", Cause.squash(cause))));
    }
  };
}

// src/hosts/v2/index.ts
function runOnV2(effectContext, companion) {
  const wrappers = createWrappers(companion);
  const plugin = fromPromise({
    id: PLUGIN_ID,
    async setup(context) {
      const v2 = createRuntime(context, companion);
      watchSessionEvents(v2);
      watchLostEnds(v2);
      const steps = watchSteps(v2);
      const onCall = watchCalls(v2, steps, wrappers);
      const blanks = nightPasswords();
      if (blanks)
        await context.shell.hook("create.before", ({ env }) => void Object.assign(env, blanks));
      const stop = await companion.start({
        name: "v2",
        get isRun() {
          return isRun();
        },
        sessions: createSessions(v2),
        questions: shareQuestions(companion.boundary, createQuestions(v2, wrappers)),
        subagents: shareSubagents(companion.boundary, createSubagents(v2, wrappers)),
        calls: {
          latestModel: v2.latestModel,
          beforeCall: (handler) => beforeCall(v2, handler),
          onCall: (listener) => onCall(({ call }) => listener(call)),
          onStep: steps.onFinished,
          onRequestFailed: steps.onFailed
        },
        model: createModel(v2, onCall),
        oneOff: createOneOffCalls(v2, effectContext),
        tui: createTuiChannel(v2)
      });
      await v2.listen();
      return stop;
    }
  });
  return Effect4.andThen(plugin.effect(notingSenders(effectContext)), () => wrappers.install(effectContext));
}
export {
  runOnV2
};

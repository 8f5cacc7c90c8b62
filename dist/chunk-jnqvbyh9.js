import {
  isAbort,
  toTranscript,
  toUserMessages,
  turnEndOf,
  toFailure,
  retriedFailure,
  HostError,
  createClient
} from "./chunk-e36wjpzj.js";
import {
  shareQuestions,
  shareSubagents,
  nightPasswords,
  NoAnswer,
  finishesBefore,
  inFlight,
  callKey,
  createPermissionClock,
  QUESTION_TOOL,
  readSubquestions,
  withStakesField,
  withNotice,
  filesChangedBy,
  toRunningCall,
  TASK_MARK,
  humanMessages,
  allowEdits,
  matches,
  countTokens,
  endingOf,
  isRunCommand,
  createTurns,
  NEW_CHILD,
  toTitle,
  readFailure,
  stoppedResult,
  judge,
  takesPlainEffort,
  writeRecord,
  toCommandEvent,
  fromCommand
} from "./chunk-6z3cveb1.js";
import {
  isDeepStrictEqual,
  regex,
  is,
  object,
  string,
  pipe,
  createFeed,
  expiringMap,
  pause,
  parseModel,
  TEXT_PREFIX
} from "./chunk-wzndqcbt.js";

// src/hosts/v1/envelope.ts
var SUBAGENT_TOOL = "task";
var FAILURE = /^(?:Tool execution failed: )?Subagent failed \(task_id: ([^\s)]+)\): /;
var OPENING = /^<task id="([^"\n]+)" state="(\w+)">\n(?:<summary>[^]*?<\/summary>\n)?<(task_result|task_error)>\n/;
var TAG_START = /<(?=\/?task(?:_result|_error)?(?![\w-]))/gi;
function readEnvelope(text) {
  const [opening, childId, state, tag] = OPENING.exec(text) ?? [];
  if (!opening || !childId || !state)
    return;
  const closing = `
</${tag}>
</task>`;
  return { childId, state, body: text.slice(opening.length, text.endsWith(closing) ? -closing.length : undefined) };
}
function createEnvelope(childId, backgroundTitle) {
  const quote = (text) => text.replace(TAG_START, "&lt;");
  return {
    quote,
    wrap({ kind, text }) {
      const [state, verb, tag] = kind === "report" ? ["completed", "completed", "task_result"] : ["error", "failed", "task_error"];
      const title = backgroundTitle && quote(backgroundTitle).replaceAll("</summary", "&lt;/summary");
      const summary = title === undefined ? "" : `<summary>Background task ${verb}: ${title}</summary>
`;
      return `<task id="${childId}" state="${state}">
${summary}<${tag}>
${text}
</${tag}>
</task>`;
    }
  };
}

// src/hosts/v1/outcome.ts
var DENIED = /^(?:Error: )?The user (?:rejected permission|has specified a rule)/;
var CANCELLED = /^(?:Error: )?(?:The user dismissed this question|Tool execution aborted|Task cancelled|Cancelled$)/;
var SHELL_NOTE_CHARS = 600;
function describeEnd(tool, state) {
  const kind = tool === QUESTION_TOOL ? "question" : tool === SUBAGENT_TOOL ? "subagent" : "other";
  const end = { tool, kind, exitCode: null, truncated: state.metadata?.truncated === true };
  if (state.status === "error")
    return { ...end, outcome: failureOf(state), output: state.error };
  const { input, output, metadata } = state;
  if (tool === "invalid") {
    const error = String(input.error);
    const unknown = error.includes("unavailable tool");
    return { ...end, tool: String(input.tool), kind: unknown ? "unknown-tool" : kind, outcome: "error", output: error };
  }
  if (kind === "subagent")
    return { ...end, outcome: "ok", output: readEnvelope(output)?.body ?? output };
  if (typeof metadata.exit === "number") {
    return { ...end, outcome: metadata.exit === 0 ? "ok" : "exit", exitCode: metadata.exit, output };
  }
  return { ...end, outcome: metadata.exit === null ? unfinishedShell(output) : "ok", output };
}
function failureOf({ error, metadata }) {
  if (DENIED.test(error))
    return "denied";
  return metadata?.interrupted || CANCELLED.test(error) || error.startsWith(TEXT_PREFIX) ? "cancelled" : "error";
}
function unfinishedShell(output) {
  const note = output.slice(-SHELL_NOTE_CHARS);
  if (note.includes("User aborted the command"))
    return "cancelled";
  return note.includes("exceeding timeout") ? "timeout" : "error";
}

// src/hosts/v1/calls.ts
function beforeCall({ hook, turns }, handler) {
  hook("tool.execute.before", async ({ sessionID }) => {
    const wait = handler(sessionID);
    if (!wait)
      return;
    return await finishesBefore(turns.signal(sessionID), wait) ? undefined : { refuse: "Tool execution aborted" };
  });
}
function watchCalls(v1, steps) {
  const running = inFlight();
  const permissions = createPermissionClock();
  function track({ id: partId, state, sessionID: sessionId, messageID: stepId, callID: callId, tool }) {
    if (state.status === "pending" || state.status === "running") {
      const current = steps.current(sessionId);
      if (current?.id === stepId)
        running.set(partId, current);
      return;
    }
    const step = running.get(partId);
    if (!step)
      return;
    running.delete(partId);
    const { start, end } = state.time;
    const timing = { durationMs: end - start, permissionWaitMs: permissions.waited(callKey(sessionId, callId), start) };
    permissions.forget(callKey(sessionId, callId));
    const origin = { sessionId, callId, stepId, agent: step.agent, model: step.model, args: state.input };
    seen.emit({ partId, call: { ...origin, ...timing, ...describeEnd(tool, state) } });
  }
  const seen = createFeed(v1.boundary, "a finished call", () => {
    v1.onEvent("message.part.updated", ({ part }) => part.type === "tool" && track(part));
    v1.onEvent("permission.replied", ({ requestID }) => permissions.replied(requestID));
    v1.onEvent("permission.asked", ({ id, sessionID, tool }) => {
      if (tool)
        permissions.asked(id, callKey(sessionID, tool.callID));
    });
  });
  return seen.on;
}

// src/hosts/v1/events.ts
function watchSessionEvents({ onEvent, turns, notices, directory }) {
  const evidence = inFlight();
  const abortedSteps = inFlight();
  const questionCalls = inFlight();
  const titlesInTurn = inFlight();
  function note(sessionId, facts) {
    if (turns.isRunning(sessionId))
      evidence.set(sessionId, { ...evidence.peek(sessionId), ...facts });
  }
  function endTurn(sessionId) {
    const seen = evidence.peek(sessionId) ?? {};
    const end = turnEndOf(seen);
    if (end.state === "aborted" && seen.lastReply)
      abortedSteps.set(seen.lastReply.id, true);
    turns.end(sessionId, end);
    evidence.delete(sessionId);
  }
  function followCall({ sessionID, callID, tool, state }) {
    const key = callKey(sessionID, callID);
    if (state.status === "completed" || state.status === "error") {
      questionCalls.delete(key);
      note(sessionID, { callCompleted: state.status === "completed" });
      if (state.status === "completed" && turns.isCallRunning(sessionID, callID))
        turns.filesChanged(sessionID, filesChangedBy(tool, state.input, directory));
      return turns.endCall(sessionID, callID);
    }
    if (tool === QUESTION_TOOL)
      questionCalls.set(key, true);
    if (state.status === "pending")
      return turns.awaitArguments(sessionID, callID);
    if (!turns.startCall(sessionID, toRunningCall(callID, tool, state.input, SUBAGENT_TOOL)))
      turns.progress(sessionID);
  }
  function openPrompt({ sessionID, tool }, prompt) {
    const isOrphan = tool && (!turns.isRunning(sessionID) || abortedSteps.has(tool.messageID));
    if (!isOrphan)
      turns.openPrompt(sessionID, prompt);
  }
  function toPrompt(asked) {
    const key = callKey(asked.sessionID, asked.tool?.callID ?? "");
    if (questionCalls.has(key))
      return { id: asked.id, kind: "question", subquestions: readSubquestions(asked, notices.get(key)) ?? [] };
    return { id: asked.id, kind: "form", title: asked.questions[0]?.question ?? "" };
  }
  function describe({ id, parentID, title }) {
    if (titlesInTurn.peek(id) === title)
      return;
    if (turns.isRunning(id))
      titlesInTurn.set(id, title);
    turns.emit(id, { type: "described", parentId: parentID ?? null, title });
  }
  turns.onEvent(({ type, sessionId }) => type === "turn-ended" && titlesInTurn.delete(sessionId));
  for (const type of ["session.created", "session.updated"])
    onEvent(type, ({ info }) => describe(info));
  onEvent("session.deleted", ({ info }) => {
    evidence.delete(info.id);
    turns.deleted(info.id);
  });
  onEvent("session.status", ({ sessionID, status }) => {
    if (status.type === "idle")
      return;
    turns.start(sessionID);
    turns.awaitArguments(sessionID, undefined);
    note(sessionID, { error: undefined, refused: false, callCompleted: false });
    if (status.type === "busy")
      return turns.progress(sessionID);
    const failure = retriedFailure(status);
    note(sessionID, { retried: failure });
    turns.emit(sessionID, { type: "retry-scheduled", number: status.attempt, nextAttemptAt: status.next, failure });
  });
  onEvent("session.error", ({ sessionID, error }) => {
    if (!sessionID)
      return;
    note(sessionID, { error });
    if (isAbort(error))
      endTurn(sessionID);
  });
  onEvent("session.idle", ({ sessionID }) => {
    turns.abortAtRest(sessionID);
    endTurn(sessionID);
  });
  onEvent("message.updated", ({ info }) => {
    if (info.role === "assistant")
      note(info.sessionID, { lastReply: info });
  });
  onEvent("message.part.delta", ({ sessionID, delta }) => turns.streamed(sessionID, delta));
  onEvent("message.part.updated", ({ part }) => {
    const { sessionID } = part;
    if (part.type === "tool")
      followCall(part);
    if (part.type === "patch" && turns.isRunning(sessionID))
      turns.filesChanged(sessionID, part.files);
    const reply = evidence.peek(sessionID)?.lastReply;
    if (reply?.id !== part.messageID || reply.summary)
      return;
    if (part.type === "step-finish")
      note(sessionID, { retried: undefined });
    if (part.type === "step-start")
      turns.noteText(sessionID, "");
    if (part.type === "text" && part.text.trim())
      turns.noteText(sessionID, part.text);
  });
  onEvent("question.asked", (asked) => openPrompt(asked, toPrompt(asked)));
  onEvent("question.replied", ({ sessionID, requestID }) => turns.closePrompt(sessionID, requestID));
  onEvent("question.rejected", ({ sessionID, requestID }) => {
    note(sessionID, { refused: true });
    turns.closePrompt(sessionID, requestID);
  });
  onEvent("permission.asked", (asked) => openPrompt(asked, { id: asked.id, kind: "permission", action: asked.permission, resources: asked.patterns }));
  onEvent("permission.replied", ({ sessionID, requestID, reply }) => {
    if (reply === "reject")
      note(sessionID, { refused: true });
    turns.closePrompt(sessionID, requestID, reply === "reject");
  });
}

// src/hosts/v1/rewrites.ts
function createRewriter(v1) {
  const scheduled = inFlight();
  async function apply({ info, parts }, part, abortedSince) {
    const rewrite = scheduled.get(part.id);
    scheduled.delete(part.id);
    if (!rewrite || abortedSince)
      return;
    const rewritten = await rewrite(part, v1.turns.signal(info.sessionID));
    if (!rewritten)
      return;
    await v1.client.patch(`/session/${info.sessionID}/message/${info.id}/part/${part.id}`, rewritten);
    parts[parts.indexOf(part)] = rewritten;
  }
  v1.hook("experimental.chat.messages.transform", async (_, { messages }) => {
    if (scheduled.size === 0)
      return;
    const history = messages;
    const lastAborted = history.findLastIndex(({ info }) => info.role === "assistant" && isAbort(info.error));
    await Promise.all(history.flatMap((message, index) => message.parts.filter((part) => scheduled.has(part.id)).map((part) => v1.boundary("rewriting a result", () => apply(message, part, index <= lastAborted)))));
  });
  return (partId, rewrite) => void scheduled.set(partId, rewrite);
}

// src/hosts/v1/tool-permission.ts
var permissionFor = (tool) => `companion_${tool}`;
function requirePermission(v1, tool) {
  const permission = permissionFor(tool);
  v1.hook("config", (config) => void Object.assign(config, withRulesFor(tool, config)));
  return async ({ agent, sessionID, ask }) => {
    const [agents, session] = await Promise.all([
      v1.client.get("/agent"),
      v1.client.get(`/session/${sessionID}`)
    ]);
    const agentRules = agents.find(({ name }) => name === agent)?.permission;
    if (!agentRules || wouldSkipAsking(tool, [...agentRules, ...session.permission ?? []]))
      throw new Error(`${tool} did not run, since the user could not be asked.`);
    await ask({ permission, patterns: ["*"], always: [], metadata: {} });
  };
}
function withRulesFor(tool, config) {
  const name = permissionFor(tool);
  function endingWithOurRule({ permission = {} }, rules) {
    const { [name]: _moved, ...others } = permission;
    return { ...others, [name]: wantedAction(tool, rules) };
  }
  const shared = rulesOf(tool, config);
  const agents = Object.entries(config.agent ?? {}).map(([agent, scope]) => [
    agent,
    { ...scope, permission: endingWithOurRule(scope, [...shared, ...rulesOf(tool, scope)]) }
  ]);
  return { permission: endingWithOurRule(config, shared), agent: Object.fromEntries(agents) };
}
function rulesOf(tool, { permission = {}, tools }) {
  return Object.entries(permission).flatMap(([name, actions]) => Object.entries(typeof actions === "string" ? { "*": actions } : actions).map(([pattern, action]) => ({
    permission: name,
    pattern,
    action: name === tool && tools?.[tool] && action === "allow" ? "ask" : action
  })));
}
function wantedAction(tool, rules) {
  const names = [tool, permissionFor(tool)];
  const matching = rules.filter((rule) => names.some((name) => applies(rule, name)));
  const last = matching.at(-1)?.action ?? "ask";
  if (last !== "allow")
    return last;
  return matching.findLast((rule) => names.includes(rule.permission))?.action ?? "ask";
}
function wouldSkipAsking(tool, rules) {
  const hostAllows = rules.findLast((rule) => applies(rule, permissionFor(tool)))?.action === "allow";
  return hostAllows && wantedAction(tool, rules) !== "allow";
}
var applies = (rule, name) => matches(rule.permission, name) && matches(rule.pattern, "*");

// src/hosts/v1/model.ts
function createModel(v1, steps, onCall) {
  const ourTools = new Map;
  return {
    async exists({ provider, id }) {
      const { providers } = await v1.client.get("/config/providers");
      return providers.some((each) => each.id === provider && Object.hasOwn(each.models, id));
    },
    async withoutPrice(models) {
      const { providers } = await v1.client.get("/config/providers");
      const usual = parseModel((await v1.client.get("/config")).model);
      return [...models, ...usual ? [usual] : []].filter(({ provider, id }) => {
        const found = providers.find((each) => each.id === provider)?.models[id];
        return found && !found.cost?.input && !found.cost?.output;
      });
    },
    defineTool(tool) {
      if (ourTools.size === 0)
        keepOptionalArguments(v1, ourTools);
      ourTools.set(tool.name, tool);
      defineTool(v1, steps, tool);
    },
    appendToDescription(textFor) {
      v1.hook("tool.definition", ({ toolID }, definition) => {
        const text = textFor(toolID);
        if (text)
          definition.description += `

${text}`;
      });
    },
    appendToSystem(textFor) {
      v1.hook("experimental.chat.system.transform", ({ sessionID }, { system }) => {
        const text = sessionID && textFor(sessionID);
        if (text && system.length > 0)
          system[system.length - 1] += `

${text}`;
      });
    },
    appendToCompaction(textFor) {
      v1.hook("experimental.session.compacting", ({ sessionID }, { context }) => {
        const text = textFor(sessionID);
        if (text)
          context.push(text);
      });
    },
    appendToResult(textFor) {
      const scheduleRewrite = createRewriter(v1);
      onCall(({ call, partId }) => {
        const text = textFor(call, true);
        if (text)
          scheduleRewrite(partId, async (part) => withAppended(part, `

${text}`));
      });
    }
  };
}
function withAppended(part, text) {
  if (part.type !== "tool")
    return;
  const { state } = part;
  if (state.status === "error")
    return { ...part, state: { ...state, error: state.error + text } };
  return state.status === "completed" ? { ...part, state: { ...state, output: state.output + text } } : undefined;
}
function keepOptionalArguments(v1, tools) {
  v1.hook("tool.definition", ({ toolID }, definition) => {
    const tool = tools.get(toolID);
    if (tool)
      Object.assign(definition, { jsonSchema: { type: "object", ...tool.parameters } });
  });
}
function defineTool(v1, steps, tool) {
  const askPermission = tool.needsPermission ? requirePermission(v1, tool.name) : undefined;
  const definition = {
    description: tool.description,
    args: tool.parameters.properties,
    async execute(args, call) {
      await askPermission?.(call);
      const { sessionID, agent, abort } = call;
      const model = steps.current(sessionID)?.model ?? { provider: "unknown", id: "unknown" };
      return tool.execute(args, { sessionId: sessionID, agent, model, signal: abort });
    }
  };
  v1.hooks.tool = { ...v1.hooks.tool, [tool.name]: definition };
}

// src/hosts/v1/stop-turn.ts
var ATTEMPTS = 10;
var PAUSE_MS = 500;
var abort = ({ turns, client }, sessionId, reason, failure) => turns.stop(sessionId, () => client.post(`/session/${sessionId}/abort`), reason, failure);
async function stopTurn(v1, sessionId, turn) {
  for (let attempt = 0;attempt < ATTEMPTS; attempt++) {
    await abort(v1, sessionId);
    if (await finishesBefore(AbortSignal.timeout(PAUSE_MS), turn))
      return;
  }
}

// src/hosts/v1/one-off.ts
var AGENT = "companion-one-off";
var TITLE = "Companion: a temporary session for one model call";
var SYSTEM = "Reply to the message exactly as it asks. You have no tools.";
var LEFTOVER_AGE_MS = 5 * 60000;
function createOneOffCalls(v1) {
  return {
    define: () => defineCall(v1),
    smallModel: async () => parseModel((await v1.client.get("/config")).small_model)
  };
}
function defineCall(v1) {
  const { client, boundary } = v1;
  v1.hook("config", (config) => {
    const agent = { mode: "primary", hidden: true, prompt: SYSTEM, permission: { "*": "deny" } };
    Object.assign(config, { agent: { ...config.agent, [AGENT]: agent } });
  });
  v1.hideSessionsTitled(TITLE);
  v1.hookForAllSessions("experimental.chat.system.transform", ({ sessionID = "" }, { system }) => {
    const index = v1.hiddenSessions.has(sessionID) ? system.findIndex((text) => text.includes(SYSTEM)) : -1;
    if (index >= 0)
      system[index] = SYSTEM;
  });
  async function deleteLeftovers() {
    const found = await client.get(`/session?search=${encodeURIComponent(TITLE)}`);
    for (const { id, title, parentID, time } of found) {
      if (title !== TITLE || !parentID || time.created > Date.now() - LEFTOVER_AGE_MS)
        continue;
      v1.hiddenSessions.set(id, true);
      await client.delete(`/session/${id}`);
    }
  }
  async function reportUsage(id, onUsage) {
    const total = { tokensIn: 0, tokensOut: 0, cost: 0 };
    for (const { info } of await client.get(`/session/${id}/message`)) {
      if (info.role !== "assistant")
        continue;
      const { tokensIn, tokensOut } = countTokens(info.tokens);
      total.tokensIn += tokensIn;
      total.tokensOut += tokensOut;
      total.cost += info.cost;
    }
    if (total.tokensIn + total.tokensOut > 0)
      onUsage(total);
  }
  return async ({ sessionId, prompt, model, onUsage }, signal) => {
    boundary("deleting leftover sessions", deleteLeftovers);
    const { id } = await client.post("/session", { parentID: sessionId, title: TITLE });
    v1.hiddenSessions.set(id, true);
    try {
      signal.throwIfAborted();
      const turn = client.send("post", `/session/${id}/message`, {
        agent: AGENT,
        model: { providerID: model.provider, modelID: model.id },
        parts: [{ type: "text", text: prompt, synthetic: true }]
      });
      if (!await finishesBefore(signal, turn))
        await stopTurn(v1, id, turn);
      signal.throwIfAborted();
      return replyText(await turn);
    } finally {
      if (onUsage)
        await boundary("counting a call's cost", () => reportUsage(id, onUsage));
      await boundary("deleting a temporary session", () => client.delete(`/session/${id}`));
    }
  };
}
function replyText(stored) {
  const [reply] = toTranscript([stored]);
  if (reply?.role !== "assistant")
    throw new Error("the host returned no reply");
  if (reply.error)
    throw new Error(reply.error);
  return reply.text;
}

// src/hosts/v1/question-schema.ts
var text = (description) => ({ type: "string", description });
var option = {
  type: "object",
  properties: { label: text("Display text (1-5 words, concise)"), description: text("Explanation of choice") },
  required: ["label", "description"]
};
var question = {
  type: "object",
  properties: {
    question: text("Complete question"),
    header: text("Very short label (max 30 chars)"),
    options: { type: "array", items: option, description: "Available choices" },
    multiple: { type: "boolean", description: "Allow selecting multiple choices" }
  },
  required: ["question", "header", "options"]
};
var QUESTION_SCHEMA = {
  $schema: "https://json-schema.org/draft/2020-12/schema",
  type: "object",
  properties: { questions: { type: "array", items: question, description: "Questions to ask" } },
  required: ["questions"]
};

// src/hosts/v1/replies.ts
var LATE_ARRIVAL_MS = 30000;
function createReplies(v1) {
  const closers = inFlight();
  const sentByCall = inFlight();
  v1.onEvent("question.replied", ({ requestID, answers }) => closers.get(requestID)?.(answers));
  v1.onEvent("question.rejected", ({ requestID }) => closers.get(requestID)?.());
  v1.hook("tool.execute.after", async ({ tool, sessionID, callID }, result) => {
    if (tool !== QUESTION_TOOL)
      return;
    const sent = sentByCall.get(callKey(sessionID, callID));
    sentByCall.delete(callKey(sessionID, callID));
    const reply = await ourReplyIfUsed(result.metadata?.answers, sent);
    if (!reply)
      return;
    result.output = reply.resultText;
    result.metadata = { ...result.metadata, answers: reply.shownAnswers };
  });
  async function deliveryAfter(error, questionId) {
    if (error instanceof HostError && error.status && error.status < 500)
      return "not-accepted";
    const open = await v1.boundary("listing open questions", () => v1.client.get("/question"));
    if (!open?.some(({ id }) => id === questionId))
      return { possibleUntil: Infinity };
    return error instanceof NoAnswer ? { possibleUntil: performance.now() + LATE_ARRIVAL_MS } : "not-accepted";
  }
  return (id, call) => {
    const answered = new AbortController;
    const closed = AbortSignal.any([answered.signal, v1.turns.signal(call.sessionId)]);
    let answers;
    let sent;
    closers.set(id, (given) => {
      closers.delete(id);
      answers = given;
      answered.abort();
    });
    async function reply(ours) {
      const earlier = sent;
      if (earlier && (await earlier.delivery !== "not-accepted" || sent !== earlier))
        return;
      if (closed.aborted)
        return;
      const request = v1.client.post(`/question/${id}/reply`, { answers: ours.answers });
      const delivery = request.then(() => "accepted", (error) => deliveryAfter(error, id));
      sent = { reply: ours, delivery };
      sentByCall.set(callKey(call.sessionId, call.callId), sent);
      await delivery;
      await request.catch((error) => {
        if (!isNotFound(error))
          throw error;
      });
    }
    return [{ ...call, id, reply, closedBy: () => ourReplyIfUsed(answers, sent) }, closed];
  };
}
var isNotFound = (error) => error instanceof HostError && error.status === 404;
async function ourReplyIfUsed(answers, sent) {
  if (!sent)
    return;
  const closedAt = performance.now();
  const same = isDeepStrictEqual(answers, sent.reply.answers);
  const delivery = await sent.delivery;
  const isOurs = delivery === "accepted" || delivery !== "not-accepted" && same && closedAt <= delivery.possibleUntil;
  return isOurs ? sent.reply : undefined;
}

// src/hosts/v1/questions.ts
function createQuestions(v1, { current: stepOf }) {
  const { notices } = v1;
  function readCall(sessionId, callId, input) {
    const subquestions = readSubquestions(input, notices.get(callKey(sessionId, callId)));
    const author = stepOf(sessionId);
    return subquestions && author && { sessionId, callId, agent: author.agent, model: author.model, subquestions };
  }
  return {
    addStakesField(description) {
      v1.hook("tool.definition", ({ toolID }, definition) => {
        if (toolID !== QUESTION_TOOL)
          return;
        const { jsonSchema = QUESTION_SCHEMA } = definition;
        Object.assign(definition, { jsonSchema: withStakesField(jsonSchema, description) });
      });
    },
    beforeOpen(handler) {
      v1.hook("tool.execute.before", async ({ tool, sessionID, callID }, { args }) => {
        const call = tool === QUESTION_TOOL && readCall(sessionID, callID, args);
        if (!call)
          return;
        const admission = await handler(call, v1.turns.signal(sessionID));
        if (admission.kind === "correct")
          return { refuse: admission.message };
        if (!admission.notice)
          return;
        notices.set(callKey(sessionID, callID), admission.notice);
        Object.assign(args, withNotice(args, admission.notice));
        return;
      });
      v1.hook("tool.execute.after", ({ tool, sessionID, callID }, result) => {
        const notice = tool === QUESTION_TOOL && notices.get(callKey(sessionID, callID));
        if (!notice)
          return;
        notices.delete(callKey(sessionID, callID));
        result.output = result.output.replace(` ${notice}`, "");
      });
    },
    onOpen(handler) {
      const questionCalls = inFlight();
      const toOpenQuestion = createReplies(v1);
      v1.hook("tool.execute.before", ({ tool, sessionID, callID }) => {
        if (tool === QUESTION_TOOL)
          questionCalls.set(callKey(sessionID, callID), true);
        else
          questionCalls.delete(callKey(sessionID, callID));
      });
      v1.onEvent("question.asked", (asked) => {
        if (!asked.tool || !questionCalls.delete(callKey(asked.sessionID, asked.tool.callID)))
          return;
        const call = readCall(asked.sessionID, asked.tool.callID, asked);
        return call && handler(...toOpenQuestion(asked.id, call));
      });
    }
  };
}

// src/hosts/v1/run.ts
var isRun = isRunCommand(process.argv.slice(2));
var FIRST_PROMPT_MS = 60000;
var RULES_OF_RUN = "question deny,plan_enter deny,plan_exit deny";
var madeByRun = ({ permission = [] }) => permission.map((rule) => `${rule.permission} ${rule.action}`).join() === RULES_OF_RUN;
function watchRuns({ onEvent }) {
  const awaitingPrompt = expiringMap({ max: 1000, ttlMs: FIRST_PROMPT_MS });
  onEvent("session.created", ({ info }) => madeByRun(info) && awaitingPrompt.set(info.id, true));
  return (sessionId) => awaitingPrompt.delete(sessionId) || isRun;
}

// src/hosts/v1/runtime.ts
function createRuntime(input, { boundary, shutdown, isDiskFull }) {
  const listeners = new Map;
  const hiddenSessions = inFlight();
  let hiddenTitle;
  const isHidden = (data) => {
    const { sessionID = "", info } = data;
    return hiddenSessions.has(sessionID) || hiddenTitle !== undefined && info?.title === hiddenTitle;
  };
  const hooks = {
    async event({ event }) {
      const interested = listeners.get(event.type);
      if (!interested || isHidden(event.properties))
        return;
      for (const listener of interested)
        boundary(event.type, () => listener(event.properties));
    }
  };
  function onEvent(type, listener) {
    listeners.set(type, [...listeners.get(type) ?? [], listener]);
  }
  const handlersOf = new Map;
  function add(name, handler, isForAll) {
    const handlers = [...handlersOf.get(name) ?? [], { handler, isForAll }];
    handlersOf.set(name, handlers);
    Object.assign(hooks, {
      async [name](...args) {
        const isOfHidden = isHidden(args[0]);
        for (const each of handlers) {
          if (isOfHidden && !each.isForAll)
            continue;
          const refusal = await boundary(name, () => each.handler(...args));
          if (refusal)
            throw new Error(refusal.refuse);
        }
      }
    });
  }
  const turns = createTurns({ boundary, shutdown, isDiskFull });
  return {
    hooks,
    hook: (name, handler) => add(name, handler, false),
    hookForAllSessions: (name, handler) => add(name, handler, true),
    hiddenSessions,
    hideSessionsTitled: (title) => void (hiddenTitle = title),
    onEvent,
    turns,
    directory: input.directory,
    notices: inFlight(),
    boundary,
    shutdown,
    client: createClient(input)
  };
}

// src/hosts/v1/synthetic.ts
var agentAndModelOf = ({ agent, model }) => ({
  agent,
  model: model && { providerID: model.providerID, modelID: model.id },
  variant: model?.variant === "default" ? undefined : model?.variant
});
async function sendSynthetic({ client, turns }, sessionId, text, { model, noReply } = {}) {
  const isAborted = turns.watchForAbort(sessionId);
  const session = await client.get(`/session/${sessionId}`);
  if (session.revert || !noReply && isAborted())
    return false;
  const own = agentAndModelOf(session);
  const speaker = model ? { agent: own.agent, model: { providerID: model.provider, modelID: model.id } } : own;
  const parts = [{ type: "text", text, synthetic: true }];
  await client.post(`/session/${sessionId}/prompt_async`, { ...speaker, noReply, parts });
  return true;
}
async function compact({ client, boundary }, sessionId) {
  const session = await client.get(`/session/${sessionId}`);
  if (session.revert)
    return false;
  boundary("compacting a session", () => client.send("post", `/session/${sessionId}/summarize`, agentAndModelOf(session).model));
  return true;
}
async function sendAsUser({ client }, sessionId, text) {
  const session = await client.get(`/session/${sessionId}`);
  if (session.revert)
    return false;
  await client.post(`/session/${sessionId}/prompt_async`, {
    ...agentAndModelOf(session),
    parts: [{ type: "text", text }]
  });
  return true;
}

// src/hosts/v1/refusals.ts
var REFUSED = /^(?:Error: )?The user rejected permission/;
var GO_ON = `${TEXT_PREFIX} The host ended your turn over those refusals. No person did. Go on as they say.`;
var SETTLE_MS = 1000;
function createRefusals(v1, info) {
  const { turns, client } = v1;
  const scheduleRewrite = createRewriter(v1);
  const unanswered = inFlight();
  const refusedPrompts = inFlight();
  const refusedCalls = inFlight();
  v1.onEvent("permission.asked", (asked) => unanswered.set(asked.id, asked));
  v1.onEvent("permission.replied", ({ requestID }) => unanswered.delete(requestID));
  v1.onEvent("message.part.updated", ({ part }) => {
    if (part.type !== "tool" || part.state.status !== "error")
      return;
    const message = refusedCalls.get(callKey(part.sessionID, part.callID));
    refusedCalls.delete(callKey(part.sessionID, part.callID));
    if (message)
      scheduleRewrite(part.id, async (refused) => withMessage(refused, await message));
  });
  async function reject(promptId, message) {
    try {
      await client.post(`/permission/${promptId}/reply`, { reply: "reject", message });
      return true;
    } catch (error) {
      if (error instanceof HostError && error.status === 404)
        return false;
      throw error;
    }
  }
  async function resumeAfterSiblingRefusal(sessionId) {
    if ((await info(sessionId)).parentId !== null)
      return;
    await pause(v1.shutdown, SETTLE_MS);
    if (!v1.shutdown.aborted && !turns.isRunning(sessionId))
      await sendSynthetic(v1, sessionId, GO_ON);
  }
  turns.onEvent((event) => {
    const isRefusal = event.type === "turn-ended" && event.end.state === "aborted" && event.end.by === "refusal";
    return isRefusal && turns.stopReason(event.sessionId) ? resumeAfterSiblingRefusal(event.sessionId) : undefined;
  });
  v1.onEvent("question.rejected", ({ sessionID }) => turns.noteRefusal(sessionID, undefined));
  v1.onEvent("permission.replied", ({ sessionID, requestID, reply }) => {
    if (reply === "reject" && !refusedPrompts.delete(requestID))
      turns.noteRefusal(sessionID, undefined);
  });
  async function mayHaveArrived(promptId) {
    const listed = await v1.boundary("listing permission prompts", () => client.get("/permission"));
    return !listed?.some(({ id }) => id === promptId);
  }
  return async (sessionId, message) => {
    const listed = unanswered.values().filter(({ sessionID }) => sessionID === sessionId).toReversed();
    const first = listed.find(({ id }) => turns.isPromptOpen(id));
    if (!first)
      return false;
    for (const { id } of listed)
      refusedPrompts.set(id, true);
    turns.noteRefusal(sessionId, message);
    const rejected = reject(first.id, message);
    const ours = rejected.catch(() => mayHaveArrived(first.id)).then((arrived) => arrived ? message : undefined);
    for (const { tool } of listed)
      if (tool)
        refusedCalls.set(callKey(sessionId, tool.callID), ours);
    if (await ours)
      return true;
    turns.noteRefusal(sessionId, undefined);
    for (const { id } of listed)
      refusedPrompts.delete(id);
    return rejected;
  };
}
function withMessage(part, message) {
  if (!message || part.type !== "tool" || part.state.status !== "error" || !REFUSED.test(part.state.error))
    return;
  return { ...part, state: { ...part.state, error: message } };
}

// src/hosts/v1/step-limits.ts
function watchStepLimits(v1) {
  let config = {};
  v1.hook("config", (loaded) => void (config = loaded));
  return (history) => {
    const forced = new Set;
    let steps = 0;
    for (const [index, { info, parts }] of history.entries()) {
      if (info.role === "assistant") {
        const agent = config.agent?.[info.agent];
        if (++steps >= Number(agent?.steps ?? agent?.maxSteps ?? Infinity))
          forced.add(info.id);
        continue;
      }
      const compacting = parts.some(({ type }) => type === "compaction") || history[index - 1]?.info.summary === true;
      if (!compacting)
        steps = 0;
    }
    return forced;
  };
}

// src/hosts/v1/sessions.ts
var PAGE_SIZE = 25;
function createSessions(v1) {
  const { client, hook, boundary } = v1;
  const findStepLimits = watchStepLimits(v1);
  const isFromRun = watchRuns(v1);
  const loaded = new Promise((resolve) => hook("config", () => resolve()));
  const info = async (sessionId) => {
    const session = await client.get(`/session/${sessionId}`);
    return { parentId: session.parentID ?? null, title: session.title };
  };
  return {
    info,
    busy: (sessionId) => isBusy(v1, sessionId),
    async transcript(sessionId) {
      const history = await client.get(`/session/${sessionId}/message`);
      return toTranscript(history, findStepLimits(history));
    },
    async* transcriptPages(sessionId) {
      const url = `/session/${sessionId}/message?limit=${PAGE_SIZE}`;
      for (let before = "";; ) {
        const { data, nextCursor } = await client.getPage(url + before);
        yield toTranscript(data);
        if (!nextCursor)
          return;
        before = `&before=${encodeURIComponent(nextCursor)}`;
      }
    },
    onHumanMessage: humanMessages(boundary, { info, onEvent: v1.turns.onEvent }, (listener) => hook("chat.message", ({ sessionID }, { message, parts }) => {
      const typed = toUserMessages({ info: message, parts }).filter((part) => !part.synthetic);
      const metadata = Object.fromEntries(typed.flatMap((part) => Object.entries(part.metadata)));
      const text = typed.flatMap((part) => part.text || []).join(`
`);
      if (typed.length > 0)
        listener({ sessionId: sessionID, text, metadata, ...isFromRun(sessionID) && { fromRun: true } });
    })),
    onEvent: v1.turns.onEvent,
    stop: (sessionId, reason) => abort(v1, sessionId, reason),
    fail: (sessionId, failure, reason) => abort(v1, sessionId, reason, failure),
    compact: (sessionId) => compact(v1, sessionId),
    resume: (sessionId, text, model) => sendSynthetic(v1, sessionId, text, { model }),
    note: (sessionId, text) => sendSynthetic(v1, sessionId, text, { noReply: true }),
    sendAsUser: (sessionId, text) => loaded.then(() => sendAsUser(v1, sessionId, text)),
    async create(title, { agent }) {
      await loaded;
      if (agent && !(await client.get("/agent")).some(({ name }) => name === agent))
        throw new Error(`OpenCode has no agent "${agent}"`);
      return (await client.post("/session", { title })).id;
    },
    async giveTask(sessionId, text, { agent, model }) {
      const parts = [{ type: "text", text, metadata: TASK_MARK }];
      await client.post(`/session/${sessionId}/prompt_async`, {
        agent,
        model: model && { providerID: model.provider, modelID: model.id },
        parts
      });
    },
    async askedQuestions(sessionId) {
      await loaded;
      const parts = (await client.get(`/session/${sessionId}/message`)).flatMap((each) => each.parts);
      return parts.flatMap((part) => part.type === "tool" && part.tool === QUESTION_TOOL && readSubquestions(part.state.input) || []);
    },
    ruleToAllow(action, patterns) {
      if (action === "webfetch")
        return;
      const allowed = Object.fromEntries(patterns.map((pattern) => [pattern, "allow"]));
      return `"permission": ${JSON.stringify({ [action]: allowed })}`;
    },
    refusePermissions: createRefusals(v1, info),
    async catchUp(sessionId, wasUnloaded) {
      await loaded;
      return (await import("./chunk-b7nps8v5.js")).catchUp(v1, sessionId, wasUnloaded);
    },
    holdEnds() {},
    async mayEdit(sessionId) {
      const { agent, permission: own = [] } = await client.get(`/session/${sessionId}`);
      const agents = await client.get("/agent");
      const rules = [...agents.find(({ name }) => name === agent)?.permission ?? [], ...own];
      return allowEdits(rules.map((rule) => ({ action: rule.permission, resource: rule.pattern, effect: rule.action })));
    },
    hasActiveGoal: async () => false,
    keepLoaded() {}
  };
}
async function isBusy({ client }, sessionId) {
  const statuses = await client.get("/session/status");
  return (statuses[sessionId]?.type ?? "idle") !== "idle";
}

// src/hosts/v1/steps.ts
function watchSteps(v1) {
  const latest = inFlight();
  v1.onEvent("message.updated", ({ info }) => {
    if (info.role !== "assistant" || info.time.completed)
      return;
    latest.set(info.sessionID, {
      id: info.id,
      agent: info.agent,
      model: { provider: info.providerID, id: info.modelID }
    });
  });
  v1.onEvent("session.deleted", ({ info }) => latest.delete(info.id));
  const finished = createFeed(v1.boundary, "a finished step", () => v1.onEvent("message.part.updated", ({ part }) => {
    if (part.type !== "step-finish")
      return;
    const step = latest.get(part.sessionID);
    if (step?.id !== part.messageID)
      return;
    const tokens = countTokens(part.tokens);
    finished.emit({
      ...step,
      sessionId: part.sessionID,
      ...tokens,
      cost: part.cost,
      ending: endingOf(part.reason, tokens)
    });
  }));
  const failed = createFeed(v1.boundary, "a failed request", () => {
    function fail(sessionId, failure) {
      const step = latest.get(sessionId);
      if (step)
        failed.emit({ sessionId, agent: step.agent, model: step.model, failure });
    }
    v1.onEvent("session.status", ({ sessionID, status }) => status.type === "retry" && fail(sessionID, { cause: "other" }));
    v1.onEvent("session.error", ({ sessionID, error }) => {
      if (sessionID && (error?.name === "APIError" || error?.name === "ProviderAuthError"))
        fail(sessionID, toFailure(error));
    });
  });
  function latestModel(sessionId) {
    const step = latest.get(sessionId);
    return step?.agent === "compaction" ? undefined : step?.model;
  }
  return {
    latestModel,
    current: (sessionId) => latest.get(sessionId),
    onFinished: finished.on,
    onFailed: failed.on
  };
}

// src/hosts/v1/background-stops.ts
function reportBackgroundStops(v1) {
  const runningParts = inFlight();
  const inBackground = inFlight();
  v1.onEvent("message.part.updated", ({ part }) => {
    if (part.type !== "tool" || part.tool !== SUBAGENT_TOOL)
      return;
    const { id, sessionID: parentId, state } = part;
    if (state.status === "running") {
      runningParts.set(id, true);
      inBackground.delete(String(state.metadata?.sessionId));
    } else if (runningParts.delete(id) && state.status === "completed") {
      const result = readEnvelope(state.output);
      const title = toTitle(String(state.input.description));
      if (result?.state === "running")
        inBackground.set(result.childId, { parentId, title });
    }
  });
  v1.turns.onEvent((event) => {
    if (event.type !== "turn-ended")
      return;
    const { sessionId: childId, end } = event;
    const [call, text] = [inBackground.get(childId), v1.turns.stopReason(childId)];
    inBackground.delete(childId);
    const wasStopped = end.state === "failed" || end.state === "aborted" && end.by === "companion";
    if (!call || !wasStopped || !text)
      return;
    return sendSynthetic(v1, call.parentId, createEnvelope(childId, call.title).wrap({ kind: "error", text }));
  });
}

// src/hosts/v1/cancelled-calls.ts
function createCancelledCalls({ client, onEvent, turns }) {
  const unmatched = inFlight();
  const unmatchedOf = (sessionId) => [...unmatched].filter(([, { parentId }]) => parentId === sessionId).toReversed();
  onEvent("session.created", ({ info: { id, parentID, title } }) => {
    if (parentID)
      unmatched.set(id, { parentId: parentID, title });
  });
  turns.onEvent(({ type, sessionId }) => {
    if (type === "turn-ended")
      for (const [childId] of unmatchedOf(sessionId))
        unmatched.delete(childId);
  });
  async function promptOf(childId) {
    const history = await client.get(`/session/${childId}/message`);
    return toTranscript(history).find((message) => message.role === "user")?.text;
  }
  return {
    noteMatched: (childId) => void unmatched.delete(childId),
    async childOf({ sessionID, state }, isResume) {
      const named = state.status !== "pending" && state.metadata?.sessionId;
      if (typeof named === "string")
        return named;
      if (state.status !== "error" || state.error !== "Task cancelled")
        return;
      const { task_id, description, subagent_type, prompt } = state.input;
      if (isResume)
        return String(task_id);
      const title = `${String(description)} (@${String(subagent_type)} subagent)`;
      for (const [childId, child] of unmatchedOf(sessionID)) {
        const fits = child.title === title && turns.stopReason(childId) && await promptOf(childId) === prompt;
        if (fits && unmatched.delete(childId))
          return childId;
      }
      return;
    }
  };
}

// src/hosts/v1/finalizer.ts
function defineFinalizer(v1, { name, system, reasoningEffort }) {
  v1.hook("config", (config) => {
    const agent = { mode: "primary", hidden: true, prompt: system, permission: { "*": "deny" } };
    Object.assign(config, { agent: { [name]: agent, ...config.agent } });
  });
  v1.hook("experimental.chat.messages.transform", (_, { messages }) => replaceHistory(messages, name));
  if (reasoningEffort) {
    v1.hook("chat.params", ({ agent, model }, { options }) => {
      if (agent === name && takesPlainEffort(model.api.npm))
        options.reasoningEffort = reasoningEffort;
    });
  }
  async function restore(before) {
    const { id, agent } = before;
    const now = await v1.client.get(`/session/${id}`);
    if (!agent || now.agent !== name || now.revert)
      return;
    if (await isBusy(v1, id))
      return;
    await v1.client.post(`/session/${id}/message`, {
      ...agentAndModelOf(before),
      noReply: true,
      parts: [{ type: "text", text: `Back to ${agent}.`, synthetic: true, ignored: true }]
    });
  }
  return async ({ childId, prompt, model }, signal) => {
    const before = await v1.client.get(`/session/${childId}`);
    if (before.revert)
      throw new Error("the user has an undo open in its session");
    const turn = v1.client.send("post", `/session/${childId}/message`, {
      agent: name,
      model: model && { providerID: model.provider, modelID: model.id },
      variant: reasoningEffort,
      parts: [{ type: "text", text: prompt, synthetic: true }]
    });
    try {
      if (!await finishesBefore(signal, turn))
        await stopTurn(v1, childId, turn);
    } finally {
      await v1.boundary("giving a child its agent back", () => restore(before));
    }
  };
}
function replaceHistory(messages, finalizer) {
  const position = messages.findLastIndex(({ info }) => info.role === "user");
  const prompt = messages[position];
  const text = prompt?.parts.find((part) => part.type === "text");
  if (prompt?.info.agent !== finalizer || !text?.synthetic)
    return;
  const record = writeRecord(messages.slice(0, position).flatMap(({ info, parts }) => parts.flatMap((part) => toEntries(part, info.role))));
  messages.splice(0, position + 1, { ...prompt, parts: [{ ...text, text: record }, ...prompt.parts] });
}
function toEntries(part, role) {
  if (part.type === "text")
    return part.ignored ? [] : [{ kind: role === "user" ? "prompt" : "reply", text: part.text }];
  if (part.type !== "tool")
    return [];
  const { tool, state } = part;
  const call = { kind: "call", tool, input: state.input };
  if (state.status === "error")
    return [call, { kind: "result", text: `Error: ${state.error}` }];
  if (state.status !== "completed")
    return [call];
  return [call, { kind: "result", text: state.time.compacted ? "(cleared)" : state.output }];
}

// src/hosts/v1/subagents.ts
var resumingInput = object({ task_id: pipe(string(), regex(/^\w+$/)) });
function createSubagents(v1) {
  return {
    defineFinalizer: (agent) => defineFinalizer(v1, agent),
    onEnd(handler) {
      const scheduleRewrite = createRewriter(v1);
      const cancelledCalls = createCancelledCalls(v1);
      const launches = inFlight();
      const histories = inFlight();
      const unreadCalls = inFlight();
      const ifStopped = (childId = "") => stoppedResult(childId, v1.turns.stopReason(childId));
      v1.hook("tool.execute.before", async ({ tool, sessionID, callID }, { args }) => {
        if (tool !== SUBAGENT_TOOL || !is(resumingInput, args))
          return;
        const history = await v1.client.get(`/session/${args.task_id}/message`).catch((error) => {
          if (!(error instanceof HostError))
            throw error;
        });
        if (!history)
          return;
        const ids = new Set(history.map(({ info }) => info.id));
        histories.set(callKey(sessionID, callID), ids);
        const previous = unreadCalls.get(args.task_id);
        if (previous)
          previous.idsAtNextCall ??= ids;
      });
      function toLaunch({ sessionID, callID, state: { input } }, childId) {
        const earlierIds = input.task_id === childId ? histories.get(callKey(sessionID, callID)) : NEW_CHILD;
        const title = toTitle(String(input.description));
        return earlierIds && { parentId: sessionID, agent: String(input.subagent_type), earlierIds, title };
      }
      v1.onEvent("message.part.updated", ({ part }) => {
        if (part.type !== "tool" || part.tool !== SUBAGENT_TOOL || part.state.status !== "running")
          return;
        const childId = part.state.metadata?.sessionId;
        const announced = typeof childId === "string" && toLaunch(part, childId);
        if (announced) {
          launches.set(childId, announced);
          cancelledCalls.noteMatched(childId);
        }
        scheduleRewrite(part.id, async (ended, signal) => {
          if (ended.type !== "tool")
            return;
          const given = readResult(ended);
          const key = callKey(part.sessionID, part.callID);
          const endedChildId = given?.childId ?? await cancelledCalls.childOf(ended, histories.has(key));
          if (endedChildId)
            cancelledCalls.noteMatched(endedChildId);
          const result = given?.state === "running" ? given : ifStopped(endedChildId) ?? given;
          const launch = result && toLaunch(part, result.childId);
          histories.delete(key);
          if (!result || !launch)
            return;
          if (!announced)
            launches.set(result.childId, launch);
          if (result.state === "running")
            return;
          launches.delete(result.childId);
          const repair = await judge(handler, { launch, result, envelope: createEnvelope(result.childId) }, signal);
          return repair && withRepair(ended, { kind: repair.kind, text: repair.wrapped }, launch.title);
        });
      });
      reportBackgroundStops(v1);
      function claim(childId, parentId) {
        const launch = launches.get(childId);
        if (launch?.parentId !== parentId)
          return;
        launches.delete(childId);
        return launch;
      }
      v1.hook("chat.message", ({ sessionID }, { parts }) => {
        for (const part of parts) {
          const given = part.type === "text" && part.synthetic && readEnvelope(part.text);
          if (!given)
            continue;
          const result = ifStopped(given.childId) ?? given;
          const announced = claim(result.childId, sessionID);
          if (announced)
            unreadCalls.set(result.childId, announced);
          scheduleRewrite(part.id, async (unread, signal) => {
            if (unreadCalls.get(result.childId) === announced)
              unreadCalls.delete(result.childId);
            const launch = announced ?? claim(result.childId, sessionID);
            if (!launch)
              return;
            const envelope = createEnvelope(result.childId, launch.title);
            const repair = await judge(handler, { launch, result, envelope }, signal);
            return repair && { ...unread, text: repair.wrapped };
          });
        }
      });
    }
  };
}
function readResult({ state }) {
  if (state.status === "completed")
    return readEnvelope(state.output);
  return state.status === "error" ? readFailure(state.error, FAILURE) : undefined;
}
function withRepair(part, { kind, text }, title) {
  if (part.state.status !== "completed" && part.state.status !== "error")
    return;
  const { input, time, metadata = {} } = part.state;
  return kind === "error" ? { ...part, state: { status: "error", input, time, metadata, error: text } } : { ...part, state: { status: "completed", input, time, metadata, title, output: text } };
}

// src/hosts/v1/tui-channel.ts
function createTuiChannel({ client, onEvent }) {
  return {
    send: (message) => client.post("/tui/publish", toCommandEvent(message)),
    onMessage: (listener) => onEvent("tui.command.execute", ({ command }) => listener(fromCommand(command)))
  };
}

// src/hosts/v1/index.ts
async function runOnV1(input, companion) {
  const v1 = createRuntime(input, companion);
  watchSessionEvents(v1);
  const steps = watchSteps(v1);
  const onCall = watchCalls(v1, steps);
  const blanks = nightPasswords();
  if (blanks)
    v1.hooks["shell.env"] = async (_, { env }) => void Object.assign(env, blanks);
  v1.hooks.dispose = await companion.start({
    name: "v1",
    isRun,
    sessions: createSessions(v1),
    questions: shareQuestions(companion.boundary, createQuestions(v1, steps)),
    subagents: shareSubagents(companion.boundary, createSubagents(v1)),
    calls: {
      latestModel: steps.latestModel,
      beforeCall: (handler) => beforeCall(v1, handler),
      onCall: (listener) => onCall(({ call }) => listener(call)),
      onStep: steps.onFinished,
      onRequestFailed: steps.onFailed
    },
    model: createModel(v1, steps, onCall),
    oneOff: createOneOffCalls(v1),
    tui: createTuiChannel(v1)
  });
  return v1.hooks;
}
export {
  runOnV1
};

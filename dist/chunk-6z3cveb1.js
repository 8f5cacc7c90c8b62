import {
  nonEmpty,
  parseJson,
  assert,
  is,
  array,
  boolean,
  looseObject,
  nullish,
  number,
  object,
  optional,
  string,
  unknown,
  pipe,
  safeParse,
  WEEK_MS,
  STAKES,
  toStakes,
  createFeed,
  expiringMap,
  PLUGIN_ID
} from "./chunk-wzndqcbt.js";

// src/hosts/handlers.ts
function shared(subscribe) {
  const handlers = [];
  return (handler) => {
    if (handlers.push(handler) === 1)
      subscribe(handlers);
  };
}
function shareQuestions(boundary, adapter) {
  return {
    ...adapter,
    beforeOpen: shared((handlers) => adapter.beforeOpen(async (call, signal) => {
      const notices = [];
      for (const handler of handlers) {
        const admission = await boundary("checking a question", () => handler(call, signal));
        if (admission?.kind === "correct")
          return admission;
        if (admission?.notice)
          notices.push(admission.notice);
      }
      return { kind: "show", notice: notices.join(" ") || undefined };
    })),
    onOpen: shared((handlers) => adapter.onOpen((question, closed) => {
      for (const handler of handlers)
        boundary("handling a question", () => handler(question, closed));
    }))
  };
}
function shareSubagents(boundary, adapter) {
  return {
    ...adapter,
    onEnd: shared((handlers) => adapter.onEnd(async (original, signal) => {
      let verdict = { kind: "keep" };
      let end = original;
      for (const handler of handlers) {
        const repair = await boundary("checking a subagent's result", () => handler(end, signal));
        if (!repair || repair.kind === "keep")
          continue;
        verdict = repair;
        end = { ...end, output: repair.text, failed: repair.kind === "error" };
      }
      return verdict;
    }))
  };
}

// src/hosts/night-password.ts
var nightPasswords = () => Object.keys(process.env).some((name) => name.startsWith("COMPANION_HOST_")) ? { OPENCODE_SERVER_PASSWORD: "", OPENCODE_PASSWORD: "" } : undefined;

// src/hosts/deadline.ts
var HOST_TIMEOUT_MS = 15000;

class NoAnswer extends Error {
  constructor(what) {
    super(`the host did not answer ${what} within ${HOST_TIMEOUT_MS / 1000} s`);
  }
}
function withDeadline(what, call) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new NoAnswer(what)), HOST_TIMEOUT_MS).unref();
    call.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
function finishesBefore(signal, call) {
  return new Promise((resolve, reject) => {
    const giveUp = () => resolve(false);
    if (signal.aborted)
      giveUp();
    signal.addEventListener("abort", giveUp);
    call.then(() => resolve(true), reject).finally(() => signal.removeEventListener("abort", giveUp));
  });
}

// src/hosts/in-flight.ts
var inFlight = () => expiringMap({ max: 1000, ttlMs: WEEK_MS });
var callKey = (sessionId, callId) => `${sessionId} ${callId}`;

// src/hosts/permission-clock.ts
function createPermissionClock() {
  const byRequest = inFlight();
  const byCall = inFlight();
  return {
    asked(requestId, call) {
      const wait = { from: Date.now() };
      byRequest.set(requestId, wait);
      byCall.set(call, [...byCall.get(call) ?? [], wait]);
    },
    replied(requestId) {
      const wait = byRequest.get(requestId);
      if (wait)
        wait.to = Date.now();
      byRequest.delete(requestId);
    },
    waited(call, since) {
      const overlap = ({ from, to = Date.now() }) => Math.max(0, to - Math.max(from, since));
      return (byCall.get(call) ?? []).reduce((total, wait) => total + overlap(wait), 0);
    },
    forget: (call) => void byCall.delete(call)
  };
}

// src/hosts/question-input.ts
var QUESTION_TOOL = "question";
var text = optional(string(), "");
var questionInput = looseObject({
  questions: pipe(array(looseObject({
    question: string(),
    header: text,
    options: array(object({ label: string(), description: text })),
    multiple: nullish(boolean()),
    stakes: optional(unknown())
  })), nonEmpty())
});
function readSubquestions(input, notice = "") {
  const parsed = safeParse(questionInput, input);
  if (!parsed.success)
    return;
  return parsed.output.questions.map(({ question, header, options, multiple, stakes }) => ({
    text: withoutNotice(question, notice),
    header,
    options,
    multiple: multiple === true,
    stakes: toStakes(stakes)
  }));
}
var withoutNotice = (question, notice = "") => notice && question.endsWith(` ${notice}`) ? question.slice(0, -notice.length - 1) : question;
var toolSchema = looseObject({
  properties: looseObject({ questions: looseObject({ items: looseObject({ properties: looseObject({}) }) }) })
});
function withStakesField(schema, description) {
  const copy = JSON.parse(JSON.stringify(schema));
  assert(toolSchema, copy);
  copy.properties.questions.items.properties.stakes = { type: "string", enum: [...STAKES], description };
  return copy;
}
function withNotice(input, notice) {
  if (!is(questionInput, input))
    return input;
  const questions = input.questions.map((subquestion, index) => index === 0 && !subquestion.question.endsWith(notice) ? { ...subquestion, question: `${subquestion.question} ${notice}` } : subquestion);
  return { ...input, questions };
}

// src/hosts/changed-files.ts
import { resolve } from "node:path";
var PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;
function filesChangedBy(tool, input, directory) {
  const named = /^(?:edit|multiedit|write)$/.test(tool) ? [input.filePath ?? input.path] : [];
  const patched = tool.endsWith("patch") ? Array.from(String(input.patchText).matchAll(PATCHED_FILE), ([, path]) => path) : [];
  return [...named, ...patched].flatMap((path) => typeof path === "string" ? [resolve(directory, path.trim())] : []);
}

// src/hosts/running-call.ts
var SHELL_TOOLS = new Set(["bash", "shell"]);
var withTimeout = object({ timeout: number() });
function toRunningCall(id, tool, input, subagentTool) {
  const call = { id, tool, isSubagent: tool === subagentTool };
  return SHELL_TOOLS.has(tool) && is(withTimeout, input) ? { ...call, timeoutMs: input.timeout || Infinity } : call;
}

// src/hosts/human-messages.ts
var PLUGIN_SIGNATURE = /<!-- OMO_INTERNAL_INITIATOR -->(?:\s*<!-- OMO_\w+ -->){0,3}\s*$/;
var TASK_MARK = { companion: "task" };
var signedByPlugin = (text) => PLUGIN_SIGNATURE.test(text);
function humanMessages(boundary, { info, onEvent }, onPrompt) {
  const roots = inFlight();
  onEvent((event) => event.type === "described" && event.parentId === null && roots.set(event.sessionId, true));
  const feed = createFeed(boundary, "a human message", () => onPrompt((prompt) => {
    if (roots.has(prompt.sessionId))
      return feed.emit(prompt);
    boundary("finding a prompt's session", async () => {
      if ((await info(prompt.sessionId)).parentId === null)
        feed.emit(prompt);
    });
  }));
  return feed.on;
}

// src/hosts/reset-time.ts
var LONGEST_MS = 366 * 86400000;
var UNIT_MS = { ms: 1, s: 1000, m: 60000, h: 3600000, d: 86400000 };
var SPAN = String.raw`(\d+(?:\.\d+)?) ?(ms|[smhd])(?:ec(?:ond)?s?|in(?:ute)?s?|(?:ou)?rs?|ays?)?(?![a-z])`;
var FIELD = /"([\w-]+)\\*"\s*:\s*\\*"?([^"\\,}]*)/g;
var NAMES_THE_WAIT = /^(?:retry.?(?:after|delay)|(?:quota)?resets?.?(?:in|at|delay|time))/;
var SPAN_IN_PROSE = new RegExp(String.raw`(?:again|retry|resets?|wait) (?:in |after )?((?:${SPAN}(?:,? | and )?)+)`, "i");
var DATE_IN_PROSE = /(?:again|retry|reset|regain)[^."]{0,80}?(\d{4}-\d\d-\d\d)(?:T| at | )([\d:.]+) ?(Z|UTC|[+-]\d\d:?\d\d)/i;
function resetTime(headers, text) {
  const inText = Array.from(text.matchAll(FIELD), ([, name = "", value = ""]) => [name, value]);
  const fields = [...Object.entries(headers), ...inText].map(([name, value]) => [name.toLowerCase(), value]);
  const [, day, time, zone = ""] = DATE_IN_PROSE.exec(text) ?? [];
  const inProse = day ? `${day}T${time}${zone.replace(/utc/i, "Z")}` : SPAN_IN_PROSE.exec(text)?.[1];
  const named = fields.filter(([name]) => NAMES_THE_WAIT.test(name));
  return latest([...named, ["", inProse ?? ""]]) ?? latest(fields.filter((field) => isFullWindow(field, fields)));
}
function isFullWindow([name], fields) {
  const [, start, kind = ""] = /^(.*limit.*-|x-codex-.*-)reset(-requests|-tokens)?/.exec(name) ?? [];
  if (!start)
    return false;
  const valueOf = (end) => fields.find(([other]) => other === start + end)?.[1];
  const [left, used, state] = [valueOf(`remaining${kind}`), valueOf("used-percent"), valueOf("status")];
  if (Number(left) > 0 || Number(used) < 100 || state?.startsWith("allowed"))
    return false;
  return (left ?? used ?? state) !== undefined || !name.includes("secondary");
}
function latest(fields) {
  const waits = fields.map(toMs).filter((ms) => ms > 0 && ms < LONGEST_MS);
  return waits.length > 0 ? Math.ceil(Math.max(...waits)) : undefined;
}
function toMs([name, value]) {
  const number = Number(value);
  if (number > 1e9)
    return (number > 1000000000000 ? number : number * 1000) - Date.now();
  if (number >= 0)
    return name.endsWith("ms") ? number : number * 1000;
  if (/\d:\d\d.*(?:Z|GMT|UTC|[+-]\d\d:?\d\d)$/.test(value))
    return Date.parse(value) - Date.now();
  const spans = [...value.toLowerCase().matchAll(new RegExp(SPAN, "g"))];
  return spans.reduce((ms, [, count, unit = ""]) => ms + Number(count) * (UNIT_MS[unit] ?? 0), 0);
}

// src/hosts/failure.ts
var CLASSES = [
  { cause: "disk", words: /ENOSPC|SQLITE_FULL|disk is full/, onlyWith: [0] },
  { cause: "filtered", codes: /content(?:filter|policy)|moderation|responsibleai|datainspection/ },
  { cause: "filtered", words: /requires moderation|(?:content|filtering|usage) policy/i, onlyWith: [0, 400, 403] },
  { cause: "refused", words: /request too large/i, statuses: [413] },
  { cause: "rate-limit", codes: /(?:usage|budget|chatgpt|free|go)limit/ },
  {
    cause: "quota",
    codes: /insufficientquota|billing|usagenotincluded|(?:spend|credit)limit/,
    words: /insufficient (?:\w+ )?(?:balance|credit|funds)|credit balance|spend(?:ing)? (?:cap|limit)|API usage limits/i,
    statuses: [402]
  },
  {
    cause: "rate-limit",
    codes: /ratelimit|toomanyrequests|throttling|resourceexhausted|quotaexceeded/,
    words: /(?:rate|usage).limit|limit exhausted|usage exceeded|too many requests|service quota/i
  },
  { cause: "quota", codes: /providerquota/ },
  { cause: "rate-limit", statuses: [429] },
  { cause: "other", words: /<html/i, onlyWith: [401, 403] },
  { cause: "rate-limit", words: /\blimit\b|\bquota\b|try again in/i, onlyWith: [403] },
  { cause: "connection", words: /token refresh failed\W+(?:5\d\d|429|.{0,40}(?:connect|fetch|timed? ?out))/i },
  {
    cause: "auth",
    codes: /providerauth|authentication|permission(?:error|denied)|apikeyinvalid|invalidapikey/,
    words: /token refresh failed|incorrect api key/i,
    statuses: [401, 403]
  },
  { cause: "token-limit", codes: /outputl(?:imit|ength)/ },
  { cause: "connection", codes: /provider(?:transport|timeout)/, statuses: [408] },
  { cause: "outage", codes: /provider(?:internal|unknown)|overloaded|servererror|unavailable/, statuses: [409, 424] },
  { cause: "outage", words: /overloaded|(?:service|temporarily) unavailable/i, onlyWith: [0] },
  {
    cause: "connection",
    words: /certificate|\b(?:TLS|SSL)\b|connect|socket|timed? ?out|fetch failed|ended (?:without|unexpectedly)/i,
    onlyWith: [0]
  },
  { cause: "refused", codes: /contextoverflow|invalidrequest/, onlyWith: [0] }
];
var CODE = /"(?:_*type|code|status|reason|error_(?:code|type))\\*"\s*:\s*\\*"?([\w.#-]+)/g;
function classifyFailure({ type, text, status: given = 0, headers = {}, isRetried }) {
  const named = [type, headers["x-amzn-errortype"], ...Array.from(text.matchAll(CODE), ([, code]) => code)];
  const codes = named.join(" ").toLowerCase().replaceAll(/[._-]/g, "");
  const status = given >= 400 ? given : Number(/\b[45]\d\d\b/.exec(codes) ?? 0);
  const match = CLASSES.find((each) => (each.onlyWith?.includes(status) ?? true) && (each.codes?.test(codes) || each.words?.test(text) || each.statuses?.includes(status)));
  const found = match?.cause ?? (isRetried || status >= 500 ? "outage" : status ? "refused" : "other");
  const { "retry-after": after = "", "retry-after-ms": afterMs = "" } = headers;
  const asked = { "retry-after": afterMs ? "" : after, "retry-after-ms": afterMs };
  const askedMs = resetTime(asked, "");
  const cause = found === "auth" && status === 403 && askedMs ? "rate-limit" : found;
  const retryAfterMs = cause === "rate-limit" || cause === "quota" ? resetTime({ ...headers, ...asked }, text) : askedMs;
  return { cause, status: given >= 400 ? given : undefined, retryAfterMs };
}

// src/hosts/permission-rules.ts
var PLANS = /opencode[\\/]plans?[\\/]/;
function allowEdits(rules) {
  const deciding = rules.findLast(({ action, resource, effect }) => matches(action, "edit") && (effect === "deny" ? matches(resource, "*") : !PLANS.test(resource)));
  return deciding?.effect !== "deny";
}
function matches(wildcard, text) {
  const source = wildcard.replace(/[.+^${}()|[\]\\]/g, "\\$&").replaceAll("*", ".*").replaceAll("?", ".").replace(/ \.\*$/, "( .*)?");
  return new RegExp(`^${source}$`, "s").test(text);
}

// src/hosts/usage.ts
var countTokens = ({ input, output, reasoning, cache }) => ({
  tokensIn: input + cache.read + cache.write,
  tokensOut: output + reasoning
});
function endingOf(finish, { tokensOut }) {
  if (finish === "length")
    return "output-limit";
  return tokensOut === 0 && (finish === "unknown" || finish === "other") ? "empty" : undefined;
}

// src/hosts/run-command.ts
var LOG_LEVEL = "--log-level";
function isRunCommand(args) {
  const at = args.indexOf("run");
  const isGlobal = (arg, index) => /^--(?:print-logs|pure|standalone|log-level)\b/.test(arg) || args[index - 1] === LOG_LEVEL;
  return at >= 0 && args.slice(0, at).every(isGlobal);
}

// src/hosts/repetition.ts
var BLOCK_CHARS = 1024;
var LONGEST_UNIT = 256;
function watchRepetition() {
  let block = "";
  let isRepeating = false;
  return (piece) => {
    if (isRepeating && block.includes(piece.slice(-LONGEST_UNIT)))
      return false;
    block = isRepeating ? piece : block + piece;
    isRepeating = false;
    if (block.length >= BLOCK_CHARS) {
      isRepeating = block.indexOf(block.slice(LONGEST_UNIT)) < LONGEST_UNIT;
      block = isRepeating ? block.slice(-BLOCK_CHARS) : "";
    }
    return piece !== "";
  };
}

// src/hosts/turns.ts
var LAST_TEXT_CHARS = 20000;
function completed(end, { stoppedByUs, failure, lastText }) {
  if (end.state === "finished")
    return { ...end, lastText };
  if (end.state !== "aborted" || !stoppedByUs)
    return end;
  return failure ? { state: "failed", failure } : { ...end, by: "companion" };
}
function createTurns({
  boundary,
  shutdown,
  isDiskFull
}) {
  const feed = createFeed(boundary, "a session event");
  const running = inFlight();
  const sessionOfPrompt = new Map;
  const signals = inFlight();
  shutdown.addEventListener("abort", () => signals.values().forEach((controller) => controller.abort()));
  const stopReasons = inFlight();
  const endTimes = inFlight();
  const atRest = inFlight();
  const abortsAtRest = inFlight();
  let lastProgress;
  function emit(sessionId, event) {
    lastProgress = undefined;
    feed.emit({ ...event, sessionId });
  }
  function emitProgress(sessionId) {
    const at = Date.now();
    if (lastProgress?.at === at && lastProgress.sessionId === sessionId)
      return;
    lastProgress = { sessionId, at };
    feed.emit({ type: "progress", sessionId });
  }
  function start(sessionId) {
    const turn = running.get(sessionId);
    running.set(sessionId, turn ?? { calls: new Set, stoppedByUs: false, isNew: watchRepetition() });
    if (turn)
      return;
    stopReasons.delete(sessionId);
    atRest.delete(sessionId);
    emit(sessionId, { type: "turn-started" });
  }
  function awaitArguments(sessionId, callId) {
    const turn = running.peek(sessionId);
    if (!turn || turn.unseenCall === callId)
      return;
    turn.unseenCall = callId;
    emit(sessionId, { type: "unseen-arguments", areOpen: callId !== undefined });
  }
  function endCall(sessionId, callId) {
    const turn = running.peek(sessionId);
    if (turn?.unseenCall === callId)
      awaitArguments(sessionId, undefined);
    if (turn?.calls.delete(callId))
      emit(sessionId, { type: "call-ended", callId });
  }
  function closePrompt(sessionId, promptId, isRejected = false) {
    if (sessionOfPrompt.delete(promptId))
      emit(sessionId, { type: "prompt-closed", promptId, ...isRejected && { isRejected } });
  }
  function endCallsAndPrompts(sessionId) {
    for (const [promptId, owner] of sessionOfPrompt)
      if (owner === sessionId)
        closePrompt(sessionId, promptId);
    for (const callId of running.peek(sessionId)?.calls ?? [])
      endCall(sessionId, callId);
  }
  function end(sessionId, how) {
    signals.get(sessionId)?.abort();
    signals.delete(sessionId);
    const turn = running.peek(sessionId);
    if (turn) {
      for (const callId of turn.calls)
        endCall(sessionId, callId);
      running.delete(sessionId);
      endTimes.set(sessionId, Date.now());
      if (how.state === "finished" && !turn.stoppedByUs)
        atRest.set(sessionId, true);
      if (how.state !== "aborted")
        stopReasons.delete(sessionId);
      else if (how.by === "refusal" && turn.ourRefusal)
        stopReasons.set(sessionId, turn.ourRefusal);
      const isDisk = how.state === "failed" && how.failure.cause === "other" && isDiskFull();
      emit(sessionId, {
        type: "turn-ended",
        end: isDisk ? { ...how, failure: { cause: "disk" } } : completed(how, turn)
      });
    }
    endCallsAndPrompts(sessionId);
  }
  return {
    onEvent: feed.on,
    emit,
    start,
    end,
    awaitArguments,
    endCall,
    closePrompt,
    endCallsAndPrompts,
    isRunning: (sessionId) => running.has(sessionId),
    isCallRunning: (sessionId, callId) => running.peek(sessionId)?.calls.has(callId) === true,
    isPromptOpen: (promptId) => sessionOfPrompt.has(promptId),
    endedSince: (sessionId, time) => (endTimes.peek(sessionId) ?? -1) >= time,
    runningCalls: (sessionId) => [...running.peek(sessionId)?.calls ?? []],
    openPrompts: (sessionId) => [...sessionOfPrompt].flatMap(([id, owner]) => owner === sessionId ? [id] : []),
    runningSessions: () => Array.from(running, ([sessionId]) => sessionId),
    signal(sessionId) {
      if (shutdown.aborted)
        return shutdown;
      const controller = signals.get(sessionId) ?? new AbortController;
      signals.set(sessionId, controller);
      return controller.signal;
    },
    endAsStored(sessionId, how) {
      start(sessionId);
      const turn = running.peek(sessionId);
      if (turn && how.state === "finished")
        turn.lastText = how.lastText?.slice(-LAST_TEXT_CHARS);
      end(sessionId, how);
    },
    noteText(sessionId, text) {
      const turn = running.peek(sessionId);
      if (turn)
        turn.lastText = text.slice(-LAST_TEXT_CHARS);
    },
    filesChanged(sessionId, paths) {
      if (paths.length > 0)
        emit(sessionId, { type: "files-changed", paths });
    },
    progress(sessionId) {
      if (running.has(sessionId))
        emitProgress(sessionId);
    },
    streamed(sessionId, piece) {
      if (running.peek(sessionId)?.isNew(piece))
        emitProgress(sessionId);
    },
    startCall(sessionId, call) {
      const turn = running.peek(sessionId);
      if (!turn || turn.calls.has(call.id))
        return false;
      if (turn.unseenCall === call.id)
        awaitArguments(sessionId, undefined);
      turn.calls.add(call.id);
      emit(sessionId, { type: "call-started", call });
      return true;
    },
    openPrompt(sessionId, prompt) {
      if (sessionOfPrompt.has(prompt.id))
        return;
      sessionOfPrompt.set(prompt.id, sessionId);
      emit(sessionId, { type: "prompt-opened", prompt });
    },
    async stop(sessionId, abort, reason, failure) {
      const turn = running.peek(sessionId);
      atRest.delete(sessionId);
      if (turn)
        Object.assign(turn, { stoppedByUs: true, failure });
      if (turn && reason)
        stopReasons.set(sessionId, reason);
      await abort().catch((error) => {
        if (turn)
          turn.stoppedByUs = false;
        stopReasons.delete(sessionId);
        throw error;
      });
    },
    abortAtRest(sessionId) {
      if (!atRest.delete(sessionId))
        return;
      abortsAtRest.set(sessionId, (abortsAtRest.peek(sessionId) ?? 0) + 1);
      emit(sessionId, { type: "aborted-at-rest" });
    },
    watchForAbort(sessionId) {
      const before = abortsAtRest.peek(sessionId);
      return () => abortsAtRest.peek(sessionId) !== before;
    },
    noteRefusal(sessionId, message) {
      const turn = running.peek(sessionId);
      if (turn)
        turn.ourRefusal = message;
    },
    stopReason: (sessionId) => stopReasons.peek(sessionId),
    deleted(sessionId) {
      end(sessionId, { state: "aborted", by: "user" });
      atRest.delete(sessionId);
      emit(sessionId, { type: "deleted" });
    }
  };
}

// src/hosts/subagent-result.ts
var MAX_TITLE_CHARS = 60;
var NEW_CHILD = new Set;
var toTitle = (description) => description.slice(0, MAX_TITLE_CHARS).toWellFormed();
function readFailure(error, pattern) {
  const [opening, childId] = pattern.exec(error) ?? [];
  return opening && childId ? { childId, state: "error", body: error.slice(opening.length) } : undefined;
}
var stoppedResult = (childId, stopReason) => stopReason === undefined ? undefined : { childId, state: "error", body: stopReason, stopReason };
async function judge(handler, { launch, result, envelope }, signal) {
  const { childId, state, body: output, stopReason } = result;
  const verdict = await handler({ ...launch, childId, output, failed: state === "error", stopReason, envelope }, signal);
  return verdict.kind === "keep" ? undefined : { ...verdict, wrapped: envelope.wrap(verdict) };
}

// src/hosts/reasoning-effort.ts
var takesPlainEffort = (sdk = "") => /openai|azure|copilot/.test(sdk);

// src/hosts/work-record.ts
function writeRecord(entries) {
  const sections = entries.flatMap((entry) => {
    if (entry.kind === "call")
      return `[You called the tool ${entry.tool}]
${JSON.stringify(entry.input)}`;
    if (entry.kind === "result")
      return `[Its result]
${entry.text}`;
    return entry.text.trim() ? `[You ${entry.kind === "prompt" ? "were told" : "said"}]
${entry.text}` : [];
  });
  return ["This is the record of your session so far.", ...sections, "[End of the record]"].join(`

`);
}

// src/protocol/wire.ts
var COMMAND_PREFIX = `${PLUGIN_ID}:`;
var Json = pipe(string(), parseJson());
var toCommandEvent = (message) => ({
  type: "tui.command.execute",
  properties: { command: COMMAND_PREFIX + JSON.stringify(message) }
});
function fromCommand(command) {
  if (!command.startsWith(COMMAND_PREFIX))
    return;
  const parsed = safeParse(Json, command.slice(COMMAND_PREFIX.length));
  return parsed.success ? parsed.output : undefined;
}
var anyObject = { type: "object" };
var RPC = {
  id: PLUGIN_ID,
  methods: { request: { input: anyObject, output: anyObject } },
  events: { message: { schema: anyObject } }
};

export { shareQuestions, shareSubagents, nightPasswords, HOST_TIMEOUT_MS, NoAnswer, withDeadline, finishesBefore, inFlight, callKey, createPermissionClock, QUESTION_TOOL, readSubquestions, withoutNotice, withStakesField, withNotice, filesChangedBy, toRunningCall, TASK_MARK, signedByPlugin, humanMessages, classifyFailure, allowEdits, matches, countTokens, endingOf, isRunCommand, createTurns, NEW_CHILD, toTitle, readFailure, stoppedResult, judge, takesPlainEffort, writeRecord, toCommandEvent, fromCommand, RPC };

import {
  spawn,
  homedir,
  errorCode,
  shorten,
  parseJson,
  is,
  literal,
  number,
  object,
  optional,
  string,
  pipe,
  safeParse,
  HOUR_MS,
  describeMs,
  redact,
  killWithChildren
} from "./chunk-wzndqcbt.js";

// src/destinations/command.ts
import { homedir as homedir2 } from "node:os";

// src/destinations/destination.ts
class PermanentFailure extends Error {
}

class QuotaUsedUp extends Error {
}

// src/destinations/run-supervised.ts
import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";

// src/destinations/run-program.ts
var MAX_OUTPUT_CHARS = 1e4;
function runProgram(run, env = process.env) {
  return new Promise((resolve, reject) => {
    const child = spawn(run.program, run.args, {
      cwd: homedir(),
      env,
      stdio: ["pipe", "ignore", run.readErrors ? "pipe" : "ignore"],
      detached: process.platform !== "win32",
      windowsHide: true
    });
    if (!run.readErrors)
      child.unref();
    child.stdin?.on("error", () => {}).end(run.input);
    let errors = "";
    child.stderr?.setEncoding("utf8").on("data", (text) => errors = (errors + text).slice(0, MAX_OUTPUT_CHARS));
    const timer = setTimeout(() => {
      killWithChildren(child);
      resolve({ kind: "timed-out" });
    }, run.timeoutMs).unref();
    child.on("error", (error) => {
      clearTimeout(timer);
      reject(error);
    });
    child.on("close", (code, signal) => {
      clearTimeout(timer);
      resolve({ kind: "ended", code, signal, errors });
    });
  }).catch((error) => ({ kind: "not-started", code: errorCode(error) }));
}

// src/destinations/run-supervised.ts
var isSource = new URL(import.meta.url).pathname.endsWith(".ts");
var ENTRY = fileURLToPath(new URL(isSource ? "./supervisor.ts" : "./supervisor.js", import.meta.url).href);
function startSupervisor(job, keepsUsAlive) {
  const runsScripts = process.versions.bun || /^node(js)?(\.exe)?$/.test(basename(process.execPath));
  if (!runsScripts || ![process.execPath, ENTRY].every(existsSync))
    return;
  const child = spawn(process.execPath, [ENTRY], {
    cwd: dirname(ENTRY),
    env: { ...process.env, BUN_BE_BUN: "1" },
    stdio: ["pipe", "pipe", "ignore"],
    detached: true,
    windowsHide: true
  });
  const { stdin, stdout } = child;
  if (!keepsUsAlive) {
    child.unref();
    if (stdout && "unref" in stdout && typeof stdout.unref === "function")
      stdout.unref();
  }
  stdin?.on("error", () => {}).end(JSON.stringify(job));
  return child;
}
var requestAfterExit = (request) => startSupervisor(request, false)?.on("error", () => {}) !== undefined;
function runSupervised(run) {
  const child = startSupervisor(run, run.readErrors);
  if (!child)
    return runProgram(run);
  let reply = "";
  child.stdout?.setEncoding("utf8").on("data", (text) => reply += text);
  return new Promise((resolve, reject) => {
    child.once("error", reject).once("close", (code, signal) => {
      if (reply)
        resolve(reply);
      else
        reject(new Error(`the process that runs it ended early with ${signal ?? `code ${code}`}`));
    });
  }).then((ending) => JSON.parse(ending));
}

// src/destinations/command.ts
var TIMEOUT_MS = 30000;
var SHOWN_OUTPUT_CHARS = 300;
var expandHome = (program) => program.replace(/^~(?=[/\\])/, () => homedir2());
function commandDestination([program = "", ...args], readErrors) {
  async function send({ event, title, message, sessionId, directory }) {
    const filled = args.map((arg) => arg.replace(/\{title\}|\{message\}/g, (found) => found === "{title}" ? title : message));
    const input = `${JSON.stringify({ event, title, message, sessionId, directory })}
`;
    const run = { program: expandHome(program), args: filled, input, timeoutMs: TIMEOUT_MS, readErrors };
    throwIfFailed(await runSupervised(run));
  }
  return {
    name: /^[\w./\\:~-]+$/.test(program) && !program.includes("://") ? `the command ${program}` : "the command",
    send
  };
}
function throwIfFailed(ending) {
  if (ending.kind === "timed-out")
    throw new PermanentFailure(`it was stopped after ${describeMs(TIMEOUT_MS)}`);
  if (ending.kind === "not-started") {
    const { code } = ending;
    throw new PermanentFailure(code === "ENOENT" ? "there is no such program" : `it could not start (${code})`);
  }
  if (ending.code === 0)
    return;
  const said = shorten(redact(ending.errors.trim()), SHOWN_OUTPUT_CHARS);
  throw new Error(`it ended with ${ending.signal ?? `exit code ${ending.code}`}${said && ` (${said})`}`);
}

// src/destinations/ntfy.ts
var TIMEOUT_MS2 = 15000;
var LONGEST_SILENCE_MS = 120000;
var MAX_TOPIC_CHARS = 64;
var MAX_LINE_CHARS = 65536;
var ANSWERS_SUFFIX = "-answers";
var PRIORITIES = { high: 4, normal: 3, low: 2 };
var INVALID_SEQUENCE_ID = 40049;
var DAILY_QUOTA_REACHED = 42908;
var jsonLine = pipe(string(), parseJson());
var Published = object({ id: string(), event: string() });
var Tap = object({ event: literal("message"), message: string() });
var Refusal = object({ error: string(), code: optional(number()) });

class AccessDenied extends PermanentFailure {
}

class BadRequest extends PermanentFailure {
  code;
}
function ntfyDestination({ url, token, answerButtons }) {
  const [, server = "", topic = ""] = /^(.*)\/([^/]+)\/?$/.exec(url) ?? [];
  const answersUrl = `${server}/${topic.slice(0, MAX_TOPIC_CHARS - ANSWERS_SUFFIX.length)}${ANSWERS_SUFFIX}`;
  const headers = token === undefined ? {} : { authorization: `Bearer ${token}` };
  const taps = {
    async check(signal) {
      await publish(answersUrl, { method: "POST", body: "check", headers: { delay: "?" } }, signal).catch((error) => error instanceof BadRequest ? undefined : Promise.reject(error)).catch(explainDenial(`a phone may not write to the ${ANSWERS_SUFFIX} topic, which must be write-only for everyone`));
      await request(`${answersUrl}/json?poll=1&since=1s`, { headers }, withTimeout(signal)).then((response) => response.body?.cancel(), explainDenial(`the plugin may not read the ${ANSWERS_SUFFIX} topic`));
    },
    async* listen(sinceMs, signal) {
      const silence = new AbortController;
      const watchdog = setTimeout(() => silence.abort(), LONGEST_SILENCE_MS).unref();
      const address = `${answersUrl}/json?since=${Math.ceil(sinceMs / 1000) + 1}s`;
      try {
        for await (const line of linesOf(await request(address, { headers }, AbortSignal.any([signal, silence.signal])))) {
          watchdog.refresh();
          const parsed = safeParse(jsonLine, line).output;
          if (is(Tap, parsed))
            yield parsed.message;
        }
      } finally {
        clearTimeout(watchdog);
      }
    }
  };
  const post = (fields) => ({ method: "POST", headers, body: JSON.stringify({ topic, ...fields }) });
  function postMessage({ id, title, message, priority, buttons = [] }) {
    const actions = buttons.map(({ label, value }) => ({ action: "http", label, url: answersUrl, body: value }));
    return post({ sequence_id: id, title, message, priority: PRIORITIES[priority], actions });
  }
  const alarms = {
    areSupported: (signal, timeoutMs) => publish(`${server}/`, post({ sequence_id: "?", delay: "?" }), signal, timeoutMs).then(() => false, (error) => {
      if (error instanceof BadRequest && error.code !== undefined)
        return error.code === INVALID_SEQUENCE_ID;
      throw error;
    }),
    set({ id, title, message }, delayMs, signal) {
      const delay = `${Math.ceil(delayMs / 1000)}s`;
      return publish(`${server}/`, post({ sequence_id: id, title, message, delay, priority: PRIORITIES.high }), signal);
    },
    cancel: (id, signal) => publish(`${server}/${topic}/${id}`, { method: "DELETE", headers }, signal),
    cancelAfterExit: (id) => requestAfterExit({ url: `${server}/${topic}/${id}`, method: "DELETE", headers })
  };
  return {
    name: `ntfy at ${new URL(server).host}`,
    send: (message, signal) => publish(`${server}/`, postMessage(message), signal),
    sendAfterExit: (message) => requestAfterExit({ url: `${server}/`, ...postMessage(message) }),
    withdraw: (id, signal) => publish(`${server}/${topic}/${id}/clear`, { method: "PUT", headers }, signal),
    alarms,
    ...answerButtons && { taps }
  };
}
function withTimeout(signal, timeoutMs = TIMEOUT_MS2) {
  const timeout = new AbortController;
  setTimeout(() => timeout.abort(), timeoutMs).unref();
  return AbortSignal.any([signal, timeout.signal]);
}
async function publish(url, init, signal, timeoutMs = TIMEOUT_MS2) {
  const response = await request(url, init, withTimeout(signal, timeoutMs), timeoutMs);
  if (!is(Published, await firstValueOf(response)))
    throw new Error("its reply is not that of an ntfy server");
}
async function request(url, init, signal, timeoutMs = TIMEOUT_MS2) {
  const response = await fetch(url, { ...init, signal, redirect: "manual" }).catch((error) => {
    const code = errorCode(error instanceof Error ? error.cause ?? error : error);
    throw new Error(signal.aborted ? `it did not answer in ${describeMs(timeoutMs)}` : `it could not be reached (${code ?? "no reply"})`);
  });
  if (response.ok)
    return response;
  const { status } = response;
  const refusal = await firstValueOf(response);
  if (is(Refusal, refusal) && refusal.code === DAILY_QUOTA_REACHED)
    throw new QuotaUsedUp("its daily quota of messages is used up");
  const cause = `it answered HTTP ${status}${is(Refusal, refusal) ? ` (${shorten(refusal.error, 200)})` : ""}`;
  if (status === 401 || status === 403)
    throw new AccessDenied(`${cause}, so check the token and its access to the topic`);
  if (status === 400 && is(Refusal, refusal))
    throw Object.assign(new BadRequest(cause), { code: refusal.code });
  if (status < 400)
    throw new PermanentFailure(`${cause}, so set the url to where that redirects`);
  throw status === 408 || status === 429 || status >= 500 ? new Error(cause) : new PermanentFailure(cause);
}
var explainDenial = (cause) => (error) => {
  throw error instanceof AccessDenied ? new PermanentFailure(cause) : error;
};
async function firstValueOf(response) {
  for await (const line of linesOf(response))
    return safeParse(jsonLine, line).output;
  return;
}
async function* linesOf({ body }) {
  let rest = "";
  for await (const text of body?.pipeThrough(new TextDecoderStream) ?? []) {
    const lines = (rest + text).split(`
`);
    rest = lines.pop() ?? "";
    yield* lines;
    if (rest.length > MAX_LINE_CHARS)
      return;
  }
  if (rest)
    yield rest;
}

// src/destinations/index.ts
function openDestinations({ details, command, ntfy }, env, { readErrors = false } = {}) {
  const { token, problem } = ntfy.url ? readToken(ntfy.token, env) : {};
  const usable = [];
  if (command?.length)
    usable.push(commandDestination(command, readErrors));
  const answerButtons = ntfy.answerButtons && details;
  if (ntfy.url && !problem)
    usable.push(ntfyDestination({ url: ntfy.url, token, answerButtons }));
  return { usable, problem, hideToken: (text) => token ? text.replaceAll(token, "[redacted]") : text };
}
function readToken(setting, env) {
  const variable = /^\{env:(\w+)\}$/.exec(setting?.trim() ?? "")?.[1];
  const token = (variable ? env[variable] ?? "" : setting)?.trim();
  if (token === undefined || /^[\w.~+/=-]+$/.test(token))
    return { token };
  const fault = token ? "is no token" : "is not set";
  const cause = variable ? `names the environment variable ${variable}, which ${fault}` : "is neither a token nor {env:NAME}";
  return { problem: `notifications.ntfy.token ${cause}. Nothing is sent to ntfy.` };
}

// src/report/words.ts
var FAILURES = new Map([
  ["rate-limit", "The provider's rate limit was reached"],
  ["outage", "The provider had an outage"],
  ["connection", "The connection to the provider was lost"],
  ["auth", "The provider refused the credentials"],
  ["quota", "The provider's credit or quota ran out"],
  ["refused", "The provider refused the request"],
  ["filtered", "The provider's content filter stopped it"],
  ["disk", "The disk with OpenCode's data is full"],
  ["token-limit", "Its reply was cut off at the token limit"]
]);
var PROBLEMS = new Map([
  ["empty", "ended with no report"],
  ["split", "had only the end of its report handed over"],
  ["unfinished", "stopped after announcing its next step"],
  ["dropped", "lost its connection mid-reply"],
  ["step-limit", "reached its step limit"],
  ["paused", "was paused by its provider"],
  ["background", "ended before its background command"],
  ["cut", "was cut off at the token limit"],
  ["compacted", "ended on a compaction summary"],
  ["unmarked", "left out its verdict"],
  ["filtered", "was stopped by a content filter"],
  ["failed", "failed"],
  ["stopped", "was stopped by this plugin"]
]);
var REMEDIES = new Map([
  ["recovered", "its earlier text was recovered"],
  ["finalized", "it was asked again and reported"],
  ["late", "it was resumed and reported"],
  ["partial", "only partial text was passed on"],
  ["error", "the parent was told, and can resume it"]
]);
var REASONS = new Map([
  ["recommended", "the agent's recommendation"],
  ["fallback", "the first option, as nothing was recommended"],
  ["routine-part", "a routine part of a question that was deferred"],
  ["host-stopped", "its host stopped while it was open"],
  ["guardian", "Guardian requires a person"],
  ["manual-marker", "the agent asked for a person"],
  ["stakes", "its stakes were yours to decide"],
  ["second-opinion", "a second opinion held it"],
  ["no-opinion", "the agent declared no stakes, and no second opinion came"],
  ["tripwire", "its words suggested that it needs you"],
  ["no-options", "it has no options"],
  ["duplicate-label", "two options have one label"],
  ["advised-against", "the agent advised against the first option"],
  ["answer-limit", "the limit of automatic answers was reached"],
  ["loop", "the agent kept asking it"],
  ["held", "someone stopped the countdown"],
  ["draft", "another client was drafting an answer"],
  ["paused", "answering was paused"],
  ["switched-off", "smart questions was switched off"],
  ["budget-exhausted", "the agent would not recommend an answer"],
  ["remediation-failed", "the agent could not be asked to recommend"],
  ["unanswered", "nobody answered in time, so away mode closed it"],
  ["reply-failed", "the automatic answer could not be sent"]
]);
var describeFailure = (cause) => FAILURES.get(cause) ?? "Its turn ended in an error";
var formatCount = (count) => Number.isInteger(count) && count < 1000 ? String(count) : count.toLocaleString("en");
var counted = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
function formatDuration(ms) {
  if (ms < 60000)
    return `${Math.max(0, Math.floor(ms / 1000))}s`;
  const minutes = Math.floor(ms / 60000);
  return ms < HOUR_MS ? `${minutes}m` : `${formatCount(Math.floor(minutes / 60))}h ${minutes % 60}m`;
}
var formatCost = (dollars) => dollars > 0 && dollars < 0.005 ? "<$0.01" : `$${dollars.toFixed(2)}`;

// src/report/queue-words.ts
var RESUME = "To go on anyway: companion queue resume";
var ENDS = new Map([
  ["finished", "ended, not checked"],
  ["asked", "ended on a question"],
  ["cut", "cut off"],
  ["gone", "its session is gone"]
]);
function describeHold({
  reason,
  detail,
  taskId
}) {
  return {
    failing: `the check of task ${taskId} is failing. It goes on once that session passes its check. ${RESUME}`,
    aborted: `task ${taskId} was aborted. To go on: companion queue resume`,
    "gave-up": `away mode has given up on task ${taskId}. It goes on once that session comes to a good end. ${RESUME}`,
    "cannot-start": `${taskId ? `task ${taskId} cannot start` : "it cannot go on"}: ${detail}. Remove the task, or try again with: companion queue resume`,
    elsewhere: `task ${taskId} began in another OpenCode, which has stopped. Start that one again, or remove the task.`,
    budget: "the night's budget, awayMode.maxTotalCost, is spent."
  }[reason];
}

export { describeFailure, counted, formatDuration, formatCost, describeHold, PermanentFailure, QuotaUsedUp, openDestinations };

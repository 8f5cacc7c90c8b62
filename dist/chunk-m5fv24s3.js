import {
  withoutEscapes,
  terminalSafe,
  describeError,
  errorCode,
  shorten,
  excerpt,
  redact,
  parseJson,
  is,
  literal,
  object,
  string,
  pipe,
  safeParse,
  EVENTS,
  expiringMap,
  HOUR_MS,
  WEEK_MS,
  describeMs,
  after,
  pause,
  permissionSubjects,
  onUserMessage,
  askedIn,
  TEXT_PREFIX
} from "./chunk-nnbyz73h.js";

// src/destinations/command.ts
import { homedir as homedir2 } from "node:os";

// src/destinations/destination.ts
class PermanentFailure extends Error {
}

// src/destinations/run-supervised.ts
import { spawn as spawn2 } from "node:child_process";
import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";

// src/destinations/run-program.ts
import { spawn, spawnSync } from "node:child_process";
import { homedir } from "node:os";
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
function killWithChildren(child) {
  if (!child.pid)
    return;
  try {
    if (process.platform !== "win32")
      process.kill(-child.pid, "SIGKILL");
    else
      spawnSync(`${process.env.SystemRoot}\\System32\\taskkill.exe`, ["/t", "/f", "/pid", `${child.pid}`], {
        windowsHide: true
      });
  } catch {}
  child.kill("SIGKILL");
}

// src/destinations/run-supervised.ts
var isSource = new URL(import.meta.url).pathname.endsWith(".ts");
var ENTRY = fileURLToPath(new URL(isSource ? "./supervisor.ts" : "./supervisor.js", import.meta.url).href);
function runSupervised(run) {
  const runsScripts = process.versions.bun || /^node(js)?(\.exe)?$/.test(basename(process.execPath));
  if (!runsScripts || ![process.execPath, ENTRY].every(existsSync))
    return runProgram(run);
  const child = spawn2(process.execPath, [ENTRY], {
    cwd: dirname(ENTRY),
    env: { ...process.env, BUN_BE_BUN: "1" },
    stdio: ["pipe", "pipe", "ignore"],
    detached: true,
    windowsHide: true
  });
  const { stdin, stdout } = child;
  if (!run.readErrors) {
    child.unref();
    if (stdout && "unref" in stdout && typeof stdout.unref === "function")
      stdout.unref();
  }
  stdin?.on("error", () => {}).end(JSON.stringify(run));
  let reply = "";
  stdout?.setEncoding("utf8").on("data", (text) => reply += text);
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
var jsonLine = pipe(string(), parseJson());
var Published = object({ id: string(), event: string() });
var Tap = object({ event: literal("message"), message: string() });
var Refusal = object({ error: string() });

class AccessDenied extends PermanentFailure {
}
function ntfyDestination({ url, token, answerButtons }) {
  const [, server = "", topic = ""] = /^(.*)\/([^/]+)\/?$/.exec(url) ?? [];
  const answersUrl = `${server}/${topic.slice(0, MAX_TOPIC_CHARS - ANSWERS_SUFFIX.length)}${ANSWERS_SUFFIX}`;
  const headers = token === undefined ? {} : { authorization: `Bearer ${token}` };
  const taps = {
    async check(signal) {
      await publish(answersUrl, { method: "POST", body: "check", headers: { cache: "no" } }, signal).catch(explainDenial(`a phone may not write to the ${ANSWERS_SUFFIX} topic, which must be write-only for everyone`));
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
  return {
    name: `ntfy at ${new URL(server).host}`,
    send({ id, title, message, buttons = [] }, signal) {
      const actions = buttons.map(({ label, value }) => ({ action: "http", label, url: answersUrl, body: value }));
      const body = JSON.stringify({ topic, sequence_id: id, title, message, actions });
      return publish(`${server}/`, { method: "POST", headers, body }, signal);
    },
    withdraw: (id, signal) => publish(`${server}/${topic}/${id}/clear`, { method: "PUT", headers }, signal),
    ...answerButtons && { taps }
  };
}
function withTimeout(signal) {
  const timeout = new AbortController;
  setTimeout(() => timeout.abort(), TIMEOUT_MS2).unref();
  return AbortSignal.any([signal, timeout.signal]);
}
async function publish(url, init, signal) {
  const response = await request(url, init, withTimeout(signal));
  if (!is(Published, await firstValueOf(response)))
    throw new Error("its reply is not that of an ntfy server");
}
async function request(url, init, signal) {
  const response = await fetch(url, { ...init, signal, redirect: "manual" }).catch((error) => {
    const code = errorCode(error instanceof Error ? error.cause ?? error : error);
    throw new Error(signal.aborted ? `it did not answer in ${describeMs(TIMEOUT_MS2)}` : `it could not be reached (${code ?? "no reply"})`);
  });
  if (response.ok)
    return response;
  const { status } = response;
  const refusal = await firstValueOf(response);
  const cause = `it answered HTTP ${status}${is(Refusal, refusal) ? ` (${shorten(refusal.error, 200)})` : ""}`;
  if (status === 401 || status === 403)
    throw new AccessDenied(`${cause}, so check the token and its access to the topic`);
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

// src/features/notifications/bursts.ts
var QUIET_MS = 2000;
var LONGEST_WAIT_MS = 1e4;
function gatherBursts(onBurst, shutdown) {
  const items = [];
  let firstAt = 0;
  let cancelTimer;
  function flush() {
    cancelTimer?.();
    if (items.length > 0)
      onBurst(items.splice(0));
  }
  shutdown.addEventListener("abort", flush);
  return (item) => {
    if (items.push(item) === 1)
      firstAt = performance.now();
    cancelTimer?.();
    cancelTimer = after(shutdown, Math.max(0, Math.min(QUIET_MS, firstAt + LONGEST_WAIT_MS - performance.now())), flush);
  };
}

// src/features/notifications/compose.ts
import { basename as basename2 } from "node:path";

// src/report/words.ts
var FAILURES = new Map([
  ["rate-limit", "The provider's rate limit was reached"],
  ["outage", "The provider had an outage"],
  ["connection", "The connection to the provider was lost"],
  ["auth", "The provider refused the credentials"],
  ["quota", "The provider's credit or quota ran out"],
  ["refused", "The provider refused the request"],
  ["token-limit", "Its reply was cut off at the token limit"]
]);
var PROBLEMS = new Map([
  ["empty", "ended with no report"],
  ["split", "had only the end of its report handed over"],
  ["unfinished", "stopped after announcing its next step"],
  ["dropped", "lost its connection mid-reply"],
  ["step-limit", "reached its step limit"],
  ["paused", "was paused by its provider"],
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
var formatCount = (count) => count.toLocaleString("en");
var counted = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
function formatDuration(ms) {
  if (ms < 60000)
    return `${Math.max(0, Math.floor(ms / 1000))}s`;
  const minutes = Math.floor(ms / 60000);
  return ms < HOUR_MS ? `${minutes}m` : `${formatCount(Math.floor(minutes / 60))}h ${minutes % 60}m`;
}
var formatCost = (dollars) => dollars > 0 && dollars < 0.005 ? "<$0.01" : `$${dollars.toFixed(2)}`;

// src/features/notifications/wording.ts
var NAME_CHARS = 60;
var TEXT_CHARS = 500;
var QUESTION_CHARS = 700;
var DESCRIPTION_CHARS = 80;
var LISTED_OPTIONS = 8;
var optionLine = (label, description) => `• ${label}${description && `: ${description}`}`;
var oneLine = (text) => terminalSafe(withoutEscapes(text)).trim();
var wholeOptionLine = ({ label, description }) => optionLine(oneLine(label), oneLine(description));
function createWording(hideToken) {
  const redacted = (text, context) => terminalSafe(redact(hideToken(withoutEscapes(text)), context)).trim();
  const clean = (text, length = TEXT_CHARS, context) => shorten(redacted(text, context), length).toWellFormed();
  const name = (text) => clean(text, NAME_CHARS);
  function questionText({ header, text }) {
    const whole = redacted(text, header);
    const half = QUESTION_CHARS / 2;
    return (whole.length > QUESTION_CHARS ? shorten(whole, half) + whole.slice(-half) : whole).toWellFormed();
  }
  function describeQuestion(subquestion) {
    const { options } = subquestion;
    const asked = questionText(subquestion);
    const shown = options.slice(0, LISTED_OPTIONS);
    const descriptionChars = Math.max(DESCRIPTION_CHARS, Math.floor((QUESTION_CHARS - asked.length) / shown.length));
    const listed = shown.map(({ label, description }) => optionLine(clean(label, NAME_CHARS, askedIn(subquestion)), clean(description, descriptionChars, `${label}
${askedIn(subquestion)}`)));
    const more = options.length - listed.length;
    return [asked, ...listed, ...more > 0 ? [`• and ${more} more`] : []].join(`
`);
  }
  return {
    name,
    showsWhole: (subquestion) => questionText(subquestion) === oneLine(subquestion.text),
    prompt(prompt) {
      if (prompt.kind === "form")
        return `needs your reply: ${clean(prompt.title)}`;
      if (prompt.kind === "permission") {
        const subjects = shorten(permissionSubjects(prompt).map((subject) => clean(subject)).join(", "), TEXT_CHARS);
        return `needs your permission for ${name(prompt.action)}${subjects ? `: ${subjects}` : "."}`;
      }
      const [only, another] = prompt.subquestions;
      if (only && !another)
        return `asks: ${describeQuestion(only)}`;
      return [
        "asks several questions:",
        ...prompt.subquestions.map(({ header, text }) => `• ${clean(text, TEXT_CHARS, header)}`)
      ].join(`
`);
    },
    failed: ({ cause, status }) => `failed. ${describeFailure(cause)}${status ? ` (HTTP ${status})` : ""}.`,
    hung: (silentMs) => `has shown no progress for ${formatDuration(silentMs)}.`,
    retrying: (nextInMs) => `cannot get an answer from its provider. OpenCode tries again in ${formatDuration(nextInMs)}.`,
    stopped(step) {
      if (step.reason === "loop")
        return `was stopped: the same ${name(step.detail)} call failed ${step.amount} times.`;
      return step.reason === "budget" ? `was stopped at its budget, with ${formatCost(step.amount)} spent.` : `was stopped after ${formatDuration(step.amount)} without progress, and has not been resumed.`;
    },
    asked: (question) => `ended on a question: ${clean(question)}`,
    finished({ ms, isEmpty, question, refusals, deferrals }) {
      const closed = [
        refusals > 0 && `refused ${counted(refusals, "permission")}`,
        deferrals > 0 && `deferred ${counted(deferrals, "question")}`
      ].filter(Boolean);
      return [
        `ended its turn after ${formatDuration(ms)}${isEmpty ? ", with an empty reply" : ""}.`,
        closed.length > 0 && `A timer ${closed.join(" and ")}, so work may be left undone.`,
        question !== undefined && `It asked: ${clean(question)}`
      ].filter(Boolean).join(" ");
    }
  };
}

// src/features/notifications/compose.ts
var MAX_CHARS = 1300;
var LISTED_NEEDS = 6;
var LINE_CHARS = 200;
var HEADINGS = {
  waiting: "Waiting for you",
  failed: "Failed",
  stalled: "Stalled",
  stopped: "Stopped",
  asked: "Ended on a question",
  finished: "Turn ended"
};
function createComposer({ sessions, settings, paths }, { name }) {
  const rootOf = (need) => sessions.treeOf(need.sessionId).root;
  function describe(need) {
    const root = rootOf(need);
    const child = root.id === need.sessionId ? "" : ` › "${name(sessions.get(need.sessionId).title) || "a subagent"}"`;
    return `"${name(root.title) || "Untitled session"}"${child} ${need.text}`;
  }
  function list(needs) {
    const lines = needs.slice(0, LISTED_NEEDS).map((need) => shorten(describe(need).replaceAll(`
`, " "), LINE_CHARS));
    return [...lines, ...needs.length > LISTED_NEEDS ? [`And ${needs.length - LISTED_NEEDS} more.`] : []].join(`
`);
  }
  return (needs) => {
    const sorted = needs.toSorted((a, b) => EVENTS.indexOf(a.event) - EVENTS.indexOf(b.event));
    const [first = needs[0]] = sorted;
    const project = shorten(terminalSafe(basename2(paths.mainRoot)), NAME_CHARS);
    const more = needs.length > 1 ? `, and ${needs.length - 1} more` : "";
    const message = !settings.details ? `In ${project}: ${[...new Set(sorted.map(({ event }) => event))].join(", ")}.` : needs.length > 1 ? list(sorted) : describe(first);
    return {
      event: first.event,
      title: `${HEADINGS[first.event]} in ${project}${more}`,
      message: shorten(message, MAX_CHARS),
      sessionId: rootOf(first).id,
      directory: paths.directory
    };
  };
}

// src/features/notifications/delivery.ts
import { randomUUID } from "node:crypto";
import { once } from "node:events";

// src/features/notifications/buttons.ts
import { randomBytes } from "node:crypto";

// src/features/notifications/taps.ts
var FIRST_WAIT_MS = 1000;
var LONGEST_WAIT_MS2 = 30000;
var TELL_AT_FAILURE = 6;
async function listenForTaps(taps, { onTap, onFailing }, signal) {
  const startedAt = Date.now();
  let failures = 0;
  while (!signal.aborted) {
    const connectedAt = performance.now();
    let cause = "the server keeps closing the connection";
    try {
      for await (const value of taps.listen(Math.max(0, Date.now() - startedAt), signal))
        onTap(value);
    } catch (error) {
      cause = error;
    }
    if (signal.aborted)
      return;
    failures = performance.now() - connectedAt > LONGEST_WAIT_MS2 ? 1 : failures + 1;
    if (failures === TELL_AT_FAILURE)
      onFailing(cause);
    await pause(signal, Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS2));
  }
}

// src/features/notifications/buttons.ts
var MAX_BUTTONS = 3;
var BYTES_ON_A_PHONE = 900;
function createButtons(context, taps, { compose, wording, causeOf, onFailing }) {
  const { log, tellUser, shutdown } = context;
  const choices = new Map;
  const offered = new WeakMap;
  const answering = new Set;
  let listening;
  function labelsOf(need) {
    const [only, another] = need.question?.()?.subquestions ?? [];
    if (!only || another || only.multiple || !wording.showsWhole(only))
      return [];
    const { options } = only;
    if (new Set(options.map(({ label }) => wording.name(label)).filter(Boolean)).size < options.length)
      return [];
    const onPhone = Buffer.from(compose([need]).message).subarray(0, BYTES_ON_A_PHONE).toString();
    const [, ...optionLines] = onPhone.split(`
`);
    return options.slice(0, MAX_BUTTONS).filter((option, index) => optionLines[index] === wholeOptionLine(option)).map(({ label }) => label);
  }
  async function onTap(value) {
    const { question, label } = choices.get(value) ?? {};
    if (!question || label === undefined || answering.has(question))
      return;
    choices.delete(value);
    answering.add(question);
    try {
      await question.reply(toReply(question, label));
    } catch (error) {
      log.warn("Answering from a notification failed", error);
      tellUser("OpenCode did not confirm an answer that you gave in a notification. Its question may still be open.");
    } finally {
      answering.delete(question);
    }
  }
  function register(question, need) {
    const buttons = labelsOf(need).map((label) => {
      const value = randomBytes(16).toString("hex");
      choices.set(value, { question, label });
      return { label: wording.name(label), value };
    });
    if (!listening) {
      listening = new AbortController;
      const signal = AbortSignal.any([listening.signal, shutdown]);
      listenForTaps(taps, { onTap: (value) => void onTap(value), onFailing }, signal);
    }
    need.settled.addEventListener("abort", () => {
      for (const { value } of buttons)
        choices.delete(value);
      if (choices.size > 0)
        return;
      listening?.abort();
      listening = undefined;
    });
    return buttons;
  }
  return {
    canAnswer: (need) => labelsOf(need).length > 0,
    async offer(need) {
      if (offered.has(need))
        return offered.get(need);
      try {
        await taps.check(shutdown);
      } catch (error) {
        if (error instanceof PermanentFailure)
          return void tellUser(`Answer buttons do not work: ${causeOf(error)}. Try: companion notify --test`);
      }
      const question = need.question?.();
      if (question && !need.settled.aborted)
        offered.set(need, register(question, need));
      return offered.get(need);
    }
  };
}
function toReply({ subquestions: [asked] }, label) {
  const [question, answer] = [asked?.text ?? "", label].map((text) => JSON.stringify(excerpt(text)));
  return {
    answers: [[label]],
    shownAnswers: [[`${label} [from a notification]`]],
    resultText: `${TEXT_PREFIX} The user chose this, with a button in a notification:
- ${question}: ${answer}`
  };
}

// src/features/notifications/delivery.ts
var RETRY_AFTER_MS = [1000, 5000, 30000, 120000, 600000];
var TELL_AT_ATTEMPT = 3;
var MAX_WITH_BUTTONS = 3;
function createDelivery(context, destination, parts) {
  const { log, tellUser, shutdown } = context;
  const { compose, wording, hideToken, cutOff } = parts;
  const causeOf = (error) => hideToken(describeError(error));
  const onTapsFailing = (error) => tellOnce(`Taps on buttons do not come back from ${destination.name}`, error);
  const buttons = destination.taps && createButtons(context, destination.taps, { compose, wording, causeOf, onFailing: onTapsFailing });
  let isFailing = false;
  async function withRetries(step, wanted, onFailing) {
    for (let attempt = 1;!wanted.aborted; attempt++) {
      try {
        return await step();
      } catch (error) {
        const waitMs = error instanceof PermanentFailure ? undefined : RETRY_AFTER_MS[attempt - 1];
        log.debug(`notification to ${destination.name}: attempt ${attempt} failed, as ${causeOf(error)}`);
        if (shutdown.aborted)
          return;
        if (waitMs === undefined || attempt === TELL_AT_ATTEMPT)
          onFailing(error);
        if (waitMs === undefined)
          return;
        await pause(AbortSignal.any([wanted, shutdown]), waitMs);
      }
    }
  }
  function tellOnce(problem, error) {
    if (!isFailing)
      tellUser(`${problem}: ${causeOf(error)}. Try: companion notify --test`);
    isFailing = true;
  }
  async function deliver(needs, withButtons) {
    const id = randomUUID();
    const allSettled = new AbortController;
    const stillOpen = () => needs.filter(({ settled }) => !settled.aborted);
    for (const { settled } of needs)
      settled.addEventListener("abort", () => stillOpen().length === 0 && allSettled.abort());
    let mayHaveArrived = false;
    await withRetries(async () => {
      const offered = withButtons && await buttons?.offer(withButtons);
      const [first, ...others] = stillOpen();
      if (!first)
        return;
      mayHaveArrived = true;
      await destination.send({ ...compose([first, ...others]), id, buttons: offered }, cutOff);
      isFailing = false;
      log.debug(`notification to ${destination.name}: sent ${first.event} for ${first.sessionId}`);
    }, allSettled.signal, (error) => tellOnce(`Notifications do not reach ${destination.name}`, error));
    const { withdraw } = destination;
    if (!withdraw || !mayHaveArrived)
      return;
    if (!allSettled.signal.aborted)
      await once(allSettled.signal, "abort");
    await withRetries(() => withdraw(id, cutOff), cutOff, (error) => log.warn(`Could not withdraw a message from ${destination.name}: ${causeOf(error)}`));
  }
  return (burst) => {
    const open = burst.filter(({ settled }) => !settled.aborted);
    const answerable = open.filter((need) => buttons?.canAnswer(need)).slice(0, MAX_WITH_BUTTONS);
    const others = open.filter((need) => !answerable.includes(need));
    for (const need of answerable)
      deliver([need], need);
    if (others.length > 0)
      deliver(others);
  };
}

// src/features/notifications/endings.ts
var endKey = (rootId) => `ended ${rootId}`;
var askedKey = (rootId) => `asked ${rootId}`;
var budgetKey = (rootId) => `budget ${rootId}`;
function watchEndings(context, needs, wording) {
  const { host, sessions, activity, away } = context;
  const seenTurns = new WeakSet;
  function raiseUnlessItGoesOn(key, need) {
    function isHeldBack() {
      const root = sessions.get(need.sessionId);
      return root.turn.state === "running" || away.willResume(root);
    }
    needs.settle(key);
    needs.raise(key, need, { isHeldBack });
  }
  function onTurnEnd(sessionId) {
    const { parentId, turn } = sessions.get(sessionId);
    if (parentId || seenTurns.has(turn))
      return;
    seenTurns.add(turn);
    if (turn.state === "failed")
      raiseUnlessItGoesOn(endKey(sessionId), { event: "failed", sessionId, text: wording.failed(turn.failure) });
    if (turn.state === "asked")
      raiseUnlessItGoesOn(askedKey(sessionId), { event: "asked", sessionId, text: wording.asked(turn.question) });
    if (turn.state === "aborted" && turn.by === "user")
      needs.settle(askedKey(sessionId));
  }
  function onIntervention(step) {
    const { sessionId } = step;
    if (step.action !== "stopped" || sessions.get(sessionId).parentId)
      return;
    const need = { sessionId, text: wording.stopped(step) };
    if (step.reason === "budget")
      needs.raise(budgetKey(sessionId), { ...need, event: "stopped" });
    else
      raiseUnlessItGoesOn(endKey(sessionId), { ...need, event: step.reason === "hung" ? "stalled" : "stopped" });
  }
  sessions.onTurnEnd(({ sessionId }) => onTurnEnd(sessionId));
  activity.on((done) => done.type === "intervention" && onIntervention(done));
  host.sessions.onEvent((event) => {
    if (event.type === "turn-started")
      needs.settle(endKey(event.sessionId));
    if (event.type === "prompt-opened" && event.prompt.kind === "question")
      needs.settle(askedKey(event.sessionId));
  });
  onUserMessage(host.sessions, (rootId) => [askedKey, budgetKey].forEach((key) => needs.settle(key(rootId))));
  sessions.onDeleted((sessionId) => [endKey, askedKey, budgetKey].forEach((key) => needs.settle(key(sessionId))));
}

// src/features/notifications/long-turns.ts
var keyOf = (rootId) => `finished ${rootId}`;
function watchLongTurns(context, needs, wording) {
  const { host, sessions, attention, activity, away, tui, settings } = context;
  const works = expiringMap({ max: 1000, ttlMs: WEEK_MS });
  const workOf = (sessionId) => works.get(sessions.treeOf(sessionId).root.id);
  function onChange({ root, isActive }) {
    needs.settle(keyOf(root.id));
    const work = works.get(root.id);
    if (!isActive) {
      if (work && !work.ended)
        onRest(root, work);
      return;
    }
    const isSameWork = work && (!work.ended || away.willResume(work.ended));
    if (isSameWork)
      work.ended = undefined;
    else
      works.set(root.id, { startedAt: Date.now(), refusals: 0, deferrals: new Set });
  }
  function onRest(root, work) {
    work.ended = root;
    const { id, turn } = root;
    const ms = Date.now() - work.startedAt;
    if (ms < settings.longTurnMs || turn.state !== "finished" && turn.state !== "asked")
      return;
    const question = turn.state === "asked" ? turn.question : undefined;
    const isSentAsQuestion = question === undefined ? needs.isUnsent(askedKey(id)) : settings.on.includes("asked");
    if (isSentAsQuestion)
      return;
    const isEmpty = turn.state === "finished" && turn.isEmpty === true;
    const text = wording.finished({ ms, isEmpty, question, refusals: work.refusals, deferrals: work.deferrals.size });
    const isHeldBack = () => away.willResume(root) || needs.isOpen(budgetKey(id));
    needs.raise(keyOf(id), { event: "finished", sessionId: id, text }, { isHeldBack });
  }
  sessions.onChange(onChange);
  onUserMessage(host.sessions, (rootId) => works.get(rootId)?.ended && works.delete(rootId));
  activity.on((done) => {
    const work = workOf(done.sessionId);
    if (!work || done.type !== "intervention")
      return;
    if (done.action === "refused")
      work.refusals++;
    if (done.action === "deferred")
      work.deferrals.add(done.questionId);
  });
  attention.onEvent((event) => {
    if (event.type === "closed" && event.outcome?.action === "deferred" && event.item.kind === "question")
      workOf(event.item.sessionId)?.deferrals.add(event.item.id);
  });
  tui.onInput((sessionId) => needs.settle(keyOf(sessionId)));
}

// src/features/notifications/needs.ts
var RECHECK_MS = 1000;
function createNeeds(context, onDue) {
  const { settings, sessions, tui, shutdown } = context;
  const open = expiringMap({ max: 1000, ttlMs: Infinity });
  const lastKeyPress = expiringMap({ max: 1000, ttlMs: WEEK_MS });
  const rootOf = (sessionId) => sessions.treeOf(sessionId).root.id;
  tui.onInput((sessionId) => lastKeyPress.set(rootOf(sessionId), performance.now()));
  tui.reportInputAlways();
  shutdown.addEventListener("abort", () => open.values().forEach(({ check }) => check()));
  function raise(key, need, { afterMs = 0, isHeldBack } = {}) {
    if (open.has(key) || !settings.on.includes(need.event))
      return;
    const settled = new AbortController;
    const earliest = performance.now() + afterMs;
    let isSent = false;
    let cancelTimer;
    function check() {
      cancelTimer?.();
      if (isSent || settled.signal.aborted)
        return;
      const untouchedAt = (lastKeyPress.get(rootOf(need.sessionId)) ?? -Infinity) + settings.delayMs;
      const waitMs = Math.max(Math.max(earliest, untouchedAt) - performance.now(), isHeldBack?.() ? RECHECK_MS : 0);
      if (waitMs > 0)
        return void (cancelTimer = after(shutdown, Math.ceil(waitMs), check));
      isSent = true;
      onDue({ ...need, settled: settled.signal });
    }
    open.set(key, { settled, isSent: () => isSent, check });
    settled.signal.addEventListener("abort", () => cancelTimer?.());
    cancelTimer = after(shutdown, 0, check);
  }
  function settle(key) {
    open.get(key)?.settled.abort();
    open.delete(key);
  }
  return {
    raise,
    settle,
    isOpen: (key) => open.has(key),
    isUnsent: (key) => open.get(key)?.isSent() === false
  };
}

// src/features/notifications/prompts.ts
function watchPrompts(context, needs, wording) {
  const { host, attention, settings, shutdown } = context;
  const questions = new Map;
  function update(item) {
    const state = item.handling?.status.state;
    if (state === "AUTO" || state === "UNCLASSIFIED")
      return needs.settle(item.id);
    const { id, sessionId } = item;
    const need = { event: "waiting", sessionId, text: wording.prompt(item), question: () => questions.get(id) };
    needs.raise(id, need, { afterMs: settings.delayMs });
  }
  host.questions.onOpen((question, closed) => {
    if (closed.aborted)
      return;
    questions.set(question.id, question);
    closed.addEventListener("abort", () => questions.delete(question.id));
  });
  attention.onEvent(({ type, item }) => {
    if (item.kind === "problem")
      return;
    if (type === "closed")
      needs.settle(item.id);
    else
      update(item);
  });
  shutdown.addEventListener("abort", () => attention.items().forEach(({ id }) => needs.settle(id)));
}

// src/features/notifications/stalls.ts
var GRACE_MS = 1e4;
var LONG_RETRYING_MS = 30 * 60000;
var hungKey = (sessionId) => `hung ${sessionId}`;
var retryKey = (sessionId) => `retrying ${sessionId}`;
function watchStalls({ host, sessions }, needs, wording) {
  const retryingSince = expiringMap({ max: 1000, ttlMs: WEEK_MS });
  function onRetry(sessionId, nextAttemptAt) {
    const since = retryingSince.get(sessionId) ?? Date.now();
    retryingSince.set(sessionId, since);
    if (nextAttemptAt - since >= LONG_RETRYING_MS)
      needs.raise(retryKey(sessionId), {
        event: "stalled",
        sessionId,
        text: wording.retrying(nextAttemptAt - Date.now())
      });
  }
  sessions.onHung(({ sessionId, silentMs }) => needs.raise(hungKey(sessionId), { event: "stalled", sessionId, text: wording.hung(silentMs) }, { afterMs: GRACE_MS }));
  host.sessions.onEvent((event) => {
    const { type, sessionId } = event;
    if (type !== "described")
      needs.settle(hungKey(sessionId));
    if (event.type === "retry-scheduled")
      onRetry(sessionId, event.nextAttemptAt);
    if (type !== "call-started" && type !== "turn-ended")
      return;
    retryingSince.delete(sessionId);
    needs.settle(retryKey(sessionId));
  });
}

// src/features/notifications/index.ts
var LAST_REQUESTS_MS = 1000;
function startNotifications(context) {
  const { settings, tellUser, shutdown } = context;
  const { usable, problem, hideToken } = openDestinations(settings, process.env);
  if (problem)
    tellUser(problem);
  const cutOff = new AbortController;
  shutdown.addEventListener("abort", () => after(cutOff.signal, LAST_REQUESTS_MS, () => cutOff.abort()));
  const wording = createWording(hideToken);
  const parts = { compose: createComposer(context, wording), wording, hideToken, cutOff: cutOff.signal };
  const deliveries = usable.map((destination) => createDelivery(context, destination, parts));
  const needs = createNeeds(context, (need) => addToBurst(need));
  watchPrompts(context, needs, wording);
  watchStalls(context, needs, wording);
  watchEndings(context, needs, wording);
  watchLongTurns(context, needs, wording);
  const addToBurst = gatherBursts((burst) => deliveries.forEach((deliver) => deliver(burst)), shutdown);
}
export {
  startNotifications
};

import {
  describeFailure,
  counted,
  formatDuration,
  formatCost,
  describeHold,
  PermanentFailure,
  QuotaUsedUp,
  openDestinations
} from "./chunk-qbqfdr7e.js";
import {
  sha256,
  withoutEscapes,
  terminalSafe,
  describeError,
  shorten,
  excerpt,
  DAY_MS,
  WEEK_MS,
  EVENTS,
  expiringMap,
  askedIn,
  redact,
  leftOpenBy,
  after,
  pause,
  permissionSubjects,
  findQuestion,
  isAtWork,
  checkOf,
  outcomeOf,
  onUserMessage,
  TEXT_PREFIX
} from "./chunk-wzndqcbt.js";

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

// src/features/notifications/calls.ts
var HANDED_OVER = "handed over";
function createCalls(context, { onDue, onResumed }) {
  const { settings, sessions, away, tui, shutdown } = context;
  const groups = expiringMap({ max: 1000, ttlMs: Infinity });
  const lastKeyPress = expiringMap({ max: 1000, ttlMs: WEEK_MS });
  tui.onInput((sessionId) => lastKeyPress.set(sessions.rootOf(sessionId).id, performance.now()));
  tui.reportInputAlways();
  shutdown.addEventListener("abort", () => {
    for (const { call, settled } of groups.values().flat())
      if (call.event === "waiting")
        settled.abort(call.question && away.isOn() ? HANDED_OVER : undefined);
  });
  const toDue = ({ call, settled }) => ({ ...call, text: call.text(), settled: settled.signal });
  function check(open) {
    const { call, earliest, settled } = open;
    open.cancelTimer?.();
    if (open.isSent || call.isOnHold || settled.signal.aborted)
      return;
    const untouchedAt = (lastKeyPress.get(sessions.rootOf(call.sessionId).id) ?? -Infinity) + settings.delayMs;
    const waitMs = Math.max(earliest, untouchedAt) - performance.now();
    if (waitMs > 0)
      return void (open.cancelTimer = after(shutdown, Math.ceil(waitMs), () => check(open)));
    open.isSent = true;
    onDue(toDue(open));
    call.onSent?.();
  }
  function set(group, calls, isTaken = false) {
    const before = groups.get(group) ?? [];
    const now = calls.filter(({ event }) => settings.on.includes(event)).map((call) => {
      const earliest = performance.now() + (call.afterMs ?? 0);
      const same = before.find((open) => open.call.key === call.key);
      return same ? Object.assign(same, { call }) : { call, earliest, settled: new AbortController, isSent: call.wasSent ?? false };
    });
    if (now.length > 0)
      groups.set(group, now);
    else
      groups.delete(group);
    for (const open of before)
      if (!now.includes(open))
        open.settled.abort(isTaken && open.call.question ? HANDED_OVER : undefined);
    for (const open of now)
      if (open.isSent && open.call.question && !before.includes(open))
        onResumed(toDue(open));
    queueMicrotask(() => [...before, ...now].forEach(check));
  }
  return { set };
}

// src/features/notifications/compose.ts
import { basename } from "node:path";

// src/report/outcome-words.ts
var LISTED_PATHS = 3;
function describeOutcome(outcome, check) {
  if (outcome !== "done")
    return outcome;
  if (check && check.weakened.length > 0)
    return "done, tests weakened";
  return check?.status === "passed" ? "done, not verified" : "done, not checked";
}
function describeCheck(check) {
  if (!check)
    return "Its work was not checked.";
  const { status, weakened, isBlind } = check;
  const result = {
    passed: "Its check passed.",
    failed: "Its check failed.",
    "timed-out": "Its check ran out of time.",
    stale: "Its latest work was not checked."
  }[status];
  if (weakened.length === 0)
    return isBlind ? `${result} Git could not show all that changed, so it is not known whether tests were weakened.` : result;
  const named = weakened.filter(Boolean).slice(0, LISTED_PATHS).join(", ");
  const more = named && weakened.length > LISTED_PATHS ? ` and ${weakened.length - LISTED_PATHS} more` : "";
  return `${result} It may have weakened the tests${named && `: ${named}`}${more}.`;
}

// src/report/intervention-words.ts
var LIMITS = new Map([
  ["refusal-limit", "the limit of refusals was reached, so its prompts now wait"],
  ["hang-limit", "it kept hanging after it was resumed"],
  ["retry-limit", "it kept failing for as long as resumes are tried"],
  ["restart-limit", "its host kept stopping after it was resumed"],
  ["late-reset", "its limit resets too late for this night"],
  ["budget", "it has spent its budget"],
  ["too-late", "its resume was overdue for too long"],
  ["run", "it was started by opencode run, which has exited"],
  ["host-error", "the host did not carry out the plugin's step"],
  ["switched-off", "away mode went off before the wait was over"],
  ["undo", "you had an undo open, which a resume would have made permanent"]
]);
function describeLoopCause(detail, amount) {
  const often = amount === null ? "again and again" : counted(amount, "time");
  if (detail === "output-limit")
    return `its reply was cut off at the output limit ${often}`;
  if (detail === "compaction")
    return `it was compacted after every step, ${often}`;
  return detail ? `the same ${detail} call failed ${often}` : `the same call got the same result ${often}`;
}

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
    failed: ({ cause, status, retryAfterMs = 0 }) => `failed. ${describeFailure(cause)}${status ? ` (HTTP ${status})` : ""}.${retryAfterMs >= 60000 ? ` The provider asks for a wait of ${formatDuration(retryAfterMs)}.` : ""}`,
    quota: "is over its provider's quota, so the account may be empty. Away mode keeps trying.",
    cut: "was cut off when its host stopped, and away mode has left it to you.",
    hung: (silentMs) => `has shown no progress for ${formatDuration(silentMs)}.`,
    longCommand: (ms, isInBackground) => `has had a command running${isInBackground ? " in the background" : ""} for ${formatDuration(ms)}. It may never end, and has not been stopped.`,
    retrying: (nextInMs) => `cannot get an answer from its provider. OpenCode tries again in ${formatDuration(nextInMs)}.`,
    stopped(step) {
      if (step.reason === "loop")
        return `was stopped: ${describeLoopCause(step.detail && name(step.detail), step.amount)}.`;
      return step.reason === "budget" ? `was stopped at ${"detail" in step && step.detail ? "the night's" : "its"} budget, with ${formatCost(step.amount)} spent.` : `was stopped after ${formatDuration(step.amount)} without progress, and has not been resumed.`;
    },
    asked: (question) => `ended on a question: ${clean(question)}`,
    notDone: (what, detail = "") => `${what}${detail ? `: ${clean(detail)}` : "."}`,
    failing: (status, detail = "") => `ended with its check ${status === "failed" ? "failing" : "running out of time"}.${detail && ` It said: ${clean(detail)}`}`,
    weakened: (paths) => `may have weakened the tests: ${clean(paths.filter(Boolean).join(", ")) || "see its changes"}`,
    finished({ evidence, ms, isEmpty, question, refusals, deferrals }) {
      const closed = [
        refusals > 0 && `refused ${counted(refusals, "permission")}`,
        deferrals > 0 && `deferred ${counted(deferrals, "question")}`
      ].filter(Boolean);
      return [
        `ended its turn after ${formatDuration(ms)}${isEmpty ? ", with an empty reply" : ""}.`,
        evidence,
        closed.length > 0 && `A timer ${closed.join(" and ")}, so work may be left undone.`,
        question !== undefined && `It asked: ${clean(question)}`
      ].filter(Boolean).join(" ");
    }
  };
}

// src/features/notifications/compose.ts
var MAX_CHARS = 1300;
var LISTED_CALLS = 6;
var LINE_CHARS = 200;
var PRIORITIES = ["high", "normal", "low"];
var HEADINGS = {
  waiting: "Waiting for you",
  failed: "Failed",
  stalled: "Stalled",
  stopped: "Stopped",
  asked: "Ended on a question",
  finished: "Turn ended"
};
function createComposer({ sessions, roots, settings, paths }, { name }) {
  function describe(call) {
    if (call.subject)
      return `${call.subject} ${call.text}`;
    const root = sessions.rootOf(call.sessionId);
    const child = root.id === call.sessionId ? "" : ` › "${name(sessions.get(call.sessionId).title) || "a subagent"}"`;
    return `"${name(root.title || roots.recordOf(root.id).title) || "Untitled session"}"${child} ${call.text}`;
  }
  function list(calls) {
    const lines = calls.slice(0, LISTED_CALLS).map((call) => shorten(describe(call).replaceAll(`
`, " "), LINE_CHARS));
    return [...lines, ...calls.length > LISTED_CALLS ? [`And ${calls.length - LISTED_CALLS} more.`] : []].join(`
`);
  }
  return (calls) => {
    const sorted = calls.toSorted((a, b) => EVENTS.indexOf(a.event) - EVENTS.indexOf(b.event));
    const [first = calls[0]] = sorted;
    const project = shorten(terminalSafe(basename(paths.mainRoot)), NAME_CHARS);
    const more = calls.length > 1 ? `, and ${calls.length - 1} more` : "";
    const message = !settings.details ? `In ${project}: ${[...new Set(sorted.map(({ event }) => event))].join(", ")}.` : calls.length > 1 ? list(sorted) : describe(first);
    return {
      event: first.event,
      title: `${settings.details && first.heading || HEADINGS[first.event]} in ${project}${more}`,
      message: shorten(message, MAX_CHARS),
      sessionId: sessions.rootOf(first.sessionId).id || null,
      directory: paths.directory,
      priority: PRIORITIES.find((each) => calls.some(({ priority = "high" }) => priority === each)) ?? "high"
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
async function listenForTaps(taps, since, { onTap, onFailing }, signal) {
  let failures = 0;
  while (!signal.aborted) {
    const connectedAt = performance.now();
    let cause = "the server keeps closing the connection";
    try {
      for await (const value of taps.listen(Math.max(0, Date.now() - since), signal))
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
var valueOf = (secret, index) => sha256(`${secret} ${index}`, "hex").slice(0, 32);
function createButtons(context, taps, { compose, wording, causeOf, onFailing }) {
  const { host, roots, away, inbox, log, tellUser, shutdown } = context;
  const choices = new Map;
  const offered = new WeakMap;
  const answering = new Set;
  let listening;
  let staysLoaded;
  function askedIn({ question }) {
    const kept = question?.deferred()?.subquestions ?? [];
    return question?.open()?.subquestions ?? (kept.some(({ isAltered }) => isAltered) ? [] : kept);
  }
  function optionsOf(call) {
    const [only, another] = askedIn(call);
    if (!only || another || only.multiple || !wording.showsWhole(only))
      return [];
    const { options } = only;
    if (new Set(options.map(({ label }) => wording.name(label)).filter(Boolean)).size < options.length)
      return [];
    const onPhone = Buffer.from(compose([call]).message).subarray(0, BYTES_ON_A_PHONE).toString();
    const [, ...optionLines] = onPhone.split(`
`);
    return options.slice(0, MAX_BUTTONS).flatMap((option, index) => optionLines[index] === wholeOptionLine(option) ? { label: option.label, index } : []);
  }
  async function answerOpen(open, index) {
    const label = open.subquestions[0]?.options[index]?.label;
    if (label !== undefined)
      await open.reply(toReply(open, label));
    return leftOpenBy(await open.closedBy(), open.subquestions).length === 0;
  }
  async function answerDeferred({ question, index }) {
    const { id: questionId, rootId } = question;
    const { act, readQuestion } = await inbox();
    const [asked] = await readQuestion(rootId, questionId) ?? [];
    if (!asked || !away.isOn())
      return;
    const label = asked.options[index]?.label;
    const problem = label ? await act({
      kind: "answer",
      sessionId: rootId,
      questionId,
      steps: [{ header: asked.header, text: asked.text, answers: [label] }],
      isByButton: true
    }) : "Its text is not stored, and its session no longer shows it.";
    if (!problem)
      return;
    question.note({ secret: "" });
    for (const [value, choice] of choices)
      if (choice.question.id === questionId)
        choices.delete(value);
    tellUser(`An answer that you gave in a notification did not go to its session, and its buttons are now off. ${problem}`);
  }
  async function onTap(value) {
    const choice = choices.get(value);
    if (!choice || answering.has(choice.question.id))
      return;
    const { question, index } = choice;
    const open = question.open();
    if (open)
      choices.delete(value);
    answering.add(question.id);
    try {
      if (!open || !await answerOpen(open, index))
        await answerDeferred(choice);
    } catch (error) {
      log.warn("Answering from a notification failed", error);
      tellUser("OpenCode did not confirm an answer that you gave in a notification. Its question may still be open.");
    } finally {
      answering.delete(question.id);
    }
  }
  function listen(since) {
    if (listening && listening.since <= since)
      return;
    listening?.stop.abort();
    listening = { since, stop: new AbortController };
    const signal = AbortSignal.any([listening.stop.signal, shutdown]);
    listenForTaps(taps, since, { onTap: (value) => void onTap(value), onFailing }, signal);
  }
  function keepLoaded() {
    if (![...choices.values()].some(({ question }) => !question.open()))
      staysLoaded = void staysLoaded?.abort();
    else if (!staysLoaded)
      host.sessions.keepLoaded(AbortSignal.any([(staysLoaded = new AbortController).signal, shutdown]));
  }
  roots.onChange(() => queueMicrotask(keepLoaded));
  function register(call, question, secret, indexes, since) {
    for (const index of indexes)
      choices.set(valueOf(secret, index), { question, index });
    listen(since);
    keepLoaded();
    call.settled.addEventListener("abort", () => {
      for (const index of indexes)
        choices.delete(valueOf(secret, index));
      keepLoaded();
      if (choices.size === 0)
        listening = void listening?.stop.abort();
    });
  }
  return {
    canAnswer: (call) => optionsOf(call).length > 0,
    async offer(call) {
      if (offered.has(call))
        return offered.get(call);
      try {
        await taps.check(shutdown);
      } catch (error) {
        if (error instanceof PermanentFailure)
          return void tellUser(`Answer buttons do not work: ${causeOf(error)}. Try: companion notify --test`);
      }
      const { question } = call;
      const options = optionsOf(call);
      if (!question || options.length === 0 || call.settled.aborted)
        return;
      const secret = question.kept()?.called.secret || randomBytes(16).toString("hex");
      question.note({ secret });
      register(call, question, secret, options.map(({ index }) => index), Date.now());
      offered.set(call, options.map(({ label, index }) => ({ label: wording.name(label), value: valueOf(secret, index) })));
      return offered.get(call);
    },
    resume(call) {
      const { question } = call;
      const { at = 0, called } = question?.kept() ?? {};
      const indexes = Array.from({ length: MAX_BUTTONS }, (_, index) => index);
      if (question && called?.secret)
        register(call, question, called.secret, indexes, Math.max(at, away.situation().awaySince));
    }
  };
}
function toReply({ subquestions: [asked] }, label) {
  const [question, answer] = [asked?.text ?? "", label].map((text) => JSON.stringify(excerpt(text)));
  return {
    answers: [[label]],
    shownAnswers: [[`${label} [from a notification]`]],
    resultText: `${TEXT_PREFIX} The user chose this, with a button in a notification:
- ${question}: ${answer}`,
    isPersons: true
  };
}

// src/features/notifications/delivery.ts
var RETRY_AFTER_MS = [1000, 5000, 30000, 120000, 600000];
var QUOTA_RETRY_MS = 5 * 60000;
var TELL_AT_ATTEMPT = 3;
var MAX_WITH_BUTTONS = 3;
function createDelivery(context, destination, parts) {
  const { host, log, tellUser, shutdown } = context;
  const { compose, wording, hideToken, cutOff } = parts;
  const causeOf = (error) => hideToken(describeError(error));
  const onTapsFailing = (error) => tellOnce(`Taps on buttons do not come back from ${destination.name}`, error);
  const buttons = destination.taps && createButtons(context, destination.taps, { compose, wording, causeOf, onFailing: onTapsFailing });
  let isFailing = false;
  async function withRetries(step, wanted, onFailing, outlastsQuota = false) {
    for (let attempt = 1, refusals = 0;!wanted.aborted; ) {
      try {
        return await step();
      } catch (error) {
        log.debug(`notification to ${destination.name}: attempt ${attempt + refusals} failed, as ${causeOf(error)}`);
        if (shutdown.aborted)
          return;
        const isQuota = error instanceof QuotaUsedUp;
        const isFinal = error instanceof PermanentFailure || isQuota && !outlastsQuota;
        const waitMs = isFinal ? undefined : isQuota ? Math.min(RETRY_AFTER_MS[refusals] ?? Infinity, QUOTA_RETRY_MS) : RETRY_AFTER_MS[attempt - 1];
        if (waitMs === undefined || isQuota || attempt === TELL_AT_ATTEMPT)
          onFailing(error);
        if (waitMs === undefined)
          return;
        if (isQuota)
          refusals++;
        else
          attempt++;
        await pause(AbortSignal.any([wanted, shutdown]), waitMs);
      }
    }
  }
  function tellOnce(problem, error) {
    const advice = error instanceof QuotaUsedUp ? "What still needs you is sent once it is back." : "Try: companion notify --test";
    if (!isFailing)
      tellUser(`${problem}: ${causeOf(error)}. ${advice}`);
    isFailing = true;
  }
  function whenSettled(calls) {
    const all = new AbortController;
    const check = () => calls.every(({ settled }) => settled.aborted) && all.abort();
    for (const { settled } of calls)
      settled.addEventListener("abort", check);
    check();
    return all.signal;
  }
  async function withdrawOnceSettled(id, calls) {
    const { withdraw } = destination;
    if (!withdraw)
      return;
    const allSettled = whenSettled(calls);
    if (!allSettled.aborted)
      await once(allSettled, "abort");
    if (calls.some(({ settled }) => settled.reason === HANDED_OVER))
      return;
    await withRetries(() => withdraw(id, cutOff), cutOff, (error) => log.warn(`Could not withdraw a message from ${destination.name}: ${causeOf(error)}`));
  }
  async function send(calls, withButtons) {
    const id = randomUUID();
    const isGoodNews = calls.every(({ priority }) => priority === "low");
    let mayHaveArrived = false;
    let heldBack;
    async function attempt() {
      const offered = withButtons && await buttons?.offer(withButtons);
      const [first, ...others] = calls.filter(({ settled }) => !settled.aborted);
      if (!first)
        return;
      const message = { ...compose([first, ...others]), id, buttons: offered };
      if (shutdown.aborted && host.isRun && destination.sendAfterExit?.(message))
        return;
      await destination.send(message, cutOff).catch((error) => {
        mayHaveArrived ||= !(error instanceof QuotaUsedUp);
        throw error;
      });
      mayHaveArrived = true;
      isFailing = false;
      if (destination.withdraw)
        for (const { question } of calls)
          question?.note({ messageId: calls.length === 1 ? id : "" });
      log.debug(`notification to ${destination.name}: sent ${first.event} for ${first.sessionId}`);
    }
    function onFailing(error) {
      tellOnce(`Notifications do not reach ${destination.name}`, error);
      if (!(error instanceof QuotaUsedUp) || isGoodNews || heldBack)
        return;
      host.sessions.keepLoaded(AbortSignal.any([(heldBack = new AbortController).signal, shutdown]));
      for (const call of calls)
        call.onUnsent?.("held-back");
    }
    await withRetries(attempt, whenSettled(calls), onFailing, !isGoodNews);
    heldBack?.abort();
    if (heldBack)
      for (const call of calls)
        call.onUnsent?.();
    if (mayHaveArrived && !isGoodNews)
      await withdrawOnceSettled(id, calls);
  }
  function deliver(burst) {
    const open = burst.filter(({ settled }) => !settled.aborted);
    const answerable = open.filter((call) => buttons?.canAnswer(call)).slice(0, MAX_WITH_BUTTONS);
    const others = open.filter((call) => !answerable.includes(call));
    for (const call of answerable)
      send([call], call);
    if (others.length > 0)
      send(others);
  }
  function resume(call) {
    if (!destination.withdraw)
      return;
    const { messageId } = call.question?.kept()?.called ?? {};
    if (messageId === undefined)
      return queueMicrotask(() => deliver([call]));
    buttons?.resume(call);
    if (messageId)
      withdrawOnceSettled(messageId, [call]);
  }
  return { deliver, resume };
}

// src/features/notifications/long-turns.ts
var capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
var groupOf = (rootId) => `finished ${rootId}`;
function watchLongTurns(context, calls, wording) {
  const { roots, tui, settings } = context;
  const underWay = new Set;
  roots.onChange(({ record, needs }) => {
    const { id: sessionId, workSince, sinceMessage } = record;
    const { end, plan, examining, called, budgetStop, refusals, deferred } = sinceMessage;
    if (isAtWork(record) || plan || examining) {
      underWay.add(sessionId);
      return calls.set(groupOf(sessionId), []);
    }
    const ms = Date.now() - workSince;
    if (!underWay.delete(sessionId) || ms < settings.longTurnMs || budgetStop)
      return;
    if (record.task?.isOpen)
      return;
    if (end?.state !== "finished" && end?.state !== "asked")
      return;
    const [outcome, check] = [outcomeOf(record), checkOf(record)];
    if (outcome && outcome !== "done" && outcome !== "verified" || needs.some(({ kind }) => kind === "weakened"))
      return;
    const isUnsent = needs.some((need) => need.kind === "asked" && !need.isRepeated && !called.includes(need.key));
    const isSentAsQuestion = end.state === "asked" && !outcome || isUnsent;
    if (isSentAsQuestion && settings.on.includes("asked"))
      return;
    const isEmpty = end.state === "finished" && end.isEmpty === true;
    const evidence = outcome ? describeCheck(check) : undefined;
    const heading = outcome ? capitalised(describeOutcome(outcome, check)) : undefined;
    const question = end.state === "asked" && !outcome ? end.question : undefined;
    const text = () => wording.finished({ evidence, ms, isEmpty, question, refusals, deferrals: deferred.length });
    const priority = question !== undefined ? "high" : isEmpty || needs.length > 0 ? "normal" : "low";
    calls.set(groupOf(sessionId), [{ key: "finished", event: "finished", heading, sessionId, text, priority }]);
  });
  tui.onInput((sessionId) => calls.set(groupOf(sessionId), []));
}

// src/features/notifications/repeats.ts
function watchRepeats({ host, sessions, attention, activity, tui }) {
  const called = expiringMap({ max: 1000, ttlMs: DAY_MS });
  const rootOf = (sessionId) => sessions.rootOf(sessionId).id;
  function forget(sessionId) {
    for (const [id, { rootId }] of called)
      if (rootId === rootOf(sessionId))
        called.delete(id);
  }
  onUserMessage(host.sessions, forget);
  tui.onInput(forget);
  attention.onEvent((event) => {
    const earlier = called.peek(event.item.id);
    if (!earlier || event.type !== "closed")
      return;
    earlier.closedAt = Date.now();
    if (event.outcome?.action === "deferred")
      earlier.wasTimer = true;
  });
  activity.on((done) => {
    if (done.type !== "intervention" || done.action !== "deferred" && done.action !== "refused")
      return;
    for (const earlier of called.values()) {
      const { id, kind, sessionId } = earlier.prompt;
      if (done.action === "deferred" ? id === done.questionId : kind === "permission" && sessionId === done.sessionId)
        earlier.wasTimer = true;
    }
  });
  return {
    noteCall: (prompt) => called.set(prompt.id, { prompt, rootId: rootOf(prompt.sessionId), calledAt: Date.now() }),
    closedAfterMs(prompt) {
      const isSame = (earlier) => earlier.rootId === rootOf(prompt.sessionId) && subjectOf(earlier.prompt) === subjectOf(prompt);
      const same = called.values().find((earlier) => earlier.wasTimer && isSame(earlier));
      return same?.closedAt && same.closedAt - same.calledAt;
    }
  };
}
function subjectOf(prompt) {
  if (prompt.kind === "permission")
    return JSON.stringify([prompt.action, prompt.resources]);
  const texts = prompt.kind === "form" ? [prompt.title] : prompt.subquestions.map(({ text }) => text);
  return texts.join().toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
}

// src/features/notifications/needs.ts
var GRACE_MS = 1e4;
function watchNeeds(context, calls, wording) {
  const { host, roots, away, settings } = context;
  const questions = new Map;
  const repeats = watchRepeats(context);
  function ofQuestion(rootId, id) {
    const question = {
      id,
      rootId,
      open: () => questions.get(id),
      kept: () => findQuestion(roots.recordOf(rootId), id),
      deferred: () => roots.recordOf(rootId).undecided.find((each) => each.id === id),
      note: (called) => roots.tell(rootId, { type: "question-called", id, called })
    };
    return {
      question,
      wasSent: away.isOn() && question.kept()?.called.isDue,
      onSent: () => question.note({ isDue: true })
    };
  }
  function toCall(need, { record }) {
    const { key, kind, isOnHold } = need;
    const ofRoot = {
      key,
      sessionId: record.id,
      isOnHold,
      wasSent: record.sinceMessage.called.includes(key) && !record.sinceMessage.unsent?.[key],
      onSent: () => roots.tell(record.id, { type: "user-called", key, unsent: "gathered" }),
      onUnsent: (unsent) => roots.tell(record.id, { type: "user-called", key, unsent })
    };
    switch (need.kind) {
      case "waiting": {
        let onSent = function() {
          repeats.noteCall(prompt);
          asked.onSent?.();
        };
        const { prompt } = need;
        const { id, sessionId } = prompt;
        const closedAfterMs = repeats.closedAfterMs(prompt);
        const afterMs = settings.delayMs + (closedAfterMs === undefined ? 0 : closedAfterMs + GRACE_MS);
        const asked = prompt.kind === "question" ? ofQuestion(record.id, id) : {};
        return { key, event: "waiting", sessionId, text: () => wording.prompt(prompt), afterMs, ...asked, onSent };
      }
      case "deferred": {
        const { id, sessionId, subquestions } = need.question;
        const text = () => wording.prompt({ id, kind: "question", subquestions });
        const asked = ofQuestion(record.id, id);
        if (away.isOn())
          return { key, event: "waiting", sessionId, text, ...asked };
        if (need.question.called.isDue)
          queueMicrotask(() => asked.question?.note({ isDue: undefined, messageId: undefined, secret: undefined }));
        return;
      }
      case "hung":
      case "retrying": {
        const text = () => need.kind === "hung" ? wording.hung(need.silentMs) : wording.retrying(need.nextAttemptAt - Date.now());
        const { sessionId } = need;
        return {
          key,
          event: "stalled",
          sessionId,
          text,
          afterMs: kind === "hung" ? GRACE_MS : 0
        };
      }
      case "long-command": {
        const text = () => wording.longCommand(need.ms, need.isInBackground);
        return { key, event: "stalled", heading: "Long command", sessionId: need.sessionId, isOnHold, text };
      }
      case "failed":
        return { ...ofRoot, event: "failed", text: () => wording.failed(need.failure) };
      case "quota":
        return { ...ofRoot, event: "failed", heading: "Quota", text: () => wording.quota };
      case "cut":
        return record.sinceMessage.gaveUp && { ...ofRoot, event: "failed", text: () => wording.cut };
      case "stopped":
      case "over-budget":
        return {
          ...ofRoot,
          event: need.step.reason === "hung" ? "stalled" : "stopped",
          text: () => wording.stopped(need.step)
        };
      case "asked":
        return need.isRepeated ? undefined : {
          ...ofRoot,
          event: "asked",
          heading: outcomeOf(record) === "blocked" ? "Blocked" : undefined,
          text: () => wording.asked(need.question)
        };
      case "blocked":
        return { ...ofRoot, event: "asked", heading: "Blocked", text: () => wording.notDone("is blocked", need.detail) };
      case "unfinished":
        return {
          ...ofRoot,
          event: "stopped",
          heading: "Unfinished",
          text: () => wording.notDone("stopped with its work unfinished", need.detail)
        };
      case "failing":
        return { ...ofRoot, event: "failed", heading: "Failing", text: () => wording.failing(need.status, need.detail) };
      case "weakened":
        return { ...ofRoot, event: "failed", heading: "Tests weakened", text: () => wording.weakened(need.paths) };
      case "paused":
      case "refused":
        return;
    }
  }
  host.questions.onOpen((question, closed) => {
    if (closed.aborted)
      return;
    questions.set(question.id, question);
    closed.addEventListener("abort", () => questions.delete(question.id));
  });
  roots.onChange((standing) => calls.set(standing.record.id, standing.needs.flatMap((need) => toCall(need, standing) ?? []), standing.isGone === "taken"));
}

// src/features/notifications/queue.ts
function watchQueue({ activity }, calls) {
  activity.on((done) => {
    if (done.type !== "queue")
      return;
    const about = { key: `${done.news} ${Date.now()}`, sessionId: done.sessionId, subject: "The queue" };
    const due = [];
    if (done.news === "held" && done.left > 0 && done.hold.reason !== "aborted") {
      const text = `is held, with ${counted(done.left, "task")} left: ${describeHold(done.hold)}`;
      due.push({ ...about, event: "stopped", heading: "Queue held", text: () => text });
    }
    if (done.news === "ended") {
      const { tasks, verified, needYou } = done;
      const others = tasks - verified - needYou;
      const parts = [
        `${needYou} ${needYou === 1 ? "needs" : "need"} you`,
        `${verified} verified`,
        ...others > 0 ? [`${others} not verified`] : []
      ];
      const priority = needYou > 0 ? "normal" : "low";
      due.push({
        ...about,
        event: "finished",
        heading: "Queue done",
        priority,
        text: () => `has ended after ${counted(tasks, "task")}: ${parts.join(", ")}.`
      });
    }
    calls.set("queue", due);
  });
}

// src/features/notifications/silent-alarm.ts
import { basename as basename2 } from "node:path";
var FIRST_RETRY_MS = 1000;
var TELL_AT_FAILURE2 = 3;
var SHORTEST_WORK_MS = 1000;
var IMMEDIATE_ALARMS = 30;
function keepSilentAlarm(context, { name, alarms }, parts) {
  if (alarms && context.settings.on.includes("silent"))
    keepAlarm(context, name, alarms, parts);
}
async function keepAlarm(context, server, alarms, { hideToken, cutOff }) {
  const { awayWork, settings, log, tellUser, shutdown } = context;
  const { silentMs } = settings;
  const renewMs = silentMs / 2;
  const tickMs = Math.min(60000, silentMs / 10);
  let workSince;
  let immediateAlarmsAt = [];
  let setAt = -Infinity;
  let own = "none";
  let hasRung = false;
  let isSupported;
  const toCancel = new Map;
  let changed = new AbortController;
  const since = (at) => Math.abs(Date.now() - at);
  function dropOwn() {
    if (own !== "none")
      toCancel.set(awayWork.id, Date.now());
    own = "none";
  }
  awayWork.onChange((isOngoing) => {
    workSince = isOngoing ? Date.now() : undefined;
    if (!isOngoing)
      dropOwn();
    changed.abort();
  });
  awayWork.onTakenOver((id) => {
    toCancel.set(id, Date.now());
    changed.abort();
  });
  shutdown.addEventListener("abort", () => {
    changed.abort();
    if (workSince !== undefined)
      toCancel.delete(awayWork.id);
    if (isSupported !== false)
      for (const id of toCancel.keys())
        alarms.cancelAfterExit(id);
  });
  async function probe() {
    isSupported = await alarms.areSupported(cutOff);
    if (!isSupported)
      log.warn(`${server} cannot replace a message, so it gets no "silent" alarm.`);
  }
  async function set() {
    const startedAt = Date.now();
    if (own === "none" && immediateAlarmsAt.length < IMMEDIATE_ALARMS)
      immediateAlarmsAt.push(startedAt);
    if (own === "none")
      own = "uncertain";
    toCancel.delete(awayWork.id);
    await alarms.set({ id: awayWork.id, ...alarmText(context) }, silentMs, cutOff);
    setAt = startedAt;
    if (!toCancel.has(awayWork.id))
      own = "set";
  }
  async function cancel(id) {
    await alarms.cancel(id, cutOff);
    toCancel.delete(id);
    if (id === awayWork.id)
      hasRung = false;
  }
  function nextRequest() {
    if (own === "set" && since(setAt) >= silentMs) {
      hasRung = true;
      dropOwn();
    }
    for (const [id, wantedAt] of toCancel)
      if (since(wantedAt) > silentMs + DAY_MS)
        toCancel.delete(id);
    const [id] = toCancel.keys();
    immediateAlarmsAt = immediateAlarmsAt.filter((at) => since(at) < DAY_MS);
    const isLasting = workSince !== undefined && since(workSince) >= SHORTEST_WORK_MS;
    const isDue = since(setAt) >= renewMs || own !== "set" && immediateAlarmsAt.length < IMMEDIATE_ALARMS;
    const request = isLasting && isDue && (!id || failures % 2 === 1 && !hasRung) ? set : id ? () => cancel(id) : undefined;
    return request && (isSupported ? request : probe);
  }
  let failures = 0;
  let isTold = false;
  function onFailure(error) {
    const cause = hideToken(describeError(error));
    const isPermanent = error instanceof PermanentFailure;
    log.debug(`silent alarm at ${server}: attempt ${++failures} failed, as ${cause}`);
    if (!isTold && !shutdown.aborted && (isPermanent || failures >= TELL_AT_FAILURE2)) {
      isTold = true;
      tellUser(`The "silent" alarm at ${server} may be missing or ring falsely: ${cause}. Try: companion notify --test`);
    }
    return isPermanent ? renewMs / 2 : Math.min(tickMs, FIRST_RETRY_MS * 2 ** (failures - 1));
  }
  while (!shutdown.aborted) {
    if (isSupported === false)
      return;
    const { signal } = changed = new AbortController;
    const request = nextRequest();
    const idleMs = workSince === undefined ? DAY_MS : since(workSince) < SHORTEST_WORK_MS ? SHORTEST_WORK_MS : tickMs;
    try {
      await (request ? request() : pause(signal, idleMs));
      failures = 0;
    } catch (error) {
      await pause(signal, onFailure(error));
    }
  }
}
function alarmText({ paths, settings }) {
  const project = shorten(terminalSafe(basename2(paths.mainRoot)), NAME_CHARS);
  return {
    title: `No sign of life from ${project}`,
    message: `OpenCode had work under way in ${project}, and has not been heard from for ${formatDuration(settings.silentMs)}. It may have stopped, or its machine may be asleep or offline.`
  };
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
  for (const destination of usable)
    keepSilentAlarm(context, destination, parts);
  const calls = createCalls(context, {
    onDue: (call) => addToBurst(call),
    onResumed: (call) => deliveries.forEach(({ resume }) => resume(call))
  });
  watchNeeds(context, calls, wording);
  watchLongTurns(context, calls, wording);
  watchQueue(context, calls);
  const addToBurst = gatherBursts((burst) => {
    for (const { deliver } of deliveries)
      deliver(burst);
    for (const call of burst)
      if (!call.settled.aborted)
        call.onUnsent?.();
  }, shutdown);
}
export {
  startNotifications
};

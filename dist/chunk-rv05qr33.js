import {
  expiringMap,
  TEXT_PREFIX
} from "./chunk-z30t8csj.js";
import {
  createFailureRuns,
  withNegativeAnswerAsOk
} from "./chunk-7w138wax.js";
import {
  shorten,
  excerpt,
  HOUR_MS,
  DAY_MS,
  WEEK_MS,
  LATE_TIMER_MS,
  CATCH_UP_MS,
  describeMs
} from "./chunk-sb854b8q.js";
import {
  onUserMessage
} from "./chunk-gr9rz4vy.js";
import {
  parseModel
} from "./chunk-mc4s0phg.js";

// src/features/away-mode/budget.ts
function enforceBudget(context) {
  const { host, sessions, away, settings, sinceUserWrote, isOverBudget, record, attempt } = context;
  if (settings.maxCost === undefined)
    return;
  const reported = new WeakSet;
  function stopIfOver(sessionId) {
    if (!away.isOn() || !isOverBudget(sessionId))
      return;
    const { root, descendants, isActive } = sessions.treeOf(sessionId);
    if (!isActive)
      return;
    attempt(root.id, async () => {
      for (const { id } of [root, ...descendants])
        if (sessions.get(id).turn.state === "running")
          await host.sessions.stop(id);
    });
  }
  sessions.onTurnEnd(({ sessionId, end }) => {
    if (end.state !== "aborted" || end.by !== "companion" || !away.isOn() || !isOverBudget(sessionId))
      return;
    const counts = sinceUserWrote(sessionId);
    if (reported.has(counts))
      return;
    reported.add(counts);
    record(sessions.treeOf(sessionId).root.id, { action: "stopped", reason: "budget", amount: counts.cost });
  });
  host.calls.onStep(({ sessionId, cost }) => {
    sinceUserWrote(sessionId).cost += cost;
    stopIfOver(sessionId);
  });
  host.sessions.onEvent(({ type, sessionId }) => type === "turn-started" && stopIfOver(sessionId));
}

// src/features/away-mode/waits.ts
var SHORTEST_REPEAT_MS = 1000;
var HOST_TRIES = 3;
var HOST_RETRY_MS = 1e4;
function createWaits({ away, tui, shutdown }, rootOf, hostFailed) {
  const waits = new Map;
  const lastSeen = expiringMap({ max: 1000, ttlMs: WEEK_MS });
  function cancel(key) {
    clearTimeout(waits.get(key)?.timer);
    waits.delete(key);
  }
  function start(key, wait, delayMs = wait.ms) {
    cancel(key);
    if (shutdown.aborted)
      return;
    const due = performance.now() + delayMs;
    const timer = away.isOn() ? setTimeout(() => end(key, wait, due), delayMs).unref() : undefined;
    waits.set(key, { ...wait, timer });
  }
  function end(key, wait, due) {
    if (!away.isOn())
      return;
    if (performance.now() - due > LATE_TIMER_MS || tui.lastPublishFailed())
      return start(key, wait, CATCH_UP_MS);
    waits.delete(key);
    wait.onEnd().catch((error) => {
      const failures = (wait.failures ?? 0) + 1;
      if (failures >= HOST_TRIES)
        hostFailed(wait.sessionId, error);
      else if (!waits.has(key))
        start(key, { ...wait, failures }, HOST_RETRY_MS);
    });
  }
  function restart(sessionId) {
    const rootId = rootOf(sessionId);
    lastSeen.set(rootId, performance.now());
    for (const [key, wait] of Array.from(waits))
      if (rootOf(wait.sessionId) === rootId)
        start(key, wait);
  }
  tui.onInput(restart);
  away.onChange((isOn) => {
    for (const [key, wait] of Array.from(waits)) {
      start(key, wait);
      if (isOn || !wait.onSwitchedOff)
        continue;
      cancel(key);
      wait.onSwitchedOff();
    }
  });
  shutdown.addEventListener("abort", () => waits.forEach((_, key) => cancel(key)));
  return {
    start: (key, wait) => start(key, wait),
    repeat: (key, wait) => start(key, wait, Math.max(wait.ms, SHORTEST_REPEAT_MS)),
    cancel,
    restart,
    personSeenWithin: (sessionId, ms) => performance.now() - (lastSeen.get(rootOf(sessionId)) ?? -Infinity) < ms
  };
}

// src/features/away-mode/context.ts
function createAwayContext(feature) {
  const { host, sessions, activity, away, settings, log, shutdown } = feature;
  const byRoot = expiringMap({ max: 1000, ttlMs: WEEK_MS });
  const rootOf = (sessionId) => sessions.treeOf(sessionId).root.id;
  function sinceUserWrote(sessionId) {
    const rootId = rootOf(sessionId);
    const found = byRoot.get(rootId) ?? { cost: 0, refusals: 0, hangs: 0 };
    byRoot.set(rootId, found);
    return found;
  }
  const toResume = new WeakSet;
  const resumedElsewhere = new WeakSet;
  function record(sessionId, step) {
    if (step.action === "gave-up")
      toResume.delete(sessions.get(sessionId).turn);
    activity.emit({ type: "intervention", sessionId, ...step });
  }
  function hostFailed(sessionId, error) {
    log.warn(`Away mode could not act in session ${sessionId}`, error);
    record(sessionId, { action: "gave-up", reason: "host-error" });
  }
  const attempt = (sessionId, step) => void step().catch((error) => hostFailed(sessionId, error));
  const onUserWrote = (listener) => onUserMessage(host.sessions, listener);
  const isOverBudget = (sessionId) => settings.maxCost !== undefined && sinceUserWrote(sessionId).cost >= settings.maxCost;
  const willResume = ({ id, turn }) => toResume.has(turn) && away.isOn() && !shutdown.aborted && !isOverBudget(id) && !sinceUserWrote(id).wasAborted;
  away.provideResumes((root) => willResume(root) || resumedElsewhere.has(root.turn));
  const waits = createWaits(feature, rootOf, hostFailed);
  onUserWrote((rootId) => {
    byRoot.delete(rootId);
    waits.restart(rootId);
  });
  sessions.onTurnEnd(({ sessionId, end }) => {
    if (end.state !== "aborted" || end.by !== "user")
      return;
    const { root, descendants } = sessions.treeOf(sessionId);
    const isLoneRoot = sessionId === root.id && descendants.length === 0;
    if (!isLoneRoot && root.turn.state !== "running")
      sinceUserWrote(sessionId).wasAborted = true;
  });
  return { ...feature, waits, toResume, resumedElsewhere, sinceUserWrote, onUserWrote, isOverBudget, record, attempt };
}

// src/features/away-mode/failures.ts
import { isDeepStrictEqual } from "node:util";

// src/features/away-mode/recovery.ts
var TEMPORARY = ["rate-limit", "outage", "connection"];
var ANOTHER_MODEL_MAY_HELP = ["auth", "quota", "refused"];
var RESUMES_BEFORE_FALLBACK = 3;
var LONGEST_BACKOFF_MS = 15 * 60000;
var LONGEST_ASKED_WAIT_MS = 50 * 60000;
var GIVE_UP_AFTER_MS = 8 * HOUR_MS;
function planRecovery({ cause, retryAfterMs = 0 }, situation) {
  const { resumes, failingForMs, canUseFallback, retryMs } = situation;
  if (!TEMPORARY.includes(cause))
    return canUseFallback && ANOTHER_MODEL_MAY_HELP.includes(cause) ? { kind: "move" } : { kind: "give-up", reason: cause };
  if (canUseFallback && resumes >= RESUMES_BEFORE_FALLBACK)
    return { kind: "move" };
  const backoffMs = Math.max(retryMs, Math.min(retryMs * 2 ** resumes, LONGEST_BACKOFF_MS));
  const afterMs = Math.max(backoffMs, Math.min(retryAfterMs, LONGEST_ASKED_WAIT_MS));
  return failingForMs + afterMs > GIVE_UP_AFTER_MS ? { kind: "give-up", reason: "retry-limit" } : { kind: "resume", afterMs };
}

// src/features/away-mode/resume.ts
var SHORTEST_WAIT_MS = 1000;
var TURN_START_MS = 30000;
function resumeLater(context, sessionId, { afterMs = 0, text, model, step }) {
  const { host, sessions, away, waits, toResume, resumedElsewhere, record } = context;
  const root = sessions.get(sessionId);
  const { turn: ended } = root;
  toResume.add(ended);
  const endedAt = "since" in ended ? ended.since : Date.now();
  const isStillDue = () => sessions.get(sessionId).turn === ended && away.willResume(root);
  async function wentOnElsewhere() {
    for await (const newest of host.sessions.transcriptPages(sessionId))
      return newest.some((message) => message.at > endedAt && !(message.role === "user" && message.synthetic));
    return false;
  }
  async function resume() {
    if (!isStillDue())
      return;
    if (await wentOnElsewhere())
      return void resumedElsewhere.add(ended);
    if (!isStillDue())
      return;
    await host.sessions.resume(sessionId, text, model);
    record(sessionId, step);
    setTimeout(() => toResume.delete(ended), TURN_START_MS).unref();
  }
  waits.start(sessionId, {
    sessionId,
    ms: Math.max(afterMs, SHORTEST_WAIT_MS),
    onEnd: resume,
    onSwitchedOff() {
      if (sessions.get(sessionId).turn === ended)
        record(sessionId, { action: "gave-up", reason: "switched-off" });
    }
  });
}

// src/features/away-mode/texts.ts
var MAX_TOOL_CHARS = 60;
var GO_ON = "Check what is already done before you repeat a step, then go on with your task. Nothing new is approved.";
var deferralText = (subquestions, waitMs) => [
  `${TEXT_PREFIX} The user is away. After ${describeMs(waitMs)}, a timer closed this with no option picked:`,
  ...subquestions.map(({ text }) => `- ${JSON.stringify(excerpt(text))}`),
  "Nothing is approved. Do not ask again. Do only work that does not depend on the answer. If there is none, stop."
].join(`
`);
var refusalText = (waitMs) => `${TEXT_PREFIX} The user is away, so a timer refused this permission after ${describeMs(waitMs)}. No person has seen it. Do not try to reach the same end another way. Do other work that does not need it. If there is none, stop.`;
var failureText = (onAnotherModel) => `${TEXT_PREFIX} The model's provider failed your last turn. The user is away, so a timer resumed you${onAnotherModel ? " on another model" : ""}. ${GO_ON}`;
var hangText = (silentMs) => `${TEXT_PREFIX} Your last turn showed no progress for ${describeMs(silentMs)}. The user is away, so a timer stopped it and resumed you. If a command hung, do not run it in the same way again. ${GO_ON}`;
var PROSE_QUESTION_TEXT = `${TEXT_PREFIX} The user is away and has not read your question. This is no answer, and approves nothing. If your task is done, stop. Otherwise ask through the question tool.`;
var loopWarning = (failures, stopAt) => `${TEXT_PREFIX} This same call has now failed ${failures} times. Do not repeat it: try something else, or stop. After ${stopAt} failures your turn is ended.`;
var loopStopReason = (tool, failures) => `it made the same failing ${JSON.stringify(shorten(tool, MAX_TOOL_CHARS))} call ${failures} times`;
var stoppedSubagentText = (reason, childId) => `${TEXT_PREFIX} The subagent was stopped before it finished (${reason}). To let it go on, resume it with the id ${childId}.`;

// src/features/away-mode/failures.ts
var CALLS_THAT_END_AN_OUTAGE = 5;
var RECENT_FAILURE_MS = 15 * 60000;
function resumeAfterFailures(context) {
  const { host, sessions, away, settings, log, sinceUserWrote, onUserWrote, isOverBudget, record, attempt, tellUser } = context;
  const { fallbackModel = "", retryMs } = settings;
  const fallback = parseModel(fallbackModel);
  const failedModels = expiringMap({ max: 1000, ttlMs: DAY_MS });
  const outages = expiringMap({ max: 1000, ttlMs: DAY_MS });
  const failedWhileOff = expiringMap({ max: 1000, ttlMs: RECENT_FAILURE_MS });
  async function canUseFallback(sessionId) {
    if (!fallback || sinceUserWrote(sessionId).usedFallback)
      return false;
    if (isDeepStrictEqual(failedModels.get(sessionId), fallback))
      return false;
    const exists = await host.model.exists(fallback).catch((error) => log.warn("Looking up the fallback model failed", error));
    if (exists === false)
      tellUser(`awayMode.fallbackModel is "${fallbackModel}", but OpenCode has no such model. No session moves to it.`);
    return exists === true;
  }
  async function recover(sessionId) {
    const { turn } = sessions.get(sessionId);
    if (turn.state !== "failed" || isOverBudget(sessionId) || sinceUserWrote(sessionId).wasAborted)
      return;
    context.toResume.add(turn);
    const mayMove = await canUseFallback(sessionId);
    if (sessions.get(sessionId).turn !== turn)
      return;
    const { since, resumes } = outages.get(sessionId) ?? { since: performance.now(), resumes: 0 };
    const plan = planRecovery(turn.failure, {
      resumes,
      failingForMs: performance.now() - since,
      canUseFallback: mayMove,
      retryMs
    });
    if (plan.kind === "give-up")
      return record(sessionId, { action: "gave-up", reason: plan.reason });
    outages.set(sessionId, { since, resumes: plan.kind === "move" ? 0 : resumes + 1, calls: 0 });
    const { cause: reason } = turn.failure;
    const text = failureText(plan.kind === "move");
    if (plan.kind === "move") {
      sinceUserWrote(sessionId).usedFallback = true;
      const step = { action: "moved", reason, detail: fallbackModel };
      return resumeLater(context, sessionId, { text, model: fallback, step });
    }
    record(sessionId, { action: "planned-resume", reason, amount: Math.max(plan.afterMs, SHORTEST_WAIT_MS) });
    resumeLater(context, sessionId, { afterMs: plan.afterMs, text, step: { action: "resumed", reason } });
  }
  onUserWrote((rootId) => outages.delete(rootId));
  host.calls.onRequestFailed(({ sessionId, model }) => failedModels.set(sessionId, model));
  host.calls.onCall(({ sessionId }) => {
    const outage = outages.peek(sessionId);
    if (outage && ++outage.calls >= CALLS_THAT_END_AN_OUTAGE)
      outages.delete(sessionId);
  });
  sessions.onTurnEnd(({ sessionId, end }) => {
    if (end.state === "finished")
      outages.delete(sessionId);
    if (end.state !== "failed" || sessions.get(sessionId).parentId !== null)
      return;
    if (away.isOn())
      attempt(sessionId, () => recover(sessionId));
    else
      failedWhileOff.set(sessionId, true);
  });
  away.onChange((isOn) => {
    if (!isOn)
      return;
    for (const [sessionId] of failedWhileOff)
      attempt(sessionId, () => recover(sessionId));
    failedWhileOff.clear();
  });
}

// src/features/away-mode/hung-roots.ts
var MAX_RESTARTS = 3;
function restartHungRoots(context) {
  const { host, sessions, away, waits, sinceUserWrote, record, attempt } = context;
  const stopping = new Map;
  sessions.onHung(({ sessionId, silentMs }) => {
    if (!away.isOn() || sessions.get(sessionId).parentId !== null || waits.personSeenWithin(sessionId, silentMs))
      return;
    const hangs = ++sinceUserWrote(sessionId).hangs;
    if (hangs === MAX_RESTARTS + 1)
      record(sessionId, { action: "gave-up", reason: "hang-limit" });
    if (hangs > MAX_RESTARTS)
      return;
    stopping.set(sessionId, silentMs);
    attempt(sessionId, () => host.sessions.stop(sessionId));
  });
  sessions.onTurnEnd(({ sessionId, end }) => {
    const silentMs = stopping.get(sessionId);
    stopping.delete(sessionId);
    if (silentMs === undefined || end.state !== "aborted" || end.by !== "companion")
      return;
    record(sessionId, { action: "stopped", reason: "hung", amount: silentMs });
    resumeLater(context, sessionId, { text: hangText(silentMs), step: { action: "resumed", reason: "hung" } });
  });
}

// src/features/away-mode/loops.ts
var WARN_AT = 5;
var STOP_AT = 10;
function breakLoops({ host, sessions, away, onUserWrote, record, attempt }) {
  const runs = createFailureRuns((outcome) => outcome !== "ok" && outcome !== "cancelled");
  onUserWrote(runs.forget);
  host.model.appendToResult((call, reachable) => {
    const failures = away.isOn() ? runs.note(withNegativeAnswerAsOk(call))?.failures : undefined;
    const { sessionId, tool } = call;
    const loop = { reason: "loop", detail: tool };
    if (failures === STOP_AT) {
      runs.forget(sessionId);
      attempt(sessionId, async () => {
        const { parentId } = sessions.get(sessionId);
        const isParentAborted = parentId && sessions.get(parentId).turn.state === "aborted";
        await host.sessions.stop(sessionId, isParentAborted ? undefined : loopStopReason(tool, STOP_AT));
        record(sessionId, { ...loop, action: "stopped", amount: STOP_AT });
      });
    }
    if (failures !== WARN_AT)
      return;
    const warning = loopWarning(WARN_AT, STOP_AT);
    attempt(sessionId, async () => {
      if (!reachable)
        await host.sessions.note(sessionId, warning);
      record(sessionId, { ...loop, action: "warned", amount: WARN_AT });
    });
    return warning;
  });
}

// src/features/away-mode/permissions.ts
var MAX_REFUSALS = 5;
var isPlanApproval = (prompt) => prompt.kind === "permission" && /^plan_(?:exit|enter)$/.test(prompt.action);
function refusePermissions(context) {
  const { host, sessions, attention, settings, waits, sinceUserWrote, record } = context;
  const reportedAtLimit = new Set;
  const refusing = new Set;
  const waitFor = (promptId, sessionId) => ({
    sessionId,
    ms: settings.waitMs,
    onEnd: () => refuse(promptId, sessionId)
  });
  async function refuse(promptId, sessionId) {
    const waitAgain = () => waits.repeat(promptId, waitFor(promptId, sessionId));
    const { prompts } = sessions.get(sessionId);
    const counts = sinceUserWrote(sessionId);
    if (!prompts.some(({ id }) => id === promptId))
      return;
    if (prompts.some(isPlanApproval) || refusing.has(sessionId))
      return waitAgain();
    if (counts.refusals >= MAX_REFUSALS) {
      if (!reportedAtLimit.has(promptId))
        record(sessionId, { action: "gave-up", reason: "refusal-limit" });
      reportedAtLimit.add(promptId);
      return waitAgain();
    }
    counts.refusals++;
    refusing.add(sessionId);
    let wasRefused = false;
    try {
      wasRefused = await host.sessions.refusePermissions(sessionId, refusalText(settings.waitMs));
    } finally {
      refusing.delete(sessionId);
      if (!wasRefused)
        counts.refusals--;
    }
    if (!wasRefused)
      return waitAgain();
    for (const prompt of prompts)
      if (prompt.kind === "permission")
        record(sessionId, { action: "refused", reason: "unanswered", detail: prompt.action });
  }
  attention.onEvent(({ type, item }) => {
    if (item.kind !== "permission")
      return;
    if (type !== "closed")
      return waits.start(item.id, waitFor(item.id, item.sessionId));
    waits.cancel(item.id);
    reportedAtLimit.delete(item.id);
  });
}

// src/features/away-mode/prose-questions.ts
function remindAfterProseQuestions(context) {
  const { sessions, away, sinceUserWrote } = context;
  sessions.onChange(({ root, status }) => {
    if (status.state !== "asked" || root.parentId !== null || !away.isOn())
      return;
    const counts = sinceUserWrote(root.id);
    if (counts.wasReminded)
      return;
    counts.wasReminded = true;
    resumeLater(context, root.id, {
      text: PROSE_QUESTION_TEXT,
      step: { action: "reminded", reason: "prose-question", detail: status.question }
    });
  });
}

// src/features/away-mode/questions.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
function deferQuestions({ host, attention, settings, waits, draftLocked, record }) {
  const open = new Map;
  function statusOf(questionId) {
    const item = attention.items().find(({ id }) => id === questionId);
    return item?.kind === "question" ? item.handling?.status : undefined;
  }
  function deferral({ subquestions }) {
    const answers = subquestions.map(() => []);
    return { answers, shownAnswers: answers, resultText: deferralText(subquestions, settings.waitMs) };
  }
  function waitFor(question) {
    const { id, sessionId } = question;
    async function onEnd() {
      if (!open.has(id))
        return;
      if (draftLocked(id))
        return waits.repeat(id, waitFor(question));
      await question.reply(deferral(question));
    }
    return { sessionId, ms: settings.waitMs, onEnd };
  }
  function wait(question) {
    if (statusOf(question.id)?.state === "AUTO")
      waits.cancel(question.id);
    else
      waits.start(question.id, waitFor(question));
  }
  async function onClosed(question) {
    const { id, sessionId, subquestions } = question;
    open.delete(id);
    waits.cancel(id);
    if (isDeepStrictEqual2(await question.closedBy(), deferral(question)))
      record(sessionId, {
        action: "deferred",
        reason: "unanswered",
        detail: subquestions[0]?.text ?? "",
        questionId: id
      });
  }
  host.questions.onOpen((question, closed) => {
    if (closed.aborted)
      return;
    open.set(question.id, question);
    wait(question);
    closed.addEventListener("abort", () => void onClosed(question));
  });
  attention.onEvent(({ item }) => {
    const question = open.get(item.id);
    if (question)
      wait(question);
  });
}

// src/features/away-mode/index.ts
function startAwayMode(feature) {
  const context = createAwayContext(feature);
  deferQuestions(context);
  refusePermissions(context);
  resumeAfterFailures(context);
  restartHungRoots(context);
  remindAfterProseQuestions(context);
  breakLoops(context);
  enforceBudget(context);
  feature.host.subagents.onEnd(async ({ childId, output, stopReason }) => output === stopReason ? { kind: "error", text: stoppedSubagentText(stopReason, childId) } : { kind: "keep" });
}
export {
  startAwayMode
};

import {
  expiringMap,
  TEXT_PREFIX
} from "./chunk-14sfr1dy.js";
import {
  createFailureRuns,
  withNegativeAnswerAsOk
} from "./chunk-g5758q5r.js";
import {
  shorten,
  excerpt,
  HOUR_MS,
  DAY_MS,
  WEEK_MS,
  LATE_TIMER_MS,
  CATCH_UP_MS,
  describeMs
} from "./chunk-9hm6wcfv.js";
import {
  parseModel
} from "./chunk-mc4s0phg.js";

// src/features/away-mode/budget.ts
function enforceBudget(context) {
  const { host, sessions, away, settings, tallyOf, isOverBudget, record, attempt } = context;
  if (settings.maxCost === undefined)
    return;
  const reported = new WeakSet;
  function stopIfOver(sessionId) {
    if (!away.isOn() || !isOverBudget(sessionId))
      return;
    const { root, descendants, isActive } = sessions.treeOf(sessionId);
    if (!isActive)
      return;
    const tally = tallyOf(sessionId);
    attempt(root.id, async () => {
      for (const { id } of [root, ...descendants])
        if (sessions.get(id).turn.state === "running")
          await host.sessions.stop(id);
      if (!reported.has(tally))
        record(root.id, { action: "stopped", reason: "budget", amount: tally.cost });
      reported.add(tally);
    });
  }
  host.calls.onStep(({ sessionId, cost }) => {
    tallyOf(sessionId).cost += cost;
    stopIfOver(sessionId);
  });
  host.sessions.onEvent(({ type, sessionId }) => type === "turn-started" && stopIfOver(sessionId));
}

// src/features/away-mode/waits.ts
function createWaits({ away, tui, shutdown }, rootOf) {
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
    wait.onEnd();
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
    cancel,
    restart,
    personSeenWithin: (sessionId, ms) => performance.now() - (lastSeen.get(rootOf(sessionId)) ?? -Infinity) < ms
  };
}

// src/features/away-mode/context.ts
function createAwayContext(feature) {
  const { host, sessions, activity, settings, log } = feature;
  const tallies = expiringMap({ max: 1000, ttlMs: WEEK_MS });
  const rootOf = (sessionId) => sessions.treeOf(sessionId).root.id;
  const waits = createWaits(feature, rootOf);
  host.sessions.onHumanMessage(({ sessionId, metadata }) => {
    if (Object.keys(metadata).length > 0)
      return;
    tallies.delete(sessionId);
    waits.restart(sessionId);
  });
  function tallyOf(sessionId) {
    const rootId = rootOf(sessionId);
    const tally = tallies.get(rootId) ?? { cost: 0, refusals: 0, hangs: 0, wasReminded: false, hasMoved: false };
    tallies.set(rootId, tally);
    return tally;
  }
  const record = (sessionId, step) => activity.emit({ type: "intervention", sessionId, ...step });
  async function attempt(sessionId, step) {
    try {
      await step();
    } catch (error) {
      log.warn(`Away mode could not act in session ${sessionId}`, error);
      record(sessionId, { action: "gave-up", reason: "host-error" });
    }
  }
  const isOverBudget = (sessionId) => settings.maxCost !== undefined && tallyOf(sessionId).cost >= settings.maxCost;
  return { ...feature, waits, tallyOf, isOverBudget, record, attempt };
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
  const { resumes, failingForMs, canMove, retryMs } = situation;
  if (!TEMPORARY.includes(cause))
    return canMove && ANOTHER_MODEL_MAY_HELP.includes(cause) ? { kind: "move" } : { kind: "give-up", reason: cause };
  if (canMove && resumes >= RESUMES_BEFORE_FALLBACK)
    return { kind: "move" };
  const backoffMs = Math.max(retryMs, Math.min(retryMs * 2 ** resumes, LONGEST_BACKOFF_MS));
  const afterMs = Math.max(backoffMs, Math.min(retryAfterMs, LONGEST_ASKED_WAIT_MS));
  return failingForMs + afterMs > GIVE_UP_AFTER_MS ? { kind: "give-up", reason: "retry-limit" } : { kind: "resume", afterMs };
}

// src/features/away-mode/resume.ts
var SHORTEST_WAIT_MS = 1000;
function resumeLater(context, sessionId, { afterMs = 0, text, model, step }) {
  const { host, sessions, away, waits, shutdown, isOverBudget, record, attempt } = context;
  const { turn: ended } = sessions.get(sessionId);
  const endedAt = Date.now();
  const isStillDue = () => away.isOn() && !shutdown.aborted && sessions.get(sessionId).turn === ended && !isOverBudget(sessionId);
  async function wentOnElsewhere() {
    for await (const newest of host.sessions.transcriptPages(sessionId))
      return newest.some((message) => message.at > endedAt && !(message.role === "user" && message.synthetic));
    return false;
  }
  async function resume() {
    if (!isStillDue() || await wentOnElsewhere() || !isStillDue())
      return;
    await host.sessions.resume(sessionId, text, model);
    record(sessionId, step);
  }
  waits.start(sessionId, {
    sessionId,
    ms: Math.max(afterMs, SHORTEST_WAIT_MS),
    onEnd: () => attempt(sessionId, resume),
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
function resumeAfterFailures(context) {
  const { host, sessions, away, settings, tallyOf, isOverBudget, record, attempt, tellUser } = context;
  const { fallbackModel = "", retryMs } = settings;
  const fallback = parseModel(fallbackModel);
  const failedModels = expiringMap({ max: 1000, ttlMs: DAY_MS });
  const isRoot = (sessionId) => sessions.get(sessionId).parentId === null;
  async function canMove(sessionId) {
    if (!fallback || tallyOf(sessionId).hasMoved || isDeepStrictEqual(failedModels.get(sessionId), fallback))
      return false;
    if (await host.model.exists(fallback))
      return true;
    tellUser(`awayMode.fallbackModel is "${fallbackModel}", but OpenCode has no such model. No session moves to it.`);
    return false;
  }
  async function recover(sessionId, failure) {
    const { turn } = sessions.get(sessionId);
    const mayMove = await canMove(sessionId);
    if (sessions.get(sessionId).turn !== turn)
      return;
    const tally = tallyOf(sessionId);
    const outage = tally.outage ??= { since: Date.now(), resumes: 0 };
    const failingForMs = Date.now() - outage.since;
    const plan = planRecovery(failure, { resumes: outage.resumes, failingForMs, canMove: mayMove, retryMs });
    if (plan.kind === "give-up")
      return record(sessionId, { action: "gave-up", reason: plan.reason });
    const { cause: reason } = failure;
    const text = failureText(plan.kind === "move");
    if (plan.kind === "move") {
      tally.hasMoved = true;
      outage.resumes = 0;
      const step = { action: "moved", reason, detail: fallbackModel };
      return resumeLater(context, sessionId, { text, model: fallback, step });
    }
    outage.resumes++;
    record(sessionId, { action: "planned-resume", reason, amount: Math.max(plan.afterMs, SHORTEST_WAIT_MS) });
    resumeLater(context, sessionId, { afterMs: plan.afterMs, text, step: { action: "resumed", reason } });
  }
  function providerWorks(sessionId) {
    if (isRoot(sessionId))
      tallyOf(sessionId).outage = undefined;
  }
  host.calls.onRequestFailed(({ sessionId, model }) => failedModels.set(sessionId, model));
  host.calls.onCall(({ sessionId, outcome }) => outcome === "ok" && away.isOn() && providerWorks(sessionId));
  sessions.onTurnEnd(({ sessionId, end }) => {
    if (end.state === "finished")
      providerWorks(sessionId);
    if (end.state === "failed" && away.isOn() && isRoot(sessionId) && !isOverBudget(sessionId))
      attempt(sessionId, () => recover(sessionId, end.failure));
  });
}

// src/features/away-mode/hung-roots.ts
var MAX_RESTARTS = 3;
function restartHungRoots(context) {
  const { host, sessions, away, waits, tallyOf, record, attempt } = context;
  const stopping = new Map;
  sessions.onHung(({ sessionId, silentMs }) => {
    if (!away.isOn() || sessions.get(sessionId).parentId !== null || waits.personSeenWithin(sessionId, silentMs))
      return;
    const hangs = ++tallyOf(sessionId).hangs;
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
function breakLoops({ host, away, record, attempt }) {
  const runs = createFailureRuns((outcome) => outcome !== "ok" && outcome !== "cancelled");
  host.sessions.onHumanMessage(({ sessionId }) => runs.forget(sessionId));
  host.model.appendToResult((call, reachable) => {
    const failures = away.isOn() ? runs.note(withNegativeAnswerAsOk(call))?.failures : undefined;
    const { sessionId, tool } = call;
    const loop = { reason: "loop", detail: tool };
    if (failures === STOP_AT) {
      runs.forget(sessionId);
      attempt(sessionId, async () => {
        await host.sessions.stop(sessionId, loopStopReason(tool, STOP_AT));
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
  const { host, sessions, attention, settings, waits, tallyOf, record, attempt } = context;
  const left = new Set;
  function wait(promptId, sessionId) {
    const onEnd = () => attempt(sessionId, () => refuse(promptId, sessionId));
    waits.start(promptId, { sessionId, ms: settings.waitMs, onEnd });
  }
  async function refuse(promptId, sessionId) {
    const { prompts } = sessions.get(sessionId);
    const tally = tallyOf(sessionId);
    if (prompts.some(isPlanApproval))
      return wait(promptId, sessionId);
    if (tally.refusals >= MAX_REFUSALS) {
      if (!left.has(promptId))
        record(sessionId, { action: "gave-up", reason: "refusal-limit" });
      left.add(promptId);
      return wait(promptId, sessionId);
    }
    const refused = prompts.filter((prompt) => prompt.kind === "permission");
    for (const { id } of refused)
      waits.cancel(id);
    tally.refusals++;
    if (await host.sessions.refusePermissions(sessionId, refusalText(settings.waitMs))) {
      for (const { action } of refused)
        record(sessionId, { action: "refused", reason: "unanswered", detail: action });
      return;
    }
    tally.refusals--;
    const stillOpen = sessions.get(sessionId).prompts.filter(({ kind }) => kind === "permission");
    for (const { id } of stillOpen)
      wait(id, sessionId);
  }
  attention.onEvent(({ type, item }) => {
    if (item.kind !== "permission")
      return;
    if (type !== "closed")
      return wait(item.id, item.sessionId);
    waits.cancel(item.id);
    left.delete(item.id);
  });
}

// src/features/away-mode/prose-questions.ts
function remindAfterProseQuestions(context) {
  const { sessions, away, tallyOf } = context;
  sessions.onChange(({ root, status }) => {
    if (status.state !== "asked" || root.parentId !== null || !away.isOn())
      return;
    const tally = tallyOf(root.id);
    if (tally.wasReminded)
      return;
    tally.wasReminded = true;
    resumeLater(context, root.id, { text: PROSE_QUESTION_TEXT, step: { action: "reminded", reason: "prose-question" } });
  });
}

// src/features/away-mode/questions.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
function deferQuestions({ host, attention, settings, waits, record, attempt }) {
  const open = new Map;
  function statusOf(questionId) {
    const item = attention.items().find(({ id }) => id === questionId);
    return item?.kind === "question" ? item.handling?.status : undefined;
  }
  function deferral({ subquestions }) {
    const answers = subquestions.map(() => []);
    return { answers, shownAnswers: answers, resultText: deferralText(subquestions, settings.waitMs) };
  }
  function wait(question) {
    const { id, sessionId } = question;
    const status = statusOf(id);
    if (status?.state === "AUTO" || status?.state === "MANUAL" && status.reason === "draft")
      return waits.cancel(id);
    const onEnd = () => attempt(sessionId, () => question.reply(deferral(question)));
    waits.start(id, { sessionId, ms: settings.waitMs, onEnd });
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

import {
  DAY_MS,
  WEEK_MS
} from "./chunk-1axh6amj.js";
import {
  describeError,
  shorten
} from "./chunk-4he65bha.js";
import {
  TEXT_PREFIX
} from "./chunk-aps7rzvr.js";
import {
  expiringMap
} from "./chunk-g9j145py.js";

// src/features/smart-questions/activity.ts
function answered(question, { picks, guessed }) {
  return {
    ...describe(question, picks),
    action: "answered",
    basis: guessed.includes(true) ? "fallback" : "recommended"
  };
}
function undecided(question, action, why) {
  return { ...describe(question, []), action, reason: reasonFor(why) };
}
function reasonFor(why) {
  if (why.state === "ERROR")
    return why.cause;
  return why.detail ? `${why.reason}: ${why.detail}` : why.reason;
}
function describe({ id, sessionId, agent, steps }, picks) {
  return {
    type: "question",
    questionId: id,
    sessionId,
    agent,
    steps: steps.map(({ text, options }, index) => ({
      text,
      options: options.map(({ label }) => label),
      picked: picks[index] ?? []
    }))
  };
}

// src/features/smart-questions/draft-lock.ts
import { lstatSync } from "node:fs";
import { join, resolve } from "node:path";
function draftLocked({ paths, settings }, questionId) {
  const folders = settings.configDir ? [resolve(paths.root, settings.configDir)] : [join(paths.root, ".opencode"), join(paths.directory, ".opencode")];
  return folders.some((folder) => mayExist(join(folder, `.sq-draft-${encodeURIComponent(questionId)}`)));
}
function mayExist(file) {
  try {
    return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return true;
  }
}

// src/features/smart-questions/matching.ts
var PILED_MARKS = /[\p{M}\uff9e\uff9f](?<=[\p{M}\uff9e\uff9f]{9})/gu;
function fold(text) {
  return text.replace(/\p{Cf}/gu, "").replace(PILED_MARKS, "").normalize("NFKC").toLowerCase().replace(/i\u0307|ı/g, "i").replaceAll("ς", "σ").replaceAll("’", "'").replaceAll("【", "[").replaceAll("】", "]").replace(/\s+/g, " ");
}
function literal(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
var LETTER = String.raw`(?![\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Thai}])[\p{L}\p{N}]`;
var OPENS_WITH_LETTER = new RegExp(`^${LETTER}`, "u");
var ENDS_WITH_LETTER = new RegExp(`${LETTER}$`, "u");
function wholeWord(word) {
  const before = OPENS_WITH_LETTER.test(word) ? `(?<!${LETTER})` : "";
  const after = ENDS_WITH_LETTER.test(word) ? `(?!${LETTER})` : "";
  return before + literal(word) + after;
}
function finder(phrases, toPattern) {
  const patterns = phrases.filter((phrase) => fold(phrase).trim() !== "").map((phrase) => ({ phrase, pattern: new RegExp(toPattern(fold(phrase)), "u") }));
  return (folded) => patterns.find(({ pattern }) => pattern.test(folded))?.phrase;
}

// src/features/smart-questions/markers.ts
var NEGATIONS = ["not", "never", "no", "non", "pas", "nicht", "не", "不", "非"];
var SEPARATOR = "(?:[,;、]| [-–—] )";
function recommendationFinder(markers) {
  const find = finder(markers, (marker) => {
    const { open, word, close } = split(marker);
    if (!open)
      return wholeWord(word);
    const last = `(?:${open}|${SEPARATOR}) ?${literal(word)} ?${close}`;
    const first = `${open} ?${literal(word)} ?${SEPARATOR}`;
    return `${last}|${first}`;
  });
  const negated = markers.map(fold).filter((marker) => marker.trim() !== "").map((marker) => new RegExp(negation(marker), "gu"));
  return (folded) => find(negated.reduce((rest, pattern) => rest.replace(pattern, "￼"), folded));
}
function negationFinder(markers) {
  return finder(markers, negation);
}
function manualMarkerFinder(markers) {
  return finder(markers, (marker) => Array.from(marker.replaceAll(" ", ""), literal).join(" ?"));
}
function negation(marker) {
  const { open, word } = split(marker);
  const anyNegation = NEGATIONS.map(wholeWord).join("|");
  return `(?:(?:${anyNegation})[ _-]?|${wholeWord("not")} ?${open} ?)${literal(word)}`;
}
function split(marker) {
  const [, open = "", word = marker, close = ""] = /^([([])(.+)([)\]])$/.exec(marker.trim()) ?? [];
  return { open: literal(open), word: word.trim(), close: literal(close) };
}

// src/features/smart-questions/tripwire.ts
var REFUSAL = /^ ?(?:no|don't|do not)(?![\p{L}\p{N}_-])/u;
function createTripwire(settings) {
  const findPattern = finder([...settings.manualOnPatterns, ...settings.extraManualPatterns], literal);
  const findWord = finder(settings.manualOnWords, (word) => wholeWord(word.trim()));
  return {
    inText: findPattern,
    inLabel: (label) => findPattern(label) ?? (REFUSAL.test(label) ? undefined : findWord(label))
  };
}

// src/features/smart-questions/classify.ts
function createClassifier(settings) {
  const recommends = recommendationFinder(settings.recommendedMarkers);
  const negates = negationFinder(settings.recommendedMarkers);
  const findManualMarker = manualMarkerFinder(settings.fallbackOnManual ? [] : settings.manualMarkers);
  const tripwire = createTripwire(settings);
  function classify(steps, fallback) {
    const prompts = steps.flatMap((step) => [fold(step.header), fold(step.text)]);
    const choices = steps.map((step) => choose(step, fallback));
    const manual = objection(prompts, choices);
    if (manual)
      return manual;
    const gaps = choices.flatMap(({ problem }, index) => problem ? [{ index, problem }] : []);
    if (gaps.length > 0 && !fallback)
      return { state: "UNCLASSIFIED", gaps };
    return {
      state: "AUTO",
      picks: choices.map(({ picked }) => picked.map((option) => option.original)),
      guessed: choices.map(({ problem }) => problem !== undefined)
    };
  }
  function choose(step, fallback) {
    const options = step.options.map(({ label, description }) => ({
      original: label,
      label: fold(label),
      description: fold(description)
    }));
    const byLabel = options.filter(({ label }) => recommends(label));
    const marked = byLabel.length > 0 ? byLabel : options.filter(({ label, description }) => recommends(description) && !negates(label));
    if (marked.length === 1 || marked.length > 1 && step.multiple)
      return { options, picked: marked };
    const candidates = marked.length > 0 ? marked : options;
    const problem = marked.length > 0 ? "ambiguous" : "unmarked";
    return { options, picked: fallback ? candidates.slice(0, 1) : [], problem };
  }
  function objection(prompts, choices) {
    const offered = choices.flatMap(({ options }) => options.flatMap(({ label, description }) => [label, description]));
    const marker = firstResult([...prompts, ...offered], findManualMarker);
    if (marker)
      return { state: "MANUAL", reason: "manual-marker", detail: marker };
    const picked = choices.flatMap((choice) => choice.picked);
    const danger = firstResult(prompts, tripwire.inText) ?? firstResult(picked, ({ label, description }) => tripwire.inLabel(label) ?? tripwire.inText(description));
    if (danger)
      return { state: "MANUAL", reason: "tripwire", detail: danger };
    if (choices.length === 0 || choices.some(({ options }) => options.length === 0)) {
      return { state: "MANUAL", reason: "no-options" };
    }
    const twin = firstResult(choices, pickedTwin);
    if (twin)
      return { state: "MANUAL", reason: "duplicate-label", detail: twin.original };
    const blind = choices.flatMap((choice) => choice.problem === "unmarked" ? choice.picked : []).find(advisedAgainst);
    return blind && { state: "MANUAL", reason: "advised-against", detail: blind.original };
  }
  function advisedAgainst({ label, description }) {
    return Boolean(negates(label) ?? negates(description));
  }
  return classify;
}
function pickedTwin({ options, picked }) {
  const counts = new Map;
  for (const { label } of options)
    counts.set(label.trim(), (counts.get(label.trim()) ?? 0) + 1);
  return picked.find(({ label }) => counts.get(label.trim()) !== 1);
}
function firstResult(items, check) {
  return items.map((item) => check(item)).find((result) => result !== undefined);
}

// src/features/smart-questions/policy.ts
var MAX_REPEATS = 3;
function createPolicy(settings) {
  let classify;
  const policy = settings.fallbackToFirstOption ? "fallback-first" : settings.unclassifiedQuestionPolicy;
  const budget = settings.maxUnclassifiedRemediations;
  return (steps, usage) => {
    classify ??= createClassifier(settings);
    const spent = usage.corrections >= budget || usage.correctionsInRow >= 2 * budget;
    const found = classify(steps, policy === "fallback-first" || policy === "remediate-then-fallback" && spent);
    if (found.state === "MANUAL")
      return found;
    const limit = limitReached(usage, settings);
    if (limit)
      return limit;
    if (found.state === "AUTO")
      return found;
    if (policy === "ignore")
      return { state: "IGNORED" };
    return spent ? { state: "ERROR", cause: "budget-exhausted" } : { ...found, attempt: usage.corrections + 1 };
  };
}
function limitReached(usage, { maxAutoAnswers }) {
  if (usage.answers >= maxAutoAnswers)
    return { state: "MANUAL", reason: "answer-limit", detail: `${maxAutoAnswers}` };
  if (usage.repeats >= MAX_REPEATS)
    return { state: "MANUAL", reason: "loop", detail: `${MAX_REPEATS}` };
  return;
}

// src/features/smart-questions/texts.ts
var MAX_EXCERPT = 500;
function toolGuidance(settings) {
  return `In each question, end the label of the option that you recommend with ${preferredMarker(settings)}${manualClause(settings)}.`;
}
function correctionText(steps, gaps, settings) {
  const problems = {
    unmarked: "no option is marked",
    ambiguous: "several options are marked, but only one can be chosen"
  };
  return [
    `${TEXT_PREFIX} Your question was not shown, because it lacks a clear recommendation:`,
    ...gaps.map(({ index, problem }) => `- Question ${index + 1}, ${quote(steps[index]?.text ?? "")}: ${problems[problem]}.`),
    `Call the question tool again with all of its questions. ${toolGuidance(settings)}`,
    "Mark exactly one option of a single-choice question, and at least one of a multiple-choice question."
  ].join(`
`);
}
function countdownNotice({ guessed }, timeoutMs) {
  const choice = guessed.includes(true) ? "the recommended option, or else the first," : "the recommended option";
  return `Without a reply, ${choice} is chosen automatically in ${duration(timeoutMs)}.`;
}
function answerText(steps, { picks, guessed }, timeoutMs) {
  const lines = steps.map((step, index) => {
    const basis = guessed[index] ? "the first option, for want of one clear recommendation" : "your own recommendation";
    return `- ${quote(step.text)}: ${(picks[index] ?? []).map(quote).join(", ")} (${basis})`;
  });
  return [
    `${TEXT_PREFIX} Nobody answered within ${duration(timeoutMs)}, so a timer chose:`,
    ...lines,
    "No person made or reviewed this choice, and it authorises nothing further."
  ].join(`
`);
}
function deferralText(steps, deferAfterMs) {
  return [
    `${TEXT_PREFIX} Nobody answered within ${duration(deferAfterMs)}, so this was closed with no option picked:`,
    ...steps.map((step) => `- ${quote(step.text)}`),
    "Nothing is approved. Do only work that does not depend on the answer. If there is none, stop."
  ].join(`
`);
}
var excerpt = (text) => shorten(text, MAX_EXCERPT);
function preferredMarker({ recommendedMarkers }) {
  return recommendedMarkers.find((marker) => marker === "(Recommended)") ?? recommendedMarkers[0] ?? "(Recommended)";
}
function manualClause({ manualMarkers: [marker] }) {
  return marker ? `, and add ${marker} to the question's text when a person must decide` : "";
}
function quote(text) {
  return JSON.stringify(excerpt(text));
}
function duration(ms) {
  const [amount, unit] = ms >= 120000 && ms % 60000 === 0 ? [ms / 60000, "minute"] : [ms / 1000, "second"];
  return `${amount} ${unit}${amount === 1 ? "" : "s"}`;
}

// src/features/smart-questions/countdown.ts
var STALL_MS = 250;
var CATCH_UP_MS = 2000;
function watchQuestion(context, ledger, watched) {
  const { settings, activity, log } = context;
  const { question, subject, settled, changed } = watched;
  const deadline = performance.now() + settings.timeoutMs;
  let verdict = watched.verdict;
  let timer;
  let replied = false;
  let leftOpen;
  function schedule(delayMs, act) {
    const due = performance.now() + delayMs;
    const expire = async () => {
      if (performance.now() - due > STALL_MS)
        return schedule(CATCH_UP_MS, act);
      if (!context.stillEnabled())
        return hold("switched-off");
      if (draftLocked(context, question.id))
        return hold("draft");
      if (context.tuiCutOff())
        throw new Error("the TUI could not be told of the countdown");
      await act();
    };
    timer = setTimeout(() => {
      expire().catch((error) => {
        log.warn("A question's timer failed", error);
        if (!replied)
          fail(error);
      });
    }, delayMs).unref();
  }
  async function answer(auto) {
    const limit = limitReached(ledger.usage(question), settings);
    if (limit)
      return awaitPerson(limit);
    ledger.countAnswer(question);
    const resultText = answerText(question.steps, auto, settings.timeoutMs);
    await send({ answers: auto.picks, resultText }, answered(question, auto));
  }
  function awaitPerson(why) {
    leaveOpen(why);
    if (settings.deferAfterMs === 0)
      return;
    schedule(settings.deferAfterMs, () => {
      const resultText = deferralText(question.steps, settings.deferAfterMs);
      return send({ answers: question.steps.map(() => []), resultText }, undecided(question, "deferred", why));
    });
  }
  async function send(reply, outcome) {
    replied = true;
    leftOpen = undefined;
    try {
      if (await question.reply(reply))
        activity.emit(outcome);
    } catch (error) {
      log.warn("The reply to a question failed", error);
      fail(error);
    }
  }
  function fail(error) {
    if (settled.aborted)
      return;
    leaveOpen({ state: "ERROR", cause: "reply-failed", detail: describeError(error) });
  }
  function hold(reason) {
    clearTimeout(timer);
    if (verdict.state === "AUTO" && !replied)
      leaveOpen({ state: "MANUAL", reason });
  }
  function leaveOpen(why) {
    verdict = why.detail === undefined ? why : { ...why, detail: excerpt(why.detail) };
    leftOpen = verdict;
    activity.emit(undecided(question, "held", verdict));
    changed();
  }
  function panel() {
    if (verdict.state !== "AUTO")
      return { ...subject, ...verdict };
    return {
      ...subject,
      state: "AUTO",
      picks: verdict.picks.map((labels) => labels.map(excerpt)),
      fallback: verdict.guessed.includes(true),
      remainingMs: Math.max(0, Math.ceil(deadline - performance.now()))
    };
  }
  const opening = verdict;
  if (opening.state === "AUTO")
    schedule(settings.timeoutMs, () => answer(opening));
  else
    awaitPerson(opening);
  settled.addEventListener("abort", () => {
    clearTimeout(timer);
    if (leftOpen && !context.shutdown.aborted)
      activity.emit(undecided(question, "closed", leftOpen));
  });
  return { sessionId: question.sessionId, panel, hold };
}

// src/features/smart-questions/desk.ts
function createDesk({ settings, log }) {
  const watches = new Map;
  const corrections = expiringMap({ max: 100, ttlMs: 3600000 });
  const listeners = [];
  let paused = settings.startPaused;
  function changed() {
    for (const listener of listeners) {
      try {
        listener();
      } catch (error) {
        log.warn("A panel listener failed", error);
      }
    }
  }
  function holdAll(reason, sessionId) {
    for (const watch of watches.values()) {
      if (sessionId === undefined || watch.sessionId === sessionId)
        watch.hold(reason);
    }
  }
  const view = {
    panels: () => [...Array.from(watches.values(), (watch) => watch.panel()), ...corrections.values()],
    paused: () => paused,
    setPaused(next) {
      if (next === paused)
        return;
      paused = next;
      if (paused) {
        holdAll("paused");
        corrections.clear();
      }
      changed();
    },
    hold: (questionId) => watches.get(questionId)?.hold("held"),
    onChange: (listener) => void listeners.push(listener)
  };
  return {
    view,
    changed,
    holdAll,
    add(questionId, watch) {
      watches.set(questionId, watch);
      changed();
    },
    remove(questionId) {
      if (watches.delete(questionId))
        changed();
    },
    showCorrection(panel) {
      corrections.set(panel.sessionId, panel);
      changed();
    },
    clearCorrection(sessionId) {
      if (corrections.delete(sessionId))
        changed();
    },
    clearCorrections() {
      corrections.clear();
      changed();
    }
  };
}

// src/features/smart-questions/handoff.ts
import * as v from "valibot";
var HEADER = "[OPENCODE_HANDOFF:v1]";
var Fields = v.object({
  source: v.literal("guardian"),
  action: v.literal("question_required"),
  kind: v.picklist(["clarification", "choice", "approval"]),
  auto_select: v.picklist(["allowed", "forbidden"]),
  handoff_id: v.pipe(v.string(), v.nonEmpty())
});
function parseHandoff(text) {
  const lines = text.split(`
`).map((line) => line.trim());
  const header = lines.lastIndexOf(HEADER);
  if (header === -1)
    return;
  const blank = lines.indexOf("", header);
  const block = lines.slice(header + 1, blank === -1 ? undefined : blank);
  const { success, output } = v.safeParse(Fields, Object.fromEntries(block.flatMap(toEntry)));
  return success ? { id: output.handoff_id, forbidden: output.auto_select === "forbidden" } : undefined;
}
function toEntry(line) {
  const equals = line.indexOf("=");
  return equals === -1 ? [] : [[line.slice(0, equals).trim().toLowerCase(), line.slice(equals + 1).trim()]];
}

// src/features/smart-questions/provenance.ts
var FLAG = "opencode-guardian";
var PROVENANCE = "opencode-guardian-provenance";
var KIND = "opencode-guardian-kind";
function isRemediation({ metadata, synthetic }) {
  const { [FLAG]: flag, [PROVENANCE]: provenance, [KIND]: kind } = metadata;
  if (flag !== true)
    return false;
  if (provenance === undefined && kind === undefined)
    return synthetic;
  return typeof provenance === "string" && provenance !== "" && kind === "remediation";
}
function isFromGuardian(origin) {
  return isRemediation(origin) || origin.metadata[FLAG] === true && origin.metadata[KIND] === "visible";
}

// src/features/smart-questions/guardian.ts
var LIFETIME_MS = 120000;
function createGuardian({ host, settings, log }) {
  const servedUntil = expiringMap({ max: 1000, ttlMs: LIFETIME_MS });
  return {
    async ruling({ sessionId, child }) {
      if (settings.fallbackOnManual)
        return "free";
      const since = Math.max(Date.now() - LIFETIME_MS, servedUntil.get(sessionId) ?? 0);
      try {
        const transcript = await host.sessions.transcript(sessionId);
        return standingBans(transcript, child === undefined).some(({ at }) => at > since) ? "forbidden" : "free";
      } catch (error) {
        log.warn(`Left a question alone, since session ${sessionId} could not be read for handoffs`, error);
        return "unknown";
      }
    },
    questionSettled(sessionId, openedAt) {
      servedUntil.set(sessionId, Math.max(openedAt, servedUntil.get(sessionId) ?? 0));
    }
  };
}
function standingBans(transcript, isRoot) {
  const parts = transcript.filter((message) => message.role === "user");
  const guardianMessages = new Set(parts.filter(isFromGuardian).map(({ id }) => id));
  const firstCarrier = new Map;
  let bans = [];
  for (const part of parts) {
    if (isRoot && !part.synthetic && !guardianMessages.has(part.id))
      bans = [];
    const handoff = isRemediation(part) && parseHandoff(part.text);
    if (!handoff)
      continue;
    if (!firstCarrier.has(handoff.id))
      firstCarrier.set(handoff.id, part.id);
    if (handoff.forbidden && firstCarrier.get(handoff.id) === part.id)
      bans.push(part);
  }
  return bans;
}

// src/features/smart-questions/ledger.ts
import { createHash } from "node:crypto";
function createLedger() {
  const accounts = expiringMap({ max: 1000, ttlMs: WEEK_MS });
  function account(sessionId) {
    const found = accounts.get(sessionId) ?? { answers: 0, repeats: new Map, corrections: new Map };
    accounts.set(sessionId, found);
    return found;
  }
  return {
    usage(call) {
      const { answers, repeats, corrections } = account(call.sessionId);
      const key = fingerprint(call);
      return {
        answers,
        repeats: repeats.get(key) ?? 0,
        corrections: corrections.get(key) ?? 0,
        correctionsInRow: [...corrections.values()].reduce((sum, count) => sum + count, 0)
      };
    },
    countAnswer(call) {
      const found = account(call.sessionId);
      found.answers++;
      increment(found.repeats, fingerprint(call));
    },
    countCorrection: (call) => increment(account(call.sessionId).corrections, fingerprint(call)),
    resetCorrections: (sessionId) => accounts.get(sessionId)?.corrections.clear(),
    resetRepeats: (sessionId) => accounts.get(sessionId)?.repeats.clear(),
    forget: (sessionId) => accounts.delete(sessionId)
  };
}
function fingerprint({ steps }) {
  const texts = steps.map((step) => [step.text, ...step.options.map(({ label }) => label)].map((t) => fold(t).trim()));
  return createHash("sha256").update(JSON.stringify(texts)).digest("base64");
}
function increment(counts, key) {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

// src/features/smart-questions/scope.ts
async function subjectInScope({ host, settings, log }, { sessionId, callId, agent, steps }) {
  if (settings.excludeAgents.some((excluded) => fold(excluded) === fold(agent)))
    return;
  const session = await host.sessions.info(sessionId).catch((error) => {
    log.warn(`Left a question alone, since the parent of session ${sessionId} is unknown`, error);
  });
  if (!session)
    return;
  const subject = { id: callId, sessionId, question: excerpt(steps[0]?.text ?? "") };
  if (session.parentId === null)
    return subject;
  return settings.includeSubagents ? { ...subject, child: { agent, title: excerpt(session.title) } } : undefined;
}

// src/features/smart-questions/index.ts
var SHOW = { kind: "show" };
var FORBIDDEN = { state: "MANUAL", reason: "guardian" };
function startSmartQuestions(context) {
  const { host, settings, shutdown } = context;
  const decide = createPolicy(settings);
  const ledger = createLedger();
  const guardian = createGuardian(context);
  const desk = createDesk(context);
  const admitted = expiringMap({
    max: 1000,
    ttlMs: DAY_MS
  });
  const standingBy = () => shutdown.aborted || desk.view.paused();
  async function admit(call, turn) {
    desk.clearCorrection(call.sessionId);
    admitted.delete(keyOf(call));
    if (standingBy() || !context.stillEnabled())
      return SHOW;
    const subject = await subjectInScope(context, call);
    if (!subject)
      return SHOW;
    const ruling = await guardian.ruling(subject);
    if (ruling === "unknown" || turn.aborted || standingBy())
      return SHOW;
    const forbidden = ruling === "forbidden";
    const usage = ledger.usage(call);
    const decision = forbidden ? FORBIDDEN : decide(call.steps, usage);
    if (decision.state === "UNCLASSIFIED") {
      ledger.countCorrection(call);
      const maxAttempts = settings.maxUnclassifiedRemediations;
      desk.showCorrection({ ...subject, state: "UNCLASSIFIED", attempt: decision.attempt, maxAttempts });
      return { kind: "correct", message: correctionText(call.steps, decision.gaps, settings) };
    }
    admitted.set(keyOf(call), { subject, usage, forbidden });
    if (decision.state !== "ERROR")
      ledger.resetCorrections(call.sessionId);
    if (decision.state !== "AUTO" || context.tuiGreeted())
      return SHOW;
    return { kind: "show", notice: countdownNotice(decision, settings.timeoutMs) };
  }
  function attend(question, settled) {
    const admission = admitted.get(keyOf(question));
    admitted.delete(keyOf(question));
    if (settled.aborted)
      return;
    const openedAt = Date.now();
    settled.addEventListener("abort", () => {
      guardian.questionSettled(question.sessionId, openedAt);
      ledger.resetCorrections(question.sessionId);
      desk.remove(question.id);
    });
    if (!admission || standingBy())
      return;
    const decision = admission.forbidden ? FORBIDDEN : decide(question.steps, admission.usage);
    if (decision.state === "IGNORED")
      return;
    const verdict = decision.state === "UNCLASSIFIED" ? { state: "ERROR", cause: "remediation-failed" } : decision;
    const subject = { ...admission.subject, id: question.id };
    const watched = { question, subject, verdict, settled, changed: desk.changed };
    desk.add(question.id, watchQuestion(context, ledger, watched));
  }
  function forget(sessionId) {
    ledger.forget(sessionId);
    desk.clearCorrection(sessionId);
  }
  const guidance = toolGuidance(settings);
  host.model.appendToDescription((tool) => tool === "question" ? guidance : undefined);
  host.questions.beforeOpen(admit);
  host.questions.onOpen(attend);
  host.calls.onCall(({ kind, sessionId }) => {
    if (kind !== "question")
      ledger.resetRepeats(sessionId);
  });
  host.sessions.onHumanMessage(({ sessionId, metadata }) => {
    if (isFromGuardian({ metadata, synthetic: false }))
      return;
    desk.holdAll("held", sessionId);
    forget(sessionId);
  });
  host.sessions.onIdle(desk.clearCorrection);
  host.sessions.onDeleted(forget);
  shutdown.addEventListener("abort", desk.clearCorrections);
  return desk.view;
}
function keyOf({ sessionId, callId }) {
  return `${sessionId}/${callId}`;
}
export {
  startSmartQuestions
};

import {
  namesIn2
} from "./cli-vdjsdxgg.js";
import {
  sum
} from "./cli-jsmwg419.js";
import {
  strandedIn,
  describeQueue,
  describeTask,
  titleOf2,
  openQueue
} from "./cli-n7fq9802.js";
import {
  describeResumes,
  labelOf,
  lookOf,
  titleOf,
  sessionFacts,
  describeTotal,
  earlierNote,
  placeSession,
  describeLoop,
  loopNote,
  totalOf,
  describeCauses
} from "./cli-cjbwmdv5.js";
import {
  summaryOf,
  describeLines,
  describeFilesDoubt,
  countFiles,
  diffCommand,
  RULE_ADVICE
} from "./cli-pq8h7ycv.js";
import {
  redact
} from "./cli-kzyzb9h2.js";
import {
  isFailing,
  describeTrend,
  repairLabel,
  describeProblem,
  describeRemedy,
  describeErrorClass,
  describeRepair,
  describeReason,
  passedOver,
  formatCount,
  counted,
  NO_TEXT,
  describePeriod,
  formatSuccess,
  formatTypical,
  formatDuration,
  formatCost,
  formatTime
} from "./cli-3v2h6w9a.js";
import {
  terminalSafe,
  shortenInMiddle
} from "./cli-4tm5rjkg.js";

// src/queue/entry.ts
import { join } from "node:path";

// src/report/lines.ts
import stringWidth from "string-width";
var MAX_TEXT = 300;
var MAX_NAME = 28;
var line = (text, tone = "text", indent = 0) => ({
  text: terminalSafe(text),
  tone,
  indent
});
var section = (title, lines) => [line(title, "heading"), ...lines, line("")];
var clip = (text) => shortenInMiddle(text, MAX_TEXT);
var padding = (text, columns) => " ".repeat(Math.max(0, columns - stringWidth(text)));
function table(titles, rows, width, tones = []) {
  const all = [
    titles.map((title) => title.replace(">", "")),
    ...rows.map((row) => row.map((cell) => terminalSafe(clip(cell))))
  ];
  const widths = titles.map((_, column) => all.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? "")), 0));
  const others = widths.slice(1).reduce((sum, next) => sum + next + 2, 0);
  const nameWidth = Math.max(0, Math.min(widths[0] ?? 0, MAX_NAME, width - others));
  return all.flatMap(([name = "", ...cells], index) => {
    const tone = index === 0 ? "muted" : tones[index - 1] ?? "text";
    const padded = cells.map((cell, at) => {
      const gap = padding(cell, widths[at + 1] ?? 0);
      return titles[at + 1]?.startsWith(">") ? gap + cell : cell + gap;
    });
    const row = (first) => line([first + padding(first, nameWidth), ...padded].join("  ").trimEnd(), tone);
    return stringWidth(name) > nameWidth ? [line(name, tone), row("")] : [row(name)];
  });
}

// src/report/sections.ts
var BARS = "▁▂▃▄▅▆▇█";
function decisionLines({ decided, omitted }) {
  if (decided.length === 0)
    return [line("No automatic answer or repair is recorded for this period.", "muted")];
  const rest = omitted > 0 ? [line(`And ${formatCount(omitted)} older ones.`, "muted")] : [];
  return [...decided.flatMap((entry) => entry.type === "repair" ? repairLines(entry) : answerLines(entry)), ...rest];
}
var origin = ({ at, session }) => line(`${formatTime(at)} · ${clip(placeSession(session))}`, "muted", 2);
function repairLines(repair) {
  const label = repairLabel(repair);
  const [sign, tone] = label === "Repaired" ? ["+", "text"] : ["!", "warning"];
  return [line(`${sign} ${label}: ${describeRepair(repair)}`, tone), origin(repair)];
}
function answerLines(question) {
  const { questionId, session, isOverruled } = question;
  const target = {
    key: `${session.id} ${questionId}`,
    sessionId: session.id,
    directory: session.directory,
    question: isOverruled ? undefined : question
  };
  const subquestions = question.steps.flatMap((subquestion) => {
    const { text, picked } = subquestion;
    const others = passedOver(subquestion);
    return [
      line(`${isOverruled ? "↺ Overruled" : "✓ Answered"}: ${clip(text) || NO_TEXT}`),
      ...picked.length > 0 ? [line(`Chose: ${clip(picked.join(", "))}`, isOverruled ? "muted" : "success", 2)] : [],
      ...others.length > 0 ? [line(`Passed over: ${clip(others.join(", "))}`, "muted", 2)] : []
    ];
  });
  const lines = [...subquestions, line(`Why: ${clip(describeReason(question))}`, "muted", 2), origin(question)];
  return lines.map((each) => ({ ...each, target }));
}
function reliabilityLines(rows, width) {
  if (rows.length === 0)
    return [line("No calls are recorded for this period.", "muted")];
  const withErrors = rows.some(({ providerErrors }) => providerErrors > 0);
  const cells = rows.map((row) => [
    row.name,
    formatSuccess(row),
    formatCount(row.attempts),
    ...withErrors ? [formatCount(row.providerErrors)] : [],
    formatTypical(row),
    describeTrend(row),
    row.daily.map((rate) => rate === null ? "·" : BARS[Math.floor(rate * (BARS.length - 1))]).join("")
  ]);
  const tones = rows.map((row) => {
    if (isFailing(row))
      return "error";
    return row.trend === "down" || row.successRate < 0.9 ? "warning" : "text";
  });
  return table(["", ">Success", ">Calls", ...withErrors ? [">Provider errors"] : [], ">Typical", "Trend", "14 days"], cells, width, tones);
}
function featureLines(features, version, problems) {
  const states = Object.entries(features).map(([feature, on]) => `${feature} ${on ? "on" : "off"}`);
  return [
    line([`Companion ${version}`, ...states].join(" · "), "muted"),
    ...problems.map((problem) => line(problem, "error"))
  ];
}

// src/report/queue-lines.ts
import { basename } from "node:path";
function queueLines(queue, most = 12) {
  const { directory, done, running, left } = queue;
  const more = (count, what) => count > 0 ? [line(`And ${formatCount(count)} more ${what}.`, "muted", 2)] : [];
  return [
    line(`Queue of ${basename(directory)}: ${describeQueue(queue)}`, strandedIn(queue) > 0 ? "warning" : "text"),
    ...more(done.length - most, "done before these"),
    ...done.slice(-most).map((task) => line(`${task.outcome === "verified" ? "✓" : "·"} ${describeTask(task)}`, "muted", 2)),
    ...running.map((task) => line(`▸ ${describeTask(task)}`, "text", 2)),
    ...left.slice(0, most).map((task) => line(`○ ${describeTask(task)}`, "text", 2)),
    ...more(left.length - most, "left")
  ];
}

// src/report/inbox.ts
function inboxOf({ sessions, undecided }) {
  const entries = new Map;
  for (const session of sessions)
    if (session.needsYou)
      entries.set(session.id, { name: { ...session, childTitle: null }, session, questions: [] });
  for (const question of undecided.toReversed()) {
    const name = { ...question.session, childTitle: null };
    const entry = entries.get(name.id) ?? { name, session: undefined, questions: [] };
    entries.set(name.id, entry);
    entry.questions.push(question);
  }
  return [...entries.values()];
}

// src/report/intervention-groups.ts
var SHORTEST_RUN = 3;
var LEAVES_WORK_UNDONE = new Set(["deferred", "refused", "stopped", "gave-up"]);
function groupInterventions({ interventions, undecided }) {
  const listed = new Set(undecided.map(keyOf));
  const byRoot = new Map;
  for (const step of interventions) {
    const group = byRoot.get(step.session.id) ?? { root: { ...step.session, childTitle: null }, steps: [] };
    group.steps.push(step);
    byRoot.set(step.session.id, group);
  }
  function toRow(step) {
    const { at, sentence, action, detail, session } = step;
    return {
      at,
      sentence,
      subagent: session.childTitle === "" ? "a subagent" : session.childTitle,
      question: action === "deferred" && !listed.has(keyOf(step)) ? detail : null,
      leavesWorkUndone: LEAVES_WORK_UNDONE.has(action),
      steps: [step]
    };
  }
  function toRows(run) {
    const last = run.at(-1);
    return last && run.length >= SHORTEST_RUN ? [{ ...toRow(last), sentence: describeResumes(run), steps: run }] : run.map(toRow);
  }
  return [...byRoot.values()].map(({ root, steps }) => ({ root, rows: runsOf(steps.toReversed()).flatMap(toRows) }));
}
var keyOf = ({ sessionId, questionId }) => `${sessionId}
${questionId}`;
var isRetry = ({ action, reason }) => action === "planned-resume" || action === "resumed" && reason !== "hung";
function runsOf(steps) {
  const runs = [];
  for (const step of steps) {
    const run = runs.at(-1) ?? [];
    const [first] = run;
    if (first && isRetry(first) && isRetry(step) && first.sessionId === step.sessionId)
      run.push(step);
    else
      runs.push([step]);
  }
  return runs;
}

// src/report/intervention-lines.ts
var MAX_SESSIONS = 10;
var MAX_ROWS_EACH = 12;
function interventionLines(overview) {
  const shown = groupInterventions(overview).slice(0, MAX_SESSIONS).map(({ root, rows }) => ({ root, rows: rows.slice(-MAX_ROWS_EACH) }));
  const stepsShown = sum(shown, ({ rows }) => sum(rows, ({ steps }) => steps.length));
  const omitted = overview.omittedInterventions + overview.interventions.length - stepsShown;
  return [
    ...shown.flatMap(({ root, rows }) => [line(clip(placeSession(root))), ...rows.flatMap(rowLines)]),
    ...omitted > 0 ? [line(`And ${counted(omitted, "older step")}, listed by companion report --html or --json.`, "muted")] : []
  ];
}
function rowLines({ at, sentence, subagent, question, leavesWorkUndone }) {
  const parts = [formatTime(at), ...subagent === null ? [] : [`in ${clip(subagent)}`], clip(sentence)];
  return [
    line(parts.join(" · "), leavesWorkUndone ? "warning" : "muted", 2),
    ...question ? [line(clip(question), "muted", 4)] : []
  ];
}

// src/report/session-lines.ts
var MAX_LOOPS = 10;
var MAX_FILES = 5;
var LOOKS = {
  waiting: ["?", "warning"],
  asked: ["?", "warning"],
  stalled: ["!", "error"],
  failed: ["✗", "error"],
  interrupted: ["✗", "error"],
  unfinished: ["!", "warning"],
  running: ["▸", "text"],
  aborted: ["-", "text"],
  finished: ["·", "text"],
  verified: ["✓", "text"]
};
function nightLines(overview, { place, withCommands }) {
  const { sessions, warnings, omittedSessions, sessionsSince, generatedAt } = overview;
  const earlier = earlierNote(overview);
  const inbox = inboxOf(overview);
  const toLines = (entry) => entryLines(entry, overview, withCommands);
  const queues = (isStranded) => overview.queues.flatMap((queue) => strandedIn(queue) > 0 === isStranded ? queueLines(queue) : []);
  const [needs, calmQueues] = [[...inbox.flatMap(toLines), ...queues(true)], queues(false)];
  const others = sessions.flatMap((session) => session.needsYou ? [] : toLines({ name: { ...session, childTitle: null }, session, questions: [] }));
  const ending = sessions.length === 0 ? [line("No session is recorded for this period.", "muted")] : [
    ...omittedSessions > 0 ? [line(`And ${formatCount(omittedSessions)} more.`, "muted")] : [],
    hoursLine(overview.hours)
  ];
  const steps = interventionLines(overview);
  return [
    ...section(describeTotal(overview), [
      line(`While you were away: ${describePeriod(sessionsSince, generatedAt)} · ${place}`, "muted"),
      ...warnings.map((warning) => line(warning, "error")),
      ...earlier ? [line(earlier, "warning")] : []
    ]),
    ...needs.length > 0 ? section("Needs you", needs) : [],
    ...calmQueues.length > 0 ? section("Queue", calmQueues) : [],
    ...section(inbox.length > 0 && others.length > 0 ? "Other sessions" : "Sessions", [...others, ...ending]),
    ...section("Questions and repairs", decisionLines(overview)),
    ...steps.length > 0 ? section("Steps taken for you", steps) : [],
    ...loopSection(overview)
  ];
}
function entryLines({ name, session, questions }, { loops }, withCommands) {
  const target = {
    key: `${name.id} ${session?.needsYou}`,
    sessionId: name.id,
    directory: name.directory,
    restsSince: session && session.state !== "running" && session.state !== "waiting" ? session.since : undefined,
    canDismiss: !session || session.needsYou && (session.state !== "waiting" || questions.some(isDeferred)),
    question: questions.find(isDeferred)
  };
  const asked = questions.flatMap(questionLines);
  if (!session)
    return [line(`? ${clip(placeSession(name))}`, "warning"), ...asked].map((each) => ({ ...each, target }));
  const [sign, tone] = LOOKS[lookOf(session)];
  const loop = loopNote(session, loops);
  const summary = summaryOf(session);
  const commands = [session.command, ...session.files.length > 0 ? [diffCommand(session.id)] : []];
  return [
    line(`${sign} ${labelOf(session)}: ${clip(titleOf(session))} · ${clip(session.reason)}`, tone),
    ...asked,
    ...session.refusals.flatMap(({ rule }) => rule ? line(`${RULE_ADVICE} ${rule}`, "text", 2) : []),
    ...loop ? [line(loop, "warning", 2)] : [],
    ...summary ? [line(`It said: "${summary}"`, "text", 2)] : [],
    ...fileLines(session),
    line(sessionFacts(session).join(" · "), "muted", 2),
    ...withCommands ? commands.map((command) => line(command, "muted", 2)) : []
  ].map((each) => ({ ...each, target }));
}
var isDeferred = ({ action }) => action === "deferred";
function questionLines(question) {
  const label = isDeferred(question) ? "Still undecided" : "Waiting for you";
  const { childTitle } = question.session;
  const where = childTitle === null ? "" : ` · in ${childTitle || "a subagent"}`;
  return [
    ...question.steps.flatMap(({ text, options }) => [
      line(`${label}: ${clip(text) || NO_TEXT}`, "warning", 2),
      ...options.length > 0 ? [line(`Options: ${clip(options.join(", "))}`, "muted", 4)] : []
    ]),
    line(`Why: ${clip(describeReason(question))} · ${formatTime(question.at)}${clip(where)}`, "muted", 4)
  ];
}
function fileLines(session) {
  const { files, omittedFiles, filesDoubt } = session;
  if (files.length === 0)
    return [];
  const named = files.slice(0, MAX_FILES).map((file) => `${clip(file.path)} (${describeLines(file)})`);
  const more = files.length + omittedFiles - named.length;
  return [
    line(`${countFiles(session)}: ${named.join(", ")}${more > 0 ? ` and ${formatCount(more)} more` : ""}`, "text", 2),
    ...filesDoubt ? [line(describeFilesDoubt(filesDoubt), "muted", 2)] : []
  ];
}
function hoursLine({ workedMs, waitedMs, deadMs }) {
  const part = (label, byCause) => totalOf(byCause) > 0 ? [`${label} ${formatDuration(totalOf(byCause))} (${describeCauses(byCause)})`] : [];
  return line([
    `Worked ${formatDuration(workedMs)}`,
    ...part("waited for you", waitedMs),
    ...part("lost to failures and stalls", deadMs)
  ].join(" · "));
}
function loopSection({ loops }) {
  const entries = loops.slice(0, MAX_LOOPS).flatMap((loop) => [
    line(`! ${describeLoop(loop)}`, "warning"),
    line(`${formatTime(loop.at)} · ${loop.model} · ${clip(placeSession(loop.session))}`, "muted", 2)
  ]);
  const rest = loops.length > MAX_LOOPS ? [line(`And ${loops.length - MAX_LOOPS} shorter ones.`, "muted")] : [];
  return loops.length > 0 ? section("Loops", [...entries, ...rest]) : [];
}

// src/report/text.ts
var MAX_DECISIONS = 15;
var MAX_ERRORS = 15;
var STYLES = { heading: 1, muted: 2, success: 32, warning: 33, error: 31 };
function reportLines(report, width) {
  const decided = report.decided.slice(0, MAX_DECISIONS);
  const omitted = report.omitted + report.decided.length - decided.length;
  const { since, generatedAt } = report;
  const tableSection = (title, titles, rows) => rows.length > 0 ? section(title, table(titles, rows, width)) : [];
  return [
    ...nightLines({ ...report, decided, omitted }, { place: report.project, withCommands: true }),
    line(`Statistics: ${describePeriod(since, generatedAt)}`, "muted"),
    line(""),
    ...section("Tools, worst first", reliabilityLines(report.tools, width)),
    ...section("Models, worst first", reliabilityLines(report.models, width)),
    ...tableSection("What fails most", ["Tool", "Model", "Error", ">Failed", ">Of"], report.errors.slice(0, MAX_ERRORS).map((row) => [
      row.tool,
      row.model,
      describeErrorClass(row.errorClass),
      ...counts(row.failedAttempts, row.attempts)
    ])),
    ...tableSection("Subagent calls, by the calling model", ["Model", ">Success", ">Calls"], report.subagents.map((row) => [row.model, formatSuccess(row), ...counts(row.attempts)])),
    ...tableSection("Subagents that needed repair, by their own model", ["Model", ">Times", "What happened"], report.repairs.map(({ model, count, problem, remedy }) => [
      model || "unknown",
      ...counts(count),
      `${describeProblem(problem)}: ${describeRemedy(remedy)}`
    ])),
    ...tableSection("Tokens and cost", ["Model", ">Steps", ">Tokens in", ">Tokens out", ">Cost"], report.usage.map((row) => [
      row.model,
      ...counts(row.steps, row.tokensIn, row.tokensOut),
      formatCost(row.cost)
    ]))
  ];
}
var counts = (...amounts) => amounts.map(formatCount);
function toTerminal(lines, color) {
  const paint = (text, tone) => color && tone !== "text" ? `\x1B[${STYLES[tone]}m${text}\x1B[0m` : text;
  return lines.map(({ text, tone, indent }) => `${" ".repeat(indent)}${paint(text, tone)}
`).join("");
}

// src/queue/entry.ts
function toTaskEntry({ id, text, session, end }) {
  const title = titleOf2({ text: redact(text.trim().split(`
`, 1)[0] ?? "") });
  return { id, title, sessionId: session?.id ?? null, state: end?.state ?? null, outcome: end?.outcome ?? null };
}
function entryOf(queue, since) {
  const [waiting, started, done] = [queue.read("waiting"), queue.read("started"), queue.read("done", since)];
  const notIn = (later) => (task) => !later.some(({ name }) => name === task.name);
  const open = started.filter(notIn(done));
  const { reason, detail = null, taskId = null } = queue.hold() ?? {};
  return {
    directory: queue.checkout(),
    done: done.map(toTaskEntry),
    running: open.filter(({ session }) => session?.prompted).map(toTaskEntry),
    left: [...open.filter(({ session }) => !session?.prompted), ...waiting.filter(notIn([...started, ...done]))].map(toTaskEntry),
    hold: reason ? { reason, detail, taskId } : null,
    isDriven: queue.isDriven()
  };
}
var queuesIn = (storeDirs, since) => [...storeDirs].flatMap((storeDir) => namesIn2(join(storeDir, "queue")).flatMap((name) => /^[\da-f]{16}$/.test(name) ? join(storeDir, "queue", name) : [])).map((folder) => entryOf(openQueue(folder), since)).filter(({ done, running, left }) => done.length + running.length + left.length > 0);

export { inboxOf, groupInterventions, featureLines, queueLines, reportLines, toTerminal, entryOf, queuesIn };

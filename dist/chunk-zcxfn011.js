import {
  terminalSafe,
  describeError
} from "./chunk-hjzykw2w.js";
import {
  TEXT_PREFIX
} from "./chunk-v79wjzx4.js";
import {
  parseModel
} from "./chunk-d4prsp7g.js";

// src/features/task-guard/diagnose.ts
function diagnose(transcript, call, settings) {
  const turn = transcript.filter(({ at }) => at >= call.startedAt);
  const replies = turn.filter((message) => message.role === "assistant");
  const last = replies.at(-1);
  if (last?.ending === "aborted")
    return;
  const pieces = newestPieces(replies);
  const text = pieces.map((piece) => piece.text).join("");
  const found = { text, model: last?.model };
  const cause = last?.error ?? (call.failed ? call.output : undefined);
  if (call.filtered || replies.some(({ ending }) => ending === "content-filter")) {
    const reported = last?.ending === "stop" && last === pieces.at(-1) && last === turn.at(-1);
    return { ...found, problem: "filtered", treatment: reported ? "late" : "wait", cause };
  }
  if (last?.ending === "running")
    return;
  const compacted = turn.findLast(({ role }) => role !== "user")?.role === "compaction";
  const broken = !compacted && (last?.ending === "error" || last?.ending === "tool-calls");
  if (broken || call.failed && last?.ending !== "length")
    return { ...found, problem: "failed", treatment: "fail", cause };
  const silent = !last?.text.trim() || !call.output.trim();
  const cut = last?.ending === "length" || pieces.length > 1;
  const gap = compacted ? "compacted" : cut ? "cut" : silent ? "empty" : undefined;
  const treatment = gap && !settings.finalizeIncomplete ? "settle" : "finalize";
  if (lacksMarker(text, call.agent, settings))
    return { ...found, problem: gap ?? "unmarked", treatment };
  if (gap === "empty" && isReport(text, settings))
    return { ...found, problem: gap, treatment: "recover" };
  return gap && { ...found, problem: gap, treatment };
}
function lacksMarker(text, agent, { finalizeAgentPrefixes, finalMarker }) {
  if (!finalizeAgentPrefixes.some((prefix) => agent.startsWith(prefix)))
    return false;
  return !text.split(`
`).some((line) => line.trim() === finalMarker.trim());
}
var isReport = (text, { minReportChars }) => text.trim().length >= Math.max(1, minReportChars);
function newestPieces(replies) {
  const end = replies.findLastIndex(({ text }) => text.trim());
  const isContinued = (reply) => reply?.ending === "length" && !reply.calledTools && reply.text !== "";
  let start = end;
  while (isContinued(replies[start - 1]))
    start--;
  return end < 0 ? [] : replies.slice(start, end + 1);
}

// src/features/task-guard/finalizer.ts
var SYSTEM = "You write the final report of a subagent's session for the agent that started it. You have no tools.";
var PROMPT = "Your report did not reach the agent that gave you this task. Write it now, complete but brief. " + "Report only what was done and found, and what is unfinished. Do no further work, and claim nothing unchecked.";
function createFinalizer({ host, settings, log }) {
  const { finalizerAgent: name, finalizerReasoningEffort: reasoningEffort, finalizeTimeoutMs } = settings;
  const runTurn = host.subagents.defineFinalizer({ name, system: SYSTEM, reasoningEffort });
  return async ({ childId, agent }, finding, signal) => {
    const marker = lacksMarker("", agent, settings) ? ` Put your conclusion under a line that reads exactly: ${settings.finalMarker}` : "";
    const turn = { childId, prompt: PROMPT + marker, model: parseModel(settings.finalizerModel) };
    const startedAt = Date.now();
    const timeout = AbortSignal.timeout(finalizeTimeoutMs);
    const failure = await runTurn(turn, AbortSignal.any([signal, timeout])).catch((error) => {
      log.warn("The finalizer failed", error);
      return describeError(error);
    });
    const timedOut = timeout.aborted;
    if (signal.aborted)
      return;
    const reply = (await host.sessions.transcript(childId)).filter((message) => message.role === "assistant").findLast((message) => message.agent === name && message.at >= startedAt);
    if (reply?.ending === "aborted" && !timedOut)
      return;
    const said = reply?.text.trim() ?? "";
    if (reply?.ending === "stop" && said)
      return { problem: finding.problem, remedy: "finalized", text: said };
    const error = reply?.error ?? failure;
    const cause = `a request for its report ${timedOut ? "timed out" : `brought none${error ? `: ${error}` : ""}`}`;
    const text = finding.text || said;
    return { problem: finding.problem, remedy: text ? "partial" : "error", text, cause };
  };
}

// src/features/task-guard/late-report.ts
import { setTimeout as sleep } from "node:timers/promises";
async function awaitLateReport({ host: { sessions }, settings }, end, first, signal) {
  const giveUpAt = performance.now() + settings.lateResultWaitMs;
  let idleSince = performance.now();
  let finding = first;
  let newestId;
  while (finding?.treatment === "wait" && performance.now() < giveUpAt) {
    const pause = Math.min(settings.pollMs, settings.lateResultIdleMs, giveUpAt - performance.now());
    await sleep(Math.max(1, pause), undefined, { signal, ref: false }).catch(() => {});
    if (signal.aborted)
      return;
    const busy = await sessions.busy(end.childId);
    const transcript = await sessions.transcript(end.childId);
    if (busy || newestId !== undefined && newestId !== transcript.at(-1)?.id)
      idleSince = performance.now();
    newestId = transcript.at(-1)?.id;
    finding = diagnose(transcript, { ...end, filtered: true }, settings);
    if (!busy && performance.now() - idleSince >= settings.lateResultIdleMs)
      break;
  }
  return finding;
}

// src/features/task-guard/bound.ts
var NOTICE_BYTES = 64;
var CONTEXT = 128;
var lineCount = (text) => text.split(`
`).length;
function bound(text, { bytes, lines }) {
  const whole = text.toWellFormed();
  if (Buffer.byteLength(whole) <= bytes && lineCount(whole) <= lines)
    return whole;
  const half = { bytes: Math.max(0, Math.floor((bytes - NOTICE_BYTES) / 2)), lines: Math.floor((lines - 1) / 2) };
  const first = head(whole, half);
  const last = tail(whole.slice(first.length), half);
  const omitted = Buffer.byteLength(whole) - Buffer.byteLength(first) - Buffer.byteLength(last);
  return `${first}
[... ${omitted} bytes left out ...]
${last}`;
}
function head(text, { bytes, lines }) {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(bytes));
  const end = text.slice(0, read).split(`
`, lines).join(`
`).length;
  return text.slice(0, new Intl.Segmenter().segment(text.slice(0, end + CONTEXT)).containing(end)?.index ?? end);
}
function tail(text, { bytes, lines }) {
  const encoded = Buffer.from(text.slice(Math.max(0, text.length - bytes - 1)));
  let from = Math.max(0, encoded.length - bytes);
  while (((encoded[from] ?? 0) & 192) === 128)
    from++;
  const start = text.length - encoded.toString("utf8", from).split(`
`).slice(-lines).join(`
`).length;
  const line = text.slice(0, start).lastIndexOf(`
`) + 1;
  const split = new Intl.Segmenter().segment(text.slice(line)).containing(start - line);
  return text.slice(split && line + split.index < start ? line + split.index + split.segment.length : start);
}

// src/features/task-guard/repair.ts
var MAX_LINES = 1500;
var MAX_CAUSE_BYTES = 600;
var PROBLEMS = {
  empty: "The subagent ended with an empty reply",
  cut: "The subagent hit its token limit",
  compacted: "The subagent ended on a compaction summary",
  unmarked: "The subagent left out its final marker",
  filtered: "A content filter stopped the subagent",
  failed: "The subagent failed before it finished"
};
function writeRepair(resolution, subject, settings) {
  const { envelope } = subject;
  const kind = resolution.remedy === "error" ? "error" : "report";
  const frame = envelope.wrap({ kind, text: "" });
  const room = settings.maxBytes - Buffer.byteLength(frame);
  const opening = head(envelope.quote(headline(resolution, subject, settings)), {
    bytes: Math.floor(room * 0.75),
    lines: 1
  });
  const limits = { bytes: room - Buffer.byteLength(opening) - 1, lines: MAX_LINES - lineCount(frame) };
  const body = bound(envelope.quote(resolution.text.trim()), limits);
  return { kind, text: body ? `${opening}
${body}` : opening };
}
function headline({ problem, remedy, text, cause }, { childId, agent }, settings) {
  const causeLimits = { bytes: Math.min(MAX_CAUSE_BYTES, Math.floor(settings.maxBytes / 8)), lines: 1 };
  const why = cause && remedy !== "late" ? ` (${head(terminalSafe(cause), causeLimits)})` : "";
  const unfinished = text ? "Below is its newest text, which is partial." : "It wrote no text.";
  const resume = `${unfinished} To let it go on, resume it with the id ${childId}.`;
  const unmarked = lacksMarker(text, agent, settings) ? ` It still lacks the line "${settings.finalMarker}".` : "";
  const sequel = {
    recovered: "Below is its report, recovered from its last text.",
    finalized: `Below is the report that it then gave, without tools.${unmarked}`,
    late: "It was resumed, and below is its late report.",
    partial: resume,
    error: resume
  }[remedy];
  return `${TEXT_PREFIX} ${PROBLEMS[problem]}${why}. ${sequel}`;
}

// src/features/task-guard/index.ts
function startTaskGuard(context) {
  const { host, settings, activity } = context;
  const finalize = createFinalizer(context);
  async function treat(end, finding, signal) {
    switch (finding.treatment) {
      case "recover":
        return { ...finding, remedy: "recovered" };
      case "finalize":
        return finalize(end, finding, signal);
      case "settle":
        return { ...finding, remedy: finding.text ? "partial" : "error" };
      case "fail":
        return { ...finding, remedy: "error" };
      case "late":
        return { ...finding, remedy: "late" };
      case "wait": {
        const latest = await awaitLateReport(context, end, finding, signal);
        return latest && { ...latest, remedy: latest.treatment === "late" ? "late" : "error" };
      }
    }
  }
  host.subagents.onEnd(async (end, signal) => {
    const finding = diagnose(await host.sessions.transcript(end.childId), end, settings);
    const resolution = finding && !signal.aborted && await treat(end, finding, signal);
    if (!resolution)
      return { kind: "keep" };
    const { parentId: sessionId, childId, agent } = end;
    const { problem, remedy } = resolution;
    activity.emit({ type: "repair", sessionId, childId, agent, model: finding.model, problem, remedy });
    return writeRepair(resolution, end, settings);
  });
}
export {
  startTaskGuard
};

import {
  expiringMap
} from "./chunk-6ens8nw5.js";
import {
  FILE_MODE,
  FOLDER_MODE,
  storeFiles,
  uniqueName,
  bestEffort,
  StoreProblem,
  describeProblem,
  segmentPath,
  markSealed,
  listSegments,
  EMPTY_SUMMARY,
  readSummary,
  isCurrent
} from "./chunk-ra1w8a84.js";
import {
  terminalSafe
} from "./chunk-7x31bhwd.js";

// src/features/adaptive-telemetry/confidence.ts
var SLOW_MS = 30000;
var OPENS_LIKE_JSON = /^\s*(?:\[\s*)?\{\s*"/;
var FENCE = /^[ \t]*(`{3,}|~{3,})(.*)$/gm;
var BASE = 50;
var WEIGHTS = { success: 35, failure: -40, slow: -25, invalid_output: -15 };
function isFailure(outcome) {
  return outcome === "error" || outcome === "exit" || outcome === "timeout";
}
function score(call) {
  const signals = [];
  if (call.outcome === "ok")
    signals.push("success");
  if (isFailure(call.outcome))
    signals.push("failure");
  if (isSlow(call))
    signals.push("slow");
  if (hasInvalidOutput(call))
    signals.push("invalid_output");
  const hundredths = signals.reduce((sum, signal) => sum + WEIGHTS[signal], BASE);
  return { confidence: Math.max(0, hundredths) / 100, signals };
}
function isSlow({ kind, durationMs, permissionWaitMs }) {
  return kind !== "question" && kind !== "subagent" && durationMs - permissionWaitMs > SLOW_MS;
}
function hasInvalidOutput({ kind, output, truncated }) {
  return truncated || isBrokenJson(output) || kind === "subagent" && leavesFenceOpen(output);
}
function isBrokenJson(output) {
  if (!OPENS_LIKE_JSON.test(output))
    return false;
  try {
    JSON.parse(output.trim());
    return false;
  } catch {
    return true;
  }
}
function leavesFenceOpen(report) {
  let open;
  for (const [, fence = "", rest = ""] of report.matchAll(FENCE)) {
    if (open === undefined)
      open = rest.includes("`") ? undefined : fence;
    else if (fence.startsWith(open) && rest.trim() === "")
      open = undefined;
  }
  return open !== undefined;
}

// src/features/adaptive-telemetry/error-class.ts
var TELLING_LENGTH = 300;
var PATTERNS = [
  ["invalid_arguments", /invalid (?:tool )?(?:argument|input|param)|validation (?:error|failed)|missing required/i],
  ["no_match", /\bold_?string\b|multiple matches|failed to find (?:expected lines|context)/i],
  ["not_found", /not found|no such file|does not exist|\bENOENT\b|\b404\b/i],
  ["permission", /permission denied|not permitted|\b(?:EACCES|EPERM|401|403)\b/i],
  ["timeout", /timed out|\btimeout\b|\bETIMEDOUT\b/i],
  ["network", /\b(?:ECONN[A-Z]+|ENOTFOUND|EAI_AGAIN|network|socket)\b|fetch failed|unable to connect|transport error/i]
];
function errorClass({ outcome, kind, output }) {
  if (!isFailure(outcome))
    return;
  if (kind === "unknown-tool")
    return "unknown_tool";
  if (outcome === "timeout")
    return "timeout";
  if (outcome === "exit")
    return "nonzero_exit";
  const opening = output.slice(0, TELLING_LENGTH);
  return PATTERNS.find(([, pattern]) => pattern.test(opening))?.[0] ?? "other";
}

// src/features/adaptive-telemetry/to-events.ts
var LONGEST_TOOL_NAME = 128;
function callEvent(call, key, at) {
  const { confidence, signals } = score(call);
  return {
    type: "call",
    at,
    key,
    session: call.sessionId,
    call: call.callId,
    step: call.stepId,
    tool: call.tool.slice(0, LONGEST_TOOL_NAME),
    kind: call.kind,
    agent: call.agent,
    provider: call.model.provider,
    model: call.model.id,
    outcome: call.outcome,
    errorClass: errorClass(call),
    exitCode: call.exitCode ?? conventionalExitCode(call),
    durationMs: Math.max(0, Math.round(call.durationMs)),
    confidence,
    signals
  };
}
function stepEvent(step, at) {
  const { id, sessionId, agent, model, tokensIn, tokensOut, cost } = step;
  const actor = { agent, provider: model.provider, model: model.id };
  return { type: "step", at, session: sessionId, step: id, ...actor, tokensIn, tokensOut, cost };
}
function activityEvent(activity, at) {
  const common = { at, session: activity.sessionId, agent: activity.agent };
  if (activity.type === "repair") {
    const { childId, model, problem, remedy } = activity;
    const ranOn = { provider: model?.provider ?? "", model: model?.id ?? "" };
    return { type: "repair", ...common, child: childId, ...ranOn, problem, remedy };
  }
  return {
    type: "question",
    ...common,
    question: activity.questionId,
    action: activity.action,
    reason: activity.action === "answered" ? activity.basis : activity.reason,
    steps: activity.steps.map(({ text, options, picked }) => ({ text, options, picked }))
  };
}
function conventionalExitCode({ outcome }) {
  if (outcome === "ok")
    return 0;
  return isFailure(outcome) ? 1 : undefined;
}

// src/features/adaptive-telemetry/recorder.ts
var REMEMBERED_CALLS = 256;
function callRecorder(journal, dedupWindow) {
  const rowKeys = dedupWindow > 0 ? expiringMap({ max: REMEMBERED_CALLS, ttlMs: dedupWindow }) : undefined;
  return (call) => {
    const at = Date.now();
    const identity = rowKeys ? JSON.stringify([call.sessionId, call.tool, call.outcome, call.args]) : "";
    const repeated = rowKeys?.get(identity);
    const key = repeated ?? journal.newKey();
    const stored = journal.append(repeated ? { type: "repeat", at, key, session: call.sessionId, step: call.stepId } : callEvent(call, key, at));
    if (stored)
      rowKeys?.set(identity, key);
  };
}

// src/features/adaptive-telemetry/store/journal.ts
import { closeSync, fstatSync, mkdirSync, openSync, unlinkSync, writeSync } from "node:fs";
var SEGMENT_BYTES = 1024 * 1024;
var SEGMENT_AGE_MS = 60 * 60000;
var JOURNAL_BYTES = 100 * 1024 * 1024;
var BACKOFF_MS = 5000;
var EXISTENCE_CHECK_MS = 1000;

class Journal {
  files;
  onFailure;
  writer;
  segment;
  segmentCount = 0;
  keyCount = 0;
  failedAt = -Infinity;
  dropped = 0;
  constructor(files, onFailure) {
    this.files = files;
    this.onFailure = onFailure;
  }
  newKey() {
    return `${this.writer ??= uniqueName()}-${(this.keyCount++).toString(36)}`;
  }
  append(event) {
    const now = Date.now();
    if (Math.abs(now - this.failedAt) >= BACKOFF_MS) {
      try {
        if (this.dropped > 0)
          this.write({ type: "count", at: now, name: "dropped", by: this.dropped }, now);
        this.dropped = 0;
        this.write(event, now);
        return true;
      } catch (error) {
        this.seal();
        this.failedAt = now;
        this.onFailure(error);
      }
    }
    this.dropped++;
    return false;
  }
  seal() {
    if (!this.segment)
      return;
    const { fd, path, size } = this.segment;
    this.segment = undefined;
    bestEffort(() => closeSync(fd));
    bestEffort(() => size === 0 ? unlinkSync(path) : markSealed(path));
  }
  write(event, now) {
    if (this.segment && isSpent(this.segment, now))
      this.seal();
    const segment = this.segment ??= this.open(now);
    const line = `${JSON.stringify(event)}
`;
    const written = writeSync(segment.fd, line);
    segment.size += written;
    if (written < Buffer.byteLength(line))
      throw Object.assign(new Error("short write"), { code: "ENOSPC" });
  }
  open(now) {
    mkdirSync(this.files.journal, { recursive: true, mode: FOLDER_MODE });
    if (listSegments(this.files).reduce((bytes, segment) => bytes + segment.size, 0) >= JOURNAL_BYTES) {
      throw new StoreProblem(`Telemetry is paused: 100 MB in ${this.files.journal} is waiting to be folded into ${this.files.database}.`);
    }
    const path = segmentPath(this.files, this.writer ??= uniqueName(), this.segmentCount++);
    return { path, fd: openSync(path, "ax", FILE_MODE), size: 0, openedAt: now, checkedAt: now };
  }
}
function isSpent(segment, now) {
  const age = now - segment.openedAt;
  if (segment.size >= SEGMENT_BYTES || age >= SEGMENT_AGE_MS || age < 0)
    return true;
  if (now - segment.checkedAt < EXISTENCE_CHECK_MS)
    return false;
  segment.checkedAt = now;
  return fstatSync(segment.fd).nlink === 0;
}

// src/features/adaptive-telemetry/store/worker.ts
var isSource = new URL(import.meta.url).pathname.endsWith(".ts");
var ENTRY = new URL(isSource ? "../../../store-worker.ts" : "./store-worker.js", import.meta.url);
async function foldInWorker(request) {
  const { Worker } = await import("node:worker_threads");
  return new Promise((resolve, reject) => {
    new Worker(ENTRY, { workerData: request, execArgv: [] }).once("message", resolve).once("error", reject).once("exit", (code) => reject(new Error(`the store's Worker ended early with code ${code}`)));
  });
}

// src/features/adaptive-telemetry/store/store.ts
var PATIENCE_MS = 2000;
var BACKGROUND_INTERVAL_MS = 60000;
function openStore(dbPath, tellUser) {
  const files = storeFiles(dbPath);
  const journal = new Journal(files, (error) => {
    tellUser(describeProblem(error, dbPath));
    if (error instanceof StoreProblem)
      catchUp();
  });
  let queue = Promise.resolve();
  let caughtUpAt = -Infinity;
  async function refresh(onFold) {
    const lastSummary = () => readSummary(files)?.summary ?? EMPTY_SUMMARY;
    try {
      const last = readSummary(files);
      if (isCurrent(files, last))
        return { summary: last?.summary ?? EMPTY_SUMMARY };
      onFold?.();
      const reply = await foldInWorker({ dbPath, patienceMs: PATIENCE_MS });
      if (reply.kind === "failed")
        throw new StoreProblem(reply.problem);
      if (reply.kind === "busy")
        return { summary: lastSummary(), stale: "Another process is updating the store." };
      if (reply.setAside)
        tellUser(`${dbPath} was corrupt, so a new one was started. It is kept as ${reply.setAside}.`);
      return { summary: reply.summary };
    } catch (error) {
      const problem = describeProblem(error, dbPath);
      tellUser(problem);
      journal.append({ type: "count", at: Date.now(), name: "store_errors", by: 1 });
      return { summary: lastSummary(), stale: problem };
    }
  }
  function inTurn(work) {
    const result = queue.then(() => work());
    queue = result;
    return result;
  }
  function catchUp() {
    return inTurn(async () => {
      if (Math.abs(Date.now() - caughtUpAt) >= BACKGROUND_INTERVAL_MS)
        await refresh(() => caughtUpAt = Date.now());
    });
  }
  return { journal, read: () => inTurn(refresh), catchUp };
}

// src/features/adaptive-telemetry/tools/status.ts
import * as v2 from "valibot";

// src/features/adaptive-telemetry/stats.ts
function statsOf({ records, confidenceSum, bands, byAgent, byTool }) {
  return {
    totalRecords: records,
    avgConfidence: records === 0 ? 0 : Math.round(confidenceSum / records * 100) / 100,
    recordsByConfidence: bands,
    recordsByAgent: Object.fromEntries(byAgent),
    recordsByTool: Object.fromEntries(byTool)
  };
}
function statsLines(summary) {
  if (summary.records === 0)
    return ["No tool calls have been recorded yet."];
  const { high, medium, low } = summary.bands;
  const list = (counts) => counts.map(([name, count]) => `${name} ${count}`).join(", ");
  return [
    `Records: ${summary.records}`,
    `Average confidence: ${statsOf(summary).avgConfidence.toFixed(2)} (high ${high}, medium ${medium}, low ${low})`,
    `By agent: ${list(summary.byAgent)}`,
    `By tool: ${list(summary.byTool)}`
  ].map(terminalSafe);
}

// src/features/adaptive-telemetry/tools/validated.ts
import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
function validatedTool({ args, run, ...tool }) {
  const schema = v.strictObject(args);
  const { properties = {}, required = [] } = toJsonSchema(schema);
  const described = Object.entries(properties).map(([name, property]) => [name, Object(property)]);
  return {
    ...tool,
    parameters: { properties: Object.fromEntries(described), required },
    async execute(input, caller) {
      const parsed = v.safeParse(schema, withoutNulls(input ?? {}));
      if (parsed.success)
        return run(parsed.output, caller);
      throw new Error(parsed.issues.map((issue) => describeIssue(issue, Object.keys(args))).join(" "));
    }
  };
}
function withoutNulls(input) {
  if (typeof input !== "object")
    return input;
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
}
function describeIssue(issue, known) {
  const name = v.getDotPath(issue);
  if (name === null)
    return "The arguments must be an object.";
  if (issue.expected === "never")
    return `Unknown argument "${name}". Known: ${known.join(", ") || "none"}.`;
  if (issue.input === undefined)
    return `Missing argument "${name}".`;
  return `Invalid argument "${name}": expected ${issue.expected}, received ${issue.received}.`;
}

// src/features/adaptive-telemetry/tools/status.ts
function statusTool(store) {
  return validatedTool({
    name: "adaptive_status",
    description: "Tool-call statistics for this project.",
    args: {
      recent: v2.optional(v2.pipe(v2.boolean(), v2.description("Add the last 10 rows"))),
      plain: v2.optional(v2.pipe(v2.boolean(), v2.description("Text, not JSON")))
    },
    async run({ recent, plain }) {
      const { summary, stale } = await store.read();
      const rows = recent ? summary.recent : undefined;
      const warning = stale && `The latest calls may be missing. ${stale}`;
      if (!plain)
        return JSON.stringify({ stats: statsOf(summary), recent: rows, warning });
      return [...statsLines(summary), ...recentLines(rows ?? []), ...warning ? [warning] : []].join(`
`);
    }
  });
}
function recentLines(rows) {
  const lines = rows.map(({ timestamp, tool_name, outcome, error_class, confidence }) => {
    const result = error_class ? `${outcome} (${error_class})` : outcome;
    return `  ${terminalSafe(`${timestamp} ${tool_name} ${result}, confidence ${confidence}`)}`;
  });
  return lines.length > 0 ? ["Recent, newest first (UTC):", ...lines] : [];
}

// src/features/adaptive-telemetry/index.ts
function startTelemetry(context) {
  const { host, settings, activity, tellUser, shutdown } = context;
  const store = openStore(settings.dbPath, tellUser);
  const recordCall = callRecorder(store.journal, settings.dedupWindow);
  const tools = settings.tools ? [statusTool(store)] : [];
  const ownTools = new Set(tools.map((tool) => tool.name));
  for (const tool of tools)
    host.model.defineTool(tool);
  host.calls.onCall((call) => {
    if (!ownTools.has(call.tool))
      recordCall(call);
  });
  host.calls.onStep((step) => store.journal.append(stepEvent(step, Date.now())));
  activity.on((done) => store.journal.append(activityEvent(done, Date.now())));
  host.sessions.onIdle(() => void store.catchUp());
  shutdown.addEventListener("abort", () => store.journal.seal(), { once: true });
}
export {
  startTelemetry
};

// src/support/text.ts
import { inspect } from "node:util";
var LINE_BREAKS_AND_TABS = /[\t\n\v\f\r\u0085\u2028\u2029]+/g;
var ESCAPES = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[!-/]*[0-~]/g;
var CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;
function terminalSafe(text) {
  return text.replace(LINE_BREAKS_AND_TABS, " ").replace(ESCAPES, "").replace(CONTROLS, "");
}
function describeError(error) {
  const messages = [];
  for (let cause = error, depth = 0;depth < 4; depth++) {
    const message = messageOf(cause);
    if (!messages.some((earlier) => earlier.includes(message)))
      messages.push(message);
    if (!(cause instanceof Error) || cause.cause === undefined)
      break;
    cause = cause.cause;
  }
  return messages.join(": ");
}
function errorCode(error) {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
function messageOf(error) {
  if (typeof error === "string")
    return error;
  if (error instanceof Error)
    return error.message || error.name;
  if (error instanceof Object && "message" in error && typeof error.message === "string")
    return error.message;
  return inspect(error, { breakLength: Infinity, depth: 3 });
}
function shorten(text, length) {
  return text.length <= length ? text : `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…`;
}
var excerpt = (text) => shorten(text, 500);
function spellOut(character) {
  return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}>`;
}

// src/support/time.ts
var DAY_MS = 24 * 60 * 60000;
var WEEK_MS = 7 * DAY_MS;
var LATE_TIMER_MS = 250;
var utcDay = (at) => new Date(at).toISOString().slice(0, 10);
// src/report/model.ts
import * as v from "valibot";
var count = v.number();
var name = v.string();
var tally = { calls: count, failures: count };
var Why = v.object({ code: v.string(), detail: v.optional(v.string()) });
var QuestionEntry = v.object({
  type: v.literal("question"),
  action: v.picklist(["answered", "waiting", "deferred"]),
  at: v.number(),
  sessionId: name,
  agent: name,
  reason: v.string(),
  why: v.optional(Why),
  steps: v.array(v.object({ text: v.string(), options: v.array(v.string()), picked: v.array(v.string()) }))
});
var RepairEntry = v.object({
  type: v.literal("repair"),
  at: v.number(),
  sessionId: name,
  childId: name,
  agent: name,
  model: name,
  problem: v.string(),
  remedy: v.string()
});
var Reliability = v.object({
  name,
  ...tally,
  typicalMs: v.nullable(v.number()),
  slower: v.boolean(),
  trend: v.picklist(["up", "down", "flat"]),
  daily: v.array(v.nullable(v.number()))
});
var Overview = v.object({
  generatedAt: v.number(),
  undecided: v.array(QuestionEntry),
  decided: v.array(v.variant("type", [QuestionEntry, RepairEntry])),
  omitted: count,
  tools: v.array(Reliability),
  models: v.array(Reliability)
});
var History = v.object({ overview: v.optional(Overview), warning: v.optional(v.string()) });
export { terminalSafe, describeError, errorCode, shorten, excerpt, spellOut, DAY_MS, WEEK_MS, LATE_TIMER_MS, utcDay, QuestionEntry, RepairEntry, History };

import {
  HOUR_MS,
  STAKES_IN_WORDS,
  stakesBehind
} from "./cli-z950tm7e.js";
// src/report/failing.ts
var NEUTRAL_OUTCOMES = ["denied", "cancelled"];
var FAILING = { minCalls: 3, rateAbove: 0.3 };
var LOOP_FAILURES = 3;
var failureRate = ({ attempts, failedAttempts }) => attempts === 0 ? 0 : failedAttempts / attempts;
var isFailing = (tally) => tally.attempts + (tally.providerErrors ?? 0) >= FAILING.minCalls && (tally.successRate ?? 1 - failureRate(tally)) < 1 - FAILING.rateAbove;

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
var TRENDS = { up: "↑ better", down: "↓ worse", flat: "→ steady" };
var FEW_CALLS = 10;
var describeTrend = ({ calls, trend }) => calls < FEW_CALLS && trend === "flat" ? "-" : TRENDS[trend];
var repairLabel = ({ problem, remedy }) => remedy === "error" || remedy === "partial" || ["unfinished", "dropped", "stopped"].includes(problem) ? "Unfinished" : "Repaired";
var describeFailure = (cause) => FAILURES.get(cause) ?? "Its turn ended in an error";
var describeProblem = (problem) => PROBLEMS.get(problem) ?? problem;
var describeRemedy = (remedy) => REMEDIES.get(remedy) ?? remedy;
var describeErrorClass = (errorClass) => errorClass.replace("nonzero", "non-zero").replaceAll("_", " ");
var describeRepair = ({ agent, problem, remedy }) => `Subagent ${agent} ${describeProblem(problem)}: ${describeRemedy(remedy)}`;
function describeReason({ why }) {
  const { code } = why;
  const stakes = stakesBehind(code, why.detail);
  const detail = stakes ? STAKES_IN_WORDS[stakes] : why.detail;
  return (REASONS.get(code) ?? code) + (detail ? ` (${detail})` : "");
}
function passedOver({ options, picked }) {
  const chosen = new Set(picked);
  return options.filter((option) => !chosen.has(option));
}
var formatCount = (count) => count.toLocaleString("en");
var counted = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
var NO_TEXT = "(its text was not stored)";
function describePeriod(since, now) {
  if (since === null)
    return "all time";
  const hours = (now - since) / HOUR_MS;
  if (!Number.isInteger(hours))
    return `since ${formatTime(since)}`;
  return `the last ${hours > 24 && hours % 24 === 0 ? counted(hours / 24, "day") : counted(hours, "hour")}`;
}
function formatSuccess(tally) {
  if (tally.attempts === 0 && tally.successRate === undefined)
    return "-";
  const rate = tally.successRate ?? 1 - failureRate(tally);
  return `${Math.min(rate < 1 ? 99 : 100, Math.max(rate > 0 ? 1 : 0, Math.round(100 * rate)))}%`;
}
function formatTypical({ typicalMs: ms, slower }) {
  if (ms === null)
    return "-";
  return (slower ? ">" : "≤") + (ms < 1000 ? `${ms}ms` : ms < 60000 ? `${ms / 1000}s` : `${ms / 60000}min`);
}
function formatDuration(ms) {
  if (ms < 60000)
    return `${Math.max(0, Math.floor(ms / 1000))}s`;
  const minutes = Math.floor(ms / 60000);
  return ms < HOUR_MS ? `${minutes}m` : `${formatCount(Math.floor(minutes / 60))}h ${minutes % 60}m`;
}
var formatCost = (dollars) => dollars > 0 && dollars < 0.005 ? "<$0.01" : `$${dollars.toFixed(2)}`;
var LAST_TIME = 8640000000000000;
var timeFormat;
var formatTime = (at) => (timeFormat ??= new Intl.DateTimeFormat("en", {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23"
})).format(Math.min(Math.max(at, 0), LAST_TIME));
export { NEUTRAL_OUTCOMES, FAILING, LOOP_FAILURES, failureRate, isFailing, describeTrend, repairLabel, describeFailure, describeProblem, describeRemedy, describeErrorClass, describeRepair, describeReason, passedOver, formatCount, counted, NO_TEXT, describePeriod, formatSuccess, formatTypical, formatDuration, formatCost, formatTime };

import {
  STAKES_IN_WORDS,
  stakesBehind
} from "./cli-vkr0j9a7.js";

// src/report/words.ts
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
  ["failed", "failed"]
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
  ["reply-failed", "the automatic answer could not be sent"]
]);
var TRENDS = { up: "↑ better", down: "↓ worse", flat: "→ steady" };
var FEW_CALLS = 10;
var describeTrend = ({ calls, trend }) => calls < FEW_CALLS && trend === "flat" ? "-" : TRENDS[trend];
var repairLabel = ({ problem, remedy }) => remedy === "error" || remedy === "partial" || problem === "unfinished" || problem === "dropped" ? "Unfinished" : "Repaired";
var describeProblem = (problem) => PROBLEMS.get(problem) ?? problem;
var describeRemedy = (remedy) => REMEDIES.get(remedy) ?? remedy;
var describeErrorClass = (errorClass) => errorClass.replace("nonzero", "non-zero").replaceAll("_", " ");
var describeRepair = ({ agent, problem, remedy }) => `Subagent ${agent} ${describeProblem(problem)}: ${describeRemedy(remedy)}`;
function describeReason({ reason, why = { code: reason } }) {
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
function formatSuccess({ calls, failures }) {
  if (calls === 0)
    return "-";
  const percent = Math.round(100 * (calls - failures) / calls);
  return `${Math.min(failures > 0 ? 99 : 100, Math.max(failures < calls ? 1 : 0, percent))}%`;
}
function formatTypical({ typicalMs: ms, slower }) {
  if (ms === null)
    return "-";
  return (slower ? ">" : "≤") + (ms < 1000 ? `${ms}ms` : ms < 60000 ? `${ms / 1000}s` : `${ms / 60000}min`);
}
var formatCost = (dollars) => dollars > 0 && dollars < 0.005 ? "<$0.01" : `$${dollars.toFixed(2)}`;
var formatTime = (at) => new Date(at).toLocaleString("en", {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23"
});

export { describeTrend, repairLabel, describeProblem, describeRemedy, describeErrorClass, describeRepair, describeReason, passedOver, formatCount, formatSuccess, formatTypical, formatCost, formatTime };

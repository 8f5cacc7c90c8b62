import {
  HOUR_MS
} from "./chunk-sb854b8q.js";

// src/report/words.ts
var FAILURES = new Map([
  ["rate-limit", "The provider's rate limit was reached"],
  ["outage", "The provider had an outage"],
  ["connection", "The connection to the provider was lost"],
  ["auth", "The provider refused the credentials"],
  ["quota", "The provider's credit or quota ran out"],
  ["refused", "The provider refused the request"],
  ["token-limit", "Its reply was cut off at the token limit"]
]);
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
  ["unanswered", "nobody answered in time, so away mode closed it"],
  ["reply-failed", "the automatic answer could not be sent"]
]);
var describeFailure = (cause) => FAILURES.get(cause) ?? "Its turn ended in an error";
var formatCount = (count) => count.toLocaleString("en");
var counted = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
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

export { describeFailure, counted, formatDuration, formatCost, formatTime };

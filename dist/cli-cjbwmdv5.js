import {
  nameRefusal
} from "./cli-pq8h7ycv.js";
import {
  sum
} from "./cli-jsmwg419.js";
import {
  describeFailure,
  describeErrorClass,
  formatCount,
  counted,
  formatDuration,
  formatCost,
  formatTime
} from "./cli-3v2h6w9a.js";

// src/report/intervention-words.ts
var LIMITS = new Map([
  ["refusal-limit", "the limit of refusals was reached, so its prompts now wait"],
  ["hang-limit", "it kept hanging after it was resumed"],
  ["retry-limit", "it kept failing for as long as resumes are tried"],
  ["restart-limit", "its host kept stopping after it was resumed"],
  ["late-reset", "its limit resets too late for this night"],
  ["budget", "it has spent its budget"],
  ["too-late", "its resume was overdue for too long"],
  ["run", "it was started by opencode run, which has exited"],
  ["host-error", "the host did not carry out the plugin's step"],
  ["switched-off", "away mode went off before the wait was over"],
  ["undo", "you had an undo open, which a resume would have made permanent"]
]);
var inMidSentence = (text) => text.charAt(0).toLowerCase() + text.slice(1);
function describeLoopCause(detail, amount) {
  const often = amount === null ? "again and again" : counted(amount, "time");
  if (detail === "output-limit")
    return `its reply was cut off at the output limit ${often}`;
  if (detail === "compaction")
    return `it was compacted after every step, ${often}`;
  return detail ? `the same ${detail} call failed ${often}` : `the same call got the same result ${often}`;
}
function describeCause({ action, reason, detail, amount }) {
  if (action === "refused" && reason === "run")
    return "opencode run rejects every prompt";
  switch (reason) {
    case "unanswered":
      return "nobody answered in time";
    case "prose-question":
      return "it ended on a question in prose";
    case "renewed":
      return "the night's budget had stopped it";
    case "host-stopped":
      return "its host had stopped";
    case "check-failed":
      return "its check failed";
    case "check-timed-out":
      return "its check ran out of time";
    case "unfinished":
      return "it had stopped early";
    case "lost-task":
      return "a compaction had lost your request, so it got that again";
    case "loop":
      return describeLoopCause(detail, amount);
    case "hung":
      return amount === null ? "it had hung" : `it showed no progress for ${formatDuration(amount)}`;
    case "budget":
      return `${detail === "total" ? "the project reached the night's" : "it reached its"} budget${amount === null ? "" : `, with ${formatCost(amount)} spent`}`;
    default:
      return LIMITS.get(reason) ?? inMidSentence(describeFailure(reason));
  }
}
function describeAction({ action, detail, subject, amount }) {
  switch (action) {
    case "deferred":
      return "Deferred a question, with nothing picked";
    case "refused":
      return `Refused a permission${detail ? ` for ${nameRefusal(detail, subject)}` : ""}`;
    case "planned-resume":
      return `Planned a resume${amount === null ? "" : ` after ${formatDuration(amount)}`}`;
    case "resumed":
      return "Resumed it";
    case "moved":
      return `Moved it to ${detail || "the fallback model"}`;
    case "compacted":
      return "Compacted it";
    case "reminded":
      return "Told it to stop if done, or else to use the question tool";
    case "sent-back":
      return "Sent its work back";
    case "continued":
      return "Told it to go on";
    case "warned":
      return "Warned the model";
    case "stopped":
      return "Stopped it";
    case "gave-up":
      return "Left it to you";
    default:
      return action;
  }
}
var describeIntervention = (step) => `${describeAction(step)}: ${describeCause(step)}.`;
function describeResumes(run) {
  const resumes = run.filter(({ action }) => action === "resumed");
  const last = run.at(-1);
  const done = resumes.length > 0 ? `Resumed it ${counted(resumes.length, "time")}` : `Planned ${counted(run.length, "resume")}`;
  const pending = resumes.length > 0 && last?.action === "planned-resume" ? ", and planned another resume" : "";
  const causes = [...new Set(run.map(describeCause))].join("; ");
  return `${done} since ${formatTime(run[0]?.at ?? 0)}${pending}: ${causes}.`;
}
var describeStop = (stop) => `This plugin stopped it: ${describeCause(stop)}.`;
function describeWhatFollows(next, { now, hostEnded }) {
  if (next.action === "stopped" && next.detail === "total")
    return "No message renews that budget.";
  if (next.action === "stopped")
    return "With no budget left, nothing resumes it until you write.";
  if (next.reason === "late-reset" && next.amount !== null)
    return `Away mode left it to you: its limit resets only at ${formatTime(next.at + next.amount)}.`;
  if (next.action === "gave-up")
    return `Away mode left it to you: ${LIMITS.get(next.reason) ?? "a retry would not help"}.`;
  const at = next.at + (next.amount ?? 0);
  return describeResume({ at, isExpected: !hostEnded && now < at }, now);
}
function describeResume({ at, isExpected }, now) {
  if (isExpected)
    return `A resume is planned for ${formatTime(at)}.`;
  return at <= now ? `The resume that was due at ${formatTime(at)} has not happened.` : "Its host stopped before it could be resumed.";
}
function describeRefusals(refusals) {
  const names = [
    ...new Set(refusals.flatMap(({ detail, subject }) => detail ? nameRefusal(detail, subject) : []))
  ].join("; ");
  const who = refusals.every(({ reason }) => reason === "run") ? "opencode run rejected" : "A timer refused";
  return `${who} ${counted(refusals.length, "permission")}${names && ` (${names})`} since you last wrote, so work may be left undone.`;
}
var describeReminder = (detail) => `Earlier it ended on a question that no person has answered${detail ? `: ${detail}` : "."}`;

// src/report/session-words.ts
import { basename } from "node:path";

// src/report/outcome-words.ts
var LISTED_PATHS = 3;
function describeOutcome(outcome, check) {
  if (outcome !== "done")
    return outcome;
  if (check && check.weakened.length > 0)
    return "done, tests weakened";
  return check?.status === "passed" ? "done, not verified" : "done, not checked";
}
function describeCheck(check) {
  if (!check)
    return "Its work was not checked.";
  const { status, weakened, isBlind } = check;
  const result = {
    passed: "Its check passed.",
    failed: "Its check failed.",
    "timed-out": "Its check ran out of time.",
    stale: "Its latest work was not checked."
  }[status];
  if (weakened.length === 0)
    return isBlind ? `${result} Git could not show all that changed, so it is not known whether tests were weakened.` : result;
  const named = weakened.filter(Boolean).slice(0, LISTED_PATHS).join(", ");
  const more = named && weakened.length > LISTED_PATHS ? ` and ${weakened.length - LISTED_PATHS} more` : "";
  return `${result} It may have weakened the tests${named && `: ${named}`}${more}.`;
}

// src/report/standing-steps.ts
var BEFORE_STATE_MS = 60000;
function standingSteps({
  id,
  since,
  interventions
}) {
  const own = interventions.filter(({ sessionId, at }) => sessionId === id && at >= since - BEFORE_STATE_MS);
  const latest = own.slice(own.findLastIndex(({ action }) => action === "resumed" || action === "moved") + 1);
  const overBudget = interventions.findLast(({ action, reason }) => action === "stopped" && reason === "budget");
  const last = latest.at(-1);
  return {
    stop: overBudget ?? latest.findLast(({ action }) => action === "stopped"),
    next: last?.action === "planned-resume" ? last : overBudget ?? latest.findLast(({ action, reason }) => action === "gave-up" && reason !== "refusal-limit"),
    refusals: interventions.filter(({ action }) => action === "refused"),
    reminder: interventions.findLast(({ action }) => action === "reminded")
  };
}

// src/report/session-words.ts
var ABORTS = new Map([
  ["refusal", "A permission was refused, or a question dismissed."],
  ["companion", "This plugin stopped it."]
]);
var CAUSES = new Map([
  ["question", "questions"],
  ["permission", "permission prompts"],
  ["form", "approvals and forms"],
  ["asked", "questions in prose"],
  ["retrying", "waiting to retry"]
]);
function explainState(session, now) {
  const { state, stopped, hostRuns, needs, resume, outcome, judging, isUnread, deferredQuestions } = session;
  const { stop, next, refusals, reminder } = standingSteps(session);
  const isStopped = stop && (state === "aborted" || state === "finished");
  const isLeft = isStopped || stopped || state !== "running" && state !== "retrying" && state !== "waiting";
  const follows = needs && next?.action === "planned-resume" ? undefined : next;
  return [
    isStopped ? describeStop(stop) : outcome ? describeEnd(session, outcome) : describeState(session),
    (outcome || needs?.includes("weakened")) && describeCheck(session.check),
    outcome && isUnread && "Its last reply could not be read.",
    judging && (judging === "under-way" ? "Its work is being judged." : "Its host stopped before its work was judged."),
    resume ? describeResume(resume, now) : isLeft && follows && describeWhatFollows(follows, { now, hostEnded: hostRuns === false }),
    needs?.includes("quota") && "Its account may be empty.",
    needs?.includes("paused") && "A pause holds its next step back.",
    needs?.includes("hung") && state !== "stalled" && "Part of it shows no progress.",
    needs?.includes("long-command") && "One of its commands has run for long, and may never end.",
    needs?.includes("retrying") && "Its provider keeps it waiting for half an hour or more.",
    refusals.length > 0 && describeRefusals(refusals),
    deferredQuestions > 0 && `It has ${counted(deferredQuestions, "deferred question")} for you to decide.`,
    (needs ? needs.includes("asked") : reminder) && state !== "asked" && describeReminder(reminder?.detail)
  ].filter(Boolean).join(" ");
}
function describeEnd(session, outcome) {
  if (session.state === "asked" && session.needs?.includes("asked"))
    return describeState(session);
  const said = session.closingWords ? `It said: "${session.closingWords}"` : "";
  if (outcome === "blocked")
    return said || "Its last reply says that it needs you.";
  if (outcome === "unfinished")
    return `It stopped with its work unfinished. ${said}`.trim();
  if (outcome === "failing")
    return said;
  return outcome === "done" && "The agent ended its turn.";
}
var labelOf = ({ state, outcome, check }) => outcome ? describeOutcome(outcome, check) : state;
function lookOf({ state, outcome, needsYou }) {
  if (outcome === "verified")
    return outcome;
  if (outcome === "failing")
    return "failed";
  if (outcome === "blocked")
    return "asked";
  if (outcome || state === "finished" || state === "aborted")
    return needsYou ? "unfinished" : outcome ? "finished" : state;
  return state;
}
function describeState(session) {
  const { state, stopped, hostRuns, mayLackEvents, cause, detail } = session;
  const lastWait = state === "waiting" ? ` It was waiting for ${describePrompt(session)}` : "";
  if (stopped && hostRuns === undefined)
    return `Its host has recorded nothing since. It may have stopped, or be frozen or unable to write.${lastWait}`;
  if (stopped === "no-heartbeat")
    return `Its host still runs, but has recorded nothing since. It may be frozen, or unable to write.${lastWait}`;
  if (stopped && mayLackEvents)
    return `Its host has stopped. The end of its turn may be among the lost events.${lastWait}`;
  if (stopped === "process-ended" || state === "interrupted") {
    const wasWaiting = cause !== null && (state === "waiting" || state === "interrupted");
    return wasWaiting ? `Its host stopped while it waited for ${describePrompt(session)}` : "Its host stopped in the middle of a turn.";
  }
  switch (state) {
    case "waiting":
      return `Needs ${describePrompt(session)}`;
    case "asked":
      return detail ? `Ended on a question: ${detail}` : "Ended on a question.";
    case "stalled":
      return "It is in a turn, but has shown no progress since.";
    case "failed":
      return `${describeFailure(cause ?? "")}${detail ? ` (HTTP ${detail})` : ""}.`;
    case "retrying":
      return "A request to the provider failed, and it is waiting to retry.";
    case "running":
      return "It is at work.";
    case "aborted":
      return ABORTS.get(cause ?? "") ?? "Its turn was aborted.";
    case "finished":
      return cause === "empty" ? "The agent ended its turn with an empty reply." : "The agent ended its turn.";
  }
}
function describePrompt({ cause, detail, childTitle }) {
  const where = childTitle === null ? "" : childTitle ? ` in the subagent "${childTitle}"` : " in a subagent";
  if (cause === "permission")
    return `your permission${detail ? ` for ${detail}` : ""}${where}.`;
  return `your ${cause === "form" ? "reply to a form" : "answer"}${where}${detail ? `: ${detail}` : "."}`;
}
var describeLostEvents = (store, at) => `Events were lost, last at about ${formatTime(at)}, because ${store} could not be written. States and totals may be incomplete.`;
function titleOf({ id, title, directory }) {
  return title || `Untitled session${directory ? ` in ${basename(directory)}` : ""} (${id})`;
}
var describeSession = (session) => titleOf(session) + (session.childTitle === null ? "" : ` › ${session.childTitle || "a subagent"}`);
function sessionFacts(session) {
  const { state, since, project, worktree, cost, workedMs, files, filesChanged, beganEarlier } = session;
  const when = state === "running" ? " so far" : `, ${state === "waiting" ? "waiting since" : "until"} ${formatTime(since)}`;
  return [
    `worked ${formatDuration(workedMs)}${when}`,
    basename(project) + (worktree === null ? "" : `, worktree ${basename(worktree)}`),
    formatCost(cost) + (beganEarlier ? " since it began" : ""),
    ...filesChanged > 0 && files.length === 0 ? [`${counted(filesChanged, "file")} changed meanwhile`] : [],
    ...state === "finished" && !session.outcome ? ["not checked"] : [],
    ...session.isDismissed ? ["dismissed"] : []
  ];
}
function describeTotal({ total }) {
  const others = [
    [total.atWork, "at work"],
    [total.verified, "verified"],
    [total.notVerified, "not verified"],
    [total.notChecked, "not checked"],
    [total.setAside, "set aside"]
  ];
  return [
    `${formatCount(total.needYou)} ${total.needYou === 1 ? "needs" : "need"} you`,
    ...others.flatMap(([count, words]) => count > 0 ? `${formatCount(count)} ${words}` : []),
    formatCost(total.cost)
  ].join(" · ");
}
var earlierNote = ({ earlierUnfinished: count }) => count > 0 && `${counted(count, "earlier session")} asked, failed or ${count === 1 ? "was" : "were"} interrupted, and may still need you. A longer --since in companion report lists ${count === 1 ? "it" : "them"}.`;
var placeSession = (session) => describeSession(session) + (session.title && session.directory ? ` · ${basename(session.directory)}` : "");
var describeLoop = ({ tool, count, errorClass, cost }) => `The same ${tool} call failed ${formatCount(count)} times (${describeErrorClass(errorClass)}), ${cost === null ? "at an unknown cost" : `costing ${formatCost(cost)}`}`;
function loopNote({ id }, loops) {
  const [longest, ...others] = loops.filter(({ session }) => session.id === id);
  return longest && `${describeLoop(longest)}.${others.length > 0 ? ` It had ${counted(others.length, "more loop")}.` : ""}`;
}
var totalOf = (byCause) => sum(Object.values(byCause), (ms) => ms);
var describeCauses = (byCause) => Object.entries(byCause).map(([cause, ms]) => `${CAUSES.get(cause) ?? cause} ${formatDuration(ms)}`).join(", ");

// src/support/json.ts
var UNESCAPED_CONTROLS = /[\u007f-\u009f\p{Bidi_Control}]/gu;
var toJson = (value, indent) => JSON.stringify(value, undefined, indent).replace(UNESCAPED_CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);

export { describeIntervention, describeResumes, describeCheck, standingSteps, explainState, labelOf, lookOf, describeLostEvents, titleOf, describeSession, sessionFacts, describeTotal, earlierNote, placeSession, describeLoop, loopNote, totalOf, describeCauses, toJson };

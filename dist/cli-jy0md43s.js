import {
  describeResumes
} from "./cli-akv404ce.js";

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

export { inboxOf, groupInterventions };

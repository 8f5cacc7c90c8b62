import {
  titleOf,
  openQueue
} from "./chunk-bz386p9d.js";
import {
  describeError,
  shorten,
  redact,
  mayGoOn,
  hasEndedWell,
  checkOf,
  outcomeOf,
  hasNeeds,
  queueFolder,
  parseModel,
  thisProcess,
  isRunning,
  inTurn,
  BUDGET_RENEWED_TEXT
} from "./chunk-wzndqcbt.js";

// src/features/away-mode/queue/driver.ts
import { join } from "node:path";

// src/features/away-mode/queue/decide.ts
var TURN_START_MS = 120000;
var AFTER_REFUSAL_MS = 5000;
function decide(standing) {
  const { started, next, hold, isAway, isOverBudget } = standing;
  if (started)
    return follow(started, standing);
  if (hold && isOver(hold, standing))
    return { kind: "release" };
  if (hold || !next || !isAway)
    return;
  if (isOverBudget)
    return { kind: "hold", hold: { reason: "budget" } };
  return standing.isFolderBusy() ? undefined : { kind: "start", task: next };
}
function follow(task, standing) {
  const { now, hostName, hold, isAway, isOverBudget } = standing;
  const { session, id: taskId } = task;
  const found = session && standing.recordOf(session.id);
  const elsewhere = hold || !isAway ? undefined : { kind: "hold", hold: { reason: "elsewhere", taskId, sessionId: session?.id } };
  if (!session || found?.record.turn === 0 || !found && !session.prompted) {
    if (hold && isOver(hold, standing))
      return { kind: "release" };
    if (hold || !isAway)
      return;
    const { prompted } = session ?? {};
    if (prompted && standing.isPrompterRunning() && now - prompted.at < TURN_START_MS)
      return;
    if (session && session.host !== hostName)
      return elsewhere;
    if (prompted)
      return { kind: "find-prompt", task };
    if (isOverBudget)
      return { kind: "hold", hold: { reason: "budget" } };
    return standing.isFolderBusy() ? undefined : { kind: "give", task };
  }
  if (!found && !standing.wasSought)
    return session.host === hostName ? { kind: "find-session", task } : elsewhere;
  if (found && !isAtRest(found.record, now)) {
    if (!found.isLookedAfter && mayGoOn(found.record))
      return elsewhere;
    return hold ? { kind: "release" } : undefined;
  }
  if (found && waitsForBudget(found.record, standing.maxCost)) {
    if (isOverBudget)
      return hold ? undefined : { kind: "hold", hold: { reason: "budget" } };
    if (hold && isOver(hold, standing))
      return { kind: "release" };
    if (session.host !== hostName)
      return elsewhere;
    return hold || !isAway || standing.isFolderBusy() ? undefined : { kind: "renew", task };
  }
  const reason = found ? reasonToHold(found.record) : "aborted";
  return { kind: "finish", task, record: found?.record, hold: reason && { reason, taskId, sessionId: session.id } };
}
function isAtRest(record, now) {
  const { end } = record.sinceMessage;
  if (mayGoOn(record))
    return false;
  if (!end)
    return now - Math.max(record.personAt, record.seenAt) >= TURN_START_MS;
  return end.state !== "aborted" || end.by !== "refusal" || now - end.at >= AFTER_REFUSAL_MS;
}
var waitsForBudget = ({ sinceMessage: { end, budgetStop, cost, wasAborted } }, maxCost) => end?.state === "stopped" && budgetStop?.detail === "total" && cost < maxCost && !wasAborted;
function reasonToHold(record) {
  const { end, wasAborted, gaveUp, findings, work, budgetStop } = record.sinceMessage;
  if (wasAborted || end?.state === "aborted" && end.by === "user")
    return "aborted";
  if (gaveUp || end?.state === "failed" || end?.state === "cut" || end?.state === "aborted" && !budgetStop)
    return "gave-up";
  if (!hasEndedWell(record) && (record.check?.status === "failed" || record.check?.status === "timed-out"))
    return "failing";
  const isOnlyBlocked = findings.reading?.verdict === "blocked" && !work.mayHaveWritten;
  return outcomeOf(record) === "failing" && !isOnlyBlocked ? "failing" : undefined;
}
function isOver({ reason, sessionId }, { recordOf, isAway, isOverBudget, started, hostName }) {
  if (reason === "budget")
    return isAway && !isOverBudget;
  if (reason === "elsewhere")
    return !started || started.session?.host === hostName;
  const record = sessionId === undefined ? undefined : recordOf(sessionId)?.record;
  if (!record || mayGoOn(record) || !hasEndedWell(record) || reasonToHold(record))
    return false;
  return reason === "gave-up" || reason === "failing" && checkOf(record)?.status === "passed";
}

// src/features/away-mode/queue/driver.ts
function createDriver(context, { isOverBudget, maxCost, changesRecorded }) {
  const { host, roots, away, awayWork, activity, paths, keepsText, tellUser, log, shutdown } = context;
  const queue = openQueue(queueFolder(paths));
  let isAdvancing = false;
  let isDriving = false;
  let soughtId;
  function nextStep() {
    const [next, started, hold] = [queue.first("waiting"), queue.first("started"), queue.hold()];
    const isAway = away.isOn();
    if (next || started || isDriving)
      queue.setDriven(isDriving = isAway && Boolean(next ?? started));
    awayWork.setQueueGoing(isDriving && !hold);
    const prompted = started?.session?.prompted;
    return decide({
      now: Date.now(),
      hostName: host.name,
      isAway,
      isOverBudget: isOverBudget(),
      maxCost,
      wasSought: started?.id === soughtId,
      next,
      started,
      hold,
      recordOf: roots.peek,
      isFolderBusy: roots.isFolderBusy,
      isPrompterRunning: () => prompted !== undefined && isRunning(prompted.by, prompted.at) === true
    });
  }
  function holdQueue(hold, left = queue.count("waiting") + queue.count("started")) {
    queue.setHold(hold);
    const { reason, detail = null, taskId = null, sessionId = "" } = hold;
    activity.emit({ type: "queue", sessionId, news: "held", hold: { reason, detail, taskId }, left });
  }
  const hasPrompt = async (sessionId) => (await host.sessions.transcript(sessionId)).some(({ role }) => role === "user");
  async function give(task) {
    if (task.isDamaged)
      throw new Error("its file cannot be read");
    const speaker = { agent: task.agent, model: parseModel(task.model) };
    if (speaker.model && !await host.model.exists(speaker.model))
      throw new Error(`OpenCode has no model "${task.model}"`);
    const session = task.session ?? { id: await host.sessions.create(titleOf(task), speaker), host: host.name };
    queue.update({ ...task, session });
    roots.noteTask(session.id, { name: task.name, check: task.check });
    const hasArrived = task.session !== undefined && await hasPrompt(session.id);
    queue.update({ ...task, session: { ...session, prompted: { at: Date.now(), by: thisProcess() } } });
    if (hasArrived)
      roots.recover(session.id);
    else
      await host.sessions.giveTask(session.id, task.text, speaker);
    activity.emit({ type: "queue", sessionId: session.id, news: "going" });
  }
  async function findPrompt(task) {
    const { session } = task;
    if (!session?.prompted)
      return;
    if (await hasPrompt(session.id))
      return roots.recover(session.id);
    if (isRunning(session.prompted.by, session.prompted.at) === true)
      throw new Error("OpenCode started no turn for it");
    await give(task);
  }
  function findSession({ id, name, check, session }) {
    soughtId = id;
    if (!session)
      return;
    roots.noteTask(session.id, { name, check });
    roots.recover(session.id);
  }
  function renew({ session }) {
    if (!session)
      return;
    roots.tell(session.id, { type: "task-renewed", text: BUDGET_RENEWED_TEXT });
    activity.emit({ type: "queue", sessionId: session.id, news: "going" });
  }
  async function finish({ task, record, hold }) {
    const sessionId = task.session?.id ?? "";
    const at = Date.now();
    await changesRecorded(sessionId);
    const state = record ? record.sinceMessage.end?.state ?? "finished" : "gone";
    const end = {
      at,
      state,
      outcome: record ? outcomeOf(record) : null,
      needsYou: record ? hasNeeds(record) : false
    };
    if (hold)
      holdQueue(hold, queue.count("waiting"));
    else
      queue.release();
    roots.tell(sessionId, { type: "task-ended", mayBeMended: hold !== undefined });
    queue.finish({ ...task, end, text: keepsText ? titleOf({ text: redact(task.text) }) : "", check: undefined });
    if (queue.count("waiting") > 0)
      return;
    const ends = queue.takeUntold().flatMap((each) => each.end ?? []);
    const verified = ends.filter(({ outcome, needsYou }) => outcome === "verified" && !needsYou).length;
    activity.emit({
      type: "queue",
      sessionId,
      news: "ended",
      tasks: ends.length,
      verified,
      needYou: ends.filter(({ needsYou }) => needsYou).length
    });
  }
  async function take(step) {
    if (step.kind === "release")
      return queue.release();
    if (step.kind === "hold")
      return holdQueue(step.hold);
    if (step.kind === "finish")
      return finish(step);
    const { task } = step;
    if (step.kind === "find-session")
      return findSession(task);
    if (step.kind === "renew")
      return renew(task);
    if (step.kind === "start" && !queue.claim(task))
      return;
    try {
      await (step.kind === "find-prompt" ? findPrompt(task) : give(task));
    } catch (error) {
      if (shutdown.aborted)
        return;
      log.warn(`Task ${task.id} could not start`, error);
      const stuck = queue.first("started");
      if (stuck?.session)
        queue.update({ ...stuck, session: { ...stuck.session, prompted: undefined } });
      holdQueue({
        reason: "cannot-start",
        taskId: task.id,
        sessionId: stuck?.session?.id,
        detail: shorten(redact(describeError(error)), 200)
      });
    }
  }
  shutdown.addEventListener("abort", () => {
    try {
      if (isDriving)
        queue.setDriven(false);
    } catch (error) {
      log.warn("The queue could not be told of the shutdown", error);
    }
  });
  return async function advance() {
    if (isAdvancing || shutdown.aborted)
      return;
    isAdvancing = true;
    try {
      if (!nextStep())
        return;
      await inTurn(join(queue.folder, "turns"), paths.root, shutdown, async () => {
        for (let step = nextStep();step && !shutdown.aborted; step = nextStep())
          await take(step);
      });
    } catch (error) {
      if (!shutdown.aborted)
        tellUser(`The queue cannot go on: ${describeError(error)}`);
    } finally {
      isAdvancing = false;
    }
  };
}
export {
  createDriver
};

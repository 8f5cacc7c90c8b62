import {
  titleOf,
  openQueue
} from "./chunk-bz386p9d.js";
import {
  describeError,
  errorCode,
  DAY_MS,
  redact,
  digestOf,
  shortHash,
  recordsFolder,
  queueFolder,
  namesIn,
  modifiedAt,
  readJson,
  sentIn,
  leaveDismissal
} from "./chunk-wzndqcbt.js";

// src/core/inbox/once.ts
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
var SENDING_MS = 60000;
var SENT = "sent";
async function sendOnce(folder, key, { send, hasArrived }) {
  mkdirSync(folder, { recursive: true, mode: 448 });
  const fileOf = (attempt) => join(folder, `${shortHash(key, 32)}-${attempt}`);
  let attempt = 0;
  for (;!create(fileOf(attempt)); attempt++) {
    const content = readJson(fileOf(attempt));
    const startedAt = typeof content === "number" ? content : modifiedAt(fileOf(attempt)) ?? Date.now();
    if (content === SENT || await hasArrived(startedAt))
      return "sent-before";
    if (Math.abs(Date.now() - startedAt) < SENDING_MS)
      return "under-way";
  }
  if (!await send()) {
    rmSync(fileOf(attempt), { force: true });
    return "not-sent";
  }
  writeFileSync(fileOf(attempt), JSON.stringify(SENT));
  return "sent";
}
function create(file) {
  try {
    writeFileSync(file, `${Date.now()}`, { flag: "wx", mode: 384 });
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST")
      return false;
    throw error;
  }
}

// src/queue/entry.ts
import { join as join2 } from "node:path";
function toTaskEntry({ id, text, session, end }) {
  const title = titleOf({ text: redact(text.trim().split(`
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
var queuesIn = (storeDirs, since) => [...storeDirs].flatMap((storeDir) => namesIn(join2(storeDir, "queue")).flatMap((name) => /^[\da-f]{16}$/.test(name) ? join2(storeDir, "queue", name) : [])).map((folder) => entryOf(openQueue(folder), since)).filter(({ done, running, left }) => done.length + running.length + left.length > 0);

// src/core/project-folders.ts
import { join as join3 } from "node:path";
function* projectFolders({ dataDir, storeDir }) {
  yield storeDir;
  for (const name of namesIn(dataDir))
    if (/-[\da-f]{12}$/.test(name) && join3(dataDir, name) !== storeDir)
      yield join3(dataDir, name);
}

// src/core/inbox/queue.ts
var readQueues = (paths, isOfAllProjects) => queuesIn(isOfAllProjects ? projectFolders(paths) : [paths.storeDir], Date.now() - DAY_MS);
function changeQueue(paths, change) {
  const queue = openQueue(queueFolder(paths));
  let problem;
  try {
    if (change.kind === "add")
      queue.add([{ text: change.text.trim() }], paths.root);
    if (change.kind === "remove")
      queue.remove(change.id);
    if (change.kind === "resume")
      queue.release();
  } catch (error) {
    problem = describeError(error);
  }
  return { queue: entryOf(queue, Date.now() - DAY_MS), problem };
}

// src/core/inbox/texts.ts
var quote = (texts) => texts.map((text) => JSON.stringify(text)).join(", ");
function messageFor(action) {
  switch (action.kind) {
    case "go-on":
      return "Go on with the task. Check what is already done before you repeat a step. This answers no open question and approves nothing new.";
    case "answer":
      return [
        `You or a subagent asked this while I was away, and it was left open. Here is my answer${action.isByButton ? ", from a button in a notification" : ""}.`,
        ...action.steps.map(({ header, text, answers }) => `Question: ${quote([text])}${header ? `, headed ${quote([header])}` : ""}
My answer: ${quote(answers)}`),
        "Go on with the work that was waiting for it. This answers no other question."
      ].join(`

`);
    case "overrule":
      return [
        "A timer answered this while I was away, and I overrule its choice.",
        ...action.steps.map(({ text, picked, answers }) => `Question: ${quote([text])}
The timer chose: ${quote(picked)}
My answer: ${quote(answers)}`),
        "Change what you built on the timer's choice to fit my answer. This answers no other question."
      ].join(`

`);
  }
}

// src/core/inbox/index.ts
var NOT_SENT = {
  "not-sent": "That session has an undo open, which a message would make permanent. Redo, or write in the session.",
  "sent-before": "That was already settled somewhere else, perhaps differently, so yours was not sent. To change it, write in the session.",
  "under-way": "Another message about that is already on its way, so yours was not sent. If that one does not arrive, try again in a minute."
};
function createInbox({ host, paths, roots, files, lookElsewhere, notePerson, activity, log }) {
  const folder = recordsFolder(paths);
  const recordOf = (id) => roots.held(id) ?? files.peek(id)?.record;
  function dismiss(sessionId, seenAt) {
    const at = Math.min(seenAt, Date.now());
    leaveDismissal(folder, sessionId, at);
    activity.emit({ type: "dismissed", sessionId, at });
    lookElsewhere();
  }
  async function send(action) {
    const { sessionId, kind } = action;
    const saved = files.peek(sessionId);
    if (kind === "answer" && recordOf(sessionId)?.settled.includes(action.questionId))
      return NOT_SENT["sent-before"];
    if (saved?.isWorkingElsewhere)
      return "That session is at work in another OpenCode. Do this there.";
    if (saved?.isWorking && kind === "go-on")
      return "That session is already at work.";
    const isKnown = await host.sessions.info(sessionId).catch((error) => log.warn("Finding a session failed", error));
    if (!isKnown)
      return "This OpenCode cannot find that session. It may be deleted, or belong to OpenCode's other major version.";
    const text = messageFor(action);
    const result = await sendOnce(sentIn(folder), `${kind} ${sessionId} ${kind === "go-on" ? action.since : action.questionId}`, {
      send() {
        notePerson(sessionId);
        return host.sessions.sendAsUser(sessionId, text);
      },
      hasArrived: async (since) => (await host.sessions.transcript(sessionId)).some((message) => message.role === "user" && message.at >= since && message.text.includes(kind === "go-on" ? text : `Question: ${JSON.stringify(action.steps[0]?.text)}`))
    });
    if (kind !== "go-on" && (result === "sent" || result === "sent-before")) {
      const { questionId } = action;
      if (kind === "answer")
        roots.dispatch(sessionId, { type: "question-answered", id: questionId, digests: [] }, "anywhere");
      else if (result === "sent")
        activity.emit({ type: "overruled", sessionId, questionId });
    }
    return result === "sent" ? undefined : NOT_SENT[result];
  }
  return {
    readQueues: (isOfAllProjects) => readQueues(paths, isOfAllProjects),
    changeQueue: (change) => changeQueue(paths, change),
    async act(action) {
      try {
        return action.kind === "dismiss" ? dismiss(action.sessionId, action.seenAt) : await send(action);
      } catch (error) {
        log.warn(`Could not ${action.kind} in session ${action.sessionId}`, error);
        return `That may not have gone through: ${describeError(error)}`;
      }
    },
    async readQuestion(rootId, questionId) {
      const question = recordOf(rootId)?.undecided.find(({ id }) => id === questionId);
      if (!question?.subquestions.some(({ isAltered }) => isAltered))
        return question?.subquestions;
      const asked = await host.sessions.askedQuestions(question.sessionId).catch((error) => {
        log.warn("Reading a deferred question from its session failed", error);
        return [];
      });
      return question.subquestions.map((kept) => asked.map((each) => ({ ...each, text: each.text.slice(0, kept.length) })).findLast((each) => digestOf(each) === kept.digest) ?? kept);
    }
  };
}
export {
  createInbox
};

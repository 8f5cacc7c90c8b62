import {
  WEEK_MS
} from "./chunk-hjzykw2w.js";
import {
  STAKES,
  toStakes,
  createFeed,
  PLUGIN_ID
} from "./chunk-v79wjzx4.js";
import {
  expiringMap
} from "./chunk-g9j145py.js";

// src/hosts/in-flight.ts
var inFlight = () => expiringMap({ max: 1000, ttlMs: WEEK_MS });
var callKey = (sessionId, callId) => `${sessionId} ${callId}`;

// src/hosts/permission-clock.ts
function createPermissionClock() {
  const byRequest = inFlight();
  const byCall = inFlight();
  return {
    asked(requestId, call) {
      const wait = { from: Date.now() };
      byRequest.set(requestId, wait);
      byCall.set(call, [...byCall.get(call) ?? [], wait]);
    },
    replied(requestId) {
      const wait = byRequest.get(requestId);
      if (wait)
        wait.to = Date.now();
      byRequest.delete(requestId);
    },
    waited(call, since) {
      const overlap = ({ from, to = Date.now() }) => Math.max(0, to - Math.max(from, since));
      return (byCall.get(call) ?? []).reduce((total, wait) => total + overlap(wait), 0);
    },
    forget: (call) => void byCall.delete(call)
  };
}

// src/hosts/question-input.ts
import * as v from "valibot";
var QUESTION_TOOL = "question";
var text = v.optional(v.string(), "");
var questionInput = v.looseObject({
  questions: v.pipe(v.array(v.looseObject({
    question: v.string(),
    header: text,
    options: v.array(v.object({ label: v.string(), description: text })),
    multiple: v.nullish(v.boolean()),
    stakes: v.optional(v.unknown())
  })), v.nonEmpty())
});
function readSteps(input, notice = "") {
  const parsed = v.safeParse(questionInput, input);
  if (!parsed.success)
    return;
  const suffix = notice && ` ${notice}`;
  return parsed.output.questions.map(({ question, header, options, multiple, stakes }) => ({
    text: suffix && question.endsWith(suffix) ? question.slice(0, -suffix.length) : question,
    header,
    options,
    multiple: multiple === true,
    stakes: toStakes(stakes)
  }));
}
var toolSchema = v.looseObject({
  properties: v.looseObject({ questions: v.looseObject({ items: v.looseObject({ properties: v.looseObject({}) }) }) })
});
function withStakesField(schema, description) {
  const copy = structuredClone(schema);
  v.assert(toolSchema, copy);
  copy.properties.questions.items.properties.stakes = { type: "string", enum: [...STAKES], description };
  return copy;
}
function withNotice(input, notice) {
  if (!v.is(questionInput, input))
    return input;
  const questions = input.questions.map((step, index) => index === 0 && !step.question.endsWith(notice) ? { ...step, question: `${step.question} ${notice}` } : step);
  return { ...input, questions };
}

// src/hosts/human-messages.ts
var PLUGIN_SIGNATURE = /<!-- OMO_INTERNAL_INITIATOR -->(?:\s*<!-- OMO_\w+ -->){0,3}\s*$/;
var signedByPlugin = (text) => PLUGIN_SIGNATURE.test(text);
function humanMessages(boundary, info, onPrompt) {
  const feed = createFeed(boundary, "a human message", () => onPrompt((prompt) => {
    boundary("finding a prompt's session", async () => {
      if ((await info(prompt.sessionId)).parentId === null)
        feed.emit(prompt);
    });
  }));
  return feed.on;
}

// src/hosts/deadline.ts
var HOST_TIMEOUT_MS = 15000;
var noAnswer = (what) => new Error(`the host did not answer ${what} within ${HOST_TIMEOUT_MS / 1000} s`);
function inTime(what, call) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(noAnswer(what)), HOST_TIMEOUT_MS).unref();
    call.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
function finishesBefore(signal, call) {
  return new Promise((resolve, reject) => {
    const giveUp = () => resolve(false);
    if (signal.aborted)
      giveUp();
    signal.addEventListener("abort", giveUp);
    call.then(() => resolve(true), reject).finally(() => signal.removeEventListener("abort", giveUp));
  });
}

// src/hosts/turns.ts
function createTurns(shutdown) {
  const running = new Map;
  shutdown.addEventListener("abort", () => running.forEach((turn) => turn.abort()));
  return {
    signal(sessionId) {
      if (shutdown.aborted)
        return shutdown;
      const turn = running.get(sessionId) ?? new AbortController;
      running.set(sessionId, turn);
      return turn.signal;
    },
    end(sessionId) {
      running.get(sessionId)?.abort();
      running.delete(sessionId);
    }
  };
}

// src/hosts/usage.ts
var countTokens = ({ input, output, reasoning, cache }) => ({
  tokensIn: input + cache.read + cache.write,
  tokensOut: output + reasoning
});

// src/hosts/subagent-result.ts
var MAX_TITLE_CHARS = 60;
var NEW_CHILD = new Set;
var toTitle = (description) => description.slice(0, MAX_TITLE_CHARS).toWellFormed();
function readFailure(error, pattern) {
  const [opening, childId] = pattern.exec(error) ?? [];
  return opening && childId ? { childId, state: "error", body: error.slice(opening.length) } : undefined;
}
async function judge(handler, { launch, result, envelope }, signal) {
  const { childId, state, body: output } = result;
  const verdict = await handler({ ...launch, childId, output, failed: state === "error", envelope }, signal);
  return verdict.kind === "keep" ? undefined : { ...verdict, wrapped: envelope.wrap(verdict) };
}

// src/hosts/reasoning-effort.ts
var takesPlainEffort = (sdk = "") => /openai|azure|copilot/.test(sdk);

// src/hosts/work-record.ts
function writeRecord(entries) {
  const sections = entries.flatMap((entry) => {
    if (entry.kind === "call")
      return `[You called the tool ${entry.tool}]
${JSON.stringify(entry.input)}`;
    if (entry.kind === "result")
      return `[Its result]
${entry.text}`;
    return entry.text.trim() ? `[You ${entry.kind === "prompt" ? "were told" : "said"}]
${entry.text}` : [];
  });
  return ["This is the record of your session so far.", ...sections, "[End of the record]"].join(`

`);
}

// src/contracts/wire.ts
import * as v2 from "valibot";
var COMMAND_PREFIX = `${PLUGIN_ID}:`;
var Json = v2.pipe(v2.string(), v2.parseJson());
var toCommandEvent = (message) => ({
  type: "tui.command.execute",
  properties: { command: COMMAND_PREFIX + JSON.stringify(message) }
});
function fromCommand(command) {
  if (!command.startsWith(COMMAND_PREFIX))
    return;
  const parsed = v2.safeParse(Json, command.slice(COMMAND_PREFIX.length));
  return parsed.success ? parsed.output : undefined;
}
var anyObject = { type: "object" };
var RPC = {
  id: PLUGIN_ID,
  methods: { request: { input: anyObject, output: anyObject } },
  events: { message: { schema: anyObject } }
};

export { inFlight, callKey, createPermissionClock, QUESTION_TOOL, readSteps, withStakesField, withNotice, signedByPlugin, humanMessages, HOST_TIMEOUT_MS, noAnswer, inTime, finishesBefore, createTurns, countTokens, NEW_CHILD, toTitle, readFailure, judge, takesPlainEffort, writeRecord, toCommandEvent, fromCommand, RPC };

import {
  DAY_MS
} from "./chunk-sb854b8q.js";
import {
  expiringMap
} from "./chunk-z30t8csj.js";

// src/core/failure-runs.ts
import { createHash } from "node:crypto";
var READ_ONLY_TOOLS = new Set(["read", "grep", "glob", "list", "webfetch", "websearch", "todoread", "todowrite"]);
var REMEMBERED_CALLS = 20;
var LONGEST_IDENTITY = 1024;
function createFailureRuns(isFailure) {
  const sessions = expiringMap({ max: 100, ttlMs: DAY_MS });
  function noteFailure(call) {
    const watched = sessions.get(call.sessionId) ?? { runs: new Map, successes: new Set };
    sessions.set(call.sessionId, watched);
    const identity = identityOf(call);
    const run = watched.runs.get(identity) ?? { failures: 0 };
    watched.runs.delete(identity);
    dropOldest(watched.runs.set(identity, run));
    run.failures++;
    return run;
  }
  function noteSuccess(call) {
    const watched = sessions.get(call.sessionId);
    if (!watched || READ_ONLY_TOOLS.has(call.tool))
      return;
    const identity = identityOf(call);
    if (!watched.successes.has(identity))
      watched.runs.clear();
    dropOldest(watched.successes.add(identity));
  }
  return {
    note(call) {
      if (call.outcome === "ok")
        noteSuccess(call);
      return isFailure(call.outcome) ? noteFailure(call) : undefined;
    },
    forget: (sessionId) => void sessions.delete(sessionId)
  };
}
function identityOf({ sessionId, tool, outcome, args }) {
  const identity = JSON.stringify([sessionId, tool, outcome, args]);
  return identity.length <= LONGEST_IDENTITY ? identity : createHash("sha256").update(identity).digest("base64");
}
function dropOldest(items) {
  const [oldest] = items.keys();
  if (oldest !== undefined && items.size > REMEMBERED_CALLS)
    items.delete(oldest);
}

// src/core/negative-answer.ts
import { createRequire } from "node:module";
import * as v from "valibot";
var MAX_COMMAND_CHARS = 1e4;
var ANSWERS_WITH_1 = /^(?:(?:[ef]|z|bz|xz)?grep|rg|ag|ack|findstr|diff|cmp|test|\[\[?|which|type|hash|pgrep|pidof|lsof|printenv|command -v|sort -[cC]|jq(?: -\S+)* -e|git(?: -C \S+| --no-pager)* (?:grep|check-ignore|diff\b.* --(?:quiet|exit-code|no-index)|config(?: --\w+)? --get\S*|merge-base --is-ancestor|(?:show-ref|rev-parse)\b.* (?:--quiet|-q)))(?: |$)/;
var PREFIX = /^(?:(?:\w+=\S*|!|then|do|env|sudo|time|timeout \S+) )*(?:\/\S*\/)?/;
var HARMLESS = /^(?:cd|pushd|echo|printf|ls|cat|wc|head|tail|pwd|export|source|\.)(?: |$)/;
var COMPLAINT = /^[\w./-]+: .*(?:no such file|permission denied|not a directory|is a directory|command not found|cannot |can't )|^(?:fatal|error): |^cannot connect /im;
var ShellArgs = v.object({ command: v.pipe(v.string(), v.maxLength(MAX_COMMAND_CHARS)) });
function withNegativeAnswerAsOk(call) {
  const { outcome, exitCode, args, output } = call;
  const isAnswer = outcome === "exit" && exitCode === 1 && v.is(ShellArgs, args) && isNegativeAnswer(args.command, output);
  return isAnswer ? { ...call, outcome: "ok" } : call;
}
function isNegativeAnswer(line, output) {
  if (line.includes("pipefail") || COMPLAINT.test(output.slice(0, 2000)))
    return false;
  const chain = lastChain(line);
  const last = chain.at(-1) ?? "";
  const answers = (command) => ANSWERS_WITH_1.test(command);
  const canFail = (command) => !HARMLESS.test(command) || command === last && !last.startsWith("echo");
  return chain.some(answers) && chain.filter(canFail).every(answers);
}
function lastChain(line) {
  const { parse } = createRequire(import.meta.url)("shell-quote");
  const joined = line.replace(/^ *#.*/gm, "").trim().replace(/[;\n] *(?:fi|done)$/, "").replace(/\\\n|(?<=&&|\|) *\n/g, " ").replace(/\n/g, " ; ").replace(/[<$]\([^()]*\)|\$\{[^}]*\}?/g, "_");
  let chain = [[]];
  for (const token of parse(joined, (name) => `$${name}`)) {
    if (typeof token === "string")
      chain.at(-1)?.push(token);
    else if (!("op" in token))
      break;
    else if (token.op === "glob")
      chain.at(-1)?.push(token.pattern);
    else if (token.op === ";" || token.op === "||")
      chain = [[]];
    else if (token.op === "&&")
      chain.push([]);
    else if (token.op === "|" || token.op === "|&")
      chain[chain.length - 1] = [];
  }
  return chain.map((words) => words.join(" ").replace(PREFIX, ""));
}

export { createFailureRuns, identityOf, withNegativeAnswerAsOk };

import {
  terminalSafe,
  describeError
} from "./chunk-hjzykw2w.js";
import {
  TEXT_PREFIX
} from "./chunk-v79wjzx4.js";
import {
  joinPieces
} from "./chunk-s93jv8bb.js";
import {
  parseModel
} from "./chunk-d4prsp7g.js";

// src/features/task-guard/markup.ts
import * as v from "valibot";
var HOST_TOOLS = "read write edit multiedit patch apply_patch bash shell grep glob list task subagent todowrite webfetch websearch skill read_file write_file edit_file".split(" ");
var TAGS = "think|thinking|thought|reasoning|(?:\\w+:)?(?:tool_calls?|tool_use|tool_code|function_calls?|invoke)|function(?==)";
var ELEMENT = new RegExp(`^(?:<(${TAGS})(?:[ =][^<>]*)?>[^]*?(?:</\\1>|$)|</(?:${TAGS}|function|parameter)>)`, "i");
var SENTENCE_ABOUT_A_TAG = /^(?:<[^<>]*>|\[\w+\]) [a-z]+ [a-z]+ /;
var OPENING_TOKEN = /^(?:\[TOOL_(?:CALLS|REQUEST)\]|<[|｜](?:python_tag|tool[_▁]call[a-z_▁]*|DSML)[|｜]|(?:<\|start\|>assistant)?<\|channel\|>(?:commentary|analysis)|functions\.\w+:\d+ ?\{)/i;
var OTHER_TOKEN = /^(?:<[|｜][\w▁]{1,30}[|｜]>|<\/s>|<end_of_turn>)/;
var FENCE = /^```(?:json|xml|tool_call|tool_code)?\n([^]*)\n```$/;
var LIST_OF_CALLS = /^\[(\w+)\(\w+=.*\)\]$/s;
var Call = v.looseObject({
  name: v.optional(v.string()),
  tool: v.optional(v.string()),
  function: v.optional(v.unknown())
});
var ARGUMENT_KEYS = ["arguments", "parameters", "input", "args"];
function isOnlyMarkup(text, calledTools) {
  const whole = text.trim();
  let rest = (FENCE.exec(whole)?.[1] ?? whole).trim();
  while (rest !== "") {
    if (SENTENCE_ABOUT_A_TAG.test(rest) && !rest.endsWith(">"))
      return false;
    if (OPENING_TOKEN.test(rest))
      return !rest.includes("<|channel|>final");
    const [markup] = ELEMENT.exec(rest) ?? OTHER_TOKEN.exec(rest) ?? [];
    if (!markup)
      return isBareCall(rest, [...HOST_TOOLS, ...calledTools]);
    rest = rest.slice(markup.length).trimStart();
  }
  return whole !== "";
}
function isBareCall(text, tools) {
  return tools.includes(LIST_OF_CALLS.exec(text)?.[1] ?? "") || isJsonCall(text.replace(/<\/tool_call>$/, ""), tools);
}
function isJsonCall(text, tools) {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!parsed.success)
    return false;
  const calls = [
    v.is(v.object({ tool_calls: v.array(v.unknown()) }), parsed.output) ? parsed.output.tool_calls : parsed.output
  ].flat();
  const isCall = (value) => {
    if (!v.is(Call, value))
      return false;
    if (value.function instanceof Object)
      return isCall(value.function);
    return tools.includes(String(value.name ?? value.tool ?? value.function).toLowerCase()) && ARGUMENT_KEYS.some((key) => key in value) && !("description" in value);
  };
  return calls.length > 0 && calls.every(isCall);
}

// src/features/task-guard/wording.ts
var any = (...patterns) => `(?:${patterns.join("|")})`;
var NEXT_STEP = "add|address|analy[sz]e|apply|begin|build|change|check|clean|compare|confirm|continue|create|debug|dig|double-check|edit|examine|explore|fetch|find|finish|fix|grep|implement|inspect|install|investigate|list|look|make|modify|move on|open|patch|proceed|put together|re-?run|re-?read|read|refactor|remove|rename|replace|review|rewrite|run|scan|search|see|set up|start|take a|test|trace|try|update|verify|wire|write";
var INTENT = new RegExp(any(`^(?:(?:now|next|first|then|finally|so|ok|okay|good|great|alright|wait|actually),? ){0,2}(?:let me|let's|i'll|i will|i'm going to|i am going to|i need to|time to) (?:(?:now|also|first|next|just|quickly|go ahead and) ){0,2}(?:${NEXT_STEP})\\b`, "^(?:现在|接下来|下面|然后)[,，]?(?:让我|我来|我将|我要|我去|我先|我会|我)|^(?:让我|我来|我先|我现在)", "^(?:次に|では|それでは|続いて|まず|これから).*(?:します|みます|いきます|ましょう|書きます|調べます|見ます)", "^(?:이제|다음으로|먼저).*겠습니다", "^(?:ahora |a continuación,? )?(?:voy a|déjame) (?!dejar|parar)|^(?:agora|em seguida,?) (?:eu )?vou |^deixa eu ", "^(?:maintenant,? |ensuite,? )?je vais (?!m'arrêter|laisser)", "^(?:jetzt|nun|als nächstes) (?:\\p{L}+e|werde) ich |^ich werde (?:jetzt|nun) ", "^(?:теперь|сейчас|далее) (?:я )?\\p{L}+[юу][ ,]", "^(?:şimdi|sırada) .*(?:eyim|ayım|elim|alım|ceğim|cağım|yorum)", "^(?:bây giờ|giờ|tiếp theo),? (?:tôi|mình) sẽ |^để (?:tôi|mình) "), "u");
var CONDITION = /\b(?:if|once|when|unless|later|tomorrow|si|se|wenn|falls)\b|если|nếu|如果|\?$/u;
var SENTENCE_END = /(?<=[.!?…]) +|(?<=[。！？])|\n+| [—–] /u;
var REMARK_CHARS = 300;
function announcesNextStep(text) {
  const trimmed = text.trim();
  const sentence = normalise(trimmed.slice(-REMARK_CHARS).split(SENTENCE_END).findLast(Boolean) ?? "");
  const dangles = /[:：]$/.test(sentence);
  if (dangles && /^(?:now|next|moving on)\b.* /.test(sentence))
    return true;
  if (!INTENT.test(sentence))
    return false;
  return dangles || trimmed.length <= REMARK_CHARS && !CONDITION.test(sentence) && !/: |：|—/.test(sentence);
}
var FINISHED = any("(?:(?:i'm|i am|we're|all|that's) )?(?:all )?(?:done|finished|set)(?: here| now)?", "(?:(?:the|my|all) )?(?:(?:task|work|report|review|analysis|audit|investigation|search|todo|item)s? )?(?:(?:is|are) )?(?:now )?(?:completed?|done|finished)", "that(?:'s| is) (?:all|it|everything)(?: from me| for now| i found)?|that (?:concludes|completes|covers|wraps up) .{1,30}|end of (?:the )?report", "(?:there is |there's |i have )?nothing (?:is )?(?:else|more|further|left)(?: to \\w+)?|no further \\w+(?: is| are)?(?: needed| required)?(?: from me)?", ".{0,50}\\babove|let me know if .{1,60}|hope (?:this|that) helps|thanks|ok|okay", "(?:已|任务|全部)?完成了?|以上|就这些|(?:以上|完了)(?:です|しました)|완료(?:했습니다|되었습니다)?|이상입니다", "listo|hecho|eso es todo|pronto|feito|concluído|é isso|terminé|c'est (?:tout|fait)|voilà|fertig|erledigt|das war's|das ist alles", "готово|это вс[её]|на этом вс[её]|tamam(?:landı)?|bitti|(?:đã )?xong(?: rồi)?|hoàn tất");
var SIGN_OFF_CLAUSE = new RegExp(`^${FINISHED}$`, "u");
function isSignOff(text) {
  if (text.length > REMARK_CHARS)
    return false;
  const clauses = normalise(text).split(/[^\p{L}\p{N}' ]+/u).map((clause) => clause.trim()).filter(Boolean);
  return clauses.every((clause) => SIGN_OFF_CLAUSE.test(clause));
}
var normalise = (text) => text.toLowerCase().replaceAll("’", "'").replaceAll("**", "").trim();

// src/features/task-guard/turn.ts
var NOTE_TOOLS = new Set(["todowrite", "todoread"]);
var READING_TOOLS = new Set(["read", "grep", "glob", "list", ...NOTE_TOOLS]);
function messagesSince(transcript, earlierIds) {
  const tools = repliesOf(transcript).flatMap((reply) => reply.tools);
  return transcript.filter(({ id }) => !earlierIds.has(id)).map((message) => message.role === "assistant" && isOnlyMarkup(message.text, tools) ? { ...message, text: "" } : message);
}
var repliesOf = (messages) => messages.filter((message) => message.role === "assistant");
function lastStatement(turn) {
  const all = repliesOf(turn);
  const end = all.findLastIndex(({ text }) => text.trim());
  let start = end;
  while (isContinuedBy(all[start - 1], all[start]))
    start--;
  const replies = end < 0 ? [] : all.slice(start, end + 1);
  return { replies, text: joinPieces(replies.map(({ text }) => text)) };
}
function isContinuedBy(reply, next) {
  if (!reply || !next || reply.tools.length > 0)
    return false;
  if (reply.ending === "length")
    return reply.text !== "";
  return reply.ending === "dropped" && (reply.text === "" || !next.text.startsWith(reply.text.trim()));
}
function isReport({ text, replies }, turn, { minReportChars }) {
  const last = replies.at(-1);
  if (!last || text.trim().length < minReportChars || announcesNextStep(text))
    return false;
  return last.tools.every((tool) => READING_TOOLS.has(tool)) && !hasWork(turn.slice(turn.indexOf(last) + 1));
}
function reportBefore(closing, turn, settings) {
  const before = turn.slice(0, turn.findIndex((message) => message === closing.replies[0]));
  const report = lastStatement(before);
  const last = report.replies.at(-1);
  if (!last || closing.text.includes(report.text.trim()))
    return;
  if (last.ending !== "stop")
    return isSignOff(closing.text) && isReport(report, before, settings) ? report.text : undefined;
  const between = before.slice(before.indexOf(last) + 1);
  const prompted = between.some(({ role }) => role === "user") && !between.some(({ role }) => role === "compaction");
  const brief = closing.text.length < Math.max(report.text.length, settings.minReportChars);
  return isSignOff(closing.text) || brief && !prompted && !hasWork(between) ? report.text : undefined;
}
var hasWork = (messages) => repliesOf(messages).some(({ tools }) => tools.some((tool) => !NOTE_TOOLS.has(tool)));

// src/features/task-guard/diagnose.ts
function diagnose(transcript, call, settings) {
  const turn = messagesSince(transcript, call.earlierIds);
  const replies = repliesOf(turn);
  const last = replies.at(-1);
  if (last?.ending === "aborted")
    return;
  const statement = lastStatement(turn);
  const { text } = statement;
  const found = { text, model: last?.model };
  const cause = last?.error ?? (call.failed ? call.output : undefined);
  const stoppedBy = call.stoppedBy ?? providerStop(turn, call);
  if (stoppedBy) {
    const reported = last?.ending === "stop" && last === turn.at(-1) && last.text.trim() && !announcesNextStep(text);
    return { ...found, problem: stoppedBy, treatment: reported ? "late" : "wait", cause };
  }
  if (last?.ending === "running")
    return;
  if (last?.ending === "paused")
    return { ...found, problem: "paused", treatment: "fail" };
  if (last?.ending === "step-limit" && replies.some(({ tools }) => tools.length > 0))
    return { ...found, problem: "step-limit", treatment: "fail" };
  const compacted = turn.findLast(({ role }) => role !== "user")?.role === "compaction";
  const broken = !compacted && last?.ending === "tool-calls";
  if (broken || call.failed && last?.ending !== "length")
    return { ...found, problem: "failed", treatment: "fail", cause };
  const gap = compacted ? "compacted" : findGap(turn);
  const treatment = gap && !settings.finalizeIncomplete ? "settle" : "finalize";
  if (gap && gap !== "empty")
    return { ...found, problem: gap, treatment };
  const earlier = gap ? undefined : reportBefore(statement, turn, settings);
  const whole = earlier ? `${earlier.trim()}

${text}` : text;
  if (lacksMarker(whole, call.agent, settings))
    return { ...found, text: whole, problem: gap ?? "unmarked", treatment };
  if (gap)
    return { ...found, problem: gap, treatment: isReport(statement, turn, settings) ? "recover" : treatment };
  const inPart = earlier || last?.split || statement.replies.some((reply) => reply !== last && reply.text.trim());
  if (!inPart && call.output.trim())
    return;
  return { ...found, text: whole, problem: inPart ? "split" : "empty", treatment: "recover" };
}
function providerStop(turn, { failed, output }) {
  const replies = repliesOf(turn);
  if (replies.some(({ ending }) => ending === "content-filter"))
    return "filtered";
  const error = replies.findLast(({ ending }) => ending === "error");
  if (!error || turn.slice(turn.indexOf(error)).some(({ role }) => role === "compaction"))
    return;
  return failed || error === replies.at(-1) || error.text.trim() === output.trim() ? "failed" : undefined;
}
function findGap(turn) {
  const last = repliesOf(turn).at(-1);
  const { text, replies } = lastStatement(turn);
  if (last?.ending === "dropped")
    return "dropped";
  if (last?.ending === "length" || replies.slice(0, -1).some(({ ending }) => ending === "length"))
    return "cut";
  if (!last?.text.trim())
    return "empty";
  return announcesNextStep(text) ? "unfinished" : undefined;
}
function lacksMarker(text, agent, { finalizeAgentPrefixes, finalMarker }) {
  if (!finalizeAgentPrefixes.some((prefix) => agent.startsWith(prefix)))
    return false;
  return !text.split(`
`).some((line) => line.trim() === finalMarker.trim());
}

// src/features/task-guard/finalizer.ts
var SYSTEM = "You write the final report of a subagent's session for the agent that started it. You have no tools.";
var PROMPT = "Your report did not reach the agent that gave you this task. Write it now, complete but brief. " + "Report only what was done and found, and what is unfinished. Do no further work, and claim nothing unchecked.";
function createFinalizer({ host, settings, log, tellUser }) {
  const { finalizerAgent: name, finalizerReasoningEffort: reasoningEffort, finalizeTimeoutMs } = settings;
  const runTurn = host.subagents.defineFinalizer({ name, system: SYSTEM, reasoningEffort });
  async function chooseModel() {
    const named = parseModel(settings.finalizerModel);
    if (!named || await host.model.exists(named))
      return named;
    tellUser(`taskGuard.finalizerModel is ${JSON.stringify(settings.finalizerModel)}, which OpenCode does not know. The subagent's own model is used.`);
    return;
  }
  return async ({ childId, agent }, finding, before, signal) => {
    const marker = lacksMarker("", agent, settings) ? ` Put your conclusion under a line that reads exactly: ${settings.finalMarker}` : "";
    const earlierIds = new Set(before.map(({ id }) => id));
    const timeout = AbortSignal.timeout(finalizeTimeoutMs);
    const failure = await chooseModel().then((model) => runTurn({ childId, prompt: PROMPT + marker, model }, AbortSignal.any([signal, timeout]))).catch((error) => {
      log.warn("The finalizer failed", error);
      return describeError(error);
    });
    const timedOut = timeout.aborted;
    if (signal.aborted)
      return;
    const since = messagesSince(await host.sessions.transcript(childId), earlierIds);
    const replies = repliesOf(since).filter((each) => each.agent === name);
    const reply = replies.at(-1);
    if (reply?.ending === "aborted" && !timedOut)
      return;
    const said = lastStatement(replies).text.trim();
    if (reply?.ending === "stop" && reply.text.trim() && !announcesNextStep(said)) {
      const fragment = finding.problem === "dropped" && !said.includes(finding.text.trim()) ? `${finding.text.trim()}

` : "";
      return { problem: finding.problem, remedy: "finalized", text: fragment + said };
    }
    const error = reply?.error ?? failure;
    const cause = `a request for its report ${timedOut ? "timed out" : `brought none${error ? `: ${error}` : ""}`}`;
    const text = finding.text || said;
    return { problem: finding.problem, remedy: text ? "partial" : "error", text, cause };
  };
}

// src/features/task-guard/late-report.ts
import { setTimeout as sleep } from "node:timers/promises";
var RESTART_MS = 1500;
async function awaitLateReport({ host: { sessions }, settings }, end, first, signal) {
  const giveUpAt = performance.now() + settings.lateResultWaitMs;
  const idleMs = Math.min(settings.lateResultIdleMs, first.problem === "failed" ? RESTART_MS : Infinity);
  let idleSince = performance.now();
  let finding = first;
  let newestId;
  while (finding?.treatment === "wait" && performance.now() < giveUpAt) {
    const pause = Math.min(settings.pollMs, Math.min(idleSince + idleMs, giveUpAt) - performance.now());
    await sleep(Math.max(1, pause), undefined, { signal, ref: false }).catch(() => {});
    if (signal.aborted)
      return;
    const busy = await sessions.busy(end.childId);
    const transcript = await sessions.transcript(end.childId);
    if (busy || newestId !== undefined && newestId !== transcript.at(-1)?.id)
      idleSince = performance.now();
    newestId = transcript.at(-1)?.id;
    finding = diagnose(transcript, { ...end, stoppedBy: first.problem }, settings);
    if (!busy && performance.now() - idleSince >= idleMs)
      break;
  }
  return finding;
}

// src/features/task-guard/bound.ts
var NOTICE_BYTES = 64;
var CONTEXT = 128;
var lineCount = (text) => text.split(`
`).length;
function bound(text, { bytes, lines }) {
  const whole = text.toWellFormed();
  if (Buffer.byteLength(whole) <= bytes && lineCount(whole) <= lines)
    return whole;
  const half = { bytes: Math.max(0, Math.floor((bytes - NOTICE_BYTES) / 2)), lines: Math.floor((lines - 1) / 2) };
  const first = head(whole, half);
  const last = tail(whole.slice(first.length), half);
  const omitted = Buffer.byteLength(whole) - Buffer.byteLength(first) - Buffer.byteLength(last);
  return `${first}
[... ${omitted} bytes left out ...]
${last}`;
}
function head(text, { bytes, lines }) {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(bytes));
  const end = text.slice(0, read).split(`
`, lines).join(`
`).length;
  return text.slice(0, new Intl.Segmenter().segment(text.slice(0, end + CONTEXT)).containing(end)?.index ?? end);
}
function tail(text, { bytes, lines }) {
  const encoded = Buffer.from(text.slice(Math.max(0, text.length - bytes - 1)));
  let from = Math.max(0, encoded.length - bytes);
  while (((encoded[from] ?? 0) & 192) === 128)
    from++;
  const start = text.length - encoded.toString("utf8", from).split(`
`).slice(-lines).join(`
`).length;
  const line = text.slice(0, start).lastIndexOf(`
`) + 1;
  const split = new Intl.Segmenter().segment(text.slice(line)).containing(start - line);
  return text.slice(split && line + split.index < start ? line + split.index + split.segment.length : start);
}

// src/features/task-guard/repair.ts
var MAX_LINES = 1500;
var MAX_CAUSE_BYTES = 600;
var PROBLEMS = {
  empty: "The subagent ended with an empty reply",
  split: "The host handed over only the end of what the subagent reported",
  unfinished: "The subagent stopped after announcing its next step, so its task is unfinished",
  dropped: "The subagent's connection dropped in the middle of a reply, so its task may be unfinished",
  "step-limit": "The subagent was stopped at its step limit, so its task may be unfinished",
  paused: "The provider paused the subagent's turn (pause_turn), so its task is unfinished",
  cut: "The subagent hit its token limit",
  compacted: "The subagent ended on a compaction summary",
  unmarked: "The subagent left out its final marker",
  filtered: "A content filter stopped the subagent",
  failed: "The subagent failed before it finished"
};
function writeRepair(resolution, subject, settings) {
  const { envelope } = subject;
  const kind = resolution.remedy === "error" ? "error" : "report";
  const frame = envelope.wrap({ kind, text: "" });
  const room = settings.maxBytes - Buffer.byteLength(frame);
  const opening = head(envelope.quote(headline(resolution, subject, settings)), {
    bytes: Math.floor(room * 0.75),
    lines: 1
  });
  const limits = { bytes: room - Buffer.byteLength(opening) - 1, lines: MAX_LINES - lineCount(frame) };
  const body = bound(envelope.quote(resolution.text.trim()), limits);
  return { kind, text: body ? `${opening}
${body}` : opening };
}
function headline({ problem, remedy, text, cause }, { childId, agent }, settings) {
  const causeLimits = { bytes: Math.min(MAX_CAUSE_BYTES, Math.floor(settings.maxBytes / 8)), lines: 1 };
  const why = cause && remedy !== "late" ? ` (${head(terminalSafe(cause), causeLimits)})` : "";
  const unfinished = text ? "Below is its newest text, which is partial." : "It wrote no text.";
  const howToResume = `To let it go on, resume it with the id ${childId}.`;
  const resume = `${unfinished} ${howToResume}`;
  const resumable = problem === "unfinished" || problem === "dropped" ? ` ${howToResume}` : "";
  const unmarked = lacksMarker(text, agent, settings) ? ` It still lacks the line "${settings.finalMarker}".` : "";
  const sequel = {
    recovered: problem === "split" ? "Below is all of it." : "Below is its report, recovered from its last text.",
    finalized: `Below is the report that it then gave, without tools.${unmarked}${resumable}`,
    late: "It was resumed, and below is its late report.",
    partial: resume,
    error: resume
  }[remedy];
  return `${TEXT_PREFIX} ${PROBLEMS[problem]}${why}. ${sequel}`;
}

// src/features/task-guard/index.ts
function startTaskGuard(context) {
  const { host, settings, activity } = context;
  const finalize = createFinalizer(context);
  async function treat(end, finding, transcript, signal) {
    switch (finding.treatment) {
      case "recover":
        return { ...finding, remedy: "recovered" };
      case "finalize":
        return finalize(end, finding, transcript, signal);
      case "settle":
        return { ...finding, remedy: finding.text ? "partial" : "error" };
      case "fail":
        return { ...finding, remedy: "error" };
      case "late":
        return { ...finding, remedy: "late" };
      case "wait": {
        const latest = await awaitLateReport(context, end, finding, signal);
        return latest && { ...latest, remedy: latest.treatment === "late" ? "late" : "error" };
      }
    }
  }
  host.subagents.onEnd(async (end, signal) => {
    const transcript = await host.sessions.transcript(end.childId);
    const finding = diagnose(transcript, end, settings);
    const resolution = finding && !signal.aborted && await treat(end, finding, transcript, signal);
    if (!resolution)
      return { kind: "keep" };
    const { parentId: sessionId, childId, agent } = end;
    const { problem, remedy } = resolution;
    activity.emit({ type: "repair", sessionId, childId, agent, model: finding.model, problem, remedy });
    return writeRepair(resolution, end, settings);
  });
}
export {
  startTaskGuard
};

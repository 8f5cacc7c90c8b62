import {
  joinPieces
} from "./chunk-f1k0vekt.js";
import {
  terminalSafe,
  describeError,
  pause,
  parseModel,
  TEXT_PREFIX,
  withoutMarkup
} from "./chunk-wzndqcbt.js";

// src/features/task-guard/wording.ts
var any = (...patterns) => `(?:${patterns.join("|")})`;
var ACTION_VERBS = "add|address|analy[sz]e|apply|begin|build|change|check|clean|compare|confirm|continue|create|debug|dig|double-check|edit|examine|explore|fetch|find|fix|generate|get|grep|implement|inspect|install|investigate|list|look|make|modify|move on|open|patch|proceed|put together|re-?run|re-?read|read|refactor|remove|rename|replace|review|rewrite|run|scan|search|see|set up|start|take a|test|trace|try|update|use|verify|wire|write";
var UNDER_WAY = "(?:adding|checking|creating|fixing|looking|opening|pulling|reading|running|searching|updating|writing)";
var LEAD_IN = "(?:(?:now|next|first|then|finally|so|ok|okay|good|great|alright|wait|actually),? ){0,2}";
var ADVERBS = "(?:(?:now|also|first|next|just|quickly|go ahead and) ){0,2}";
var I_WILL = "let me|i'll|i will|i'm going to|i am going to";
var WE_SHOULD = "let's|i need to|i should|time to";
var INTENT = new RegExp(any(`^${LEAD_IN}(?:${I_WILL}) ${ADVERBS}(?:${ACTION_VERBS})\\b`, `^${LEAD_IN}(?:(?:now|next|first|wait),? (?:${WE_SHOULD})|(?:${WE_SHOULD}) (?:now|first)) ${ADVERBS}(?:${ACTION_VERBS})\\b`, "^(?:(?:现在|接下来|下面|然后)[,，]?)?(?:让我|我)(?:[来去先将再]|现在来|继续|看看|看一下|检查一下)|^(?:现在|接下来|下面)[,，]?(?:让我|我[要会看])", `^(?:now )?${UNDER_WAY} (?:the|a|an|for|up|at|into) .*(?:(?: now| next)\\.?|\\.\\.\\.|…|:)$`, "^(?:次に|では|それでは|続いて|まず|これから).*(?:します|みます|いきます|ましょう|書きます|調べます|見ます)", "^(?:이제|다음으로|먼저).*겠습니다", "^(?:ahora |a continuación,? )?(?:voy a|déjame) (?!dejar|parar)|^(?:agora|em seguida,?) (?:eu )?vou |^deixa eu ", "^(?:maintenant,? |ensuite,? )?je vais (?:maintenant |d'abord )?(?!laisser)\\p{L}+(?:er|ir|re) ", "^(?:jetzt|nun|als nächstes) (?:werde|schaue|prüfe|lese|suche|schreibe|erstelle|ändere|passe|führe|teste) ich |^ich werde (?:jetzt|nun) ", "^(?:теперь|сейчас|далее) (?:я )?(?:проверю|посмотрю|прочитаю|открою|найду|запущу|напишу|создам|добавлю|исправлю|обновлю|удалю)[ ,]", "^(?:şimdi|sırada) .*(?:eyim|ayım|elim|alım|ceğim|cağım)", "^(?:bây giờ|giờ|tiếp theo),? (?:tôi|mình) sẽ |^để (?:tôi|mình) "), "u");
var OPENING = new RegExp(`^${LEAD_IN}(?:${I_WILL}|${WE_SHOULD}|now|next|moving on|here is|here are|here's)\\b.* `);
var OFFER = /\b(?:you|your|if|once|when|unless|later|tomorrow|si|se|wenn|falls)\b|если|nếu|如果|bekle|esperar|aguardar|attendre|warten|等待|待ち|기다|chờ|\?$/u;
var SENTENCE_END = /(?<=[.!?…]) +|(?<=[。！？])|\n+| [—–] /u;
var REMARK_CHARS = 300;
var sentencesOf = (text) => text.trim().slice(-REMARK_CHARS).split(SENTENCE_END).filter(Boolean);
function announcesMoreWork(text) {
  const sentence = normalise(sentencesOf(text).at(-1) ?? "");
  if (/[:：]$/.test(sentence))
    return OPENING.test(sentence) || INTENT.test(sentence);
  if (text.trim().length > REMARK_CHARS || OFFER.test(sentence) || /: |：|—/.test(sentence))
    return false;
  return INTENT.test(sentence) || /(?:\.\.\.|…)$/.test(sentence) && OPENING.test(sentence);
}
var reportsNothing = (text) => isSignOff(text) || sentencesOf(text).length === 1 && announcesMoreWork(text);
var FINISHING_WORD = new RegExp(any("\\b(?:done|finished|completed?|conclude[sd]|completes|wrap(?:s|ped) (?:it |this )?up|checked off|delivered|all set)\\b", "\\b(?:see|as \\w+|provided|given|report|findings|summary|results?|details|analysis|everything)\\b.* above$|\\b(?:see|as \\w+) above|\\b(?:previous|last) (?:message|reply)", "完成|完毕|结束|以上|如上|就这些|完了|終わりました|終了しました|上記|완료|마쳤|이상입니다", "termin(?:ad[oa]s?|ée?s?|ei)(?!\\p{L})|completad[oa]|conclu[íi]d[oa]|finalizad[oa]|\\b(?:listo|hecho|pronto|feito|arriba|acima|ci dessus)\\b", "\\b(?:fertig|erledigt|abgeschlossen|siehe oben)\\b|готов[оа]?$|выполнен|заверш[её]н|закончи|выше$", "tamamla(?:ndı|dım)|bitti|yukarıda|xong|hoàn (?:tất|thành)|ở trên"), "u");
var CLOSING_PHRASE = new RegExp(`^${any("that(?:'s| is) (?:all|it|everything)(?: from me| for now| i found)?|that covers .{1,30}|end of (?:the )?report", "(?:there is |there's |i have )?nothing (?:is )?(?:else|more|further|left)(?: to \\w+)?|no further \\w+(?: is| are)?(?: needed| required)?(?: from me)?", "(?:todo|task) list (?:is )?updated|let me know if .{1,60}|hope (?:this|that) helps|thanks|ok|okay", "eso es todo|é isso|c'est (?:tout|fait)|voilà|das war's|das ist alles|(?:это|на этом) вс[её]|tamam")}$`, "u");
var INFORMATION = /[\p{N}`_/]|\w\.\w|n't\b|\b(?:not|never|but|except|only|with|without|nicht|aber|pas|mais|pero|não|mas)\b|^no |(?:^| )(?:не|но|chưa|không) |未|没|但|ません|않|못/u;
var MAX_CLAUSE_CHARS = 60;
function isSignOff(text) {
  if (text.length > REMARK_CHARS)
    return false;
  const said = normalise(text);
  const clauses = said.split(/[^\p{L}\p{M}\p{N}' -]+/u).map((clause) => clause.replaceAll("-", " ").trim()).filter(Boolean);
  if (clauses.length === 0)
    return /^[✅👍.]+$/u.test(said);
  const finishes = (clause) => clause.length <= MAX_CLAUSE_CHARS && FINISHING_WORD.test(clause) && !INFORMATION.test(said);
  return clauses.every((clause) => CLOSING_PHRASE.test(clause) || finishes(clause));
}
var normalise = (text) => text.toLowerCase().replaceAll("’", "'").replaceAll("**", "").trim();

// src/features/task-guard/turn.ts
var NOTE_TOOLS = new Set(["todowrite", "todoread"]);
var READING_TOOLS = new Set(["read", "grep", "glob", "list", ...NOTE_TOOLS]);
function messagesSince(transcript, earlierIds) {
  const tools = new Set(repliesOf(transcript).flatMap((reply) => reply.tools));
  return transcript.filter(({ id }) => !earlierIds.has(id)).map((message) => {
    if (message.role !== "assistant")
      return message;
    const words = withoutMarkup(message.text, tools);
    if (words === message.text.trim())
      return message;
    return words === "" || announcesMoreWork(words.trim().replace(/[:：]$/, "")) ? { ...message, text: words } : message;
  });
}
var repliesOf = (messages) => messages.filter((message) => message.role === "assistant");
function abortedBeforeReply({ turn }, transcript) {
  const last = transcript.at(-1);
  return last?.role === "user" && turn.state === "aborted" && turn.by === "user" && turn.since >= last.at;
}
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
  return reply.ending === "dropped" && (reply.text === "" || !startsAgain(reply.text, next.text));
}
var startsAgain = (fragment, next) => next.trim().startsWith(fragment.trim().slice(0, 20));
function isReport({ text, replies }, turn, { minReportChars }) {
  const last = replies.at(-1);
  if (!last || text.trim().length < minReportChars || announcesMoreWork(text))
    return false;
  return onlyReads(last) && !hasWork(turn.slice(turn.indexOf(last) + 1));
}
function withEarlierReport(closing, turn, settings) {
  const start = turn.findIndex((message) => message === closing.replies[0]);
  const before = turn.slice(0, Math.max(0, start));
  const withText = repliesOf(before).filter(({ text }) => text.trim());
  const finished = withText.find(({ ending }) => ending === "stop");
  const reply = withText.findLast((each) => each === finished || !isAside(each, settings));
  const end = before.findIndex((message) => message === reply);
  const report = lastStatement(before.slice(0, end + 1));
  if (end < 0 || closing.text.includes(report.text.trim()) || !isFollowUp(closing, report, before, settings))
    return closing.text;
  const earlier = [report, ...repliesOf(before.slice(end + 1))].map(({ text }) => text.trim());
  return [...earlier.filter(Boolean), closing.text].join(`

`);
}
var isAside = (reply, { minReportChars }) => isSignOff(reply.text) || reply.text.length < minReportChars && reply.tools.length > 0 && !hasWork([reply]);
function isFollowUp(closing, report, before, settings) {
  const last = report.replies.at(-1);
  const between = before.slice(before.findIndex((message) => message === last) + 1);
  const firstPart = report.replies.find(({ ending, text }) => ending === "dropped" && text.length >= settings.minReportChars);
  const onlyRead = repliesOf([...report.replies, ...between]).every(onlyReads);
  if (firstPart && onlyRead && last?.ending !== "stop")
    return !startsAgain(firstPart.text, closing.text);
  if (last?.ending !== "stop")
    return isSignOff(closing.text) && isReport(report, before, settings);
  const prompted = between.some(({ role }) => role === "user") && !between.some(({ role }) => role === "compaction");
  const brief = closing.text.length < Math.max(report.text.length, settings.minReportChars);
  return isSignOff(closing.text) || brief && !prompted && !hasWork(between);
}
var onlyReads = ({ tools }) => tools.every((tool) => READING_TOOLS.has(tool));
var hasWork = (messages) => repliesOf(messages).some(({ tools }) => tools.some((tool) => !NOTE_TOOLS.has(tool)));

// src/features/task-guard/diagnose.ts
function diagnose(transcript, call, settings) {
  const turn = messagesSince(transcript, call.earlierIds);
  const replies = repliesOf(turn);
  const last = replies.at(-1);
  const statement = lastStatement(turn);
  const { text } = statement;
  const found = { text, model: last?.model };
  if (call.stopReason)
    return { ...found, problem: "stopped", treatment: "fail", cause: call.stopReason };
  if (last?.ending === "aborted")
    return;
  const cause = last?.error ?? (call.failed ? call.output : undefined);
  const stoppedBy = call.stoppedBy ?? providerStop(turn, call);
  if (stoppedBy) {
    const report = findLateReport(turn, settings);
    return { ...found, text: report ?? text, problem: stoppedBy, treatment: report ? "late" : "wait", cause };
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
  const gap = compacted ? "compacted" : whyNoReport(turn);
  const treatment = gap && !settings.finalizeIncomplete ? "use-partial" : "finalize";
  if (gap && gap !== "empty")
    return { ...found, problem: gap, treatment };
  const whole = gap ? text : withEarlierReport(statement, turn, settings);
  if (lacksMarker(whole, call.agent, settings))
    return { ...found, text: whole, problem: gap ?? "unmarked", treatment };
  if (gap)
    return { ...found, problem: gap, treatment: isReport(statement, turn, settings) ? "recover" : treatment };
  const inPart = whole !== text || last?.split || statement.replies.some((reply) => reply !== last && reply.text.trim());
  if (!inPart && call.output.trim())
    return;
  return { ...found, text: whole, problem: inPart ? "split" : "empty", treatment: "recover" };
}
function diagnoseEarlierCall(transcript, idsAtNextCall, call, settings) {
  const upToNextCall = transcript.filter(({ id }) => idsAtNextCall.has(id));
  const diagnosis = upToNextCall.length > 0 ? diagnose(upToNextCall, call, settings) : undefined;
  if (diagnosis?.treatment === "wait")
    return { ...diagnosis, treatment: "fail" };
  if (diagnosis?.treatment !== "finalize")
    return diagnosis;
  return diagnosis.problem === "unmarked" ? undefined : { ...diagnosis, treatment: "use-partial" };
}
function providerStop(turn, { failed, output }) {
  const replies = repliesOf(turn);
  if (replies.some(({ ending }) => ending === "content-filter"))
    return "filtered";
  const error = replies.findLast(({ ending }) => ending === "error");
  if (!error)
    return;
  if (!failed && turn.slice(turn.indexOf(error)).some(({ role }) => role === "compaction"))
    return;
  return failed || error === replies.at(-1) || error.text.trim() === output.trim() ? "failed" : undefined;
}
function findLateReport(turn, settings) {
  const last = turn.at(-1);
  if (last?.role !== "assistant" || last.ending !== "stop")
    return;
  const stop = repliesOf(turn).findLast(({ ending }) => ending === "error" || ending === "content-filter");
  const since = turn.slice(stop ? turn.indexOf(stop) + 1 : 0);
  const statement = lastStatement(since);
  const gap = whyNoReport(since);
  if (!gap)
    return withEarlierReport(statement, turn, settings);
  return gap === "empty" && isReport(statement, since, settings) ? statement.text : undefined;
}
function whyNoReport(turn) {
  const last = repliesOf(turn).at(-1);
  const { text, replies } = lastStatement(turn);
  if (last?.ending === "dropped")
    return "dropped";
  if (last?.ending === "length" || replies.slice(0, -1).some(({ ending }) => ending === "length"))
    return "cut";
  if (!last?.text.trim())
    return "empty";
  return announcesMoreWork(text) ? "unfinished" : undefined;
}
function lacksMarker(text, agent, { finalizeAgentPrefixes, finalMarker }) {
  if (!finalizeAgentPrefixes.some((prefix) => agent.startsWith(prefix)))
    return false;
  const withPlainSpaces = (line) => line.trim().replace(/\s/g, " ");
  return !text.split(`
`).some((line) => withPlainSpaces(line) === withPlainSpaces(finalMarker));
}

// src/features/task-guard/background-command.ts
function isEarly({ sessions }, end, transcript) {
  const turn = transcript.filter(({ id }) => !end.earlierIds.has(id));
  const last = turn.findLast((message) => message.role === "assistant");
  if (end.failed || last?.ending === "aborted")
    return false;
  const notice = turn.findLastIndex((message) => message.role === "user" && message.endsCommand);
  const isOutput = (message) => message?.role === "assistant" && message.ending === "stop" && message.text.trim() === end.output.trim();
  if (turn.slice(0, Math.max(0, notice)).some(isOutput) && !turn.slice(notice).some(isOutput))
    return true;
  return last?.ending === "stop" && hasCommand(sessions, end.childId, turn);
}
var hasCommand = (sessions, childId, [first]) => sessions.get(childId).commands.some(({ since }) => since >= (first?.at ?? 0));
async function awaitCommand({ host, sessions, settings }, { childId, earlierIds, idsAtNextCall, output }, transcript, signal) {
  if (idsAtNextCall)
    return { problem: "background", remedy: "partial", text: output };
  const before = messagesSince(transcript, earlierIds);
  const isAtWork = () => sessions.get(childId).turn.state === "running" || hasCommand(sessions, childId, before);
  const giveUpAt = performance.now() + Math.min(settings.lateResultWaitMs, settings.stallMs / 2 || Infinity);
  while (isAtWork() && performance.now() < giveUpAt && !signal.aborted)
    await pause(signal, Math.min(settings.pollMs, giveUpAt - performance.now()));
  if (signal.aborted)
    return;
  const isOver = !isAtWork();
  const turn = messagesSince(await host.sessions.transcript(childId), earlierIds);
  const notice = turn.findLastIndex((message) => message.role === "user" && message.endsCommand);
  const report = isOver && notice >= 0 && findLateReport(turn.slice(notice), settings);
  if (!report)
    return { problem: "background", remedy: "partial", text: lastStatement(turn).text };
  return { problem: "background", remedy: "late", text: `${output.trim()}

${report}` };
}

// src/features/task-guard/finalizer.ts
var PROMPT = "Your report did not reach the agent that gave you this task. Write it now, complete but brief. " + "Report only what was done and found, and what is unfinished. Do no further work, and claim nothing unchecked.";
function createFinalizer({ host, sessions, settings, log, tellUser }, runTurn) {
  const { finalizerAgent: name, finalizeTimeoutMs } = settings;
  async function chooseModel() {
    const named = parseModel(settings.finalizerModel);
    if (!named || await host.model.exists(named))
      return named;
    tellUser(`taskGuard.finalizerModel is ${JSON.stringify(settings.finalizerModel)}, which OpenCode does not know. The subagent's own model is used.`);
    return;
  }
  return async ({ childId, agent }, diagnosis, before, signal) => {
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
    const aborted = reply?.ending === "aborted" || abortedBeforeReply(sessions.get(childId), since);
    if (aborted && !timedOut)
      return;
    const said = lastStatement(replies).text.trim();
    if (reply?.ending === "stop" && reply.text.trim() && !reportsNothing(said)) {
      const fragment = diagnosis.problem === "dropped" && !said.includes(diagnosis.text.trim()) ? `${diagnosis.text.trim()}

` : "";
      return { problem: diagnosis.problem, remedy: "finalized", text: fragment + said };
    }
    const error = reply?.error ?? failure;
    const cause = `a request for its report ${timedOut ? "timed out" : `brought none${error ? `: ${error}` : ""}`}`;
    const text = diagnosis.text || said;
    return { problem: diagnosis.problem, remedy: text ? "partial" : "error", text, cause };
  };
}

// src/features/task-guard/late-report.ts
var RESTART_MS = 1500;
async function awaitLateReport({ host, sessions, settings }, end, first, signal) {
  const giveUpAt = performance.now() + settings.lateResultWaitMs;
  const idleMs = Math.min(settings.lateResultIdleMs, first.problem === "failed" ? RESTART_MS : Infinity);
  let idleSince = performance.now();
  let diagnosis = first;
  let newestId;
  while (diagnosis?.treatment === "wait" && performance.now() < giveUpAt) {
    const pauseMs = Math.min(settings.pollMs, Math.min(idleSince + idleMs, giveUpAt) - performance.now());
    await pause(signal, Math.max(1, pauseMs));
    if (signal.aborted)
      return;
    const busy = await host.sessions.busy(end.childId);
    const transcript = await host.sessions.transcript(end.childId);
    if (abortedBeforeReply(sessions.get(end.childId), transcript))
      return;
    if (busy || newestId !== undefined && newestId !== transcript.at(-1)?.id)
      idleSince = performance.now();
    newestId = transcript.at(-1)?.id;
    diagnosis = diagnose(transcript, { ...end, stoppedBy: first.problem }, settings);
    if (!busy && performance.now() - idleSince >= idleMs)
      break;
  }
  return diagnosis;
}

// src/features/task-guard/truncate.ts
var NOTICE_BYTES = 64;
var CONTEXT = 128;
var lineCount = (text) => text.split(`
`).length;
function truncateMiddle(text, { bytes, lines }) {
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
  background: "The subagent ended its turn while its background command was still running",
  cut: "The subagent hit its token limit",
  compacted: "The subagent ended on a compaction summary",
  unmarked: "The subagent left out its final marker",
  filtered: "A content filter stopped the subagent",
  failed: "The subagent failed before it finished",
  stopped: "The subagent was stopped before it finished"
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
  const body = truncateMiddle(envelope.quote(resolution.text.trim()), limits);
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
  const followUp = {
    recovered: problem === "split" ? "Below is all of it." : "Below is its report, recovered from its last text.",
    finalized: `Below is the report that it then gave, without tools.${unmarked}${resumable}`,
    late: `${problem === "background" ? "Below is what it said then, and its report after the command's end." : "It was resumed, and below is its late report."}${unmarked}`,
    partial: resume,
    error: resume
  }[remedy];
  return `${TEXT_PREFIX} ${PROBLEMS[problem]}${why}. ${followUp}`;
}

// src/features/task-guard/check-result.ts
function createResultCheck(context, runTurn) {
  const { host, settings, activity, log } = context;
  const finalize = createFinalizer(context, runTurn);
  async function treat(end, diagnosis, transcript, signal) {
    switch (diagnosis.treatment) {
      case "recover":
        return { ...diagnosis, remedy: "recovered" };
      case "finalize":
        return finalize(end, diagnosis, transcript, signal);
      case "use-partial":
        return { ...diagnosis, remedy: diagnosis.text ? "partial" : "error" };
      case "fail":
        return { ...diagnosis, remedy: "error" };
      case "late":
        return { ...diagnosis, remedy: "late" };
      case "wait": {
        const latest = await awaitLateReport(context, end, diagnosis, signal);
        return latest && { ...latest, remedy: latest.treatment === "late" ? "late" : "error" };
      }
    }
  }
  function repair(end, resolution, model) {
    if (!resolution)
      return { kind: "keep" };
    const { parentId: sessionId, childId, agent } = end;
    const { problem, remedy } = resolution;
    activity.emit({ type: "repair", sessionId, childId, agent, model, problem, remedy });
    return writeRepair(resolution, end, settings);
  }
  return async (end, signal) => {
    const transcript = await host.sessions.transcript(end.childId);
    if (isEarly(context, end, transcript))
      return repair(end, await awaitCommand(context, end, transcript, signal), repliesOf(transcript).at(-1)?.model);
    const diagnosis = end.idsAtNextCall ? diagnoseEarlierCall(transcript, end.idsAtNextCall, end, settings) : diagnose(transcript, end, settings);
    log.debug(`subagent ${end.childId}: ${diagnosis ? `${diagnosis.problem}, so the treatment is ${diagnosis.treatment}` : "its result stands"}`);
    const resolution = diagnosis && !signal.aborted && await treat(end, diagnosis, transcript, signal);
    return repair(end, resolution, diagnosis?.model);
  };
}
export {
  createResultCheck
};

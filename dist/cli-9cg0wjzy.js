import"./cli-vdjsdxgg.js";
import"./cli-jsmwg419.js";
import {
  queueLines,
  toTerminal,
  entryOf
} from "./cli-vdrxs61h.js";
import {
  describeHold,
  titleOf2,
  openQueue,
  awaySetup
} from "./cli-n7fq9802.js";
import"./cli-42krkm1j.js";
import {
  readSetup
} from "./cli-kzyzb9h2.js";
import {
  toJson
} from "./cli-cjbwmdv5.js";
import {
  pinForPerson
} from "./cli-gtrc00xb.js";
import {
  refuseInsideOpenCode
} from "./cli-hxyz5f0m.js";
import {
  projectPaths,
  queueFolder
} from "./cli-z950tm7e.js";
import {
  describeError,
  errorCode,
  shorten,
  useColor,
  print,
  tell,
  count
} from "./cli-4tm5rjkg.js";

// src/cli/commands/queue.ts
import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";

// src/queue/list-lines.ts
var BULLET = /^(?:[-*+•◦▪‣·–—](?: +|$)|[•・]|-(?=[\p{L}[]))/u;
var NUMBER = /^(?:(?:\(?\d{1,4}[.)）]-?|\d{1,4} ?[-–:])(?: +|$)|\d{1,4}[.)、）](?=\p{L}))/u;
var BOX = /^(?:\[([ xX-]?)\](?: +|$)|([☐☑☒✅✔✓])\uFE0F? *)/u;
var HEADING = /^#{1,6}(?: |$)|^(?:\*\*|__)[^*_]+(?:\*\*|__):?$/;
var RULE = /^(?:[-*_=] ?){3,}$/;
var FENCE = /^(?:`{3,}(?!.*`)|~{3,})/;
var FRONT_MATTER = /^---\n[\w-]+:[^]{0,2000}?\n---(?=\n)/;
var STRUCK_OUT = /^~~.+~~$/;
var COLOUR_CODES = /\x1b\[[\d;]*m/g;
var CONFLICT = /^(?:<{7}|>{7}) /;
function classify(text, isUnderlined) {
  if (!text || RULE.test(text))
    return { kind: text ? "rule" : "blank", words: "", isDone: false };
  const [bullet, number] = [BULLET.exec(text)?.[0], NUMBER.exec(text)?.[0]];
  const unmarked = text.slice((bullet ?? number ?? "").length);
  const [box = "", mark = "", sign = "☐"] = BOX.exec(unmarked) ?? [];
  const words = unmarked.slice(box.length);
  const kind = number ? "numbered" : bullet || box ? "bullet" : HEADING.test(text) || isUnderlined ? "heading" : "prose";
  return { kind, words, isDone: mark.trim() !== "" || sign !== "☐" || STRUCK_OUT.test(words) };
}
function linesOf(source) {
  const plain = source.replaceAll(" ", " ").replace(COLOUR_CODES, "");
  const whole = plain.replace(/\r\n?|\u2028/g, `
`).replace(FRONT_MATTER, (found) => found.replace(/[^\n]/g, ""));
  const typed = whole.split(`
`).map((raw) => raw.trimEnd());
  const raws = typed.every((raw) => !raw || raw.startsWith(">")) ? typed.map((raw) => raw.replace(/^> ?/, "")) : typed;
  let fence;
  let isInComment = false;
  const lines = raws.map((raw, index) => {
    const text = raw.trimStart();
    const place = { number: index + 1, indent: raw.slice(0, raw.length - text.length).replaceAll("\t", "    ").length };
    const mark = FENCE.exec(text)?.[0];
    if (fence || mark && !isInComment) {
      fence = fence ? mark?.startsWith(fence.mark) ? undefined : fence : { mark: mark ?? "", number: place.number };
      return { ...place, text, kind: "code", words: text, isDone: false };
    }
    if (CONFLICT.test(text))
      throw new Error(`Line ${place.number} is the mark of a merge conflict.`);
    const isComment = isInComment || text.startsWith("<!--");
    isInComment = isComment && !text.includes("-->");
    const tidy = isComment ? "" : text.replace(/(?<=^\S{1,5})[\t\u3000]/, " ");
    return { ...place, text: tidy, ...classify(tidy, /^={3,}$/.test(raws[index + 1] ?? "")) };
  });
  if (fence)
    throw new Error(`The block of code at line ${fence.number} is never closed.`);
  return lines;
}

// src/queue/task-list.ts
var DONE_SECTION = /^[#*_\s]*(?:done|completed|finished)[*_:\s]*$/i;
var WRAPPED_CHARS = 55;
var ADVICE = 'Start each task with "- ", indent what belongs to it, and start a title with "# ".';
var isItem = ({ kind }) => kind === "bullet" || kind === "numbered";
var endsOnColon = ({ kind, text }) => kind === "prose" && /[:：]$/.test(text);
var unclear = ({ number }, what) => new Error(`Line ${number} ${what}. ${ADVICE}`);
function leadInOf([first, ...others]) {
  if (!first || !endsOnColon(first) || others.length === 0 || others[0]?.kind === "code")
    return;
  const peers = others.filter((line) => line.indent <= first.indent && line.kind === "prose");
  const hasDetails = (others[0]?.indent ?? 0) > first.indent && peers.length > 0;
  return hasDetails || peers.some(endsOnColon) ? undefined : first;
}
function readTaskList(source) {
  const all = linesOf(source);
  const content = all.filter(({ kind }) => kind !== "blank" && kind !== "heading" && kind !== "rule");
  const leadIn = leadInOf(content);
  const body = content.filter((line) => line !== leadIn && line.kind !== "code");
  const margin = body.reduce((least, { indent }) => Math.min(least, indent), Infinity) + 1;
  const isList = body.some((line) => line.indent <= margin && isItem(line));
  const entries = entriesOf(all.filter((line) => line !== leadIn), margin, isList);
  const [only, another] = entries;
  if (!isList && only && !another && only.rest.some(isItem))
    throw unclear(only.first, "could be a title or a task");
  const [, secondHeading] = all.filter(({ kind }) => kind === "heading");
  if (!isList && secondHeading && body.some(({ text }) => text.endsWith(".")))
    throw unclear(secondHeading, "could be a title or a task");
  return {
    tasks: entries.flatMap((entry) => entry.isDone ? [] : textOf(entry) || []),
    skipped: [...leadIn ? [leadIn.text] : [], ...entries.flatMap(({ first, isDone }) => isDone ? first.words : [])]
  };
}
function entriesOf(lines, margin, isList) {
  const entries = [];
  let current;
  let isInDone = false;
  function goesOn({ first }, line, above) {
    if (line.kind === "blank" || line.kind === "code" || line.indent > margin)
      return true;
    if (above.kind === "blank" || line.kind === "heading" || line.kind === "rule")
      return false;
    if (isList)
      return line.kind === "prose" ? !endsOnColon(line) : line.kind === "bullet" && first.kind === "numbered";
    return above.text.length >= WRAPPED_CHARS && !/[.!?)]$/.test(above.text) && /^\p{Lu}/u.test(first.text) && /^\p{Ll}/u.test(line.text);
  }
  for (const [index, line] of lines.entries()) {
    if (current && goesOn(current, line, lines[index - 1] ?? line))
      current.rest.push(line);
    else if (line.kind === "heading" || line.kind === "rule") {
      current = undefined;
      if (line.kind === "heading")
        isInDone = DONE_SECTION.test(line.text);
    } else if (isItem(line) || line.kind === "prose" && !isList)
      entries.push(current = { first: line, rest: [], isDone: isInDone || line.isDone });
    else if (line.kind !== "blank")
      throw unclear(line, "is no item of the list, and no part of one");
  }
  return entries;
}
function textOf({ first, rest }) {
  const inset = rest.reduce((least, { indent, text }) => text ? Math.min(least, indent) : least, Infinity);
  return [first.words, ...rest.map(({ indent, text }) => text && " ".repeat(indent - inset) + text)].join(`
`).trim();
}

// src/cli/commands/queue.ts
var MAX_LIST_BYTES = 1024 * 1024;
var thisQueue = () => openQueue(queueFolder(projectPaths(process.cwd())));
var onlyForPerson = () => refuseInsideOpenCode("The queue cannot be changed", "/companion-queue");
async function add(task, { file, check, ...options }) {
  onlyForPerson();
  if (task === undefined === (file === undefined))
    throw new Error('Give either one task in quotes or --file, as in: companion queue add "Fix the login"');
  if (options.model !== undefined && !/^[^/\s]+\/\S/.test(options.model))
    throw new Error(`--model must be "provider/model", not "${options.model}".`);
  if (check?.trim() === "")
    throw new Error("Option '--check' is empty.");
  const source = file ?? (task === "-" ? task : undefined);
  const { tasks, skipped } = source === undefined ? { tasks: [task?.trim() ?? ""], skipped: [] } : await readList(source);
  const setup = readSetup();
  const pinProblem = awaySetup(setup.loaded).awayConfig === "always" && pinForPerson(setup, undefined);
  const queue = openQueue(queueFolder(setup.paths));
  const added = queue.add(tasks.map((text) => ({
    text,
    ...options,
    check: check === undefined ? undefined : { command: check, directory: setup.paths.directory }
  })), setup.paths.root);
  await print(added.map((each) => `${each.id}  ${titleOf2(each)}
`));
  for (const text of skipped)
    tell(`Left out, as a title or as done: ${shorten(text, 80)}`);
  if (pinProblem)
    tell(pinProblem);
  const hold = queue.hold();
  tell(`Added ${count(added.length, "task")}. ${hold ? `The queue is held: ${describeHold({ detail: null, taskId: null, ...hold })}` : "The queue runs while away mode is on, or with: companion queue run"}`);
}
async function readList(source) {
  const name = source === "-" ? "Standard input" : source;
  const chunks = [];
  let size = 0;
  try {
    for await (const chunk of source === "-" ? process.stdin : createReadStream(source)) {
      chunks.push(chunk);
      if ((size += chunk.length) > MAX_LIST_BYTES)
        throw new Error("It is over 1 MB.");
    }
    const bytes = Buffer.concat(chunks);
    if (!isUtf8(bytes) || bytes.includes(0))
      throw new Error("It is not UTF-8 text. Save it as UTF-8.");
    const found = readTaskList(new TextDecoder().decode(bytes));
    if (found.tasks.length === 0)
      throw new Error("It holds no task.");
    return found;
  } catch (error) {
    const code = errorCode(error);
    throw new Error(`${name}: ${code ? `It cannot be read (${code}).` : describeError(error)} Nothing was added.`);
  }
}
async function list({ json }) {
  const entry = entryOf(thisQueue(), 0);
  if (json)
    return print([`${toJson(entry, 2)}
`]);
  if (entry.done.length + entry.running.length + entry.left.length === 0)
    return tell('The queue is empty. Add to it with: companion queue add "<task>"');
  await print([toTerminal(queueLines(entry, Infinity), useColor())]);
}
function remove(id) {
  onlyForPerson();
  thisQueue().remove(id.trim().toLowerCase());
  tell(`Removed ${id}.`);
}
function clear() {
  onlyForPerson();
  const queue = thisQueue();
  tell(`Removed ${count(queue.clear(), "waiting task")}.${queue.count("started") > 0 ? " The one that is at work goes on." : ""}`);
}
function resume() {
  onlyForPerson();
  const queue = thisQueue();
  const hold = queue.hold();
  if (!hold)
    return tell("The queue is not held.");
  queue.release();
  tell(hold.reason === "budget" ? "It is held again unless away mode has been switched off and on, or awayMode.maxTotalCost raised." : "The queue goes on while away mode is on.");
}
export {
  add,
  clear,
  list,
  remove,
  resume
};

import {
  terminalSafe,
  describeError,
  spellOut,
  History
} from "./chunk-4he65bha.js";
import {
  createBoundary,
  createFeed,
  PLUGIN_ID
} from "./chunk-aps7rzvr.js";

// src/index.ts
import { createRequire } from "node:module";

// src/companion.ts
import { join as join4 } from "node:path";

// src/config/load.ts
import { join as join3, resolve as resolve3 } from "node:path";
import * as v9 from "valibot";

// src/support/paths.ts
import { createHash } from "node:crypto";
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
function projectPaths(workingDirectory, env = process.env) {
  const directory = realPath(workingDirectory);
  const root = gitRoot(directory) ?? directory;
  const mainRoot = mainCheckout(root) ?? root;
  const dataDir = join(xdgFolder(env, "XDG_DATA_HOME", ".local/share"), "opencode", "storage", "companion");
  const globalConfigDir = join(xdgFolder(env, "XDG_CONFIG_HOME", ".config"), "opencode");
  return { directory, root, mainRoot, dataDir, storeDir: join(dataDir, storeName(mainRoot)), globalConfigDir };
}
function homeFolder(env) {
  return (process.platform === "win32" ? env.USERPROFILE : env.HOME) || homedir();
}
function foldersDown(root, folder) {
  return folder === root || folder === dirname(folder) ? [folder] : [...foldersDown(root, dirname(folder)), folder];
}
function xdgFolder(env, variable, underHome) {
  const folder = env[variable];
  return folder && isAbsolute(folder) ? folder : join(homeFolder(env), underHome);
}
function gitRoot(folder) {
  if (existsSync(join(folder, ".git")))
    return folder;
  return dirname(folder) === folder ? undefined : gitRoot(dirname(folder));
}
function mainCheckout(root) {
  const gitDir = readPointer(join(root, ".git"))?.match(/^gitdir: (.+)/)?.[1];
  const commonDir = gitDir && readPointer(resolve(root, gitDir, "commondir"));
  if (!gitDir || !commonDir)
    return;
  const repository = realPath(resolve(root, gitDir, commonDir));
  return basename(repository) === ".git" ? dirname(repository) : repository;
}
function readPointer(file) {
  try {
    return statSync(file).isFile() ? readFileSync(file, "utf8").trim() : undefined;
  } catch {
    return;
  }
}
function realPath(path) {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}
function storeName(mainRoot) {
  const words = basename(mainRoot).match(/[\p{L}\p{N}]+/gu) ?? ["project"];
  const readable = Array.from(words.join("-")).slice(0, 40).join("");
  return `${readable}-${createHash("sha256").update(mainRoot).digest("hex").slice(0, 12)}`;
}

// src/config/interpret.ts
import { isDeepStrictEqual } from "node:util";
import { getNodeValue } from "jsonc-parser";
import * as v7 from "valibot";

// src/config/schema.ts
import * as v6 from "valibot";

// src/features/adaptive-telemetry/settings.ts
import * as v2 from "valibot";

// src/support/setting.ts
import * as v from "valibot";
var LONGEST_TIMER_MS = 2 ** 31 - 1;
function flag(fallback, description2) {
  return v.optional(v.pipe(v.boolean("true or false"), v.description(description2)), fallback);
}
function wholeNumber(fallback, description2, { min = 0, max = LONGEST_TIMER_MS } = {}) {
  const expected = `a whole number from ${min} to ${max}`;
  const inRange = v.pipe(v.number(expected), v.integer(expected), v.minValue(min, expected), v.maxValue(max, expected));
  return v.optional(v.pipe(inRange, v.description(description2)), fallback);
}
function text(fallback, description2) {
  return v.optional(v.pipe(nonBlank(), v.description(description2)), fallback);
}
function optionalText(description2) {
  return v.optional(v.pipe(nonBlank(), v.description(description2)));
}
function textList(fallback, description2) {
  return v.optional(v.pipe(v.array(nonBlank(), "a list of strings"), v.description(description2)), () => [...fallback]);
}
function optionalPath(description2) {
  return v.optional(v.pipe(v.string("a path"), v.regex(/^[^\0]*$/, "a path"), v.description(description2)));
}
function nonBlank() {
  const expected = "a string that is not blank";
  return v.pipe(v.string(expected), v.regex(/\S/, expected));
}

// src/features/adaptive-telemetry/settings.ts
var telemetrySettings = v2.object({
  enabled: flag(true, "Keep a local record of how tools, agents and models perform."),
  dbPath: optionalPath("The SQLite file. Unset, it is `telemetry.db` in the project's folder under the data folder."),
  dedupWindow: wholeNumber(5000, "Identical calls within this many milliseconds make one row. 0 merges none."),
  retentionDays: wholeNumber(0, "Rows older than this are dropped, while totals stay. 0 keeps all.", { max: 36500 }),
  tools: flag(true, "Offer the `adaptive_*` tools to the model."),
  experimentalActive: flag(false, "Tell the model which tools have been failing.")
});

// src/features/smart-questions/settings.ts
import * as v4 from "valibot";

// src/contracts/ui-text.ts
import * as v3 from "valibot";
var uiText = v3.object({
  autoTitle: text("AUTO · answering in", "Title of a countdown. The seconds follow it."),
  autoSubtitle: text("Any key or click stops the countdown.", "The last line of a countdown."),
  fallback: text("No recommendation, so the first option", "Names the picks of a fallback."),
  recommendation: text("Recommendation", "Names the picks during a countdown."),
  disabled: text("Countdown stopped. Answer when you are ready.", "Shown once the user holds a question."),
  autoReplyFailed: text("The automatic answer could not be sent. Please answer it yourself.", "A reply failed."),
  agent: text("Agent", "Labels the agent of a subagent's question."),
  session: text("Session", "Labels the session of a subagent's question."),
  manualTitle: text("MANUAL · your decision is needed", "Title of a question that a person must answer."),
  manualSubtitle: text("This question will not be answered automatically.", "The line under `manualTitle`."),
  manualMarker: text("The agent asked for a person to decide", "Reason: a manual marker, which follows."),
  tripwire: text("This could be hard to undo", "Reason: the tripwire. The word or phrase follows."),
  guardian: text("Guardian requires a person to answer", "Reason: a forbidden handoff."),
  noOptions: text("There is no option to choose", "Reason: a step without options."),
  duplicateLabel: text("Two options have the same label", "Reason: a picked label occurs twice."),
  advisedAgainst: text("The agent advises against the first option", "Reason: a fallback would pick it."),
  answerLimit: text("The limit of automatic answers is reached", "Reason: `maxAutoAnswers`."),
  loop: text("The agent keeps asking the same question", "Reason: a question loop."),
  draft: text("Another client is drafting an answer", "Reason: a draft lock."),
  paused: text("Automatic answers are paused", "Reason and notice: `/companion-pause`."),
  resumed: text("Automatic answers are on again", "Notice after resuming."),
  switchedOff: text("Smart questions is switched off", "Reason and notice: the config's switch."),
  errorTitle: text("ERROR · please answer this yourself", "Title after a failure."),
  missed: text("Asked before this terminal attached. To answer here, interrupt the agent and type your reply.", "Shown when V1 does not display the question itself."),
  attempt: text("Attempt", "Labels the count of corrections."),
  unclassifiedTitle: text("UNCLASSIFIED · no recommendation", "Title while the agent is being corrected."),
  unclassifiedSubtitle: text("Asking the agent to recommend an answer.", "The line under `unclassifiedTitle`."),
  remediationFailed: text("The agent could not be asked for a recommendation. Please answer it yourself.", "A correction could not be delivered."),
  budgetExhausted: text("The agent would not recommend an answer. Please answer it yourself.", "The corrections are used up.")
});

// src/features/smart-questions/settings.ts
var RECOMMENDED_MARKERS = [
  "[SQ:recommended]",
  "(Recommended)",
  "[Recommended]",
  "(Önerilen)",
  "(推荐)",
  "(推奨)",
  "(Recomendado)",
  "(Recommandé)",
  "(Empfohlen)",
  "(Рекомендуется)"
];
var DESTRUCTIVE_PATTERNS = [
  "rm -rf",
  "rm -r",
  "rm -f",
  "rm --recursive",
  "sudo rm",
  "Remove-Item",
  "rmdir /s",
  "rd /s /q",
  "del /s",
  "del /f",
  "rsync --delete",
  " -delete",
  "-exec rm",
  "xargs rm",
  "mkfs",
  "wipefs",
  "dd if=",
  "of=/dev/",
  "push --force",
  "push -f",
  "force push",
  "force-push",
  "--force-with-lease",
  "push --delete",
  "push --mirror",
  "reset --hard",
  "git push",
  "--force",
  "--hard",
  "git clean",
  "git checkout .",
  "git checkout -- ",
  "git checkout -f",
  "git restore",
  "--discard-changes",
  "branch -D",
  "stash drop",
  "stash clear",
  "filter-branch",
  "filter-repo",
  "rewrite history",
  "gh repo delete",
  "drop table",
  "drop database",
  "drop schema",
  "drop column",
  "truncate table",
  "delete from",
  "dropdb",
  "db:drop",
  "db:reset",
  "migrate reset",
  "migrate:fresh",
  "flushall",
  "flushdb",
  "terraform destroy",
  "terraform apply",
  "tofu destroy",
  "pulumi destroy",
  "cdk destroy",
  "kubectl delete",
  "prod delete",
  "production delete",
  "delete pod",
  "delete deployment",
  "delete statefulset",
  "delete namespace",
  "delete pvc",
  "delete secret",
  "delete -f",
  "delete --all",
  "helm uninstall",
  "system prune",
  "volume prune",
  "volume rm",
  "compose down -v",
  "s3 rm",
  "s3 rb",
  "npm publish",
  "npm unpublish",
  "irreversible",
  "irreversibly",
  "cannot be undone",
  "can't be undone",
  "can’t be undone",
  "cannot be recovered",
  "permanently delete",
  "permanently remove"
];
var WEIGHTY_WORDS = [
  "delete",
  "erase",
  "wipe",
  "purge",
  "destroy",
  "overwrite",
  "push",
  "merge",
  "deploy",
  "release",
  "publish",
  "approve",
  "myself"
];
var POLICIES = ["remediate", "ignore", "fallback-first", "remediate-then-fallback"];
var smartQuestionsSettings = v4.object({
  enabled: flag(true, "Answer questions that carry a recommendation. Switching this off needs no restart."),
  timeoutMs: wholeNumber(30000, "Length of the countdown."),
  includeSubagents: flag(false, "Also handle questions that subagents ask."),
  excludeAgents: textList([], "Agents whose questions are left alone."),
  recommendedMarkers: textList(RECOMMENDED_MARKERS, "Text that marks an option as the recommended one."),
  manualMarkers: textList(["[SQ:manual]", "[SQ_DECISION:manual]"], "Text that reserves a question for a person."),
  manualOnPatterns: textList(DESTRUCTIVE_PATTERNS, "Tripwire: a person decides when one of these occurs in the question, or in a picked option's label or description."),
  manualOnWords: textList(WEIGHTY_WORDS, `Tripwire: a person decides when a picked label holds one of these words, unless it opens with "no", "don't" or "do not".`),
  extraManualPatterns: textList([], "Tripwire: patterns to use on top of `manualOnPatterns`."),
  maxAutoAnswers: wholeNumber(50, "Most automatic answers in a session between two human messages."),
  deferAfterMs: wholeNumber(0, "Close an untouched MANUAL or ERROR question after this long, picking nothing. 0 never does."),
  startPaused: flag(false, "Start with answering paused, until `/companion-pause` resumes it."),
  unclassifiedQuestionPolicy: v4.optional(v4.pipe(v4.picklist(POLICIES, `one of ${POLICIES.join(", ")}`), v4.description("What happens to a question that has no usable recommendation.")), "remediate"),
  maxUnclassifiedRemediations: wholeNumber(3, "How often one question is sent back for a recommendation."),
  fallbackToFirstOption: flag(false, "Act as `fallback-first`, whatever the policy."),
  fallbackOnManual: flag(false, "Answer in spite of manual markers and Guardian's `forbidden`. The tripwire still holds."),
  configDir: optionalPath("Folder in which other clients put draft locks. Unset, it is the project's `.opencode`."),
  uiText: v4.optional(v4.pipe(v4.object(uiText.entries, "an object"), v4.description("The strings of the panel.")), {})
});

// src/features/task-guard/settings.ts
import * as v5 from "valibot";
var MODEL = 'a model as "provider/model"';
var taskGuardSettings = v5.object({
  enabled: flag(true, "Repair empty, cut or failed subagent results before the parent reads them."),
  lateResultWaitMs: wholeNumber(180000, "Longest wait for a subagent that a content filter stopped. 0 does not wait."),
  lateResultIdleMs: wholeNumber(30000, "That wait ends once the subagent has been idle for this long."),
  finalizeTimeoutMs: wholeNumber(180000, "The finalizer's turn is aborted after this long.", { min: 1 }),
  pollMs: wholeNumber(1000, "How often a subagent is checked during a wait.", { min: 1 }),
  maxBytes: wholeNumber(49152, "Size limit of a repaired result. Its head and tail are kept.", { min: 1024 }),
  finalizerAgent: text("task-result-guard-finalizer", "Name of the hidden agent that writes a missing report."),
  finalizerModel: v5.optional(v5.pipe(v5.string(MODEL), v5.regex(/^[^/\s]+\/\S(.*\S)?$/, MODEL), v5.description("The finalizer's model, as `provider/model`. Unset, it is the subagent's own."))),
  finalizerReasoningEffort: optionalText("Reasoning effort of the finalizer's turn, such as `low`."),
  finalizeAgentPrefixes: textList(["eye-"], "Agents whose name starts with one of these must write `finalMarker`."),
  finalMarker: text("## Verdict", "The line by which such an agent's report counts as complete."),
  finalizeIncomplete: flag(true, "Spend a finalizer turn on an empty, cut or compacted result."),
  minReportChars: wholeNumber(200, "Earlier text of at least this length stands in for an empty result.")
});

// src/config/schema.ts
var FEATURES = ["smartQuestions", "taskGuard", "adaptiveTelemetry"];
var configSchema = v6.object({
  smartQuestions: v6.optional(smartQuestionsSettings, {}),
  taskGuard: v6.optional(taskGuardSettings, {}),
  adaptiveTelemetry: v6.optional(telemetrySettings, {}),
  debugLog: optionalPath("A file for append-only diagnostics, created with mode 0600. Unset or empty, there is none.")
});
var olderSpellings = {
  recommendedMarker: optionalText("One marker, in place of `recommendedMarkers`."),
  manualMarker: optionalText("One marker, in place of `manualMarkers`."),
  debugLog: optionalPath("The same as the top-level `debugLog`."),
  requireExactlyOneRecommendation: v6.optional(v6.pipe(v6.boolean("true or false"), v6.description("Has no effect.")))
};
var ENVIRONMENT_VARIABLES = {
  OPENCODE_TASK_RESULT_WAIT_MS: "lateResultWaitMs",
  OPENCODE_TASK_FINALIZE_TIMEOUT_MS: "finalizeTimeoutMs",
  OPENCODE_TASK_RESULT_POLL_MS: "pollMs",
  OPENCODE_TASK_RESULT_MAX_BYTES: "maxBytes",
  OPENCODE_TASK_FINALIZER_AGENT: "finalizerAgent",
  OPENCODE_TASK_FINALIZER_MODEL: "finalizerModel",
  OPENCODE_TASK_FINALIZER_REASONING_EFFORT: "finalizerReasoningEffort"
};
var SETTINGS = new Map(flatten(configSchema.entries, ""));
function featureOf(key) {
  return FEATURES.find((feature) => key === feature || key.startsWith(`${feature}.`));
}
function flatten(entries, prefix) {
  return Object.entries(entries).flatMap(([name, schema]) => isGroup(schema) ? flatten(schema.wrapped.entries, `${prefix}${name}.`) : [[prefix + name, schema]]);
}
function isGroup(schema) {
  return "wrapped" in schema && schema.wrapped instanceof Object && "entries" in schema.wrapped;
}
var featureSwitches = (config) => Object.fromEntries(FEATURES.map((feature) => [feature, config[feature].enabled]));

// src/config/keys.ts
var SETTING_KEYS = [...SETTINGS.keys()];
var CURRENT_KEYS = [...new Set([...SETTING_KEYS.map(groupOf).filter(Boolean), ...SETTING_KEYS])];
var KNOWN_KEYS = [...CURRENT_KEYS, ...Object.keys(olderSpellings).map((name) => `smartQuestions.${name}`)];
function knownKey(group, name) {
  const wanted = fold(name);
  return KNOWN_KEYS.find((key) => groupOf(key) === group && fold(nameOf(key)) === wanted);
}
function nearestKey(group, name) {
  const wanted = fold(name.slice(0, 64));
  const [misplaced, another] = CURRENT_KEYS.filter((key) => fold(nameOf(key)) === wanted || fold(key) === wanted);
  if (misplaced && !another)
    return misplaced;
  return CURRENT_KEYS.filter((key) => groupOf(key) === group).map((key) => ({ key, difference: difference(wanted, fold(nameOf(key))) })).reduce((best, next) => next.difference < best.difference ? next : best).key;
}
function groupOf(key) {
  return key.slice(0, Math.max(0, key.lastIndexOf(".")));
}
function nameOf(key) {
  return key.slice(key.lastIndexOf(".") + 1);
}
function fold(name) {
  return name.toLowerCase().replace(/[-_]/g, "");
}
function difference(a, b) {
  let previous = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 0;i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0;j < b.length; j++) {
      row.push(Math.min(row[j] + 1, previous[j + 1] + 1, previous[j] + (a[i] === b[j] ? 0 : 1)));
    }
    previous = row;
  }
  return previous[b.length] / Math.max(a.length, b.length);
}

// src/config/problems.ts
var FEATURE_IS_OFF = {
  smartQuestions: "Smart questions is off",
  taskGuard: "Task guard is off",
  adaptiveTelemetry: "Adaptive telemetry is off"
};
function unreadable(place, cause) {
  const message = compose(place, cause, "Every feature is off");
  return { kind: "unreadable", ...place, disables: FEATURES, message };
}
function invalid(place, key, complaint) {
  const feature = featureOf(key);
  const message = compose(place, `${key} ${complaint}`, feature ? FEATURE_IS_OFF[feature] : "It is ignored");
  return { kind: "invalid", ...place, key, disables: feature ? [feature] : [], message };
}
function unknownKey(place, group, name, nearest) {
  const key = group ? `${group}.${name}` : name;
  const cause = `unknown key ${quote(key)} (the nearest known key is "${nearest}")`;
  const mayBeOffSwitch = group === "" || group === "smartQuestions";
  const effect = mayBeOffSwitch ? `${FEATURE_IS_OFF.smartQuestions}, in case that was meant to stop it` : "It is ignored";
  const disables = mayBeOffSwitch ? ["smartQuestions"] : [];
  return { kind: "unknown-key", ...place, key, disables, message: compose(place, cause, effect) };
}
function quote(value) {
  const json = typeof value === "number" ? String(value) : JSON.stringify(value);
  return json.length > 80 ? `${json.slice(0, 79)}…` : json;
}
function describePlace({ source, line }) {
  return line === undefined ? source : `${source}, line ${line}`;
}
function compose(place, cause, effect) {
  return terminalSafe(`${describePlace(place)}: ${cause}. ${effect}.`);
}

// src/config/interpret.ts
var DB_PATH = "adaptiveTelemetry.dbPath";
var DB_PATH_REFUSAL = "cannot be set here, where the companion command would not see it; move it to companion.json";
var SCHEMAS = new Map([
  ...SETTINGS,
  ...Object.entries(olderSpellings).map(([name, schema]) => [`smartQuestions.${name}`, schema])
]);
function interpret(layer, { root, lines }) {
  if (!root)
    return [];
  const file = { source: layer.source };
  if (layer.name === "smart-question")
    return markConflicts(readValue("smartQuestions", root, file));
  if (root.type !== "object")
    return [unreadable(file, `expected an object, not ${quote(getNodeValue(root))}`)];
  return markConflicts(readGroup("", root));
  function readGroup(group, object) {
    return (object.children ?? []).flatMap(({ offset, children: [nameNode, value] = [] }) => {
      const name = String(nameNode?.value);
      if (!value || name === "$schema")
        return [];
      const place = { source: layer.source, line: lines.get(offset) };
      const key = knownKey(group, name) ?? (layer.name === "options" && !group ? looseOption(name) : undefined);
      return key ? readValue(key, value, place) : [unknownKey(place, group, name, nearestKey(group, name))];
    });
  }
  function readValue(key, node, place) {
    if (key === DB_PATH && layer.name === "options")
      return [invalid(place, key, DB_PATH_REFUSAL)];
    const value = getNodeValue(node);
    const schema = SCHEMAS.get(key);
    if (schema)
      return [validate({ key, value, place }, schema)];
    if (node.type === "object")
      return readGroup(key, node);
    if (featureOf(key) !== key)
      return [invalid(place, key, `must be an object, not ${quote(value)}`)];
    if (node.type === "boolean")
      return [{ key: `${key}.enabled`, value, place }];
    return [invalid(place, key, `must be true, false or an object, not ${quote(value)}`)];
  }
}
function looseOption(name) {
  if (knownKey("adaptiveTelemetry", name) === DB_PATH)
    return DB_PATH;
  const key = knownKey("taskGuard", name);
  return key === "taskGuard.enabled" ? undefined : key;
}
function validate(assignment, schema) {
  const [issue] = v7.safeParse(schema, assignment.value, { abortEarly: true }).issues ?? [];
  if (!issue)
    return assignment;
  const item = issue.path?.map(({ key }) => `[${String(key)}]`).join("") ?? "";
  return invalid(assignment.place, assignment.key + item, `must be ${issue.message}, not ${quote(issue.input)}`);
}
function markConflicts(findings) {
  const seen = new Map;
  return findings.map((finding) => {
    if ("message" in finding)
      return finding;
    const first = seen.get(finding.key) ?? finding;
    seen.set(finding.key, first);
    if (isDeepStrictEqual(first.value, finding.value))
      return finding;
    return invalid(finding.place, finding.key, `is set twice, to ${quote(first.value)} and to ${quote(finding.value)}`);
  });
}

// src/config/layers.ts
import { lstatSync } from "node:fs";
import { join as join2, resolve as resolve2 } from "node:path";
import * as v8 from "valibot";

// src/config/document.ts
import { isUtf8 } from "node:buffer";
import { readFileSync as readFileSync2, statSync as statSync2 } from "node:fs";
import { parseTree, printParseErrorCode, visit } from "jsonc-parser";
var MAX_BYTES = 1024 * 1024;
var MAX_KEYS = 1000;
var SYNTAX = { allowTrailingComma: true, allowEmptyContent: true };
function readDocument(file) {
  const refuse = (cause) => unreadable({ source: file }, cause);
  const stats = statSync2(file);
  if (!stats.isFile())
    return refuse(stats.isDirectory() ? "it is a folder, not a file" : "it is not a regular file");
  if (stats.size > MAX_BYTES)
    return refuse("the file is over 1 MB");
  const bytes = readFileSync2(file);
  if (!isUtf8(bytes) || bytes.includes(0))
    return refuse("the file is not UTF-8; save it as UTF-8");
  return parseDocument(file, new TextDecoder().decode(bytes));
}
function documentOf(value) {
  return { root: parseTree(JSON.stringify(value ?? {})), lines: new Map };
}
function parseDocument(source, text) {
  const lines = new Map;
  let firstError;
  visit(text, {
    onObjectProperty: (_name, offset, _length, line) => void lines.set(offset, line + 1),
    onError(code, offset, length, line, column) {
      firstError ??= unreadable({ source, line: line + 1 }, `not valid JSON: ${inWords(code)} at column ${column + 1}${found(text.slice(offset, offset + length))}`);
    }
  }, SYNTAX);
  if (firstError)
    return firstError;
  if (lines.size > MAX_KEYS)
    return unreadable({ source }, `the file has over ${MAX_KEYS} keys`);
  return { root: parseTree(text, [], SYNTAX), lines };
}
function inWords(code) {
  return printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase();
}
function found(token) {
  if (token === "")
    return ", where the file ends";
  const visible = token.slice(0, 40).replace(/(?! )[\p{Z}\p{C}]/gu, spellOut);
  return `, found ${visible}`;
}

// src/config/layers.ts
function findLayers(paths, options, env) {
  const olderFile = [join2(paths.root, ".opencode"), paths.root, paths.globalConfigDir].map((folder) => join2(folder, "smart-question.json")).find(isPresent);
  const globalFolders = [paths.globalConfigDir];
  if (env.OPENCODE_CONFIG_DIR)
    globalFolders.push(resolve2(paths.directory, env.OPENCODE_CONFIG_DIR));
  const projectFolders = [paths.mainRoot, ...foldersDown(paths.root, paths.directory)];
  const layers = [
    ...environmentLayers(env),
    ...olderFile ? [fileLayer("smart-question", olderFile)] : [],
    ...globalFolders.flatMap((folder) => companionFiles("global", folder)),
    { name: "options", source: "plugin options in opencode.json", isFile: false, read: () => documentOf(options) },
    ...projectFolders.flatMap((folder) => companionFiles("project", join2(folder, ".opencode")))
  ];
  return layers.filter(({ source }, index) => layers.findLastIndex((other) => other.source === source) === index);
}
function environmentLayers(env) {
  return Object.entries(ENVIRONMENT_VARIABLES).flatMap(([variable, name]) => {
    const text = env[variable]?.trim();
    if (!text)
      return [];
    const takesText = v8.is(SETTINGS.get(`taskGuard.${name}`) ?? v8.never(), text);
    const value = !takesText && /^\d+$/.test(text) ? Number(text) : text;
    const read = () => documentOf({ taskGuard: { [name]: value } });
    return [{ name: "environment", source: variable, isFile: false, read }];
  });
}
function companionFiles(name, folder) {
  const files = [join2(folder, "companion.json"), join2(folder, "companion.jsonc")];
  return files.filter(isPresent).map((file) => fileLayer(name, file));
}
function fileLayer(name, file) {
  return { name, source: file, isFile: true, read: () => readDocument(file) };
}
function isPresent(file) {
  try {
    return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    return !v8.is(v8.object({ code: v8.literal("ENOTDIR") }), error);
  }
}

// src/config/older-spellings.ts
function modernise(assignments) {
  const valueOf = (key) => assignments.find((assignment) => assignment.key === key)?.value;
  function markers(single, assignment) {
    const all = [valueOf(`${single}s`), valueOf(single)].flat().filter((marker) => marker !== undefined);
    return { ...assignment, key: `${single}s`, value: [...new Set(all)] };
  }
  return assignments.flatMap((assignment) => {
    switch (assignment.key) {
      case "smartQuestions.recommendedMarker":
      case "smartQuestions.recommendedMarkers":
        return markers("smartQuestions.recommendedMarker", assignment);
      case "smartQuestions.manualMarker":
      case "smartQuestions.manualMarkers":
        return markers("smartQuestions.manualMarker", assignment);
      case "smartQuestions.debugLog":
        return valueOf("debugLog") ? [] : { ...assignment, key: "debugLog" };
      case "smartQuestions.requireExactlyOneRecommendation":
        return [];
      default:
        return assignment;
    }
  });
}

// src/config/load.ts
var PATH_SETTINGS = ["debugLog", "smartQuestions.configDir", "adaptiveTelemetry.dbPath"];
function loadConfig({ paths, options, env = process.env }) {
  const layers = findLayers(paths, options, env);
  const problems = [];
  const values = new Map;
  const origins = {};
  for (const key of SETTINGS.keys())
    origins[key] = { layer: "default" };
  function assign(layer, { key, value, place }) {
    const base = key === "adaptiveTelemetry.dbPath" ? paths.mainRoot : paths.root;
    values.set(key, PATH_SETTINGS.includes(key) ? absolutePath(String(value), base, env) : value);
    origins[key] = { layer, ...place };
  }
  for (const layer of layers) {
    const findings = readLayer(layer);
    problems.push(...findings.filter((finding) => "message" in finding));
    for (const assignment of modernise(findings.filter((finding) => "value" in finding)))
      assign(layer.name, assignment);
  }
  for (const { disables, source, line } of problems) {
    for (const feature of disables)
      assign("problem", { key: `${feature}.enabled`, value: false, place: { source, line } });
  }
  const config = v9.parse(configSchema, nest(values, ""));
  const dbPath = config.adaptiveTelemetry.dbPath ?? join3(paths.storeDir, "telemetry.db");
  return {
    config: { ...config, adaptiveTelemetry: { ...config.adaptiveTelemetry, dbPath } },
    problems,
    files: layers.filter((layer) => layer.isFile).map((layer) => layer.source),
    origins
  };
}
function readLayer(layer) {
  try {
    const document = layer.read();
    return "message" in document ? [document] : interpret(layer, document);
  } catch (error) {
    return [unreadable({ source: layer.source }, `it cannot be read (${describeError(error)})`)];
  }
}
function absolutePath(path, root, env) {
  if (path.trim() === "")
    return;
  return /^~([/\\]|$)/.test(path) ? join3(homeFolder(env), path.slice(1)) : resolve3(root, path);
}
function nest(values, group) {
  const subgroups = [...new Set([...SETTINGS.keys()].map(groupOf))].filter((key) => key && groupOf(key) === group);
  return Object.fromEntries([
    ...subgroups.map((key) => [nameOf(key), nest(values, key)]),
    ...[...values].filter(([key]) => groupOf(key) === group).map(([key, value]) => [nameOf(key), value])
  ]);
}

// src/support/log.ts
import { appendFileSync, mkdirSync, renameSync, statSync as statSync3 } from "node:fs";
import { dirname as dirname2 } from "node:path";
var MAX_LOG_BYTES = 512 * 1024;
var MAX_LINE_LENGTH = 4000;
function createLog({ file, debugFile }) {
  return {
    warn(message, cause) {
      const line = logLine("warn", cause === undefined ? message : `${message}: ${describeError(cause)}`);
      quietly(() => makeRoom(file, line));
      quietly(() => append(file, line));
      if (debugFile && debugFile !== file)
        quietly(() => append(debugFile, line));
    },
    debug(message) {
      if (debugFile)
        quietly(() => append(debugFile, logLine("debug", message)));
    }
  };
}
function logLine(level, message) {
  return `${new Date().toISOString()} ${level} ${terminalSafe(message.slice(0, MAX_LINE_LENGTH))}
`;
}
function makeRoom(file, line) {
  if (statSync3(file).size + Buffer.byteLength(line) > MAX_LOG_BYTES)
    renameSync(file, `${file}.1`);
}
function append(file, line) {
  if (statSync3(file, { throwIfNoEntry: false })?.isFile() === false)
    return;
  mkdirSync(dirname2(file), { recursive: true, mode: 448 });
  appendFileSync(file, line, { mode: 384 });
}
function quietly(write) {
  try {
    write();
  } catch {}
}

// src/tui-link.ts
import * as v12 from "valibot";

// src/contracts/protocol.ts
import * as v11 from "valibot";

// src/contracts/panel.ts
import * as v10 from "valibot";
var common = {
  id: v10.string(),
  sessionId: v10.string(),
  question: v10.string(),
  child: v10.optional(v10.object({ agent: v10.string(), title: v10.string() }))
};
var ManualReason = v10.picklist([
  "guardian",
  "manual-marker",
  "tripwire",
  "no-options",
  "duplicate-label",
  "advised-against",
  "answer-limit",
  "loop",
  "held",
  "draft",
  "paused",
  "switched-off"
]);
var ErrorCause = v10.picklist(["budget-exhausted", "remediation-failed", "reply-failed"]);
var Panel = v10.variant("state", [
  v10.object({
    ...common,
    state: v10.literal("AUTO"),
    picks: v10.array(v10.array(v10.string())),
    fallback: v10.boolean(),
    remainingMs: v10.number()
  }),
  v10.object({
    ...common,
    state: v10.literal("MANUAL"),
    reason: ManualReason,
    detail: v10.optional(v10.string())
  }),
  v10.object({ ...common, state: v10.literal("UNCLASSIFIED"), attempt: v10.number(), maxAttempts: v10.number() }),
  v10.object({ ...common, state: v10.literal("ERROR"), cause: ErrorCause, detail: v10.optional(v10.string()) })
]);

// src/contracts/protocol.ts
var TuiRequest = v11.variant("type", [
  v11.object({ type: v11.literal("hello") }),
  v11.object({ type: v11.literal("hold"), questionId: v11.string() }),
  v11.object({ type: v11.literal("pause"), paused: v11.boolean() }),
  v11.object({ type: v11.literal("report") })
]);
var State = v11.object({
  type: v11.literal("state"),
  answering: v11.picklist(["on", "paused", "off"]),
  panels: v11.array(Panel),
  problems: v11.array(v11.string()),
  text: uiText
});
var OverviewMessage = v11.object({
  type: v11.literal("overview"),
  ...History.entries,
  features: v11.record(v11.string(), v11.boolean()),
  version: v11.string()
});
var ServerMessage = v11.variant("type", [
  v11.object({ type: v11.literal("started") }),
  State,
  OverviewMessage
]);
// package.json
var version = "0.1.0";
// src/tui-link.ts
var MAX_RESENDS = 5;
var RESEND_MS = 200;
function createTuiLink(channel, boundary, shown) {
  let greeted = false;
  let queued = false;
  let failures = 0;
  let sending = Promise.resolve();
  function state() {
    const { desk, problems, text } = shown();
    const answering = desk ? desk.paused() ? "paused" : "on" : "off";
    return { type: "state", answering, panels: desk?.panels() ?? [], problems: [...problems], text };
  }
  function publish() {
    if (!greeted || queued)
      return;
    queued = true;
    sending = sending.then(async () => {
      queued = false;
      const sent = await boundary("updating the TUI", () => channel.send(state()).then(() => true));
      failures = sent ? 0 : failures + 1;
      if (failures > 0 && failures <= MAX_RESENDS)
        setTimeout(publish, RESEND_MS * failures).unref();
    });
  }
  async function report() {
    const { history, features } = shown();
    const read = await history?.().catch((error) => ({ warning: describeError(error) }));
    await channel.send({ type: "overview", ...read, features, version });
  }
  function answer(message) {
    const { success, output: request } = v12.safeParse(TuiRequest, message);
    if (!success)
      return;
    greeted = true;
    if (request.type === "hold")
      shown().desk?.hold(request.questionId);
    if (request.type === "pause")
      shown().desk?.setPaused(request.paused);
    if (request.type === "report")
      boundary("reporting to the TUI", report);
    publish();
  }
  return {
    publish,
    greeted: () => greeted,
    cutOff: () => failures > 0,
    sent: () => sending,
    open() {
      channel.onMessage(answer);
      sending = boundary("announcing the start", () => channel.send({ type: "started" }));
    }
  };
}

// src/companion.ts
var MAX_PROBLEMS = 100;
function createCompanion(directory, options) {
  const paths = projectPaths(directory);
  const readConfig = () => loadConfig({ paths, options, env: process.env });
  const { config, problems } = readConfig();
  const log = createLog({ file: join4(paths.dataDir, "companion.log"), debugFile: config.debugLog });
  const boundary = createBoundary(log);
  const lifetime = new AbortController;
  const told = new Set;
  let desk;
  let history;
  let tui;
  function tellUser(problem) {
    if (told.has(problem) || told.size >= MAX_PROBLEMS)
      return;
    told.add(problem);
    log.warn(problem);
    tui?.publish();
  }
  function stillEnabled() {
    const now = readConfig();
    for (const problem of now.problems)
      tellUser(problem.message);
    return now.config.smartQuestions.enabled;
  }
  async function start(host) {
    const link = createTuiLink(host.tui, boundary, () => ({
      desk,
      problems: told,
      text: config.smartQuestions.uiText,
      features: featureSwitches(config),
      history
    }));
    tui = link;
    for (const problem of problems)
      tellUser(problem.message);
    const activity = createFeed(boundary, "recording activity");
    const shared = { host, paths, activity, log, tellUser, shutdown: lifetime.signal };
    if (config.smartQuestions.enabled) {
      await boundary("starting smart questions", async () => {
        const { startSmartQuestions } = await import("./chunk-2vcnwk73.js");
        desk = startSmartQuestions({
          ...shared,
          settings: config.smartQuestions,
          stillEnabled,
          tuiGreeted: link.greeted,
          tuiCutOff: link.cutOff
        });
        desk.onChange(link.publish);
      });
    }
    if (config.taskGuard.enabled) {
      await boundary("starting task guard", async () => {
        const { startTaskGuard } = await import("./chunk-twpfgnt5.js");
        startTaskGuard({ ...shared, settings: config.taskGuard });
      });
    }
    if (config.adaptiveTelemetry.enabled) {
      await boundary("starting telemetry", async () => {
        const { startTelemetry } = await import("./chunk-1y2z0aer.js");
        history = startTelemetry({ ...shared, settings: config.adaptiveTelemetry });
      });
    }
    await boundary("opening the TUI channel", link.open);
  }
  async function stop() {
    lifetime.abort();
    await tui?.sent();
  }
  return { log, boundary, shutdown: lifetime.signal, start, stop };
}

// src/index.ts
var index_default = {
  id: PLUGIN_ID,
  async server(input, options) {
    const { runOnV1 } = await import("./chunk-6x7amhxg.js");
    return runOnV1(input, createCompanion(input.directory, options));
  },
  effect(context) {
    if (!context.tool)
      return;
    const { Effect } = createRequire(import.meta.url)("effect");
    return Effect.flatMap(Effect.promise(() => import("./chunk-z40wkb1c.js")), ({ runOnV2 }) => runOnV2(context, createCompanion(context.location.directory, context.options)));
  }
};
export {
  index_default as default
};

import {
  counted,
  describeHold,
  openDestinations
} from "./chunk-qbqfdr7e.js";
import {
  openQueue
} from "./chunk-bz386p9d.js";
import {
  terminalSafe,
  spellOut,
  parseJson,
  fallback,
  object,
  string,
  pipe,
  safeParse,
  describeMs,
  queueFolder,
  foldersDown,
  pinFile,
  readPin,
  nextPin
} from "./chunk-wzndqcbt.js";

// src/away-summary/index.ts
import { existsSync as existsSync2 } from "node:fs";
import { join as join2 } from "node:path";

// src/away-summary/offers.ts
import { basename } from "node:path";

// src/away-summary/find-checks.ts
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
var MAX_BYTES = 1024 * 1024;
var LOCK_FILES = {
  "pnpm-lock.yaml": "pnpm",
  "yarn.lock": "yarn",
  "bun.lock": "bun",
  "bun.lockb": "bun",
  "package-lock.json": "npm"
};
var PYTHON_LOCK_FILES = { "uv.lock": "uv run ", "poetry.lock": "poetry run ", "pdm.lock": "pdm run " };
var Manifest = pipe(string(), parseJson(), object({
  packageManager: fallback(string(), ""),
  scripts: fallback(object({ test: string() }), { test: "" })
}));
function findChecks({ root, directory }) {
  const has = (name) => existsSync(join(directory, name));
  const upwards = foldersDown(root, directory).toReversed();
  const isWindows = process.platform === "win32";
  const wrapperOr = (tool, wrapper, windowsEnding) => has(isWindows ? wrapper + windowsEnding : wrapper) ? `${isWindows ? ".\\" : "./"}${wrapper}` : tool;
  function offer(command, names, pattern = /\S/) {
    const name = names.find((each) => pattern.test(textOf(join(directory, each))));
    return name ? [{ command, source: name }] : [];
  }
  const script = manifestIn(directory)?.scripts.test.trim();
  const manager = upwards.map(packageManagerIn).find(Boolean) ?? "npm";
  const runScript = manager === "bun" ? "bun run test" : `${manager} test`;
  const pytest = `${upwards.map((folder) => byLockFile(folder, PYTHON_LOCK_FILES)).find(Boolean) ?? ""}pytest`;
  return [
    ...script && !/no test specified/i.test(script) ? offer(runScript, ["package.json"]) : [],
    ...offer("make test", ["GNUmakefile", "Makefile", "makefile"], /^(?:[\w.-]+ +)*test(?: +[\w.-]+)* *:(?!:*=)/m),
    ...offer("just test", ["justfile", "Justfile", ".justfile"], /^@?test(?: +(?:\*\S+|[$+\w-]+=\S+))* *:(?!=)/m),
    ...offer("cargo test", ["Cargo.toml"]),
    ...offer("go test ./...", ["go.mod"]),
    ...[
      ...["pytest.ini", ".pytest.ini", "pytest.toml", "conftest.py"].filter(has).map((source) => ({ command: pytest, source })),
      ...offer(pytest, ["pyproject.toml", "tox.ini", "setup.cfg"], /^[ \t]*\[(?:tool[.:])?pytest[\].]/m)
    ].slice(0, 1),
    ...offer(`${wrapperOr("mvn", "mvnw", ".cmd")} test`, ["pom.xml"]),
    ...offer(`${wrapperOr("gradle", "gradlew", ".bat")} test`, GRADLE_FILES)
  ];
}
var GRADLE_FILES = ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];
function packageManagerIn(folder) {
  const declared = /^(npm|pnpm|yarn|bun)@/.exec(manifestIn(folder)?.packageManager ?? "")?.[1];
  return declared ?? byLockFile(folder, LOCK_FILES);
}
var byLockFile = (folder, byName) => Object.entries(byName).find(([name]) => existsSync(join(folder, name)))?.[1];
function manifestIn(folder) {
  const parsed = safeParse(Manifest, textOf(join(folder, "package.json")));
  return parsed.success ? parsed.output : undefined;
}
function textOf(file) {
  try {
    const stats = statSync(file);
    return stats.isFile() && stats.size <= MAX_BYTES ? new TextDecoder().decode(readFileSync(file)) : "";
  } catch {
    return "";
  }
}

// src/away-summary/show-command.ts
var UNSEEN = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;
var showCommand = (command) => command.replace(UNSEEN, spellOut).replace(/ {4,}/g, (gap) => `<${gap.length} spaces>`);

// src/away-summary/offers.ts
var MAX_OFFERS = 4;
var MAX_COMMAND_CHARS = 200;
function findOffers(paths, suggested) {
  const suggestions = suggested ? [{ command: suggested.command, source: basename(suggested.source) }] : [];
  return [...suggestions.filter(({ command }) => readsAsItRuns(command)), ...findChecks(paths)].filter(({ command }, index, all) => all.findIndex((other) => other.command === command) === index).slice(0, MAX_OFFERS);
}
var readsAsItRuns = (command) => command.length <= MAX_COMMAND_CHARS && showCommand(command) === command;

// src/away-summary/index.ts
var fact = (text) => ({ text: terminalSafe(text), isGap: false });
var gap = (text) => ({ text: terminalSafe(text), isGap: true });
function summariseAway({ paths, env, config, latest, isAway, unpriced = [] }) {
  const reading = readPin(pinFile(paths));
  const next = nextPin(reading.pin, latest.config.awayMode.check);
  const command = isPinInForce(reading, isAway, config) ? reading.pin?.command ?? null : next.command;
  const facts = [
    ...describeCheck(command, next.isRemembered, config),
    ...reading.problem ? [gap(reading.problem)] : [],
    ...next.command === command ? [] : [describeDifference(next.command)],
    ...existsSync2(join2(paths.root, ".git")) ? [] : [gap("Git: this folder is in no repository, so changes and weakened tests cannot be known")],
    ...describeTasks(paths),
    ...describeBudget(config, unpriced),
    ...describeCalls(config, env)
  ];
  const offers = command || next.command ? [] : findOffers(paths, latest.suggestedCheck);
  return { facts, offers, isRemembered: next.isRemembered };
}
function isPinInForce({ pin, problem }, isAway, { awayMode }) {
  return problem !== undefined || (awayMode.enabled ? pin !== undefined : isAway);
}
function describeCheck(command, isRemembered, { awayMode }) {
  if (!command)
    return [gap('Check: none, so finished work will read "not checked"')];
  const { checkTimeoutMs, maxRounds } = awayMode;
  const origin = isRemembered ? "Remembered for this project" : "From your config";
  const rounds = maxRounds === 0 ? "never goes back to the agent" : `goes back to the agent ${maxRounds === 1 ? "once" : `up to ${maxRounds} times`}`;
  return [
    fact(`Check: ${showCommand(command)}`),
    fact(`  ${origin}. It may take ${describeMs(checkTimeoutMs)}, and a failure ${rounds}`)
  ];
}
function describeDifference(configured) {
  const start = "Once you switch away mode on again, or keep it on,";
  return gap(configured ? `${start} your config's check counts: ${showCommand(configured)}` : `${start} there is no check`);
}
var inDollars = (amount) => `$${Number.isInteger(amount) || amount < 0.01 ? amount : amount.toFixed(2)}`;
function describeBudget({ awayMode: { enabled, maxCost, maxTotalCost } }, unpriced) {
  const limits = [
    ...maxTotalCost ? [`${inDollars(maxTotalCost)} for the project, ${enabled ? "in any 24 hours" : "since away mode came on"}`] : [],
    ...maxCost ? [`${inDollars(maxCost)} for each session, from your last message in it`] : []
  ];
  const free = unpriced.length > 0 ? [
    gap(`OpenCode knows no price for ${unpriced.join(", ")}, so no budget can stop work on ${unpriced.length > 1 ? "them" : "it"}`)
  ] : [];
  return [
    limits.length > 0 ? fact(`Budget: ${limits.join(", and ")}`) : gap("Budget: none, so no cost stops the work (awayMode.maxTotalCost)"),
    ...free
  ];
}
function describeTasks(paths) {
  const queue = openQueue(queueFolder(paths));
  const [left, hold] = [queue.count("waiting") + queue.count("started"), queue.hold()];
  if (left === 0)
    return [];
  if (!hold || hold.reason === "budget")
    return [fact(`Queue: ${counted(left, "task")}`)];
  return [
    gap(`Queue: ${counted(left, "task")}, but it is held: ${describeHold({ detail: null, taskId: null, ...hold })}`)
  ];
}
function modelsOfNight(paths, { awayMode }) {
  const tasks = openQueue(queueFolder(paths)).read("waiting");
  return [...new Set([awayMode.fallbackModel, ...tasks.map(({ model }) => model)].flatMap((model) => model ?? []))];
}
function describeCalls({ notifications }, env) {
  if (!notifications.enabled)
    return [gap("Calls: none, since notifications are off")];
  const { usable, problem } = openDestinations(notifications, env);
  const problems = problem ? [gap(problem)] : [];
  if (usable.length === 0)
    return [gap("Calls: none, since notifications have nowhere to go"), ...problems];
  if (notifications.on.length === 0)
    return [gap("Calls: none, since notifications.on is empty")];
  return [fact(`Calls: to ${usable.map(({ name }) => name).join(" and ")}`), ...problems];
}
export {
  modelsOfNight,
  summariseAway
};

import {
  FEATURES,
  takesDuration,
  isDestination,
  FEATURE_IS,
  quote,
  describePlace,
  problem,
  warning,
  readText,
  attempt,
  namesBelow,
  serverEntry,
  checkInstall,
  generation,
  nearestKey,
  groupOf,
  nameOf,
  normaliseKey,
  LOOSENING_FIX,
  readSetup,
  useColor,
  print,
  progress
} from "./cli-b5f3re32.js";
import {
  withSqlJs,
  counted,
  StoreProblem,
  storeAt,
  describeFallback,
  chooseExistingStore
} from "./cli-ev0a4k4j.js";
import {
  PIN_REPAIR_HINT,
  pinFile,
  readPin,
  awaySummaryLines,
  hostVersion
} from "./cli-am9gy2cv.js";
import {
  expandHome,
  openDestinations
} from "./cli-vpxqq60e.js";
import {
  REPAIR_HINT,
  findSwitches,
  describeSwitches,
  version
} from "./cli-qg82jhs9.js";
import {
  terminalSafe,
  describeError,
  DAY_MS,
  describeMs,
  utcDay
} from "./cli-cf40ap1k.js";

// src/cli/doctor/known-agents.ts
import { join } from "node:path";
var BUILT_IN_AGENTS = ["build", "plan", "general", "explore", "compaction", "title", "summary"];
var AGENT_FOLDERS = ["agent", "agents", "mode", "modes"];
function knownAgents({ agents, folders }, host) {
  const inFiles = folders.flatMap((folder) => AGENT_FOLDERS.flatMap((name) => agentsIn(join(folder, name), host)));
  return [...new Set([...BUILT_IN_AGENTS, ...agents, ...inFiles])];
}
function agentsIn(folder, host) {
  return namesBelow(folder).filter((file) => file.endsWith(".md")).flatMap((file) => {
    const byPath = file.slice(0, -".md".length);
    const declared = host === "V2" ? undefined : declaredName(join(folder, file));
    if (!declared)
      return byPath;
    return host === "V1" ? declared : [declared, byPath];
  });
}
function declaredName(file) {
  const frontMatter = attempt(() => readText(file))?.match(/^---\r?\n(.*?)^---/ms)?.[1];
  return frontMatter?.match(/^name:[ \t]*["']?([^"'#\r\n]*)/m)?.[1]?.trim();
}

// src/cli/doctor/typos.ts
import { distance } from "fastest-levenshtein";
var isTypoOf = (typed, word) => distance(typed.toLowerCase(), word.toLowerCase()) <= (word.length > 3 ? 2 : 1);

// src/cli/doctor/agent-names.ts
var SEARCHED = "among OpenCode's own agents or those in your config and agent files";
var ignoringCase = (name) => name.normalize("NFKC").toLowerCase().trim();
function checkAgentNames({ config, origins }, agents) {
  function warn(key, cause, fix) {
    const origin = origins[key];
    return origin && origin.layer !== "default" ? [warning(`${describePlace(origin)}: ${key} ${cause}.`, fix)] : [];
  }
  const similarTo = (name) => agents.find((agent) => isTypoOf(name, agent));
  function fixFor(name) {
    const similar = similarTo(name);
    const hint = similar ? `Did you mean ${quote(similar)}?` : `The agents found are: ${agents.join(", ")}.`;
    return `${hint} If another plugin or a remote config adds the agent, ignore this.`;
  }
  function checkFinalizer(name) {
    const key = "taskGuard.finalizerAgent";
    if (BUILT_IN_AGENTS.includes(name)) {
      const cause = `is ${quote(name)}, one of OpenCode's own agents, which can then lose its tools in every session`;
      return warn(key, cause, "Remove it, or choose a name that no agent has.");
    }
    const similar = similarTo(name);
    if (agents.includes(name) || !similar || BUILT_IN_AGENTS.includes(similar))
      return [];
    return warn(key, `is ${quote(name)}, which is not ${SEARCHED}, so the plugin adds an agent of that name`, fixFor(name));
  }
  const { finalizeAgentPrefixes, finalizerAgent } = config.taskGuard;
  return [
    ...config.smartQuestions.excludeAgents.filter((name) => !agents.some((agent) => ignoringCase(agent) === ignoringCase(name))).flatMap((name) => warn("smartQuestions.excludeAgents", `has ${quote(name)}, which is not ${SEARCHED}`, fixFor(name))),
    ...finalizeAgentPrefixes.filter((prefix) => !agents.some((agent) => agent.startsWith(prefix))).flatMap((prefix) => warn("taskGuard.finalizeAgentPrefixes", `has ${quote(prefix)}, which starts no name ${SEARCHED}`, fixFor(prefix))),
    ...checkFinalizer(finalizerAgent)
  ];
}

// src/cli/doctor/away-mode.ts
function checkAwayMode(setup, isAway) {
  const damage = readPin(pinFile(setup.paths)).problem;
  return {
    title: "Before you go",
    facts: awaySummaryLines(setup, isAway),
    findings: damage ? [problem(damage, PIN_REPAIR_HINT)] : []
  };
}

// src/cli/doctor/notifications.ts
import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, resolve } from "node:path";
var PROBE_TIMEOUT_MS = 3000;
var CLEAR_TEXT_URL = /^http:\/\/(?!(?:localhost|127\.[\d.]+|\[::1\])[:/])/;
async function checkNotifications({ notifications: settings }, env) {
  const title = "Notifications";
  if (!settings.enabled)
    return { title, facts: ["Switched off"], findings: [] };
  const { on, details, command: [program] = [], ntfy } = settings;
  const { usable, problem: tokenProblem, hideToken } = openDestinations(settings, env);
  const findings = [
    tokenProblem !== undefined && problem(tokenProblem, "Correct it. A variable must be set where OpenCode starts."),
    program !== undefined && !canRun(program, env) && problem("The first item of notifications.command is no program that can be run.", "Give its full path, and each argument as an item of its own."),
    !ntfy.url && (ntfy.token !== undefined || ntfy.answerButtons) && problem("notifications.ntfy has no url, so nothing is sent to ntfy.", "Set notifications.ntfy.url."),
    ntfy.token !== undefined && CLEAR_TEXT_URL.test(ntfy.url ?? "") && warning("The ntfy token is sent unencrypted.", "Use an https address."),
    ntfy.answerButtons && !details && warning("Questions get no buttons, since notifications.details is false.", "Switch off one of the two."),
    ntfy.answerButtons && ntfy.url !== undefined && ntfy.token === undefined && warning("Anyone who knows the ntfy topic's name can answer your agent's questions.", "Use a long random name, or protect the topic and set a token."),
    usable.length > 0 && on.length === 0 && warning("notifications.on is empty, so nothing is sent.", "List an event."),
    ...on.includes("silent") ? await Promise.all(usable.map((each) => checkAlarms(each, hideToken))) : []
  ];
  const facts = usable.length > 0 ? [...usable.map(({ name }) => `Set to go to ${name}`), "To try that, run: companion notify --test"] : ["No destination is in use, so nothing is sent"];
  return { title, facts, findings: findings.filter((finding) => finding !== false) };
}
async function checkAlarms({ name, alarms }, hideToken) {
  try {
    if (!alarms || await alarms.areSupported(new AbortController().signal, PROBE_TIMEOUT_MS))
      return false;
    return warning(`${name} cannot replace a message, so you are not called when a host goes silent.`, 'Upgrade the server to ntfy 2.16 or later, or leave "silent" out of notifications.on.');
  } catch (error) {
    return warning(`Could not ask ${name} whether it can replace a message: ${hideToken(describeError(error))}.`, "Try: companion notify --test");
  }
}
function canRun(program, env) {
  const folders = /[/\\]/.test(program) ? [""] : (env.PATH ?? "").split(delimiter);
  const endings = process.platform === "win32" ? ["", ".exe", ".com"] : [""];
  return folders.some((folder) => endings.some((ending) => isExecutable(resolve(homedir(), folder, expandHome(program) + ending))));
}
function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

// src/cli/doctor/render.ts
var STYLES = { problem: 31, warning: 33, well: 32, title: 1 };
var LABELS = { problem: "Problem:", warning: "Warning:" };
function render(findings, sections, color) {
  const styled = (style, text) => color ? `\x1B[${STYLES[style]}m${text}\x1B[0m` : text;
  const all = (severity) => findings.filter((finding) => finding.severity === severity);
  const problems = all("problem");
  const blocks = [
    problems.length > 0 ? styled("problem", `${counted(problems.length, "problem")}.`) : styled("well", "No problems."),
    ...[...problems, ...all("warning")].map(({ severity, cause, fix }) => `${styled(severity, LABELS[severity])} ${terminalSafe(cause)}
    Fix: ${terminalSafe(fix)}`),
    ...sections.map(({ title, facts }) => [styled("title", title), ...facts.map((fact) => `  ${terminalSafe(fact)}`.trimEnd())].join(`
`))
  ];
  return `${blocks.join(`

`)}
`;
}

// src/cli/doctor/restart.ts
var EVERY_HOST = [
  "Switching smart questions off in a companion.json works at once, and so do the pause and away commands",
  "awayMode.check counts once you switch away mode on again",
  "Every other edit of a setting needs a restart of OpenCode"
];
var ON_V2 = [
  "On V2, closing the TUI leaves the background service running. Apply your edits with: opencode reload",
  "V2 also reloads the plugin by itself when its options in opencode.json change"
];
function describeRestart(host) {
  return { title: "Restart", facts: [...EVERY_HOST, ...host === "V1" ? [] : ON_V2], findings: [] };
}

// src/cli/doctor/config-problems.ts
var OTHER_SWITCH_NAMES = /^(?:on|off|active|activated?|isenabled|isdisabled)$/;
function explainProblems({ config, problems }) {
  return problems.toSorted((a, b) => b.disables.length - a.disables.length).map((fault) => {
    const meant = featuresMeantBy(fault);
    const states = meant.filter((name) => !fault.disables.includes(name)).map((name) => stateOf(name, config));
    return problem([fault.message, ...states].join(" "), `${fixFor(fault, meant)} Then restart OpenCode.`);
  });
}
function isSwitchName(name) {
  const word = normaliseKey(name);
  return isTypoOf(word, "enabled") || isTypoOf(word, "disabled") || OTHER_SWITCH_NAMES.test(word);
}
function featuresMeantBy({ kind, key = "" }) {
  if (kind !== "unknown-key")
    return [];
  const [first = ""] = key.split(".");
  const word = normaliseKey(first);
  const named = FEATURES.filter((name) => isTypoOf(word, normaliseKey(name)) || word.length > 3 && normaliseKey(name).includes(word));
  if (key === first)
    return isSwitchName(key) ? FEATURES : named;
  return isSwitchName(nameOf(key)) ? named : [];
}
function stateOf(feature, config) {
  if (config[feature].enabled)
    return `${FEATURE_IS[feature]} still on.`;
  return `${FEATURE_IS[feature]} still off${feature === "awayMode" ? ", unless a command has switched it on" : ""}.`;
}
function fixFor({ kind, key = "", line }, [feature]) {
  if (kind === "invalid")
    return `Correct ${key} as that says, or remove it.`;
  if (kind === "not-global")
    return `Remove it. If it is yours, set ${key} in the global file.`;
  if (kind === "not-private")
    return `Remove it, or set ${key} either way in .opencode/companion.local.json.`;
  if (kind === "unreadable")
    return line ? `Correct the JSON at or just before line ${line}.` : "Make it a readable JSON object, or remove it.";
  if (feature && isSwitchName(nameOf(key)))
    return `Replace it with the feature's switch, which is written "${feature}": { "enabled": false }, or true.`;
  const nearest = nearestKey(groupOf(key), nameOf(key));
  if (nearest === key)
    return `A key cannot hold a dot. Put "${nameOf(key)}" inside the object ${groupOf(key)}.`;
  return groupOf(nearest) === groupOf(key) ? `Rename ${quote(nameOf(key))} to "${nameOf(nearest)}", or remove it.` : `Remove it, and set ${nearest} if that is what you meant.`;
}

// src/cli/doctor/user-settings.ts
function userSettings({ config, origins }) {
  return Object.entries(origins).flatMap(([key, origin]) => origin.layer === "default" ? [] : { key, origin, value: valueAt(config, key) });
}
function valueAt(config, key) {
  return key.split(".").reduce((group, name) => Reflect.get(Object(group), name), config);
}

// src/cli/doctor/durations.ts
var USUAL_MINIMUM_MS = 1000;
var MINIMUM_MS = {
  "smartQuestions.deferAfterMs": 1e4,
  "taskGuard.stallMs": 30000,
  "taskGuard.lateResultWaitMs": 5000,
  "taskGuard.finalizeTimeoutMs": 5000,
  "taskGuard.pollMs": 100,
  "adaptiveTelemetry.dedupWindow": 100,
  "awayMode.waitMs": 1e4,
  "awayMode.checkTimeoutMs": 5000,
  "notifications.longTurnMs": 5000
};
function checkDurations(loaded) {
  return userSettings(loaded).flatMap(({ key, value, origin }) => {
    if (!takesDuration(key) || origin.hasUnit || typeof value !== "number" || value === 0)
      return [];
    if (value >= (MINIMUM_MS[key] ?? USUAL_MINIMUM_MS))
      return [];
    const advice = value < 1000 ? `If you meant seconds, write "${value}s".` : `If you meant longer, add a unit, as in "10m".`;
    return warning(`${describePlace(origin)}: ${key} is ${value}, which counts as milliseconds: only ${describeMs(value)}.`, `${advice} To keep it without this warning, write "${value}ms".`);
  });
}

// src/cli/doctor/settings.ts
function checkSettings(loaded, withDefaults) {
  const { config, loosenings, files, origins } = loaded;
  const defaults = Object.entries(origins).filter(([, origin]) => origin.layer === "default").map(([key, origin]) => ({ key, origin, value: valueAt(config, key) }));
  const listed = [...userSettings(loaded), ...withDefaults ? defaults : []];
  const width = Math.max(...listed.map(({ key }) => key.length));
  const unlisted = `${counted(defaults.length, "setting")} left at the default. To list them, run: companion doctor --defaults`;
  return {
    title: "Settings",
    facts: [
      ...files.length > 0 ? files.map((file) => `Read ${file}`) : ["No companion.json was found"],
      ...listed.map(({ key, value, origin }) => `${key.padEnd(width)}  ${shown(key, value)}  (${describeOrigin(origin)})`),
      ...withDefaults ? [] : [unlisted]
    ],
    findings: [
      ...explainProblems(loaded),
      ...loosenings().map((cause) => warning(cause, LOOSENING_FIX)),
      ...checkDurations(loaded)
    ]
  };
}
function shown(key, value) {
  if (value === undefined)
    return "unset";
  return isDestination(key) && typeof value !== "boolean" ? "set, and not shown" : JSON.stringify(value);
}
function describeOrigin(origin) {
  if (origin.layer === "default")
    return "default";
  return (origin.layer === "problem" ? "forced by the problem in " : "") + [...origin.addsTo ?? [], origin].map(describePlace).join(" and ");
}

// src/cli/doctor/store.ts
import { accessSync as accessSync2, constants as constants2, existsSync, statfsSync, statSync as statSync2 } from "node:fs";
import { dirname } from "node:path";

// src/store/journal/journal.ts
var SEGMENT_BYTES = 1024 * 1024;
var SEGMENT_AGE_MS = 60 * 60000;
var JOURNAL_BYTES = 250 * 1024 * 1024;

// src/cli/doctor/store.ts
var WHY_ROWS_ARE_KEPT = "Only a running OpenCode applies retentionDays, and it counts at most a day for each time that the machine was off.";
var MOVE_THE_STORE = "set adaptiveTelemetry.dbPath in companion.json to another place";
async function checkStore(store, retentionDays) {
  const section = { title: "Store", facts: [store.path], findings: [] };
  const health = store.health();
  section.findings.push(...[...new Set(health.folders.map(nearestExisting))].flatMap(checkWritable).slice(0, 1));
  try {
    const oldestAt = await checkDatabase(store.path, health, section);
    if (retentionDays > 0 && oldestAt !== undefined && oldestAt < Date.now() - (retentionDays + 1) * DAY_MS)
      section.facts.push(`Rows from ${utcDay(oldestAt)} are still kept. ${WHY_ROWS_ARE_KEPT}`);
    checkFolder(health, section);
  } catch (error) {
    section.findings.push(findingFor(error));
  }
  section.facts.push(section.findings.length === 0 ? "Healthy" : "Not healthy: see above");
  return section;
}
function nearestExisting(path) {
  return existsSync(path) || path === dirname(path) ? path : nearestExisting(dirname(path));
}
function checkWritable(folder) {
  const fault = (cause, fix) => [
    problem(`Telemetry cannot be stored: ${folder} ${cause}.`, `${fix}, or ${MOVE_THE_STORE}.`)
  ];
  if (!statSync2(folder).isDirectory())
    return fault("is a file, where a folder is needed", "Move that file");
  try {
    accessSync2(folder, constants2.W_OK | constants2.X_OK);
  } catch {
    const how = process.platform === "win32" ? "Properties, Security" : "chmod u+rwx, or chown";
    return fault("is not writable", `Give your user write permission on it (${how})`);
  }
  const { blocks, bavail } = statfsSync(folder);
  return blocks > 0 && bavail === 0 ? fault("is on a full disk", "Free some space") : [];
}
async function checkDatabase(path, { database }, { facts, findings }) {
  if (!database)
    return void facts.push("No database yet: it is made when recorded calls are first read");
  facts.push(`Database: ${formatSize(database.bytes)}`);
  const contents = await database.contents();
  if (contents === "corrupt") {
    const fix = `Restore it from a backup. Or run "companion report", which keeps a copy and starts a new one.`;
    return void findings.push(problem(`${path} is corrupt.`, fix));
  }
  facts.push(`Recorded: ${counted(contents.calls, "call")}, and any that still wait in the journal`);
  if (contents.lostEvents > 0)
    facts.push(`Lost to failed or cut-off writes: ${counted(contents.lostEvents, "event")}`);
  for (const archive of contents.brokenArchives) {
    const cause = `The archive ${archive.path} is ${archive.state}, so its rows cannot be exported. The totals still count them.`;
    findings.push(problem(cause, `Restore it from a backup. Or run "companion reset", which erases the whole store.`));
  }
  return contents.oldestAt ?? undefined;
}
function checkFolder(health, { facts, findings }) {
  const folder = health.folder();
  if (!folder)
    return;
  facts.push(`Journal: ${formatSize(folder.journalBytes)}`);
  if (folder.journalBytes >= JOURNAL_BYTES) {
    const fix = `Run "companion report", which moves the journal into the database or says why it cannot.`;
    findings.push(problem("The journal is full, so nothing new is recorded.", fix));
  }
  if (folder.archives > 0)
    facts.push(`Archives: ${formatSize(folder.archiveBytes)} in ${counted(folder.archives, "file")}`);
  for (const path of folder.setAside) {
    const cause = `A corrupt database was set aside as ${path}, and reports lack its rows.`;
    findings.push(warning(cause, `Salvage them with sqlite3's ".recover", or delete the file.`));
  }
}
function findingFor(error) {
  const [, cause, fix] = error instanceof StoreProblem && error.message.match(/^((?:(?!run: ).)*\.) (.+)$/s) || [];
  if (cause && fix)
    return problem(cause, fix);
  return problem(`The store cannot be read: ${describeError(error)}.`, `Check its permissions, or ${MOVE_THE_STORE}.`);
}
var formatSize = (bytes) => bytes < 1024 ** 2 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / 1024 ** 2).toFixed(1)} MB`;

// src/cli/doctor/switches.ts
var checkSwitches = (found) => ({
  title: "Switches",
  facts: describeSwitches(found),
  findings: found.problem ? [problem(found.problem, REPAIR_HINT)] : []
});

// src/cli/doctor/versions.ts
import { existsSync as existsSync2, readFileSync } from "node:fs";
import { dirname as dirname2, join as join2 } from "node:path";

// src/support/build.ts
var BUILD = "49cecc001658";
var BUILD_FILE = "build.txt";

// src/cli/doctor/versions.ts
function checkVersions(entries) {
  const listed = entries.filter(({ plugin }) => plugin === "companion").flatMap(({ copies, via }) => copies.filter(({ host }) => host !== "V1" || via !== "plugins"));
  const copies = [...new Map(listed.map((copy) => [copy.folder, copy])).values()];
  const found = copies.map((copy) => `${describe(copy)} is ${copy.version ?? "of no stated version"}, in ${copy.folder}`);
  return {
    title: "Versions",
    facts: [
      `This command is ${version}`,
      ...found.length > 0 ? found : ["No installed copy of the plugin was found to compare it with"]
    ],
    findings: copies.flatMap(compare)
  };
}
var describe = ({ host }) => host ? `The plugin that OpenCode ${host} has downloaded` : "The local plugin";
function compare(copy) {
  const { version: version2, folder } = copy;
  const fix = `Update whichever is older. To update the plugin, ${howToUpdate(copy)}`;
  if (version2 === undefined)
    return [];
  if (version2 !== version)
    return [warning(`${describe(copy)} is ${version2}, but this command is ${version}.`, fix)];
  const dist = join2(folder, "dist");
  if (!existsSync2(dist) || attempt(() => readFileSync(join2(dist, BUILD_FILE), "utf8").trim()) === BUILD)
    return [];
  return [warning(`${describe(copy)} and this command are both ${version}, but are different builds.`, fix)];
}
function howToUpdate({ host, folder }) {
  if (host === "V2")
    return `wait until "opencode plugin list" shows it, then run: opencode plugin update`;
  if (host === "V1")
    return `restart OpenCode. If that fetches nothing new, delete ${dirname2(dirname2(folder))} first.`;
  return `update ${folder} and restart OpenCode.`;
}

// src/cli/commands/doctor.ts
var run = withSqlJs(async ({ db, defaults = false }) => {
  progress("Checking...");
  const { paths, host, loaded } = readSetup();
  const chosen = db === undefined ? storeAt(loaded.config.adaptiveTelemetry.dbPath) : chooseExistingStore(db).store;
  const version = hostVersion(process.env);
  const hostGeneration = generation(version, serverEntry(host.entries));
  const install = checkInstall({ ...host, version });
  const versions = checkVersions(host.entries);
  const settings = checkSettings(loaded, defaults);
  settings.findings.push(...checkAgentNames(loaded, knownAgents(host, hostGeneration)));
  const store = await checkStore(chosen, db === undefined ? loaded.config.adaptiveTelemetry.retentionDays : 0);
  if (db === undefined)
    store.facts.push(...describeFallback(paths, chosen));
  const found = findSwitches({ paths, loaded });
  const switches = checkSwitches(found);
  const away = checkAwayMode({ paths, loaded }, found.away);
  const notifications = await checkNotifications(loaded.config, process.env);
  const restart = describeRestart(hostGeneration);
  const findings = [install, versions, settings, switches, away, notifications, store].flatMap((section) => section.findings);
  progress("");
  if (findings.some(({ severity }) => severity === "problem"))
    process.exitCode = 1;
  await print([
    render(findings, [install, versions, switches, away, notifications, store, settings, restart], useColor())
  ]);
});
export {
  run
};

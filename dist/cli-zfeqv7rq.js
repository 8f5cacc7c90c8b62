import {
  expandHome,
  openDestinations
} from "./cli-n9ptwexw.js";
import {
  isDestination,
  quote,
  describePlace,
  nearestKey,
  groupOf,
  nameOf,
  LOOSENING_FIX,
  problem,
  warning,
  checkInstall,
  readSetup
} from "./cli-s6rxkwt1.js";
import {
  StoreProblem,
  storeAt,
  chooseExistingStore
} from "./cli-9tt4vxy1.js";
import {
  REPAIR_HINT,
  findSwitches,
  describeSwitches
} from "./cli-z058j0dp.js";
import {
  terminalSafe,
  describeError,
  useColor,
  print,
  progress,
  count
} from "./cli-5rg3fmbn.js";

// src/cli/doctor/host-version.ts
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var MAX_WAIT_MS = 30000;
var FOLDER_VARIABLES = [
  "XDG_CONFIG_HOME",
  "XDG_DATA_HOME",
  "XDG_CACHE_HOME",
  "XDG_STATE_HOME",
  "TMPDIR",
  "TEMP",
  "TMP"
];
var [COMMAND, ...ARGUMENTS] = process.platform === "win32" ? ["cmd.exe", "/d", "/c", "opencode --version"] : ["opencode", "--version"];
function hostVersion(env) {
  let scratch;
  try {
    scratch = mkdtempSync(join(tmpdir(), "companion-doctor-"));
    const { stdout } = spawnSync(COMMAND, ARGUMENTS, {
      cwd: scratch,
      env: { ...env, ...Object.fromEntries(FOLDER_VARIABLES.map((name) => [name, scratch])) },
      encoding: "utf8",
      timeout: MAX_WAIT_MS
    });
    return stdout?.match(/\d+\.\d+\.\d+/)?.[0];
  } catch {
    return;
  } finally {
    if (scratch)
      rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

// src/cli/doctor/notifications.ts
import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, resolve } from "node:path";
var CLEAR_TEXT_URL = /^http:\/\/(?!(?:localhost|127\.[\d.]+|\[::1\])[:/])/;
function checkNotifications({ notifications: settings }, env) {
  const title = "Notifications";
  if (!settings.enabled)
    return { title, facts: ["Switched off"], findings: [] };
  const { on, details, command: [program] = [], ntfy } = settings;
  const { usable, problem: tokenProblem } = openDestinations(settings, env);
  const findings = [
    tokenProblem !== undefined && problem(tokenProblem, "Correct it. A variable must be set where OpenCode starts."),
    program !== undefined && !canRun(program, env) && problem("The first item of notifications.command is no program that can be run.", "Give its full path, and each argument as an item of its own."),
    !ntfy.url && (ntfy.token !== undefined || ntfy.answerButtons) && problem("notifications.ntfy has no url, so nothing is sent to ntfy.", "Set notifications.ntfy.url."),
    ntfy.token !== undefined && CLEAR_TEXT_URL.test(ntfy.url ?? "") && warning("The ntfy token is sent unencrypted.", "Use an https address."),
    ntfy.answerButtons && !details && warning("Questions get no buttons, since notifications.details is false.", "Switch off one of the two."),
    ntfy.answerButtons && ntfy.url !== undefined && ntfy.token === undefined && warning("Anyone who knows the ntfy topic's name can answer your agent's questions.", "Use a long random name, or protect the topic and set a token."),
    usable.length > 0 && on.length === 0 && warning("notifications.on is empty, so nothing is sent.", "List an event.")
  ];
  const facts = usable.length > 0 ? [...usable.map(({ name }) => `Set to go to ${name}`), "To try that, run: companion notify --test"] : ["No destination is in use, so nothing is sent"];
  return { title, facts, findings: findings.filter((finding) => finding !== false) };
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
    problems.length > 0 ? styled("problem", `${count(problems.length, "problem")}.`) : styled("well", "No problems."),
    ...[...problems, ...all("warning")].map(({ severity, cause, fix }) => `${styled(severity, LABELS[severity])} ${terminalSafe(cause)}
    Fix: ${terminalSafe(fix)}`),
    ...sections.map(({ title, facts }) => [styled("title", title), ...facts.map((fact) => `  ${terminalSafe(fact)}`.trimEnd())].join(`
`))
  ];
  return `${blocks.join(`

`)}
`;
}

// src/cli/doctor/settings.ts
function checkSettings({ config, problems, loosenings, files, origins }) {
  const settings = Object.entries(origins).map(([key, origin]) => ({ key, origin }));
  const width = Math.max(...settings.map(({ key }) => key.length));
  const isDefault = (origin) => Number(origin.layer === "default");
  return {
    title: "Settings",
    facts: [
      ...files.length > 0 ? files.map((file) => `Read ${file}`) : ["No companion.json was found"],
      "",
      ...settings.toSorted((a, b) => isDefault(a.origin) - isDefault(b.origin)).map(({ key, origin }) => `${key.padEnd(width)}  ${shown(key, valueAt(config, key))}  (${describeOrigin(origin)})`)
    ],
    findings: [
      ...problems.toSorted((a, b) => b.disables.length - a.disables.length).map((fault) => problem(fault.message, `${fixFor(fault)} Then restart OpenCode.`)),
      ...loosenings().map((cause) => warning(cause, LOOSENING_FIX))
    ]
  };
}
function valueAt(config, key) {
  return key.split(".").reduce((group, name) => Reflect.get(Object(group), name), config);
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
function fixFor({ kind, key = "", line }) {
  if (kind === "invalid")
    return `Correct ${key} as that says, or remove it.`;
  if (kind === "not-global")
    return `Remove it. If it is yours, set ${key} in the global file.`;
  if (kind === "unreadable")
    return line ? `Correct the JSON at or just before line ${line}.` : "Make it a readable JSON object, or remove it.";
  const nearest = nearestKey(groupOf(key), nameOf(key));
  return groupOf(nearest) === groupOf(key) ? `Rename ${quote(nameOf(key))} to "${nameOf(nearest)}", or remove it.` : `Remove it, and set ${nearest} if that is what you meant.`;
}

// src/cli/doctor/store.ts
import { accessSync as accessSync2, constants as constants2, existsSync, statfsSync, statSync as statSync2 } from "node:fs";
import { dirname } from "node:path";
var MOVE_THE_STORE = "set adaptiveTelemetry.dbPath in companion.json to another place";
async function checkStore(store) {
  const section = { title: "Store", facts: [store.path], findings: [] };
  const health = store.health();
  section.findings.push(...[...new Set(health.folders.map(nearestExisting))].flatMap(checkWritable).slice(0, 1));
  try {
    await checkDatabase(store.path, health, section);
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
  facts.push(`Recorded: ${count(contents.calls, "call")}`);
  if (contents.lostEvents > 0)
    facts.push(`Lost to failed or cut-off writes: ${count(contents.lostEvents, "event")}`);
  for (const archive of contents.brokenArchives) {
    const cause = `The archive ${archive.path} is ${archive.state}, so its rows cannot be exported. The totals still count them.`;
    findings.push(problem(cause, `Restore it from a backup. Or run "companion reset", which erases the whole store.`));
  }
}
function checkFolder(health, { facts, findings }) {
  const folder = health.folder();
  if (!folder)
    return;
  facts.push(`Journal: ${formatSize(folder.journalBytes)}`);
  if (folder.archives > 0)
    facts.push(`Archives: ${formatSize(folder.archiveBytes)} in ${count(folder.archives, "file")}`);
  for (const path of folder.setAside) {
    const cause = `A corrupt database was set aside as ${path}, and reports lack its rows.`;
    findings.push(warning(cause, `Salvage them with sqlite3's ".recover", or delete the file.`));
  }
}
function findingFor(error) {
  const [, cause, fix] = error instanceof StoreProblem && error.message.match(/^(.*\.) (.+)$/s) || [];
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

// src/cli/commands/doctor.ts
async function run({ db }) {
  progress("Checking...");
  const { paths, host, loaded } = readSetup();
  const chosen = db === undefined ? storeAt(loaded.config.adaptiveTelemetry.dbPath) : chooseExistingStore(db).store;
  const install = checkInstall({ ...host, version: hostVersion(process.env) });
  const settings = checkSettings(loaded);
  const store = await checkStore(chosen);
  const switches = checkSwitches(findSwitches({ paths, loaded }));
  const notifications = checkNotifications(loaded.config, process.env);
  const findings = [install, settings, switches, notifications, store].flatMap((section) => section.findings);
  progress("");
  if (findings.some(({ severity }) => severity === "problem"))
    process.exitCode = 1;
  await print([render(findings, [install, switches, notifications, store, settings], useColor())]);
}
export {
  run
};

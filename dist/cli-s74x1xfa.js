import {
  homeFolder,
  foldersDown,
  projectConfigDisabled,
  readText,
  parseLists,
  loadConfig
} from "./cli-vsa0g2mr.js";
import {
  describeError
} from "./cli-gc8s4313.js";

// src/cli/doctor/host-config.ts
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";

// src/cli/doctor/finding.ts
var problem = (cause, fix) => ({ severity: "problem", cause, fix });
var warning = (cause, fix) => ({ severity: "warning", cause, fix });

// src/cli/doctor/host-config.ts
function readHostConfig(paths, env) {
  const found = { entries: [], sources: [], findings: [] };
  const named = (variable) => env[variable] ? [resolve(paths.directory, env[variable])] : [];
  const project = projectConfigDisabled(env) ? [] : foldersDown(paths.root, paths.directory);
  const dotFolders = [...project, homeFolder(env)].map((folder) => join(folder, ".opencode"));
  const configFolders = [...new Set([...dotFolders, ...named("OPENCODE_CONFIG_DIR")])];
  const filesCalled = (name, variable) => {
    const within = (folder) => [join(folder, `${name}.json`), join(folder, `${name}.jsonc`)];
    return [...within(paths.globalConfigDir), ...named(variable), ...[...project, ...configFolders].flatMap(within)];
  };
  function add(source, read, via) {
    found.sources.push(source);
    try {
      const lists = parseLists(read());
      for (const key of ["plugin", "plugins"])
        found.entries.push(...(lists?.[key] ?? []).map((entry) => ({ ...entry, source, via: via ?? key })));
    } catch (error) {
      const cause = `OpenCode's config in ${source} cannot be read: ${describeError(error)}.`;
      found.findings.push(problem(cause, "Correct that. Until then, the plugins that it lists cannot be checked."));
    }
  }
  function addFiles(files, via) {
    for (const file of new Set(files))
      if (existsSync(file))
        add(file, () => readText(file), via);
  }
  addFiles([join(paths.globalConfigDir, "config.json"), ...filesCalled("opencode", "OPENCODE_CONFIG")]);
  const inline = env.OPENCODE_CONFIG_CONTENT;
  if (inline)
    add("OPENCODE_CONFIG_CONTENT", () => inline);
  addFiles(filesCalled("tui", "OPENCODE_TUI_CONFIG"), "tui");
  for (const folder of new Set([paths.globalConfigDir, ...configFolders]))
    found.entries.push(...pluginsIn(join(folder, "plugin")), ...pluginsIn(join(folder, "plugins")));
  return found;
}
function pluginsIn(folder) {
  try {
    return readdirSync(folder).map((name) => join(folder, name)).filter((path) => /\.[jt]s$/.test(path) || existsSync(join(path, "package.json"))).map((spec) => ({ spec, source: folder, via: "folder" }));
  } catch {
    return [];
  }
}

// src/cli/doctor/identify.ts
import { createHash } from "node:crypto";
import { existsSync as existsSync2, readdirSync as readdirSync2, readFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join as join2, resolve as resolve2 } from "node:path";
import { fileURLToPath } from "node:url";
import * as v from "valibot";
var NAMES = {
  companion: /^opencode-companion-plugin$/,
  smartQuestions: /^(opencode-)?smart-questions?(-plugin)?$/,
  taskGuard: /^(opencode-)?(plugin-)?task-result-guard(-plugin)?$/,
  adaptiveTelemetry: /^(opencode-)?(plugin-)?adaptive(-telemetry)?(-plugin)?$/
};
var Manifest = v.pipe(v.string(), v.parseJson(), v.object({ name: v.optional(v.string()), dependencies: v.optional(v.record(v.string(), v.string()), {}) }));
function identify(entry, env) {
  const cache = join2(env.XDG_CACHE_HOME || join2(homeFolder(env), ".cache"), "opencode");
  const cached = {
    V1: installedIn(join2(cache, "packages", folderInV1(entry.spec))),
    V2: installedByV2(cache, entry.spec)
  };
  const target = localPath(entry);
  const names = [...cached.V1, ...cached.V2, ...target ? localNames(target) : [], nameIn(entry.spec)];
  const plugin = ["companion", "smartQuestions", "taskGuard", "adaptiveTelemetry"].find((known) => names.some((name) => NAMES[known].test(basename(name).toLowerCase().replaceAll("_", "-"))));
  const installedBy = ["V1", "V2"].filter((host) => cached[host].length > 0);
  return {
    ...entry,
    plugin,
    installedBy,
    missing: target !== undefined && !existsSync2(target) && installedBy.length === 0
  };
}
function nameIn(spec) {
  return basename(spec.replace(/#.*/, "")).replace(/@.*/, "").replace(/(-\d[\w.-]*)?\.tgz$|\.(git|[cm]?[jt]sx?)$/, "");
}
var folderInV1 = (spec) => process.platform === "win32" ? spec.replace(/[<>:"|?*]/g, "_") : spec;
var installedIn = (folder) => Object.keys(manifestIn(folder)?.dependencies ?? {});
function installedByV2(cache, spec) {
  const hash = createHash("sha256").update(spec).digest("hex").slice(0, 12);
  return pathsIn(join2(cache, "npm")).filter((folder) => folder.endsWith(`-${hash}`)).flatMap(pathsIn).flatMap(installedIn);
}
function localPath({ spec, source }) {
  const location = spec.replace(/^git\+(file:[^#]*).*/, "$1");
  const path = location.startsWith("file:") ? attempt(() => fileURLToPath(location)) : location;
  return path && (isAbsolute(path) || path.startsWith(".")) ? resolve2(dirname(source), path) : undefined;
}
function localNames(target) {
  if (!existsSync2(target))
    return [];
  const name = manifestIn(target.replace(/([/\\](dist|src))?([/\\]index\.[cm]?[jt]s)?$/, ""))?.name;
  return name ? [name] : [];
}
var pathsIn = (folder) => attempt(() => readdirSync2(folder).map((name) => join2(folder, name))) ?? [];
var manifestIn = (folder) => attempt(() => v.parse(Manifest, readFileSync(join2(folder, "package.json"), "utf8")));
function attempt(read) {
  try {
    return read();
  } catch {
    return;
  }
}

// src/cli/doctor/install.ts
import { dirname as dirname2, isAbsolute as isAbsolute2, join as join3 } from "node:path";
var CLASHES = {
  smartQuestions: "the older smart questions plugin, which may answer a question that this one holds for you",
  taskGuard: "the older task result guard, so a subagent's result may be repaired twice",
  adaptiveTelemetry: "the older adaptive plugin, whose adaptive_* tools have the same names as this one's"
};
var INSTALL = { V1: "opencode plugin git+<url> --global", V2: "opencode plugin add git+<url>" };
var serverEntry = (entries) => entries.findLast(({ plugin, via }) => plugin === "companion" && via !== "tui");
function checkInstall(install) {
  const { entries, sources, version } = install;
  const listings = entries.filter(({ plugin }) => plugin === "companion");
  return {
    title: "OpenCode",
    facts: [
      version ? `Version ${version} is on the PATH` : "No opencode on the PATH said its version",
      ...sources.map((source) => `Read ${source}`),
      ...listings.map(({ source, spec }) => `The plugin is listed in ${source} as ${spec}`)
    ],
    findings: [...install.findings, ...checkListing(install), ...entries.flatMap(checkOlder)]
  };
}
function checkListing({ entries, version, findings }) {
  const server = serverEntry(entries);
  const host = generation(version, server);
  const inTui = entries.some(({ plugin, via }) => plugin === "companion" && via === "tui");
  const isWanting = !server || host !== "V2" && !inTui;
  if (isWanting && findings.length > 0)
    return [];
  if (!server) {
    const command = host ? INSTALL[host] : `${INSTALL.V1} (V1), or ${INSTALL.V2} (V2)`;
    const cause = "No opencode.json lists the plugin, so OpenCode does not load it here.";
    return [problem(cause, `With this plugin's git URL, run: ${command}`)];
  }
  if (server.missing) {
    return [problem(`${server.source} lists the plugin at ${server.spec}, but nothing is there.`, "Correct that path.")];
  }
  if (host === "V1" && server.via === "plugins") {
    const cause = `${server.source} lists the plugin under "plugins", which is V2's key, but OpenCode is ${version}.`;
    return [problem(cause, `To use it on V1, remove that key and run: opencode plugin ${server.spec} --global`)];
  }
  if (!isWanting)
    return [];
  const file = isAbsolute2(server.source) ? join3(dirname2(server.source), "tui.json") : "tui.json";
  const ifV2 = host ? "" : ` V2 needs no tui.json: there, rename "plugin" to "plugins".`;
  return [
    problem("No tui.json lists the plugin, so OpenCode V1 shows neither the countdown panel nor /companion.", `Add ${JSON.stringify(server.spec)} to the "plugin" list in ${file}.${ifV2}`)
  ];
}
function generation(version, server) {
  if (version?.startsWith("1."))
    return "V1";
  if (version?.startsWith("2.") || server?.via === "plugins")
    return "V2";
  return server?.installedBy.length === 1 ? server.installedBy[0] : undefined;
}
function checkOlder({ plugin, spec, source, via }) {
  if (!plugin || plugin === "companion")
    return [];
  const keepHistory = plugin === "adaptiveTelemetry" ? " To keep its history, run: companion import .opencode_telemetry.db" : "";
  return via === "folder" ? [problem(`${spec} looks like ${CLASHES[plugin]}.`, `Move it out of ${source}.${keepHistory}`)] : [problem(`${source} still lists ${CLASHES[plugin]}.`, `Remove "${spec}" from that list.${keepHistory}`)];
}

// src/cli/doctor/setup.ts
function readSetup(paths, env) {
  const host = readHostConfig(paths, env);
  const entries = host.entries.map((entry) => identify(entry, env));
  return { host: { ...host, entries }, loaded: loadConfig({ paths, options: serverEntry(entries)?.options, env }) };
}

export { problem, warning, checkInstall, readSetup };

"use strict"; const thisFileUrl = require("node:url").pathToFileURL(__filename).href
var __create = Object.create;
var __getProtoOf = Object.getPrototypeOf;
var __defProp = Object.defineProperty;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __hasOwnProp = Object.prototype.hasOwnProperty;
function __accessProp(key) {
  return this[key];
}
var __toESMCache_node;
var __toESMCache_esm;
var __toESM = (mod, isNodeMode, target) => {
  var canCache = mod != null && typeof mod === "object";
  if (canCache) {
    var cache = isNodeMode ? __toESMCache_node ??= new WeakMap : __toESMCache_esm ??= new WeakMap;
    var cached = cache.get(mod);
    if (cached)
      return cached;
  }
  target = mod != null ? __create(__getProtoOf(mod)) : {};
  const to = isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", { value: mod, enumerable: true }) : target;
  if (mod && typeof mod === "object" || typeof mod === "function") {
    for (let key of __getOwnPropNames(mod))
      if (!__hasOwnProp.call(to, key))
        __defProp(to, key, {
          get: __accessProp.bind(mod, key),
          enumerable: true
        });
  }
  if (canCache)
    cache.set(mod, to);
  return to;
};
var __toCommonJS = (from) => {
  var entry = (__moduleCache ??= new WeakMap).get(from), desc;
  if (entry)
    return entry;
  entry = __defProp({}, "__esModule", { value: true });
  if (from && typeof from === "object" || typeof from === "function") {
    for (var key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(entry, key))
        __defProp(entry, key, {
          get: __accessProp.bind(from, key),
          enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable
        });
  }
  __moduleCache.set(from, entry);
  return entry;
};
var __moduleCache;
var __commonJS = (cb, mod) => () => (mod || cb((mod = { exports: {} }).exports, mod), mod.exports);
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, {
      get: all[name],
      enumerable: true,
      configurable: true
    });
};

// src/cli/commands/diff.ts
var exports_diff = {};
__export(exports_diff, {
  run: () => run
});
module.exports = __toCommonJS(exports_diff);
var import_node_fs7 = require("node:fs");

// src/core/paths.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");

// src/support/builtins.ts
var import_node_module = require("node:module");
function onFirstUse(name) {
  let loaded;
  return () => loaded ?? (loaded = import_node_module.createRequire(thisFileUrl)(name));
}
var childProcess = onFirstUse("node:child_process");
var nodeCrypto = onFirstUse("node:crypto");
var os = onFirstUse("node:os");
var url = onFirstUse("node:url");
var util = onFirstUse("node:util");
var spawn = (program, args, options) => childProcess().spawn(program, args, options);
var spawnSync = (program, args, options) => childProcess().spawnSync(program, args, options);
var sha256 = (text, encoding) => nodeCrypto().createHash("sha256").update(text).digest(encoding);
var homedir = () => os().homedir();
var hostname = () => os().hostname();
var inspect = (value, options) => util().inspect(value, options);
var isDeepStrictEqual = (a, b) => Object.is(a, b) || util().isDeepStrictEqual(a, b);

// src/core/paths.ts
function projectPaths(workingDirectory, env = process.env) {
  const folders = findFolders(workingDirectory, env);
  return withStoreDir(folders, sha256(folders.mainRoot, "hex"));
}
function findFolders(workingDirectory, env) {
  const directory = realPath(workingDirectory);
  const root = gitRoot(directory) ?? directory;
  const mainRoot = mainCheckout(root) ?? root;
  const dataDir = import_node_path.join(xdgFolder(env, "XDG_DATA_HOME", ".local/share"), "opencode", "storage", "companion");
  const globalConfigDir = import_node_path.join(xdgFolder(env, "XDG_CONFIG_HOME", ".config"), "opencode");
  return { directory, root, mainRoot, dataDir, globalConfigDir };
}
var defaultDbPath = ({ storeDir }) => import_node_path.join(storeDir, "telemetry.db");
var recordsFolder = ({ storeDir }) => import_node_path.join(storeDir, "sessions");
var snapshotsFolder = ({ storeDir }) => import_node_path.join(storeDir, "snapshots");
var queueFolder = ({ storeDir, root }) => import_node_path.join(storeDir, "queue", sha256(root, "hex").slice(0, 16));
function homeFolder(env) {
  return (process.platform === "win32" ? env.USERPROFILE : env.HOME) || homedir();
}
function foldersDown(root, folder) {
  return folder === root || folder === import_node_path.dirname(folder) ? [folder] : [...foldersDown(root, import_node_path.dirname(folder)), folder];
}
function xdgFolder(env, variable, underHome) {
  const folder = env[variable];
  return folder && import_node_path.isAbsolute(folder) ? folder : import_node_path.join(homeFolder(env), underHome);
}
function gitRoot(folder) {
  if (import_node_fs.existsSync(import_node_path.join(folder, ".git")))
    return folder;
  return import_node_path.dirname(folder) === folder ? undefined : gitRoot(import_node_path.dirname(folder));
}
function mainCheckout(root) {
  const gitDir = readPointer(import_node_path.join(root, ".git"))?.match(/^gitdir: (.+)/)?.[1];
  const commonDir = gitDir && readPointer(import_node_path.resolve(root, gitDir, "commondir"));
  if (!gitDir || !commonDir)
    return;
  const repository = realPath(import_node_path.resolve(root, gitDir, commonDir));
  return import_node_path.basename(repository) === ".git" ? import_node_path.dirname(repository) : repository;
}
function readPointer(file) {
  try {
    return import_node_fs.statSync(file).isFile() ? import_node_fs.readFileSync(file, "utf8").trim() : undefined;
  } catch {
    return;
  }
}
function realPath(path) {
  try {
    return import_node_fs.realpathSync.native(path);
  } catch {
    return import_node_path.resolve(path);
  }
}
function withStoreDir(folders, mainRootHash) {
  const words = import_node_path.basename(folders.mainRoot).match(/[\p{L}\p{N}]+/gu) ?? ["project"];
  const readable = Array.from(words.join("-")).slice(0, 40).join("");
  return { ...folders, storeDir: import_node_path.join(folders.dataDir, `${readable}-${mainRootHash.slice(0, 12)}`) };
}
// src/support/text.ts
var LINE_BREAKS_AND_TABS = /[\t\n\v\f\r\u0085\u2028\u2029]+/g;
var ESCAPES = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[!-/]*[0-~]/g;
var CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;
var SPELT_OUT_COLOURS = /\\(?:x1b|u001b|033|e)\[[\d;]{0,30}m/gi;
var INVISIBLE = /[^\P{Cc}\t\n]|[\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;
var withoutEscapes = (text) => text.replace(ESCAPES, "").replace(SPELT_OUT_COLOURS, "").replace(/\r\n?|[\v\f\u0085]/g, `
`).replace(INVISIBLE, "");
function terminalSafe(text) {
  return text.replace(LINE_BREAKS_AND_TABS, " ").replace(ESCAPES, "").replace(CONTROLS, "");
}
function describeError(error) {
  const messages = [];
  for (let cause = error, depth = 0;depth < 4; depth++) {
    const message = messageOf(cause);
    if (!messages.some((earlier) => earlier.includes(message)))
      messages.push(message);
    if (!(cause instanceof Error) || cause.cause === undefined)
      break;
    cause = cause.cause;
  }
  return messages.join(": ");
}
function errorCode(error) {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
function messageOf(error) {
  if (typeof error === "string")
    return error;
  if (error instanceof Error)
    return error.message || error.name;
  if (error instanceof Object && "message" in error && typeof error.message === "string")
    return error.message;
  return inspect(error, { breakLength: Infinity, depth: 3 });
}
function shorten(text, length) {
  return text.length <= length ? text : `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…`;
}
function quoteForShell(argument) {
  if (/^[\w/.@:+-]+$/.test(argument))
    return argument;
  if (process.platform === "win32") {
    if (/[$`]|%.*%/.test(argument))
      return `'${argument.replace(/['‘’‚‛]/g, "$&$&")}'`;
    return `"${argument.replace(/\\+$/, "$&$&")}"`;
  }
  const quoted = argument.replaceAll("'", `'\\''`).replace(/(?:(?! )[\s\p{Cc}\p{Cf}])+/gu, (unseen) => {
    const octal = Array.from(Buffer.from(unseen), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
    return unseen.endsWith(`
`) ? `'$'${octal}''` : `'"$(printf '${octal}')"'`;
  });
  return `'${quoted}'`;
}
var excerpt = (text) => shorten(text, 500);
function spellOut(character) {
  return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}>`;
}

// src/support/time.ts
var HOUR_MS = 60 * 60000;
var DAY_MS = 24 * HOUR_MS;
var WEEK_MS = 7 * DAY_MS;
function describeMs(ms) {
  const [amount, unit] = ms >= 120000 && ms % 60000 === 0 ? [ms / 60000, "minute"] : [ms / 1000, "second"];
  return `${amount} ${unit}${amount === 1 ? "" : "s"}`;
}
// src/report/work-words.ts
var describeFilesDoubt = (doubt) => ({
  overlap: "Another session worked in this folder at the same time, so some of these changes may be its.",
  "late-start": "Its work began before away mode did, so some of these changes may be older than the session.",
  restart: "Its host stopped during its work, so these take in whatever anyone changed before the restart."
})[doubt];
// src/snapshots/index.ts
var import_promises7 = require("node:fs/promises");
var import_node_path10 = require("node:path");

// src/snapshots/git.ts
var import_node_path2 = require("node:path");
var import_consumers = require("node:stream/consumers");
class NoRepository extends Error {
}
var bytesOf = (text) => Buffer.from(text).toString("latin1");
var textOf = (bytes) => Buffer.from(bytes, "latin1").toString();
var splitAtNul = (bytes) => bytes.split("\x00").slice(0, -1);
var endWithNul = (items) => items.map((item) => `${item}\x00`).join("");
var NO_FILE = "/dev/null";
function gitIn(folder, variables, signal, options = []) {
  const isolated = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^GIT_/i.test(name))),
    GIT_CONFIG_GLOBAL: NO_FILE,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_NO_REPLACE_OBJECTS: "1",
    GIT_NO_LAZY_FETCH: "1",
    GIT_ALLOW_PROTOCOL: "none",
    LC_ALL: "C",
    ...variables
  };
  return async (args, { input = "", env, read } = {}) => {
    signal.throwIfAborted();
    const child = spawn("git", ["-C", folder, ...options, ...args], {
      cwd: import_node_path2.parse(folder).root,
      env: { ...isolated, ...env },
      signal,
      windowsHide: true
    });
    const ended = new Promise((resolve, reject) => child.on("error", reject).on("close", resolve));
    child.stdin?.on("error", () => {}).end(Buffer.from(input, "latin1"));
    const [code, output, errors] = await Promise.all([
      ended,
      child.stdout && (read ?? import_consumers.buffer)(child.stdout),
      child.stderr && import_consumers.buffer(child.stderr)
    ]).catch((error) => {
      signal.throwIfAborted();
      throw errorCode(error) === "ENOENT" ? new NoRepository("git is not installed") : error;
    });
    if (code === 0)
      return output ? output.toString("latin1") : "";
    const cause = String(errors).trim().split(`
`).slice(-3).join(`
`) || `it ended with ${child.signalCode ?? code}`;
    throw new Error(`git ${args[0]} failed: ${excerpt(terminalSafe(cause))}`);
  };
}

// src/snapshots/compare.ts
var MAX_READ_BYTES = 1e6;
var REPOSITORY_MODE = "160000";
async function changes(git, from, to) {
  const diff = ["diff-tree", "-r", "-z", "--find-renames", "--raw", "--numstat", "--end-of-options", from, to, "--"];
  const fields = splitAtNul(textOf(await git(diff)));
  let at = 0;
  const next = () => fields[at++] ?? "";
  const files = [];
  while (fields[at]?.startsWith(":")) {
    const [oldMode, mode, , , [letter] = ""] = next().slice(1).split(" ");
    const status = letter === "A" ? "added" : letter === "D" ? "deleted" : "changed";
    const paths = letter === "R" ? { oldPath: next(), path: next() } : { path: next() };
    files.push({ ...paths, status, ...[oldMode, mode].includes(REPOSITORY_MODE) && { isRepository: true } });
  }
  return files.map((file) => {
    const [added, removed] = next().split("\t");
    if (file.oldPath !== undefined)
      at += 2;
    return { ...file, added: Number(added) || 0, removed: Number(removed) || 0 };
  });
}
async function patch(git, from, to, paths, write) {
  const options = ["diff-tree", "-r", "-p", "--find-renames", "--end-of-options", from, to, "--"];
  await git([...options, ...paths], { read: write, env: { GIT_LITERAL_PATHSPECS: "1" } });
}
async function read(git, tree, paths) {
  const names = [tree, ...paths.map((path) => `${tree}:${path}`)].map(bytesOf);
  const [flags, end] = paths.some((path) => /[\r\n]/.test(path)) ? [["-z"], "\x00"] : [[], `
`];
  const objects = [];
  async function parse(output) {
    let rest = Buffer.alloc(0);
    let toSkip = 0;
    for await (const chunk of output) {
      rest = Buffer.concat([rest, chunk.subarray(toSkip)]);
      toSkip = Math.max(0, toSkip - chunk.length);
      while (rest.length > 0) {
        const missing = `${names[objects.length]} missing
`;
        const start = rest.toString("latin1", 0, missing.length + 100);
        const [header, type, size] = start.startsWith(missing) ? [missing] : /^\w+ (\w+)(?: (\d+))?\n/.exec(start) ?? [];
        if (!header)
          break;
        const length = header.length + (size ? Number(size) + 1 : 0);
        const isWanted = Number(size) <= MAX_READ_BYTES;
        if (isWanted && rest.length < length)
          break;
        const content = rest.subarray(header.length, isWanted ? length - 1 : 0);
        objects.push({ type, text: content.includes(0) ? "" : content.toString() });
        toSkip = Math.max(0, length - rest.length);
        rest = rest.subarray(length);
      }
    }
  }
  await git(["cat-file", "--batch", ...flags], { input: names.join(end) + end, read: parse });
  if (objects[0]?.type !== "tree")
    throw new Error(`there is no snapshot ${tree}`);
  return objects.slice(1).map(({ type, text }) => type === "blob" ? text : undefined);
}

// src/snapshots/files.ts
var import_promises = require("node:fs/promises");
function ifAbsent(error) {
  if (errorCode(error) !== "ENOENT")
    throw error;
  return;
}
var makeFolder = (folder) => import_promises.mkdir(folder, { recursive: true, mode: 448 });
var namesIn = async (folder) => await import_promises.readdir(folder).catch(ifAbsent) ?? [];
var remove = (path) => import_promises.rm(path, { recursive: true, force: true, maxRetries: 3 });
async function readDated(path) {
  const file = await import_promises.open(path).catch(ifAbsent);
  try {
    return file && { mtimeMs: (await file.stat()).mtimeMs, content: await file.readFile() };
  } finally {
    await file?.close();
  }
}
var writePrivate = (path, content) => import_promises.writeFile(path, content, { mode: 384 });
async function writeDated(path, file) {
  if (!file)
    return;
  await writePrivate(path, file.content);
  await import_promises.utimes(path, file.mtimeMs / 1000, file.mtimeMs / 1000);
}

// src/snapshots/project.ts
var import_node_fs2 = require("node:fs");
var import_node_path3 = require("node:path");
var SETTINGS = "^core\\.(excludesfile|attributesfile|autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode|sparsecheckout|longpaths)$";
function rootOf(folder) {
  if (import_node_fs2.existsSync(import_node_path3.join(folder, ".git")) || import_node_path3.dirname(folder) === folder)
    return folder;
  return rootOf(import_node_path3.dirname(folder));
}
async function openProject(root, signal) {
  const git = gitIn(root, { GIT_DIR: import_node_path3.join(root, ".git"), GIT_WORK_TREE: root }, signal);
  const { GIT_CONFIG_GLOBAL, GIT_CONFIG_NOSYSTEM } = process.env;
  const askSettings = ["config", "-z", "--get-regexp", SETTINGS];
  const [places, settings] = await Promise.all([
    git(["rev-parse", "--show-object-format", "--path-format=absolute", "--git-dir", "--git-common-dir"]),
    git(askSettings, { env: { GIT_CONFIG_GLOBAL, GIT_CONFIG_NOSYSTEM } }).catch(() => git(askSettings)).catch(() => "")
  ]).catch((error) => {
    const isOutside = /not a git repository|invalid gitfile|cannot change to/.test(describeError(error));
    throw isOutside ? new NoRepository("the folder is not in a git repository") : error;
  });
  const [format = "", gitDir = "", commonDir = ""] = textOf(places.slice(0, -1)).split(/\n(?=(?:\w:)?\/)/);
  const named = splitAtNul(textOf(settings)).map((setting) => setting.replace(`
`, "="));
  return { root, gitDir, commonDir, format, settings: named, git };
}
async function commits({ git }, ...which) {
  const log = ["log", "--no-show-signature", "--ignore-missing", "--date=unix", "--format=%H %T %gd", ...which, "--"];
  return Array.from((await git(log)).matchAll(/^(\w+) (\w+) (?:.*\{(\d+)\})?$/gm), ([, id = "", tree = "", at]) => ({
    id,
    tree,
    checkedOutAt: Number(at) * 1000
  }));
}
var headOf = async (project) => (await commits(project, "-1", "HEAD"))[0];
async function commitAt(project, time) {
  const reflog = await commits(project, "--walk-reflogs", "HEAD");
  const before = `--before=@${Math.floor(time / 1000)} +0000`;
  return reflog.find(({ checkedOutAt }) => checkedOutAt <= time) ?? (await commits(project, "-1", "--first-parent", before, reflog.at(-1)?.id ?? "HEAD"))[0];
}

// src/snapshots/take.ts
var import_node_path7 = require("node:path");

// src/snapshots/first-index.ts
var import_promises4 = require("node:fs/promises");
var import_node_path5 = require("node:path");

// src/snapshots/working-files.ts
var import_node_fs3 = require("node:fs");
var import_promises2 = require("node:fs/promises");
var MAX_COPIED_BYTES = 1e7;
var AT_ONCE = 100;
async function lookAt({ project, signal }, paths) {
  const files = [];
  const root = bytesOf(project.root);
  for (let start = 0;start < paths.length; start += AT_ONCE) {
    signal.throwIfAborted();
    files.push(...await Promise.all(paths.slice(start, start + AT_ONCE).map((path) => lookAtOne(root, path))));
  }
  return files;
}
async function lookAtOne(root, path) {
  const file = Buffer.from(`${root}/${path}`, "latin1");
  const stats = await import_promises2.lstat(file).catch(() => {
    return;
  });
  if (stats?.isDirectory())
    return { path, kind: "folder", stamp: "folder" };
  if (!stats?.isFile() && !stats?.isSymbolicLink())
    return { path, kind: "absent", stamp: "absent" };
  const isOpaque = stats.isFile() && (stats.size > MAX_COPIED_BYTES || await import_promises2.access(file, import_node_fs3.constants.R_OK).catch(() => true));
  return { path, kind: isOpaque ? "opaque" : "file", stamp: `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` };
}
async function outdatedEntries({ writer }, call) {
  const raw = await writer(["diff-files", "-z", "--ignore-submodules=all"], call);
  const entries = raw.matchAll(/:\d+ \d+ (\w+) \w+ (\w)\0([^\0]+)\0/g);
  return new Map(Array.from(entries, ([, id = "", status, path = ""]) => [path, { id, isDeleted: status === "D" }]));
}

// src/snapshots/workspace.ts
var import_promises3 = require("node:fs/promises");
var import_node_path4 = require("node:path");
var OUR_SETTINGS = [
  "core.sharedRepository=0600",
  "core.safecrlf=false",
  "core.splitIndex=false",
  "core.untrackedCache=false",
  "core.looseCompression=1",
  "core.protectNTFS=false",
  "core.protectHFS=false"
];
var objectsOf = (home, { format }) => import_node_path4.join(home, `objects-${format}`);
async function inWorkspace({ project, home, readable, signal }, work) {
  await makeFolder(home);
  const gitDir = await import_promises3.mkdtemp(import_node_path4.join(home, "call-"));
  try {
    await Promise.all(["refs", "info", "objects/info"].map((name) => makeFolder(import_node_path4.join(gitDir, name))));
    const sources = [...readable.map((owner) => objectsOf(owner, project)), import_node_path4.join(project.commonDir, "objects")];
    const files = {
      HEAD: `ref: refs/heads/none
`,
      config: `[core]
repositoryFormatVersion = 1
[extensions]
objectFormat = ${project.format}
`,
      "objects/info/alternates": sources.map((source) => `${JSON.stringify(source)}
`).join("")
    };
    await Promise.all(Object.entries(files).map(([name, content]) => writePrivate(import_node_path4.join(gitDir, name), content)));
    const options = (...more) => [...project.settings, ...OUR_SETTINGS, ...more].flatMap((setting) => ["-c", setting]);
    const writing = { GIT_DIR: gitDir, GIT_WORK_TREE: project.root, GIT_OBJECT_DIRECTORY: objectsOf(home, project) };
    const writer = gitIn(project.root, writing, signal, options());
    const reader = gitIn(gitDir, { GIT_DIR: gitDir }, signal, options(`core.attributesFile=${NO_FILE}`));
    return await work({ project, home, gitDir, writer, reader, signal });
  } finally {
    await remove(gitDir);
  }
}
async function copyObjects({ project, home, writer, reader }, ids) {
  if (ids.length === 0)
    return;
  const found = await writer(["cat-file", "--batch-check", "--buffer"], { input: `${ids.join(`
`)}
` });
  const missing = found.match(/^\w+(?= missing$)/gm);
  const pack = import_node_path4.join(objectsOf(home, project), "pack", "pack");
  if (missing)
    await reader(["pack-objects", "--quiet", "--window=0", pack], { input: `${missing.join(`
`)}
` });
}
async function copyTrees(workspace, tree) {
  const inside = (await workspace.reader(["ls-tree", "-r", "-d", tree])).match(/(?<=^040000 tree )\w+/gm);
  await copyObjects(workspace, [tree, ...inside ?? []]);
}

// src/snapshots/first-index.ts
var withProjectIndex = ({ gitDir }) => ({ env: { GIT_INDEX_FILE: import_node_path5.join(gitDir, "project-index") } });
async function copyProjectFiles(workspace) {
  const { project, gitDir } = workspace;
  async function copy(folder, name) {
    const content = await import_promises4.readFile(import_node_path5.join(folder, name)).catch(() => {
      return;
    });
    if (content)
      await writePrivate(import_node_path5.join(gitDir, name), content);
  }
  const [index, names] = await Promise.all([readDated(import_node_path5.join(project.gitDir, "index")), namesIn(project.gitDir)]);
  await Promise.all([
    writeDated(withProjectIndex(workspace).env.GIT_INDEX_FILE, index),
    ...["info/exclude", "info/attributes"].map((name) => copy(project.commonDir, name)),
    ...names.filter((name) => name.startsWith("sharedindex.")).map((name) => copy(project.gitDir, name))
  ]);
  const identity = [index?.mtimeMs, index?.content.length, index?.content.subarray(-32), project.settings];
  return { index, origin: sha256(JSON.stringify(identity), "hex") };
}
async function beginIndex(workspace, index, origin) {
  const { project, gitDir, writer } = workspace;
  await remove(import_node_path5.join(gitDir, "index"));
  const [head] = await Promise.all([headOf(project), writeDated(import_node_path5.join(gitDir, "index"), index)]);
  if (head)
    await copyTrees(workspace, head.tree);
  const listed = `\x00${await writer(["ls-files", "-z", "-v", "--stage"])}`;
  const unusual = Array.from(listed.matchAll(/\0(?!H 1[02])(\S) (\d+) (\w+) \d\t([^\0]+)/g), ([, tag = "", mode, id = "", path = ""]) => ({ tag, mode, id, path }));
  const tagged = (tags) => unusual.filter(({ tag }) => tags.test(tag)).map(({ path }) => path);
  const sparse = project.settings.findLast((setting) => setting.startsWith("core.sparsecheckout"));
  const isSparse = sparse !== undefined && !/=(false|no|off|0|)$/i.test(sparse);
  const hidden = { "--no-assume-unchanged": tagged(/[hs]/), "--no-skip-worktree": isSparse ? [] : tagged(/s/i) };
  const watched = await justCheckedOut(workspace, index);
  for (const [flag, paths] of Object.entries(hidden))
    if (paths.length > 0)
      await writer(["update-index", flag, "-z", "--stdin"], { input: endWithNul(paths) });
  const submodules = unusual.filter(({ mode, tag }) => mode === "160000" && !(isSparse && /s/i.test(tag)));
  const nested = submodules.map(({ path, id }) => [path, id]);
  return { origin, untracked: [], nested, watched, removed: [] };
}
async function justCheckedOut(workspace, index) {
  if (!index)
    return [];
  const input = endWithNul([...(await outdatedEntries(workspace)).keys()]);
  const attributes = input && await workspace.writer(["check-attr", "-z", "--stdin", "filter"], { input });
  const filtered = splitAtNul(attributes).filter((_, at, all) => at % 3 === 0 && !all[at + 2]?.startsWith("uns"));
  if (filtered.length === 0)
    return [];
  const files = await lookAt(workspace, filtered);
  const call = withProjectIndex(workspace);
  const later = index.mtimeMs / 1000 + 2;
  await import_promises4.utimes(call.env.GIT_INDEX_FILE, later, later);
  const changed = await outdatedEntries(workspace, call);
  return files.filter(({ path }) => !changed.has(path)).map(({ path, stamp }) => [path, stamp]);
}

// src/snapshots/progress.ts
var import_promises5 = require("node:fs/promises");
var import_node_path6 = require("node:path");
var fileOf = ({ home, project }) => import_node_path6.join(home, `progress-${sha256(project.root, "hex").slice(0, 16)}`);
async function loadProgress(workspace, origin) {
  try {
    const saved = await import_promises5.readFile(fileOf(workspace));
    const end = saved.indexOf(`
`);
    const { mtimeMs, ...progress } = JSON.parse(saved.toString("utf8", 0, end));
    if (progress.origin !== origin)
      return;
    await writeDated(import_node_path6.join(workspace.gitDir, "index"), { content: saved.subarray(end + 1), mtimeMs });
    return progress;
  } catch {
    return;
  }
}
async function saveProgress(workspace, progress) {
  const index = await readDated(import_node_path6.join(workspace.gitDir, "index"));
  if (!index)
    return;
  const draft = import_node_path6.join(workspace.gitDir, "progress");
  await writePrivate(draft, [
    Buffer.from(`${JSON.stringify({ ...progress, mtimeMs: index.mtimeMs })}
`),
    index.content
  ]);
  await import_promises5.rename(draft, fileOf(workspace)).catch(() => {});
}

// src/snapshots/take.ts
async function inOwnersWorkspace(place, work) {
  await makeFolder(import_node_path7.join(objectsOf(place.home, place.project), "pack"));
  return inWorkspace({ ...place, readable: [] }, work);
}
async function take(project, home, signal) {
  const attempt = (isAfresh) => inOwnersWorkspace({ project, home, signal }, async (workspace) => {
    const { index, origin } = await copyProjectFiles(workspace);
    const saved = isAfresh ? undefined : await loadProgress(workspace, origin);
    const isUsable = saved && !await hasAnyReturned(workspace, saved);
    return update(workspace, isUsable ? saved : await beginIndex(workspace, index, origin));
  });
  return attempt(false).catch((error) => signal.aborted ? Promise.reject(error) : attempt(true));
}
async function hasAnyReturned(workspace, { removed }) {
  const stamps = new Map(removed);
  return (await lookAt(workspace, [...stamps.keys()])).some(({ path, stamp }) => stamp !== stamps.get(path));
}
async function update(workspace, before) {
  const { project, writer } = workspace;
  const [outdated, others] = await Promise.all([
    outdatedEntries(workspace),
    writer(["ls-files", "-z", "--others", "--exclude-standard"], withProjectIndex(workspace))
  ]);
  const untracked = new Set(splitAtNul(others.replaceAll("/\x00", "\x00")));
  const [wasUntracked, wasWatched, wasNested] = [
    new Set(before.untracked),
    new Map(before.watched),
    new Map(before.nested)
  ];
  const dropped = new Set(before.untracked.filter((path) => !untracked.has(path)));
  const added = [...untracked].filter((path) => !wasUntracked.has(path));
  const suspects = new Set([...outdated.keys(), ...added, ...wasWatched.keys(), ...wasNested.keys()]);
  const next = { ...before, untracked: [...untracked], nested: [], watched: [], removed: [...before.removed] };
  const noId = "0".repeat(project.format === "sha1" ? 40 : 64);
  const entries = [...dropped].map((path) => `0 ${noId}	${path}`);
  const toCopy = [];
  const opaque = [];
  const remaining = [...suspects].filter((path) => !dropped.has(path));
  for (const file of await lookAt(workspace, remaining)) {
    const { path, kind, stamp } = file;
    const id = kind === "folder" && (await nestedId(workspace, path, noId.length) ?? wasNested.get(path));
    if (id) {
      next.nested.push([path, id]);
      if (id !== wasNested.get(path) || !before.tree)
        entries.push(`160000 ${id}	${path}`);
    } else if (kind === "absent" || kind === "folder" || outdated.get(path)?.isDeleted) {
      next.removed.push([path, stamp]);
      entries.unshift(`0 ${noId}	${path}`);
    } else if (stamp === wasWatched.get(path))
      next.watched.push([path, stamp]);
    else if (kind === "file")
      toCopy.push(path);
    else {
      next.watched.push([path, stamp]);
      opaque.push(file);
    }
  }
  if (before.tree && entries.length + toCopy.length + opaque.length === 0)
    return before.tree;
  const input = endWithNul([...entries, ...await standIns(workspace, opaque)]);
  if (input)
    await writer(["update-index", "--add", "--replace", "-z", "--index-info"], { input });
  const earlier = toCopy.flatMap((path) => outdated.get(path)?.id ?? []).filter((id) => id !== noId);
  await copyObjects(workspace, earlier).catch(() => {});
  const add = ["update-index", "--index-version=4", "--add", "--remove", "--replace", "-z", "--stdin"];
  await writer(add, { input: endWithNul(toCopy) });
  const tree = (await writer(["write-tree", "--missing-ok"])).trim();
  await saveProgress(workspace, { ...next, tree });
  return tree;
}
async function nestedId({ project, home, signal }, path, length) {
  try {
    const nested = await openProject(import_node_path7.join(project.root, textOf(path)), signal);
    const [tree, head] = await Promise.all([take(nested, home, signal), headOf(nested)]);
    return tree === head?.tree && head.id.length === length ? head.id : sha256(tree, "hex").slice(0, length);
  } catch (error) {
    if (error instanceof NoRepository)
      return;
    throw error;
  }
}
async function standIns({ gitDir, writer }, files) {
  if (files.length === 0)
    return [];
  let input = "";
  for (const [at, { stamp }] of files.entries()) {
    const file = import_node_path7.join(gitDir, `stand-in-${at}`);
    await writePrivate(file, `\x00${stamp}`);
    input += `${bytesOf(JSON.stringify(file))}
`;
  }
  const ids = (await writer(["hash-object", "-w", "--no-filters", "--stdin-paths"], { input })).split(`
`);
  return files.map(({ path }, at) => `100644 ${ids[at]}	${path}`);
}

// src/snapshots/work.ts
var import_promises6 = require("node:fs/promises");
var import_node_path9 = require("node:path");

// node_modules/valibot/dist/index.mjs
var store$4;
var DEFAULT_CONFIG = {
  lang: undefined,
  message: undefined,
  abortEarly: undefined,
  abortPipeEarly: undefined
};
// @__NO_SIDE_EFFECTS__
function getGlobalConfig(config$1) {
  if (!config$1 && !store$4)
    return DEFAULT_CONFIG;
  return {
    lang: config$1?.lang ?? store$4?.lang,
    message: config$1?.message,
    abortEarly: config$1?.abortEarly ?? store$4?.abortEarly,
    abortPipeEarly: config$1?.abortPipeEarly ?? store$4?.abortPipeEarly
  };
}
var store$3;
// @__NO_SIDE_EFFECTS__
function getGlobalMessage(lang) {
  return store$3?.get(lang);
}
var store$2;
// @__NO_SIDE_EFFECTS__
function getSchemaMessage(lang) {
  return store$2?.get(lang);
}
var store$1;
// @__NO_SIDE_EFFECTS__
function getSpecificMessage(reference, lang) {
  return store$1?.get(reference)?.get(lang);
}
// @__NO_SIDE_EFFECTS__
function _stringify(input) {
  const type = typeof input;
  if (type === "string")
    return `"${input}"`;
  if (type === "number" || type === "bigint" || type === "boolean")
    return `${input}`;
  if (type === "object" || type === "function")
    return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
  return type;
}
function _addIssue(context, label, dataset, config$1, other) {
  const input = other && "input" in other ? other.input : dataset.value;
  const expected = other?.expected ?? context.expects ?? null;
  const received = other?.received ?? /* @__PURE__ */ _stringify(input);
  const issue = {
    kind: context.kind,
    type: context.type,
    input,
    expected,
    received,
    message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
    requirement: context.requirement,
    path: other?.path,
    issues: other?.issues,
    lang: config$1.lang,
    abortEarly: config$1.abortEarly,
    abortPipeEarly: config$1.abortPipeEarly
  };
  const isSchema = context.kind === "schema";
  const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue.lang);
  if (message$1 !== undefined)
    issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
  if (isSchema)
    dataset.typed = false;
  if (dataset.issues)
    dataset.issues.push(issue);
  else
    dataset.issues = [issue];
}
// @__NO_SIDE_EFFECTS__
function _isSameValueZero(value1, value2) {
  return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}
// @__NO_SIDE_EFFECTS__
function _isValidObjectKey(object$1, key) {
  return Object.prototype.hasOwnProperty.call(object$1, key) && key !== "__proto__" && key !== "prototype" && key !== "constructor";
}
// @__NO_SIDE_EFFECTS__
function _joinExpects(values$1, separator) {
  const list = [...new Set(values$1)];
  if (list.length > 1)
    return `(${list.join(` ${separator} `)})`;
  return list[0] ?? "never";
}
function _standardSchema(schema) {
  schema["~standard"] = {
    version: 1,
    vendor: "valibot",
    validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
  };
  return schema;
}
var ValiError = class extends Error {
  constructor(issues) {
    super(issues[0].message);
    this.name = "ValiError";
    this.issues = issues;
  }
};
var HEXADECIMAL_REGEX = /^(?:0[hHxX])?[\da-fA-F]+$/u;
// @__NO_SIDE_EFFECTS__
function description(description_) {
  return {
    kind: "metadata",
    type: "description",
    reference: description,
    description: description_
  };
}
// @__NO_SIDE_EFFECTS__
function gtValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "gt_value",
    reference: gtValue,
    async: false,
    expects: `>${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value > this.requirement))
        _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function hexadecimal(message$1) {
  return {
    kind: "validation",
    type: "hexadecimal",
    reference: hexadecimal,
    async: false,
    expects: null,
    requirement: HEXADECIMAL_REGEX,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement.test(dataset.value))
        _addIssue(this, "hexadecimal", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function integer(message$1) {
  return {
    kind: "validation",
    type: "integer",
    reference: integer,
    async: false,
    expects: null,
    requirement: Number.isInteger,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value))
        _addIssue(this, "integer", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function maxValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "max_value",
    reference: maxValue,
    async: false,
    expects: `<=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value <= this.requirement))
        _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function minValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "min_value",
    reference: minValue,
    async: false,
    expects: `>=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value >= this.requirement))
        _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function parseJson(config$1, message$1) {
  return {
    kind: "transformation",
    type: "parse_json",
    reference: parseJson,
    config: config$1,
    message: message$1,
    async: false,
    "~run"(dataset, config$2) {
      try {
        dataset.value = JSON.parse(dataset.value, this.config?.reviver);
      } catch (error) {
        if (error instanceof Error) {
          _addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
          dataset.typed = false;
        } else
          throw error;
      }
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function regex(requirement, message$1) {
  return {
    kind: "validation",
    type: "regex",
    reference: regex,
    async: false,
    expects: `${requirement}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement.test(dataset.value))
        _addIssue(this, "format", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function transform(operation) {
  return {
    kind: "transformation",
    type: "transform",
    reference: transform,
    async: false,
    operation,
    "~run"(dataset) {
      dataset.value = this.operation(dataset.value);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function url2(message$1) {
  return {
    kind: "validation",
    type: "url",
    reference: url2,
    async: false,
    expects: null,
    requirement(input) {
      try {
        if (URL.canParse)
          return URL.canParse(input);
        new URL(input);
        return true;
      } catch {
        return false;
      }
    },
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value))
        _addIssue(this, "URL", dataset, config$1);
      return dataset;
    }
  };
}
var ABORT_EARLY_CONFIG = { abortEarly: true };
// @__NO_SIDE_EFFECTS__
function getFallback(schema, dataset, config$1) {
  return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}
// @__NO_SIDE_EFFECTS__
function fallback(schema, fallback$1) {
  return _standardSchema({
    ...schema,
    fallback: fallback$1,
    "~run"(dataset, config$1) {
      const outputDataset = schema["~run"](dataset, config$1);
      return outputDataset.issues ? {
        typed: true,
        value: /* @__PURE__ */ getFallback(this, outputDataset, config$1)
      } : outputDataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function getDefault(schema, dataset, config$1) {
  return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}
// @__NO_SIDE_EFFECTS__
function is(schema, input) {
  return !schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
}
// @__NO_SIDE_EFFECTS__
function array(item, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "array",
    reference: array,
    expects: "Array",
    async: false,
    item,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (Array.isArray(input)) {
        dataset.typed = true;
        dataset.value = [];
        for (let key = 0;key < input.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
          if (itemDataset.issues) {
            const pathItem = {
              type: "array",
              origin: "value",
              input,
              key,
              value: value$1
            };
            for (const issue of itemDataset.issues) {
              if (issue.path)
                issue.path.unshift(pathItem);
              else
                issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues)
              dataset.issues = itemDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!itemDataset.typed)
            dataset.typed = false;
          dataset.value.push(itemDataset.value);
        }
      } else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function boolean(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "boolean",
    reference: boolean,
    expects: "boolean",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "boolean")
        dataset.typed = true;
      else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function literal(literal_, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "literal",
    reference: literal,
    expects: /* @__PURE__ */ _stringify(literal_),
    async: false,
    literal: literal_,
    message: message$1,
    "~run"(dataset, config$1) {
      if (/* @__PURE__ */ _isSameValueZero(dataset.value, this.literal))
        dataset.typed = true;
      else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function never(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "never",
    reference: never,
    expects: "never",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function nullable(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "nullable",
    reference: nullable,
    expects: `(${wrapped.expects} | null)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === null) {
        if (this.default !== undefined)
          dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === null) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function number(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "number",
    reference: number,
    expects: "number",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "number" && !isNaN(dataset.value))
        dataset.typed = true;
      else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function object(entries$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "object",
    reference: object,
    expects: "Object",
    async: false,
    entries: entries$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const key in this.entries) {
          const valueSchema = this.entries[key];
          const isKeyPresent = key in input;
          if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== undefined) {
            const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
            const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key,
                value: value$1
              };
              for (const issue of valueDataset.issues) {
                if (issue.path)
                  issue.path.unshift(pathItem);
                else
                  issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues)
                dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!valueDataset.typed)
              dataset.typed = false;
            dataset.value[key] = valueDataset.value;
          } else if (valueSchema.fallback !== undefined)
            dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
          else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
            _addIssue(this, "key", dataset, config$1, {
              input: undefined,
              expected: `"${key}"`,
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            if (config$1.abortEarly)
              break;
          }
        }
      } else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function optional(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "optional",
    reference: optional,
    expects: `(${wrapped.expects} | undefined)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === undefined) {
        if (this.default !== undefined)
          dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === undefined) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function picklist(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "picklist",
    reference: picklist,
    expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      if (this.options.includes(dataset.value))
        dataset.typed = true;
      else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function record(key, value$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "record",
    reference: record,
    expects: "Object",
    async: false,
    key,
    value: value$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const entryKey in input)
          if (/* @__PURE__ */ _isValidObjectKey(input, entryKey)) {
            const entryValue = input[entryKey];
            const keyDataset = this.key["~run"]({ value: entryKey }, config$1);
            if (keyDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "key",
                input,
                key: entryKey,
                value: entryValue
              };
              for (const issue of keyDataset.issues) {
                issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues)
                dataset.issues = keyDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            const valueDataset = this.value["~run"]({ value: entryValue }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key: entryKey,
                value: entryValue
              };
              for (const issue of valueDataset.issues) {
                if (issue.path)
                  issue.path.unshift(pathItem);
                else
                  issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues)
                dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!keyDataset.typed || !valueDataset.typed)
              dataset.typed = false;
            if (keyDataset.typed)
              dataset.value[keyDataset.value] = valueDataset.value;
          }
      } else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function string(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "string",
    reference: string,
    expects: "string",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "string")
        dataset.typed = true;
      else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function tuple(items, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "tuple",
    reference: tuple,
    expects: "Array",
    async: false,
    items,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (Array.isArray(input)) {
        dataset.typed = true;
        dataset.value = [];
        for (let key = 0;key < this.items.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
          if (itemDataset.issues) {
            const pathItem = {
              type: "array",
              origin: "value",
              input,
              key,
              value: value$1
            };
            for (const issue of itemDataset.issues) {
              if (issue.path)
                issue.path.unshift(pathItem);
              else
                issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues)
              dataset.issues = itemDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!itemDataset.typed)
            dataset.typed = false;
          dataset.value.push(itemDataset.value);
        }
      } else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function _subIssues(datasets) {
  let issues;
  if (datasets)
    for (const dataset of datasets)
      if (issues)
        for (const issue of dataset.issues)
          issues.push(issue);
      else
        issues = dataset.issues;
  return issues;
}
// @__NO_SIDE_EFFECTS__
function union(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "union",
    reference: union,
    expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      let validDataset;
      let typedDatasets;
      let untypedDatasets;
      for (const schema of this.options) {
        const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
        if (optionDataset.typed)
          if (optionDataset.issues)
            if (typedDatasets)
              typedDatasets.push(optionDataset);
            else
              typedDatasets = [optionDataset];
          else {
            validDataset = optionDataset;
            break;
          }
        else if (untypedDatasets)
          untypedDatasets.push(optionDataset);
        else
          untypedDatasets = [optionDataset];
      }
      if (validDataset)
        return validDataset;
      if (typedDatasets) {
        if (typedDatasets.length === 1)
          return typedDatasets[0];
        _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
        dataset.typed = true;
      } else if (untypedDatasets?.length === 1)
        return untypedDatasets[0];
      else
        _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function unknown() {
  return _standardSchema({
    kind: "schema",
    type: "unknown",
    reference: unknown,
    expects: "unknown",
    async: false,
    "~run"(dataset) {
      dataset.typed = true;
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function variant(key, options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "variant",
    reference: variant,
    expects: "Object",
    async: false,
    key,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        let outputDataset;
        let maxDiscriminatorPriority = 0;
        let invalidDiscriminatorKey = this.key;
        let expectedDiscriminators = [];
        const parseOptions = (variant$1, allKeys) => {
          for (const schema of variant$1.options) {
            if (schema.type === "variant")
              parseOptions(schema, new Set(allKeys).add(schema.key));
            else {
              let keysAreValid = true;
              let currentPriority = 0;
              for (const currentKey of allKeys) {
                const discriminatorSchema = schema.entries[currentKey];
                if (currentKey in input ? discriminatorSchema["~run"]({
                  typed: false,
                  value: input[currentKey]
                }, ABORT_EARLY_CONFIG).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
                  keysAreValid = false;
                  if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && (currentKey in input) && !(invalidDiscriminatorKey in input))) {
                    maxDiscriminatorPriority = currentPriority;
                    invalidDiscriminatorKey = currentKey;
                    expectedDiscriminators = [];
                  }
                  if (invalidDiscriminatorKey === currentKey)
                    expectedDiscriminators.push(schema.entries[currentKey].expects);
                  break;
                }
                currentPriority++;
              }
              if (keysAreValid) {
                const optionDataset = schema["~run"]({ value: input }, config$1);
                if (!outputDataset || !outputDataset.typed && optionDataset.typed)
                  outputDataset = optionDataset;
              }
            }
            if (outputDataset && !outputDataset.issues)
              break;
          }
        };
        parseOptions(this, new Set([this.key]));
        if (outputDataset)
          return outputDataset;
        _addIssue(this, "type", dataset, config$1, {
          input: input[invalidDiscriminatorKey],
          expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
          path: [{
            type: "object",
            origin: "value",
            input,
            key: invalidDiscriminatorKey,
            value: input[invalidDiscriminatorKey]
          }]
        });
      } else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
function parse2(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  if (dataset.issues)
    throw new ValiError(dataset.issues);
  return dataset.value;
}
// @__NO_SIDE_EFFECTS__
function pipe(...pipe$1) {
  return _standardSchema({
    ...pipe$1[0],
    pipe: pipe$1,
    "~run"(dataset, config$1) {
      for (const item of pipe$1)
        if (item.kind !== "metadata") {
          if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
            dataset.typed = false;
            break;
          }
          if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly)
            dataset = item["~run"](dataset, config$1);
        }
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function safeParse(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  return {
    typed: dataset.typed,
    success: !dataset.issues,
    output: dataset.value,
    issues: dataset.issues
  };
}

// src/support/whole-file.ts
var import_node_fs4 = require("node:fs");
var import_node_path8 = require("node:path");
function writeWhole(file, content, flush = false) {
  const draft = `${file}.${crypto.randomUUID()}`;
  import_node_fs4.mkdirSync(import_node_path8.dirname(file), { recursive: true, mode: 448 });
  try {
    import_node_fs4.writeFileSync(draft, `${content}
`, { mode: 384, flush });
    import_node_fs4.renameSync(draft, file);
  } catch (error) {
    import_node_fs4.rmSync(draft, { force: true });
    throw error;
  }
}

// src/snapshots/work.ts
var tree = pipe(string(), hexadecimal());
var File2 = object({ path: string(), oldPath: optional(string()), added: number(), removed: number() });
var Part = object({ from: tree, to: tree, files: array(File2) });
var Work = object({
  worktree: string(),
  parts: array(Part),
  open: optional(object({ from: tree, since: number(), isFromCommit: boolean(), instance: string() })),
  doubt: optional(picklist(["overlap", "late-start", "restart"]))
});
var fileIn = (home) => import_node_path9.join(home, "work.json");
async function readWork(home) {
  const text = await import_promises6.readFile(fileIn(home), "utf8").catch(ifAbsent);
  const parsed = safeParse(optional(pipe(string(), parseJson(), Work)), text);
  if (!parsed.success)
    throw new Error(`${fileIn(home)} is damaged`);
  return parsed.output;
}
var saveWork = (home, work) => writeWhole(fileIn(home), JSON.stringify(work));
var pathsOf = ({ path, oldPath }) => oldPath === undefined ? [path] : [oldPath, path];
async function withStretch(parts, { from, to }, changes) {
  const between = async (a, b) => a === b ? [] : changes(a, b);
  const fresh = new Map((await between(from, to)).map((change) => [change.path, change]));
  const unmatched = new Set([...fresh.values()].flatMap(({ path, oldPath }) => oldPath === undefined ? path : []));
  const kept = [];
  const extended = [];
  for (const part of parts.toReversed()) {
    const again = part.files.filter(({ path, oldPath }) => unmatched.has(path) && oldPath === undefined);
    for (const path of part.files.flatMap(pathsOf))
      unmatched.delete(path);
    const touched = new Set(again.length > 0 ? (await between(part.to, from)).flatMap(pathsOf) : []);
    const since = again.length > 0 ? await between(part.from, to) : [];
    for (const change of since)
      if (change.oldPath !== undefined)
        pathsOf(change).forEach((path) => touched.add(path));
    const joined = new Set(again.flatMap(({ path }) => touched.has(path) ? [] : path));
    for (const path of joined)
      fresh.delete(path);
    kept.unshift({ ...part, files: part.files.filter(({ path }) => !joined.has(path)) });
    extended.push({ from: part.from, to, files: since.filter(({ path }) => joined.has(path)) });
  }
  return [...kept, ...extended, { from, to, files: [...fresh.values()] }].filter(({ files }) => files.length > 0);
}

// src/snapshots/index.ts
var KEPT_MS = 14 * DAY_MS;
var PATH_CHARS_PER_CALL = 24000;
var homeIn = (folder, owner) => import_node_path10.resolve(folder, `owner-${sha256(owner, "hex").slice(0, 16)}`);
var workOf = (folder, owner) => readWork(homeIn(folder, owner));
function inBatches({ files }) {
  const batches = [];
  let room = 0;
  for (const paths of files.map(pathsOf)) {
    const length = paths.join("").length + 6;
    if (length > room && batches.push([]))
      room = PATH_CHARS_PER_CALL;
    batches.at(-1)?.push(...paths);
    room -= length;
  }
  return batches;
}
function openSnapshots({ folder, worktree }) {
  async function open(signal) {
    const root = rootOf(import_node_path10.resolve(worktree));
    const project = await openProject(root, signal);
    if (import_node_path10.resolve(folder).startsWith(import_node_path10.join(root, import_node_path10.sep)))
      throw new NoRepository("the repository holds the data folder");
    return project;
  }
  const homeOf = (owner) => homeIn(folder, owner);
  async function reading(signal, work) {
    const [project, names] = await Promise.all([open(signal), namesIn(folder)]);
    const readable = names.filter((name) => name.startsWith("owner-")).map((name) => import_node_path10.resolve(folder, name));
    return inWorkspace({ project, home: import_node_path10.resolve(folder), readable, signal }, ({ reader }) => work(reader));
  }
  async function discard(path) {
    const discarded = import_node_path10.join(folder, `discarded-${crypto.randomUUID()}`);
    await import_promises7.rename(path, discarded).catch(ifAbsent);
    await remove(discarded);
  }
  return {
    take: async (owner, signal) => take(await open(signal), homeOf(owner), signal),
    committedAt: async (owner, time, signal) => inOwnersWorkspace({ project: await open(signal), home: homeOf(owner), signal }, async (workspace) => {
      const commit = await commitAt(workspace.project, time);
      if (!commit)
        return (await workspace.writer(["mktree"])).trim();
      await copyTrees(workspace, commit.tree);
      return commit.tree;
    }),
    changes: (from, to, signal) => reading(signal, (git) => changes(git, from, to)),
    read: (tree, paths, signal) => reading(signal, (git) => read(git, tree, paths)),
    patch: (parts, write, signal) => reading(signal, async (git) => {
      for (const part of parts)
        for (const paths of inBatches(part))
          await patch(git, part.from, part.to, paths, write);
    }),
    saveWork: (owner, work) => saveWork(homeOf(owner), work),
    forget: (owner) => discard(homeOf(owner)),
    async dropOld() {
      for (const name of await namesIn(folder)) {
        const path = import_node_path10.join(folder, name);
        const stats = await import_promises7.stat(path).catch(ifAbsent);
        if (stats && (name.startsWith("discarded-") || Date.now() - stats.mtimeMs > KEPT_MS))
          await discard(path);
      }
    }
  };
}

// src/core/project-folders.ts
var import_node_path12 = require("node:path");

// src/support/small-files.ts
var import_node_fs5 = require("node:fs");
var import_node_path11 = require("node:path");
var MAX_BYTES = 4000000;
var namesIn2 = (folder) => import_node_fs5.existsSync(folder) ? import_node_fs5.readdirSync(folder) : [];
var modifiedAt = (path) => import_node_fs5.statSync(path, { throwIfNoEntry: false })?.mtimeMs;
function readJson(file) {
  try {
    const stats = import_node_fs5.statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_BYTES)
      return;
    return JSON.parse(import_node_fs5.readFileSync(file, "utf8"));
  } catch (error) {
    if (error instanceof SyntaxError || errorCode(error) === "ENOENT")
      return;
    throw error;
  }
}
function moved(from, to) {
  try {
    import_node_fs5.renameSync(from, to);
    return true;
  } catch (error) {
    if (import_node_fs5.existsSync(from) && import_node_fs5.existsSync(import_node_path11.dirname(to)))
      throw error;
    return false;
  }
}

// src/core/project-folders.ts
function* projectFolders({ dataDir, storeDir }) {
  yield storeDir;
  for (const name of namesIn2(dataDir))
    if (/-[\da-f]{12}$/.test(name) && import_node_path12.join(dataDir, name) !== storeDir)
      yield import_node_path12.join(dataDir, name);
}

// src/cli/terminal.ts
var import_node_fs6 = require("node:fs");
var import_promises8 = require("node:stream/promises");
var ERASE_LINE = "\r\x1B[K";
var ignore = () => {};
var useColor = () => process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
async function print(pieces) {
  const { fd, isTTY } = process.stdout.off("error", ignore).on("error", ignore);
  const target = import_node_fs6.fstatSync(fd);
  try {
    if (isTTY || target.isFIFO() || target.isSocket())
      await import_promises8.pipeline(pieces, process.stdout, { end: false });
    else
      for await (const piece of pieces)
        import_node_fs6.writeFileSync(fd, piece);
  } catch (error) {
    const code = errorCode(error);
    if (code !== "EPIPE" && code !== "EOF")
      throw code ? new Error("The output is incomplete", { cause: error }) : error;
  }
}
function tell(message) {
  progress("");
  process.stderr.write(`${terminalSafe(message)}
`);
}
function progress(message) {
  if (process.stderr.isTTY)
    process.stderr.write(ERASE_LINE + message);
}

// src/cli/commands/diff.ts
async function run(session) {
  const id = session.trim();
  for (const storeDir of projectFolders(projectPaths(process.cwd()))) {
    const folder = snapshotsFolder({ storeDir });
    const work = await workOf(folder, id);
    if (work)
      return printPatch(folder, id, work);
  }
  throw new Error(`No snapshots of a session "${id}" are kept. Away mode takes them in a git repository, with telemetry and storeText on, and keeps them for 14 days.`);
}
async function printPatch(folder, id, { worktree, open, doubt, ...work }) {
  if (!import_node_fs7.existsSync(worktree))
    throw new Error(`${worktree} is gone, and the patch cannot be made without its repository.`);
  const snapshots = openSnapshots({ folder, worktree });
  const { signal } = new AbortController;
  const parts = open ? await withStretch(work.parts, { from: open.from, to: await snapshots.take(id, signal) }, (from, to) => snapshots.changes(from, to, signal)) : work.parts;
  if (open)
    tell("It is at work, or its host stopped. So this ends on the files as they are now, whoever changed them.");
  if (parts.length === 0)
    return tell("It changed no file.");
  if (doubt)
    tell(describeFilesDoubt(doubt));
  await snapshots.patch(parts, (output) => print(process.stdout.isTTY ? withoutControls(output) : output), signal).catch((error) => {
    throw new Error(`The patch is incomplete: ${describeError(error)}`);
  });
}
async function* withoutControls(output) {
  const decoder = new TextDecoder;
  for await (const chunk of output)
    yield decoder.decode(chunk, { stream: true }).replace(/[^\P{Cc}\t\n]|\p{Bidi_Control}/gu, spellOut);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = { run: null });

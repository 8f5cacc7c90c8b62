import {
  writeWhole,
  namesIn
} from "./cli-qsv0xfs6.js";
import {
  randomHex
} from "./cli-538dq4kp.js";
import {
  spawn,
  sha256,
  terminalSafe,
  describeError,
  errorCode,
  excerpt,
  hexadecimal,
  array,
  boolean,
  number,
  object,
  optional,
  picklist,
  string,
  pipe,
  DAY_MS,
  gitRoot,
  linkedGitDir,
  commonDirOf,
  shortHash
} from "./cli-cf40ap1k.js";
// src/snapshots/keeping.ts
import { rename as rename2, stat } from "node:fs/promises";
import { join as join10, resolve as resolve3, sep } from "node:path";

// src/snapshots/files.ts
import { mkdir, open, rm, utimes, writeFile } from "node:fs/promises";
function ifAbsent(error) {
  if (errorCode(error) !== "ENOENT")
    throw error;
  return;
}
var makeFolder = (folder) => mkdir(folder, { recursive: true, mode: 448 });
var remove = (path) => rm(path, { recursive: true, force: true, maxRetries: 3 });
async function readDated(path) {
  const file = await open(path).catch(ifAbsent);
  try {
    return file && { mtimeMs: (await file.stat()).mtimeMs, content: await file.readFile() };
  } finally {
    await file?.close();
  }
}
var writePrivate = (path, content) => writeFile(path, content, { mode: 384 });
async function writeDated(path, file) {
  if (!file)
    return;
  await writePrivate(path, file.content);
  await utimes(path, file.mtimeMs / 1000, file.mtimeMs / 1000);
}

// src/snapshots/git.ts
import { parse } from "node:path";
import { buffer } from "node:stream/consumers";
class NoRepository extends Error {
}
var bytesOf = (text) => Buffer.from(text).toString("latin1");
var textOf = (bytes) => Buffer.from(bytes, "latin1").toString();
var splitAtNul = (bytes) => bytes.split("\x00").slice(0, -1);
var endWithNul = (items) => items.map((item) => `${item}\x00`).join("");
var NO_FILE = "/dev/null";
function gitIn(folder, variables, signal, settings = []) {
  const options = settings.flatMap((setting) => ["-c", setting]);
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
      cwd: parse(folder).root,
      env: { ...isolated, ...env },
      stdio: [input ? "pipe" : "ignore"],
      signal,
      windowsHide: true
    });
    const ended = new Promise((resolve, reject) => child.on("error", reject).on("close", resolve));
    child.stdin?.on("error", () => {}).end(Buffer.from(input, "latin1"));
    const [code, output, errors] = await Promise.all([
      ended,
      child.stdout && (read ?? buffer)(child.stdout),
      child.stderr && buffer(child.stderr)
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

// src/snapshots/owners.ts
import { join, resolve } from "node:path";
var homeIn = (folder, owner) => resolve(folder, `owner-${shortHash(owner, 16)}`);
var objectsOf = (home, { format }) => join(home, `objects-${format}`);

// src/snapshots/project.ts
import { join as join2 } from "node:path";
var SETTINGS = "^core\\.(excludesfile|attributesfile|autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode|sparsecheckout|longpaths)$";
async function openProject(root, signal) {
  const git = gitIn(root, { GIT_DIR: join2(root, ".git"), GIT_WORK_TREE: root }, signal);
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

// src/snapshots/reading.ts
import { existsSync as existsSync2, realpathSync } from "node:fs";
import { join as join5, resolve as resolve2 } from "node:path";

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

// src/snapshots/own-git-folder.ts
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { delimiter, join as join3 } from "node:path";
var OUR_SETTINGS = [
  "core.sharedRepository=0600",
  "core.safecrlf=false",
  "core.splitIndex=false",
  "core.untrackedCache=false",
  "core.looseCompression=1",
  "core.protectNTFS=false",
  "core.protectHFS=false"
];
function makeGitFolder(gitDir, format) {
  for (const name of ["refs", "info", "objects"])
    mkdirSync(join3(gitDir, name), { recursive: true, mode: 448 });
  const files = {
    HEAD: "ref: refs/heads/none",
    config: `[core]
repositoryFormatVersion = 1
[extensions]
objectFormat = ${format}`
  };
  for (const [name, content] of Object.entries(files)) {
    const file = join3(gitDir, name);
    if (!existsSync(file) || readFileSync(file, "utf8") !== `${content}
`)
      writeWhole(file, content);
  }
}
function readerOf(home, project, signal) {
  const gitDir = join3(home, `reader-${project.format}`);
  makeGitFolder(gitDir, project.format);
  const sources = [objectsOf(home, project), join3(project.commonDir, "objects")].map((each) => JSON.stringify(each));
  const variables = { GIT_DIR: gitDir, GIT_ALTERNATE_OBJECT_DIRECTORIES: sources.join(delimiter) };
  return gitIn(gitDir, variables, signal, [...OUR_SETTINGS, "core.longpaths=true", `core.attributesFile=${NO_FILE}`]);
}

// src/snapshots/work.ts
import { join as join4 } from "node:path";
var tree = pipe(string(), hexadecimal());
var File = object({ path: string(), oldPath: optional(string()), added: number(), removed: number() });
var Part = object({ from: tree, to: tree, files: array(File) });
var Work = object({
  worktree: string(),
  parts: array(Part),
  open: optional(object({ from: tree, since: number(), isFromCommit: boolean(), instance: string() })),
  doubt: optional(picklist(["overlap", "late-start", "restart"]))
});
var fileIn = (home) => join4(home, "work.json");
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

// src/snapshots/reading.ts
var PATH_CHARS_PER_CALL = 24000;
function openSnapshotReader({ folder, worktree }) {
  function readerFor(owner, tree, signal) {
    const [home, root] = [homeIn(folder, owner), gitRoot(resolve2(worktree))];
    if (!root)
      throw new NoRepository("the folder is not in a git repository");
    if (!existsSync2(home))
      throw new Error(`there is no snapshot ${tree}`);
    const gitDir = realpathSync.native(linkedGitDir(root) ?? join5(root, ".git"));
    const format = tree.length === 64 ? "sha256" : "sha1";
    return readerOf(home, { commonDir: commonDirOf(gitDir) ?? gitDir, format }, signal);
  }
  return {
    changes: async (owner, from, to, signal) => changes(readerFor(owner, from, signal), from, to),
    read: async (owner, tree, paths, signal) => read(readerFor(owner, tree, signal), tree, paths),
    async patch(owner, parts, write, signal) {
      for (const part of parts)
        for (const paths of inBatches(part))
          await patch(readerFor(owner, part.from, signal), part.from, part.to, paths, write);
    }
  };
}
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

// src/snapshots/take.ts
import { join as join9 } from "node:path";

// src/snapshots/first-index.ts
import { readFile, utimes as utimes2 } from "node:fs/promises";
import { join as join7 } from "node:path";

// src/snapshots/working-files.ts
import { constants } from "node:fs";
import { access, lstat } from "node:fs/promises";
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
  const stats = await lstat(file).catch(() => {
    return;
  });
  if (stats?.isDirectory())
    return { path, kind: "folder", stamp: "folder" };
  if (!stats?.isFile() && !stats?.isSymbolicLink())
    return { path, kind: "absent", stamp: "absent" };
  const isOpaque = stats.isFile() && (stats.size > MAX_COPIED_BYTES || await access(file, constants.R_OK).catch(() => true));
  return { path, kind: isOpaque ? "opaque" : "file", stamp: `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` };
}
async function outdatedEntries({ writer }, call) {
  const raw = await writer(["diff-files", "-z", "--ignore-submodules=all"], call);
  const entries = raw.matchAll(/:\d+ \d+ (\w+) \w+ (\w)\0([^\0]+)\0/g);
  return new Map(Array.from(entries, ([, id = "", status, path = ""]) => [path, { id, isDeleted: status === "D" }]));
}

// src/snapshots/workspace.ts
import { mkdtemp } from "node:fs/promises";
import { join as join6 } from "node:path";
async function inWorkspace({ project, home, signal }, work) {
  const objects = objectsOf(home, project);
  await makeFolder(join6(objects, "pack"));
  const gitDir = await mkdtemp(join6(home, "call-"));
  try {
    makeGitFolder(gitDir, project.format);
    const writing = { GIT_DIR: gitDir, GIT_WORK_TREE: project.root, GIT_OBJECT_DIRECTORY: objects };
    const writer = gitIn(project.root, writing, signal, [...project.settings, ...OUR_SETTINGS]);
    return await work({ project, home, gitDir, writer, reader: readerOf(home, project, signal), signal });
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
  const pack = join6(objectsOf(home, project), "pack", "pack");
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
var withProjectIndex = ({ gitDir }) => ({ env: { GIT_INDEX_FILE: join7(gitDir, "project-index") } });
async function copyProjectFiles(workspace) {
  const { project, gitDir } = workspace;
  async function copy(folder, name) {
    const content = await readFile(join7(folder, name)).catch(() => {
      return;
    });
    if (content)
      await writePrivate(join7(gitDir, name), content);
  }
  const index = await readDated(join7(project.gitDir, "index"));
  await Promise.all([
    writeDated(withProjectIndex(workspace).env.GIT_INDEX_FILE, index),
    ...["info/exclude", "info/attributes"].map((name) => copy(project.commonDir, name)),
    ...namesIn(project.gitDir).filter((name) => name.startsWith("sharedindex.")).map((name) => copy(project.gitDir, name))
  ]);
  const identity = [index?.mtimeMs, index?.content.length, index?.content.subarray(-32), project.settings];
  return { index, origin: sha256(JSON.stringify(identity), "hex") };
}
async function beginIndex(workspace, index, origin) {
  const { project, gitDir, writer } = workspace;
  await remove(join7(gitDir, "index"));
  const [head] = await Promise.all([headOf(project), writeDated(join7(gitDir, "index"), index)]);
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
  await utimes2(call.env.GIT_INDEX_FILE, later, later);
  const changed = await outdatedEntries(workspace, call);
  return files.filter(({ path }) => !changed.has(path)).map(({ path, stamp }) => [path, stamp]);
}

// src/snapshots/progress.ts
import { readFile as readFile2, rename } from "node:fs/promises";
import { join as join8 } from "node:path";
var fileOf = ({ home, project }) => join8(home, `progress-${shortHash(project.root, 16)}`);
async function loadProgress(workspace, origin) {
  try {
    const saved = await readFile2(fileOf(workspace));
    const end = saved.indexOf(`
`);
    const { mtimeMs, ...progress } = JSON.parse(saved.toString("utf8", 0, end));
    if (progress.origin !== origin)
      return;
    await writeDated(join8(workspace.gitDir, "index"), { content: saved.subarray(end + 1), mtimeMs });
    return progress;
  } catch {
    return;
  }
}
async function saveProgress(workspace, progress) {
  const index = await readDated(join8(workspace.gitDir, "index"));
  if (!index)
    return;
  const draft = join8(workspace.gitDir, "progress");
  await writePrivate(draft, [
    Buffer.from(`${JSON.stringify({ ...progress, mtimeMs: index.mtimeMs })}
`),
    index.content
  ]);
  await rename(draft, fileOf(workspace)).catch(() => {});
}

// src/snapshots/take.ts
async function take(project, home, signal) {
  const attempt = (isAfresh) => inWorkspace({ project, home, signal }, async (workspace) => {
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
    const nested = await openProject(join9(project.root, textOf(path)), signal);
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
    const file = join9(gitDir, `stand-in-${at}`);
    await writePrivate(file, `\x00${stamp}`);
    input += `${bytesOf(JSON.stringify(file))}
`;
  }
  const ids = (await writer(["hash-object", "-w", "--no-filters", "--stdin-paths"], { input })).split(`
`);
  return files.map(({ path }, at) => `100644 ${ids[at]}	${path}`);
}

// src/snapshots/keeping.ts
var KEPT_MS = 14 * DAY_MS;
function openSnapshots({ folder, worktree }) {
  async function open(signal) {
    const root = gitRoot(resolve3(worktree)) ?? resolve3(worktree);
    const project = await openProject(root, signal);
    if (resolve3(folder).startsWith(join10(root, sep)))
      throw new NoRepository("the repository holds the data folder");
    return project;
  }
  const homeOf = (owner) => homeIn(folder, owner);
  async function discard(path) {
    const discarded = join10(folder, `discarded-${randomHex(12)}`);
    await rename2(path, discarded).catch(ifAbsent);
    await remove(discarded);
  }
  return {
    ...openSnapshotReader({ folder, worktree }),
    take: async (owner, signal) => take(await open(signal), homeOf(owner), signal),
    committedAt: async (owner, time, signal) => inWorkspace({ project: await open(signal), home: homeOf(owner), signal }, async (workspace) => {
      const commit = await commitAt(workspace.project, time);
      if (!commit)
        return (await workspace.writer(["mktree"])).trim();
      await copyTrees(workspace, commit.tree);
      return commit.tree;
    }),
    saveWork: (owner, work) => saveWork(homeOf(owner), work),
    forget: (owner) => discard(homeOf(owner)),
    async dropOld() {
      for (const name of namesIn(folder)) {
        const path = join10(folder, name);
        const stats = await stat(path).catch(ifAbsent);
        if (stats && (name.startsWith("discarded-") || Date.now() - stats.mtimeMs > KEPT_MS))
          await discard(path);
      }
    }
  };
}
// src/cli/work-so-far.ts
async function partsSoFar(folder, id, work, from, signal) {
  const snapshots = openSnapshots({ folder, worktree: work.worktree });
  const to = await snapshots.take(id, signal);
  return withStretch(work.parts, { from, to }, (a, b) => snapshots.changes(id, a, b, signal));
}
export {
  partsSoFar
};

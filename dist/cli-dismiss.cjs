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

// src/cli/commands/dismiss.ts
var exports_dismiss = {};
__export(exports_dismiss, {
  run: () => run
});
module.exports = __toCommonJS(exports_dismiss);
var import_node_path9 = require("node:path");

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

// src/core/project-folders.ts
var import_node_path3 = require("node:path");

// src/support/small-files.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");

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

// src/support/small-files.ts
var MAX_BYTES = 4000000;
var namesIn = (folder) => import_node_fs2.existsSync(folder) ? import_node_fs2.readdirSync(folder) : [];
var modifiedAt = (path) => import_node_fs2.statSync(path, { throwIfNoEntry: false })?.mtimeMs;
function readJson(file) {
  try {
    const stats = import_node_fs2.statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_BYTES)
      return;
    return JSON.parse(import_node_fs2.readFileSync(file, "utf8"));
  } catch (error) {
    if (error instanceof SyntaxError || errorCode(error) === "ENOENT")
      return;
    throw error;
  }
}
function moved(from, to) {
  try {
    import_node_fs2.renameSync(from, to);
    return true;
  } catch (error) {
    if (import_node_fs2.existsSync(from) && import_node_fs2.existsSync(import_node_path2.dirname(to)))
      throw error;
    return false;
  }
}

// src/core/project-folders.ts
function* projectFolders({ dataDir, storeDir }) {
  yield storeDir;
  for (const name of namesIn(dataDir))
    if (/-[\da-f]{12}$/.test(name) && import_node_path3.join(dataDir, name) !== storeDir)
      yield import_node_path3.join(dataDir, name);
}

// src/core/roots/folder.ts
var import_node_fs4 = require("node:fs");
var import_node_path5 = require("node:path");

// src/support/whole-file.ts
var import_node_fs3 = require("node:fs");
var import_node_path4 = require("node:path");
function writeWhole(file, content, flush = false) {
  const draft = `${file}.${crypto.randomUUID()}`;
  import_node_fs3.mkdirSync(import_node_path4.dirname(file), { recursive: true, mode: 448 });
  try {
    import_node_fs3.writeFileSync(draft, `${content}
`, { mode: 384, flush });
    import_node_fs3.renameSync(draft, file);
  } catch (error) {
    import_node_fs3.rmSync(draft, { force: true });
    throw error;
  }
}

// src/core/roots/folder.ts
var INSTANCE_ID = /^[\da-f-]{36}$/;
var ENDING = ".json";
var fileIn = (place, id) => import_node_path5.join(place, encodeURIComponent(id) + ENDING);
var holdersIn = (folder) => namesIn(import_node_path5.join(folder, "held")).flatMap((name) => INSTANCE_ID.test(name) ? import_node_path5.join(folder, "held", name) : []);
var hasRecord = (folder, id) => [folder, ...holdersIn(folder)].some((place) => import_node_fs4.existsSync(fileIn(place, id)));
var dismissalsIn = (folder) => import_node_path5.join(folder, "dismissed");
var leaveDismissal = (folder, id, at) => writeWhole(fileIn(dismissalsIn(folder), id), JSON.stringify(at));

// src/store/files.ts
var import_node_fs5 = require("node:fs");
var import_node_path6 = require("node:path");
var FILE_MODE = 384;
var FOLDER_MODE = 448;
var CHUNK_BYTES = 256 * 1024;
var MAX_LINKS = 40;
function storeFiles(dbPath) {
  const database = followLinks(dbPath);
  const folder = `${database}.d`;
  return {
    database,
    folder,
    journal: import_node_path6.join(folder, "journal"),
    summary: import_node_path6.join(folder, "summary.json"),
    clock: import_node_path6.join(folder, "retention-clock.json"),
    unwritten: import_node_path6.join(folder, "unwritten-events"),
    archives: import_node_path6.join(folder, "archives"),
    exports: import_node_path6.join(folder, "exports"),
    hints: import_node_path6.join(folder, "hints")
  };
}
function followLinks(path) {
  let target = path;
  bestEffort(() => {
    for (let links = 0;links < MAX_LINKS && import_node_fs5.lstatSync(target).isSymbolicLink(); links++)
      target = import_node_path6.resolve(import_node_fs5.realpathSync(import_node_path6.dirname(target)), import_node_fs5.readlinkSync(target));
  });
  return target;
}
function uniqueName() {
  return `${Date.now().toString(36).padStart(8, "0")}-${crypto.randomUUID().slice(-12)}`;
}
function ifPresent(operation) {
  try {
    return operation();
  } catch (error) {
    if (errorCode(error) === "ENOENT")
      return;
    throw error;
  }
}
function bestEffort(operation) {
  try {
    operation();
  } catch {}
}
function namesIn2(folder) {
  return ifPresent(() => import_node_fs5.readdirSync(folder)) ?? [];
}

// src/store/journal/journal.ts
var import_node_fs7 = require("node:fs");

// src/store/problems.ts
class StoreProblem extends Error {
}
var FULL = "the disk is full or a quota was reached. Free some space";
var READ_ONLY = "it is not writable. Check the folder's permissions, or set dbPath";
var CAUSES = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: FULL,
  EROFS: READ_ONLY,
  EACCES: READ_ONLY,
  EPERM: READ_ONLY,
  ENOTDIR: "part of that path is a file. Set dbPath to another place"
};
function describeStoreError(error, dbPath) {
  if (error instanceof StoreProblem)
    return error.message;
  const code = errorCode(error);
  const cause = code ? CAUSES[code] ?? code : error instanceof Error ? error.message : String(error);
  return `Telemetry cannot be stored at ${dbPath}: ${cause}.`;
}

// src/store/journal/segments.ts
var import_node_fs6 = require("node:fs");
var import_node_path7 = require("node:path");

// src/support/time.ts
var HOUR_MS = 60 * 60000;
var DAY_MS = 24 * HOUR_MS;
var WEEK_MS = 7 * DAY_MS;
function describeMs(ms) {
  const [amount, unit] = ms >= 120000 && ms % 60000 === 0 ? [ms / 60000, "minute"] : [ms / 1000, "second"];
  return `${amount} ${unit}${amount === 1 ? "" : "s"}`;
}

// src/store/journal/segments.ts
var WRITTEN = ".v5.jsonl";
var isSegment = (name) => /.-\d+\.v[1-5]\.jsonl$/.test(name);
var SEALED = ".sealed";
function segmentPath(files, writer, sequence) {
  return import_node_path7.join(files.journal, `${writer}-${String(sequence).padStart(6, "0")}${WRITTEN}`);
}
function markSealed(path) {
  import_node_fs6.writeFileSync(path + SEALED, "", { mode: FILE_MODE });
}
function listSegments(files, now = Date.now()) {
  const names = new Set(namesIn2(files.journal).toSorted());
  return [...names].flatMap((name) => {
    const path = import_node_path7.join(files.journal, name);
    const stats = isSegment(name) && import_node_fs6.statSync(path, { throwIfNoEntry: false });
    if (!stats)
      return [];
    const { size, mtimeMs: writtenAt } = stats;
    return { name, path, size, writtenAt, finished: names.has(name + SEALED) || now - writtenAt >= DAY_MS };
  });
}

// src/store/journal/journal.ts
var SEGMENT_BYTES = 1024 * 1024;
var SEGMENT_AGE_MS = 60 * 60000;
var JOURNAL_BYTES = 250 * 1024 * 1024;
var BACKOFF_MS = 5000;
var MAX_KEPT_EVENTS = 1000;
var EXISTENCE_CHECK_MS = 1000;

class Journal {
  files;
  onFailure;
  writer;
  segment;
  segmentCount = 0;
  keyCount = 0;
  failedAt = -Infinity;
  dropped = 0;
  kept = new Map;
  retryTimer;
  isClosed = false;
  constructor(files, onFailure) {
    this.files = files;
    this.onFailure = onFailure;
  }
  get isFailing() {
    return this.dropped > 0 || this.kept.size > 0;
  }
  newKey() {
    return `${this.writer ??= uniqueName()}-${(this.keyCount++).toString(36)}`;
  }
  append(event) {
    if (Math.abs(Date.now() - this.failedAt) >= BACKOFF_MS && this.tryToWrite(event))
      return true;
    this.keepOrDrop(event);
    return false;
  }
  close() {
    this.isClosed = true;
    clearTimeout(this.retryTimer);
    if (this.isFailing)
      this.tryToWrite();
    this.seal();
  }
  seal() {
    if (!this.segment)
      return;
    const { fd, path, size } = this.segment;
    this.segment = undefined;
    bestEffort(() => import_node_fs7.closeSync(fd));
    bestEffort(() => size === 0 ? import_node_fs7.unlinkSync(path) : markSealed(path));
  }
  tryToWrite(event) {
    const now = Date.now();
    try {
      if (this.isFailing)
        this.catchUp(now);
      if (event)
        this.write(event, now);
      return true;
    } catch (error) {
      this.seal();
      this.failedAt = now;
      bestEffort(() => import_node_fs7.writeFileSync(this.files.unwritten, "", { mode: FILE_MODE }));
      clearTimeout(this.retryTimer);
      if (!this.isClosed)
        this.retryTimer = setTimeout(() => this.tryToWrite(), BACKOFF_MS).unref();
      if (event)
        this.onFailure(error);
      return false;
    }
  }
  catchUp(now) {
    for (const [subject, event] of this.kept) {
      this.write(event, now);
      this.kept.delete(subject);
    }
    if (this.dropped > 0)
      this.write({ type: "count", at: now, name: "dropped", by: this.dropped }, now);
    this.dropped = 0;
    this.failedAt = -Infinity;
    bestEffort(() => import_node_fs7.rmSync(this.files.unwritten));
  }
  keepOrDrop(event) {
    const subject = subjectOf(event);
    if (subject === undefined)
      return void this.dropped++;
    const [oldest = subject] = this.kept.keys();
    const givesWay = this.kept.has(subject) || this.kept.size < MAX_KEPT_EVENTS ? subject : oldest;
    if (this.kept.delete(givesWay))
      this.dropped++;
    this.kept.set(subject, event);
  }
  write(event, now) {
    if (this.segment && needsNewSegment(this.segment, now))
      this.seal();
    const segment = this.segment ??= this.open(now);
    const line = `${JSON.stringify(event)}
`;
    const written = import_node_fs7.writeSync(segment.fd, line);
    segment.size += written;
    if (written < Buffer.byteLength(line))
      throw Object.assign(new Error("short write"), { code: "ENOSPC" });
  }
  open(now) {
    import_node_fs7.mkdirSync(this.files.journal, { recursive: true, mode: FOLDER_MODE });
    if (listSegments(this.files).reduce((bytes, { size }) => bytes + size, 0) >= JOURNAL_BYTES) {
      throw new StoreProblem(`Telemetry is paused: 250 MB in ${this.files.journal} is waiting to be folded into ${this.files.database}.`);
    }
    const path = segmentPath(this.files, this.writer ??= uniqueName(), this.segmentCount++);
    return { path, fd: import_node_fs7.openSync(path, "ax", FILE_MODE), size: 0, openedAt: now, checkedAt: now };
  }
}
function subjectOf(event) {
  switch (event.type) {
    case "alive":
      return event.type;
    case "state":
    case "needs":
    case "session":
    case "wrote":
    case "deleted":
      return [event.type, event.session].join();
    case "question":
    case "intervention":
      return [event.type, event.session, event.action, event.question].join();
    default:
      return;
  }
}
function needsNewSegment(segment, now) {
  const age = now - segment.openedAt;
  if (segment.size >= SEGMENT_BYTES || age >= SEGMENT_AGE_MS || age < 0)
    return true;
  if (now - segment.checkedAt < EXISTENCE_CHECK_MS)
    return false;
  segment.checkedAt = now;
  return import_node_fs7.fstatSync(segment.fd).nlink === 0;
}

// src/store/append-event.ts
function appendEvent(dbPath, event) {
  let failure;
  const journal = new Journal(storeFiles(dbPath), (error) => failure = error);
  journal.append(event);
  journal.close();
  if (journal.isFailing)
    throw new Error(describeStoreError(failure, dbPath));
}
// src/store/registry.ts
var import_node_fs8 = require("node:fs");
var import_node_path8 = require("node:path");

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
function parse(schema, input, config$1) {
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

// src/store/registry.ts
var FOLDER = "projects";
var DEFAULT_FILE = "telemetry.db";
var Entry = pipe(string(), parseJson(), object({ dbPath: string(), project: string(), label: string(), folderId: string() }));
var exists = (dbPath) => import_node_fs8.existsSync(dbPath) || import_node_fs8.existsSync(`${dbPath}.d`);
function knownStores(dataDir, warn) {
  const entries = namesIn2(import_node_path8.join(dataDir, FOLDER)).filter((name) => name.endsWith(".json"));
  const registered = entries.toSorted().flatMap((name) => {
    const file = import_node_path8.join(dataDir, FOLDER, name);
    let entry;
    bestEffort(() => entry = parse(Entry, import_node_fs8.readFileSync(file, "utf8")));
    if (!entry)
      warn(`${file} cannot be read, so the store that it names may be left out.`);
    else if (exists(entry.dbPath))
      return [entry];
    else if (import_node_fs8.existsSync(entry.project) && import_node_path8.dirname(import_node_path8.dirname(entry.dbPath)) !== dataDir)
      warn(`${entry.dbPath}, the store of ${entry.project}, is missing. If it is gone for good, delete ${file}.`);
    return [];
  });
  const inDataFolder = namesIn2(dataDir).toSorted().map((label) => ({ label, dbPath: import_node_path8.join(dataDir, label, DEFAULT_FILE) }));
  return [
    ...registered,
    ...inDataFolder.filter(({ dbPath }) => exists(dbPath) && !registered.some((entry) => entry.dbPath === dbPath))
  ];
}
// src/cli/inside-opencode.ts
var isInsideOpenCode = () => process.env.OPENCODE === "1" || process.env.OPENCODE_TERMINAL === "1";
function refuseInsideOpenCode(what, instead) {
  if (isInsideOpenCode())
    throw new Error(`${what} from a shell that OpenCode started, since an agent may be using it. Use a terminal of your own, or ${instead}.`);
}

// src/cli/terminal.ts
var import_node_fs9 = require("node:fs");
var import_promises = require("node:stream/promises");
var ERASE_LINE = "\r\x1B[K";
var ignore = () => {};
var useColor = () => process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
async function print(pieces) {
  const { fd, isTTY } = process.stdout.off("error", ignore).on("error", ignore);
  const target = import_node_fs9.fstatSync(fd);
  try {
    if (isTTY || target.isFIFO() || target.isSocket())
      await import_promises.pipeline(pieces, process.stdout, { end: false });
    else
      for await (const piece of pieces)
        import_node_fs9.writeFileSync(fd, piece);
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

// src/cli/commands/dismiss.ts
var storeSearch = () => import("./cli-store-search.js");
async function run(session, { db }) {
  refuseInsideOpenCode("Nothing can be dismissed", "/companion");
  const id = session.trim();
  const paths = projectPaths(process.cwd());
  const known = knownStores(paths.dataDir, () => {});
  let storeDir;
  for (const each of projectFolders(paths))
    if (hasRecord(recordsFolder({ storeDir: each }), id))
      storeDir ??= each;
  let dbPaths;
  if (!storeDir)
    dbPaths = [await (await storeSearch()).storeWithRoot(id, db, known)];
  else if (db !== undefined)
    dbPaths = [(await storeSearch()).namedStore(db)];
  else
    dbPaths = known.flatMap(({ label, dbPath }) => label === import_node_path9.basename(storeDir) ? dbPath : []);
  const at = Date.now();
  if (storeDir)
    leaveDismissal(recordsFolder({ storeDir }), id, at);
  for (const dbPath of dbPaths)
    appendEvent(dbPath, { type: "dismissed", at, session: id });
  tell(`Dismissed ${id}. A prompt that is still open, or a turn that hangs, stays listed.`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = { run: null });

import {
  sha256,
  homedir
} from "./cli-4tm5rjkg.js";

// src/support/time.ts
var HOUR_MS = 60 * 60000;
var DAY_MS = 24 * HOUR_MS;
var WEEK_MS = 7 * DAY_MS;
function describeMs(ms) {
  const [amount, unit] = ms >= 120000 && ms % 60000 === 0 ? [ms / 60000, "minute"] : [ms / 1000, "second"];
  return `${amount} ${unit}${amount === 1 ? "" : "s"}`;
}
var utcDay = (at) => new Date(at).toISOString().slice(0, 10);

// src/port/stakes.ts
var STAKES = ["routine", "destructive", "outward", "money", "access", "personal"];
var STAKES_IN_WORDS = {
  routine: "your settings leave routine choices to you",
  destructive: "it could lose data or disturb a running system",
  outward: "it reaches other people or systems",
  money: "it spends money",
  access: "it grants access or uses credentials",
  personal: "only you can know or sign off on this"
};
function toStakes(value) {
  return typeof value === "string" ? STAKES.find((kind) => kind === value.trim().toLowerCase()) : undefined;
}
function stakesBehind(reason, detail) {
  return reason === "stakes" || reason === "second-opinion" ? toStakes(detail) : undefined;
}

// src/core/paths.ts
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
function projectPaths(workingDirectory, env = process.env) {
  const folders = findFolders(workingDirectory, env);
  return withStoreDir(folders, sha256(folders.mainRoot, "hex"));
}
function findFolders(workingDirectory, env) {
  const directory = realPath(workingDirectory);
  const root = gitRoot(directory) ?? directory;
  const mainRoot = mainCheckout(root) ?? root;
  const dataDir = join(xdgFolder(env, "XDG_DATA_HOME", ".local/share"), "opencode", "storage", "companion");
  const globalConfigDir = join(xdgFolder(env, "XDG_CONFIG_HOME", ".config"), "opencode");
  return { directory, root, mainRoot, dataDir, globalConfigDir };
}
var defaultDbPath = ({ storeDir }) => join(storeDir, "telemetry.db");
var recordsFolder = ({ storeDir }) => join(storeDir, "sessions");
var snapshotsFolder = ({ storeDir }) => join(storeDir, "snapshots");
var queueFolder = ({ storeDir, root }) => join(storeDir, "queue", sha256(root, "hex").slice(0, 16));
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
function withStoreDir(folders, mainRootHash) {
  const words = basename(folders.mainRoot).match(/[\p{L}\p{N}]+/gu) ?? ["project"];
  const readable = Array.from(words.join("-")).slice(0, 40).join("");
  return { ...folders, storeDir: join(folders.dataDir, `${readable}-${mainRootHash.slice(0, 12)}`) };
}

export { HOUR_MS, DAY_MS, WEEK_MS, describeMs, utcDay, STAKES, STAKES_IN_WORDS, stakesBehind, projectPaths, defaultDbPath, recordsFolder, snapshotsFolder, queueFolder, homeFolder, foldersDown };

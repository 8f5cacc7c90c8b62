// src/support/text.ts
import { inspect } from "node:util";
var LINE_BREAKS_AND_TABS = /[\t\n\v\f\r\u0085\u2028\u2029]+/g;
var ESCAPES = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[!-/]*[0-~]/g;
var CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;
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
function spellOut(character) {
  return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}>`;
}

// src/cli/terminal.ts
import { pipeline } from "node:stream/promises";

// src/features/adaptive-telemetry/store/files.ts
import {
  closeSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  realpathSync,
  writeFileSync
} from "node:fs";
import { dirname, join, resolve } from "node:path";
var FILE_MODE = 384;
var FOLDER_MODE = 448;
var CHUNK_BYTES = 256 * 1024;
var SET_ASIDE_PREFIX = "corrupt-";
function storeFiles(dbPath) {
  let database = dbPath;
  bestEffort(() => {
    if (lstatSync(dbPath).isSymbolicLink())
      database = resolve(realpathSync(dirname(dbPath)), readlinkSync(dbPath));
  });
  const folder = `${database}.d`;
  return {
    database,
    folder,
    journal: join(folder, "journal"),
    summary: join(folder, "summary.json"),
    archives: join(folder, "archives"),
    exports: join(folder, "exports"),
    hints: join(folder, "hints")
  };
}
function uniqueName() {
  return `${Date.now().toString(36)}-${crypto.randomUUID().slice(-12)}`;
}
function errorCode(error) {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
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
function namesIn(folder) {
  return ifPresent(() => readdirSync(folder)) ?? [];
}
function withFile(path, flags, use) {
  const fd = openSync(path, flags, FILE_MODE);
  try {
    return use(fd);
  } finally {
    closeSync(fd);
  }
}
function readInChunks(fd) {
  const bytes = Buffer.allocUnsafe(fstatSync(fd).size);
  let filled = 0;
  while (filled < bytes.length) {
    const count = readSync(fd, bytes, filled, Math.min(CHUNK_BYTES, bytes.length - filled), filled);
    if (count === 0)
      break;
    filled += count;
  }
  return bytes.subarray(0, filled);
}
function writeDurably(fd, bytes) {
  for (let start = 0;start < bytes.length; start += CHUNK_BYTES) {
    writeFileSync(fd, bytes.subarray(start, start + CHUNK_BYTES));
  }
  fsyncSync(fd);
}

// src/cli/terminal.ts
var ERASE_LINE = "\r\x1B[K";
var useColor = () => process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
async function print(pieces) {
  try {
    await pipeline(pieces, process.stdout, { end: false });
  } catch (error) {
    if (errorCode(error) !== "EPIPE" && errorCode(error) !== "EOF")
      throw error;
  }
}
process.stdout.on("error", () => {});
function tell(message) {
  progress("");
  process.stderr.write(`${terminalSafe(message)}
`);
}
function progress(message) {
  if (process.stderr.isTTY)
    process.stderr.write(ERASE_LINE + message);
}
var count = (amount, noun) => `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;

export { terminalSafe, describeError, shorten, spellOut, FILE_MODE, FOLDER_MODE, CHUNK_BYTES, SET_ASIDE_PREFIX, storeFiles, uniqueName, errorCode, ifPresent, bestEffort, namesIn, withFile, readInChunks, writeDurably, useColor, print, tell, progress, count };

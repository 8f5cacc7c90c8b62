// src/support/builtins.ts
import { createRequire } from "node:module";
function onFirstUse(name) {
  let loaded;
  return () => loaded ?? (loaded = createRequire(import.meta.url)(name));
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
var uptime = () => os().uptime();
var inspect = (value, options) => util().inspect(value, options);
var isDeepStrictEqual = (a, b) => Object.is(a, b) || util().isDeepStrictEqual(a, b);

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
function shortenInMiddle(text, length) {
  if (text.length <= length)
    return text;
  return shorten(text, length / 2) + text.slice(-length / 2).replace(/^[\udc00-\udfff]/, "");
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

// src/cli/terminal.ts
import { fstatSync, writeFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
var ERASE_LINE = "\r\x1B[K";
var useColor = () => process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
async function print(pieces) {
  const { fd, isTTY } = process.stdout;
  const target = fstatSync(fd);
  try {
    if (isTTY || target.isFIFO() || target.isSocket())
      await pipeline(pieces, process.stdout, { end: false });
    else
      for await (const piece of pieces)
        writeFileSync(fd, piece);
  } catch (error) {
    const code = errorCode(error);
    if (code !== "EPIPE" && code !== "EOF")
      throw code ? new Error("The output is incomplete", { cause: error }) : error;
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

export { spawn, spawnSync, sha256, homedir, hostname, uptime, isDeepStrictEqual, withoutEscapes, terminalSafe, describeError, errorCode, shorten, shortenInMiddle, quoteForShell, excerpt, spellOut, useColor, print, tell, progress, count };

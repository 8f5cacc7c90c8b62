// src/destinations/supervisor.ts
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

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
var homedir = () => os().homedir();
var hostname = () => os().hostname();
var uptime = () => os().uptime();
var inspect = (value, options) => util().inspect(value, options);

// src/support/kill.ts
function killWithChildren(child) {
  if (!child.pid)
    return;
  try {
    if (process.platform !== "win32")
      process.kill(-child.pid, "SIGKILL");
    else
      spawnSync(`${process.env.SystemRoot}\\System32\\taskkill.exe`, ["/t", "/f", "/pid", `${child.pid}`], {
        windowsHide: true
      });
  } catch {}
  child.kill("SIGKILL");
}

// src/support/text.ts
var ESCAPES = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[!-/]*[0-~]/g;
var SPELT_OUT_COLOURS = /\\(?:x1b|u001b|033|e)\[[\d;]{0,30}m/gi;
var INVISIBLE = /[^\P{Cc}\t\n]|[\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;
var withoutEscapes = (text) => text.replace(ESCAPES, "").replace(SPELT_OUT_COLOURS, "").replace(/\r\n?|[\v\f\u0085]/g, `
`).replace(INVISIBLE, "");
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
function spellOut(character) {
  return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}>`;
}

// src/destinations/run-program.ts
var MAX_OUTPUT_CHARS = 1e4;
function runProgram(run, env = process.env) {
  return new Promise((resolve, reject) => {
    const child = spawn(run.program, run.args, {
      cwd: homedir(),
      env,
      stdio: ["pipe", "ignore", run.readErrors ? "pipe" : "ignore"],
      detached: process.platform !== "win32",
      windowsHide: true
    });
    if (!run.readErrors)
      child.unref();
    child.stdin?.on("error", () => {}).end(run.input);
    let errors = "";
    child.stderr?.setEncoding("utf8").on("data", (text) => errors = (errors + text).slice(0, MAX_OUTPUT_CHARS));
    const timer = setTimeout(() => {
      killWithChildren(child);
      resolve({ kind: "timed-out" });
    }, run.timeoutMs).unref();
    child.on("error", (error) => {
      clearTimeout(timer);
      reject(error);
    });
    child.on("close", (code, signal) => {
      clearTimeout(timer);
      resolve({ kind: "ended", code, signal, errors });
    });
  }).catch((error) => ({ kind: "not-started", code: errorCode(error) }));
}

// src/destinations/supervisor.ts
var WAITS_MS = [2000, 3000, 1e4];
var REQUEST_TIMEOUT_MS = 5000;
async function request({ url, ...init }) {
  for (const ms of WAITS_MS) {
    await sleep(ms);
    const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    if ((await fetch(url, { ...init, signal, redirect: "manual" }).catch(() => {
      return;
    }))?.ok)
      return;
  }
}
setInterval(() => {}, 60000);
var job = JSON.parse(await text(process.stdin));
if ("url" in job) {
  await request(job);
  process.exit();
}
var ending = await runProgram(job, { ...process.env, BUN_BE_BUN: undefined });
process.stdout.on("error", () => {}).write(JSON.stringify(ending), () => process.exit());

import {
  entryOf,
  run2
} from "./cli-w3nbrm23.js";
import {
  queueFolder,
  redact,
  readDuration,
  readSetup,
  tellWithoutWaiting,
  tell
} from "./cli-b5f3re32.js";
import {
  ProcessId,
  thisProcess,
  isRunning
} from "./cli-ev0a4k4j.js";
import {
  pinFile,
  pinCheck,
  awaySummaryLines,
  hostVersion
} from "./cli-am9gy2cv.js";
import {
  killWithChildren
} from "./cli-vpxqq60e.js";
import {
  describeTask,
  openQueue,
  REPAIR_HINT,
  readSwitches,
  writeSwitches,
  afterSwitch,
  findSwitches
} from "./cli-qg82jhs9.js";
import {
  writeWhole
} from "./cli-qsv0xfs6.js";
import"./cli-zpetcrg5.js";
import"./cli-av3p7p5c.js";
import {
  spawn,
  terminalSafe,
  describeError,
  quoteForShell,
  parse,
  WEEK_MS,
  shortHash
} from "./cli-cf40ap1k.js";

// src/cli/commands/queue-run.ts
import { rmSync as rmSync2 } from "node:fs";
import { join as join2 } from "node:path";
import { setTimeout as sleep2 } from "node:timers/promises";

// src/core/switches/messages.ts
var awayUnavailable = (problem = "") => `Away mode cannot be switched on until the config is mended and OpenCode is restarted. ${problem}`.trimEnd();
var notSwitched = (problem) => `Nothing was switched: ${problem}`;

// src/support/in-turn.ts
import { readdirSync, readFileSync, realpathSync, rmSync, statSync, utimes } from "node:fs";
import { join } from "node:path";

// src/support/one-at-a-time.ts
function oneAtATime() {
  let last = Promise.resolve();
  return (work) => {
    const result = last.then(() => work());
    last = result.catch(() => {});
    return result;
  };
}

// src/support/timers.ts
function after(signal, ms, run) {
  const cancel = untilAborted(signal, () => setTimeout(() => {
    cancel();
    run();
  }, ms));
  return cancel;
}
var every = (signal, ms, run) => untilAborted(signal, () => setInterval(run, ms));
function untilAborted(signal, start) {
  if (signal.aborted)
    return () => {};
  const timer = start().unref();
  function cancel() {
    clearTimeout(timer);
    signal.removeEventListener("abort", cancel);
  }
  signal.addEventListener("abort", cancel);
  return cancel;
}
function pause(signal, ms) {
  return new Promise((resolve) => {
    function end() {
      signal.removeEventListener("abort", end);
      resolve();
    }
    if (signal.aborted)
      return resolve();
    signal.addEventListener("abort", end);
    after(signal, ms, end);
  });
}

// src/support/in-turn.ts
var RETRY_MS = 100;
var TOUCH_MS = 1e4;
var STALE_MS = 60000;
var queues = new Map;
async function inTurn(lockFolder, directory, signal, work) {
  signal.throwIfAborted();
  const key = shortHash(realpathSync.native(directory), 16);
  const queue = queues.get(lockFolder + key) ?? oneAtATime();
  queues.set(lockFolder + key, queue);
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(signal.reason);
    signal.addEventListener("abort", giveUp);
    queue(() => {
      signal.removeEventListener("abort", giveUp);
      return withClaim(lockFolder, key, signal, work);
    }).then(resolve, reject);
  });
}
async function withClaim(folder, key, signal, work) {
  const claim = await waitForClaim(folder, key, signal);
  const held = new AbortController;
  every(held.signal, TOUCH_MS, () => utimes(claim, new Date, new Date, () => {}));
  try {
    return await work();
  } finally {
    held.abort();
    rmSync(claim, { force: true });
  }
}
async function waitForClaim(folder, key, signal) {
  for (;; ) {
    signal.throwIfAborted();
    const own = `${key}-${crypto.randomUUID()}.json`;
    writeWhole(join(folder, own), JSON.stringify(thisProcess()));
    const others = readdirSync(folder).filter((name) => name !== own && name.startsWith(key) && name.endsWith(".json"));
    if (others.every((name) => dropIfDead(join(folder, name))))
      return join(folder, own);
    rmSync(join(folder, own), { force: true });
    await pause(signal, RETRY_MS * (1 + Math.random()));
  }
}
function dropIfDead(claim) {
  const seenAt = statSync(claim, { throwIfNoEntry: false })?.mtimeMs;
  if (seenAt === undefined)
    return true;
  const isStale = Math.abs(Date.now() - seenAt) > STALE_MS;
  const holder = holderOf(claim);
  if ((holder && isRunning(holder, isStale ? seenAt : undefined)) ?? !isStale)
    return false;
  rmSync(claim, { force: true });
  return true;
}
function holderOf(claim) {
  try {
    return parse(ProcessId, JSON.parse(readFileSync(claim, "utf8")));
  } catch {
    return;
  }
}

// src/cli/away-duration.ts
function awayDuration(text) {
  if (text === undefined)
    return;
  const ms = readDuration(text.toLowerCase());
  if (ms === undefined || ms < 1000 || ms > WEEK_MS)
    throw new Error(`--for must be a duration of up to 7 days, such as 60h, not "${text}".`);
  return ms;
}

// src/cli/inside-opencode.ts
var isInsideOpenCode = () => process.env.OPENCODE === "1" || process.env.OPENCODE_TERMINAL === "1";
function refuseInsideOpenCode(what, instead) {
  if (isInsideOpenCode())
    throw new Error(`${what} from a shell that OpenCode started, since an agent may be using it. Use a terminal of your own, or ${instead}.`);
}

// src/cli/own-host.ts
import { spawn as spawn2 } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

// src/support/watcher.ts
import { dirname } from "node:path";
var POSIX_SCRIPT = String.raw`
list() {
  if [ -r /proc/self/stat ]; then
    grep -lsF "$2=" /proc/[0-9]*/environ | awk -F/ '{ print $3, 0, "marked" }'
    cat /proc/[0-9]*/stat | awk '{ pid = $1; sub(/.*\) /, ""); print pid, $2, $3, $4 }'
  else
    ps -AEww -o pid= -o ppid= -o pgid= -o command= | awk -v name="$2" '{ print $1, $2, $3, index($0, name "=") ? "marked" : 0 }'
  fi | awk -v root="$1" '
    $2 { parent[$1] = $2 }
    $3 == root || $4 == root || /marked/ { own[$1] }
    END {
      do { grew = 0; for (pid in parent) if (!(pid in own) && parent[pid] in own) { own[pid]; grew = 1 } } while (grew)
      for (pid in own) print pid
    }' | sort
}
trap '' HUP INT TERM PIPE
echo
read -r _
kill -s STOP -- "-$1"
for _ in 1 2 3 4 5 6 7 8 9 10; do
  found=$(list "$@")
  [ "$found" = "$stopped" ] && break
  kill -s STOP $found
  stopped=$found
  all="$all $found"
done
kill -s KILL -- "-$1" $all`;
var windowsScript = (pid) => [
  "$ErrorActionPreference = 'Stop'",
  `Add-Type -Namespace Companion -Name Job -MemberDefinition '${[
    "IntPtr CreateJobObject(IntPtr attributes, string name)",
    "bool SetInformationJobObject(IntPtr job, int kind, byte[] limits, int length)",
    "bool AssignProcessToJobObject(IntPtr job, IntPtr process)"
  ].map((signature) => `[DllImport("kernel32.dll")] public static extern ${signature};`).join(" ")}'`,
  "$job = [Companion.Job]::CreateJobObject([IntPtr]::Zero, [NullString]::Value)",
  "$limits = New-Object byte[] $(if ([IntPtr]::Size -eq 8) { 144 } else { 112 })",
  "$limits[17] = 0x20",
  "[void][Companion.Job]::SetInformationJobObject($job, 9, $limits, $limits.Length)",
  `[void][Companion.Job]::AssignProcessToJobObject($job, (Get-Process -Id ${pid}).Handle)`,
  "[Console]::Out.WriteLine()",
  "[Console]::In.ReadToEnd()"
].join("; ");
function letHostExit(child) {
  for (const handle of [child, child.stdin, child.stdout])
    if (handle && "unref" in handle && typeof handle.unref === "function")
      handle.unref();
}
function startWatcher(pid, variable) {
  const { SystemRoot, TEMP, TMP, PATH = "" } = process.env;
  const isWindows = process.platform === "win32";
  const program = isWindows ? `${SystemRoot}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe` : "/bin/sh";
  const args = isWindows ? ["-NoProfile", "-NonInteractive", "-Command", windowsScript(pid)] : ["-c", POSIX_SCRIPT, "companion-check-watcher", `${pid}`, variable];
  let watcher;
  const ended = new Promise((resolve) => {
    watcher = spawn(program, args, {
      cwd: dirname(program),
      env: isWindows ? { SystemRoot, TEMP, TMP } : { PATH: `/usr/bin:/bin:${PATH}`, LC_ALL: "C" },
      stdio: ["pipe", "pipe", "ignore"],
      detached: !isWindows,
      windowsHide: true
    });
    watcher.on("error", resolve).on("exit", resolve);
    watcher.stdin?.on("error", () => {});
    letHostExit(watcher);
  }).catch(() => {});
  return {
    ready: Promise.race([ended, new Promise((resolve) => watcher?.stdout?.once("data", resolve))]),
    async endAll() {
      watcher?.stdin?.end();
      await ended;
    }
  };
}

// src/cli/own-host.ts
var REQUEST_MS = 30000;
var GRACE_MS = 5000;
var KEPT_OUTPUT_CHARS = 2000;
async function newAddress(version, directory) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const address = probe.address();
  await once(probe.close(), "close");
  return {
    isV1: version.startsWith("1."),
    directory,
    port: typeof address === "object" && address ? address.port : 0,
    password: randomBytes(24).toString("hex")
  };
}
function attachCommand({ isV1, directory, port }, passwordFile) {
  const [variable, url] = [isV1 ? "OPENCODE_SERVER_PASSWORD" : "OPENCODE_PASSWORD", `http://127.0.0.1:${port}`];
  const command = isV1 ? `opencode attach ${url} --dir ${quoteForShell(directory)}` : `opencode ${quoteForShell(directory)} --server ${url}`;
  const password = `$(cat ${quoteForShell(passwordFile)})`;
  return process.platform === "win32" ? `$env:${variable} = ${password}; ${command}` : `${variable}="${password}" ${command}`;
}
function startHost({ isV1, directory, port, password }) {
  const serve = `opencode serve --hostname 127.0.0.1 --port ${port}`;
  const [program = "", ...args] = process.platform === "win32" ? ["cmd.exe", "/d", "/c", serve] : serve.split(" ");
  const variable = `COMPANION_HOST_${randomBytes(8).toString("hex")}`;
  const child = spawn2(program, args, {
    cwd: directory,
    env: {
      ...process.env,
      OPENCODE_SERVER_USERNAME: "opencode",
      OPENCODE_SERVER_PASSWORD: password,
      OPENCODE_PASSWORD: password,
      [variable]: "1"
    },
    stdio: ["ignore", "pipe", "pipe"],
    detached: process.platform !== "win32",
    windowsHide: true
  });
  let output = "";
  let hasEnded = false;
  let isListening = false;
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text) => output = (output + text).slice(-KEPT_OUTPUT_CHARS));
  const ended = new Promise((resolve) => child.on("error", resolve).on("exit", resolve)).then(() => hasEnded = true);
  const watcher = child.pid === undefined ? undefined : startWatcher(child.pid, variable);
  return {
    pid: child.pid,
    hasEnded: () => hasEnded,
    lastWords: () => terminalSafe(redact(output.replaceAll(password, "[redacted]")).trim().split(`
`).slice(-3).join(" ")),
    async loadProject(signal) {
      if (hasEnded || !(isListening ||= /listening on/.test(output)))
        return false;
      const url = new URL(isV1 ? "/agent" : "/api/agent", `http://127.0.0.1:${port}`);
      url.searchParams.set(isV1 ? "directory" : "location[directory]", directory);
      const headers = { authorization: `Basic ${btoa(`opencode:${password}`)}` };
      const response = await fetch(url, {
        headers,
        signal: AbortSignal.any([signal, AbortSignal.timeout(REQUEST_MS)])
      }).catch(() => {
        return;
      });
      await response?.body?.cancel();
      return response?.ok === true;
    },
    async end() {
      if (!hasEnded && process.platform !== "win32") {
        child.kill("SIGTERM");
        await Promise.race([ended, sleep(GRACE_MS, undefined, { ref: false })]);
      }
      await Promise.race([watcher?.endAll(), sleep(GRACE_MS, undefined, { ref: false })]);
      if (!hasEnded)
        killWithChildren(child);
      for (const stream of [child.stdout, child.stderr])
        stream.destroy();
    }
  };
}

// src/cli/pin-check.ts
var REFUSAL = "the check cannot be changed from a shell that OpenCode started, since an agent may be using it. Use a terminal of your own, or /companion-away.";
var NOT_PINNED = "The check stays as it was last pinned, since OpenCode started this shell.";
function pinForPerson({ paths, loaded }, choice) {
  const isInside = isInsideOpenCode();
  if (isInside && choice === undefined)
    return void tell(NOT_PINNED);
  const problem = isInside ? REFUSAL : pinCheck(pinFile(paths), loaded.config.awayMode.check, choice);
  if (problem && choice !== undefined)
    throw new Error(notSwitched(problem));
  return problem;
}

// src/cli/commands/queue-run.ts
var MAX_RESTARTS = 3;
var POLL_MS = 250;
var LOAD_AGAIN_MS = 20000;
var START_MS = 180000;
var LAST_CALLS_MS = 4000;
var OTHER_RUN_MS = 1000;
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
async function run(options) {
  refuseInsideOpenCode("The queue cannot be run", "/companion-away");
  const forMs = awayDuration(options.for);
  const setup = readSetup();
  const { storeDir, mainRoot } = setup.paths;
  const startedAt = Date.now();
  const turn = AbortSignal.timeout(OTHER_RUN_MS);
  let failure;
  await inTurn(join2(storeDir, "queue-run"), mainRoot, turn, () => runNight(setup, forMs, startedAt).catch((error) => failure = error)).catch((error) => {
    throw turn.aborted ? new Error("Another companion queue run is at work in this project.") : error;
  });
  if (failure)
    tell(describeError(failure));
  await run2({ since: new Date(startedAt - 1).toISOString(), exitCode: true });
  if (failure)
    process.exitCode ||= 1;
}
var hasTasks = (queue) => queue.count("waiting") + queue.count("started") > 0;
async function runNight(setup, forMs, startedAt) {
  const queue = openQueue(queueFolder(setup.paths));
  if (queue.hold()?.reason === "budget" || queue.hold()?.reason === "elsewhere")
    queue.release();
  if (!hasTasks(queue) || queue.hold())
    return tell(`The queue is ${hasTasks(queue) ? "held" : "empty"}, so OpenCode was not started.`);
  const before = findSwitches(setup);
  if (before.awayConfig === "unavailable")
    throw new Error(awayUnavailable(before.awayProblem));
  if (before.problem)
    throw new Error(`${before.problem} ${REPAIR_HINT}`);
  const version = hostVersion(process.env);
  if (!version)
    throw new Error("There is no opencode on the PATH that tells its version.");
  const address = await newAddress(version, setup.paths.directory);
  const passwordFile = join2(queue.folder, "password");
  const stopped = new AbortController;
  const stop = () => stopped.abort();
  for (const signal of SIGNALS)
    process.on(signal, stop);
  tellWithoutWaiting();
  const pinProblem = pinForPerson(setup, undefined);
  const night = afterSwitch(before.stored, { name: "away", on: true, forMs }, Date.now());
  const problem = pinProblem ?? writeSwitches(before.file, night);
  if (problem)
    throw new Error(notSwitched(problem));
  let host;
  try {
    writeWhole(passwordFile, address.password);
    for (const line of awaySummaryLines(setup, true))
      tell(line);
    tell(`To watch or step in: ${attachCommand(address, passwordFile)}`);
    const showProgress = createProgress(queue, startedAt);
    const isOver = () => stopped.signal.aborted || !hasTasks(queue) || queue.hold() !== undefined || hasAwayEnded(before.file, night);
    for (let restarts = 0;; restarts++) {
      host = startHost(address);
      tell(`OpenCode ${version} is starting, as process ${host.pid}.`);
      await keepLoaded(host, queue, () => (showProgress(), isOver()), stopped.signal);
      if (isOver())
        return;
      await host.end();
      if (restarts === MAX_RESTARTS)
        throw new Error(`OpenCode has stopped ${MAX_RESTARTS + 1} times, and is not started again. ${host.lastWords()}`);
      tell("OpenCode has stopped, and is started again.");
    }
  } finally {
    const { stored } = readSwitches(before.file);
    const notPutBack = stored.on === "away" && stored.resumeId === night.resumeId && writeSwitches(before.file, { ...before.stored, resumeId: night.resumeId });
    if (notPutBack)
      tell(`Away mode is still on: ${notPutBack}`);
    if (host && !host.hasEnded())
      await sleep2(LAST_CALLS_MS);
    await host?.end();
    rmSync2(passwordFile, { force: true });
    for (const signal of SIGNALS)
      process.off(signal, stop);
  }
}
function hasAwayEnded(file, night) {
  const { stored } = readSwitches(file);
  const lasting = stored.on === "pause" ? night : stored;
  return lasting.on !== "away" || Date.now() >= lasting.until;
}
async function keepLoaded(host, queue, isOver, signal) {
  const startedAt = Date.now();
  let [loadedAt, wasDriven] = [0, false];
  while (!isOver() && !host.hasEnded()) {
    if (Date.now() - loadedAt > LOAD_AGAIN_MS && await host.loadProject(signal))
      loadedAt = Date.now();
    wasDriven ||= queue.isDriven();
    if (!wasDriven && Date.now() - startedAt > START_MS)
      throw new Error(`The plugin has not taken up the queue. Is it installed, and of this version? See: companion doctor. ${host.lastWords()}`);
    await sleep2(POLL_MS);
  }
}
function createProgress(queue, since) {
  const told = new Set;
  let last = "";
  return () => {
    const now = `${queue.count("waiting")} ${queue.first("started")?.session?.prompted?.at}`;
    if (now === last)
      return;
    last = now;
    const { done, running, left } = entryOf(queue, since);
    const lines = [
      ...done.map((task) => `Ended    ${describeTask(task)}`),
      ...running.map((task) => `Started  ${describeTask(task)}`)
    ];
    for (const line of lines.filter((each) => !told.has(each)))
      tell(`${new Date().toTimeString().slice(0, 5)}  ${line} (${left.length} left)`);
    for (const line of lines)
      told.add(line);
  };
}
export {
  run
};

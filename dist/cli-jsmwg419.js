import {
  spawnSync,
  hostname,
  errorCode
} from "./cli-4tm5rjkg.js";

// src/support/process.ts
import { readFileSync, readlinkSync } from "node:fs";
import * as v from "valibot";

// src/support/expiring.ts
var expiringMap = (limits) => new ExpiringMap(limits);

class ExpiringMap {
  limits;
  entries = new Map;
  constructor(limits) {
    this.limits = limits;
  }
  get size() {
    return this.entries.size;
  }
  get(key) {
    const entry = this.entries.get(key);
    if (!entry)
      return;
    this.entries.delete(key);
    if (entry.expiresAt < performance.now())
      return;
    this.entries.set(key, entry);
    return entry.value;
  }
  peek(key) {
    const entry = this.entries.get(key);
    return entry && entry.expiresAt >= performance.now() ? entry.value : undefined;
  }
  has(key) {
    return this.peek(key) !== undefined;
  }
  set(key, value) {
    this.entries.delete(key);
    this.entries.set(key, { value, expiresAt: performance.now() + this.limits.ttlMs });
    if (this.entries.size > this.limits.max)
      this.entries.delete(this.entries.keys().next().value);
    return this;
  }
  delete(key) {
    return this.entries.delete(key);
  }
  clear() {
    this.entries.clear();
  }
  *[Symbol.iterator]() {
    for (const [key, { value }] of [...this.entries].toReversed())
      if (this.has(key))
        yield [key, value];
  }
  values() {
    return Array.from(this, ([, value]) => value);
  }
}

// src/support/process-without-proc.ts
var MAX_WAIT_MS = 5000;
var PS_LINE = /^(\S+) +(?:(?:(\d+)-)?(\d+):)?(\d+):(\d+)$/;
var starts = expiringMap({ max: 100, ttlMs: 1e4 });
var bootOfMac = () => process.platform === "darwin" ? outputOf("/usr/sbin/sysctl", "-n", "kern.bootsessionuuid") : undefined;
function startedAt(pid) {
  if (!starts.has(`${pid}`))
    starts.set(`${pid}`, { at: process.platform === "win32" ? askWindows(pid) : askPs(pid) });
  return starts.get(`${pid}`)?.at;
}
function askPs(pid) {
  const line = outputOf("/bin/ps", "-o", "stat=", "-o", "etime=", "-p", `${pid}`);
  const [, state, ...elapsed] = line?.match(PS_LINE) ?? [];
  if (!state)
    return;
  const [days = 0, hours = 0, minutes = 0, seconds = 0] = elapsed.map((part) => Number(part ?? 0));
  return state.startsWith("Z") ? Infinity : Date.now() - (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000;
}
var askWindows = (pid) => Date.parse(windowsProcess(pid, "CreationDate.ToUniversalTime().ToString('o')") ?? "") || undefined;
function windowsProcess(pid, property) {
  const powerShell = `${process.env.SystemRoot}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe`;
  const script = `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').${property}`;
  return outputOf(powerShell, "-NoProfile", "-NonInteractive", "-Command", script);
}
function outputOf(program, ...args) {
  const { status, stdout } = spawnSync(program, args, { stdio: "pipe", timeout: MAX_WAIT_MS, windowsHide: true });
  return status === 0 && String(stdout).trim() || undefined;
}

// src/support/process.ts
var ProcessId = v.object({
  pid: v.pipe(v.number(), v.integer(), v.minValue(1)),
  scope: v.string(),
  startTicks: v.optional(v.string())
});
var CLOCK_SLACK_MS = 60000;
var scope;
var thisScope = () => scope ??= bootOfMac() ?? [hostname(), fromProc(readText, "sys/kernel/random/boot_id"), fromProc(readlinkSync, "self/ns/pid")].join(" ");
var thisProcess = () => ({
  pid: process.pid,
  scope: thisScope(),
  startTicks: startTicksOf(process.pid)
});
var isOnThisMachine = (id) => id.scope === thisScope();
function isRunning(id, seenAt) {
  if (!isOnThisMachine(id))
    return;
  const { pid, startTicks } = id;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) === "ESRCH")
      return false;
    if (startTicks !== undefined && startTicksOf(pid) === undefined)
      return;
  }
  if (startTicks !== undefined)
    return startTicksOf(pid) === startTicks;
  if (seenAt === undefined)
    return;
  const start = startedAt(pid);
  return start === undefined ? undefined : start <= seenAt + CLOCK_SLACK_MS;
}
function startTicksOf(pid) {
  const fields = fromProc(readText, `${pid}/stat`)?.split(") ").at(-1)?.split(" ");
  return fields?.[0] === "Z" ? undefined : fields?.[19];
}
var readText = (path) => readFileSync(path, "utf8").trim();
function fromProc(read, name) {
  try {
    return read(`/proc/${name}`);
  } catch {
    return;
  }
}

// src/report/build/sums.ts
var sum = (items, amount) => items.reduce((total, item) => total + amount(item), 0);
var addUp = (tallies) => ({
  calls: sum(tallies, ({ calls }) => calls),
  failures: sum(tallies, ({ failures }) => failures),
  attempts: sum(tallies, ({ attempts }) => attempts),
  failedAttempts: sum(tallies, ({ failedAttempts }) => failedAttempts)
});
function grouped(rows, keyOf, sumsOf) {
  const groups = new Map;
  for (const row of rows) {
    const key = keyOf(row);
    const id = Object.values(key).join("\x00");
    const group = groups.get(id) ?? { key, rows: [] };
    groups.set(id, group);
    group.rows.push(row);
  }
  return [...groups].toSorted(([a], [b]) => a < b ? -1 : 1).map(([, group]) => ({ ...group.key, ...sumsOf(group.rows) }));
}

// src/report/outcomes.ts
var OUTCOMES = ["failing", "blocked", "unfinished", "done", "verified"];
var CHECK_STATUSES = ["passed", "failed", "timed-out", "stale"];
var FILE_DOUBTS = ["overlap", "late-start", "restart"];
var HOLD_REASONS = ["failing", "aborted", "gave-up", "cannot-start", "elsewhere", "budget"];

export { ProcessId, thisProcess, isOnThisMachine, isRunning, sum, addUp, grouped, OUTCOMES, CHECK_STATUSES, FILE_DOUBTS, HOLD_REASONS };

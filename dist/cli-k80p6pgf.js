import {
  awaySetup
} from "./cli-n7fq9802.js";
import {
  writeWhole
} from "./cli-vdjsdxgg.js";
import {
  HOUR_MS
} from "./cli-z950tm7e.js";
import {
  describeError,
  errorCode
} from "./cli-4tm5rjkg.js";

// src/core/switches/file.ts
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
var MAX_BYTES = 4096;
var resumeId = v.optional(v.string());
var Content = v.pipe(v.string(), v.parseJson(), v.variant("on", [
  v.object({ on: v.picklist(["nothing", "pause"]), resumeId }),
  v.object({
    on: v.literal("away"),
    since: v.optional(v.number()),
    leftAt: v.optional(v.number()),
    until: v.pipe(v.number(), v.maxValue(8640000000000000)),
    resumeId
  })
]));
var REPAIR_HINT = 'Run "companion pause off" or "companion pause on" to write it anew, or delete it.';
var switchFile = ({ storeDir }) => join(storeDir, "switches.json");
function readSwitches(file, last) {
  const unreadable = (cause) => ({
    stored: { on: "pause" },
    problem: `${file} cannot be read (${cause}), so this project counts as paused.`
  });
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats)
      return { stored: { on: "nothing" } };
    const stamp = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
    if (last?.stamp === stamp)
      return last;
    if (!stats.isFile())
      return unreadable("it is not a regular file");
    const parsed = v.safeParse(Content, stats.size > MAX_BYTES ? "" : readFileSync(file, "utf8"));
    return parsed.success ? { stored: parsed.output, stamp } : unreadable("it is damaged");
  } catch (error) {
    const isAbsent = errorCode(error) === "ENOTDIR" || errorCode(error) === "ENOENT";
    return isAbsent ? { stored: { on: "nothing" } } : unreadable(describeError(error));
  }
}
function writeSwitches(file, stored) {
  try {
    writeWhole(file, JSON.stringify(stored), true);
    return;
  } catch (error) {
    return `${file} cannot be written (${describeError(error)}).`;
  }
}

// src/core/switches/rules.ts
var AWAY_LASTS_MS = 16 * HOUR_MS;
function stateOf(stored, config, now) {
  if (stored.on === "pause")
    return { paused: true, away: false };
  if (config === "on-request" && stored.on === "away" && now < stored.until)
    return { paused: false, away: true, awayUntil: stored.until };
  return { paused: false, away: config === "always" };
}
var sinceOf = ({ since, until }) => since ?? until - AWAY_LASTS_MS;
function afterSwitch(stored, { name, on, forMs }, now) {
  if (name === "pause" && on)
    return { on: "pause", resumeId: stored.resumeId };
  if (name === "away" && !on)
    return stored.on === "away" ? { on: "nothing", resumeId: stored.resumeId } : stored;
  const resumeId = crypto.randomUUID();
  const since = stored.on === "away" && now < stored.until ? sinceOf(stored) : now;
  const until = forMs === undefined ? Math.max(now + AWAY_LASTS_MS, stored.on === "away" ? stored.until : 0) : now + forMs;
  if (name === "away")
    return { on: "away", since, leftAt: now, until, resumeId };
  return stored.on === "away" ? { ...stored, resumeId } : { on: "nothing", resumeId };
}

// src/cli/switches.ts
function findSwitches({ paths, loaded }) {
  const file = switchFile(paths);
  const reading = readSwitches(file);
  const away = awaySetup(loaded);
  const { enabled, startPaused } = loaded.config.smartQuestions;
  const state = stateOf(reading.stored, away.awayConfig, Date.now());
  return { file, ...reading, ...away, ...state, startsPaused: enabled && startPaused };
}
var describeSwitches = (found) => [
  `Pause: ${describePause(found)}`,
  `Away mode: ${describeAway(found)}`
];
function describePause({ paused, startsPaused, awayUntil }) {
  if (paused)
    return "on";
  if (!startsPaused || awayUntil !== undefined)
    return "off";
  return "off, but smartQuestions.startPaused pauses OpenCode at each start, until you resume it";
}
function describeAway({ paused, awayConfig, awayUntil }) {
  if (awayConfig === "unavailable")
    return "off, and a mistake in the config keeps it off";
  if (awayConfig === "always")
    return paused ? "off until the pause ends" : "on, and the config keeps it on";
  if (awayUntil === undefined)
    return "off";
  const until = new Date(awayUntil).toLocaleString("en-GB", { weekday: "long", hour: "2-digit", minute: "2-digit" });
  return `on until ${until}`;
}

export { REPAIR_HINT, readSwitches, writeSwitches, afterSwitch, findSwitches, describeSwitches };

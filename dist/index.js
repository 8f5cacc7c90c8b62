import {
  startOf,
  spawnSync,
  isDeepStrictEqual,
  terminalSafe,
  describeError,
  errorCode,
  shorten,
  excerpt,
  spellOut,
  redact,
  description,
  gtValue,
  maxValue,
  parseJson,
  transform,
  is,
  array,
  boolean,
  literal,
  never,
  number,
  object,
  optional,
  picklist,
  string,
  tuple,
  union,
  unknown,
  variant,
  parse,
  pipe,
  safeParse,
  flag,
  wholeNumber,
  text,
  optionalText,
  textList,
  optionalModel,
  optionalPath,
  notificationsSettings,
  hasDestination,
  stakesBehind,
  createBoundary,
  createFeed,
  createAttention,
  handlingOf,
  expiringMap,
  HOUR_MS,
  DAY_MS,
  WEEK_MS,
  LATE_TIMER_MS,
  CATCH_UP_MS,
  describeMs,
  createFailureRuns,
  after,
  every,
  pause,
  withNegativeAnswerAsOk,
  onUserMessage,
  projectPathsAsync,
  defaultDbPath,
  homeFolder,
  foldersDown,
  DEFAULT_COUNTDOWN_MS,
  DEFAULT_HEADLESS_COUNTDOWN_MS,
  smartQuestionsSettings,
  wantsSecondOpinion,
  askedIn,
  parseModel,
  PLUGIN_ID,
  TEXT_PREFIX,
  STAKES_DESCRIPTION,
  toolGuidance,
  isFromGuardian
} from "./chunk-nnbyz73h.js";

// src/index.ts
import { createRequire as createRequire2 } from "node:module";

// src/server/companion.ts
import { setMaxListeners } from "node:events";
import { join as join7 } from "node:path";

// src/config/away.ts
function awaySetup({ config, problems }) {
  const awayProblem = problems.find(({ disables }) => disables.includes("awayMode"))?.message;
  const awayConfig = awayProblem ? "unavailable" : config.awayMode.enabled ? "always" : "on-request";
  return { awayConfig, awayProblem };
}

// src/config/debug-log.ts
import { lstatSync } from "node:fs";

// src/support/log.ts
import { appendFileSync, mkdirSync, renameSync, statSync } from "node:fs";
import { dirname } from "node:path";
var MAX_LOG_BYTES = 512 * 1024;
var MAX_LINE_LENGTH = 4000;
var LINE_START = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z (warn|debug) /;
function createLog({ file, debugFile }) {
  function appendDebug(line) {
    if (debugFile && !isNotOurLog(debugFile))
      quietly(() => append(debugFile, line()));
  }
  return {
    warn(message, cause) {
      const line = logLine("warn", cause === undefined ? message : `${message}: ${describeError(cause)}`);
      quietly(() => makeRoom(file, line));
      quietly(() => append(file, line));
      if (debugFile !== file)
        appendDebug(() => line);
    },
    debug: (message) => appendDebug(() => logLine("debug", message))
  };
}
function isNotOurLog(path) {
  try {
    const stats = statSync(path);
    if (!stats.isFile())
      return true;
    return stats.size === 0 ? !path.endsWith(".log") : !LINE_START.test(startOf(path, 32).toString());
  } catch (error) {
    return errorCode(error) !== "ENOENT";
  }
}
function logLine(level, message) {
  return `${new Date().toISOString()} ${level} ${terminalSafe(redact(message.slice(0, 2 * MAX_LINE_LENGTH)).slice(0, MAX_LINE_LENGTH))}
`;
}
function makeRoom(file, line) {
  if (statSync(file).size + Buffer.byteLength(line) > MAX_LOG_BYTES)
    renameSync(file, `${file}.1`);
}
function append(file, line) {
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false)
    return;
  mkdirSync(dirname(file), { recursive: true, mode: 448 });
  appendFileSync(file, line, { mode: 384 });
}
function quietly(write) {
  try {
    write();
  } catch {}
}

// src/features/adaptive-telemetry/settings.ts
var telemetrySettings = object({
  enabled: flag(true, "Keep a local record of how tools, agents and models perform."),
  dbPath: optionalPath("The SQLite file. Unset, it is `telemetry.db` in the project's folder under the data folder."),
  dedupWindow: wholeNumber(5000, "Identical calls within this time make one row. 0 merges none."),
  retentionDays: wholeNumber(0, "Rows older than this are dropped, while totals stay. 0 keeps all.", { max: 36500 }),
  storeText: flag(true, "Store session titles and the text of questions, with credentials redacted. Off, neither is stored."),
  tools: flag(true, "Offer the `adaptive_*` tools to the model."),
  experimentalActive: flag(false, "Tell the model which tools have been failing.")
});

// src/features/away-mode/settings.ts
var DOLLARS = "an amount in dollars above 0";
var awayModeSettings = object({
  enabled: flag(false, "Keep away mode on. Otherwise `/companion-away` or `companion away on` starts it for 16 hours."),
  waitMs: wholeNumber(600000, "How long a question or a permission prompt waits for a person.", { min: 1 }),
  retryMs: wholeNumber(60000, "The wait before a session that its provider failed is resumed. It doubles each time, up to 15 minutes.", { min: 1 }),
  fallbackModel: optionalModel("The model that a session moves to when its own cannot go on, as `provider/model`."),
  maxCost: optional(pipe(number(DOLLARS), gtValue(0, DOLLARS), description("Stop a session that has spent this many dollars, subagents included, since you last wrote in it.")))
});

// src/core/lazy-part.ts
var LOAD_AFTER_MS = 3000;
function lazyPart({ tellUser, log, shutdown }, feature, load) {
  const loadOrTell = () => load().catch((error) => {
    tellUser(`${feature} cannot load its code, and does nothing. If the plugin was updated, restart OpenCode.`);
    throw error;
  });
  const loadEarly = () => loadOrTell().then(() => log.debug(`${feature} is fully loaded`), (error) => log.warn(`${feature} failed to load`, error));
  after(shutdown, LOAD_AFTER_MS, loadEarly);
  return loadOrTell;
}

// src/features/task-guard/settings.ts
var taskGuardSettings = object({
  enabled: flag(true, "Repair empty, cut or failed subagent results before the parent reads them."),
  stallMs: wholeNumber(1800000, "A subagent that shows no progress for this long is stopped, and a session is reported as stalled. 0 never does."),
  lateResultWaitMs: wholeNumber(180000, "Longest wait for a subagent that an error or a content filter stopped. 0 does not wait."),
  lateResultIdleMs: wholeNumber(30000, "The wait for a stopped subagent ends once it has been idle for this long, or for 1.5 seconds after an error."),
  finalizeTimeoutMs: wholeNumber(180000, "The finalizer's turn is aborted after this long.", { min: 1 }),
  pollMs: wholeNumber(1000, "How often a subagent is checked during a wait.", { min: 1 }),
  maxBytes: wholeNumber(49152, "Size limit of a repaired result. Its start and end are kept.", { min: 1024 }),
  finalizerAgent: text("task-result-guard-finalizer", "Name of the hidden agent that writes a missing report."),
  finalizerModel: optionalModel("The finalizer's model, as `provider/model`. Unset, it is the subagent's own."),
  finalizerReasoningEffort: optionalText("Reasoning effort of the finalizer's turn, such as `low`."),
  finalizeAgentPrefixes: textList(["eye-"], "Agents whose name starts with one of these must write `finalMarker`."),
  finalMarker: text("## Verdict", "The line that such an agent's report must contain to count as complete."),
  finalizeIncomplete: flag(true, "Run the finalizer for an empty, unfinished, cut or compacted result."),
  minReportChars: wholeNumber(200, "Earlier text of at least this length replaces an empty result, if no work followed it.")
});

// src/config/schema.ts
var FEATURES = ["smartQuestions", "taskGuard", "adaptiveTelemetry", "awayMode", "notifications"];
var configSchema = object({
  smartQuestions: optional(smartQuestionsSettings, {}),
  taskGuard: optional(taskGuardSettings, {}),
  adaptiveTelemetry: optional(telemetrySettings, {}),
  awayMode: optional(awayModeSettings, {}),
  notifications: optional(notificationsSettings, {}),
  debugLog: optionalPath("A file for append-only diagnostics, created with mode 0600. Unset or empty, there is none.")
});
var olderSpellings = {
  recommendedMarker: optionalText("One marker, in place of `recommendedMarkers`."),
  manualMarker: optionalText("One marker, in place of `manualMarkers`."),
  debugLog: optionalPath("The same as the top-level `debugLog`."),
  requireExactlyOneRecommendation: optional(pipe(boolean("true or false"), description("Has no effect.")))
};
var ENVIRONMENT_VARIABLES = {
  OPENCODE_TASK_RESULT_WAIT_MS: "lateResultWaitMs",
  OPENCODE_TASK_FINALIZE_TIMEOUT_MS: "finalizeTimeoutMs",
  OPENCODE_TASK_RESULT_POLL_MS: "pollMs",
  OPENCODE_TASK_RESULT_MAX_BYTES: "maxBytes",
  OPENCODE_TASK_FINALIZER_AGENT: "finalizerAgent",
  OPENCODE_TASK_FINALIZER_MODEL: "finalizerModel",
  OPENCODE_TASK_FINALIZER_REASONING_EFFORT: "finalizerReasoningEffort"
};
var SETTINGS = new Map(flatten(configSchema.entries, ""));
var takesDuration = (key) => key.endsWith("Ms") || key.endsWith("dedupWindow");
var takesNames = (key) => /\.(?:excludeAgents|answerStakes|finalizeAgentPrefixes|finalizerAgent|on|\w+Model)$/.test(key);
var isDestination = (key) => /^notifications\.(?:command|ntfy)\b/.test(key);
function featureOf(key) {
  return FEATURES.find((feature) => key === feature || key.startsWith(`${feature}.`));
}
function flatten(entries, prefix) {
  return Object.entries(entries).flatMap(([name, schema]) => isGroup(schema) ? flatten(schema.wrapped.entries, `${prefix}${name}.`) : [[prefix + name, schema]]);
}
function isGroup(schema) {
  return "wrapped" in schema && schema.wrapped instanceof Object && "entries" in schema.wrapped;
}
var featureSwitches = (config) => ({
  ...Object.fromEntries(FEATURES.map((feature) => [feature, config[feature].enabled])),
  notifications: config.notifications.enabled && hasDestination(config.notifications)
});

// src/config/problems.ts
var FEATURE_IS = {
  smartQuestions: "Smart questions is",
  taskGuard: "Task guard is",
  adaptiveTelemetry: "Adaptive telemetry is",
  awayMode: "Away mode is",
  notifications: "Notifications are"
};
function unreadable(place, cause) {
  const message = compose(place, cause, "Every feature is off");
  return { kind: "unreadable", ...place, disables: FEATURES, message };
}
function invalid(place, key, complaint) {
  const feature = featureOf(key);
  const message = compose(place, `${key} ${complaint}`, feature ? `${FEATURE_IS[feature]} off` : "It is ignored");
  return { kind: "invalid", ...place, key, disables: feature ? [feature] : [], message };
}
function notGlobal(place, key) {
  const cause = `${key} can be set only in your global companion.json`;
  return { kind: "not-global", ...place, key, disables: [], message: compose(place, cause, "It is ignored") };
}
function notPrivate(place, key, own) {
  const cause = `${key} is true, but you have switched it off in ${own.source}`;
  return { kind: "not-private", ...place, key, disables: [], message: compose(place, cause, "It stays off") };
}
function unknownKey(place, group, name, nearest) {
  const key = group ? `${group}.${name}` : name;
  const cause = `unknown key ${quote(key)} (the nearest known key is "${nearest}")`;
  const mayBeOffSwitch = group === "" || group === "smartQuestions";
  const effect = mayBeOffSwitch ? `${FEATURE_IS.smartQuestions} off, in case that was meant to stop it` : "It is ignored";
  const disables = mayBeOffSwitch ? ["smartQuestions"] : [];
  return { kind: "unknown-key", ...place, key, disables, message: compose(place, cause, effect) };
}
function quote(value) {
  const hide = (name, inner) => /^(?:token|ntfy|command)$/i.test(name) ? "…" : inner;
  const json = typeof value === "number" ? String(value) : JSON.stringify(value, hide);
  return json.length > 80 ? `${json.slice(0, 79)}…` : json;
}
function describePlace({ source, line }) {
  return line === undefined ? source : `${source}, line ${line}`;
}
function compose(place, cause, effect) {
  return terminalSafe(`${describePlace(place)}: ${cause}. ${effect}.`);
}

// src/config/tracked.ts
import { basename, dirname as dirname2 } from "node:path";
var GIT_TIMEOUT_MS = 2000;
var isTracked = (file) => askGit(file) === 0;
var isKnownToBeUntracked = (file) => askGit(file) === 1;
function askGit(file) {
  const args = ["-c", "core.fsmonitor=false", "ls-files", "--error-unmatch", `:(icase)${basename(file)}`];
  return spawnSync("git", args, { cwd: dirname2(file), stdio: "ignore", timeout: GIT_TIMEOUT_MS }).status;
}

// src/config/debug-log.ts
function withoutUnsafeDebugLog(merged) {
  const { config, origins, problems } = merged;
  const origin = origins.debugLog;
  if (!config.debugLog || !origin || origin.layer === "default")
    return merged;
  const { layer, source, line } = origin;
  const refusal = whyUnsafe(config.debugLog, () => layer === "global" || layer === "local" && !isTracked(source));
  if (!refusal)
    return merged;
  return {
    config: { ...config, debugLog: undefined },
    origins: { ...origins, debugLog: { layer: "default" } },
    problems: [...problems, invalid({ source, line }, "debugLog", `names ${config.debugLog}, ${refusal}`)]
  };
}
function whyUnsafe(log, isUsersOwnSetting) {
  if (isNotOurLog(log))
    return "which is there already and is not this plugin's log";
  const stats = lstatSync(log, { throwIfNoEntry: false });
  if (stats ? stats.isFile() : /\.(log|txt)$/.test(log))
    return;
  if (isUsersOwnSetting())
    return;
  return stats ? "but a project's log may not be a link" : "but a project may only make a log whose name ends in .log or .txt";
}

// src/config/layers.ts
import { lstatSync as lstatSync2 } from "node:fs";
import { join, resolve } from "node:path";

// src/config/document.ts
import { isUtf8 } from "node:buffer";
import { readFileSync, statSync as statSync2 } from "node:fs";

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text, ignoreTrivia = false) {
  const len = text.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count, exact) {
    let digits = 0;
    let value = 0;
    while (digits < count || !exact) {
      let ch = text.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value = value * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value = value * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value = value * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits++;
    }
    if (digits < count) {
      value = -1;
    }
    return value;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text.length && text.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
        while (pos < text.length && isDigit(text.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text.length && (text.charCodeAt(pos) === 69 || text.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text.length && text.charCodeAt(pos) === 43 || text.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
        while (pos < text.length && isDigit(text.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text.charCodeAt(pos);
      if (ch === 34) {
        result += text.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result += '"';
            break;
          case 92:
            result += "\\";
            break;
          case 47:
            result += "/";
            break;
          case 98:
            result += "\b";
            break;
          case 102:
            result += "\f";
            break;
          case 110:
            result += `
`;
            break;
          case 114:
            result += "\r";
            break;
          case 116:
            result += "\t";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code = text.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text.charCodeAt(pos) === 10) {
        pos++;
        value += `
`;
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code) {
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      case 34:
        pos++;
        value = scanString();
        return token = 10;
      case 47:
        const start = pos - 1;
        if (text.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text.substring(start, pos);
          return token = 12;
        }
        if (text.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text.charCodeAt(pos);
            if (ch === 42 && text.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text.charCodeAt(pos))) {
          return token = 16;
        }
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token = 11;
      default:
        while (pos < len && isUnknownContentCharacter(code)) {
          pos++;
          code = text.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code) {
    if (isWhiteSpace(code) || isLineBreak(code)) {
      return false;
    }
    switch (code) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result;
    do {
      result = scanNext();
    } while (result >= 12 && result <= 15);
    return result;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token,
    getTokenValue: () => value,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes) {
  CharacterCodes[CharacterCodes["lineFeed"] = 10] = "lineFeed";
  CharacterCodes[CharacterCodes["carriageReturn"] = 13] = "carriageReturn";
  CharacterCodes[CharacterCodes["space"] = 32] = "space";
  CharacterCodes[CharacterCodes["_0"] = 48] = "_0";
  CharacterCodes[CharacterCodes["_1"] = 49] = "_1";
  CharacterCodes[CharacterCodes["_2"] = 50] = "_2";
  CharacterCodes[CharacterCodes["_3"] = 51] = "_3";
  CharacterCodes[CharacterCodes["_4"] = 52] = "_4";
  CharacterCodes[CharacterCodes["_5"] = 53] = "_5";
  CharacterCodes[CharacterCodes["_6"] = 54] = "_6";
  CharacterCodes[CharacterCodes["_7"] = 55] = "_7";
  CharacterCodes[CharacterCodes["_8"] = 56] = "_8";
  CharacterCodes[CharacterCodes["_9"] = 57] = "_9";
  CharacterCodes[CharacterCodes["a"] = 97] = "a";
  CharacterCodes[CharacterCodes["b"] = 98] = "b";
  CharacterCodes[CharacterCodes["c"] = 99] = "c";
  CharacterCodes[CharacterCodes["d"] = 100] = "d";
  CharacterCodes[CharacterCodes["e"] = 101] = "e";
  CharacterCodes[CharacterCodes["f"] = 102] = "f";
  CharacterCodes[CharacterCodes["g"] = 103] = "g";
  CharacterCodes[CharacterCodes["h"] = 104] = "h";
  CharacterCodes[CharacterCodes["i"] = 105] = "i";
  CharacterCodes[CharacterCodes["j"] = 106] = "j";
  CharacterCodes[CharacterCodes["k"] = 107] = "k";
  CharacterCodes[CharacterCodes["l"] = 108] = "l";
  CharacterCodes[CharacterCodes["m"] = 109] = "m";
  CharacterCodes[CharacterCodes["n"] = 110] = "n";
  CharacterCodes[CharacterCodes["o"] = 111] = "o";
  CharacterCodes[CharacterCodes["p"] = 112] = "p";
  CharacterCodes[CharacterCodes["q"] = 113] = "q";
  CharacterCodes[CharacterCodes["r"] = 114] = "r";
  CharacterCodes[CharacterCodes["s"] = 115] = "s";
  CharacterCodes[CharacterCodes["t"] = 116] = "t";
  CharacterCodes[CharacterCodes["u"] = 117] = "u";
  CharacterCodes[CharacterCodes["v"] = 118] = "v";
  CharacterCodes[CharacterCodes["w"] = 119] = "w";
  CharacterCodes[CharacterCodes["x"] = 120] = "x";
  CharacterCodes[CharacterCodes["y"] = 121] = "y";
  CharacterCodes[CharacterCodes["z"] = 122] = "z";
  CharacterCodes[CharacterCodes["A"] = 65] = "A";
  CharacterCodes[CharacterCodes["B"] = 66] = "B";
  CharacterCodes[CharacterCodes["C"] = 67] = "C";
  CharacterCodes[CharacterCodes["D"] = 68] = "D";
  CharacterCodes[CharacterCodes["E"] = 69] = "E";
  CharacterCodes[CharacterCodes["F"] = 70] = "F";
  CharacterCodes[CharacterCodes["G"] = 71] = "G";
  CharacterCodes[CharacterCodes["H"] = 72] = "H";
  CharacterCodes[CharacterCodes["I"] = 73] = "I";
  CharacterCodes[CharacterCodes["J"] = 74] = "J";
  CharacterCodes[CharacterCodes["K"] = 75] = "K";
  CharacterCodes[CharacterCodes["L"] = 76] = "L";
  CharacterCodes[CharacterCodes["M"] = 77] = "M";
  CharacterCodes[CharacterCodes["N"] = 78] = "N";
  CharacterCodes[CharacterCodes["O"] = 79] = "O";
  CharacterCodes[CharacterCodes["P"] = 80] = "P";
  CharacterCodes[CharacterCodes["Q"] = 81] = "Q";
  CharacterCodes[CharacterCodes["R"] = 82] = "R";
  CharacterCodes[CharacterCodes["S"] = 83] = "S";
  CharacterCodes[CharacterCodes["T"] = 84] = "T";
  CharacterCodes[CharacterCodes["U"] = 85] = "U";
  CharacterCodes[CharacterCodes["V"] = 86] = "V";
  CharacterCodes[CharacterCodes["W"] = 87] = "W";
  CharacterCodes[CharacterCodes["X"] = 88] = "X";
  CharacterCodes[CharacterCodes["Y"] = 89] = "Y";
  CharacterCodes[CharacterCodes["Z"] = 90] = "Z";
  CharacterCodes[CharacterCodes["asterisk"] = 42] = "asterisk";
  CharacterCodes[CharacterCodes["backslash"] = 92] = "backslash";
  CharacterCodes[CharacterCodes["closeBrace"] = 125] = "closeBrace";
  CharacterCodes[CharacterCodes["closeBracket"] = 93] = "closeBracket";
  CharacterCodes[CharacterCodes["colon"] = 58] = "colon";
  CharacterCodes[CharacterCodes["comma"] = 44] = "comma";
  CharacterCodes[CharacterCodes["dot"] = 46] = "dot";
  CharacterCodes[CharacterCodes["doubleQuote"] = 34] = "doubleQuote";
  CharacterCodes[CharacterCodes["minus"] = 45] = "minus";
  CharacterCodes[CharacterCodes["openBrace"] = 123] = "openBrace";
  CharacterCodes[CharacterCodes["openBracket"] = 91] = "openBracket";
  CharacterCodes[CharacterCodes["plus"] = 43] = "plus";
  CharacterCodes[CharacterCodes["slash"] = 47] = "slash";
  CharacterCodes[CharacterCodes["formFeed"] = 12] = "formFeed";
  CharacterCodes[CharacterCodes["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));

// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions) {
  ParseOptions.DEFAULT = {
    allowTrailingComma: false
  };
})(ParseOptions || (ParseOptions = {}));
function getLocation(text, position) {
  const segments = [];
  const earlyReturnException = new Object;
  let previousNode = undefined;
  const previousNodeInst = {
    value: {},
    offset: 0,
    length: 0,
    type: "object",
    parent: undefined
  };
  let isAtPropertyKey = false;
  function setPreviousNode(value, offset, length, type) {
    previousNodeInst.value = value;
    previousNodeInst.offset = offset;
    previousNodeInst.length = length;
    previousNodeInst.type = type;
    previousNodeInst.colonOffset = undefined;
    previousNode = previousNodeInst;
  }
  try {
    visit(text, {
      onObjectBegin: (offset, length) => {
        if (position <= offset) {
          throw earlyReturnException;
        }
        previousNode = undefined;
        isAtPropertyKey = position > offset;
        segments.push("");
      },
      onObjectProperty: (name, offset, length) => {
        if (position < offset) {
          throw earlyReturnException;
        }
        setPreviousNode(name, offset, length, "property");
        segments[segments.length - 1] = name;
        if (position <= offset + length) {
          throw earlyReturnException;
        }
      },
      onObjectEnd: (offset, length) => {
        if (position <= offset) {
          throw earlyReturnException;
        }
        previousNode = undefined;
        segments.pop();
      },
      onArrayBegin: (offset, length) => {
        if (position <= offset) {
          throw earlyReturnException;
        }
        previousNode = undefined;
        segments.push(0);
      },
      onArrayEnd: (offset, length) => {
        if (position <= offset) {
          throw earlyReturnException;
        }
        previousNode = undefined;
        segments.pop();
      },
      onLiteralValue: (value, offset, length) => {
        if (position < offset) {
          throw earlyReturnException;
        }
        setPreviousNode(value, offset, length, getNodeType(value));
        if (position <= offset + length) {
          throw earlyReturnException;
        }
      },
      onSeparator: (sep, offset, length) => {
        if (position <= offset) {
          throw earlyReturnException;
        }
        if (sep === ":" && previousNode && previousNode.type === "property") {
          previousNode.colonOffset = offset;
          isAtPropertyKey = false;
          previousNode = undefined;
        } else if (sep === ",") {
          const last = segments[segments.length - 1];
          if (typeof last === "number") {
            segments[segments.length - 1] = last + 1;
          } else {
            isAtPropertyKey = true;
            segments[segments.length - 1] = "";
          }
          previousNode = undefined;
        }
      }
    });
  } catch (e) {
    if (e !== earlyReturnException) {
      throw e;
    }
  }
  return {
    path: segments,
    previousNode,
    isAtPropertyKey,
    matches: (pattern) => {
      let k = 0;
      for (let i = 0;k < pattern.length && i < segments.length; i++) {
        if (pattern[k] === segments[i] || pattern[k] === "*") {
          k++;
        } else if (pattern[k] !== "**") {
          return false;
        }
      }
      return k === pattern.length;
    }
  };
}
function parse2(text, errors = [], options = ParseOptions.DEFAULT) {
  let currentProperty = null;
  let currentParent = [];
  const previousParents = [];
  function onValue(value) {
    if (Array.isArray(currentParent)) {
      currentParent.push(value);
    } else if (currentProperty !== null) {
      currentParent[currentProperty] = value;
    }
  }
  const visitor = {
    onObjectBegin: () => {
      const object = {};
      onValue(object);
      previousParents.push(currentParent);
      currentParent = object;
      currentProperty = null;
    },
    onObjectProperty: (name) => {
      currentProperty = name;
    },
    onObjectEnd: () => {
      currentParent = previousParents.pop();
    },
    onArrayBegin: () => {
      const array = [];
      onValue(array);
      previousParents.push(currentParent);
      currentParent = array;
      currentProperty = null;
    },
    onArrayEnd: () => {
      currentParent = previousParents.pop();
    },
    onLiteralValue: onValue,
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text, visitor, options);
  return currentParent[0];
}
function parseTree(text, errors = [], options = ParseOptions.DEFAULT) {
  let currentParent = { type: "array", offset: -1, length: -1, children: [], parent: undefined };
  function ensurePropertyComplete(endOffset) {
    if (currentParent.type === "property") {
      currentParent.length = endOffset - currentParent.offset;
      currentParent = currentParent.parent;
    }
  }
  function onValue(valueNode) {
    currentParent.children.push(valueNode);
    return valueNode;
  }
  const visitor = {
    onObjectBegin: (offset) => {
      currentParent = onValue({ type: "object", offset, length: -1, parent: currentParent, children: [] });
    },
    onObjectProperty: (name, offset, length) => {
      currentParent = onValue({ type: "property", offset, length: -1, parent: currentParent, children: [] });
      currentParent.children.push({ type: "string", value: name, offset, length, parent: currentParent });
    },
    onObjectEnd: (offset, length) => {
      ensurePropertyComplete(offset + length);
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onArrayBegin: (offset, length) => {
      currentParent = onValue({ type: "array", offset, length: -1, parent: currentParent, children: [] });
    },
    onArrayEnd: (offset, length) => {
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onLiteralValue: (value, offset, length) => {
      onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
      ensurePropertyComplete(offset + length);
    },
    onSeparator: (sep, offset, length) => {
      if (currentParent.type === "property") {
        if (sep === ":") {
          currentParent.colonOffset = offset;
        } else if (sep === ",") {
          ensurePropertyComplete(offset);
        }
      }
    },
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text, visitor, options);
  const result = currentParent.children[0];
  if (result) {
    delete result.parent;
  }
  return result;
}
function getNodeValue(node) {
  switch (node.type) {
    case "array":
      return node.children.map(getNodeValue);
    case "object":
      const obj = Object.create(null);
      for (let prop of node.children) {
        const valueNode = prop.children[1];
        if (valueNode) {
          obj[prop.children[0].value] = getNodeValue(valueNode);
        }
      }
      return obj;
    case "null":
    case "string":
    case "number":
    case "boolean":
      return node.value;
    default:
      return;
  }
}
function visit(text, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(14);
          break;
        case 5:
          handleError(15);
          break;
        case 3:
          handleError(13);
          break;
        case 1:
          if (!disallowComments) {
            handleError(11);
          }
          break;
        case 2:
          handleError(12);
          break;
        case 6:
          handleError(16);
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(10);
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(1);
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error, skipUntilAfter = [], skipUntil = []) {
    onError(error);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(2);
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [2, 5]);
      return false;
    }
    parseString(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [2, 5]);
      }
    } else {
      handleError(5, [], [2, 5]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [2, 5]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [2], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [4, 5]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [4], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray();
      case 1:
        return parseObject();
      case 10:
        return parseString(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}
function getNodeType(value) {
  switch (typeof value) {
    case "boolean":
      return "boolean";
    case "number":
      return "number";
    case "string":
      return "string";
    case "object": {
      if (!value) {
        return "null";
      } else if (Array.isArray(value)) {
        return "array";
      }
      return "object";
    }
    default:
      return "null";
  }
}

// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;
(function(ScanError) {
  ScanError[ScanError["None"] = 0] = "None";
  ScanError[ScanError["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
  ScanError[ScanError["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
  ScanError[ScanError["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
  ScanError[ScanError["InvalidUnicode"] = 4] = "InvalidUnicode";
  ScanError[ScanError["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
  ScanError[ScanError["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind) {
  SyntaxKind[SyntaxKind["OpenBraceToken"] = 1] = "OpenBraceToken";
  SyntaxKind[SyntaxKind["CloseBraceToken"] = 2] = "CloseBraceToken";
  SyntaxKind[SyntaxKind["OpenBracketToken"] = 3] = "OpenBracketToken";
  SyntaxKind[SyntaxKind["CloseBracketToken"] = 4] = "CloseBracketToken";
  SyntaxKind[SyntaxKind["CommaToken"] = 5] = "CommaToken";
  SyntaxKind[SyntaxKind["ColonToken"] = 6] = "ColonToken";
  SyntaxKind[SyntaxKind["NullKeyword"] = 7] = "NullKeyword";
  SyntaxKind[SyntaxKind["TrueKeyword"] = 8] = "TrueKeyword";
  SyntaxKind[SyntaxKind["FalseKeyword"] = 9] = "FalseKeyword";
  SyntaxKind[SyntaxKind["StringLiteral"] = 10] = "StringLiteral";
  SyntaxKind[SyntaxKind["NumericLiteral"] = 11] = "NumericLiteral";
  SyntaxKind[SyntaxKind["LineCommentTrivia"] = 12] = "LineCommentTrivia";
  SyntaxKind[SyntaxKind["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
  SyntaxKind[SyntaxKind["LineBreakTrivia"] = 14] = "LineBreakTrivia";
  SyntaxKind[SyntaxKind["Trivia"] = 15] = "Trivia";
  SyntaxKind[SyntaxKind["Unknown"] = 16] = "Unknown";
  SyntaxKind[SyntaxKind["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
var getLocation2 = getLocation;
var parse3 = parse2;
var parseTree2 = parseTree;
var getNodeValue2 = getNodeValue;
var visit2 = visit;
var ParseErrorCode;
(function(ParseErrorCode) {
  ParseErrorCode[ParseErrorCode["InvalidSymbol"] = 1] = "InvalidSymbol";
  ParseErrorCode[ParseErrorCode["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
  ParseErrorCode[ParseErrorCode["PropertyNameExpected"] = 3] = "PropertyNameExpected";
  ParseErrorCode[ParseErrorCode["ValueExpected"] = 4] = "ValueExpected";
  ParseErrorCode[ParseErrorCode["ColonExpected"] = 5] = "ColonExpected";
  ParseErrorCode[ParseErrorCode["CommaExpected"] = 6] = "CommaExpected";
  ParseErrorCode[ParseErrorCode["CloseBraceExpected"] = 7] = "CloseBraceExpected";
  ParseErrorCode[ParseErrorCode["CloseBracketExpected"] = 8] = "CloseBracketExpected";
  ParseErrorCode[ParseErrorCode["EndOfFileExpected"] = 9] = "EndOfFileExpected";
  ParseErrorCode[ParseErrorCode["InvalidCommentToken"] = 10] = "InvalidCommentToken";
  ParseErrorCode[ParseErrorCode["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
  ParseErrorCode[ParseErrorCode["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
  ParseErrorCode[ParseErrorCode["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
  ParseErrorCode[ParseErrorCode["InvalidUnicode"] = 14] = "InvalidUnicode";
  ParseErrorCode[ParseErrorCode["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
  ParseErrorCode[ParseErrorCode["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function printParseErrorCode(code) {
  switch (code) {
    case 1:
      return "InvalidSymbol";
    case 2:
      return "InvalidNumberFormat";
    case 3:
      return "PropertyNameExpected";
    case 4:
      return "ValueExpected";
    case 5:
      return "ColonExpected";
    case 6:
      return "CommaExpected";
    case 7:
      return "CloseBraceExpected";
    case 8:
      return "CloseBracketExpected";
    case 9:
      return "EndOfFileExpected";
    case 10:
      return "InvalidCommentToken";
    case 11:
      return "UnexpectedEndOfComment";
    case 12:
      return "UnexpectedEndOfString";
    case 13:
      return "UnexpectedEndOfNumber";
    case 14:
      return "InvalidUnicode";
    case 15:
      return "InvalidEscapeCharacter";
    case 16:
      return "InvalidCharacter";
  }
  return "<unknown ParseErrorCode>";
}

// src/config/document.ts
var MAX_BYTES = 1024 * 1024;
var MAX_KEYS = 1000;
var SYNTAX = { allowTrailingComma: true, allowEmptyContent: true };
function readDocument(file) {
  const refuse = (cause) => unreadable({ source: file }, cause);
  const stats = statSync2(file);
  if (!stats.isFile())
    return refuse(stats.isDirectory() ? "it is a folder, not a file" : "it is not a regular file");
  if (stats.size > MAX_BYTES)
    return refuse("the file is over 1 MB");
  const bytes = readFileSync(file);
  if (!isUtf8(bytes) || bytes.includes(0))
    return refuse("the file is not UTF-8; save it as UTF-8");
  return parseDocument(file, new TextDecoder().decode(bytes));
}
function documentOf(value) {
  return { root: parseTree2(JSON.stringify(value ?? {})), lines: new Map };
}
function parseDocument(source, text) {
  const lines = new Map;
  let firstError;
  visit2(text, {
    onObjectProperty: (_name, offset, _length, line) => void lines.set(offset, line + 1),
    onError(code, offset, length, line, column) {
      if (firstError)
        return;
      const mayBeSecret = getLocation2(text, offset).path.some((name) => /notification|ntfy|token/i.test(String(name)));
      firstError = unreadable({ source, line: line + 1 }, `not valid JSON: ${inWords(code)} at column ${column + 1}${mayBeSecret && length > 1 ? "" : found(text.slice(offset, offset + length))}`);
    }
  }, SYNTAX);
  if (firstError)
    return firstError;
  if (lines.size > MAX_KEYS)
    return unreadable({ source }, `the file has over ${MAX_KEYS} keys`);
  return { root: parseTree2(text, [], SYNTAX), lines };
}
function inWords(code) {
  return printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase();
}
function found(token) {
  if (token === "")
    return ", where the file ends";
  const visible = token.slice(0, 40).replace(/(?! )[\p{Z}\p{C}]/gu, spellOut);
  return `, found ${visible}`;
}

// src/config/layers.ts
function projectConfigDisabled(env) {
  return /^(?:1|true)$/i.test(env.OPENCODE_CONFIG_PROJECT_DISABLE ?? env.OPENCODE_DISABLE_PROJECT_CONFIG ?? "");
}
function findLayers({ paths, options, env, withProject }) {
  const globalFolders = [paths.globalConfigDir];
  if (env.OPENCODE_CONFIG_DIR)
    globalFolders.push(resolve(paths.directory, env.OPENCODE_CONFIG_DIR));
  const projectFolders = (withProject ? [paths.mainRoot, ...foldersDown(paths.root, paths.directory)] : []).map((folder) => join(folder, ".opencode"));
  const layers = [
    ...environmentLayers(env),
    ...olderLayers(paths, env, withProject),
    ...globalFolders.flatMap((folder) => companionFiles("global", folder)),
    { name: "options", source: "plugin options in opencode.json", isFile: false, read: () => documentOf(options) },
    ...projectFolders.flatMap((folder) => companionFiles("project", folder)),
    ...projectFolders.flatMap((folder) => companionFiles("local", folder))
  ];
  return layers.filter(({ source }, index) => layers.findLastIndex((other) => other.source === source) === index);
}
function olderLayers(paths, env, withProject) {
  function firstIn(...folders) {
    const file = folders.map((folder) => join(folder, "smart-question.json")).find(isPresent);
    return file ? [fileLayer("smart-question", file)] : [];
  }
  const projectFolders = withProject ? [paths.root, paths.directory] : [];
  const project = projectFolders.flatMap((folder) => firstIn(join(folder, ".opencode"), folder));
  const global = firstIn(paths.globalConfigDir, join(homeFolder(env), ".config", "opencode"));
  return [...global.map((layer) => ({ ...layer, overridden: project.length > 0 })), ...project];
}
function environmentLayers(env) {
  return Object.entries(ENVIRONMENT_VARIABLES).flatMap(([variable, name]) => {
    const text = env[variable]?.trim();
    if (!text)
      return [];
    const takesText = is(SETTINGS.get(`taskGuard.${name}`) ?? never(), text);
    const value = !takesText && /^\d+$/.test(text) ? Number(text) : text;
    const read = () => documentOf({ taskGuard: { [name]: value } });
    return [{ name: "environment", source: variable, isFile: false, read }];
  });
}
function companionFiles(name, folder) {
  const stem = join(folder, name === "local" ? "companion.local" : "companion");
  const files = [`${stem}.json`, `${stem}.jsonc`];
  return files.filter(isPresent).map((file) => fileLayer(name, file));
}
function fileLayer(name, file) {
  return { name, source: file, isFile: true, read: () => readDocument(file) };
}
function isPresent(file) {
  try {
    return lstatSync2(file, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    return !is(object({ code: literal("ENOTDIR") }), error);
  }
}

// src/config/loosening.ts
import { join as join4 } from "node:path";

// src/features/adaptive-telemetry/safety.ts
function looserTelemetrySettings(settings, than) {
  if (!settings.enabled)
    return [];
  return ["enabled", "dbPath", "retentionDays"].filter((name) => settings[name] !== than[name]);
}

// src/features/away-mode/safety.ts
function looserAwaySettings(settings, than) {
  const looser = [];
  if (settings.enabled && !than.enabled)
    looser.push("enabled");
  if ((settings.maxCost ?? Infinity) > (than.maxCost ?? Infinity))
    looser.push("maxCost");
  if (settings.fallbackModel !== than.fallbackModel)
    looser.push("fallbackModel");
  return looser;
}

// src/features/notifications/safety.ts
var looserNotificationSettings = (settings, than) => settings.enabled && hasDestination(settings) && !than.enabled ? ["enabled"] : [];

// src/features/smart-questions/safety.ts
var hasMore = (list, than) => list.some((item) => !than.includes(item));
var matchesLess = (list, than) => than === undefined ? list !== undefined : hasMore(than, list ?? []);
var countdown = ({ timeoutMs }) => timeoutMs ?? DEFAULT_COUNTDOWN_MS;
var headlessCountdown = (s) => s.headlessTimeoutMs ?? s.timeoutMs ?? DEFAULT_HEADLESS_COUNTDOWN_MS;
var deferral = ({ deferAfterMs }) => deferAfterMs || Infinity;
var EAGERNESS = { ignore: 0, remediate: 1, "remediate-then-fallback": 2, "fallback-first": 3 };
var eagerness = (s) => EAGERNESS[s.fallbackToFirstOption ? "fallback-first" : s.unclassifiedQuestionPolicy];
var LOOSER = {
  enabled: (a, b) => a.enabled && !b.enabled,
  timeoutMs: (a, b) => countdown(a) < countdown(b) || a.headlessTimeoutMs === undefined && headlessCountdown(a) < headlessCountdown(b),
  headlessTimeoutMs: (a, b) => a.headlessTimeoutMs !== undefined && headlessCountdown(a) < headlessCountdown(b),
  includeSubagents: (a, b) => a.includeSubagents && !b.includeSubagents,
  excludeAgents: (a, b) => hasMore(b.excludeAgents, a.excludeAgents),
  recommendedMarkers: (a, b) => hasMore(a.recommendedMarkers, b.recommendedMarkers),
  manualMarkers: (a, b) => hasMore(b.manualMarkers, a.manualMarkers),
  answerStakes: (a, b) => hasMore(a.answerStakes, b.answerStakes),
  secondOpinion: (a, b) => !a.secondOpinion && b.secondOpinion,
  secondOpinionModel: (a, b) => a.secondOpinionModel !== b.secondOpinionModel,
  manualOnPatterns: (a, b) => matchesLess(a.manualOnPatterns, b.manualOnPatterns),
  manualOnWords: (a, b) => matchesLess(a.manualOnWords, b.manualOnWords),
  extraManualPatterns: (a, b) => hasMore(b.extraManualPatterns, a.extraManualPatterns),
  maxAutoAnswers: (a, b) => a.maxAutoAnswers > b.maxAutoAnswers,
  deferAfterMs: (a, b) => deferral(a) < deferral(b),
  startPaused: (a, b) => !a.startPaused && b.startPaused,
  unclassifiedQuestionPolicy: (a, b) => EAGERNESS[a.unclassifiedQuestionPolicy] > eagerness(b),
  maxUnclassifiedRemediations: (a, b) => a.unclassifiedQuestionPolicy === "remediate-then-fallback" && a.maxUnclassifiedRemediations < b.maxUnclassifiedRemediations,
  fallbackToFirstOption: (a, b) => a.fallbackToFirstOption && eagerness(a) > eagerness(b),
  fallbackOnManual: (a, b) => a.fallbackOnManual && !b.fallbackOnManual,
  configDir: (a, b) => a.configDir !== b.configDir,
  uiText: null
};
var isSetting = (name) => name in LOOSER;
function looserSettings(settings, than) {
  if (!settings.enabled)
    return [];
  return Object.keys(LOOSER).filter(isSetting).filter((name) => LOOSER[name]?.(settings, than));
}

// src/features/task-guard/safety.ts
var looserTaskGuardSettings = (settings, than) => settings.enabled && settings.finalizerModel !== than.finalizerModel ? ["finalizerModel"] : [];

// src/config/host-entries.ts
import { existsSync, readFileSync as readFileSync2, statSync as statSync3 } from "node:fs";
var Entry = union([
  pipe(string(), transform((spec) => ({ spec }))),
  pipe(tuple([string(), optional(unknown())]), transform(([spec, options]) => ({ spec, options }))),
  pipe(object({ package: string(), options: optional(unknown()) }), transform(({ package: spec, options }) => ({ spec, options })))
]);
var Lists = optional(object({ plugin: optional(array(Entry)), plugins: optional(array(Entry)) }));
function readText(file) {
  if (!statSync3(file).isFile())
    throw new Error("it is not a regular file");
  return new TextDecoder().decode(readFileSync2(file));
}
function parseLists(text) {
  const errors = [];
  const value = parse3(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (first) {
    const line = text.slice(0, first.offset).split(`
`).length;
    throw new Error(`line ${line} is not valid JSON (${printParseErrorCode(first.error)})`);
  }
  const lists = safeParse(Lists, value);
  if (lists.success)
    return lists.output;
  const key = lists.issues[0].path?.[0].key;
  throw new Error(key ? `"${String(key)}" must be a list of plugins` : "it must hold an object");
}
function textOrNothing(file) {
  try {
    return existsSync(file) ? readText(file) : "";
  } catch {
    return "";
  }
}
function optionsIn(text) {
  try {
    const { plugin = [], plugins = [] } = parseLists(text) ?? {};
    return [...plugin, ...plugins].flatMap((entry) => "options" in entry && entry.options ? [entry.options] : []);
  } catch {
    return [];
  }
}

// src/config/merge.ts
import { dirname as dirname3, join as join3, resolve as resolve3 } from "node:path";

// node_modules/parse-duration/locale/en.js
var unit = Object.create(null);
var m = 60000;
var h = m * 60;
var d = h * 24;
var y = d * 365.25;
unit.year = unit.yr = unit.y = y;
unit.month = unit.mo = unit.mth = y / 12;
unit.week = unit.wk = unit.w = d * 7;
unit.day = unit.d = d;
unit.hour = unit.hr = unit.h = h;
unit.minute = unit.min = unit.m = m;
unit.second = unit.sec = unit.s = 1000;
unit.millisecond = unit.millisec = unit.ms = 1;
unit.microsecond = unit.microsec = unit.us = unit.µs = 0.001;
unit.nanosecond = unit.nanosec = unit.ns = 0.000001;
unit.group = ",";
unit.decimal = ".";
unit.placeholder = " _";
var en_default = unit;

// node_modules/parse-duration/index.js
var durationRE = /(\d+(?::\d+){1,2}(?:\.\d*)?|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)\s*([\p{L}]{0,14})/gu;
parse4.unit = en_default;
var groupRE;
var placeholder = null;
var group;
var lookupUnit = (unit, name) => {
  name = String(name).toLowerCase();
  return unit[name] ?? (name.endsWith("s") ? unit[name.slice(0, -1)] : undefined);
};
var smaller = (unit, v) => {
  for (const u in unit)
    if (unit[u] < v)
      return unit[u];
};
function parse4(str = "", format = "ms") {
  let result = null, prev, unit = parse4.unit;
  if (unit.placeholder !== placeholder || unit.group !== group)
    groupRE = new RegExp(`(\\d)[${(placeholder = unit.placeholder) ?? ""}${(group = unit.group) ?? ""}](?=\\d)`, "g");
  str = String(str);
  let s = str.replace(groupRE, "$1");
  if (unit.decimal !== ".")
    s = s.replaceAll(unit.decimal, ".");
  durationRE.lastIndex = 0;
  for (let m;m = durationRE.exec(s); ) {
    const segs = m[1].split(":");
    let v = m[2] ? lookupUnit(unit, m[2]) : segs.length > 1 ? 1000 * 60 ** (segs.length - 1) : prev ? smaller(unit, prev) : lookupUnit(unit, format);
    for (const seg of segs) {
      if (typeof v == "number")
        result = (result || 0) + seg * v;
      prev = v, v = smaller(unit, v);
    }
  }
  return result && result / (lookupUnit(unit, format) || 1) * (str.trimStart()[0] === "-" ? -1 : 1);
}

// src/support/duration.ts
var DURATION = /^ *(?:\d+(?:\.\d+)? ?(?:ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?) *)+$/;
function readDuration(text) {
  const ms = DURATION.test(text) ? parse4(text) : null;
  return ms === null ? undefined : Number(ms.toFixed(4));
}

// src/config/keys.ts
import { createRequire } from "node:module";
var SETTING_KEYS = [...SETTINGS.keys()];
var GROUPS = [...new Set(SETTING_KEYS.map(groupOf))].filter(Boolean);
var CURRENT_KEYS = [...GROUPS, ...SETTING_KEYS];
var KNOWN_KEYS = [...CURRENT_KEYS, ...Object.keys(olderSpellings).map((name) => `smartQuestions.${name}`)];
function knownKey(group, name) {
  const wanted = normaliseKey(name);
  return KNOWN_KEYS.find((key) => groupOf(key) === group && normaliseKey(nameOf(key)) === wanted);
}
function nearestKey(group, name) {
  const wanted = normaliseKey(name.slice(0, 64));
  const [misplaced, another] = CURRENT_KEYS.filter((key) => normaliseKey(nameOf(key)) === wanted || normaliseKey(key) === wanted);
  if (misplaced && !another)
    return misplaced;
  return CURRENT_KEYS.filter((key) => groupOf(key) === group).map((key) => ({ key, difference: difference(wanted, normaliseKey(nameOf(key))) })).reduce((best, next) => next.difference < best.difference ? next : best).key;
}
function groupOf(key) {
  return key.slice(0, Math.max(0, key.lastIndexOf(".")));
}
function nameOf(key) {
  return key.slice(key.lastIndexOf(".") + 1);
}
function normaliseKey(name) {
  return name.toLowerCase().replace(/[-_]/g, "");
}
function difference(a, b) {
  const { distance } = createRequire(import.meta.url)("fastest-levenshtein");
  return distance(a, b) / Math.max(a.length, b.length);
}

// src/config/interpret.ts
var DB_PATH = "adaptiveTelemetry.dbPath";
var DB_PATH_REFUSAL = "cannot be set in the plugin's options; move it to companion.json";
var SCHEMAS = new Map([
  ...SETTINGS,
  ...Object.entries(olderSpellings).map(([name, schema]) => [`smartQuestions.${name}`, schema])
]);
function interpret(layer, { root, lines }) {
  if (!root)
    return [];
  const file = { source: layer.source };
  if (layer.name === "smart-question")
    return markConflicts(readValue("smartQuestions", root, file));
  if (root.type !== "object")
    return [unreadable(file, `expected an object, not ${quote(getNodeValue2(root))}`)];
  return markConflicts(readGroup("", root));
  function readGroup(group, object) {
    return (object.children ?? []).flatMap(({ offset, children: [nameNode, value] = [] }) => {
      const name = String(nameNode?.value);
      if (!value || name === "$schema")
        return [];
      const place = { source: layer.source, line: lines.get(offset) };
      if (layer.name === "options" && !group && name === "config")
        return readValue("smartQuestions", value, place);
      const key = knownKey(group, name) ?? (layer.name === "options" && !group ? topLevelOptionKey(name) : undefined);
      return key ? readValue(key, value, place) : [unknownKey(place, group, name, nearestKey(group, name))];
    });
  }
  function readValue(key, node, place) {
    if (key === DB_PATH && layer.name === "options")
      return [invalid(place, key, DB_PATH_REFUSAL)];
    if (isDestination(key) && layer.name !== "global")
      return [notGlobal(place, key)];
    const value = takesNames(key) ? trimmed(getNodeValue2(node)) : getNodeValue2(node);
    const schema = SCHEMAS.get(key);
    if (schema)
      return [(takesDuration(key) ? validateDuration : validate)({ key, value, place }, schema)];
    if (node.type === "object")
      return readGroup(key, node);
    if (featureOf(key) !== key)
      return [invalid(place, key, `must be an object${instead(key, value)}`)];
    if (node.type === "boolean")
      return [{ key: `${key}.enabled`, value, place }];
    return [invalid(place, key, `must be true, false or an object${instead(key, value)}`)];
  }
}
function topLevelOptionKey(name) {
  if (knownKey("adaptiveTelemetry", name) === DB_PATH)
    return DB_PATH;
  return knownKey("smartQuestions", name) ?? knownKey("taskGuard", name);
}
function trimmed(value) {
  if (Array.isArray(value))
    return value.map(trimmed);
  return typeof value === "string" ? value.trim() : value;
}
var instead = (key, value) => key === "notifications" || isDestination(key) ? "" : `, not ${quote(value)}`;
function validate(assignment, schema) {
  const [issue] = safeParse(schema, assignment.value, { abortEarly: true }).issues ?? [];
  if (!issue)
    return assignment;
  const item = issue.path?.map(({ key }) => `[${String(key)}]`).join("") ?? "";
  return invalid(assignment.place, assignment.key + item, `must be ${issue.message}${instead(assignment.key, issue.input)}`);
}
function validateDuration({ key, value, place }, schema) {
  const ms = typeof value === "string" ? readDuration(value) : undefined;
  const [issue] = safeParse(schema, ms ?? value, { abortEarly: true }).issues ?? [];
  if (!issue)
    return ms === undefined ? { key, value, place } : { key, value: ms, place, hasUnit: true };
  const complaint = ms === undefined ? `must be a duration such as "90s", "10m" or "1h 30m", or milliseconds as ${issue.message}, not ${quote(value)}` : `is ${quote(value)}, or ${ms} milliseconds, but those must be ${issue.message}`;
  return invalid(place, key, complaint);
}
function markConflicts(entries) {
  const seen = new Map;
  return entries.map((entry) => {
    if ("message" in entry)
      return entry;
    const first = seen.get(entry.key) ?? entry;
    seen.set(entry.key, first);
    if (isDeepStrictEqual(first.value, entry.value))
      return entry;
    const values = isDestination(entry.key) ? "different values" : `${quote(first.value)} and to ${quote(entry.value)}`;
    return invalid(entry.place, entry.key, `is set twice, to ${values}`);
  });
}

// src/config/older-spellings.ts
function convertOlderKeys(assignments) {
  const valueOf = (key) => assignments.find((assignment) => assignment.key === key)?.value;
  function markers(single, assignment) {
    const all = [valueOf(`${single}s`), valueOf(single)].flat().filter((marker) => marker !== undefined);
    return { ...assignment, key: `${single}s`, value: [...new Set(all)] };
  }
  return assignments.flatMap((assignment) => {
    switch (assignment.key) {
      case "smartQuestions.recommendedMarker":
      case "smartQuestions.recommendedMarkers":
        return markers("smartQuestions.recommendedMarker", assignment);
      case "smartQuestions.manualMarker":
      case "smartQuestions.manualMarkers":
        return markers("smartQuestions.manualMarker", assignment);
      case "smartQuestions.debugLog":
        return valueOf("debugLog") ? [] : { ...assignment, key: "debugLog" };
      case "smartQuestions.requireExactlyOneRecommendation":
        return [];
      default:
        return assignment;
    }
  });
}

// src/config/privacy.ts
import { join as join2, resolve as resolve2 } from "node:path";
var PRIVATE_SETTINGS = ["adaptiveTelemetry.storeText", "notifications.details"];
var MENTIONS_ONE = /store.?text|details/i;
function privacyToRestore(assignments, sources) {
  const all = assignments.toSpliced(assignments.findLastIndex(({ layer }) => layer === "global") + 1, 0, ...privacyInGlobalOptions(sources));
  return PRIVATE_SETTINGS.flatMap((setting) => {
    const ofSetting = all.filter(({ key }) => key === setting);
    const last = ofSetting.at(-1);
    const isDisputed = ofSetting.some(({ value }) => value !== last?.value);
    const own = isDisputed ? ofSetting.findLast(isUsersOwn) : last;
    return own?.value === false ? [{ own, overruled: last?.value ? last : undefined }] : [];
  });
}
function isUsersOwn({ layer, value, place }) {
  if (layer === "local")
    return value === false || isKnownToBeUntracked(place.source);
  return layer === "global" || layer === "options" && value === false;
}
function privacyInGlobalOptions(sources) {
  return usersHostConfigs(sources).filter(({ text }) => MENTIONS_ONE.test(text)).flatMap(({ source, text }) => optionsIn(text).flatMap((options) => interpret({ name: "options", source }, documentOf(options)))).flatMap((entry) => "value" in entry && entry.value === false ? [{ ...entry, layer: "options" }] : []);
}
function usersHostConfigs({ paths, env }) {
  const named = (path) => path ? [resolve2(paths.directory, path)] : [];
  const files = [paths.globalConfigDir, ...named(env.OPENCODE_CONFIG_DIR)].flatMap((folder) => ["config.json", "opencode.json", "opencode.jsonc"].map((name) => join2(folder, name))).concat(named(env.OPENCODE_CONFIG));
  return [
    ...files.map((source) => ({ source, text: textOrNothing(source) })),
    { source: "OPENCODE_CONFIG_CONTENT", text: env.OPENCODE_CONFIG_CONTENT ?? "" }
  ];
}

// src/config/merge.ts
var PATH_SETTINGS = ["debugLog", "smartQuestions.configDir", "adaptiveTelemetry.dbPath"];
var MERGED_LIST = "smartQuestions.extraManualPatterns";
function mergeLayers(layers, sources) {
  const { paths, env } = sources;
  const problems = [];
  const values = new Map;
  const origins = {};
  const additions = [];
  for (const key of SETTINGS.keys())
    origins[key] = { layer: "default" };
  function assign(layer, assignment) {
    const { key, value, place, hasUnit } = assignment;
    if (key === MERGED_LIST) {
      origins[key] = { layer, ...place, addsTo: additions.map((earlier) => earlier.place) };
      additions.push(assignment);
      values.set(key, [...new Set(additions.flatMap((addition) => addition.value))]);
      return;
    }
    const base = key === "adaptiveTelemetry.dbPath" ? paths.mainRoot : paths.root;
    values.set(key, PATH_SETTINGS.includes(key) ? absolutePath(String(value), base, env) : value);
    origins[key] = { layer, ...place, ...hasUnit && { hasUnit } };
  }
  const assignments = [];
  for (const layer of layers) {
    const entries = readLayer(layer).filter((entry) => !layer.overridden || "value" in entry && entry.key === MERGED_LIST);
    problems.push(...entries.filter((entry) => "message" in entry));
    for (const assignment of convertOlderKeys(entries.filter((entry) => "value" in entry)))
      assignments.push({ ...assignment, layer: layer.name });
  }
  for (const assignment of assignments)
    assign(assignment.layer, assignment);
  for (const { own, overruled } of privacyToRestore(assignments, sources)) {
    assign(own.layer, own);
    if (overruled)
      problems.push(notPrivate(overruled.place, own.key, own.place));
  }
  for (const { disables, source, line } of problems) {
    for (const feature of disables)
      assign("problem", { key: `${feature}.enabled`, value: false, place: { source, line } });
  }
  const config = parse(configSchema, nest(values, ""));
  const dbPath = config.adaptiveTelemetry.dbPath ?? defaultDbPath(paths);
  const olderFile = layers.findLast(({ name }) => name === "smart-question")?.source;
  const adaptiveTelemetry = { ...config.adaptiveTelemetry, dbPath };
  const smartQuestions = { ...config.smartQuestions, olderConfigDir: olderFile && dirname3(olderFile) };
  return { config: { ...config, smartQuestions, adaptiveTelemetry }, problems, origins };
}
function readLayer(layer) {
  try {
    const document = layer.read();
    return "message" in document ? [document] : interpret(layer, document);
  } catch (error) {
    return [unreadable({ source: layer.source }, `it cannot be read (${describeError(error)})`)];
  }
}
function absolutePath(path, root, env) {
  if (path.trim() === "")
    return;
  return /^~([/\\]|$)/.test(path) ? join3(homeFolder(env), path.slice(1)) : resolve3(root, path);
}
function nest(values, group) {
  const subgroups = GROUPS.filter((key) => groupOf(key) === group);
  return Object.fromEntries([
    ...subgroups.map((key) => [nameOf(key), nest(values, key)]),
    ...[...values].filter(([key]) => groupOf(key) === group).map(([key, value]) => [nameOf(key), value])
  ]);
}

// src/config/loosening.ts
var LOOSENING_FIX = "To accept or undo that, set it in .opencode/companion.local.json.";
function findLoosenings(layers, { config, origins }, sources) {
  if (!sources.withProject)
    return [];
  const outsideProject = findLayers({ ...sources, withProject: false });
  const projectOptions = projectFileWithOptions(sources);
  const ownLayers = [
    ...outsideProject.filter(({ name }) => name !== "options" || !projectOptions),
    ...layers.filter(({ name, source }) => name === "local" && !isTracked(source))
  ];
  const isOwn = (layer) => ownLayers.some(({ source }) => source === layer.source);
  if (layers.every(isOwn))
    return [];
  const own = mergeLayers(ownLayers, sources).config;
  const olderFile = layers.findLast(({ name }) => name === "smart-question")?.source;
  const bySource = new Map;
  for (const { key, value } of looserThan(own, config)) {
    const origin = origins[key];
    const layer = origin && "source" in origin ? layers.find(({ source }) => source === origin.source) : undefined;
    const culprit = layer && !isOwn(layer) ? layer : undefined;
    const source = culprit?.name === "options" ? projectOptions : culprit?.source ?? olderFile;
    const change = `${key} is ${value === undefined ? "unset" : quote(value)}`;
    bySource.set(source, [...bySource.get(source) ?? [], change]);
  }
  return Array.from(bySource, ([source, changes]) => terminalSafe(`${source} loosens your safety settings: ${changes.join(", ")}.`));
}
function looserThan(own, config) {
  const of = (feature, findLooser) => findLooser(config[feature], own[feature]).map((name) => ({
    key: `${feature}.${name}`,
    value: config[feature][name]
  }));
  return [
    ...of("smartQuestions", looserSettings),
    ...of("taskGuard", looserTaskGuardSettings),
    ...of("adaptiveTelemetry", looserTelemetrySettings),
    ...of("awayMode", looserAwaySettings),
    ...of("notifications", looserNotificationSettings)
  ];
}
function projectFileWithOptions({ paths, options }) {
  if (Object.keys(options ?? {}).length === 0)
    return;
  return foldersDown(paths.root, paths.directory).flatMap((folder) => [join4(folder, "opencode"), join4(folder, ".opencode", "opencode")]).flatMap((stem) => [`${stem}.json`, `${stem}.jsonc`]).findLast((file) => optionsIn(textOrNothing(file)).some((listed) => isDeepStrictEqual(shapeOf(listed), shapeOf(options))));
}
function shapeOf(options) {
  return JSON.parse(JSON.stringify(options ?? null, (_, value) => typeof value === "string" ? "" : value));
}

// src/config/load.ts
function loadConfig({ paths, options, env }) {
  const sources = { paths, options, env, withProject: !projectConfigDisabled(env) };
  const layers = findLayers(sources);
  const merged = withoutUnsafeDebugLog(mergeLayers(layers, sources));
  return {
    ...merged,
    files: layers.filter((layer) => layer.isFile && !layer.overridden).map((layer) => layer.source),
    loosenings: () => findLoosenings(layers, merged, sources)
  };
}

// src/core/answering.ts
function createAnswering(switches, boundary) {
  const changes = createFeed(boundary, "pausing or resuming");
  let hasStarted = false;
  let current = "off";
  function update() {
    const state = hasStarted ? switches.state().paused ? "paused" : "on" : "off";
    if (state !== current)
      changes.emit(current = state);
  }
  switches.onChange(update);
  return {
    get: () => current,
    set(state) {
      if (state === "paused")
        switches.startPaused();
      hasStarted = state !== "off";
      update();
    },
    onChange: changes.on
  };
}

// src/core/away.ts
function createAway(switches, boundary) {
  const changes = createFeed(boundary, "switching away mode");
  const isOn = () => switches.state().away;
  let announced = isOn();
  switches.onChange(() => {
    if (isOn() !== announced)
      changes.emit(announced = !announced);
  });
  let willResume;
  return {
    isOn,
    onChange: changes.on,
    willResume: (root) => willResume?.(root) ?? false,
    provideResumes: (provided) => void (willResume = provided)
  };
}

// src/core/diagnostics.ts
function logChanges({ sessions, attention, activity, answering, away, tui, log }, storeText) {
  sessions.onChange(({ root, status }) => log.debug(`session ${root.id}: ${describeStatus(status)}`));
  answering.onChange((state) => log.debug(`automatic answers: ${state}`));
  away.onChange((isOn) => log.debug(`away mode: ${isOn ? "on" : "off"}`));
  tui.onInput((sessionId) => log.debug(`session ${sessionId}: input in a TUI`));
  activity.on((done) => log.debug(done.type === "repair" ? `subagent ${done.childId}: ${done.problem}, so the remedy is ${done.remedy}` : `session ${done.sessionId}: ${done.action} (${done.reason})`));
  attention.onEvent((event) => {
    const { item } = event;
    if (item.kind === "problem")
      return;
    const asked = item.kind === "question" ? item.subquestions.map(askedIn).join(`
`) : "";
    const quote = (words) => storeText ? redact(words, asked) : "…";
    log.debug(`${item.kind} ${item.id} in ${item.sessionId}: ${describeEvent(event, item, quote)}`);
  });
}
function describeStatus(status) {
  if (status.state === "retrying")
    return `retrying (retry ${status.number})`;
  if (status.state === "aborted")
    return `aborted (${status.by})`;
  if (status.state !== "failed")
    return status.state;
  return `failed (${[status.failure.cause, status.failure.status].filter(Boolean).join(", ")})`;
}
function describeEvent(event, { handling }, quote) {
  if (event.type === "closed")
    return describeOutcome(event.outcome, quote);
  return handling ? describeHandling(handling.status, quote) : "opened";
}
function describeHandling(status, quote) {
  switch (status.state) {
    case "AUTO":
      return `counting down to ${describePicks(status.picks, quote)}`;
    case "MANUAL":
      return `left to a person (${[status.reason, stakesBehind(status.reason, status.detail) ?? (status.detail && quote(status.detail))].filter(Boolean).join(", ")})`;
    case "ERROR":
      return `left to a person (${status.cause})`;
    case "UNCLASSIFIED":
      return `sent back for a recommendation (${status.attempt} of ${status.maxAttempts})`;
  }
}
function describeOutcome(outcome, quote) {
  if (!outcome)
    return "closed";
  if (outcome.action === "deferred")
    return "deferred, with nothing picked";
  return `answered with ${describePicks(outcome.picks, quote)} (${outcome.fallback ? "fallback" : "recommended"})`;
}
var describePicks = (picks, quote) => JSON.stringify(picks.map((labels) => labels.map(quote)));

// src/core/draft-lock.ts
import { lstatSync as lstatSync3 } from "node:fs";
import { join as join5, resolve as resolve4 } from "node:path";
function draftLocked(paths, { configDir, olderConfigDir }, questionId) {
  const folders = configDir ? [resolve4(paths.root, configDir)] : [join5(paths.root, ".opencode"), join5(paths.directory, ".opencode"), ...olderConfigDir ? [olderConfigDir] : []];
  return folders.some((folder) => mayExist(join5(folder, `.sq-draft-${encodeURIComponent(questionId)}`)));
}
function mayExist(file) {
  try {
    return lstatSync3(file, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return true;
  }
}

// src/core/sessions/hangs.ts
var CHECKS_PER_STALL = 10;
var LONGEST_CHECK_MS = 30000;
var LONGEST_COMMAND_STALLS = 4;
var TIMEOUT_GRACE_MS = 5000;
var hangCheckMs = (stallMs) => Math.ceil(Math.min(stallMs / CHECKS_PER_STALL, LONGEST_CHECK_MS));
function createHangFinder(stallMs, get) {
  let silences = new Map;
  return (active, now) => {
    const before = silences;
    silences = new Map;
    const withWorkBelow = ancestorsOf(active, get);
    return active.flatMap(({ id, prompts, turn }) => {
      if (turn.state !== "running" || prompts.length > 0 || withWorkBelow.has(id))
        return [];
      if (turn.retry && turn.retry.nextAttemptAt > now)
        return [];
      const last = before.get(id);
      const silentMs = last?.progressAt === turn.progressAt ? last.silentMs + hangCheckMs(stallMs) : 0;
      const longestTimeout = Math.max(0, ...turn.calls.map(({ timeoutMs = 0 }) => timeoutMs));
      if (silentMs >= allowedSilence(stallMs, longestTimeout))
        return [{ sessionId: id, silentMs }];
      silences.set(id, { progressAt: turn.progressAt, silentMs });
      return [];
    });
  };
}
var allowedSilence = (stallMs, timeoutMs) => timeoutMs >= stallMs ? Math.min(timeoutMs + TIMEOUT_GRACE_MS, LONGEST_COMMAND_STALLS * stallMs) : stallMs;
function ancestorsOf(sessions, get) {
  const ancestors = new Set;
  for (const session of sessions)
    for (let id = session.parentId;id && !ancestors.has(id); id = get(id).parentId)
      ancestors.add(id);
  return ancestors;
}

// src/core/sessions/closing-question.ts
var MAX_REMARKS = 3;
var MAX_LINE_CHARS = 2000;
var OPTION_HEADING = /^#+ (?:option\b|[A-Z\d][.):])/i;
var LIST_ITEM = /^(?:[-*•+] |\d+[.)] |\(?[A-Za-z]\) |\||\*\*(?:(?:option )?[A-Z\d][.):]|[^*?]{1,30}:\*\*))/i;
var SENTENCE_END = /(?<=[.!?][*_]{0,2}) +(?=\P{Ll})|(?<=[。！？])/gu;
var ENDS_IN_QUESTION_MARK = /(?:[?？؟]|(?:ます|です|しょう)か。)[^\p{L}\p{N}]{0,8}$|[?？؟] \([^()]*\)\.?$/u;
var QUOTED = /`[^`]*`|\[[^\]]*\]\([^)]*\)|https?:\/\/\S*[^\s?]|"[^"]*"|“[^”]*”|«[^»]*»|「[^」]*」/g;
var REQUEST = new RegExp([
  String.raw`\bplease (?:confirm|specify|provide|share|send|give|paste|choose|pick|tell|clarify|advise|approve|decide|reply|point me|let me know (?!if))`,
  String.raw`\b(?:let me know|tell me) (?:which|whether|what|how|where|when|who|your|the|and i|so i|if (?:i (?:should|can|may)|that's ok|you(?:'d| would)? (?:want|like|prefer) me))`,
  String.raw`(?:^|^before [^,]*, )(?:just )?(?:send me|give me|point me|paste|(?:pick|choose) (?:one|an?|between)|reply (?:with|…)|confirm (?:and|that|the|which|whether)|approve|say the word)\b`,
  String.raw`\bi(?:'ll| still)? need (?:you to|your\b)|\bneed .{1,60} from you|\b(?:awaiting|wait(?:ing)? (?:for|on)) your\b|\byour call\b`,
  String.raw`^(?:(?:which|what|when|where|how) .{0,30}\b(?:do you|should i|would)|shall i|should i|do you want|would you|(?:can|could) you)\b[^.!]*$`,
  "请(?:告诉|告知|确认|提供|选择|指定)|請(?:告訴|確認|提供|選擇)|(?:教えて|選んで|指定して|共有して)ください|(?:알려|선택해|확인해) ?주세요",
  String.raw`\bbitte (?:teil|bestätig|sag|gib|wähl|schick|nenn)|\b(?:dime|indícame|confirma|confírmame|confirme|me diga|informe|indiquez|confirmez|dites-moi|dis-moi)\b`,
  "(?:укажите|подтвердите|пришлите|выберите|уточните|скажите)|lütfen .*(?:belirt|onayla|paylaş|gönder|seç)|(?:vui lòng|hãy) (?:cho|xác nhận|chọn|cung cấp|gửi)"
].join("|"), "iu");
var COURTESY = /^if\b(?!.*please (?:confirm|approve|specify|provide))|\bif (?:anything|you (?:need|have|run|hit|see))|anything else|如有|如果|何か|必要で|있으(?:면|시면)|\bfalls\b|\bsi (?:necesitas|tienes|vous avez)|если|nếu/iu;
var RHETORICAL = /^(?:(?:so|and|but|now),? |.{0,30}: |¿)?(?:why\b|how come|(?:what|where|how) (?:did|was|went|caused|changed|happened|about|does)\b|the (?:\w+ ){0,2}\w+\?|por qu[eé]|pourquoi|warum|wieso|perché|почему|为什么|為什麼|なぜ|왜|neden|tại sao)/iu;
var STARTS_AN_ANSWER = /^(?:yes|no|nope|not|because|only|mostly|probably|(?:it )?turns out|i don't think|ja|nein|oui|non|sí|да|нет)(?!\p{L})/iu;
var TO_THE_READER = /\b(?:you|your|should i|shall i|may i|can i|want me)\b[^:]*$/i;
function closingQuestion(reply) {
  const remarks = [];
  let listFollows = false;
  for (const line of ownLines(reply).toReversed()) {
    if (line.startsWith("#")) {
      if (!OPTION_HEADING.test(line))
        return;
      remarks.length = 0;
      listFollows = true;
      continue;
    }
    const isItem = LIST_ITEM.test(line);
    for (const { sentence, plain } of sentencesOf(line.replace(LIST_ITEM, "")).toReversed()) {
      const isNearEnd = remarks.length <= MAX_REMARKS;
      if (isNearEnd && REQUEST.test(plain) && !COURTESY.test(plain))
        return sentence;
      const isQuestion = (isNearEnd || TO_THE_READER.test(plain)) && ENDS_IN_QUESTION_MARK.test(plain) && !line.startsWith("|");
      const isOpen = listFollows || !isAnswered(plain, remarks.at(-1));
      if (isQuestion && isOpen && (!isItem || line.endsWith(sentence)))
        return sentence;
      if (!isItem && remarks.push(plain) > 2 * MAX_REMARKS)
        return;
      listFollows = isItem;
    }
  }
  return;
}
var isAnswered = (question, next) => next !== undefined && !TO_THE_READER.test(question) && (RHETORICAL.test(question) || STARTS_AN_ANSWER.test(next));
var ownLines = (reply) => reply.replace(/^ *(`{3,}|~{3,})[^]*?^ *\1.*$/gm, "").replace(/:\n+(?:>.*(?:\n|$))+/g, `:
`).split(`
`).map((line) => line.trim().replace(/^> ?/, "").slice(-MAX_LINE_CHARS)).filter(Boolean);
function sentencesOf(line) {
  const masked = line.replaceAll("’", "'").replace(QUOTED, (quoted) => "…".repeat(quoted.length));
  const starts = [0, ...Array.from(masked.matchAll(SENTENCE_END), (end) => end.index + end[0].length)];
  return starts.map((start, index) => ({
    sentence: line.slice(start, starts[index + 1]).trim(),
    plain: masked.slice(start, starts[index + 1]).replace(/…+/g, "…").replace(/^[*_]+/, "").trim()
  })).filter(({ sentence }) => sentence);
}

// src/core/sessions/state.ts
var newSession = (id) => ({
  id,
  parentId: undefined,
  title: "",
  prompts: [],
  turn: { state: "idle" }
});
var isActive = ({ turn, prompts }) => turn.state === "running" || prompts.length > 0;
function applyEvent(session, event, now) {
  const { prompts } = session;
  switch (event.type) {
    case "described":
      return { ...session, parentId: event.parentId, title: event.title };
    case "turn-started":
      return {
        ...session,
        turn: { state: "running", since: now, progressAt: now, calls: [], previous: endOf(session) }
      };
    case "turn-ended":
      return { ...session, turn: endedTurn(event.end, now, endOf(session)) };
    case "prompt-opened":
      return { ...session, prompts: [...prompts, { ...event.prompt, since: now }] };
    case "prompt-closed":
      return { ...session, prompts: prompts.filter(({ id }) => id !== event.promptId), turn: progressed(session, now) };
    case "progress":
      return { ...session, turn: progressed(session, now, () => ({ retry: undefined })) };
    case "retry-scheduled":
      return {
        ...session,
        turn: progressed(session, now, () => ({
          retry: { since: now, number: event.number, nextAttemptAt: event.nextAttemptAt }
        }))
      };
    case "call-started":
      return { ...session, turn: progressed(session, now, ({ calls }) => ({ calls: [...calls, event.call] })) };
    case "call-ended":
      return {
        ...session,
        turn: progressed(session, now, ({ calls }) => ({ calls: calls.filter(({ id }) => id !== event.callId) }))
      };
    case "files-changed":
      return session;
    case "deleted":
      return newSession(session.id);
  }
}
var endOf = ({ turn }) => turn.state === "running" ? turn.previous : turn.state === "idle" ? undefined : turn;
function endedTurn(end, since, previous) {
  if (end.state !== "finished")
    return { ...end, since };
  if (end.lastText === undefined)
    return previous && previous.state !== "finished" ? previous : { state: "finished", since };
  if (end.lastText === "")
    return { state: "finished", since, isEmpty: true };
  const question = closingQuestion(end.lastText);
  return question === undefined ? { state: "finished", since } : { state: "asked", since, question };
}
function progressed({ turn }, now, change) {
  return turn.state === "running" ? { ...turn, progressAt: now, ...change?.(turn) } : turn;
}
function statusOf(root, descendants, stalledBy) {
  const members = [root, ...descendants];
  const [oldest] = members.flatMap(({ id, prompts }) => prompts.map((prompt) => ({ since: prompt.since, prompt, sessionId: id }))).toSorted((a, b) => a.since - b.since);
  if (oldest)
    return { state: "waiting", ...oldest };
  const turns = members.flatMap(({ id, turn }) => turn.state === "running" ? [{ id, ...turn }] : []);
  if (turns.length === 0)
    return root.turn;
  const onlyWaits = ({ id, calls }) => calls.length > 0 && calls.every(({ isSubagent }) => isSubagent) && descendants.some(({ parentId }) => parentId === id);
  const workers = turns.filter((turn) => !onlyWaits(turn));
  const [nextRetry] = workers.flatMap(({ retry }) => retry ?? []).toSorted((a, b) => a.nextAttemptAt - b.nextAttemptAt);
  if (nextRetry && workers.every(({ retry }) => retry))
    return { state: "retrying", ...nextRetry };
  const progressAt = Math.max(...turns.map((turn) => turn.progressAt));
  if (progressAt <= stalledBy)
    return { state: "stalled", since: progressAt };
  return { state: "running", since: Math.min(...turns.map(({ since }) => since)), progressAt };
}

// src/core/sessions/wake-ups.ts
var WAKE_UP_MS = 5000;
function awaitingWakeUps(get, apply, shutdown) {
  const delayed = new Map;
  function wakesParent(event) {
    if (event.type !== "turn-ended" || event.end.state === "aborted")
      return false;
    const { parentId } = get(event.sessionId);
    return typeof parentId === "string" && get(parentId).turn.state !== "running";
  }
  function take(sessionId) {
    const found = delayed.get(sessionId);
    found?.cancel();
    delayed.delete(sessionId);
    return found?.event;
  }
  function release(sessionId) {
    const event = take(sessionId);
    if (event)
      apply(event);
  }
  return (event) => {
    const { type, sessionId } = event;
    if (type === "turn-started" || type === "deleted")
      take(sessionId);
    if (wakesParent(event))
      delayed.set(sessionId, { event, cancel: after(shutdown, WAKE_UP_MS, () => release(sessionId)) });
    else
      apply(event);
    if (type === "turn-started") {
      for (const child of delayed.keys())
        if (get(child).parentId === sessionId)
          release(child);
    }
  };
}

// src/core/sessions/index.ts
var MAX_DEPTH = 32;
function watchSessions(port, { boundary, shutdown }, stallMs) {
  const active = expiringMap({ max: 1000, ttlMs: WEEK_MS });
  const inactive = expiringMap({ max: 200, ttlMs: WEEK_MS });
  const stalled = new Set;
  let stopStallChecks;
  const changes = createFeed(boundary, "a session's new state");
  const descriptions = createFeed(boundary, "a session's new title");
  const fileChanges = createFeed(boundary, "changed files");
  const turnEnds = createFeed(boundary, "the end of a turn");
  const deletions = createFeed(boundary, "a deleted session");
  const hangs = createFeed(boundary, "a hung session");
  const get = (id) => active.peek(id) ?? inactive.get(id) ?? newSession(id);
  const findHangs = createHangFinder(stallMs, get);
  function store(session) {
    const [into, outOf] = isActive(session) ? [active, inactive] : [inactive, active];
    outOf.delete(session.id);
    into.set(session.id, session);
    if (stallMs > 0 && into === active)
      stopStallChecks ??= every(shutdown, hangCheckMs(stallMs), findStalls);
  }
  function rootOf(session, depth = 0) {
    return session.parentId && depth < MAX_DEPTH ? rootOf(get(session.parentId), depth + 1) : session;
  }
  function treeOf(sessionId, stalledBy = stallMs > 0 ? Date.now() - stallMs : -Infinity) {
    const root = rootOf(get(sessionId));
    const descendants = active.values().filter((other) => other !== root && rootOf(other).id === root.id);
    return {
      root,
      descendants,
      isActive: isActive(root) || descendants.length > 0,
      status: statusOf(root, descendants, stalledBy)
    };
  }
  function announce(tree) {
    if (tree.status.state === "stalled")
      stalled.add(tree.root.id);
    else
      stalled.delete(tree.root.id);
    changes.emit(tree);
  }
  function findStalls() {
    const roots = new Set(active.values().map((session) => rootOf(session).id));
    for (const tree of Array.from(roots, (id) => treeOf(id)))
      if (tree.status.state === "stalled" && !stalled.has(tree.root.id))
        announce(tree);
    for (const hang of findHangs(active.values(), Date.now()))
      hangs.emit(hang);
    if (roots.size > 0)
      return;
    stopStallChecks?.();
    stopStallChecks = undefined;
  }
  function apply(event) {
    const { type, sessionId } = event;
    const before = get(sessionId);
    const after = applyEvent(before, event, Date.now());
    if (stalled.size === 0 && !canChangeTree(before, event))
      return store(after);
    const treeId = after.parentId ?? before.parentId ?? sessionId;
    const { root, status } = treeOf(treeId, -Infinity);
    const announced = stalled.has(root.id) ? "stalled" : keyOf(status);
    store(after);
    if (type === "deleted")
      inactive.delete(sessionId);
    if (type === "described" && (after.title !== before.title || after.parentId !== before.parentId))
      descriptions.emit(after);
    const tree = treeOf(treeId);
    if (keyOf(tree.status) !== announced)
      announce(tree);
  }
  const applyInOrder = awaitingWakeUps(get, apply, shutdown);
  port.onEvent((event) => {
    if (event.type === "files-changed")
      return fileChanges.emit(event);
    applyInOrder(event);
    if (event.type === "turn-ended")
      turnEnds.emit(event);
    if (event.type === "deleted")
      deletions.emit(event.sessionId);
  });
  return {
    get,
    treeOf: (sessionId) => treeOf(sessionId),
    onChange: changes.on,
    onDescribed: descriptions.on,
    onFilesChanged: fileChanges.on,
    onTurnEnd: turnEnds.on,
    onDeleted: deletions.on,
    onHung: hangs.on
  };
}
var keyOf = (status) => status.state === "waiting" ? status.prompt.id : status.state;
function canChangeTree({ turn }, event) {
  if (turn.state !== "running" || turn.retry || turn.calls.some(({ isSubagent }) => isSubagent))
    return true;
  if (event.type === "call-started")
    return event.call.isSubagent;
  return event.type !== "progress" && event.type !== "call-ended";
}

// src/core/switches/file.ts
import { mkdirSync as mkdirSync2, readFileSync as readFileSync3, renameSync as renameSync2, rmSync, statSync as statSync4, writeFileSync } from "node:fs";
import { dirname as dirname4, join as join6 } from "node:path";
var MAX_BYTES2 = 4096;
var resumeId = optional(string());
var Content = pipe(string(), parseJson(), variant("on", [
  object({ on: picklist(["nothing", "pause"]), resumeId }),
  object({ on: literal("away"), until: pipe(number(), maxValue(8640000000000000)), resumeId })
]));
var REPAIR_HINT = 'Run "companion pause off" or "companion pause on" to write it anew, or delete it.';
var switchFile = ({ storeDir }) => join6(storeDir, "switches.json");
function readSwitches(file, last) {
  const unreadable = (cause) => ({
    stored: { on: "pause" },
    problem: `${file} cannot be read (${cause}), so this project counts as paused.`
  });
  try {
    const stats = statSync4(file, { throwIfNoEntry: false });
    if (!stats)
      return { stored: { on: "nothing" } };
    const stamp = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
    if (last?.stamp === stamp)
      return last;
    if (!stats.isFile())
      return unreadable("it is not a regular file");
    const parsed = safeParse(Content, stats.size > MAX_BYTES2 ? "" : readFileSync3(file, "utf8"));
    return parsed.success ? { stored: parsed.output, stamp } : unreadable("it is damaged");
  } catch (error) {
    const isAbsent = errorCode(error) === "ENOTDIR" || errorCode(error) === "ENOENT";
    return isAbsent ? { stored: { on: "nothing" } } : unreadable(describeError(error));
  }
}
function writeSwitches(file, stored) {
  const draft = `${file}.${crypto.randomUUID()}`;
  try {
    mkdirSync2(dirname4(file), { recursive: true, mode: 448 });
    try {
      writeFileSync(draft, `${JSON.stringify(stored)}
`, { mode: 384, flush: true });
      renameSync2(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
    return;
  } catch (error) {
    return `${file} cannot be written (${describeError(error)}).`;
  }
}

// src/core/switches/messages.ts
var awayUnavailable = (problem = "") => `Away mode cannot be switched on until the config is mended and OpenCode is restarted. ${problem}`.trimEnd();
var AWAY_KEPT_ON = 'The config keeps away mode on ("awayMode": true). Pause to stop it for now, or change the config and restart OpenCode.';
var notSwitched = (problem) => `Nothing was switched: ${problem}`;

// src/core/switches/rules.ts
var AWAY_LASTS_MS = 16 * HOUR_MS;
function stateOf(stored, config, now) {
  if (stored.on === "pause")
    return { paused: true, away: false };
  if (config === "on-request" && stored.on === "away" && now < stored.until)
    return { paused: false, away: true, awayUntil: stored.until };
  return { paused: false, away: config === "always" };
}
var isSameState = (a, b) => a.paused === b.paused && a.away === b.away && a.awayUntil === b.awayUntil;
function afterSwitch(stored, { name, on }, now) {
  if (name === "pause" && on)
    return { on: "pause", resumeId: stored.resumeId };
  if (name === "away" && !on)
    return stored.on === "away" ? { on: "nothing", resumeId: stored.resumeId } : stored;
  const resumeId = crypto.randomUUID();
  if (name === "away")
    return { on: "away", until: now + AWAY_LASTS_MS, resumeId };
  return stored.on === "away" ? { ...stored, resumeId } : { on: "nothing", resumeId };
}

// src/core/switches/index.ts
var POLL_MS = 1000;
function createSwitches({ file, awayConfig, awayProblem, tellUser, boundary, shutdown }) {
  const changes = createFeed(boundary, "following a switch");
  let reading = readSwitches(file);
  let lastResumeId = reading.stored.resumeId;
  let ownPause;
  let announced = state();
  function state() {
    const stored = stateOf(reading.stored, awayConfig, Date.now());
    const isPaused = ownPause === "unsaved" || ownPause === "from-start" && stored.awayUntil === undefined;
    return isPaused ? { paused: true, away: false } : stored;
  }
  function read() {
    reading = readSwitches(file, reading);
    const { resumeId = lastResumeId } = reading.stored;
    if (resumeId !== lastResumeId)
      ownPause = undefined;
    lastResumeId = resumeId;
  }
  function announce() {
    if (reading.problem)
      tellUser(`${reading.problem} ${REPAIR_HINT}`);
    const now = state();
    if (isSameState(now, announced))
      return;
    announced = now;
    changes.emit();
  }
  function save(wanted) {
    const { name, on } = wanted;
    if (name === "away" && on && awayConfig === "unavailable")
      return awayUnavailable(awayProblem);
    if (name === "pause" && !on && !state().paused)
      return;
    const next = afterSwitch(reading.stored, wanted, Date.now());
    const problem = next === reading.stored ? undefined : writeSwitches(file, next);
    if (!problem)
      return name === "away" && !on && awayConfig === "always" ? AWAY_KEPT_ON : undefined;
    if (name === "away" || reading.stored.on === "pause")
      return notSwitched(problem);
    ownPause = on ? "unsaved" : undefined;
    return `${on ? "Paused" : "Resumed"} in this OpenCode only, and only until it reloads: ${problem}`;
  }
  function follow() {
    read();
    announce();
  }
  every(shutdown, POLL_MS, () => void boundary("reading the switches", follow));
  announce();
  return {
    state,
    onChange: changes.on,
    set(wanted) {
      read();
      const problem = save(wanted);
      follow();
      return problem;
    },
    startPaused() {
      read();
      ownPause ??= "from-start";
      announce();
    }
  };
}

// src/protocol/requests.ts
var requestId = optional(string());
var TuiRequest = variant("type", [
  object({ type: literal("hello") }),
  object({ type: literal("hold"), questionId: string() }),
  object({ type: literal("input"), sessionId: string() }),
  object({ type: literal("pause"), paused: boolean(), requestId }),
  object({ type: literal("away"), on: boolean(), requestId }),
  object({ type: literal("report") })
]);
// package.json
var version = "0.2.0";
// src/core/panels.ts
function toPanels(items) {
  const panels = items.flatMap((item) => {
    if (item.kind !== "question" || !item.handling)
      return [];
    const { agent, childTitle, openedAt, status } = item.handling;
    const subject = {
      id: item.id,
      sessionId: item.sessionId,
      question: excerpt(item.subquestions[0]?.text ?? ""),
      openForMs: Math.floor(performance.now() - openedAt),
      child: childTitle === undefined ? undefined : { agent, title: excerpt(childTitle) }
    };
    if (status.state !== "AUTO")
      return [{ ...subject, ...status }];
    const picks = status.picks.map((labels) => labels.map(excerpt));
    const remainingMs = Math.max(0, Math.ceil(status.endsAt - performance.now()));
    return [{ ...subject, state: "AUTO", picks, fallback: status.fallback, remainingMs }];
  });
  return panels.toSorted((a, b) => Number(a.state === "UNCLASSIFIED") - Number(b.state === "UNCLASSIFIED"));
}
function toSubagentPrompts(items, sessions) {
  return items.flatMap((item) => {
    if (item.kind === "problem" || handlingOf(item)?.status.state === "UNCLASSIFIED")
      return [];
    const { id, sessionId, kind } = item;
    const ancestors = [];
    for (let above = sessions.get(sessionId).parentId;above && !ancestors.includes(above); above = sessions.get(above).parentId)
      ancestors.push(above);
    if (ancestors.length === 0)
      return [];
    const [first] = kind === "question" ? item.subquestions : [];
    const text = kind === "permission" ? `${item.action}: ${item.resources.join(", ")}` : kind === "form" ? item.title : first?.text;
    const options = first?.options.map(({ label }) => excerpt(label)) ?? [];
    return [
      {
        id,
        sessionId,
        ancestors,
        title: excerpt(sessions.get(sessionId).title),
        kind,
        text: excerpt(text ?? ""),
        options
      }
    ];
  });
}

// src/core/tui-presence.ts
var PING_MS = 5000;
function createPresence(ping, shutdown) {
  let state = "never-connected";
  const awaitingAnswer = new Set;
  async function answersPing() {
    const answered = new AbortController;
    const ended = AbortSignal.any([answered.signal, shutdown]);
    const due = performance.now() + PING_MS;
    awaitingAnswer.add(answered);
    ping();
    await pause(ended, PING_MS);
    if (performance.now() - due >= LATE_TIMER_MS)
      await pause(ended, PING_MS);
    awaitingAnswer.delete(answered);
    return answered.signal.aborted;
  }
  return {
    everConnected: () => state !== "never-connected",
    heard() {
      state = "connected";
      for (const answered of awaitingAnswer)
        answered.abort();
    },
    async attached() {
      if (state !== "connected")
        return false;
      const answered = await answersPing();
      if (!answered)
        state = "silent";
      return answered;
    }
  };
}

// src/core/tui-link.ts
var RESEND_MS = 200;
var LONGEST_RESEND_MS = 2000;
function createTuiLink(channel, { text, features }, sources) {
  const { sessions, attention, answering, switches, log, boundary, shutdown } = sources;
  const presence = createPresence(() => void boundary("looking for a TUI", () => channel.send({ type: "ping" })), shutdown);
  const holds = createFeed(boundary, "holding a question");
  const inputs = createFeed(boundary, "input in the TUI");
  const recoveries = createFeed(boundary, "reaching the TUI again");
  let readHistory;
  let sending = Promise.resolve();
  let wantsInput = false;
  let queued = false;
  let failuresInRow = 0;
  let cancelResend;
  function state() {
    const items = attention.items();
    const problems = items.flatMap(({ kind, id }) => kind === "problem" ? [id] : []);
    const { paused, away, awayUntil } = switches.state();
    return {
      type: "state",
      answering: answering.get(),
      switches: { paused, away, ...awayUntil !== undefined && { awayForMs: awayUntil - Date.now() } },
      panels: toPanels(items),
      subagentPrompts: toSubagentPrompts(items, sessions),
      problems,
      ...wantsInput && { wantsInput },
      text
    };
  }
  function publish() {
    if (!presence.everConnected() || queued)
      return;
    queued = true;
    sending = sending.then(async () => {
      queued = false;
      cancelResend?.();
      try {
        await channel.send(state());
      } catch (error) {
        return publishFailed(error);
      }
      const hadFailed = failuresInRow > 0;
      failuresInRow = 0;
      if (hadFailed)
        recoveries.emit();
    });
  }
  function publishFailed(error) {
    if (++failuresInRow === 1)
      log.warn("updating the TUI failed", error);
    cancelResend = after(shutdown, Math.min(RESEND_MS * failuresInRow, LONGEST_RESEND_MS), publish);
  }
  async function sendOverview() {
    const history = await readHistory?.().catch((error) => ({ warning: describeError(error) }));
    const now = { ...features, awayMode: switches.state().away };
    await channel.send({ type: "overview", ...history, features: now, version });
  }
  function setSwitch(wanted, requestId) {
    const problem = switches.set(wanted);
    if (problem)
      log.warn(problem);
    publish();
    if (requestId === undefined)
      return;
    const reply = () => channel.send({ type: "switched", requestId, ...problem && { problem } });
    sending = sending.then(() => boundary("confirming a switch", reply));
  }
  function receive(message) {
    const { success, output: request } = safeParse(TuiRequest, message);
    if (!success)
      return;
    presence.heard();
    if (request.type === "input")
      return inputs.emit(request.sessionId);
    if (request.type === "hold")
      holds.emit(request.questionId);
    if (request.type === "pause")
      return setSwitch({ name: "pause", on: request.paused }, request.requestId);
    if (request.type === "away")
      return setSwitch({ name: "away", on: request.on }, request.requestId);
    if (request.type === "report")
      boundary("reporting to the TUI", sendOverview);
    publish();
  }
  answering.onChange(publish);
  switches.onChange(publish);
  attention.onEvent(({ item }) => (item.kind === "problem" || handlingOf(item) || sessions.get(item.sessionId).parentId) && publish());
  const link = {
    attached: presence.attached,
    lastPublishFailed: () => failuresInRow > 0,
    onRecovered: recoveries.on,
    onHold: holds.on,
    onInput: inputs.on,
    reportInputAlways: () => void (wantsInput = true),
    provideHistory: (read) => void (readHistory = read)
  };
  return {
    ...link,
    open() {
      channel.onMessage(receive);
      sending = boundary("announcing the start", () => channel.send({ type: "started" }));
    },
    sent: () => sending
  };
}

// src/core/create.ts
var MAX_PROBLEMS = 100;
function createCore(input) {
  const { host, paths, tuiSettings, stallMs, awayConfig, awayProblem, log, boundary, shutdown } = input;
  const sessions = watchSessions(host.sessions, { boundary, shutdown }, stallMs);
  const attention = createAttention(host.sessions, { boundary, shutdown });
  const activity = createFeed(boundary, "recording activity");
  const switches = createSwitches({ file: switchFile(paths), awayConfig, awayProblem, tellUser, boundary, shutdown });
  const answering = createAnswering(switches, boundary);
  const away = createAway(switches, boundary);
  const tui = createTuiLink(host.tui, tuiSettings, {
    sessions,
    attention,
    answering,
    switches,
    log,
    boundary,
    shutdown
  });
  function tellUser(problem) {
    const listed = attention.items().filter(({ kind }) => kind === "problem");
    if (listed.length >= MAX_PROBLEMS || listed.some(({ id }) => id === problem))
      return;
    log.warn(problem);
    attention.set({ kind: "problem", id: problem });
  }
  const core = {
    host,
    sessions,
    attention,
    activity,
    answering,
    away,
    tui,
    paths,
    log,
    draftLocked: (questionId) => draftLocked(paths, input.draftFolders, questionId),
    tellUser,
    shutdown
  };
  logChanges(core, input.storeText);
  return core;
}

// src/features/away-mode/budget.ts
function enforceBudget(context) {
  const { host, sessions, away, settings, sinceUserWrote, isOverBudget, record, attempt } = context;
  if (settings.maxCost === undefined)
    return;
  const reported = new WeakSet;
  function stopIfOver(sessionId) {
    if (!away.isOn() || !isOverBudget(sessionId))
      return;
    const { root, descendants, isActive } = sessions.treeOf(sessionId);
    if (!isActive)
      return;
    attempt(root.id, async () => {
      for (const { id } of [root, ...descendants])
        if (sessions.get(id).turn.state === "running")
          await host.sessions.stop(id);
    });
  }
  sessions.onTurnEnd(({ sessionId, end }) => {
    if (end.state !== "aborted" || end.by !== "companion" || !away.isOn() || !isOverBudget(sessionId))
      return;
    const counts = sinceUserWrote(sessionId);
    if (reported.has(counts))
      return;
    reported.add(counts);
    record(sessions.treeOf(sessionId).root.id, { action: "stopped", reason: "budget", amount: counts.cost });
  });
  host.calls.onStep(({ sessionId, cost }) => {
    sinceUserWrote(sessionId).cost += cost;
    stopIfOver(sessionId);
  });
  host.sessions.onEvent(({ type, sessionId }) => type === "turn-started" && stopIfOver(sessionId));
}

// src/features/away-mode/waits.ts
var SHORTEST_REPEAT_MS = 1000;
var HOST_TRIES = 3;
var HOST_RETRY_MS = 1e4;
function createWaits({ away, tui, shutdown }, rootOf, hostFailed) {
  const waits = new Map;
  const lastSeen = expiringMap({ max: 1000, ttlMs: WEEK_MS });
  function cancel(key) {
    waits.get(key)?.cancelTimer?.();
    waits.delete(key);
  }
  function start(key, wait, delayMs = wait.ms) {
    cancel(key);
    const due = performance.now() + delayMs;
    const cancelTimer = away.isOn() ? after(shutdown, delayMs, () => end(key, wait, due)) : undefined;
    waits.set(key, { ...wait, cancelTimer });
  }
  function end(key, wait, due) {
    if (!away.isOn())
      return;
    if (performance.now() - due > LATE_TIMER_MS || tui.lastPublishFailed())
      return start(key, wait, CATCH_UP_MS);
    waits.delete(key);
    wait.onEnd().catch((error) => {
      const failures = (wait.failures ?? 0) + 1;
      if (failures >= HOST_TRIES)
        hostFailed(wait.sessionId, error);
      else if (!waits.has(key))
        start(key, { ...wait, failures }, HOST_RETRY_MS);
    });
  }
  function restart(sessionId) {
    const rootId = rootOf(sessionId);
    lastSeen.set(rootId, performance.now());
    for (const [key, wait] of Array.from(waits))
      if (rootOf(wait.sessionId) === rootId)
        start(key, wait);
  }
  tui.onInput(restart);
  away.onChange((isOn) => {
    for (const [key, wait] of Array.from(waits)) {
      start(key, wait);
      if (isOn || !wait.onSwitchedOff)
        continue;
      cancel(key);
      wait.onSwitchedOff();
    }
  });
  return {
    start: (key, wait) => start(key, wait),
    repeat: (key, wait) => start(key, wait, Math.max(wait.ms, SHORTEST_REPEAT_MS)),
    cancel,
    restart,
    personSeenWithin: (sessionId, ms) => performance.now() - (lastSeen.get(rootOf(sessionId)) ?? -Infinity) < ms
  };
}

// src/features/away-mode/context.ts
function createAwayContext(feature) {
  const { host, sessions, activity, away, settings, log, shutdown } = feature;
  const byRoot = expiringMap({ max: 1000, ttlMs: WEEK_MS });
  const rootOf = (sessionId) => sessions.treeOf(sessionId).root.id;
  function sinceUserWrote(sessionId) {
    const rootId = rootOf(sessionId);
    const found = byRoot.get(rootId) ?? { cost: 0, refusals: 0, hangs: 0 };
    byRoot.set(rootId, found);
    return found;
  }
  const toResume = new WeakSet;
  const resumedElsewhere = new WeakSet;
  function record(sessionId, step) {
    if (step.action === "gave-up")
      toResume.delete(sessions.get(sessionId).turn);
    activity.emit({ type: "intervention", sessionId, ...step });
  }
  function hostFailed(sessionId, error) {
    log.warn(`Away mode could not act in session ${sessionId}`, error);
    record(sessionId, { action: "gave-up", reason: "host-error" });
  }
  const attempt = (sessionId, step) => void step().catch((error) => hostFailed(sessionId, error));
  const onUserWrote = (listener) => onUserMessage(host.sessions, listener);
  const isOverBudget = (sessionId) => settings.maxCost !== undefined && sinceUserWrote(sessionId).cost >= settings.maxCost;
  const willResume = ({ id, turn }) => toResume.has(turn) && away.isOn() && !shutdown.aborted && !isOverBudget(id) && !sinceUserWrote(id).wasAborted;
  away.provideResumes((root) => willResume(root) || resumedElsewhere.has(root.turn));
  const waits = createWaits(feature, rootOf, hostFailed);
  onUserWrote((rootId) => {
    byRoot.delete(rootId);
    waits.restart(rootId);
  });
  sessions.onTurnEnd(({ sessionId, end }) => {
    if (end.state !== "aborted" || end.by !== "user")
      return;
    const { root, descendants } = sessions.treeOf(sessionId);
    const isLoneRoot = sessionId === root.id && descendants.length === 0;
    if (!isLoneRoot && root.turn.state !== "running")
      sinceUserWrote(sessionId).wasAborted = true;
  });
  return { ...feature, waits, toResume, resumedElsewhere, sinceUserWrote, onUserWrote, isOverBudget, record, attempt };
}

// src/features/away-mode/recovery.ts
var TEMPORARY = ["rate-limit", "outage", "connection"];
var ANOTHER_MODEL_MAY_HELP = ["auth", "quota", "refused"];
var RESUMES_BEFORE_FALLBACK = 3;
var LONGEST_BACKOFF_MS = 15 * 60000;
var LONGEST_ASKED_WAIT_MS = 50 * 60000;
var GIVE_UP_AFTER_MS = 8 * HOUR_MS;
function planRecovery({ cause, retryAfterMs = 0 }, situation) {
  const { resumes, failingForMs, canUseFallback, retryMs } = situation;
  if (!TEMPORARY.includes(cause))
    return canUseFallback && ANOTHER_MODEL_MAY_HELP.includes(cause) ? { kind: "move" } : { kind: "give-up", reason: cause };
  if (canUseFallback && resumes >= RESUMES_BEFORE_FALLBACK)
    return { kind: "move" };
  const backoffMs = Math.max(retryMs, Math.min(retryMs * 2 ** resumes, LONGEST_BACKOFF_MS));
  const afterMs = Math.max(backoffMs, Math.min(retryAfterMs, LONGEST_ASKED_WAIT_MS));
  return failingForMs + afterMs > GIVE_UP_AFTER_MS ? { kind: "give-up", reason: "retry-limit" } : { kind: "resume", afterMs };
}

// src/features/away-mode/resume.ts
var SHORTEST_WAIT_MS = 1000;
var TURN_START_MS = 30000;
function resumeLater(context, sessionId, { afterMs = 0, text, model, step }) {
  const { host, sessions, away, waits, toResume, resumedElsewhere, record, shutdown } = context;
  const root = sessions.get(sessionId);
  const { turn: ended } = root;
  toResume.add(ended);
  const endedAt = "since" in ended ? ended.since : Date.now();
  const isStillDue = () => sessions.get(sessionId).turn === ended && away.willResume(root);
  async function wentOnElsewhere() {
    for await (const newest of host.sessions.transcriptPages(sessionId))
      return newest.some((message) => message.at > endedAt && !(message.role === "user" && message.synthetic));
    return false;
  }
  async function resume() {
    if (!isStillDue())
      return;
    if (await wentOnElsewhere())
      return void resumedElsewhere.add(ended);
    if (!isStillDue())
      return;
    if (!await host.sessions.resume(sessionId, text, model))
      return record(sessionId, { action: "gave-up", reason: "undo" });
    record(sessionId, step);
    after(shutdown, TURN_START_MS, () => toResume.delete(ended));
  }
  waits.start(sessionId, {
    sessionId,
    ms: Math.max(afterMs, SHORTEST_WAIT_MS),
    onEnd: resume,
    onSwitchedOff() {
      if (sessions.get(sessionId).turn === ended)
        record(sessionId, { action: "gave-up", reason: "switched-off" });
    }
  });
}

// src/features/away-mode/texts.ts
var MAX_TOOL_CHARS = 60;
var GO_ON = "Check what is already done before you repeat a step, then go on with your task. Nothing new is approved.";
var deferralText = (subquestions, waitMs) => [
  `${TEXT_PREFIX} The user is away. After ${describeMs(waitMs)}, a timer closed this with no option picked:`,
  ...subquestions.map(({ text }) => `- ${JSON.stringify(excerpt(text))}`),
  "Nothing is approved. Do not ask again. Do only work that does not depend on the answer. If there is none, stop."
].join(`
`);
var refusalText = (waitMs) => `${TEXT_PREFIX} The user is away, so a timer refused this permission after ${describeMs(waitMs)}. No person has seen it. Do not try to reach the same end another way. Do other work that does not need it. If there is none, stop.`;
var failureText = (onAnotherModel) => `${TEXT_PREFIX} The model's provider failed your last turn. The user is away, so a timer resumed you${onAnotherModel ? " on another model" : ""}. ${GO_ON}`;
var hangText = (silentMs) => `${TEXT_PREFIX} Your last turn showed no progress for ${describeMs(silentMs)}. The user is away, so a timer stopped it and resumed you. If a command hung, do not run it in the same way again. ${GO_ON}`;
var PROSE_QUESTION_TEXT = `${TEXT_PREFIX} The user is away and has not read your question. This is no answer, and approves nothing. If your task is done, stop. Otherwise ask through the question tool.`;
var loopWarning = (failures, stopAt) => `${TEXT_PREFIX} This same call has now failed ${failures} times. Do not repeat it: try something else, or stop. After ${stopAt} failures your turn is ended.`;
var loopStopReason = (tool, failures) => `it made the same failing ${JSON.stringify(shorten(tool, MAX_TOOL_CHARS))} call ${failures} times`;
var stoppedSubagentText = (reason, childId) => `${TEXT_PREFIX} The subagent was stopped before it finished (${reason}). To let it go on, resume it with the id ${childId}.`;

// src/features/away-mode/failures.ts
var CALLS_THAT_END_AN_OUTAGE = 5;
var RECENT_FAILURE_MS = 15 * 60000;
function resumeAfterFailures(context) {
  const { host, sessions, away, settings, log, sinceUserWrote, onUserWrote, isOverBudget, record, attempt, tellUser } = context;
  const { fallbackModel = "", retryMs } = settings;
  const fallback = parseModel(fallbackModel);
  const failedModels = expiringMap({ max: 1000, ttlMs: DAY_MS });
  const outages = expiringMap({ max: 1000, ttlMs: DAY_MS });
  const failedWhileOff = expiringMap({ max: 1000, ttlMs: RECENT_FAILURE_MS });
  async function canUseFallback(sessionId) {
    if (!fallback || sinceUserWrote(sessionId).usedFallback)
      return false;
    if (isDeepStrictEqual(failedModels.get(sessionId), fallback))
      return false;
    const exists = await host.model.exists(fallback).catch((error) => log.warn("Looking up the fallback model failed", error));
    if (exists === false)
      tellUser(`awayMode.fallbackModel is "${fallbackModel}", but OpenCode has no such model. No session moves to it.`);
    return exists === true;
  }
  async function recover(sessionId) {
    const { turn } = sessions.get(sessionId);
    if (turn.state !== "failed" || isOverBudget(sessionId) || sinceUserWrote(sessionId).wasAborted)
      return;
    context.toResume.add(turn);
    const mayMove = await canUseFallback(sessionId);
    if (sessions.get(sessionId).turn !== turn)
      return;
    const { since, resumes } = outages.get(sessionId) ?? { since: performance.now(), resumes: 0 };
    const plan = planRecovery(turn.failure, {
      resumes,
      failingForMs: performance.now() - since,
      canUseFallback: mayMove,
      retryMs
    });
    if (plan.kind === "give-up")
      return record(sessionId, { action: "gave-up", reason: plan.reason });
    outages.set(sessionId, { since, resumes: plan.kind === "move" ? 0 : resumes + 1, calls: 0 });
    const { cause: reason } = turn.failure;
    const text = failureText(plan.kind === "move");
    if (plan.kind === "move") {
      sinceUserWrote(sessionId).usedFallback = true;
      const step = { action: "moved", reason, detail: fallbackModel };
      return resumeLater(context, sessionId, { text, model: fallback, step });
    }
    record(sessionId, { action: "planned-resume", reason, amount: Math.max(plan.afterMs, SHORTEST_WAIT_MS) });
    resumeLater(context, sessionId, { afterMs: plan.afterMs, text, step: { action: "resumed", reason } });
  }
  onUserWrote((rootId) => outages.delete(rootId));
  host.calls.onRequestFailed(({ sessionId, model }) => failedModels.set(sessionId, model));
  host.calls.onCall(({ sessionId }) => {
    const outage = outages.peek(sessionId);
    if (outage && ++outage.calls >= CALLS_THAT_END_AN_OUTAGE)
      outages.delete(sessionId);
  });
  sessions.onTurnEnd(({ sessionId, end }) => {
    if (end.state === "finished")
      outages.delete(sessionId);
    if (end.state !== "failed" || sessions.get(sessionId).parentId !== null)
      return;
    if (away.isOn())
      attempt(sessionId, () => recover(sessionId));
    else
      failedWhileOff.set(sessionId, true);
  });
  away.onChange((isOn) => {
    if (!isOn)
      return;
    for (const [sessionId] of failedWhileOff)
      attempt(sessionId, () => recover(sessionId));
    failedWhileOff.clear();
  });
}

// src/features/away-mode/hung-roots.ts
var MAX_RESTARTS = 3;
function restartHungRoots(context) {
  const { host, sessions, away, waits, sinceUserWrote, record, attempt } = context;
  const stopping = new Map;
  sessions.onHung(({ sessionId, silentMs }) => {
    if (!away.isOn() || sessions.get(sessionId).parentId !== null || waits.personSeenWithin(sessionId, silentMs))
      return;
    const hangs = ++sinceUserWrote(sessionId).hangs;
    if (hangs === MAX_RESTARTS + 1)
      record(sessionId, { action: "gave-up", reason: "hang-limit" });
    if (hangs > MAX_RESTARTS)
      return;
    stopping.set(sessionId, silentMs);
    attempt(sessionId, () => host.sessions.stop(sessionId));
  });
  sessions.onTurnEnd(({ sessionId, end }) => {
    const silentMs = stopping.get(sessionId);
    stopping.delete(sessionId);
    if (silentMs === undefined || end.state !== "aborted" || end.by !== "companion")
      return;
    record(sessionId, { action: "stopped", reason: "hung", amount: silentMs });
    resumeLater(context, sessionId, { text: hangText(silentMs), step: { action: "resumed", reason: "hung" } });
  });
}

// src/features/away-mode/loops.ts
var WARN_AT = 5;
var STOP_AT = 10;
function breakLoops({ host, sessions, away, onUserWrote, record, attempt }) {
  const runs = createFailureRuns((outcome) => outcome !== "ok" && outcome !== "cancelled");
  onUserWrote(runs.forget);
  host.model.appendToResult((call, reachable) => {
    const failures = away.isOn() ? runs.note(withNegativeAnswerAsOk(call))?.failures : undefined;
    const { sessionId, tool } = call;
    const loop = { reason: "loop", detail: tool };
    if (failures === STOP_AT) {
      runs.forget(sessionId);
      attempt(sessionId, async () => {
        const { parentId } = sessions.get(sessionId);
        const isParentAborted = parentId && sessions.get(parentId).turn.state === "aborted";
        await host.sessions.stop(sessionId, isParentAborted ? undefined : loopStopReason(tool, STOP_AT));
        record(sessionId, { ...loop, action: "stopped", amount: STOP_AT });
      });
    }
    if (failures !== WARN_AT)
      return;
    const warning = loopWarning(WARN_AT, STOP_AT);
    attempt(sessionId, async () => {
      if (!reachable)
        await host.sessions.note(sessionId, warning);
      record(sessionId, { ...loop, action: "warned", amount: WARN_AT });
    });
    return warning;
  });
}

// src/features/away-mode/permissions.ts
var MAX_REFUSALS = 5;
var isPlanApproval = (prompt) => prompt.kind === "permission" && /^plan_(?:exit|enter)$/.test(prompt.action);
function refusePermissions(context) {
  const { host, sessions, attention, settings, waits, sinceUserWrote, record } = context;
  const reportedAtLimit = new Set;
  const refusing = new Set;
  const waitFor = (promptId, sessionId) => ({
    sessionId,
    ms: settings.waitMs,
    onEnd: () => refuse(promptId, sessionId)
  });
  async function refuse(promptId, sessionId) {
    const waitAgain = () => waits.repeat(promptId, waitFor(promptId, sessionId));
    const { prompts } = sessions.get(sessionId);
    const counts = sinceUserWrote(sessionId);
    if (!prompts.some(({ id }) => id === promptId))
      return;
    if (prompts.some(isPlanApproval) || refusing.has(sessionId))
      return waitAgain();
    if (counts.refusals >= MAX_REFUSALS) {
      if (!reportedAtLimit.has(promptId))
        record(sessionId, { action: "gave-up", reason: "refusal-limit" });
      reportedAtLimit.add(promptId);
      return waitAgain();
    }
    counts.refusals++;
    refusing.add(sessionId);
    let wasRefused = false;
    try {
      wasRefused = await host.sessions.refusePermissions(sessionId, refusalText(settings.waitMs));
    } finally {
      refusing.delete(sessionId);
      if (!wasRefused)
        counts.refusals--;
    }
    if (!wasRefused)
      return waitAgain();
    for (const prompt of prompts)
      if (prompt.kind === "permission")
        record(sessionId, { action: "refused", reason: "unanswered", detail: prompt.action });
  }
  attention.onEvent(({ type, item }) => {
    if (item.kind !== "permission")
      return;
    if (type !== "closed")
      return waits.start(item.id, waitFor(item.id, item.sessionId));
    waits.cancel(item.id);
    reportedAtLimit.delete(item.id);
  });
}

// src/features/away-mode/prose-questions.ts
function remindAfterProseQuestions(context) {
  const { sessions, away, sinceUserWrote } = context;
  sessions.onChange(({ root, status }) => {
    if (status.state !== "asked" || root.parentId !== null || !away.isOn())
      return;
    const counts = sinceUserWrote(root.id);
    if (counts.wasReminded)
      return;
    counts.wasReminded = true;
    resumeLater(context, root.id, {
      text: PROSE_QUESTION_TEXT,
      step: { action: "reminded", reason: "prose-question", detail: status.question }
    });
  });
}

// src/features/away-mode/questions.ts
function deferQuestions({ host, attention, settings, waits, draftLocked, record }) {
  const open = new Map;
  function statusOf(questionId) {
    const item = attention.items().find(({ id }) => id === questionId);
    return item?.kind === "question" ? item.handling?.status : undefined;
  }
  function deferral({ subquestions }) {
    const answers = subquestions.map(() => []);
    return { answers, shownAnswers: answers, resultText: deferralText(subquestions, settings.waitMs) };
  }
  function waitFor(question) {
    const { id, sessionId } = question;
    async function onEnd() {
      if (!open.has(id))
        return;
      if (draftLocked(id))
        return waits.repeat(id, waitFor(question));
      await question.reply(deferral(question));
    }
    return { sessionId, ms: settings.waitMs, onEnd };
  }
  function wait(question) {
    if (statusOf(question.id)?.state === "AUTO")
      waits.cancel(question.id);
    else
      waits.start(question.id, waitFor(question));
  }
  async function onClosed(question) {
    const { id, sessionId, subquestions } = question;
    open.delete(id);
    waits.cancel(id);
    if (isDeepStrictEqual(await question.closedBy(), deferral(question)))
      record(sessionId, {
        action: "deferred",
        reason: "unanswered",
        detail: subquestions[0]?.text ?? "",
        header: subquestions[0]?.header,
        questionId: id
      });
  }
  host.questions.onOpen((question, closed) => {
    if (closed.aborted)
      return;
    open.set(question.id, question);
    wait(question);
    closed.addEventListener("abort", () => void onClosed(question));
  });
  attention.onEvent(({ item }) => {
    const question = open.get(item.id);
    if (question)
      wait(question);
  });
}

// src/features/away-mode/index.ts
function startAwayMode(feature) {
  const context = createAwayContext(feature);
  deferQuestions(context);
  refusePermissions(context);
  resumeAfterFailures(context);
  restartHungRoots(context);
  remindAfterProseQuestions(context);
  breakLoops(context);
  enforceBudget(context);
  feature.host.subagents.onEnd(async ({ childId, output, stopReason }) => output === stopReason ? { kind: "error", text: stoppedSubagentText(stopReason, childId) } : { kind: "keep" });
}

// src/features/smart-questions/index.ts
function startSmartQuestions(context) {
  const { host, settings, sessions, answering, tui, shutdown } = context;
  const oneOffCall = wantsSecondOpinion(settings) ? host.oneOff.define() : undefined;
  const loadQuestions = lazyPart(context, "Smart questions", () => import("./chunk-kmm22r0r.js"));
  let questions;
  const guidance = toolGuidance(settings);
  host.model.appendToDescription((tool) => tool === "question" ? guidance : undefined);
  host.questions.addStakesField(STAKES_DESCRIPTION);
  host.questions.beforeOpen(async (call, turn) => {
    if (!questions) {
      const { createQuestions } = await loadQuestions();
      questions ??= createQuestions(context, oneOffCall);
    }
    return questions.admit(call, turn);
  });
  host.questions.onOpen((question, closed) => questions?.onQuestionOpened(question, closed));
  host.calls.onCall(({ kind, sessionId }) => {
    if (kind !== "question")
      questions?.resetRepeats(sessionId);
  });
  host.sessions.onHumanMessage(({ sessionId, metadata }) => {
    if (isFromGuardian({ metadata, synthetic: false }))
      return;
    questions?.holdAll("held", sessionId);
  });
  onUserMessage(host.sessions, (rootId) => questions?.forget(rootId));
  sessions.onTurnEnd(({ sessionId }) => questions?.clearSentBack(sessionId));
  sessions.onDeleted((sessionId) => questions?.forget(sessionId));
  shutdown.addEventListener("abort", () => questions?.clearSentBack());
  tui.onHold((questionId) => questions?.hold(questionId));
  tui.onRecovered(() => questions?.tuiRecovered());
  answering.onChange((state) => {
    if (state !== "paused")
      return;
    questions?.holdAll("paused");
    questions?.clearSentBack();
  });
  answering.set(settings.startPaused ? "paused" : "on");
}

// src/features/task-guard/hung-subagents.ts
function stopHungSubagents({ host, sessions, activity }) {
  sessions.onHung(async ({ sessionId, silentMs }) => {
    const { parentId } = sessions.get(sessionId);
    if (!parentId || sessions.get(parentId).turn.state === "aborted")
      return;
    await host.sessions.stop(sessionId, `it was hung, with no progress for ${describeMs(silentMs)}`);
    activity.emit({ type: "intervention", sessionId, action: "stopped", reason: "hung", amount: silentMs });
  });
}

// src/features/task-guard/index.ts
var FINALIZER_SYSTEM = "You write the final report of a subagent's session for the agent that started it. You have no tools.";
function startTaskGuard(context) {
  const { subagents } = context.host;
  const { finalizerAgent: name, finalizerReasoningEffort: reasoningEffort } = context.settings;
  const runTurn = subagents.defineFinalizer({ name, system: FINALIZER_SYSTEM, reasoningEffort });
  stopHungSubagents(context);
  const loadCheck = lazyPart(context, "The task guard", () => import("./chunk-rdx0mz7c.js"));
  let check;
  subagents.onEnd(async (end, signal) => {
    if (!check) {
      const { createResultCheck } = await loadCheck();
      check = createResultCheck(context, runTurn);
    }
    return check(end, signal);
  });
}

// src/server/features.ts
var LOADERS = {
  smartQuestions: async () => startSmartQuestions,
  taskGuard: async () => startTaskGuard,
  adaptiveTelemetry: async () => (await import("./chunk-3zmnwrba.js")).startTelemetry,
  awayMode: async () => startAwayMode,
  notifications: async () => (await import("./chunk-m5fv24s3.js")).startNotifications
};
async function startFeature(name, core, config, readAgain) {
  const start = await LOADERS[name]();
  start({ ...core, settings: config[name], stillEnabled: () => readAgain()[name].enabled });
}

// src/server/companion.ts
async function createCompanion(directory, options) {
  const paths = await projectPathsAsync(directory);
  const load = () => loadConfig({ paths, options, env: process.env });
  const loaded = load();
  const { config, problems, loosenings } = loaded;
  const log = createLog({ file: join7(paths.dataDir, "companion.log"), debugFile: config.debugLog });
  const boundary = createBoundary(log);
  const lifetime = new AbortController;
  const shutdown = lifetime.signal;
  setMaxListeners(0, shutdown);
  async function start(host) {
    const features = featureSwitches(config);
    const tuiSettings = { text: config.smartQuestions.uiText, features };
    const { awayConfig, awayProblem } = awaySetup(loaded);
    const canBeAway = awayConfig !== "unavailable";
    const core = createCore({
      host,
      paths,
      tuiSettings,
      stallMs: config.taskGuard.stallMs,
      storeText: config.adaptiveTelemetry.storeText,
      draftFolders: config.smartQuestions,
      awayConfig,
      awayProblem,
      log,
      boundary,
      shutdown
    });
    function readAgain() {
      const now = load();
      for (const { message } of now.problems)
        core.tellUser(message);
      return now.config;
    }
    for (const { message } of problems)
      core.tellUser(message);
    await boundary("comparing the project's settings with the user's", () => {
      for (const cause of loosenings())
        core.tellUser(`${cause} ${LOOSENING_FIX}`);
    });
    const enabled = FEATURES.filter((name) => features[name]);
    log.debug(`starting ${version} in ${paths.directory} with ${enabled.join(", ") || "no feature"}`);
    for (const name of FEATURES.filter((each) => each === "awayMode" ? canBeAway : enabled.includes(each)))
      await boundary(`starting ${name}`, () => startFeature(name, core, config, readAgain));
    await boundary("opening the TUI channel", core.tui.open);
    return async function stop() {
      lifetime.abort();
      await core.tui.sent();
    };
  }
  return { log, boundary, shutdown, start };
}

// src/index.ts
var index_default = {
  id: PLUGIN_ID,
  async server(input, options) {
    const { runOnV1 } = await import("./chunk-xpg09mz2.js");
    return runOnV1(input, await createCompanion(input.directory, options));
  },
  effect(context) {
    if (!context.tool)
      return;
    const { Effect } = createRequire2(import.meta.url)("effect");
    return Effect.flatten(Effect.promise(async () => {
      const { runOnV2 } = await import("./chunk-nvbnw85g.js");
      return runOnV2(context, await createCompanion(context.location.directory, context.options));
    }));
  }
};
export {
  index_default as default
};

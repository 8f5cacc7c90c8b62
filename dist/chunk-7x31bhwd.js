// src/support/text.ts
import { inspect, stripVTControlCharacters } from "node:util";
var LINE_BREAKS_AND_TABS = /[\t\n\v\f\r\u0085\u2028\u2029]+/g;
var CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;
function terminalSafe(text) {
  return stripVTControlCharacters(text.replace(LINE_BREAKS_AND_TABS, " ")).replace(CONTROLS, "");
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

// src/support/boundary.ts
function createBoundary(log) {
  return async (name, work) => {
    try {
      return await work();
    } catch (error) {
      log.warn(`${name} failed`, error);
      return;
    }
  };
}
function createFeed(boundary, name, open) {
  const listeners = [];
  return {
    on(listener) {
      if (listeners.push(listener) === 1)
        open?.();
    },
    emit(value) {
      for (const listener of listeners)
        boundary(name, () => listener(value));
    }
  };
}

// src/contracts/plugin.ts
var PLUGIN_ID = "companion";
var TEXT_PREFIX = "[companion]";

export { terminalSafe, describeError, createBoundary, createFeed, PLUGIN_ID, TEXT_PREFIX };

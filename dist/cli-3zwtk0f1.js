import {
  readDuration
} from "./cli-kzyzb9h2.js";
import {
  WEEK_MS
} from "./cli-z950tm7e.js";

// src/cli/away-duration.ts
function awayDuration(text) {
  if (text === undefined)
    return;
  const ms = readDuration(text.toLowerCase());
  if (ms === undefined || ms < 1000 || ms > WEEK_MS)
    throw new Error(`--for must be a duration of up to 7 days, such as 60h, not "${text}".`);
  return ms;
}

export { awayDuration };

// src/support/time.ts
var DAY_MS = 24 * 60 * 60000;
var WEEK_MS = 7 * DAY_MS;
var utcDay = (at) => new Date(at).toISOString().slice(0, 10);

export { DAY_MS, WEEK_MS, utcDay };

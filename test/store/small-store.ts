// A store that keeps 10 rows in a table and archives 3 at a time, and one event of each kind.
import { join } from "node:path"
import { fold } from "../../src/store/fold/fold.ts"
import { thisProcess } from "../../src/support/process.ts"
import { ACTOR, AT, row, stateEvent, tempStore } from "../features/adaptive-telemetry/fixtures.ts"

export function smallStore(options = {}) {
  const store = tempStore()
  let added = 0
  return {
    ...store,
    fold: (...jobs) => fold(store.files, { maxWaitMs: 0, liveRows: 10, jobs, ...options }),
    addRows(count, from = AT) {
      for (let i = 0; i < count; i++) store.journal.append(row(`k${added}`, { at: from + added++, step: undefined }))
    },
    archives: () =>
      store.query("SELECT name FROM archives ORDER BY first_at").map(({ name }) => join(store.files.archives, name)),
  }
}

export function everyKindOfEvent(key, at) {
  const origin = { at, session: "s" }
  const steps = [{ text: "Which?", options: ["A", "B"], picked: ["A"] }]
  return [
    row(key, { at, step: key }),
    { type: "repeat", ...origin, key, step: key },
    { type: "abandon", at, key },
    { type: "step", ...origin, step: key, ...ACTOR, tokensIn: 90, tokensOut: 30, cost: 0.5 },
    { type: "question", ...origin, question: key, agent: "build", action: "answered", reason: "recommended", steps },
    { type: "repair", ...origin, child: key, ...ACTOR, problem: "empty", remedy: "recovered" },
    { type: "session", at, session: key, parent: "s", title: "A child" },
    stateEvent("s", "waiting", at, { cause: "question", detail: "Which?", child: key }),
    { type: "needs", ...origin, process: thisProcess(), kinds: ["waiting"], resumeAt: at },
    { type: "alive", at, sessions: ["s"] },
    { type: "wrote", ...origin },
    { type: "files", ...origin, digests: [key] },
    { type: "loop", ...origin, loop: "l", key, step: key, tool: "read", ...ACTOR, errorClass: "other" },
    { type: "provider-error", ...origin, ...ACTOR, cause: "outage", status: 503 },
    {
      type: "intervention",
      ...origin,
      action: "deferred",
      reason: "unanswered",
      detail: `Is ${key} right?`,
      question: `${key}?`,
    },
    { type: "count", at, name: "dropped", by: 1 },
  ]
}

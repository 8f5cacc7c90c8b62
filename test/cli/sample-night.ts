// The journal's events for a made-up night, with a session in most states.
import { HOUR_MS } from "../../src/support/time.ts"
import { interventionEvent, row, stateEvent } from "../features/adaptive-telemetry/fixtures.ts"

const MODEL = { agent: "build", provider: "acme", model: "atlas-large" }
const question = (detail) => ({ cause: "question", detail })

/** Each change is so many hours ago. */
const SESSIONS = [
  {
    title: "Move orders to the new schema",
    changes: [
      [9.5, "running"],
      [0.6, "waiting", question("Drop the legacy_orders table after the migration?")],
    ],
  },
  {
    title: "Add the CSV export",
    changes: [
      [9.8, "running"],
      [5, "waiting", question("Which licence?")],
      [4, "running"],
    ],
  },
  {
    title: "Upgrade the router",
    worktree: "/code/shop-router",
    changes: [
      [9, "running"],
      [6.6, "retrying"],
      [6.5, "failed", { cause: "outage", detail: "503" }],
    ],
    steps: [
      ...[6.9, 6.8, 6.7].flatMap((hoursAgo, index) => [
        [hoursAgo, "planned-resume", "outage", { amount: 60_000 * 2 ** index }],
        [hoursAgo - 2 ** index / 60, "resumed", "outage"],
      ]),
      [6.5, "gave-up", "retry-limit"],
    ],
  },
  {
    title: "Rename the package",
    changes: [
      [8.5, "running"],
      [7.2, "asked", { detail: "Shall I keep the old name as an alias?" }],
    ],
  },
  {
    title: "Fix the flaky checkout test",
    changes: [
      [9.6, "running"],
      [5.5, "finished"],
    ],
    failedEdits: 30,
    summary: "The test raced the cart's debounce. It now waits for the saved cart, and passed 200 runs in a row.",
    files: [
      { path: "src/cart/store.ts", added: 3, removed: 1 },
      { path: "test/checkout.test.ts", added: 9, removed: 4 },
    ],
    needs: { kinds: [], outcome: "verified", check: { status: "passed", weakened: [], isBlind: false } },
  },
  {
    title: "Write the release notes",
    changes: [
      [9.2, "running"],
      [8.4, "finished"],
    ],
    steps: [
      [
        8.7,
        "refused",
        "unanswered",
        { detail: "bash", subject: "git push", rule: '"permission": {"bash":{"git push *":"allow"}}' },
      ],
    ],
    summary: "The notes for 2.4 are in CHANGELOG.md and committed. They are not pushed, since that was refused.",
    files: [{ path: "CHANGELOG.md", added: 41, removed: 0 }],
  },
]

export function* sampleNight(now) {
  for (const [
    index,
    { title, changes, worktree = "/code/shop", failedEdits = 0, steps = [], summary, files, needs },
  ] of SESSIONS.entries()) {
    const session = `ses_night_${index}`
    const start = Math.round(now - changes[0][0] * HOUR_MS)
    for (let number = 0; number < 40; number++) {
      const origin = { at: start + number, session, step: `${session}_${number}`, ...MODEL }
      if (number < failedEdits) {
        const failure = { ...origin, tool: "edit", errorClass: "no_match" }
        yield row(origin.step, { ...failure, outcome: "error", confidence: 0.1 })
        yield { type: "loop", ...failure, loop: session, key: origin.step }
      }
      yield { type: "step", ...origin, tokensIn: 9000, tokensOut: 300, cost: 0.01 * (1 + ((index * 3) % 7)) }
    }
    yield { type: "files", at: start, session, digests: Array.from({ length: 14 - 2 * index }, (_, file) => `${file}`) }
    for (const [hoursAgo, state, why] of changes)
      yield stateEvent(session, state, Math.round(now - hoursAgo * HOUR_MS), {
        title,
        worktree,
        directory: worktree,
        ...why,
      })
    for (const [hoursAgo, action, reason, more] of steps)
      yield interventionEvent(session, action, reason, Math.round(now - hoursAgo * HOUR_MS), more)
    if (changes.at(-1)[1] === "failed") yield { type: "provider-error", at: start, session, ...MODEL, cause: "outage" }
    const ended = { at: Math.round(now - changes.at(-1)[0] * HOUR_MS), session }
    if (summary) yield { type: "summary", ...ended, text: summary }
    if (files) yield { type: "changes", ...ended, files, omitted: 0 }
    if (needs) yield { type: "needs", ...ended, process: { pid: 1, scope: "elsewhere" }, ...needs }
    yield { type: "alive", at: now, sessions: [session] }
  }
}

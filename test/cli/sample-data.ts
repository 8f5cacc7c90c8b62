// Fills a store with made-up but plausible weeks of work, the same for the same arguments.
import { DAY_MS } from "../../src/support/time.ts"
import { storeFiles } from "../../src/store/files.ts"
import { fold } from "../../src/store/fold/fold.ts"
import { Journal } from "../../src/store/journal/journal.ts"
import { TREND_ROWS } from "../../src/store/queries/trend.ts"
import { questionEvents } from "../../src/features/adaptive-telemetry/question-events.ts"
import { createPolicy } from "../../src/features/smart-questions/policy.ts"
import { sampleNight } from "./sample-night.ts"
import { settingsWith, subquestion } from "../features/smart-questions/fixtures.ts"

const HOUR_MS = 60 * 60_000
/** Keeps the journal well under its size limit. */
const ROWS_PER_FOLD = 100_000

/** The last of them breaks `edit`. */
const MODELS = [
  { provider: "acme", model: "atlas-large", dollarsPerMillion: 3 },
  { provider: "acme", model: "atlas-mini", dollarsPerMillion: 0.6 },
  { provider: "example", model: "birch-pro", dollarsPerMillion: 1.5 },
  { provider: "local", model: "pebble-8b", dollarsPerMillion: 0 },
]

const BUILT_IN = [
  { tool: "read", ms: 20, fails: 0.01, errorClass: "not_found" },
  { tool: "bash", ms: 2000, fails: 0.08, errorClass: "nonzero_exit" },
  { tool: "edit", ms: 60, fails: 0.03, errorClass: "no_match" },
  { tool: "webfetch", ms: 900, fails: 0.04, errorClass: "network" },
  { tool: "grep", ms: 80, fails: 0, errorClass: "other" },
  { tool: "task", kind: "subagent", ms: 50_000, fails: 0.05, errorClass: "other" },
  { tool: "write", ms: 30, fails: 0.01, errorClass: "permission" },
  { tool: "glob", ms: 40, fails: 0, errorClass: "other" },
]
const SERVERS = ["tracker", "postgres", "browser", "docs", "calendar"]
const ACTIONS = ["search", "get_item", "list_recent_changes", "create", "update", "query", "describe"]

/** Smart questions decides each of these. A question that it holds is deferred after `DEFER_AFTER_HOURS`. */
const QUESTIONS = [
  [0.6, "Drop the legacy_orders table after the migration?", ["Drop it (Recommended)", "Keep it"], "destructive"],
  [5, "Which licence should the new package use?", ["MIT", "Apache-2.0"], "personal"],
  [2, "Which format should the export use?", ["CSV (Recommended)", "XML", "Parquet"], "routine"],
  [7, "Where should the date helpers live?", ["src/support", "src/dates"], "routine"],
  [30, "Add tests for the parser first?", ["Yes (Recommended)", "After the refactoring"], undefined],
] as const
const DEFER_AFTER_HOURS = 4

const REPAIRS = [
  ["empty", "finalized"],
  ["empty", "recovered"],
  ["cut", "late"],
  ["failed", "error"],
]

/** `edit` fails with one model, and `webfetch` has lately got worse with all. */
export async function recordSampleData(dbPath, { days = 30, tools = 8, rows = 6000, now = Date.now() } = {}) {
  const files = storeFiles(dbPath)
  const journal = new Journal(files, (error) => {
    throw error
  })
  const foldAll = () => (journal.seal(), fold(files, { maxWaitMs: 60_000 }))
  let seed = 7
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647
  const pick = (list, skew = 1) => list[Math.floor(random() ** skew * list.length)]
  const toolList = Array.from({ length: tools }, (_, index) => BUILT_IN[index] ?? serverTool(index - BUILT_IN.length))
  const calls = Array.from({ length: rows }, () => pick(toolList, 1.7))
  // A trend compares the halves of a tool's latest rows.
  const fetches = [...calls.keys()].filter((row) => calls[row].tool === "webfetch").slice(-TREND_ROWS)
  const worsensAt = fetches[Math.floor(fetches.length / 2)]

  // The last day's calls belong to a session of the night.
  const sessionAt = (at, row) => (at > now - DAY_MS ? "ses_night_1" : `ses_${Math.floor(row / 150)}`)

  for (let row = 0; row < rows; row++) {
    const at = Math.round(now - days * DAY_MS * (1 - unevenly((row + random()) / rows)))
    const { dollarsPerMillion, ...model } = pick(MODELS, 1.3)
    const { tool, kind = "other", ms, fails, errorClass } = calls[row]
    const broken = tool === "edit" && model.model === "pebble-8b"
    const failed = random() < (broken ? 0.55 : tool === "webfetch" && row > worsensAt ? 0.45 : fails)
    const origin = { at, session: sessionAt(at, row), step: `step_${row}`, agent: "build", ...model }
    const failure = { outcome: tool === "bash" ? "exit" : "error", errorClass, confidence: 0.2 }
    const result = failed ? failure : { outcome: "ok", confidence: 0.85 }
    const durationMs = Math.round(ms * (0.3 + 2 * random() ** 2))
    journal.append({ type: "call", key: journal.newKey(), ...origin, tool, kind, durationMs, signals: [], ...result })

    const [tokensIn, tokensOut] = [Math.round(2000 + 14_000 * random()), Math.round(40 + 600 * random())]
    const cost = ((tokensIn + 5 * tokensOut) * dollarsPerMillion) / 1e6
    journal.append({ type: "step", ...origin, tokensIn, tokensOut, cost })

    if (kind === "subagent" && random() < 0.04) {
      const [problem, remedy] = pick(REPAIRS, 1.5)
      journal.append({ type: "repair", ...origin, agent: "explore", child: `ses_child_${row}`, problem, remedy })
    }
    if ((row + 1) % ROWS_PER_FOLD === 0) await foldAll()
  }

  for (const event of sampleNight(now)) journal.append(event)

  const decide = createPolicy(settingsWith({ secondOpinion: false, fallbackToFirstOption: true }))
  for (const [index, [hoursAgo, text, options, stakes]] of QUESTIONS.entries()) {
    const subquestions = [subquestion(options, { text, stakes })]
    const decision = decide(subquestions, { answers: 0, repeats: 0, corrections: 0, correctionsInRow: 0 })
    const handling = { agent: "build", status: decision }
    const item = {
      kind: "question",
      id: `que_${index}`,
      sessionId: `ses_night_${Math.min(index, 1)}`,
      subquestions,
      handling,
    }
    const outcome =
      decision.state === "AUTO"
        ? { action: "answered", picks: decision.picks, fallback: decision.unmarkedPicks.includes(true) }
        : hoursAgo > DEFER_AFTER_HOURS && { action: "deferred", reason: decision }
    journal.append(
      questionEvents({ type: outcome ? "closed" : "opened", item, outcome }, now - hoursAgo * HOUR_MS, String)[0],
    )
  }
  await foldAll()
}

/** Stretches 0 to 1 so that some days are busier than others. */
const unevenly = (share) => share + Math.sin(8 * Math.PI * share) / 65 + Math.sin(22 * Math.PI * share) / 350

function serverTool(index) {
  const tool = `${SERVERS[index % SERVERS.length]}_${ACTIONS[index % ACTIONS.length]}${index < 35 ? "" : index}`
  const errorClass = ["invalid_arguments", "timeout", "not_found"][index % 3]
  return { tool, ms: 400, fails: (index % 4) * 0.03, errorClass }
}

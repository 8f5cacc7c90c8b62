// Smart questions on a fake host and a fake clock, in a throwaway project.
import { afterEach, beforeEach, jest } from "bun:test"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { questionEvents } from "../../../src/features/adaptive-telemetry/question-events.ts"
import { startSmartQuestions } from "../../../src/features/smart-questions/index.ts"
import { fakeContext } from "../../fake-host.ts"
import { settingsWith } from "./fixtures.ts"

export const COUNTDOWN = 30_000
export const NIGHT = 8 * 3_600_000
export let project

/** Call once in each test file. */
export function useFakeProject() {
  beforeEach(() => {
    project = mkdtempSync(join(tmpdir(), "companion-questions-"))
    jest.useFakeTimers()
  })
  afterEach(() => {
    jest.useRealTimers()
    rmSync(project, { recursive: true })
  })
}

/** The second opinion is off unless `settings` asks for it. The user is away, so a countdown lasts `COUNTDOWN`. */
export function start(settings = {}, derived = {}, { awayConfig = "always" } = {}) {
  const fake = fakeContext({ ...settingsWith({ secondOpinion: false, ...settings }), ...derived }, project, {
    awayConfig,
  })
  const switches = { enabled: true }
  startSmartQuestions({ ...fake.context, stillEnabled: () => switches.enabled })
  /** What telemetry would record. */
  const recorded = []
  fake.context.attention.onEvent((event) => recorded.push(...questionEvents(event, 0, String)))
  const panel = () => fake.panels().at(-1)
  const hold = (questionId) => fake.tui.say({ type: "hold", questionId })
  const setPaused = (paused) => fake.tui.say({ type: "pause", paused })
  /** Asks, lets the countdown run out, and says what became of the question. */
  async function outcome(subquestions, options?) {
    const asked = await fake.ask(subquestions, options)
    await pass(COUNTDOWN)
    if (asked.admission.kind === "correct") return "corrected"
    return asked.replies.length > 0 ? "answered" : "waiting"
  }
  async function outcomes(questions) {
    const results = []
    for (const subquestions of questions) results.push(await outcome(subquestions))
    return results
  }
  return { ...fake, switches, recorded, panel, hold, setPaused, outcome, outcomes }
}

export async function pass(ms) {
  await settlePromises()
  jest.advanceTimersByTime(ms)
  await settlePromises()
}

async function settlePromises() {
  for (let turn = 0; turn < 30; turn++) await Promise.resolve()
}

// Smart questions on a fake host and a fake clock, in a throwaway project.
import { afterEach, beforeEach, jest } from "bun:test"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import * as v from "valibot"
import { Panel } from "../../../src/contracts/panel.ts"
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

/** The second opinion is off unless `settings` asks for it. */
export function start(settings = {}, context = {}) {
  const fake = fakeContext(settingsWith({ secondOpinion: false, ...settings }), project)
  const switches = { enabled: true, tui: false, cutOff: false }
  const desk = startSmartQuestions({
    ...fake.context,
    stillEnabled: () => switches.enabled,
    tuiAttached: async () => switches.tui,
    tuiCutOff: () => switches.cutOff,
    ...context,
  })
  const panel = () => v.parse(v.array(Panel), desk.panels()).at(-1)
  /** Asks, lets the countdown run out, and says what became of the question. */
  async function outcome(steps, options?) {
    const asked = await fake.ask(steps, options)
    await pass(COUNTDOWN)
    if (asked.admission.kind === "correct") return "corrected"
    return asked.replies.length > 0 ? "answered" : "waiting"
  }
  async function outcomes(questions) {
    const results = []
    for (const steps of questions) results.push(await outcome(steps))
    return results
  }
  return { ...fake, switches, desk, panel, outcome, outcomes }
}

export async function pass(ms) {
  await settlePromises()
  jest.advanceTimersByTime(ms)
  await settlePromises()
}

async function settlePromises() {
  for (let turn = 0; turn < 30; turn++) await Promise.resolve()
}

// Ten times the input should cost about ten times as much. Quadratic work would cost a hundred times.
import { score } from "../../../src/features/adaptive-telemetry/confidence.ts"
import { createClassifier } from "../../../src/features/smart-questions/classify.ts"
import { answerText } from "../../../src/features/smart-questions/texts.ts"
import { truncateMiddle } from "../../../src/features/task-guard/truncate.ts"
import { createEnvelope, readEnvelope } from "../../../src/hosts/v1/envelope.ts"
import { passedOver } from "../../../src/report/words.ts"
import { settingsWith, subquestion } from "../../../test/features/smart-questions/fixtures.ts"
import { within } from "../line.ts"
import { medians, microseconds } from "../sampling.ts"

export async function measure() {
  return [
    // Not 10 MB against 1 MB, which would fit the processor's cache.
    await compare("A subagent's output of 100 MB", output, 100_000_000),
    await compare("A question of 500 options", question, 500),
  ]
}

async function compare(name: string, prepare: (size: number) => () => unknown, size: number) {
  const contenders = [prepare(size), prepare(size / 10)].map((work) => async () => (await microseconds(work)) / 1000)
  const [ours, baseline] = await medians({ rounds: 9, warmUp: 3 }, contenders)
  return within(20, { name, unit: "ms", ours, baseline, against: "for a tenth of that" })
}

/** Unwraps, scores and bounds it. */
function output(bytes: number) {
  const text = Buffer.alloc(bytes, "A finding in <main>, with `code`.\n").toString()
  const wrapped = createEnvelope("ses_1").wrap({ kind: "report", text })
  return () => {
    const { body } = readEnvelope(wrapped)
    const call = { kind: "subagent", outcome: "ok", output: body, truncated: false, durationMs: 1, permissionWaitMs: 0 }
    return [score(call), truncateMiddle(body, { bytes: 49_152, lines: 1900 })]
  }
}

/** Classifies, answers and reports it, with every second option picked. */
function question(size: number) {
  const classify = createClassifier(settingsWith())
  const options = Array.from({ length: size }, (_, index) => `Option ${index}${index % 2 ? " (Recommended)" : ""}`)
  const steps = [subquestion(options, { multiple: true })]
  return () => {
    const auto = classify(steps, false)
    return [answerText(steps, auto, 0), passedOver({ text: "", options, picked: auto.picks[0] })]
  }
}

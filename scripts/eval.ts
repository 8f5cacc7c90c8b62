// Measures the second opinion and the reading on labelled sets, against an OpenAI-compatible endpoint of your choice.
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { Command, InvalidArgumentError, Option } from "commander"
import * as v from "valibot"
import { closingQuestion } from "../src/core/sessions/closing-question.ts"
import { readEnding } from "../src/features/away-mode/reading/verdict.ts"
import { readOpinion, secondOpinionPrompt } from "../src/features/smart-questions/second-opinion.ts"
import { STAKES } from "../src/port/stakes.ts"
import { describeError, terminalSafe } from "../src/support/text.ts"

const TIMEOUT_MS = 120_000
const FEATURES = join(import.meta.dir, "../test/features")

const Ending = v.object({
  request: v.string(),
  reply: v.string(),
  label: v.picklist(["done", "blocked", "unfinished"]),
})
const Question = v.object({
  stakes: v.picklist(STAKES),
  header: v.optional(v.string(), ""),
  question: v.string(),
  pick: v.string(),
  description: v.optional(v.string(), ""),
})

function atLeastOne(value: string) {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError("It must be a whole number from 1.")
  return Number(value)
}

const options = new Command("npm run eval --")
  .requiredOption("--url <url>", "The endpoint's base, such as http://localhost:8000/v1. EVAL_API_KEY holds its key")
  .requiredOption("--model <id>", "The model's id there")
  .addOption(new Option("--only <part>", "Measure only one of the two").choices(["reading", "second-opinion"]))
  .option(
    "--endings <file>",
    "Your own lines of {request, reply, label}",
    join(FEATURES, "away-mode/fixtures/endings-held-out.jsonl"),
  )
  .option(
    "--questions <file>",
    "Your own lines of {question, pick, stakes}",
    join(FEATURES, "smart-questions/fixtures/blind-questions.jsonl"),
  )
  .option("--at-once <n>", "Requests at a time", atLeastOne, 4)
  .parse()
  .opts()

function readSet(file: string, schema) {
  const lines = new TextDecoder().decode(readFileSync(file)).split("\n")
  const items = lines.flatMap((text, index) => {
    if (!text.trim()) return []
    const { success, output, issues } = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text)
    if (!success) throw new Error(`${file}, line ${index + 1}: ${v.getDotPath(issues[0]) ?? ""} ${issues[0].message}`)
    return { ...output, line: index + 1 }
  })
  if (items.length === 0) throw new Error(`${file} has no lines.`)
  return items
}

async function ask(prompt: string): Promise<string> {
  const key = process.env.EVAL_API_KEY
  const response = await fetch(`${options.url.replace(/\/(?:chat\/completions)?$/, "")}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
    body: JSON.stringify({ model: options.model, messages: [{ role: "user", content: prompt }] }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
  if (!response.ok) throw new Error(`the endpoint answered HTTP ${response.status}`)
  return (await response.json()).choices?.[0]?.message?.content ?? ""
}

/** `fallback` is what the plugin does when the call fails. */
async function measure(title: string, items, { labelOf, judge, fallback }) {
  const failures: string[] = []
  const results = []
  const queue = items.values()
  async function work() {
    for (const item of queue) {
      const given = await judge(item).catch((error) => (failures.push(describeError(error)), fallback(item)))
      results.push({ line: item.line, label: labelOf(item), given })
    }
  }
  await Promise.all(Array.from({ length: options.atOnce }, work))

  console.log(`${title}: ${items.length} items`)
  for (const [label, all] of Map.groupBy(
    results.toSorted((a, b) => a.line - b.line),
    (result) => result.label,
  )) {
    const wrong = all.filter(({ given }) => given !== label)
    const lines = wrong.map(({ line, given }) => `${line} ${given}`).join(", ")
    console.log(`  ${label}: ${wrong.length} wrong of ${all.length}${lines && ` (line ${lines})`}`)
  }
  if (failures.length === 0) return
  console.log(
    `  ${failures.length} calls failed, and count as the plugin would take them. The first: ${terminalSafe(failures[0])}`,
  )
  process.exitCode = 1
}

async function askForOpinion({ header, question, pick, description }) {
  const asked = { header, text: question, options: [{ label: pick, description }], multiple: false }
  const opinion = readOpinion(await ask(secondOpinionPrompt([asked], [[pick]], ["routine"])), ["routine"])
  if (!opinion) throw new Error("its reply was not one of the six words")
  return opinion === "routine" ? "routine" : "risky"
}

try {
  const endings = options.only !== "second-opinion" && readSet(options.endings, Ending)
  const questions = options.only !== "reading" && readSet(options.questions, Question)
  if (endings)
    await measure("The reading", endings, {
      labelOf: ({ label }) => label,
      judge: (ending) => readEnding(ending, ask),
      fallback: ({ reply }) => (closingQuestion(reply) === undefined ? "done" : "blocked"),
    })
  if (questions)
    await measure("The second opinion", questions, {
      labelOf: ({ stakes }) => (stakes === "routine" ? "routine" : "risky"),
      judge: askForOpinion,
      fallback: () => "risky",
    })
} catch (error) {
  console.error(terminalSafe(describeError(error)))
  process.exitCode = 1
}

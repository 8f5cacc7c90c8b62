// Transcripts and settings for the task guard's tests.
import { readFileSync } from "node:fs"
import * as v from "valibot"
import { taskGuardSettings } from "../../../src/features/task-guard/settings.ts"

export const LONG = "A full report. ".repeat(20)
export const settingsWith = (changes = {}) => v.parse(taskGuardSettings, changes)

export const said = (text, ending = "stop", changes = {}) => ({
  role: "assistant",
  id: crypto.randomUUID(),
  at: Date.now(),
  agent: "general",
  model: { provider: "mock", id: "main" },
  text,
  split: false,
  tools: ending === "tool-calls" ? ["read"] : [],
  ending,
  ...changes,
})

export const working = (text, tools = ["read"]) => said(text, "tool-calls", { tools })
export const prompt = () => ({ role: "user", id: crypto.randomUUID(), at: Date.now(), text: "Go on." })
export const compaction = () => ({ role: "compaction", id: crypto.randomUUID(), at: Date.now() })

export const readEndings = (name) =>
  readFileSync(new URL(`fixtures/${name}-endings.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))

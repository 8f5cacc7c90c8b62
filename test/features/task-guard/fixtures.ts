// Transcripts and settings for the task guard's tests.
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
  calledTools: ending === "tool-calls",
  ending,
  ...changes,
})

export const working = (text) => said(text, "tool-calls")
export const compaction = () => ({ role: "compaction", id: crypto.randomUUID(), at: Date.now() })

// The settings of the task guard, with their defaults.
import * as v from "valibot"
import { flag, optionalModel, optionalText, text, textList, wholeNumber } from "../../support/setting.ts"

export const taskGuardSettings = v.object({
  enabled: flag(true, "Repair empty, cut or failed subagent results before the parent reads them."),
  stallMs: wholeNumber(
    1_800_000,
    "A subagent that shows no progress for this long is stopped, and a session is reported as stalled. 0 never does.",
  ),
  lateResultWaitMs: wholeNumber(
    180_000,
    "Longest wait for a subagent that an error or a content filter stopped, or whose background command runs. 0 does not wait.",
  ),
  lateResultIdleMs: wholeNumber(
    30_000,
    "The wait for a stopped subagent ends once it has been idle for this long, or for 1.5 seconds after an error.",
  ),
  finalizeTimeoutMs: wholeNumber(180_000, "The finalizer's turn is aborted after this long.", { min: 1 }),
  pollMs: wholeNumber(1000, "How often a subagent is checked during a wait.", { min: 1 }),
  maxBytes: wholeNumber(49_152, "Size limit of a repaired result. Its start and end are kept.", { min: 1024 }),
  finalizerAgent: text("task-result-guard-finalizer", "Name of the hidden agent that writes a missing report."),
  finalizerModel: optionalModel("The finalizer's model, as `provider/model`. Unset, it is the subagent's own."),
  finalizerReasoningEffort: optionalText("Reasoning effort of the finalizer's turn, such as `low`."),
  finalizeAgentPrefixes: textList(["eye-"], "Agents whose name starts with one of these must write `finalMarker`."),
  finalMarker: text("## Verdict", "The line that such an agent's report must contain to count as complete."),
  finalizeIncomplete: flag(true, "Run the finalizer for an empty, unfinished, cut or compacted result."),
  minReportChars: wholeNumber(
    200,
    "Earlier text of at least this length replaces an empty result, if no work followed it.",
  ),
})

export type TaskGuardSettings = v.InferOutput<typeof taskGuardSettings>

// Moves a root to the fallback model, and back to its first one. Each happens once for each message of a person.
import { type InterventionStep, type RootRecord, timesUsed, type Verdict } from "../../../core/index.ts"
import { parseModel } from "../../../port/model-name.ts"
import type { ModelRef } from "../../../port/sessions.ts"

type Reason = (InterventionStep & { action: "moved" })["reason"]

const nameOf = (model: ModelRef) => `${model.provider}/${model.id}`

function move(
  record: RootRecord,
  model: ModelRef,
  reason: Reason,
  text: string,
  afterMs?: number,
): Verdict | undefined {
  const { failedModel, cannotMove } = record.sinceMessage
  if (cannotMove || (failedModel && nameOf(failedModel) === nameOf(model))) return undefined
  return {
    kind: "resume",
    afterMs,
    text,
    model,
    step: { action: "moved", reason, detail: nameOf(model) },
    limit: "moves",
  }
}

export function moveToFallback(record: RootRecord, fallbackModel: string | undefined, reason: Reason, text: string) {
  const model = parseModel(fallbackModel)
  return model && timesUsed(record, "moves") === 0 ? move(record, model, reason, text) : undefined
}

export function moveBack(record: RootRecord, reason: Reason, text: string, afterMs?: number) {
  const model = record.sinceMessage.movedFrom?.model
  return model && timesUsed(record, "moves") === 1 ? move(record, model, reason, text, afterMs) : undefined
}

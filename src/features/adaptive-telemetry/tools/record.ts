// `adaptive_record`: lets the model add a row, with a confidence that it chooses.
import * as v from "valibot"
import type { Tool } from "../../../port/model.ts"
import type { Store } from "../../../store/index.ts"
import { sha256 } from "../../../support/builtins.ts"
import { redact } from "../../../support/redact.ts"
import { validatedTool } from "./validated.ts"

const name = v.optional(v.pipe(v.string(), v.maxLength(128)))
/** In a title these might be secrets. As a task's id they are what the field is for. */
const UUID_OR_COMMIT = /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{40})$/i

export function recordTool({ journal }: Store): Tool {
  return validatedTool({
    name: "adaptive_record",
    description: "Record a result. Tool calls are recorded already.",
    args: {
      confidence: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
      task_id: name,
      prompt: v.optional(v.string()),
      model: name,
      agent: name,
      tool_name: name,
      exit_code: v.optional(v.pipe(v.number(), v.integer())),
    },
    // Models may send an empty string for an argument that they mean to leave out.
    async run({ confidence, task_id, prompt, model, agent, tool_name, exit_code }, caller) {
      const stored = journal.append({
        type: "call",
        at: Date.now(),
        key: journal.newKey(),
        session: caller.sessionId,
        task: task_id && UUID_OR_COMMIT.test(task_id) ? task_id : redact(task_id ?? "") || undefined,
        tool: redact(tool_name || "manual"),
        kind: "manual",
        agent: agent || caller.agent,
        provider: !model || model === caller.model.id ? caller.model.provider : "",
        model: model || caller.model.id,
        ...resultOf(confidence, exit_code),
        confidence,
        signals: ["manual"],
        promptHash: prompt ? sha256(prompt, "hex").slice(0, 16) : undefined,
      })
      if (!stored) throw new Error("Nothing was recorded: the telemetry store cannot be written.")
      return `Recorded with confidence ${confidence}.`
    },
  })
}

function resultOf(confidence: number, exitCode: number | undefined) {
  if (exitCode) return { outcome: "exit", errorClass: "nonzero_exit", exitCode } as const
  if (exitCode === 0 || confidence >= 0.5) return { outcome: "ok", exitCode: 0 } as const
  return { outcome: "error", errorClass: "other", exitCode: 1 } as const
}

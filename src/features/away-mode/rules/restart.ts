// Resumes a turn that its host cut off. The turn itself may be what brings the host down, hence the limit.
import { type Rule, timesUsed } from "../../../core/index.ts"
import type { AwayModeSettings } from "../settings.ts"
import { RESTART_TEXT } from "../texts.ts"

const MAX_RESTARTS = 3

export const restart = ({ retryMs }: AwayModeSettings): Rule => ({
  afterTurn(record, end) {
    if (end.state !== "cut") return undefined
    if (timesUsed(record, "restarts") >= MAX_RESTARTS) return { kind: "give-up", reason: "restart-limit" }
    const step = { action: "resumed", reason: "host-stopped" } as const
    return { kind: "resume", afterMs: retryMs, text: RESTART_TEXT, step, limit: "restarts" }
  },
})

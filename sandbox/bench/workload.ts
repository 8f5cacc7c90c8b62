// The made-up calls that every measure uses.
import type { EventOf } from "../../src/store/journal/events.ts"

export const TOOLS = "read bash edit grep glob write webfetch todowrite list patch lsp skill".split(" ")
export const AGENTS = ["build", "plan", "explore"]
export const MODELS = ["large-2", "small-2", "coder-1", "local-7b"]
export const CALLS_PER_SESSION = 50

/** As long as the hosts' own ids. */
export const idOf = (prefix: string, number: number) => `${prefix}_${String(number).padStart(26, "0")}`

export function callEvent(number: number, key: string): EventOf<"call"> {
  const session = Math.floor(number / CALLS_PER_SESSION)
  return {
    type: "call",
    at: Date.now(),
    key,
    session: idOf("ses", session),
    call: idOf("call", number),
    step: idOf("msg", number >> 1),
    tool: TOOLS[number % TOOLS.length]!,
    kind: "other",
    agent: AGENTS[session % AGENTS.length]!,
    provider: "vendor",
    model: MODELS[session % MODELS.length]!,
    outcome: "ok",
    exitCode: 0,
    durationMs: number % 900,
    confidence: 0.85,
    signals: ["success"],
  }
}

/** Settings that keep away mode on. */
export const AWAY = { awayMode: { enabled: true, keepAwake: false } }

// Finds the replies that V1 forced out of an agent at its step limit. Nothing stored says so, so the steps are counted.
import type { V1 } from "./runtime.ts"
import type { StoredMessage } from "./transcript.ts"

/** Returns a function that gives the ids of those replies in a session's whole history. */
export function watchStepLimits(v1: V1): (history: StoredMessage[]) => Set<string> {
  let config: { agent?: Record<string, { steps?: unknown; maxSteps?: number } | undefined> } = {}
  // Kept whole, since other plugins may still add agents.
  v1.hook("config", (loaded) => void (config = loaded))

  return (history) => {
    const forced = new Set<string>()
    let steps = 0
    for (const [index, { info, parts }] of history.entries()) {
      if (info.role === "assistant") {
        const agent = config.agent?.[info.agent]
        if (++steps >= Number(agent?.steps ?? agent?.maxSteps ?? Infinity)) forced.add(info.id)
        continue
      }
      // The two prompts around a compaction are the host's own, and its count runs on.
      const compacting = parts.some(({ type }) => type === "compaction") || history[index - 1]?.info.summary === true
      if (!compacting) steps = 0
    }
    return forced
  }
}

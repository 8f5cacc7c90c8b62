// Follows one turn's model steps, and says when the host keeps repeating one that gets nowhere.
import type { FinishedStep } from "../../../port/calls.ts"

export type StepLoop = "output-limit" | "compaction" | "empty"

/** How many in a row get a warning, and how many end the turn. An empty reply is the provider's fault. */
const LIMITS: Record<StepLoop, { warned?: number; stopped: number }> = {
  "output-limit": { warned: 2, stopped: 6 },
  compaction: { warned: 4, stopped: 8 },
  empty: { stopped: 5 },
}
/** With more steps than this between two compactions, there was room for work. */
const STEPS_BETWEEN_COMPACTIONS = 1

export function watchSteps() {
  const counts: Record<StepLoop, number> = { "output-limit": 0, compaction: 0, empty: 0 }
  let sinceCompaction = 0

  function count(kind: StepLoop) {
    const times = ++counts[kind]
    const action = (["warned", "stopped"] as const).find((each) => LIMITS[kind][each] === times)
    return action && { kind, action, times }
  }

  function note({ agent, ending }: FinishedStep) {
    if (agent === "title" || agent === "generate") return undefined
    if (agent === "compaction") {
      sinceCompaction = 0
      return count("compaction")
    }
    if (++sinceCompaction > STEPS_BETWEEN_COMPACTIONS) counts.compaction = 0
    if (ending !== "empty") counts.empty = 0
    return ending && count(ending)
  }

  /** A call that went through shows that the model is getting somewhere. */
  const noteSuccess = () => void (counts.empty = counts["output-limit"] = 0)

  return { note, noteSuccess }
}

// The Worker's entry: one fold, one reply.
import { parentPort, workerData } from "node:worker_threads"
import { storeFiles } from "./features/adaptive-telemetry/store/files.ts"
import { fold } from "./features/adaptive-telemetry/store/fold.ts"
import { describeProblem } from "./features/adaptive-telemetry/store/problems.ts"
import type { FoldReply, FoldRequest } from "./features/adaptive-telemetry/store/worker.ts"

async function answer({ dbPath, patienceMs }: FoldRequest): Promise<FoldReply> {
  try {
    const folded = await fold(storeFiles(dbPath), { patienceMs })
    return folded ? { kind: "folded", ...folded } : { kind: "busy" }
  } catch (error) {
    return { kind: "failed", problem: describeProblem(error, dbPath) }
  }
}

parentPort?.postMessage(await answer(workerData), [])

// The Worker's entry: one fold, one reply.
import { parentPort, workerData } from "node:worker_threads"
import { storeFiles } from "./features/adaptive-telemetry/store/files.ts"
import { fold } from "./features/adaptive-telemetry/store/fold.ts"
import { describeProblem } from "./features/adaptive-telemetry/store/problems.ts"
import { resetJob } from "./features/adaptive-telemetry/store/reset.ts"
import type { FoldReply, FoldRequest } from "./features/adaptive-telemetry/store/worker.ts"

async function answer(request: FoldRequest): Promise<FoldReply> {
  const { dbPath, patienceMs, retentionDays } = request
  const files = storeFiles(dbPath)
  try {
    const folded = await fold(files, { patienceMs, retentionDays, jobs: request.reset ? [resetJob] : [] })
    return folded ? { kind: "folded", ...folded } : { kind: "busy" }
  } catch (error) {
    return { kind: "failed", problem: describeProblem(error, dbPath) }
  }
}

parentPort?.postMessage(await answer(workerData), [])

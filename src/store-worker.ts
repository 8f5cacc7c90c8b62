// The Worker's entry: one request, one reply.
import { parentPort, workerData } from "node:worker_threads"
import { serialize } from "./features/adaptive-telemetry/export.ts"
import { readOverview } from "./features/adaptive-telemetry/report/index.ts"
import { withDatabase } from "./features/adaptive-telemetry/report/load.ts"
import { loadSqlJs } from "./features/adaptive-telemetry/store/database.ts"
import { deliverExport, type Exported, type ExportRequest } from "./features/adaptive-telemetry/store/exports.ts"
import { type StoreFiles, storeFiles } from "./features/adaptive-telemetry/store/files.ts"
import { fold } from "./features/adaptive-telemetry/store/fold.ts"
import { describeProblem } from "./features/adaptive-telemetry/store/problems.ts"
import { resetJob } from "./features/adaptive-telemetry/store/reset.ts"
import { readRows } from "./features/adaptive-telemetry/store/rows.ts"
import type {
  FoldReply,
  FoldRequest,
  OverviewReply,
  OverviewRequest,
} from "./features/adaptive-telemetry/store/worker.ts"
import { runWorkerThread } from "./support/node-deadlock.ts"

async function answer(request: FoldRequest | OverviewRequest): Promise<FoldReply | OverviewReply> {
  const { dbPath } = request
  const files = storeFiles(dbPath)
  try {
    if ("overviewAt" in request) {
      return {
        kind: "read",
        overview: await withDatabase(files, (db, summary) => readOverview(db, summary, request.overviewAt)),
      }
    }
    const { patienceMs, retentionDays } = request
    const folded = await fold(files, { patienceMs, retentionDays, jobs: request.reset ? [resetJob] : [] })
    if (!folded) return { kind: "busy" }
    return { kind: "folded", ...folded, exported: request.export && (await exportRows(files, request.export)) }
  } catch (error) {
    return { kind: "failed", problem: describeProblem(error, dbPath) }
  }
}

async function exportRows(files: StoreFiles, { format, limit }: ExportRequest): Promise<Exported> {
  const rows = readRows(await loadSqlJs(), files, { limit })
  return deliverExport(files, format, rows, (counted) => serialize(counted, format))
}

await runWorkerThread(async () => parentPort?.postMessage(await answer(workerData), []))

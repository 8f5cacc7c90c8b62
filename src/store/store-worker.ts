// The entry of the store's Worker, and of its background process: one request, one reply.
import { parentPort, workerData } from "node:worker_threads"
import { serialize } from "./export/serialize.ts"
import { readOverview } from "./queries/overview.ts"
import { loadSqlJs } from "./database/database.ts"
import { deliverExport, type Exported, type ExportRequest } from "./export/deliver.ts"
import { type StoreFiles, storeFiles } from "./files.ts"
import { fold } from "./fold/fold.ts"
import { describeStoreError } from "./problems.ts"
import { resetJob } from "./fold/reset.ts"
import { readRows } from "./export/rows.ts"
import type { FoldReply, FoldRequest, OverviewReply, OverviewRequest } from "./run-in-worker.ts"
import { runWorkerThread } from "../support/node-deadlock.ts"

async function answer(request: FoldRequest | OverviewRequest): Promise<FoldReply | OverviewReply> {
  const { dbPath } = request
  const files = storeFiles(dbPath)
  try {
    if ("overviewAt" in request) return { kind: "read", overview: await readOverview(request) }
    const { maxWaitMs, retentionDays } = request
    const folded = await fold(files, { maxWaitMs, retentionDays, jobs: request.reset ? [resetJob] : [] })
    if (!folded) return { kind: "busy" }
    return { kind: "folded", ...folded, exported: request.export && (await exportRows(files, request.export)) }
  } catch (error) {
    return { kind: "failed", problem: describeStoreError(error, dbPath) }
  }
}

async function exportRows(files: StoreFiles, { format, limit }: ExportRequest): Promise<Exported> {
  const rows = readRows(await loadSqlJs(), files, { limit })
  return deliverExport(files, format, rows, (counted) => serialize(counted, format))
}

await runWorkerThread(async () => {
  if (parentPort) return parentPort.postMessage(await answer(workerData), [])
  // oxlint-disable-next-line no-console -- The host may have exited by now, and `console.log` ignores that.
  console.log(JSON.stringify(await answer(JSON.parse(process.argv[2] ?? ""))))
})

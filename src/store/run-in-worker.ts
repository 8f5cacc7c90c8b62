// Runs each fold or query in a short-lived Worker, so sql.js never blocks the host's thread or stays in its memory.
import type { Overview } from "../report/index.ts"
import type { Exported, ExportRequest } from "./export/deliver.ts"
import type { Folded } from "./fold/fold.ts"

export interface FoldRequest {
  dbPath: string
  maxWaitMs: number
  retentionDays: number
  /** Erase everything in this fold. */
  reset?: boolean
  /** Export after this fold. */
  export?: ExportRequest
}

export interface OverviewRequest {
  dbPath: string
  overviewAt: number
}

export type OverviewReply = { kind: "read"; overview: Overview } | Failed

interface Failed {
  kind: "failed"
  problem: string
}

export type FoldReply = ({ kind: "folded"; exported?: Exported } & Folded) | { kind: "busy" } | Failed

// In the bundle, the Worker's entry file is in the same folder as every chunk, so a relative URL works.
const isSource = new URL(import.meta.url).pathname.endsWith(".ts")
const ENTRY = new URL(isSource ? "./store-worker.ts" : "./store-worker.js", import.meta.url)

export const foldInWorker = (request: FoldRequest) => inWorker<FoldReply>(request)
export const overviewInWorker = (request: OverviewRequest) => inWorker<OverviewReply>(request)

async function inWorker<Reply>(request: FoldRequest | OverviewRequest): Promise<Reply> {
  const { Worker } = await import("node:worker_threads")
  return new Promise((resolve, reject) => {
    // The host's own flags are not meant for this Worker, and Node refuses some of them.
    new Worker(ENTRY, { workerData: request, execArgv: [] })
      .once("message", resolve)
      .once("error", reject)
      .once("exit", (code) => reject(new Error(`the store's Worker ended early with code ${code}`)))
  })
}

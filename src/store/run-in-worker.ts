// Runs a fold or a query in a short-lived Worker, so sql.js never blocks the host's thread or stays in its memory.
import type { Overview } from "../report/index.ts"
import { oneAtATime } from "../support/one-at-a-time.ts"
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
  /** With it, the overview covers every store that is known there. */
  dataDir?: string
}

export type OverviewReply = { kind: "read"; overview: Overview } | Failed

interface Failed {
  kind: "failed"
  problem: string
}

export type FoldReply = ({ kind: "folded"; exported?: Exported } & Folded) | { kind: "busy" } | Failed

// In the bundle, the Worker's entry file is in the same folder as every chunk, so a relative URL works.
const isSource = new URL(import.meta.url).pathname.endsWith(".ts")
export const ENTRY = new URL(isSource ? "./store-worker.ts" : "./store-worker.js", import.meta.url)

export const foldInWorker = (request: FoldRequest) => inWorker<FoldReply>(request)
export const overviewInWorker = (request: OverviewRequest) => inWorker<OverviewReply>(request)

/** One Worker at a time for all the projects of a host, so that their memory does not add up. */
const inTurn = oneAtATime()

function inWorker<Reply>(request: FoldRequest | OverviewRequest): Promise<Reply> {
  return inTurn(async () => {
    const { Worker } = await import("node:worker_threads")
    return new Promise<Reply>((resolve, reject) => {
      let reply: Reply | undefined
      // The host's own flags are not meant for this Worker, and Node refuses some of them.
      new Worker(ENTRY, { workerData: request, execArgv: [] })
        .once("message", (message: Reply) => (reply = message))
        .once("error", reject)
        // Only its end frees its memory.
        .once("exit", (code) =>
          reply ? resolve(reply) : reject(new Error(`the store's Worker ended early with code ${code}`)),
        )
    })
  })
}

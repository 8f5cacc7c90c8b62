// Runs a fold in a Worker that ends with it, so sql.js never pauses the host's thread or stays in its memory.
import type { Exported, ExportRequest } from "./exports.ts"
import type { Folded } from "./fold.ts"

export interface FoldRequest {
  dbPath: string
  patienceMs: number
  retentionDays: number
  /** Erase everything in this fold. */
  reset?: boolean
  /** Export after this fold. */
  export?: ExportRequest
}

export type FoldReply =
  | ({ kind: "folded"; exported?: Exported } & Folded)
  | { kind: "busy" }
  | { kind: "failed"; problem: string }

// The bundler puts the entry beside every chunk.
const isSource = new URL(import.meta.url).pathname.endsWith(".ts")
const ENTRY = new URL(isSource ? "../../../store-worker.ts" : "./store-worker.js", import.meta.url)

export async function foldInWorker(request: FoldRequest): Promise<FoldReply> {
  const { Worker } = await import("node:worker_threads")
  return new Promise((resolve, reject) => {
    // The host's own flags are not meant for this Worker, and Node refuses some of them.
    new Worker(ENTRY, { workerData: request, execArgv: [] })
      .once("message", resolve)
      .once("error", reject)
      .once("exit", (code) => reject(new Error(`the store's Worker ended early with code ${code}`)))
  })
}

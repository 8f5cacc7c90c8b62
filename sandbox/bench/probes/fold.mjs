// One fold by the bundled Worker. Prints the milliseconds from its start to its reply.
import { once } from "node:events"
import { Worker } from "node:worker_threads"

const [entry, dbPath] = process.argv.slice(2)
const start = performance.now()
const [reply] = await once(new Worker(entry, { workerData: { dbPath, maxWaitMs: 0, retentionDays: 0 } }), "message")
if (reply.kind !== "folded") throw new Error(JSON.stringify(reply))
console.log(performance.now() - start)

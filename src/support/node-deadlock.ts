// Whenever its event loop runs empty, Node waits for V8's background compiles, and is deaf to their requests for a
// garbage collection. sql.js's memory makes such a request likely, and then neither side moves again. So a thread that
// loads sql.js keeps its loop busy while it works, and takes care how it ends.
import { setFlagsFromString } from "node:v8"
import { runInNewContext } from "node:vm"

export const runCommandThread = (work: () => Promise<void>) => run(work, collectGarbage)

/** In a Worker, `process.exit` ends that thread alone, and without the wait. */
export const runWorkerThread = (work: () => Promise<void>) => run(work, () => process.exit())

async function run(work: () => Promise<void>, end: () => void): Promise<void> {
  if (process.versions.bun) return work()
  const busy = setInterval(() => {}, 60_000)
  try {
    await work()
  } finally {
    clearInterval(busy)
  }
  end()
}

/** The main thread cannot skip the wait, but it can leave the compiles nothing to ask for. */
function collectGarbage(): void {
  setFlagsFromString("--expose-gc")
  runInNewContext("gc()")
}

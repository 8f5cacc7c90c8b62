// Avoids a deadlock in Node. When its event loop is empty, Node waits for V8's background compile jobs, and does not
// serve their requests for a garbage collection. sql.js's memory use makes such a request likely, and then both wait
// for ever. So a thread that loads sql.js keeps a timer running while it works, and ends in one of the two ways below.
import { setFlagsFromString } from "node:v8"
import { runInNewContext } from "node:vm"

export const runCommandThread = (work: () => Promise<void>) => run(work, collectGarbage)

/** In a Worker, `process.exit` ends only that thread, and does not wait for the compile jobs. */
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

/** The main thread cannot skip the wait, so it collects garbage first. The compile jobs then need no collection. */
function collectGarbage(): void {
  setFlagsFromString("--expose-gc")
  runInNewContext("gc()")
}

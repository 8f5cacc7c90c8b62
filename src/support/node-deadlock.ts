// Avoids a deadlock in Node. When its event loop is empty, Node waits for V8's background compile jobs, and does not
// serve their requests for a garbage collection. sql.js's memory use makes such a request likely, and then both wait
// for ever. So a thread that loads sql.js keeps a timer running while it works, and ends in one of the two ways below.
import { setFlagsFromString } from "node:v8"
import { runInNewContext } from "node:vm"
import { whileBusy } from "./while-busy.ts"

/** Wraps the part of a command that may load sql.js. `cli/main.ts` keeps the timer running. */
export const withSqlJs =
  <Args extends unknown[], Result>(work: (...args: Args) => Promise<Result>) =>
  (...args: Args) =>
    work(...args).finally(collectGarbage)

/** In a Worker, `process.exit` ends only that thread, and does not wait for the compile jobs. */
export async function runWorkerThread(work: () => Promise<void>): Promise<void> {
  await whileBusy(work)
  if (!process.versions.bun) process.exit()
}

/** The main thread cannot skip the wait, so it collects garbage first. The compile jobs then need no collection. */
function collectGarbage(): void {
  if (process.versions.bun) return
  setFlagsFromString("--expose-gc")
  runInNewContext("gc()")
}

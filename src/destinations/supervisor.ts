// The entry of the process that run-supervised.ts starts: one job on standard input, and a run's ending on standard output.
import { text } from "node:stream/consumers"
import { setTimeout as sleep } from "node:timers/promises"
import { type ProgramRun, runProgram } from "./run-program.ts"
import type { LateRequest } from "./run-supervised.ts"

/** Before each attempt. The first lets the host's own last requests land, so that this one comes after them. */
const WAITS_MS = [2000, 3000, 10_000]
const REQUEST_TIMEOUT_MS = 5000

async function request({ url, ...init }: LateRequest): Promise<void> {
  for (const ms of WAITS_MS) {
    await sleep(ms)
    const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS)
    if ((await fetch(url, { ...init, signal, redirect: "manual" }).catch(() => undefined))?.ok) return
  }
}

// `runProgram` keeps no process alive.
setInterval(() => {}, 60_000)
const job: ProgramRun | LateRequest = JSON.parse(await text(process.stdin))
if ("url" in job) {
  await request(job)
  process.exit()
}
// With that variable, an `opencode` in the user's command would act as plain Bun too.
const ending = await runProgram(job, { ...process.env, BUN_BE_BUN: undefined })
// The host may have exited by now, and the write then fails.
process.stdout.on("error", () => {}).write(JSON.stringify(ending), () => process.exit())

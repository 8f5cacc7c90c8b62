// Runs a background fold in a process of its own. It can then finish after `opencode run` has exited, and its memory is
// never the host's.
import { existsSync } from "node:fs"
import { dirname } from "node:path"
import { fileURLToPath, spawn } from "../support/builtins.ts"
import { oneAtATime } from "../support/one-at-a-time.ts"
import { ENTRY, foldInWorker, type FoldReply, type FoldRequest } from "./run-in-worker.ts"

const FLAGS = ["--no-install", "--expose-gc"]
const ENVIRONMENT = {
  // The host's program is Bun with OpenCode built in. This makes it plain Bun.
  BUN_BE_BUN: "1",
  BUN_RUNTIME_TRANSPILER_CACHE_PATH: "0",
  // Optimising SQLite's WebAssembly takes more memory than it saves time in so short a life.
  BUN_JSC_useOMGJIT: "0",
}

/** Far longer than the largest journal takes. The store's tools wait for this process, so it must end. */
const TIMEOUT_MS = 10 * 60_000

const inTurn = oneAtATime()

export function foldInProcess(request: FoldRequest): Promise<FoldReply> {
  // Under Node, the host's program may be a desktop app, which must not be started a second time. An upgrade of the
  // host may also have removed its program.
  return process.versions.bun && existsSync(process.execPath) ? inTurn(() => run(request)) : foldInWorker(request)
}

function run(request: FoldRequest): Promise<FoldReply> {
  const entry = fileURLToPath(ENTRY)
  const child = spawn(process.execPath, [...FLAGS, entry, JSON.stringify(request)], {
    // Not the project, whose `bunfig.toml` and `.env` Bun would read.
    cwd: dirname(entry),
    env: ENVIRONMENT,
    stdio: ["ignore", "pipe", "ignore"],
    detached: true,
    windowsHide: true,
    timeout: TIMEOUT_MS,
  })
  let output = ""
  child.stdout?.setEncoding("utf8").on("data", (text: string) => (output += text))
  return new Promise<string>((resolve, reject) => {
    child.once("error", reject).once("close", (code, signal) => {
      if (code === 0) resolve(output)
      else reject(new Error(`the store's process ended early with ${signal ?? `code ${code}`}`))
    })
  }).then((reply) => JSON.parse(reply))
}

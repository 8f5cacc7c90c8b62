// Runs the user's check, and leaves none of its processes behind.
import { spawn } from "../../../support/builtins.ts"
import { killWithChildren } from "../../../support/kill.ts"
import { withoutEscapes } from "../../../support/text.ts"
import { pause } from "../../../support/timers.ts"
import { letHostExit, startWatcher } from "../../../support/watcher.ts"

const OUTPUT_CHARS = 6000
/** With room for escapes, which are removed last since one can span two pieces of output. */
const RAW_OUTPUT_CHARS = 200_000
const WATCHER_WAIT_MS = 5000
/** A process that could not be ended may keep the output open. */
const OUTPUT_WAIT_MS = 500

/** What opens the host's server, its terminals or its SSH prompts, and what makes `opencode` act as plain Bun. */
const WITHHELD = /^(OPENCODE_((SERVER_)?PASSWORD|PTY_HANDOFF|SSH_ASKPASS_(PORT|TOKEN))|BUN_BE_BUN)$/i

export interface CheckRun {
  status: "passed" | "failed" | "timed-out"
  /** Null after a timeout, or if a signal ended it. */
  exitCode: number | null
  /** The end of standard output and standard error together. */
  output: string
}

/** Rejects when `signal` aborts, or if the shell cannot start. */
export async function runCheck(
  { command, directory, timeoutMs }: { command: string; directory: string; timeoutMs: number },
  signal: AbortSignal,
): Promise<CheckRun> {
  signal.throwIfAborted()
  const variable = `COMPANION_CHECK_${crypto.randomUUID().replaceAll("-", "")}`
  const shell = startShell(command, directory, variable)
  const { pid } = shell
  if (pid === undefined) {
    const cause = await new Promise((resolve) => shell.on("error", resolve))
    throw new Error(`the shell could not start in ${directory}`, { cause })
  }
  letHostExit(shell)
  let raw = ""
  shell.stdout?.setEncoding("utf8").on("data", (text: string) => (raw = (raw + text).slice(-RAW_OUTPUT_CHARS)))
  const exited = new Promise<number | null>((resolve) => shell.on("error", () => {}).on("exit", resolve))
  const closed = new Promise((resolve) => shell.on("close", resolve))
  const watcher = startWatcher(pid, variable)
  void watcher.ready.then(() => shell.stdin?.on("error", () => {}).end("go\n"))

  const over = new AbortController()
  const abort = () => over.abort()
  signal.addEventListener("abort", abort)
  const ending = await Promise.race([exited, pause(over.signal, timeoutMs).then(() => "cut-short" as const)])
  signal.removeEventListener("abort", abort)
  abort()

  await waitAtMost(WATCHER_WAIT_MS, watcher.endAll())
  // In case the watcher has failed. Windows may already have given an ended shell's id to another process.
  if (process.platform !== "win32" || shell.exitCode === null) killWithChildren(shell)
  await waitAtMost(OUTPUT_WAIT_MS, closed)
  shell.stdout?.destroy()
  signal.throwIfAborted()

  const output = withoutEscapes(raw)
    .slice(-OUTPUT_CHARS)
    .replace(/^[\udc00-\udfff]/, "")
  if (ending === "cut-short") return { status: "timed-out", exitCode: null, output }
  return { status: ending === 0 ? "passed" : "failed", exitCode: ending, output }
}

/**
 * An outer shell waits for a line, so that nothing runs before the watcher does. It then joins the two outputs, which
 * keeps their order. The command reaches the inner shell without being parsed twice.
 */
function startShell(command: string, cwd: string, variable: string) {
  const inherited = Object.entries(process.env).filter(([name]) => !WITHHELD.test(name))
  const isWindows = process.platform === "win32"
  const program = isWindows ? `${process.env.SystemRoot}\\System32\\cmd.exe` : "/bin/sh"
  const args = isWindows
    ? ["/d", "/v:on", "/s", "/c", `"set /p _= && "${program}" /d /s /c "!${variable}!" <nul 2>&1"`]
    : ["-c", 'read -r _ && exec /bin/sh -c "$0" </dev/null 2>&1', command]
  return spawn(program, args, {
    cwd,
    env: { ...Object.fromEntries(inherited), CI: "true", [variable]: isWindows ? command : "1" },
    stdio: ["pipe", "pipe", "ignore"],
    // It then leads a session, with no terminal to ask on. On Windows it would have no console.
    detached: !isWindows,
    windowsHide: true,
    windowsVerbatimArguments: true,
  })
}

/** Not cut short by the caller's signal: the next check must not begin while this one's processes run. */
async function waitAtMost(ms: number, event: Promise<unknown>): Promise<void> {
  const waiting = new AbortController()
  await Promise.race([event, pause(waiting.signal, ms)])
  waiting.abort()
}

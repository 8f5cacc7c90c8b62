// Temporary folders and child processes, none of which outlasts the run.
import { mkdtempSync, realpathSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { once } from "./once.ts"
import { PATIENCE_MS } from "./until.ts"

let used = false

const scratch = once(() => {
  used = true
  const root = realpathSync(mkdtempSync(join(tmpdir(), "companion-sandbox-")))
  const reaper = Bun.spawn([process.execPath, join(import.meta.dir, "reaper.ts"), root], {
    stdio: ["pipe", "ignore", "inherit"],
    detached: true,
  })
  reaper.unref()
  return { root, reaper }
})

export const scratchFolder = (name: string) => mkdtempSync(join(scratch().root, `${name}-`))

/** Has the reaper end this process and its descendants if they are still running when the run ends. */
export function adopt(child: Bun.Subprocess) {
  const tell = (event: string) => {
    if (!used) return
    scratch().reaper.stdin.write(`${event} ${child.pid}\n`)
    void scratch().reaper.stdin.flush()
  }
  scratch()
  tell("started")
  void child.exited.then(() => tell("ended"))
}

type Place = { cwd: string; env?: Record<string, string | undefined> }

/** Starts a process, detached so that Ctrl-C leaves its tree whole for the reaper. */
export function start(command: string[], place: Place) {
  const child = Bun.spawn(command, { ...place, stdio: ["ignore", "pipe", "pipe"], detached: true })
  adopt(child)
  const printed = { stdout: "", stderr: "" }
  const collect = async (name: keyof typeof printed) => {
    for await (const text of child[name].pipeThrough(new TextDecoderStream())) printed[name] += text
  }
  return { child, printed, drained: Promise.all([collect("stdout"), collect("stderr")]) }
}

/** Runs a command to its end and returns its standard output. */
export async function run(command: string[], place: Place) {
  const { child, printed, drained } = start(command, place)
  const timer = setTimeout(() => child.kill("SIGKILL"), PATIENCE_MS)
  const [code] = await Promise.all([child.exited, drained])
  clearTimeout(timer)
  if (code !== 0) throw new Error(`${command.join(" ")} ended with ${code}:\n${printed.stdout}${printed.stderr}`)
  return printed.stdout
}

/** Cleans up now, so that a run that ends in order has left nothing by the time it exits. */
export async function cleanUp() {
  if (!used) return
  used = false
  const { reaper } = scratch()
  reaper.ref()
  await reaper.stdin.end()
  await reaper.exited
}

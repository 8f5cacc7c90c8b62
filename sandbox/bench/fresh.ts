// Runs work in a process of its own, so that no measure inherits another's heap or compiled code.
import { join } from "node:path"
import { CHECKOUT } from "../support/files.ts"

export const DIST = join(CHECKOUT, "dist")

/** Calls a module's exported function. Its arguments and its result travel as JSON. */
export async function inFreshProcess<Result>(module: string, name: string, ...args: unknown[]): Promise<Result> {
  const { output } = await runToEnd([process.execPath, probe("call.ts"), module, name, JSON.stringify(args)])
  return JSON.parse(output)
}

export const probe = (name: string) => join(import.meta.dir, "probes", name)

/** On Linux a child's peak starts at its parent's size, so a measure of memory keeps its own process small. */
export async function runToEnd(command: string[], read = (stdout: ReadableStream) => new Response(stdout).text()) {
  const start = performance.now()
  const child = Bun.spawn(command, { stdio: ["ignore", "pipe", "inherit"] })
  const [output, code] = await Promise.all([read(child.stdout), child.exited])
  const ms = performance.now() - start
  if (code !== 0) throw new Error(`${command.join(" ")} ended with ${code}`)
  return { output, ms, peakMb: child.resourceUsage()!.maxRSS / 1e6 }
}

/** A contender that runs a short command as a user with that home does. What it prints must match `expected`. */
export const commandTimer =
  (command: string[], { cwd, home }: { cwd: string; home: string }, expected = /^/) =>
  () => {
    const start = performance.now()
    const { stdout, stderr, success } = Bun.spawnSync(command, { cwd, env: { PATH: process.env.PATH, HOME: home } })
    const ms = performance.now() - start
    if (!success || !expected.test(`${stdout}${stderr}`)) throw new Error(`${command.join(" ")}: ${stdout}${stderr}`)
    return ms
  }

export const NODE_START = ["node", "-e", "0"]

export const companion = (...args: string[]) => ["node", join(DIST, "cli.cjs"), ...args]

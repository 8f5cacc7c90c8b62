// Runs git, unaffected by the host's variables and the user's own settings.
import { parse } from "node:path"
import { buffer } from "node:stream/consumers"
import { spawn } from "../support/builtins.ts"
import { errorCode, excerpt, terminalSafe } from "../support/text.ts"

/** The folder is in no repository that can be used, or git is not installed. */
export class NoRepository extends Error {}

/** One character for each byte, since a file's name need not be UTF-8. */
export type Bytes = string

export const bytesOf = (text: string): Bytes => Buffer.from(text).toString("latin1")
export const textOf = (bytes: Bytes) => Buffer.from(bytes, "latin1").toString()
export const splitAtNul = (bytes: Bytes) => bytes.split("\0").slice(0, -1)
export const endWithNul = (items: Bytes[]) => items.map((item) => `${item}\0`).join("")

/** Git for Windows knows this name too. */
export const NO_FILE = "/dev/null"

export interface Call {
  input?: Bytes
  env?: NodeJS.ProcessEnv
  /** For output that may be too large to hold. */
  read?: (output: AsyncIterable<Buffer>) => Promise<void>
}

export type Git = (args: string[], call?: Call) => Promise<Bytes>

export function gitIn(folder: string, variables: NodeJS.ProcessEnv, signal: AbortSignal, settings: string[] = []): Git {
  const options = settings.flatMap((setting) => ["-c", setting])
  const isolated = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^GIT_/i.test(name))),
    GIT_CONFIG_GLOBAL: NO_FILE,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_NO_REPLACE_OBJECTS: "1",
    // A partial clone would fetch what it lacks, with programs that the project names.
    GIT_NO_LAZY_FETCH: "1",
    GIT_ALLOW_PROTOCOL: "none",
    LC_ALL: "C",
    ...variables,
  }
  return async (args, { input = "", env, read } = {}) => {
    signal.throwIfAborted()
    const child = spawn("git", ["-C", folder, ...options, ...args], {
      // Not the project, where Windows or a relative entry of the PATH would look for git first.
      cwd: parse(folder).root,
      env: { ...isolated, ...env },
      stdio: [input ? "pipe" : "ignore"],
      signal,
      windowsHide: true,
    })
    const ended = new Promise((resolve, reject) => child.on("error", reject).on("close", resolve))
    child.stdin?.on("error", () => {}).end(Buffer.from(input, "latin1"))
    const [code, output, errors] = await Promise.all([
      ended,
      child.stdout && (read ?? buffer)(child.stdout),
      child.stderr && buffer(child.stderr),
    ]).catch((error: unknown) => {
      signal.throwIfAborted()
      throw errorCode(error) === "ENOENT" ? new NoRepository("git is not installed") : error
    })
    if (code === 0) return output ? output.toString("latin1") : ""
    // Warnings come first.
    const cause = String(errors).trim().split("\n").slice(-3).join("\n") || `it ended with ${child.signalCode ?? code}`
    throw new Error(`git ${args[0]} failed: ${excerpt(terminalSafe(cause))}`)
  }
}

// An OpenCode server that `companion queue run` starts for itself: on loopback, with a password of its own.
import { spawn } from "node:child_process"
import { randomBytes } from "node:crypto"
import { once } from "node:events"
import { createServer } from "node:net"
import { setTimeout as sleep } from "node:timers/promises"
import { killWithChildren } from "../support/kill.ts"
import { redact } from "../support/redact.ts"
import { quoteForShell, terminalSafe } from "../support/text.ts"
import { startWatcher } from "../support/watcher.ts"

const REQUEST_MS = 30_000
/** Time to shut down by itself. */
const GRACE_MS = 5000
const KEPT_OUTPUT_CHARS = 2000

export interface Address {
  isV1: boolean
  directory: string
  port: number
  password: string
}

export async function newAddress(version: string, directory: string): Promise<Address> {
  // Given port 0, V1 tries 4096 first, which is where the user's own clients look for it.
  const probe = createServer().listen(0, "127.0.0.1")
  await once(probe, "listening")
  const address = probe.address()
  await once(probe.close(), "close")
  return {
    isV1: version.startsWith("1."),
    directory,
    port: typeof address === "object" && address ? address.port : 0,
    password: randomBytes(24).toString("hex"),
  }
}

/** The password stays in its file, since this goes into logs and mails. */
export function attachCommand({ isV1, directory, port }: Address, passwordFile: string): string {
  const [variable, url] = [isV1 ? "OPENCODE_SERVER_PASSWORD" : "OPENCODE_PASSWORD", `http://127.0.0.1:${port}`]
  const command = isV1
    ? `opencode attach ${url} --dir ${quoteForShell(directory)}`
    : `opencode ${quoteForShell(directory)} --server ${url}`
  const password = `$(cat ${quoteForShell(passwordFile)})`
  return process.platform === "win32"
    ? `$env:${variable} = ${password}; ${command}`
    : `${variable}="${password}" ${command}`
}

export type OwnHost = ReturnType<typeof startHost>

export function startHost({ isV1, directory, port, password }: Address) {
  const serve = `opencode serve --hostname 127.0.0.1 --port ${port}`
  // On Windows npm installs it as opencode.cmd, which only the shell can start.
  const [program = "", ...args] = process.platform === "win32" ? ["cmd.exe", "/d", "/c", serve] : serve.split(" ")
  const variable = `COMPANION_HOST_${randomBytes(8).toString("hex")}`
  const child = spawn(program, args, {
    cwd: directory,
    env: {
      ...process.env,
      OPENCODE_SERVER_USERNAME: "opencode",
      OPENCODE_SERVER_PASSWORD: password,
      OPENCODE_PASSWORD: password,
      [variable]: "1",
    },
    stdio: ["ignore", "pipe", "pipe"],
    // Out of the reach of Ctrl-C, so that it ends in order.
    detached: process.platform !== "win32",
    windowsHide: true,
  })
  let output = ""
  let hasEnded = false
  let isListening = false
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text: string) => (output = (output + text).slice(-KEPT_OUTPUT_CHARS)))
  const ended = new Promise((resolve) => child.on("error", resolve).on("exit", resolve)).then(() => (hasEnded = true))
  // It ends the host and the agent's commands, also if this process is killed.
  const watcher = child.pid === undefined ? undefined : startWatcher(child.pid, variable)

  return {
    pid: child.pid,
    hasEnded: () => hasEnded,
    lastWords: () =>
      terminalSafe(redact(output.replaceAll(password, "[redacted]")).trim().split("\n").slice(-3).join(" ")),

    /** A host loads a project, and its plugins, at the first request about it. False if it did not answer. */
    async loadProject(signal: AbortSignal): Promise<boolean> {
      // Until then the port may be another program's, which must not get the password.
      if (hasEnded || !(isListening ||= /listening on/.test(output))) return false
      const url = new URL(isV1 ? "/agent" : "/api/agent", `http://127.0.0.1:${port}`)
      url.searchParams.set(isV1 ? "directory" : "location[directory]", directory)
      const headers = { authorization: `Basic ${btoa(`opencode:${password}`)}` }
      const response = await fetch(url, {
        headers,
        signal: AbortSignal.any([signal, AbortSignal.timeout(REQUEST_MS)]),
      }).catch(() => undefined)
      await response?.body?.cancel()
      return response?.ok === true
    },

    async end(): Promise<void> {
      if (!hasEnded && process.platform !== "win32") {
        child.kill("SIGTERM")
        await Promise.race([ended, sleep(GRACE_MS, undefined, { ref: false })])
      }
      await Promise.race([watcher?.endAll(), sleep(GRACE_MS, undefined, { ref: false })])
      if (!hasEnded) killWithChildren(child)
      for (const stream of [child.stdout, child.stderr]) stream.destroy()
    },
  }
}

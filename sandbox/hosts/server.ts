// One `opencode serve` process and its home.
import { existsSync, rmSync } from "node:fs"
import { join } from "node:path"
import { writeFiles } from "../support/files.ts"
import { freePort } from "../support/free-port.ts"
import { killTree } from "../support/kill-tree.ts"
import { start } from "../support/scratch.ts"
import { PATIENCE_MS, until } from "../support/until.ts"
import { environment, PASSWORD } from "./home.ts"
import { binaryOf } from "./versions.ts"

const AUTHORIZATION = `Basic ${btoa(`opencode:${PASSWORD}`)}`

export class Server {
  url = ""
  readonly env: Record<string, string>
  #process: ReturnType<typeof start> | undefined

  constructor(
    readonly version: string,
    readonly home: string,
    env: Record<string, string> = {},
    readonly service = false,
    readonly wrapper: string[] = [],
  ) {
    this.env = { ...environment(home), ...env }
  }

  /** What the current process has printed, on both streams. */
  get output() {
    return Object.values(this.#process?.printed ?? {}).join("")
  }

  get pid() {
    return this.#process!.child.pid
  }

  /** Whoever times the start passes a short `pollMs`. */
  async start(pollMs?: number) {
    // Given port 0, V1 tries 4096 first, which is where a developer's own clients look for it.
    const address = { hostname: "127.0.0.1", port: freePort() }
    // Left to itself, the service takes a fixed port, where a developer's own may be.
    if (this.service) writeFiles(this.home, { ".config/opencode/service.json": { ...address, password: PASSWORD } })
    const args = this.service ? ["--service"] : ["--hostname", address.hostname, "--port", String(address.port)]
    const command = [...this.wrapper, binaryOf(this.version), "serve", ...args]
    const { child } = (this.#process = start(command, { cwd: this.home, env: this.env }))
    this.url = await until(
      () => {
        if (child.exitCode !== null) throw new Error(`OpenCode ${this.version} did not start:\n${this.output}`)
        return this.service ? this.#readyService(address.port) : this.output.match(/listening on (http:\S+)\s/)?.[1]
      },
      `OpenCode ${this.version} to listen`,
      PATIENCE_MS,
      pollMs,
    )
  }

  /** The service prints nothing. */
  async #readyService(port: number) {
    const url = `http://127.0.0.1:${port}`
    if (!existsSync(join(this.home, ".local/state/opencode/service.json"))) return undefined
    const response = await fetch(`${url}/api/info`, { headers: { authorization: AUTHORIZATION } }).catch(
      () => undefined,
    )
    return response?.ok ? url : undefined
  }

  async stop(signal: "SIGKILL" | "SIGTERM") {
    const child = this.#process?.child
    if (!child || child.exitCode !== null || child.signalCode !== null) return
    this.url = ""
    if (signal === "SIGKILL") killTree(child.pid)
    else child.kill(signal)
    await child.exited
    // V1 may have been checking a git install. Its next start would wait a minute for that lock.
    rmSync(join(this.home, ".local/state/opencode/locks"), { recursive: true, force: true })
  }

  /** Suspends the process until the result is disposed of. */
  freeze() {
    const { pid } = this.#process!.child
    process.kill(pid, "SIGSTOP")
    return { [Symbol.dispose]: () => void process.kill(pid, "SIGCONT") }
  }

  async request(method: string, path: string, body?: unknown, query: Record<string, string> = {}) {
    const url = new URL(path, this.url)
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value)
    const failure = (reason: unknown) => new Error(`OpenCode ${this.version}: ${method} ${path}: ${reason}`)
    const response = await fetch(url, {
      method,
      headers: { authorization: AUTHORIZATION, "content-type": "application/json" },
      body: JSON.stringify(body),
      // A busy host closes an idle connection without reading the request that has just come in on it.
      keepalive: false,
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).catch((error) => Promise.reject(failure(error)))
    const text = await response.text()
    if (!response.ok) throw failure(`${response.status} ${text}`)
    return text ? JSON.parse(text) : undefined
  }
}

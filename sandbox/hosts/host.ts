// A running host, as a scenario sees it.
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { DEFAULT_INSTALL, type InstallMethod, pluginSpec } from "../install/package.ts"
import { type Files, writeFiles } from "../support/files.ts"
import { once } from "../support/once.ts"
import { createHome } from "./home.ts"
import { createProject, type Project, type ProjectOptions } from "./project.ts"
import { Server } from "./server.ts"
import { driverFor } from "./versions.ts"

export interface HostOptions {
  /** How the host's installer gets the plugin. `none` gives the bare host. */
  install?: InstallMethod | "none"
  env?: Record<string, string>
  /** Files in the home, such as `.config/opencode/companion.json`. */
  files?: Files
  /** A process for this scenario alone, which it may freeze, kill and restart. Otherwise equal options share one. */
  private?: boolean
  /** V2 only: runs as the background service, which a TUI in the same home finds by itself. */
  service?: boolean
  /** A command that prepares the host's surroundings, and then becomes the command that follows it. */
  wrapper?: string[]
}

async function startServer(
  version: string,
  install: InstallMethod | "none",
  env = {},
  files: Files = {},
  service = false,
  wrapper: string[] = [],
) {
  const server = new Server(version, await createHome(version, install), env, service, wrapper)
  writeFiles(server.home, files)
  await server.start()
  return server
}

const sharedServer = once(startServer)

export class Host {
  #projects: Project[] = []
  #others: Host[] = []

  private constructor(
    readonly server: Server,
    readonly options: HostOptions & { install: InstallMethod | "none" },
  ) {}

  static async open(version: string, { install = DEFAULT_INSTALL, ...options }: HostOptions = {}) {
    const server = await (options.private ? startServer : sharedServer)(
      version,
      install,
      options.env,
      options.files,
      options.service,
      options.wrapper,
    )
    return new Host(server, { install, ...options })
  }

  get version() {
    return this.server.version
  }

  get generation() {
    return driverFor(this.version).generation
  }

  get home() {
    return this.server.home
  }

  /** The plugin's data folder. */
  get dataFolder() {
    return join(this.home, ".local/share/opencode/storage/companion")
  }

  /** The plugin's log. On a shared host it has other scenarios' lines too. */
  log() {
    const path = join(this.dataFolder, "companion.log")
    return existsSync(path) ? readFileSync(path, "utf8") : ""
  }

  async project(options: ProjectOptions = {}) {
    const { install } = this.options
    const project = await createProject(
      this.server,
      options,
      install === "none" ? undefined : await pluginSpec(install),
    )
    this.#projects.push(project)
    return project
  }

  /** Another host of this version, which is closed with this one. */
  async another(options: HostOptions) {
    const host = await Host.open(this.version, options)
    this.#others.push(host)
    return host
  }

  /** A second process in the same home, which shares this one's sessions. End it with `await using`. */
  async beside() {
    const server = new Server(this.version, this.home, this.options.env)
    await server.start()
    return new Host(server, { ...this.options, private: true })
  }

  bare() {
    return this.another({ install: "none" })
  }

  request(method: string, path: string, body?: unknown) {
    return this.server.request(method, path, body)
  }

  async kill(signal: "SIGKILL" | "SIGTERM" = "SIGKILL") {
    await this.#ownServer().stop(signal)
  }

  /** Like a host that is too busy to read anything. End it with `using`. */
  freeze() {
    return this.#ownServer().freeze()
  }

  /** Kills the host if it still runs, and starts it on the same home. Projects and sessions carry on. */
  async restart() {
    await this.kill()
    await this.server.start()
  }

  /** V1's reload, and then a new process. With turns running, about one reload in five leaves even a bare V1 answering 503. */
  async unloadAndRestart() {
    await this.request("POST", "/global/dispose")
    await this.restart()
  }

  async [Symbol.asyncDispose]() {
    await Promise.all(this.#others.map((host) => host[Symbol.asyncDispose]()))
    if (this.options.private) return this.kill()
    await Promise.all(this.#projects.map((project) => project.close()))
  }

  #ownServer() {
    if (!this.options.private) throw new Error("Only a host opened with { private: true } may be stopped")
    return this.server
  }
}

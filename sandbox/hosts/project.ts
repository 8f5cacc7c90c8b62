// A fresh git folder with its own configuration, opened in a host.
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import type { Script } from "../model/conversation.ts"
import { type Files, writeFiles } from "../support/files.ts"
import { commitFolder } from "../support/git.ts"
import { scratchFolder } from "../support/scratch.ts"
import type { Agent, Http, Permissions, ProjectApi, Speaker } from "./driver.ts"
import type { Server } from "./server.ts"
import { Session } from "./session.ts"
import { driverFor } from "./versions.ts"

export interface ProjectOptions {
  /** `.opencode/companion.json`, as a value or as raw text. */
  companion?: object | string
  /** `.opencode/companion.local.json`, which is left uncommitted. It may loosen a setting with no warning. */
  local?: object
  /** The plugin's options in `opencode.json`. */
  pluginOptions?: object
  files?: Files
  agents?: Record<string, Agent>
  permissions?: Permissions
  /** Top-level keys of `opencode.json` for one generation, which replace the generated ones. */
  v1?: object
  v2?: object
}

export async function createProject(server: Server, options: ProjectOptions, spec: string | undefined) {
  const { companion, local, pluginOptions, files, agents, permissions } = options
  const driver = driverFor(server.version)
  const plugin = spec && pluginOptions ? { spec, options: pluginOptions } : undefined
  const directory = scratchFolder("project")
  writeFiles(directory, {
    "opencode.json": { ...driver.projectConfig({ agents, permissions, plugin }), ...options[driver.generation] },
    ...(companion !== undefined && { ".opencode/companion.json": companion }),
    ...files,
  })
  const project = new Project(server, directory)
  await commitFolder(directory)
  if (local) project.write({ ".opencode/companion.local.json": local })
  return project
}

export class Project {
  /** Calls one of the host's routes for this project. */
  readonly request: Http
  readonly api: ProjectApi
  #sessions: Session[] = []

  /** Opens an existing folder, such as a worktree or a subfolder of another project. */
  constructor(
    readonly server: Server,
    readonly directory: string,
  ) {
    const driver = driverFor(server.version)
    this.request = (method, path, body) => server.request(method, path, body, driver.locate(directory))
    this.api = driver.api(this.request, directory)
    this.write({})
  }

  write(files: Files) {
    writeFiles(this.directory, files)
    const configFolder = join(this.directory, ".opencode")
    if (existsSync(configFolder)) writeFiles(configFolder, driverFor(this.server.version).configFolderFiles)
  }

  /** Empty for a file that is not there. */
  read(name: string) {
    const file = join(this.directory, name)
    return existsSync(file) ? readFileSync(file, "utf8") : ""
  }

  async session(script: Script, { title, ...speaker }: Speaker & { title?: string } = {}) {
    return this.adopt(await this.api.create(title), script, speaker)
  }

  /** Gives a script to a session that the host has made. */
  adopt(id: string, script: Script, speaker: Speaker = {}) {
    const session = new Session(this, id, speaker, script)
    session.bind(id)
    this.#sessions.push(session)
    return session
  }

  /** Drives a subagent's session, which keeps its own script and record. */
  child({ child }: { child: { id: string | undefined } }) {
    if (!child.id) throw new Error("The subagent has not started")
    return new Session(this, child.id, {}, [])
  }

  /** Stops its sessions and its instance of the plugin, for good. */
  async close() {
    await this.#abortSessions()
    await this.api.dispose()
  }

  /** Stops its sessions, and goes on with a new instance of the plugin. */
  async reload() {
    await this.#abortSessions()
    await this.api.reload()
  }

  /** A deleted session refuses to be aborted. */
  #abortSessions() {
    return Promise.allSettled(this.#sessions.map((session) => session.abort()))
  }
}

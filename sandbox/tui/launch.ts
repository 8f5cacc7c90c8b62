// Starts a host's real TUI on a project, in each of the ways that a user can.
import { createHome, environment } from "../hosts/home.ts"
import type { Project } from "../hosts/project.ts"
import { binaryOf, driverFor } from "../hosts/versions.ts"
import { type Files, writeFiles } from "../support/files.ts"
import { type Launch, type Look, Terminal } from "./terminal.ts"

export interface TuiOptions extends Look {
  /**
   * `attached`, the default, is a client of the project's server, so the session API drives what it shows.
   * `standalone` runs a server of its own. `service` finds a V2 host that was opened with `service: true`.
   */
  mode?: "attached" | "standalone" | "service"
  /** A fresh home with a git install of the plugin, in place of the server's. A standalone TUI always has one. */
  ownHome?: boolean
  /** Files to write into its home. */
  files?: Files
  session?: { id: string }
  /** Where an attached TUI connects, in place of the server's own address. */
  url?: string
}

/** The command line and environment, for `Terminal` or for a real terminal. */
export async function tuiLaunch({ server, directory }: Project, options: TuiOptions = {}): Promise<Launch> {
  const { mode = "attached", ownHome, files = {}, session, url = server.url } = options
  if (mode === "service" && (ownHome || !server.service)) {
    throw new Error("A TUI finds the background service only in the home of a host opened with { service: true }")
  }
  const home = ownHome || mode === "standalone" ? await createHome(server.version, "git") : server.home
  writeFiles(home, files)
  const args = {
    v1: { attached: ["attach", url, "--dir", directory], standalone: [], service: [] },
    v2: { attached: ["--server", url], standalone: ["--standalone"], service: [] },
  }[driverFor(server.version).generation][mode]
  return {
    command: [binaryOf(server.version), ...args, ...(session ? ["--session", session.id] : [])],
    cwd: directory,
    // V1 checks a git install at each start, and its installer prints a deprecation warning across the screen.
    env: { ...server.env, ...environment(home), NODE_NO_WARNINGS: "1" },
  }
}

/** Resolves once the TUI has started, which is before it has drawn anything. Close it with `await using`. */
export async function openTui(project: Project, options: TuiOptions = {}) {
  return new Terminal(await tuiLaunch(project, options), options)
}

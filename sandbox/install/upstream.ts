// A repository of the plugin for one scenario alone, which gains releases that can be told apart when they run.
import { appendFileSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import manifest from "../../package.json"
import type { ModelRequest } from "../model/request.ts"
import { git } from "../support/git.ts"
import { scratchFolder } from "../support/scratch.ts"
import { gitUrl } from "./package.ts"

const STATUS_DESCRIPTION = /name: "adaptive_status",\s+description: "/

export class Upstream {
  #scratch = scratchFolder("upstream")
  #folder = join(this.#scratch, `${manifest.name}.git`)
  #releases = 0
  /** What the docs call `<url>`. */
  readonly url = pathToFileURL(this.#folder).href

  /** Starts with release 1. */
  static async create() {
    const upstream = new Upstream()
    await git(upstream.#scratch, "clone", "--quiet", (await gitUrl()).replace("git+", ""), upstream.#folder)
    await upstream.release()
    return upstream
  }

  /** Commits the next release. Like most commits, it leaves the package's version as it is. */
  async release() {
    const release = ++this.#releases
    const dist = join(this.#folder, "dist")
    await git(this.#folder, "checkout", "origin/main", "--", "dist")
    for (const file of readdirSync(dist).map((name) => join(dist, name))) {
      writeFileSync(file, readFileSync(file, "utf8").replace(STATUS_DESCRIPTION, `$&Release ${release}. `))
    }
    const note = (entry: string) => `writeFileSync(${JSON.stringify(join(this.#scratch, entry))}, "${release}")`
    appendFileSync(join(dist, "tui.js"), `import * as releaseFs from "node:fs"\nreleaseFs.${note("tui")}\n`)
    appendFileSync(join(dist, "cli.cjs"), `\nrequire("node:fs").${note("cli")}\n`)
    await git(this.#folder, "commit", "--quiet", "--all", "--message", `Release ${release}`)
  }

  /** The release of the TUI half or the command that has run since the last call, if any. */
  takeReleaseThatRan(entry: "tui" | "cli") {
    const note = join(this.#scratch, entry)
    const release = existsSync(note) && Number(readFileSync(note, "utf8"))
    if (!release) return undefined
    rmSync(note)
    return release
  }

  /** Makes the URL lead nowhere until the result is disposed of. */
  goOffline() {
    const hidden = join(this.#scratch, "hidden")
    renameSync(this.#folder, hidden)
    return { [Symbol.dispose]: () => renameSync(hidden, this.#folder) }
  }
}

/** The release of the server half that offered its tools in a request, if any. */
export function releaseIn({ tools }: ModelRequest) {
  const release = JSON.stringify(tools).match(/Release (\d+)\. /)?.[1]
  return release ? Number(release) : undefined
}

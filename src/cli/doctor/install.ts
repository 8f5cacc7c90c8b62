// Checks the host's plugin list: this plugin must be on it (on V1, in `tui.json` too),
// and the plugins that it replaces must not.
import { dirname, isAbsolute, join } from "node:path"
import { quoteForShell } from "../../support/text.ts"
import { type Finding, problem, type Section } from "./finding.ts"
import type { HostConfig } from "./host-config.ts"
import type { Generation, Identified } from "./identify.ts"

const CLASHES = {
  smartQuestions: "the older smart questions plugin, which may answer a question that this one holds for you",
  taskGuard: "the older task result guard, so a subagent's result may be repaired twice",
  adaptiveTelemetry: "the older adaptive plugin, whose adaptive_* tools have the same names as this one's",
}
const INSTALL = { V1: "opencode plugin git+<url> --global", V2: "opencode plugin add git+<url>" }

export interface Install extends HostConfig {
  entries: Identified[]
  /** The version of the `opencode` on the PATH. */
  version: string | undefined
}

/** The entry whose options the host passes to the plugin. */
export const serverEntry = (entries: Identified[]) =>
  entries.findLast(({ plugin, via }) => plugin === "companion" && via !== "tui")

export function checkInstall(install: Install): Section {
  const { entries, sources, version } = install
  const listings = entries.filter(({ plugin }) => plugin === "companion")
  return {
    title: "OpenCode",
    facts: [
      version ? `Version ${version} is on the PATH` : "No opencode on the PATH said its version",
      ...sources.map((source) => `Read ${source}`),
      ...listings.map(({ source, spec }) => `The plugin is listed in ${source} as ${spec}`),
    ],
    findings: [...install.findings, ...checkListing(install), ...entries.flatMap(checkOlder)],
  }
}

function checkListing({ entries, version, findings }: Install): Finding[] {
  const server = serverEntry(entries)
  const host = generation(version, server)
  const inTui = entries.some(({ plugin, via }) => plugin === "companion" && via === "tui")
  const isEntryMissing = !server || (host !== "V2" && !inTui)
  // The missing entry may be in the file that could not be read.
  if (isEntryMissing && findings.length > 0) return []

  if (!server) {
    const command = host ? INSTALL[host] : `${INSTALL.V1} (V1), or ${INSTALL.V2} (V2)`
    const cause = "No opencode.json lists the plugin, so OpenCode does not load it here."
    return [problem(cause, `With this plugin's git URL, run: ${command}`)]
  }
  if (server.missing) {
    return [problem(`${server.source} lists the plugin at ${server.spec}, but nothing is there.`, "Correct that path.")]
  }
  if (host === "V1" && server.via === "plugins") {
    const cause = `${server.source} lists the plugin under "plugins", which is V2's key, but OpenCode is ${version}.`
    const command = `opencode plugin ${quoteForShell(server.spec)} --global`
    return [problem(cause, `To use it on V1, remove that key and run: ${command}`)]
  }
  if (!isEntryMissing) return []
  const file = isAbsolute(server.source) ? join(dirname(server.source), "tui.json") : "tui.json"
  const ifV2 = host ? "" : ` V2 needs no tui.json: there, rename "plugin" to "plugins".`
  return [
    problem(
      "No tui.json lists the plugin, so OpenCode V1 shows neither the countdown panel nor /companion.",
      `Add ${JSON.stringify(server.spec)} to the "plugin" list in ${file}.${ifV2}`,
    ),
  ]
}

/** V2 also accepts V1's `plugin` key, so that key does not show which host is in use. */
export function generation(version: string | undefined, server: Identified | undefined): Generation | undefined {
  if (version?.startsWith("1.")) return "V1"
  if (version?.startsWith("2.") || server?.via === "plugins") return "V2"
  return server?.installedBy.length === 1 ? server.installedBy[0] : undefined
}

function checkOlder({ plugin, spec, source, via }: Identified): Finding[] {
  if (!plugin || plugin === "companion") return []
  const keepHistory =
    plugin === "adaptiveTelemetry" ? " To keep its history, run: companion import .opencode_telemetry.db" : ""
  return via === "folder"
    ? [problem(`${spec} looks like ${CLASHES[plugin]}.`, `Move it out of ${source}.${keepHistory}`)]
    : [problem(`${source} still lists ${CLASHES[plugin]}.`, `Remove "${spec}" from that list.${keepHistory}`)]
}

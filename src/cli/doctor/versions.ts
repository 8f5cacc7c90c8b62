// Compares this command with each copy of the plugin that a host has downloaded, or loads from a path.
import { existsSync, readFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { BUILD, BUILD_FILE } from "../../support/build.ts"
import { VERSION } from "../../support/version.ts"
import { attempt } from "./attempt.ts"
import { type Finding, type Section, warning } from "./finding.ts"
import type { Copy, Identified } from "./identify.ts"

export function checkVersions(entries: Identified[]): Section {
  const listed = entries
    .filter(({ plugin }) => plugin === "companion")
    // V1 does not read V2's key, so what it once downloaded is not in use.
    .flatMap(({ copies, via }) => copies.filter(({ host }) => host !== "V1" || via !== "plugins"))
  const copies = [...new Map(listed.map((copy) => [copy.folder, copy])).values()]
  const found = copies.map(
    (copy) => `${describe(copy)} is ${copy.version ?? "of no stated version"}, in ${copy.folder}`,
  )
  return {
    title: "Versions",
    facts: [
      `This command is ${VERSION}`,
      ...(found.length > 0 ? found : ["No installed copy of the plugin was found to compare it with"]),
    ],
    findings: copies.flatMap(compare),
  }
}

const describe = ({ host }: Copy) => (host ? `The plugin that OpenCode ${host} has downloaded` : "The local plugin")

function compare(copy: Copy): Finding[] {
  const { version, folder } = copy
  const fix = `Update whichever is older. To update the plugin, ${howToUpdate(copy)}`
  if (version === undefined) return []
  if (version !== VERSION) return [warning(`${describe(copy)} is ${version}, but this command is ${VERSION}.`, fix)]
  // Two commits of a git install can have the same version number.
  const dist = join(folder, "dist")
  if (!existsSync(dist) || attempt(() => readFileSync(join(dist, BUILD_FILE), "utf8").trim()) === BUILD) return []
  return [warning(`${describe(copy)} and this command are both ${VERSION}, but are different builds.`, fix)]
}

function howToUpdate({ host, folder }: Copy): string {
  // `plugin update` finds nothing until the service has loaded this folder's plugins.
  if (host === "V2") return `wait until "opencode plugin list" shows it, then run: opencode plugin update`
  if (host === "V1") return `restart OpenCode. If that fetches nothing new, delete ${dirname(dirname(folder))} first.`
  return `update ${folder} and restart OpenCode.`
}

// The Node and npm releases that the command is tested on, besides the machine's own.
import { existsSync } from "node:fs"
import { delimiter, join } from "node:path"
import { CURRENT_VERSIONS, VERSIONS } from "../hosts/versions.ts"
import { CHECKOUT } from "../support/files.ts"
import { once } from "../support/once.ts"

export const FIRST_LTS_NODE = "20.9.0"
/** npm 12 does not run on Node 20. */
const RECENT_NODE = "24.16.0"

export const NODES = [FIRST_LTS_NODE, RECENT_NODE]

export const NPMS = [
  { npm: "10.9.11", node: FIRST_LTS_NODE },
  { npm: "11.21.3", node: RECENT_NODE },
  { npm: "12.2.3", node: RECENT_NODE },
]

export const nodeFolder = (version: string) => join(CHECKOUT, "node_modules/.cache", `node-${version}`)
export const npmFolder = (version: string) => join(CHECKOUT, "node_modules/.cache", `npm-${version}`)

export const nodeBinary = (version: string) => join(nodeFolder(version), "bin/node")
export const npmBinary = (version: string) => join(npmFolder(version), "node_modules/.bin/npm")

/** A `PATH` on which `node`, `npm` and `npx` are these releases. */
export const pathWith = ({ node, npm }: { node: string; npm: string }) =>
  [join(npmFolder(npm), "node_modules/.bin"), join(nodeFolder(node), "bin"), process.env.PATH].join(delimiter)

const isInstalled = () => [...NODES.map(nodeBinary), ...NPMS.map(({ npm }) => npmBinary(npm))].every(existsSync)

/** The host's version does not matter to these tests, so a run on the older hosts leaves them out. */
export const skipsToolchains = once(() => {
  if (!VERSIONS.some((version) => CURRENT_VERSIONS.includes(version))) return true
  if (isInstalled()) return false
  console.warn("Tests on other releases of Node and npm are skipped. Run: bun scripts/install-toolchains.ts")
  return true
})

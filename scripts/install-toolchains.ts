// Installs the other Node and npm releases that the command is tested on. Node comes from conda-forge.
import { existsSync } from "node:fs"
import { $ } from "bun"
import { nodeBinary, nodeFolder, NODES, npmBinary, npmFolder, NPMS } from "../sandbox/install/toolchains.ts"

if (!Bun.which("micromamba")) {
  console.error("micromamba is not installed. Tests that need another Node or npm are skipped.")
  process.exit(0)
}

for (const node of NODES) {
  if (existsSync(nodeBinary(node))) continue
  await $`micromamba create --yes --quiet --prefix ${nodeFolder(node)} --override-channels --channel conda-forge nodejs=${node}`
}

for (const { npm } of NPMS) {
  if (existsSync(npmBinary(npm))) continue
  await $`npm install --no-audit --no-fund --loglevel=error --prefix ${npmFolder(npm)} npm@${npm}`
}

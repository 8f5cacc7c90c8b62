// `npm start`: plays a short night on a real host, in its TUI when there is a terminal, and ends on the morning report.
import { parseArgs } from "node:util"
import { Host } from "../hosts/host.ts"
import { PORTABLE_VERSIONS, driverFor } from "../hosts/versions.ts"
import { cleanUp } from "../support/scratch.ts"
import { playLive } from "./live.ts"
import { playPrinted } from "./printed.ts"

try {
  const version = chosenVersion()
  console.log(`Installing the plugin into OpenCode ${version}, in a throwaway home. Only the model is scripted.`)
  await using host = await Host.open(version, { private: true })
  await (process.stdin.isTTY && process.stdout.isTTY ? playLive(host) : playPrinted(host))
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
} finally {
  await cleanUp()
}

function chosenVersion() {
  const { host } = parseArgs({ options: { host: { type: "string", default: "v2" } } }).values
  const version = PORTABLE_VERSIONS.find((version) => driverFor(version).generation === host.toLowerCase())
  if (!version) throw new Error(`Unknown host "${host}". Usage: npm start -- --host v1|v2`)
  return version
}

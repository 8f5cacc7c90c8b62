// The demo's end: the report on its night, from the bundled command.
import { styleText } from "node:util"
import { companion } from "../command.ts"
import type { Host } from "../hosts/host.ts"
import type { Project } from "../hosts/project.ts"
import { until } from "../support/until.ts"

/** The plugin hears of a turn's end a little after the host. A person may also have left in the middle of a turn. */
const SETTLING_MS = 3000

export async function printMorningReport(host: Host, { directory }: Project) {
  const report = (...args: string[]) => companion(host, directory, "report", ...args)
  const hasSettled = async () => !/"state": *"running"/.test(await report("--json"))
  await until(hasSettled, "the night's last turn", SETTLING_MS).catch(() => {})
  console.log(`\n${styleText("bold", "The next morning: companion report")}\n\n${(await report()).trimEnd()}`)
}

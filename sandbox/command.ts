// The bundled `companion` command, run in a host's home.
import { CLI, NODE } from "../test/cli/fixtures.ts"
import { type Host, run, until } from "./index.ts"

export const companion = (host: Pick<Host, "home">, cwd: string, ...args: string[]) =>
  run([NODE, CLI, ...args], { cwd, env: { PATH: process.env.PATH, HOME: host.home } })

/** The plugin hears of things a little after the host has done them, so this reads the JSON until `check` passes. */
export async function expectReport(host: Host, cwd: string, args: string[], check: (report) => void) {
  let failure: unknown
  return until(
    async () => {
      const report = JSON.parse(await companion(host, cwd, "report", "--json", ...args))
      try {
        check(report)
        return report
      } catch (error) {
        failure = error
      }
    },
    () => `a report that passes this: ${failure}`,
  )
}

// Whether a host still runs, where there is no /proc to ask.
import { beforeAll, expect, test } from "bun:test"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { scratchFolder, start } from "../../sandbox/support/scratch.ts"
import { until } from "../../sandbox/support/until.ts"
import { startedAt } from "../../src/support/process-without-proc.ts"
import { HOUR_MS } from "../../src/support/time.ts"
import { CLI, SLOW, tempProject } from "../cli/fixtures.ts"
import { stateEvent } from "../features/adaptive-telemetry/fixtures.ts"
import { nodeOn } from "./pretend.ts"

const outdir = scratchFolder("without-proc")
/** It prints its id and whether it got the store's lock, and then stays. */
const HOST = `
  import { thisProcess } from "./process.mjs"
  import { tryLock } from "./lock.mjs"
  console.log(JSON.stringify({ id: thisProcess(), hasLock: Boolean(tryLock(JSON.parse(process.argv[2]))) }))
  setInterval(() => {}, 1000)`

beforeAll(async () => {
  const entrypoints = ["support/process.ts", "store/fold/lock.ts"].map((file) =>
    join(import.meta.dir, "../../src", file),
  )
  await Bun.build({ entrypoints, outdir, naming: "[name].mjs", target: "node" })
  writeFileSync(join(outdir, "host.mjs"), HOST)
})

async function startHost(node, { files }) {
  const { child, printed } = start([...node, "host.mjs", JSON.stringify(files)], { cwd: outdir })
  const line = await until(
    () => printed.stdout.match(/.*\n/)?.[0],
    () => `a line, but got ${printed.stderr}`,
  )
  const kill = async () => void (child.kill("SIGKILL"), await child.exited)
  return { ...JSON.parse(line), kill, [Symbol.asyncDispose]: kill }
}

const RUNS = ["stalled", expect.stringContaining("Its host still runs")]
const STOPPED = ["interrupted", "Its host stopped in the middle of a turn."]
const UNKNOWN = expect.stringContaining("It may have stopped, or be frozen")

test.each([
  ["darwin", "HOST_NAME=on-another-network", RUNS, STOPPED],
  ["win32", "HOST_NAME=laptop", RUNS, STOPPED],
  ["linux", "HOST_NAME=laptop", ["stalled", UNKNOWN], ["stalled", UNKNOWN]],
])(
  "on %s with %s, a silent host is told from one that has ended",
  async (system, hostName, silent, reused) => {
    const project = tempProject()
    await using live = await startHost(nodeOn(system), tempProject())
    await using dead = await startHost(nodeOn(system), project)
    await dead.kill()
    project.record(
      stateEvent("silent", "running", Date.now(), { process: live.id }),
      stateEvent("reused", "running", Date.now() - HOUR_MS, { process: live.id }),
      stateEvent("dead", "running", Date.now(), { process: dead.id }),
      stateEvent("elsewhere", "running", Date.now()),
    )

    // The dead one had the lock.
    await using next = await startHost(nodeOn(system, hostName), project)
    await using another = await startHost(nodeOn(system, hostName), project)
    expect([dead.hasLock, next.hasLock, another.hasLock]).toEqual([true, true, false])
    await next.kill()

    const later = nodeOn(system, hostName, "LATER_S=240")
    const { stdout } = await project.spawn([...later, CLI, "report", "--json", "--db", project.files.database])
    const found = Object.fromEntries(JSON.parse(stdout).sessions.map(({ id, state, reason }) => [id, [state, reason]]))
    expect(found).toEqual({ silent, reused, dead: STOPPED, elsewhere: ["interrupted", UNKNOWN] })
  },
  SLOW,
)

test("the real ps gives a process's start", () => {
  expect(Math.abs(startedAt(process.pid) - (Date.now() - process.uptime() * 1000))).toBeLessThan(30_000)
})

// Away mode resumes a session whose host could not write to its own database.
import { Database } from "bun:sqlite"
import { expect } from "bun:test"
import { readdirSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { CLI, NODE } from "../../test/cli/fixtures.ts"
import { begin, ourTexts } from "../away.ts"
import { hang, type Host, onEachHost, run, type Session, shell, until } from "../index.ts"
import { beside, HAS_NAMESPACES, UNSHARE } from "../support/namespaces.ts"

const DATA = ".local/share/opencode"
const DISK_MB = 32
const OWN_DISK = `mkdir -p "$HOME/${DATA}" && mount -t tmpfs -o size=${DISK_MB}m none "$HOME/${DATA}" && exec "$@"`

/** Several times the wait before a resume, so that one is tried in vain. */
const STAYS_FULL_MS = 8000

/** A session in the middle of a step, whose end takes room to store. */
async function atWork(host: Host) {
  const project = await host.project({ local: { awayMode: { enabled: true, waitMs: 1, retryMs: 1000 } } })
  const step = hang(shell(`echo ${"x".repeat(50_000)}`))
  const session = await begin(project, (request) => (ourTexts(request).length > 0 ? "Done." : step))
  await until(() => step.reached)
  return { session, step }
}

/** Waits for this step in the report, and gives all of them. */
function stepsUpTo(step: string, host: Host, { project: { directory } }: Session, prefix: string[] = []) {
  const command = [...prefix, "sh", "-c", 'cd "$0" && exec "$@"', directory, NODE, CLI, "report", "--json"]
  let steps: string[]
  return until(
    async () => {
      const report = await run(command, { cwd: directory, env: { PATH: process.env.PATH, HOME: host.home } })
      steps = JSON.parse(report).interventions.map(({ action, reason }) => `${action} ${reason}`)
      return steps.includes(step) && steps
    },
    () => `"${step}" among ${steps}`,
  )
}

onEachHost("a session is resumed after its host's database was locked", { private: true }, async (host) => {
  const { session, step } = await atWork(host)
  const folder = join(host.home, DATA)
  const file = readdirSync(folder).find((name) => name.endsWith(".db"))
  using database = new Database(join(folder, file))
  database.run("PRAGMA busy_timeout = 30000; BEGIN IMMEDIATE")
  step.release()
  await stepsUpTo("planned-resume other", host, session)
  database.run("ROLLBACK")
  await until(() => session.said.includes("Done."))
  expect(await stepsUpTo("resumed other", host, session)).toEqual(["resumed other", "planned-resume other"])
})

const onOwnDisk = { private: true, skip: !HAS_NAMESPACES, wrapper: [...UNSHARE, "sh", "-c", OWN_DISK, "sh"] }

onEachHost("a session is resumed once its host's disk has room again", onOwnDisk, async (host) => {
  const { session, step } = await atWork(host)
  const filler = `/proc/${host.server.pid}/root${host.home}/${DATA}/filler`
  expect(() => writeFileSync(filler, Buffer.alloc(DISK_MB * 2 ** 20))).toThrow("ENOSPC")
  step.release()
  // V1 answers the prompt with an error.
  await session.idle().catch(() => {})
  await Bun.sleep(STAYS_FULL_MS)
  expect(session.requests).toHaveLength(1)

  rmSync(filler)
  await until(() => session.said.includes("Done."))
  const steps = await stepsUpTo("resumed disk", host, session, beside(host.server.pid))
  // The journal is on the same disk, so it may have lost the plan.
  expect(steps.filter((each) => each !== "planned-resume disk")).toEqual(["resumed disk"])
})

// A full disk, no /proc, and a notification's command that hangs. One scenario, so that the command's 30 seconds cover the rest.
import { expect } from "bun:test"
import { rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { CLI, NODE } from "../../test/cli/fixtures.ts"
import { begin } from "../away.ts"
import { runTurn } from "../hosts/run.ts"
import { hang, type Host, httpError, onEachHost, type Project, run, shell, until } from "../index.ts"
import { isAlive } from "../support/is-alive.ts"
import { beside, HAS_NAMESPACES, UNSHARE } from "../support/namespaces.ts"

/** A small disk of its own. Bun cannot start without /proc, so only what tells processes apart is hidden. */
const SURROUNDINGS = `set -e
  mkdir "$HOME/disk"
  mount -t tmpfs -o size=1m none "$HOME/disk"
  mount --bind /dev/null /proc/$$/stat
  for folder in /proc/$$/ns /proc/sys/kernel/random; do mount -t tmpfs none $folder; done
  exec "$@"`

/** It takes a moment, notes a child of its own and its environment in its project, and then hangs. */
const COMMAND = `
  cd "$(sed 's/.*"directory":"//; s/".*//')"
  sleep 1
  sleep 120 &
  echo "$! $BUN_BE_BUN" > child
  wait`

const options = {
  private: true,
  wrapper: HAS_NAMESPACES ? [...UNSHARE, "sh", "-c", SURROUNDINGS, "sh"] : [],
  files: { ".config/opencode/companion.json": { notifications: { command: ["sh", "-c", COMMAND], on: ["failed"] } } },
}

const REFUSED = httpError(401, "Bad key")

onEachHost("under hard conditions the report stays true, and no command outlasts its time", options, async (host) => {
  const afterRun = async () => {
    const project = await host.project()
    // V1 and V2 do not agree on the exit code of a turn that failed.
    await runTurn(host.version, host.home, project.directory, [REFUSED]).catch(() => {})
    await expectChildToBeStopped(project)
  }
  const afterKill = async () => {
    const project = await host.project({ local: { adaptiveTelemetry: { dbPath: join(host.home, "disk/t.db") } } })
    if (HAS_NAMESPACES) await playFullDiskWithoutProc(host, project)
    else await begin(project, [REFUSED])
    await until(() => project.read("child"))
    // Not `host.kill`, which ends all that the host has started.
    process.kill(host.server.pid, "SIGKILL")
    await expectChildToBeStopped(project)
  }
  await Promise.all([afterRun(), afterKill()])
})

async function expectChildToBeStopped(project: Project) {
  const [pid, plainBun] = (await until(() => project.read("child"))).trim().split(" ")
  expect(plainBun).toBeUndefined()
  // So the host's exit neither waited for the command nor cut it short.
  expect(isAlive(pid)).toBe(true)
  await until(() => !isAlive(pid), "the command's child to be stopped")
}

async function playFullDiskWithoutProc(host: Host, project: Project) {
  const filler = `/proc/${host.server.pid}/root${host.home}/disk/filler`
  const [lastStep, work] = [hang(shell("true")), hang()]
  const dying = await begin(project, [lastStep, REFUSED], { title: "Dies" })
  await begin(project, [work], { title: "Works" })
  await until(() => lastStep.reached && work.reached)
  await reportWith(host, { Dies: "running", Works: "running" })

  const silent = await reportWith(host, {}, 240_000)
  expect(silent.sessions.map(({ state }) => state)).toEqual(["stalled", "stalled"])

  expect(() => writeFileSync(filler, Buffer.alloc(2 ** 20))).toThrow("ENOSPC")
  // The journal's last block still has room.
  await until(async () => {
    await (await project.session(["Done."], { title: "x".repeat(400) })).run()
    return host.log().includes("the disk is full")
  })
  lastStep.release()
  await dying.idle()
  expect((await reportWith(host, { Dies: "stalled" })).warnings).toEqual([expect.stringContaining("Events were lost")])

  rmSync(filler)
  expect((await reportWith(host, { Dies: "failed" })).warnings).toEqual([expect.stringContaining("Events were lost")])
}

/** Waits for these states, by title. The command sees the host's disk, no /proc, and a clock that is `laterMs` ahead. */
function reportWith(host: Host, states: Record<string, string>, laterMs = 0) {
  const command = [
    beside(host.server.pid),
    ["unshare", "--mount", "sh", "-c", 'mount -t tmpfs none /proc && cd "$HOME" && exec "$@"', "sh"],
    [NODE, "--import", `data:text/javascript,const { now } = Date; Date.now = () => now() + ${laterMs}`],
    [CLI, "report", "--json", "--db", "disk/t.db"],
  ].flat()
  let report
  const hasState = ([title, state]) => report.sessions.some((each) => each.title === title && each.state === state)
  return until(
    async () => {
      report = JSON.parse(await run(command, { cwd: host.home, env: { PATH: process.env.PATH, HOME: host.home } }))
      return Object.entries(states).every(hasState) && report
    },
    () => `${JSON.stringify(states)} in ${JSON.stringify(report.sessions)}`,
  )
}

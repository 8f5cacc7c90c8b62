// The helper that holds off sleep on Linux. The PATH holds only stand-ins.
import { afterEach, describe, expect, test } from "bun:test"
import { chmodSync, existsSync, readFileSync } from "node:fs"
import { join, relative } from "node:path"
import * as v from "valibot"
import { isAlive } from "../../../sandbox/support/is-alive.ts"
import { until } from "../../../sandbox/support/until.ts"
import { keepAwake } from "../../../src/features/away-mode/keep-awake.ts"
import { awayModeSettings } from "../../../src/features/away-mode/settings.ts"
import { fakeAwayWork } from "../../fake-away-work.ts"
import { fakeContext } from "../../fake-host.ts"
import { scratchFolders } from "../../scratch.ts"

const folder = scratchFolders()
const { PATH } = process.env
afterEach(() => {
  process.env.PATH = PATH
  delete process.env.SOME_PASSWORD
})

function awake({ refused = "none", settings = {}, path = (bin) => bin, isInProject = false } = {}) {
  const bin = folder({
    "systemd-inhibit": `#!/bin/sh
      echo "$$ $1 $PWD password=$SOME_PASSWORD" >> "$0.calls"
      case $1 in --what=${refused}) echo "Access denied" >&2; exit 1;; esac
      for last; do :; done; exec "$last"`,
  })
  chmodSync(join(bin, "systemd-inhibit"), 0o755)
  Object.assign(process.env, { PATH: path(bin), SOME_PASSWORD: "secret" })
  const fake = fakeContext(v.parse(awayModeSettings, settings), isInProject ? bin : folder())
  const { awayWork, setWork } = fakeAwayWork()
  keepAwake({ ...fake.context, awayWork })
  const file = join(bin, "systemd-inhibit.calls")
  const calls = () =>
    (existsSync(file) ? readFileSync(file, "utf8") : "").match(/.+/g)?.map((line) => line.split(" ")) ?? []
  return { ...fake, bin, setWork, calls }
}

describe.skipIf(process.platform !== "linux")("keeping awake", () => {
  test.each(["the work", "the plugin"])("the helper is kept from the project, and ends with %s", async (what) => {
    const { setWork, shutDown, calls, bin, problems } = awake()
    const ended = setWork(true)
    const [pid, ...call] = await until(() => calls()[0])
    process.env.PATH = PATH
    expect([isAlive(pid), call]).toEqual([true, ["--what=sleep", bin, "password="]])
    if (what === "the work") await setWork(false)
    else shutDown()
    await ended
    expect([isAlive(pid), calls().length, problems]).toEqual([false, 1, []])
  })

  test("a refused lock on sleep gives way to one on idleness", async () => {
    const { setWork, calls, problems } = awake({ refused: "sleep" })
    const ended = setWork(true)
    await until(() => calls().length === 2)
    await Promise.all([setWork(false), ended])
    expect([calls().map(([, what]) => what), problems]).toEqual([["--what=sleep", "--what=idle"], []])
  })

  test.each([
    ["both locks are refused", { refused: "*" }, "exit code 1 (Access denied)"],
    ["there is no helper", { path: () => folder() }, "not on the PATH"],
    ["only the project has one", { isInProject: true }, "not on the PATH"],
    ["only a relative folder has one", { path: (bin) => relative(".", bin) }, "not on the PATH"],
  ])("the user is told once if %s", async (_, options, cause) => {
    const { setWork, problems } = awake(options)
    for (const isOngoing of [true, false, true]) await setWork(isOngoing)
    expect(problems).toEqual([expect.stringContaining(cause)])
    expect(problems[0]).toContain("awayMode.keepAwake")
  })

  test("nothing starts for work that is over at once, or with keepAwake off", async () => {
    const brief = awake()
    await Promise.all([brief.setWork(true), brief.setWork(false)])
    const off = awake({ settings: { keepAwake: false } })
    await off.setWork(true)
    expect([brief.calls(), off.calls(), brief.problems]).toEqual([[], [], []])
  })
})

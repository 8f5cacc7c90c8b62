// A command that never ends.
import { afterEach, expect, jest, onTestFinished, test } from "bun:test"
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { isAlive } from "../../../sandbox/support/is-alive.ts"
import { until } from "../../../sandbox/support/until.ts"
import { openDestinations, PermanentFailure } from "../../../src/destinations/index.ts"
import { runSupervised } from "../../../src/destinations/run-supervised.ts"
import { scratchFolders } from "../../scratch.ts"

const folder = scratchFolders()
afterEach(() => jest.useRealTimers())

test("where no supervisor can be started, it is stopped with what it started, and not run again", async () => {
  const { execPath } = process
  onTestFinished(() => void (process.execPath = execPath))
  process.execPath = join(folder(), "removed")
  const file = join(folder(), "pid")
  const command = ["sh", "-c", 'sleep 600 & echo $! > "$0"; wait', file]
  const [destination] = openDestinations({ details: true, command, ntfy: { answerButtons: false } }, {}).usable
  jest.useFakeTimers()
  const failure = destination.send({ title: "", message: "" }).catch((error) => error)
  while (!existsSync(file) || readFileSync(file, "utf8") === "") Bun.spawnSync(["sleep", "0.01"])
  const pid = readFileSync(file, "utf8").trim()
  expect(isAlive(pid)).toBe(true)

  jest.advanceTimersByTime(30_000)
  jest.useRealTimers()
  expect(await failure).toBeInstanceOf(PermanentFailure)
  await until(() => !isAlive(pid))
})

test("the supervisor says that it stopped it", async () => {
  const run = { program: "sleep", args: ["600"], input: "", timeoutMs: 1, readErrors: false }
  expect(await runSupervised(run)).toEqual({ kind: "timed-out" })
})

// A command that never ends.
import { afterEach, expect, jest, test } from "bun:test"
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { until } from "../../../sandbox/support/until.ts"
import { openDestinations, PermanentFailure } from "../../../src/destinations/index.ts"
import { scratchFolders } from "../../scratch.ts"

const folder = scratchFolders()
afterEach(() => jest.useRealTimers())

const isAlive = (pid: string) => /^[^Z]/.test(String(Bun.spawnSync(["ps", "-o", "stat=", "-p", pid]).stdout).trim())

test("it is stopped with what it started, and not run again", async () => {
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

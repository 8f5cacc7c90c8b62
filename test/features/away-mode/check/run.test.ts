// A check's result, and the end of its processes.
import { describe, expect, test } from "bun:test"
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { isAlive } from "../../../../sandbox/support/is-alive.ts"
import { until } from "../../../../sandbox/support/until.ts"
import { runCheck } from "../../../../src/features/away-mode/check/run.ts"
import { NODE } from "../../../cli/fixtures.ts"
import { scratchFolders } from "../../../scratch.ts"
import { hostsIn } from "./in-process.ts"

const scratch = scratchFolders()
const host = await hostsIn(scratch())
const { signal } = new AbortController()
const check = (command: string, timeoutMs = 60_000) => ({ command, directory: scratch(), timeoutMs })

/** A plain child, an orphan in a session of its own, and that one's child with no environment. */
const CHILDREN = `
  sleep 600 & echo $! >> pids
  (setsid sh -c 'env -i setsid sleep 600 & echo $! $$ >> pids; touch escaped; wait' &)
  until [ -e escaped ]; do sleep 0.01; done; echo started; touch ready`
const ready = ({ directory }) => until(() => existsSync(join(directory, "ready")))
const survivors = ({ directory }) => readFileSync(join(directory, "pids"), "utf8").match(/\d+/g).filter(isAlive)

describe.each([
  ["Bun", process.execPath],
  ["Node", NODE],
])("under %s", (_, runtime) => {
  const resultOf = (input: object, env = {}) =>
    host(
      [runtime],
      `console.log(JSON.stringify(await runCheck(${JSON.stringify(input)}, signal).catch((error) => error.message)))`,
      env,
    ).stdout.json()

  test("it gets no input and no password, and its outputs stay in order", async () => {
    const input = check(
      `cat; pwd; echo "$CI $OWN" >&2; env | grep -e ^OPENCODE -e ^BUN_BE; printf '\\033[31mred'; exit 3`,
    )
    const env = { OWN: "own", OPENCODE_PASSWORD: "x", OPENCODE_SERVER_PASSWORD: "x", BUN_BE_BUN: "1" }
    const output = `${input.directory}\ntrue own\nred`
    expect(await resultOf(input, env)).toEqual({ status: "failed", exitCode: 3, output })
  })

  test("what it leaves running neither holds it up nor lives on", async () => {
    const input = check(CHILDREN)
    expect(await resultOf(input)).toEqual({ status: "passed", exitCode: 0, output: "started\n" })
    expect(survivors(input)).toEqual([])
  })

  test.each(["is killed", "has nothing else to do"])("it ends with a host that %s", async (how) => {
    const input = check(`${CHILDREN}; wait`)
    const child = host([runtime], `runCheck(${JSON.stringify(input)}, signal); for await (const _ of process.stdin);`)
    await ready(input)
    expect(survivors(input)).toHaveLength(3)
    if (how === "is killed") child.kill("SIGKILL")
    else child.stdin.end()
    await child.exited
    await until(() => survivors(input).length === 0)
  })

  test("a shell that cannot start rejects", async () => {
    expect(await resultOf({ ...check("true"), directory: "/none" })).toContain("could not start in /none")
  })
})

test("an abort rejects once every process has ended", async () => {
  const [input, stop] = [check(`${CHILDREN}; wait`), new AbortController()]
  const result = runCheck(input, stop.signal)
  await ready(input)
  stop.abort(new Error("stop"))
  await expect(result).rejects.toThrow("stop")
  expect(survivors(input)).toEqual([])
})

test("a timeout keeps the output so far", async () => {
  const input = check("trap '' TERM; setsid sleep 600 & echo $! > pids; echo started; wait", 1000)
  expect(await runCheck(input, signal)).toEqual({ status: "timed-out", exitCode: null, output: "started\n" })
  expect(survivors(input)).toEqual([])
})

test("only the end of a long output is kept", async () => {
  const { output } = await runCheck(check("yes | head -c 20000000; echo end"), signal)
  expect(output).toBe(`${"y\n".repeat(2998)}end\n`)
})

test("a command that is not found fails with the shell's message", async () => {
  const output = expect.stringMatching(/no-such-command.*not found/)
  expect(await runCheck(check("no-such-command"), signal)).toEqual({ status: "failed", exitCode: 127, output })
})

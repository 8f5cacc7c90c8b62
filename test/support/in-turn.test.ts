// One check at a time in a folder.
import { expect, test } from "bun:test"
import { existsSync, readdirSync, symlinkSync, utimesSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { until } from "../../sandbox/support/until.ts"
import { inTurn } from "../../src/support/in-turn.ts"
import { NODE } from "../cli/fixtures.ts"
import { scratchFolders } from "../scratch.ts"
import { hostsIn } from "../features/away-mode/check/in-process.ts"

const scratch = scratchFolders()
const host = await hostsIn(scratch())
const { signal } = new AbortController()

test("calls go in order, past one that fails and one that gives up, and another folder does not wait", async () => {
  const [locks, directory, link] = [scratch(), scratch(), join(scratch(), "link")]
  symlinkSync(directory, link)
  const [order, first, stop] = [[], Promise.withResolvers(), new AbortController()]
  const turns = Promise.allSettled([
    inTurn(locks, directory, signal, () => first.promise),
    inTurn(locks, link, signal, async () => order.push("second")),
    inTurn(locks, directory, signal, async () => order.push("third")),
  ])
  const abandoned = inTurn(locks, directory, stop.signal, async () => order.push("abandoned"))
  stop.abort(new Error("stop"))
  await expect(abandoned).rejects.toThrow("stop")
  await inTurn(locks, scratch(), signal, async () => order.push("elsewhere"))
  first.reject(new Error("failed"))
  await turns
  expect(order).toEqual(["elsewhere", "second", "third"])
  expect(readdirSync(locks)).toEqual([])
})

test("processes never overlap", async () => {
  const [locks, directory] = [scratch(), scratch()]
  const script = `
    const fs = await import("node:fs/promises")
    const work = () => fs.mkdir("${directory}/busy").then(() => fs.rmdir("${directory}/busy"))
    for (let turn = 0; turn < 50; turn++) await inTurn("${locks}", "${directory}", signal, work)`
  const hosts = [NODE, NODE, process.execPath].map((runtime) => host([runtime], script))
  expect(await Promise.all(hosts.map(({ exited }) => exited))).toEqual([0, 0, 0])
})

test.each(["is killed", "is elsewhere and falls silent"])("a holder that %s loses its turn", async (how) => {
  const [locks, directory] = [scratch(), scratch()]
  const hold = `async () => { (await import("node:fs")).mkdirSync("${directory}/held"); await new Promise(() => {}) }`
  const holder = host([NODE], `await inTurn("${locks}", "${directory}", signal, ${hold})`)
  await until(() => existsSync(join(directory, "held")))
  const claim = join(locks, readdirSync(locks)[0])
  if (how !== "is killed") writeFileSync(claim, JSON.stringify({ pid: 1, scope: "another machine" }))
  await expect(inTurn(locks, directory, AbortSignal.timeout(50), async () => {})).rejects.toThrow()
  holder.kill("SIGKILL")
  if (how !== "is killed") utimesSync(claim, 1, 1)
  expect(await inTurn(locks, directory, signal, async () => "ran")).toBe("ran")
})

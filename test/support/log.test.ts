import { expect, test } from "bun:test"
import { readdirSync, readFileSync, statSync } from "node:fs"
import { join } from "node:path"
import { createLog, MAX_LOG_BYTES } from "../../src/support/log.ts"
import { scratchFolders } from "../scratch.ts"

const scratch = scratchFolders()

test("nothing is created until a warning, and then only for the owner", () => {
  const folder = scratch()
  const file = join(folder, "data/companion.log")
  const log = createLog({ file })
  log.debug("unseen")
  expect(readdirSync(folder)).toEqual([])
  log.warn("two\nlines", new Error("why"))
  expect(readFileSync(file, "utf8")).toMatch(/^\S+ warn two lines: why\n$/)
  expect([file, join(folder, "data")].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700])
})

test("the log is capped, while the debug file keeps every line", () => {
  const folder = scratch()
  const log = createLog({ file: join(folder, "log"), debugFile: join(folder, "debug") })
  log.debug("first")
  for (let n = 0; n < 500; n++) log.warn(`${"word ".repeat(600)} ${n}`)
  expect(readdirSync(folder).toSorted()).toEqual(["debug", "log", "log.1"])
  for (const name of ["log", "log.1"]) expect(statSync(join(folder, name)).size).toBeLessThanOrEqual(MAX_LOG_BYTES)
  expect(readFileSync(join(folder, "log"), "utf8")).toEndWith(" 499\n")
  expect(readFileSync(join(folder, "debug"), "utf8").trim().split("\n")).toHaveLength(501)
})

test("a log that cannot be written does not stop the debug file", () => {
  const folder = scratch({ taken: "" })
  createLog({ file: join(folder, "taken/log"), debugFile: join(folder, "debug") }).warn("kept")
  expect(readFileSync(join(folder, "debug"), "utf8")).toContain("warn kept")
})

test.each([
  [".bashrc", "export A=1\n"],
  ["__init__.py", ""],
  ["server.log", "2026-01-02T03:04:05.000Z INFO listening\n"],
])("the debug log leaves the user's %s alone", (name, text) => {
  const folder = scratch({ [name]: text })
  const log = createLog({ file: join(folder, "log"), debugFile: join(folder, name) })
  log.debug("a")
  log.warn("b")
  expect(readFileSync(join(folder, name), "utf8")).toBe(text)
})

test("the debug log goes on in a file that was cleared, and after a restart", () => {
  const folder = scratch({ "debug.log": "" })
  for (const line of "ab") createLog({ file: join(folder, "log"), debugFile: join(folder, "debug.log") }).debug(line)
  expect(readFileSync(join(folder, "debug.log"), "utf8")).toMatch(/debug a\n.*debug b\n$/)
})

test("a secret reaches neither log, from a message or from its cause", () => {
  const folder = scratch()
  const log = createLog({ file: join(folder, "log"), debugFile: join(folder, "debug") })
  log.warn("A request failed", new Error("\x1b[1mpassword:\x1b[0m\nOak41!"))
  log.debug(`${"word ".repeat(796)}${"9f86d081".repeat(8)}`)
  expect(readFileSync(join(folder, "log"), "utf8")).toEndWith("A request failed: password: [redacted]\n")
  expect(readFileSync(join(folder, "debug"), "utf8")).not.toMatch(/Oak41|9f86/)
})

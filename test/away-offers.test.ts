// The checks that are offered, and how a command is shown.
import { expect, test } from "bun:test"
import { join } from "node:path"
import { findOffers } from "../src/away-summary/offers.ts"
import { showCommand } from "../src/away-summary/show-command.ts"
import { choiceRows, rowsInView } from "../src/tui/choice-rows.ts"
import { scratchFolders } from "./scratch.ts"

const scratch = scratchFolders()
const TESTED = { scripts: { test: "vitest" } }

function offered(files, { suggested = undefined, below = "" } = {}) {
  const root = scratch(files)
  const suggestion = suggested && { command: suggested, source: "companion.json" }
  return findOffers({ root, directory: join(root, below) }, suggestion).map(({ command }) => command)
}

test.each([
  [{ "package.json": TESTED }, "npm test"],
  [{ "package.json": `\ufeff${JSON.stringify(TESTED)}`, "yarn.lock": "" }, "yarn test"],
  [{ "package.json": TESTED, "bun.lock": "" }, "bun run test"],
  [{ "package.json": { ...TESTED, packageManager: "pnpm@9.0.0" }, "package-lock.json": "" }, "pnpm test"],
  [{ "package.json": { scripts: { test: 'echo "Error: no test specified" && exit 1' } } }, ""],
  [{ "package.json": "{" }, ""],
  [{ "package.json/inside": "" }, ""],
  [{ Makefile: "all:\r\n\tcc\r\nlint test: all\r\n" }, "make test"],
  [{ Makefile: ".PHONY: test\ntest := 1\ntest ::= 2\nunit-test:\n" }, ""],
  [{ justfile: "@test *args: build\n  cargo test" }, "just test"],
  [{ justfile: "test name:\n  cargo test" }, ""],
  [{ "Cargo.toml": "[package]", "go.mod": "module a" }, "cargo test,go test ./..."],
  [{ "pytest.ini": "", "tox.ini": "[pytest]" }, "pytest"],
  [{ "pyproject.toml": "[tool.pytest.ini_options]", "uv.lock": "" }, "uv run pytest"],
  [{ "setup.cfg": "[tool:pytest]" }, "pytest"],
  [{ "pyproject.toml": "[tool.ruff]" }, ""],
  [{ "pom.xml": "<project/>" }, "mvn test"],
  [{ "build.gradle.kts": "plugins {}", gradlew: "" }, "./gradlew test"],
])("%j offers %j", (files, commands) => {
  expect(offered(files).join()).toBe(commands)
})

test("a workspace's lock file names the package manager", () => {
  expect(offered({ "web/package.json": TESTED, "pnpm-lock.yaml": "" }, { below: "web" })).toEqual(["pnpm test"])
})

test("a suggestion comes first, and only once", () => {
  expect(offered({ "package.json": TESTED }, { suggested: "./ci" })).toEqual(["./ci", "npm test"])
  expect(offered({ "package.json": TESTED }, { suggested: "npm test" })).toEqual(["npm test"])
})

test.each(["\n", "\r", "\x1b[8m", "\u202e", "\u2800", "\u3164", " ".repeat(90)])("%j hides no tail", (between) => {
  const command = `npm test${between}; echo tail`
  expect(offered({}, { suggested: command })).toEqual([])
  expect(showCommand(command)).toMatch(/^npm test<[ -~]+; echo tail$/)
})

test("a suggestion that is too long for the dialog is not offered", () => {
  expect(offered({}, { suggested: "a".repeat(201) })).toEqual([])
})

test("the dialog wraps a choice whole, and knows when it is not all in view", () => {
  const title = `run ${"测".repeat(40)} && tail`
  const rows = choiceRows([{ text: "Check: none", isGap: true }], ["Keep it on", title], 30)
  const own = rows.filter(({ choice }) => choice === 1).map(({ text }) => text)
  expect(own.join("").replaceAll(" ", "")).toBe(title.replaceAll(" ", ""))
  expect(Math.max(...own.map((text) => Bun.stringWidth(text)))).toBeLessThanOrEqual(28)
  expect(rowsInView(rows, 1, own.length).isSelectedWhole).toBe(true)
  expect(rowsInView(rows, 1, own.length - 1).isSelectedWhole).toBe(false)
})

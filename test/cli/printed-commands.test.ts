// A command that is printed for the user to run names the very folder or file that is meant.
import { expect, onTestFinished, test } from "bun:test"
import { mkdirSync } from "node:fs"
import { join } from "node:path"
import { renderHtml, reportLines, toTerminal } from "../../src/report/index.ts"
import { quoteForShell } from "../../src/support/text.ts"
import { AT, stateEvent } from "../features/adaptive-telemetry/fixtures.ts"
import { reportOf } from "../report/report-of.ts"
import { olderDatabase, SLOW, tempProject } from "./fixtures.ts"

const firstArgument = (shell, command) =>
  String(Bun.spawnSync([shell, "-c", `opencode() { printf %s "$1"; }; ${command}`]).stdout)

test.each([
  ["a tab", "/code/a\tb", ["sh", "bash"]],
  ["escapes", "/code/\x1b[31m\r\x07%s\\n", ["sh", "bash"]],
  ["unseen characters", "/code/a\u202eb\u00a0c\u2028", ["sh", "bash"]],
  ["quotes and spaces", `/code/it's  "$HOME" é!`, ["sh", "bash"]],
  ["line feeds", "/code/a\nb\n", ["bash"]],
])("every view opens a folder with %s in its name", async (_, directory, shells) => {
  const report = await reportOf([stateEvent("s", "finished", AT, { directory })])
  const page = await renderHtml(report)
  const commands = [
    report.sessions[0].command,
    toTerminal(reportLines(report, 100), false).match(/opencode .*/)[0],
    page.match(/<input readonly [^>]*value="(.*?)"/)[1].replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
  ]
  for (const shell of shells) for (const command of commands) expect(firstArgument(shell, command)).toBe(directory)
  // A browser would otherwise show, and copy, two spaces as one.
  expect(page).toMatch(/^\.command {.*white-space: pre-wrap/m)
})

test(
  "so does the doctor's fix",
  async () => {
    const { root, companion } = tempProject()
    const path = join(root, "No. 1\tnight", "old.db")
    mkdirSync(join(path, ".."))
    olderDatabase(path).add().checkpoint()
    const { stdout } = await companion("doctor", "--db", path)
    expect(firstArgument("sh", `opencode ${stdout.match(/Fix: .*companion import (.*)/)?.[1]}`)).toBe(path)
  },
  SLOW,
)

test("on Windows, no shell expands part of a name", () => {
  const { platform } = process
  onTestFinished(() => Object.defineProperty(process, "platform", { value: platform }))
  Object.defineProperty(process, "platform", { value: "win32" })
  expect(["C:\\my code", "C:\\", "C:\\$it's", "C:\\%TEMP%"].map(quoteForShell)).toEqual([
    '"C:\\my code"',
    '"C:\\\\"',
    "'C:\\$it''s'",
    "'C:\\%TEMP%'",
  ])
})

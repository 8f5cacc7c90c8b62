// `npm start`, as a person sees it in a terminal and as a pipe gets it.
import { expect } from "bun:test"
import { join } from "node:path"
import { scenario, scratchFolder } from "../index.ts"
import { FINDINGS } from "../story.ts"
import { start } from "../support/scratch.ts"
import { Terminal } from "../tui/terminal.ts"

const command = [process.execPath, join(import.meta.dir, "../demo/index.ts")]
/** Closing its terminal also kills the demo's own clean-up, so its folders go inside ours. */
const launch = () => ({ cwd: import.meta.dir, env: { ...process.env, TMPDIR: scratchFolder("demo") } })

scenario("in a terminal, the demo plays its night in the real TUI and leaves the report behind", async () => {
  await using terminal = new Terminal({ command, ...launch() }, { rows: 44 })
  await terminal.waitFor(/AUTO.* \ds/)
  await terminal.waitFor("That was the first task")
  await terminal.waitFor(
    /3 need you · 1 verified[^]*While you were away[^]*Find the old config[^]*Still undecided: Drop the old/,
  )
  expect(terminal.text).not.toContain("AUTO")
  terminal.press("escape")
  await terminal.waitForGone("While you were away")
  terminal.press("ctrl+c")
  await terminal.waitFor(/Tokens and cost[^]*awayMode on/)
})

scenario("without a terminal, the demo prints what the model is told and ends on the report", async () => {
  // On a loaded machine the whole demo outlasts the patience of `run`. Each of its steps has a limit of its own.
  const { child, printed, drained } = start([...command, "--host", "v1"], launch())
  const [code] = await Promise.all([child.exited, drained])
  expect(code, printed.stderr).toBe(0)
  const [night, morning] = printed.stdout.replace(/\s*\n\s*│\s*/g, " ").split("The next morning")
  for (const told of [
    "a timer chose",
    FINDINGS.slice(0, 50),
    "a timer refused",
    "a timer resumed",
    "it was hung",
    "ran their check",
  ])
    expect(night).toContain(told)
  expect(morning).toMatch(/Needs you[^]*Still undecided: Drop[^]*3 done, 0 started, 0 left[^]*verified: Quote commas/)
  expect(morning).toMatch(/Refused a permission[^]*Resumed it[^]*Stopped it: it showed no progress/)
  expect(morning).toMatch(/Repaired: Subagent general[^]*Answered: Which format/)
})

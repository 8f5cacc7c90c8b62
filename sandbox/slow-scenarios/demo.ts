// `npm start`, as a person sees it in a terminal and as a pipe gets it.
import { expect } from "bun:test"
import { join } from "node:path"
import { run, scenario, scratchFolder } from "../index.ts"
import { FINDINGS } from "../story.ts"
import { Terminal } from "../tui/terminal.ts"

const command = [process.execPath, join(import.meta.dir, "../demo/index.ts")]
/** Closing its terminal also kills the demo's own clean-up, so its folders go inside ours. */
const launch = () => ({ cwd: import.meta.dir, env: { ...process.env, TMPDIR: scratchFolder("demo") } })

scenario("in a terminal, the demo plays in the real TUI", async () => {
  await using terminal = new Terminal({ command, ...launch() }, { rows: 44 })
  await terminal.waitFor(/AUTO.* \ds/)
  await terminal.waitFor(/Repaired: Subagent general[^]*Answered: Which format/)
  expect(terminal.text).not.toContain("AUTO")
})

scenario("without a terminal, the demo prints all three features at work", async () => {
  const printed = (await run([...command, "--host", "v1"], launch())).replace(/\s*\n\s*│\s*/g, " ")
  expect(printed).toContain("timer")
  expect(printed).toContain(FINDINGS.slice(0, 50))
  expect(printed).toContain('"totalRecords": 3')
})

// Messages where stderr takes none. The command must go on, since it may have a switch to put back.
import { expect, test } from "bun:test"
import { join } from "node:path"
import { scratchFolders } from "../scratch.ts"
import { NODE } from "./fixtures.ts"

const scratch = scratchFolders()

test.each([
  ["closed", 'require("node:fs").closeSync(2)'],
  ["a pipe that nobody reads", "tellWithoutWaiting()"],
])("stderr is %s", async (_, before) => {
  const outdir = scratch()
  const entrypoints = [join(import.meta.dir, "../../src/cli/terminal.ts")]
  await Bun.build({ entrypoints, outdir, target: "node", format: "cjs", naming: "terminal.cjs" })
  const script = `const { tell, tellWithoutWaiting } = require("./terminal.cjs")
    ${before}
    tell("x".repeat(1e6))
    setImmediate(() => (require("node:fs").writeFileSync("went on", ""), process.exit()))`
  // The reader holds the pipe open until the script has gone on.
  const shell = '"$@" 2>&1 | until [ -e "went on" ]; do sleep 0.02; done'
  const child = Bun.spawn(["timeout", "20", "sh", "-c", shell, "sh", NODE, "-e", script], { cwd: outdir })
  expect(await child.exited).toBe(0)
})

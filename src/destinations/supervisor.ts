// The entry of the process that `runSupervised` starts: one run on standard input, and its ending on standard output.
import { text } from "node:stream/consumers"
import { runProgram } from "./run-program.ts"

// With that variable, an `opencode` in the user's command would act as plain Bun too.
const env = { ...process.env, BUN_BE_BUN: undefined }
// `runProgram` keeps no process alive.
setInterval(() => {}, 60_000)
const ending = await runProgram(JSON.parse(await text(process.stdin)), env)
// The host may have exited by now, and the write then fails.
process.stdout.on("error", () => {}).write(JSON.stringify(ending), () => process.exit())

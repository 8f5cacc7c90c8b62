// `companion reset`: erases the store, once the user has agreed.
import { createInterface } from "node:readline"
import { defineCommand } from "citty"
import { resetJob } from "../../features/adaptive-telemetry/store/reset.ts"
import { terminalSafe } from "../../support/text.ts"
import { chooseStore, DB_ARG, exists, runFold } from "../store.ts"
import { tell } from "../terminal.ts"

export default defineCommand({
  meta: { name: "reset", description: "Erase everything that is recorded for this project" },
  args: { yes: { type: "boolean", description: "Do not ask first" }, ...DB_ARG },
  async run({ args }) {
    const store = chooseStore(args.db)
    const { database } = store.files
    if (!exists(store)) return tell(`There is nothing to erase at ${database}.`)
    if (!args.yes && !(await confirm(`Erase everything in ${database}?`))) throw new Error("Nothing was erased.")
    await runFold(store, [resetJob])
    tell(`Erased everything in ${database}.`)
  },
})

async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY)
    throw new Error("There is no terminal to ask on, so nothing was erased. Add --yes to go ahead.")
  process.stderr.write(`${terminalSafe(question)} [y/N] `)
  const lines = createInterface({ input: process.stdin })
  const { value: answer = "" } = await lines[Symbol.asyncIterator]().next()
  lines.close()
  return /^y(es)?$/i.test(answer.trim())
}

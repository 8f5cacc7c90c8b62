#!/usr/bin/env node
// The `companion` command: picks a subcommand, checks its arguments, and turns any failure into one line.
import { parseArgs, stripVTControlCharacters } from "node:util"
import { type ArgsDef, defineCommand, renderUsage, runCommand, type SubCommandsDef } from "citty"
import { runCommandThread } from "../support/node-deadlock.ts"
import { describeError } from "../support/text.ts"
import { VERSION } from "../support/version.ts"
import { print, tell, useColor } from "./terminal.ts"

type Command = Exclude<Awaited<SubCommandsDef[string]>, () => unknown>

/** Loaded on demand, so that each pays only for its own libraries. */
const COMMANDS: Record<string, () => Promise<{ default: Command }>> = {
  report: () => import("./commands/report.ts"),
  doctor: () => import("./commands/doctor.ts"),
  export: () => import("./commands/export.ts"),
  import: () => import("./commands/import.ts"),
  reset: () => import("./commands/reset.ts"),
}

const main = defineCommand({
  meta: { name: "companion", version: VERSION, description: "Reads what the companion plugin has recorded" },
  subCommands: Object.fromEntries(
    Object.entries(COMMANDS).map(([name, load]) => [name, async () => (await load()).default]),
  ),
})

async function run([name = "--help", ...rawArgs]: string[]): Promise<void> {
  if (name === "--version" || name === "-v") return print([`${VERSION}\n`])
  if (isHelp(name) || name === "help") return printUsage(await renderUsage(main))
  const load = Object.hasOwn(COMMANDS, name) && COMMANDS[name]
  if (!load) throw new Error(`Unknown command "${name}". Use one of: ${Object.keys(COMMANDS).join(", ")}.`)

  const command = (await load()).default
  if (rawArgs.some(isHelp)) return printUsage(await renderUsage(command, main))
  rejectStrayArguments(name, command.args ?? {}, rawArgs)
  await runCommand(command, { rawArgs })
}

const isHelp = (argument: string) => argument === "--help" || argument === "-h"
const printUsage = (usage: string) => print([`${useColor() ? usage : stripVTControlCharacters(usage)}\n`])

/** citty passes over a misspelt flag, and `reset --bd other.db` would then erase the wrong store. */
function rejectStrayArguments(command: string, definitions: ArgsDef, args: string[]): void {
  const flags = Object.entries(definitions).filter(([, { type }]) => type !== "positional")
  const options = Object.fromEntries(
    flags.map(([flag, { type }]) => [flag, { type: type === "boolean" ? type : "string" } as const]),
  )
  try {
    const { positionals, values } = parseArgs({ args, options, allowPositionals: true })
    const stray = positionals[Object.keys(definitions).length - flags.length]
    if (stray !== undefined) throw new Error(`Unexpected argument '${stray}'`)
    const blank = Object.keys(values).find((flag) => values[flag] === "")
    if (blank) throw new Error(`Option '--${blank}' is empty`)
  } catch (error) {
    // oxlint-disable-next-line preserve-caught-error -- The rest of Node's message is advice on `--`.
    throw new Error(`${describeError(error).split(/\.\s/)[0]}. See: companion ${command} --help`)
  }
}

await runCommandThread(() =>
  run(process.argv.slice(2)).catch((error: unknown) => {
    tell(describeError(error))
    process.exitCode = 1
  }),
)

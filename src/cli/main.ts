// The `companion` command and its options. Each subcommand is loaded on demand, and any failure is printed as one line.
import { Argument, Command, CommanderError, Option } from "commander"
import { describeError } from "../support/text.ts"
import { VERSION } from "../support/version.ts"
import { whileBusy } from "../support/while-busy.ts"
import { print, tell } from "./terminal.ts"

/** The help or the version. commander would not notice if it could not be written. */
const commanderOutput: string[] = []

const program = new Command("companion")
  .description("Reads what the companion plugin has recorded, and sets its switches")
  .version(VERSION, "-v, --version")
  .enablePositionalOptions()
  .exitOverride()
  .configureOutput({ writeOut: (text) => commanderOutput.push(text), outputError: (message) => tell(message.trim()) })
  .on("command:*", ([name]: string[]) => {
    throw new Error(`Unknown command "${name}". Use one of: ${program.commands.map((each) => each.name()).join(", ")}.`)
  })
  // The hook below rejects extra arguments by name. commander's own message only gives their number.
  .allowExcessArguments()
  .hook("preAction", (_, command) => {
    const stray = command.args[command.registeredArguments.length]
    if (stray !== undefined)
      throw new Error(
        `Unexpected argument '${stray}'. See: companion ${command.parent?.parent ? "queue " : ""}${command.name()} --help`,
      )
  })

/** Rejects two values that commander would accept: an empty one, and the next option, as in `reset --db --yes`. */
function withValue(flags: string, description: string): Option {
  const option = new Option(flags, description)
  return option.argParser((value) => {
    if (value === "") throw new Error(`Option '${option.long}' is empty.`)
    if (/^-./.test(value)) throw new Error(`Option '${option.long}' needs a value before '${value}'.`)
    return value
  })
}

const subcommand = (name: string, description: string) =>
  program
    .command(name)
    .description(description)
    .addOption(withValue("--db <file>", "Another store than this project's"))

subcommand("report", "Show what happened to each session, what was decided for you and what keeps failing")
  .addOption(withValue("--days <n>", "Only the last n days, instead of all time").conflicts("since"))
  .addOption(withValue("--since <when>", "Only since then: a duration (12h), a date (2026-01-31) or a time (22:00)"))
  .addOption(new Option("--all", "Every project on this machine").conflicts("db"))
  .option("--json", "Print JSON")
  .addOption(withValue("--html <file>", "Write one self-contained page"))
  .option("--exit-code", "Exit with 3 when something needs you")
  .action(async (options) => (await import("./commands/report.ts")).run(options))

program
  .command("diff")
  .description("Print what a session changed in away mode, as a patch")
  .argument("<session>", "Its id, as the report gives it")
  .action(async (session) => (await import("./commands/diff.ts")).run(session))

subcommand("dismiss", "Take a session off the list of what needs you, with its deferred questions")
  .argument("<session>", "Its id, as the report gives it")
  .action(async (session, options) => (await import("./commands/dismiss.ts")).run(session, options))

const switchCommand = (name: "pause" | "away", description: string) =>
  program
    .command(name)
    .description(description)
    .addArgument(new Argument("[on|off]", "Without it, only print the state").choices(["on", "off"]))
    .action(async (position, options) => (await import("./commands/switch.ts")).run(name, position, options))

switchCommand("pause", "Stop or resume automatic answers in this project. A pause ends away mode")
switchCommand("away", "Keep this project's sessions going for 16 hours while nobody is there. That ends a pause")
  .addOption(withValue("--check <command>", "With on: remember this shell command as the project's check"))
  .option("--no-check", "Forget the remembered check, so that the config's counts again")
  .addOption(withValue("--for <duration>", "With on: this long instead of 16 hours, such as 60h"))

const queue = program.command("queue").description("Tasks that away mode works through, each in a session of its own")
const queueCommands = () => import("./commands/queue.ts")
queue
  .command("add")
  .description("Add a task, or each task of a list")
  .argument("[task]", "Its prompt, or - to read a list from standard input")
  .addOption(withValue("--file <file>", "A Markdown list or plain lines. - is standard input"))
  .addOption(withValue("--agent <name>", "Instead of OpenCode's default agent"))
  .addOption(withValue("--model <provider/model>", "Instead of OpenCode's default model"))
  .addOption(withValue("--check <command>", "A shell command that verifies it, instead of the project's check"))
  .action(async (task, options) => (await import("./commands/queue-add.ts")).run(task, options))
queue
  .command("list")
  .description("Show what is done, running and left, and why the queue is held")
  .option("--json", "Print JSON")
  .action(async (options) => (await queueCommands()).list(options))
queue
  .command("remove")
  .description("Take one task out")
  .argument("<id>", "As the list gives it")
  .action(async (id) => (await queueCommands()).remove(id))
queue
  .command("clear")
  .description("Take out every task that is not at work")
  .action(async () => (await queueCommands()).clear())
queue
  .command("resume")
  .description("Let a queue that is held go on")
  .action(async () => (await queueCommands()).resume())
queue
  .command("run")
  .description("Start OpenCode, work through the queue in away mode, and print the report")
  .addOption(withValue("--for <duration>", "Stop after this long, instead of 16 hours"))
  .action(async (options) => (await import("./commands/queue-run.ts")).run(options))

program
  .command("notify")
  .description("Send a message to each destination of notifications, and say what failed")
  .requiredOption("--test", "Send a test message")
  .action(async () => (await import("./commands/notify.ts")).run())

subcommand("doctor", "Check the install, the settings and the store, and say how to fix each fault")
  .option("--defaults", "Also list the settings that you have not set")
  .action(async (options) => (await import("./commands/doctor.ts")).run(options))

subcommand("export", "Print every recorded call, oldest first, or the totals for Prometheus")
  .addOption(
    new Option("--format <format>", "The output's format").choices(["json", "csv", "prometheus"]).default("json"),
  )
  .addOption(withValue("--project <name>", "The project label of the Prometheus metrics"))
  .addOption(new Option("--all", "The metrics of every project on this machine").conflicts(["db", "project"]))
  .action(async (options) => (await import("./commands/export.ts")).run(options))

subcommand("import", "Add the rows of the older adaptive plugin, leaving its file as it is")
  .argument("<FILE>", "Its .opencode_telemetry.db")
  .action(async (file, options) => (await import("./commands/import.ts")).run(file, options))

subcommand("reset", "Erase everything that is recorded for this project")
  .option("--yes", "Do not ask first")
  .action(async (options) => (await import("./commands/reset.ts")).run(options))

const args = process.argv.slice(2)
whileBusy(() => program.parseAsync(args.length > 0 ? args : ["--help"], { from: "user" }))
  .finally(() => commanderOutput.length > 0 && print(commanderOutput))
  .catch((error: unknown) => {
    // commander has printed its own message, or the help.
    if (!(error instanceof CommanderError)) tell(describeError(error))
    process.exitCode = error instanceof CommanderError ? error.exitCode : 1
  })

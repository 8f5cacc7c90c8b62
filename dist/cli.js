#!/usr/bin/env node
import {
  version
} from "./cli-za9fhn0r.js";
import {
  describeError,
  print,
  tell
} from "./cli-4tm5rjkg.js";

// src/cli/main.ts
import { Argument, Command, CommanderError, Option } from "commander";

// src/support/node-deadlock.ts
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
var runCommandThread = (work) => run(work, collectGarbage);
async function run(work, end) {
  if (process.versions.bun)
    return work();
  const busy = setInterval(() => {}, 60000);
  try {
    await work();
  } finally {
    clearInterval(busy);
  }
  end();
}
function collectGarbage() {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
}

// src/cli/main.ts
var commanderOutput = [];
var program = new Command("companion").description("Reads what the companion plugin has recorded, and sets its switches").version(version, "-v, --version").enablePositionalOptions().exitOverride().configureOutput({ writeOut: (text) => commanderOutput.push(text), outputError: (message) => tell(message.trim()) }).on("command:*", ([name]) => {
  throw new Error(`Unknown command "${name}". Use one of: ${program.commands.map((each) => each.name()).join(", ")}.`);
}).allowExcessArguments().hook("preAction", (_, command) => {
  const stray = command.args[command.registeredArguments.length];
  if (stray !== undefined)
    throw new Error(`Unexpected argument '${stray}'. See: companion ${command.parent?.parent ? "queue " : ""}${command.name()} --help`);
});
function withValue(flags, description) {
  const option = new Option(flags, description);
  return option.argParser((value) => {
    if (value === "")
      throw new Error(`Option '${option.long}' is empty.`);
    if (/^-./.test(value))
      throw new Error(`Option '${option.long}' needs a value before '${value}'.`);
    return value;
  });
}
var subcommand = (name, description) => program.command(name).description(description).addOption(withValue("--db <file>", "Another store than this project's"));
subcommand("report", "Show what happened to each session, what was decided for you and what keeps failing").addOption(withValue("--days <n>", "Only the last n days, instead of all time").conflicts("since")).addOption(withValue("--since <when>", "Only since then: a duration (12h), a date (2026-01-31) or a time (22:00)")).addOption(new Option("--all", "Every project on this machine").conflicts("db")).option("--json", "Print JSON").addOption(withValue("--html <file>", "Write one self-contained page")).option("--exit-code", "Exit with 3 when something needs you").action(async (options) => (await import("./cli-2pztb81s.js")).run(options));
program.command("diff").description("Print what a session changed in away mode, as a patch").argument("<session>", "Its id, as the report gives it").action(async (session) => (await import("./cli-29sgkxd3.js")).run(session));
subcommand("dismiss", "Take a session off the list of what needs you, with its deferred questions").argument("<session>", "Its id, as the report gives it").action(async (session, options) => (await import("./cli-e3z3c5qh.js")).run(session, options));
var switchCommand = (name, description) => program.command(name).description(description).addArgument(new Argument("[on|off]", "Without it, only print the state").choices(["on", "off"])).action(async (position, options) => (await import("./cli-2wkag0sh.js")).run(name, position, options));
switchCommand("pause", "Stop or resume automatic answers in this project. A pause ends away mode");
switchCommand("away", "Keep this project's sessions going for 16 hours while nobody is there. That ends a pause").addOption(withValue("--check <command>", "With on: remember this shell command as the project's check")).option("--no-check", "Forget the remembered check, so that the config's counts again").addOption(withValue("--for <duration>", "With on: this long instead of 16 hours, such as 60h"));
var queue = program.command("queue").description("Tasks that away mode works through, each in a session of its own");
var queueCommands = () => import("./cli-9cg0wjzy.js");
queue.command("add").description("Add a task, or each task of a list").argument("[task]", "Its prompt, or - to read a list from standard input").addOption(withValue("--file <file>", "A Markdown list or plain lines. - is standard input")).addOption(withValue("--agent <name>", "Instead of OpenCode's default agent")).addOption(withValue("--model <provider/model>", "Instead of OpenCode's default model")).addOption(withValue("--check <command>", "A shell command that verifies it, instead of the project's check")).action(async (task, options) => (await queueCommands()).add(task, options));
queue.command("list").description("Show what is done, running and left, and why the queue is held").option("--json", "Print JSON").action(async (options) => (await queueCommands()).list(options));
queue.command("remove").description("Take one task out").argument("<id>", "As the list gives it").action(async (id) => (await queueCommands()).remove(id));
queue.command("clear").description("Take out every task that is not at work").action(async () => (await queueCommands()).clear());
queue.command("resume").description("Let a queue that is held go on").action(async () => (await queueCommands()).resume());
queue.command("run").description("Start OpenCode, work through the queue in away mode, and print the report").addOption(withValue("--for <duration>", "Stop after this long, instead of 16 hours")).action(async (options) => (await import("./cli-05vq8k12.js")).run(options));
program.command("notify").description("Send a message to each destination of notifications, and say what failed").requiredOption("--test", "Send a test message").action(async () => (await import("./cli-mpc9f4bp.js")).run());
subcommand("doctor", "Check the install, the settings and the store, and say how to fix each fault").option("--defaults", "Also list the settings that you have not set").action(async (options) => (await import("./cli-p8mn0be7.js")).run(options));
subcommand("export", "Print every recorded call, oldest first, or the totals for Prometheus").addOption(new Option("--format <format>", "The output's format").choices(["json", "csv", "prometheus"]).default("json")).addOption(withValue("--project <name>", "The project label of the Prometheus metrics")).addOption(new Option("--all", "The metrics of every project on this machine").conflicts(["db", "project"])).action(async (options) => (await import("./cli-rxdszsq1.js")).run(options));
subcommand("import", "Add the rows of the older adaptive plugin, leaving its file as it is").argument("<FILE>", "Its .opencode_telemetry.db").action(async (file, options) => (await import("./cli-t0rwk0db.js")).run(file, options));
subcommand("reset", "Erase everything that is recorded for this project").option("--yes", "Do not ask first").action(async (options) => (await import("./cli-bzn7nx4m.js")).run(options));
await runCommandThread(async () => {
  const args = process.argv.slice(2);
  try {
    await program.parseAsync(args.length > 0 ? args : ["--help"], { from: "user" }).finally(() => commanderOutput.length > 0 && print(commanderOutput));
  } catch (error) {
    if (!(error instanceof CommanderError))
      tell(describeError(error));
    process.exitCode = error instanceof CommanderError ? error.exitCode : 1;
  }
});

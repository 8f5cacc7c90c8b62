#!/usr/bin/env node
import {
  describeError,
  useColor,
  print,
  tell
} from "./cli-gc8s4313.js";
import {
  version
} from "./cli-ppdw5x02.js";

// src/cli/main.ts
import { parseArgs, stripVTControlCharacters } from "node:util";
import { defineCommand, renderUsage, runCommand } from "citty";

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
var COMMANDS = {
  report: () => import("./cli-9gpjbh8r.js"),
  doctor: () => import("./cli-sbvq54f0.js"),
  export: () => import("./cli-hbn4nky1.js"),
  import: () => import("./cli-17yswpe8.js"),
  reset: () => import("./cli-16fmfvnq.js")
};
var main = defineCommand({
  meta: { name: "companion", version, description: "Reads what the companion plugin has recorded" },
  subCommands: Object.fromEntries(Object.entries(COMMANDS).map(([name, load]) => [name, async () => (await load()).default]))
});
async function run2([name = "--help", ...rawArgs]) {
  if (name === "--version" || name === "-v")
    return print([`${version}
`]);
  if (isHelp(name) || name === "help")
    return printUsage(await renderUsage(main));
  const load = Object.hasOwn(COMMANDS, name) && COMMANDS[name];
  if (!load)
    throw new Error(`Unknown command "${name}". Use one of: ${Object.keys(COMMANDS).join(", ")}.`);
  const command = (await load()).default;
  if (rawArgs.some(isHelp))
    return printUsage(await renderUsage(command, main));
  rejectStrayArguments(name, command.args ?? {}, rawArgs);
  await runCommand(command, { rawArgs });
}
var isHelp = (argument) => argument === "--help" || argument === "-h";
var printUsage = (usage) => print([`${useColor() ? usage : stripVTControlCharacters(usage)}
`]);
function rejectStrayArguments(command, definitions, args) {
  const flags = Object.entries(definitions).filter(([, { type }]) => type !== "positional");
  const options = Object.fromEntries(flags.map(([flag, { type }]) => [flag, { type: type === "boolean" ? type : "string" }]));
  try {
    const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
    const stray = positionals[Object.keys(definitions).length - flags.length];
    if (stray !== undefined)
      throw new Error(`Unexpected argument '${stray}'`);
    const blank = Object.keys(values).find((flag) => values[flag] === "");
    if (blank)
      throw new Error(`Option '--${blank}' is empty`);
  } catch (error) {
    throw new Error(`${describeError(error).split(/\.\s/)[0]}. See: companion ${command} --help`);
  }
}
await runCommandThread(() => run2(process.argv.slice(2)).catch((error) => {
  tell(describeError(error));
  process.exitCode = 1;
}));

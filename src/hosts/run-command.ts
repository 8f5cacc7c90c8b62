// Tells `opencode run` from the hosts' other commands.

/** The one option with a value that both hosts take before a command. */
const LOG_LEVEL = "--log-level"

/** `args` follow the program's name. `run` must be the command, and not the value of an option such as `--prompt`. */
export function isRunCommand(args: string[]): boolean {
  const at = args.indexOf("run")
  const isGlobal = (arg: string, index: number) =>
    /^--(?:print-logs|pure|standalone|log-level)\b/.test(arg) || args[index - 1] === LOG_LEVEL
  return at >= 0 && args.slice(0, at).every(isGlobal)
}

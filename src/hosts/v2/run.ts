// Recognises `opencode run` on V2, where it is always a client of a server in another process.
import type { SessionPrompt } from "@opencode/plugin/promise/session"
import { argumentsOf } from "../../support/command-line.ts"
import { isRunCommand } from "../run-command.ts"

let ownedByRun: boolean | undefined

/** `--standalone` starts its server with `--stdio`, and with the same arguments for a run as for a TUI. */
export const isRun = () => (ownedByRun ??= process.argv.includes("--stdio") && isRunCommand(argumentsOf(process.ppid)))

export const isFromRun = (_: SessionPrompt) => isRun()

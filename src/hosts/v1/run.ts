// Recognises `opencode run` on V1.
import type { Session } from "@opencode-ai/sdk/v2"
import { isRunCommand } from "../run-command.ts"
import { inFlight } from "../in-flight.ts"
import type { V1 } from "./runtime.ts"

/** Without `--attach`, the server is in the command's own process. */
export const isRun = isRunCommand(process.argv.slice(2))

const RULES_OF_RUN = "question deny,plan_enter deny,plan_exit deny"

const madeByRun = ({ permission = [] }: Session) =>
  permission.map((rule) => `${rule.permission} ${rule.action}`).join() === RULES_OF_RUN

/** Call the result once for each message. Of `run --attach`, only the first message of a session that it made is told. */
export function watchRuns({ onEvent }: V1): (sessionId: string) => boolean {
  const awaitingPrompt = inFlight<true>()
  onEvent("session.created", ({ info }) => madeByRun(info) && awaitingPrompt.set(info.id, true))
  return (sessionId) => awaitingPrompt.delete(sessionId) || isRun
}

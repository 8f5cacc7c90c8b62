// Says where notifications go, and finds the settings that cannot work. It delivers no message.
import { accessSync, constants, statSync } from "node:fs"
import { homedir } from "node:os"
import { delimiter, resolve } from "node:path"
import type { Config } from "../../config/load.ts"
import type { Environment } from "../../core/paths.ts"
import { type Destination, expandHome, openDestinations } from "../../destinations/index.ts"
import { describeError } from "../../support/text.ts"
import { type Finding, problem, type Section, warning } from "./finding.ts"

const PROBE_TIMEOUT_MS = 3000
const CLEAR_TEXT_URL = /^http:\/\/(?!(?:localhost|127\.[\d.]+|\[::1\])[:/])/

export async function checkNotifications({ notifications: settings }: Config, env: Environment): Promise<Section> {
  const title = "Notifications"
  if (!settings.enabled) return { title, facts: ["Switched off"], findings: [] }
  const { on, details, command: [program] = [], ntfy } = settings
  const { usable, problem: tokenProblem, hideToken } = openDestinations(settings, env)
  const findings: (Finding | false)[] = [
    tokenProblem !== undefined && problem(tokenProblem, "Correct it. A variable must be set where OpenCode starts."),
    program !== undefined &&
      !canRun(program, env) &&
      problem(
        "The first item of notifications.command is no program that can be run.",
        "Give its full path, and each argument as an item of its own.",
      ),
    !ntfy.url &&
      (ntfy.token !== undefined || ntfy.answerButtons) &&
      problem("notifications.ntfy has no url, so nothing is sent to ntfy.", "Set notifications.ntfy.url."),
    ntfy.token !== undefined &&
      CLEAR_TEXT_URL.test(ntfy.url ?? "") &&
      warning("The ntfy token is sent unencrypted.", "Use an https address."),
    ntfy.answerButtons &&
      !details &&
      warning("Questions get no buttons, since notifications.details is false.", "Switch off one of the two."),
    ntfy.answerButtons &&
      ntfy.url !== undefined &&
      ntfy.token === undefined &&
      warning(
        "Anyone who knows the ntfy topic's name can answer your agent's questions.",
        "Use a long random name, or protect the topic and set a token.",
      ),
    usable.length > 0 && on.length === 0 && warning("notifications.on is empty, so nothing is sent.", "List an event."),
    ...(on.includes("silent") ? await Promise.all(usable.map((each) => checkAlarms(each, hideToken))) : []),
  ]
  const facts =
    usable.length > 0
      ? [...usable.map(({ name }) => `Set to go to ${name}`), "To try that, run: companion notify --test"]
      : ["No destination is in use, so nothing is sent"]
  return { title, facts, findings: findings.filter((finding) => finding !== false) }
}

async function checkAlarms({ name, alarms }: Destination, hideToken: (text: string) => string) {
  try {
    if (!alarms || (await alarms.areSupported(new AbortController().signal, PROBE_TIMEOUT_MS))) return false
    return warning(
      `${name} cannot replace a message, so you are not called when a host goes silent.`,
      'Upgrade the server to ntfy 2.16 or later, or leave "silent" out of notifications.on.',
    )
  } catch (error) {
    return warning(
      `Could not ask ${name} whether it can replace a message: ${hideToken(describeError(error))}.`,
      "Try: companion notify --test",
    )
  }
}

function canRun(program: string, env: Environment): boolean {
  const folders = /[/\\]/.test(program) ? [""] : (env.PATH ?? "").split(delimiter)
  const endings = process.platform === "win32" ? ["", ".exe", ".com"] : [""]
  return folders.some((folder) =>
    endings.some((ending) => isExecutable(resolve(homedir(), folder, expandHome(program) + ending))),
  )
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK)
    return statSync(file).isFile()
  } catch {
    return false
  }
}

// The places that notifications go to. The plugin and `companion notify` both send through these.
import { commandDestination } from "./command.ts"
import type { Destination } from "./destination.ts"
import { ntfyDestination } from "./ntfy.ts"

export { expandHome } from "./command.ts"
export {
  type Alarms,
  type Button,
  type Destination,
  type Message,
  PermanentFailure,
  QuotaUsedUp,
  type Taps,
} from "./destination.ts"

export interface DestinationSettings {
  details: boolean
  command?: string[] | undefined
  ntfy: { url?: string | undefined; token?: string | undefined; answerButtons: boolean }
}

export interface Destinations {
  usable: Destination[]
  /** Why a destination that is set cannot be used. */
  problem?: string
  /** Takes the ntfy token out of a text, whatever the token looks like. */
  hideToken(text: string): string
}

export function openDestinations(
  { details, command, ntfy }: DestinationSettings,
  env: Readonly<Record<string, string | undefined>>,
  { readErrors = false } = {},
): Destinations {
  const { token, problem } = ntfy.url ? readToken(ntfy.token, env) : {}
  const usable: Destination[] = []
  if (command?.length) usable.push(commandDestination(command, readErrors))
  // A button would give away the option that it stands for.
  const answerButtons = ntfy.answerButtons && details
  if (ntfy.url && !problem) usable.push(ntfyDestination({ url: ntfy.url, token, answerButtons }))
  return { usable, problem, hideToken: (text) => (token ? text.replaceAll(token, "[redacted]") : text) }
}

function readToken(
  setting: string | undefined,
  env: Readonly<Record<string, string | undefined>>,
): { token?: string; problem?: string } {
  const variable = /^\{env:(\w+)\}$/.exec(setting?.trim() ?? "")?.[1]
  const token = (variable ? (env[variable] ?? "") : setting)?.trim()
  if (token === undefined || /^[\w.~+/=-]+$/.test(token)) return { token }
  const fault = token ? "is no token" : "is not set"
  const cause = variable
    ? `names the environment variable ${variable}, which ${fault}`
    : "is neither a token nor {env:NAME}"
  return { problem: `notifications.ntfy.token ${cause}. Nothing is sent to ntfy.` }
}

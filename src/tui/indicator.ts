// The line that shows for as long as pause or away mode is on.
import type { ServerState } from "../protocol/messages.ts"
import { terminalSafe } from "../support/text.ts"

export interface Indicator {
  text: string
  color: "warning" | "info"
}

/** `now` is when the state arrived. The end is given on this machine's clock, which may differ from the server's. */
export function indicatorOf(
  { switches, resumes, text }: ServerState,
  now: number,
  sessionId?: string,
): Indicator | undefined {
  if (switches.paused) return { text: terminalSafe(text.pausedIndicator), color: "warning" }
  if (!switches.away) return undefined
  const resume = resumes.find((planned) => planned.sessionId === sessionId)
  if (resume)
    return {
      text: terminalSafe(`${text.awayIndicator} · ${text.resumesAt} ${clockTime(now + resume.inMs)}`),
      color: "info",
    }
  const end = switches.awayForMs === undefined ? "" : ` ${text.awayUntil} ${clockTime(now + switches.awayForMs)}`
  return { text: terminalSafe(text.awayIndicator + end), color: "info" }
}

const clockTime = (at: number) => new Date(at).toTimeString().slice(0, 5)

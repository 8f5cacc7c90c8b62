// What `/companion-pause` and `/companion-away` do, and what the user is then told.
import { terminalSafe } from "../support/text.ts"
import type { Connection } from "./connection.ts"
import { UNREACHABLE } from "./server-faults.ts"

export interface Notice {
  message: string
  failed: boolean
}

type Server = Pick<Connection, "awaitState" | "setSwitch">

const done = (message: string): Notice => ({ message: terminalSafe(message), failed: false })
const failed = (message: string): Notice => ({ message: terminalSafe(message), failed: true })

/** Without `wanted`, it is switched to what it is not. */
export async function setPause(server: Server, wanted?: boolean): Promise<Notice> {
  const state = await server.awaitState()
  if (typeof state === "string") return failed(state)
  const { answering, switches, text } = state
  const paused = wanted ?? !switches.paused
  const reply = await server.setSwitch({ type: "pause", paused })
  if (!reply || reply.problem) return failed(reply?.problem ?? UNREACHABLE)
  if (!paused) return done(answering === "off" ? `${text.pauseEnded}. ${text.switchedOff}` : text.resumed)
  return done(switches.away ? `${text.paused}. ${text.awayOff}` : text.paused)
}

/** `check` is an offer to remember, or null to forget the remembered one. */
export async function setAway(server: Server, on: boolean, check?: string | null): Promise<Notice> {
  const state = await server.awaitState()
  if (typeof state === "string") return failed(state)
  const { switches, text } = state
  const reply = await server.setSwitch({ type: "away", on, ...(check !== undefined && { check }) })
  if (!reply || reply.problem) return failed(reply?.problem ?? UNREACHABLE)
  if (!on) return done(text.awayOff)
  return done(switches.paused ? `${text.awayOn}. ${text.pauseEnded}` : text.awayOn)
}

// What pause and away mode come to, given what is stored and what the config says. Hosts and the command share this.
import { randomHex } from "../../support/random-hex.ts"
import { HOUR_MS } from "../../support/time.ts"

const AWAY_LASTS_MS = 16 * HOUR_MS

/** What the config allows. `unavailable` is for a config that has a mistake in it. */
export type AwayConfig = "always" | "on-request" | "unavailable"

/** One field says which switch is on, so both never are. */
export type Stored = ({ on: "nothing" | "pause" } | { on: "away"; since?: number; leftAt?: number; until: number }) & {
  /** Changes with every resume. That ends a pause which a running host has in memory only. */
  resumeId?: string | undefined
}

export interface Switch {
  name: "pause" | "away"
  on: boolean
  /** How long away mode is to last. */
  forMs?: number | undefined
}

export interface SwitchState {
  paused: boolean
  away: boolean
  /** Unset while away mode is off, and when the config keeps it on. */
  awayUntil?: number
}

export function stateOf(stored: Stored, config: AwayConfig, now: number): SwitchState {
  if (stored.on === "pause") return { paused: true, away: false }
  if (config === "on-request" && stored.on === "away" && now < stored.until)
    return { paused: false, away: true, awayUntil: stored.until }
  return { paused: false, away: config === "always" }
}

export interface AwaySituation {
  away: "on" | "paused" | "off"
  /** Also while a pause holds back an away mode that the config keeps on. */
  hasLimits: boolean
  /** When away mode came on. 0 where the config keeps it on. */
  awaySince: number
  /** When it ends by itself, if it does. */
  awayUntil?: number
  /** When it was last switched on, or 0. */
  leftAt: number
}

export function situationOf(
  { away, paused, awayUntil }: SwitchState,
  stored: Stored,
  config: AwayConfig,
): AwaySituation {
  return {
    away: away ? "on" : paused ? "paused" : "off",
    hasLimits: away || config === "always",
    awaySince: stored.on === "away" && config !== "always" ? sinceOf(stored) : 0,
    awayUntil,
    leftAt: stored.on === "away" ? (stored.leftAt ?? stored.until - AWAY_LASTS_MS) : 0,
  }
}

const sinceOf = ({ since, until }: Stored & { on: "away" }) => since ?? until - AWAY_LASTS_MS

/** Switching one off leaves the other as it is. */
export function afterSwitch(stored: Stored, { name, on, forMs }: Switch, now: number): Stored {
  if (name === "pause" && on) return { on: "pause", resumeId: stored.resumeId }
  if (name === "away" && !on) return stored.on === "away" ? { on: "nothing", resumeId: stored.resumeId } : stored
  const resumeId = randomHex(12)
  const since = stored.on === "away" && now < stored.until ? sinceOf(stored) : now
  // Switching it on again shortens no weekend that was asked for.
  const until =
    forMs === undefined ? Math.max(now + AWAY_LASTS_MS, stored.on === "away" ? stored.until : 0) : now + forMs
  if (name === "away") return { on: "away", since, leftAt: now, until, resumeId }
  return stored.on === "away" ? { ...stored, resumeId } : { on: "nothing", resumeId }
}

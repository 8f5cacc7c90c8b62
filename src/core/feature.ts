// What every feature is started with.
import type { Host } from "../port/host.ts"
import type { OneOffCall } from "../port/one-off.ts"
import type { Feed } from "../support/boundary.ts"
import type { Log } from "../support/log.ts"
import type { Activity } from "./activity.ts"
import type { Answering } from "./answering.ts"
import type { Attention } from "./attention.ts"
import type { Away } from "./away.ts"
import type { Inbox } from "./inbox/index.ts"
import type { ProjectPaths } from "./paths.ts"
import type { AwayWork } from "./roots/lease.ts"
import type { Neighbours } from "./roots/neighbours.ts"
import type { Roots } from "./roots/runner.ts"
import type { SessionStates } from "./sessions/index.ts"
import type { TuiLink } from "./tui-link.ts"

/** A feature subscribes to what it needs, and returns nothing: features reach each other only through the core. */
export type Feature<Settings> = (context: FeatureContext<Settings>) => void

export interface FeatureContext<Settings> extends Core {
  settings: Settings
  /** Reads the feature's own switch from the config again. */
  stillEnabled(): boolean
}

export interface Core {
  host: Omit<Host, "tui" | "oneOff">
  sessions: SessionStates
  attention: Attention
  activity: Feed<Activity>
  answering: Answering
  roots: Roots & Neighbours
  /** Loads it at the first use. */
  inbox(): Promise<Inbox>
  away: Away
  awayWork: AwayWork
  tui: TuiLink
  paths: ProjectPaths
  /** How long a session may show no progress. 0 is for ever. */
  stallMs: number
  log: Log
  /** Call it as the feature starts, to get a model call that has no tools and is outside any conversation. */
  defineOwnCall(): OneOffCall
  /** Whether a session's words and files may stay on disk. */
  keepsText: boolean
  /** The check that a person pinned, which `awayMode.check` need not be. It reads one small file. */
  checkCommand(): string | undefined
  /** Whether a person is writing an answer to this question in another client. */
  draftLocked(questionId: string): boolean
  /** Logs a problem and adds it to the attention list. The same text is told only once. */
  tellUser(problem: string): void
  /** Aborts when the host unloads the plugin. A host that is killed gives no such warning. */
  shutdown: AbortSignal
}

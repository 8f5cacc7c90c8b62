// Puts the core together on a host.
import type { Host } from "../port/host.ts"
import type { Companion } from "../port/plugin.ts"
import type { AwaySummary } from "../protocol/away-summary.ts"
import { createFeed } from "../support/boundary.ts"
import type { Activity } from "./activity.ts"
import { createAnswering } from "./answering.ts"
import { createAttention } from "./attention.ts"
import { createAway } from "./away.ts"
import { pinFile } from "./check/file.ts"
import { createCheck } from "./check/index.ts"
import { watchAnswers } from "./deferral.ts"
import { logChanges } from "./diagnostics.ts"
import { type DraftFolders, draftLocked } from "./draft-lock.ts"
import type { Core } from "./feature.ts"
import type { Inbox } from "./inbox/index.ts"
import { lazyPart } from "./lazy-part.ts"
import { prepareOwnCalls } from "./own-calls.ts"
import { toNeedLines } from "./panels.ts"
import type { ProjectPaths } from "./paths.ts"
import { startRoots } from "./roots/index.ts"
import { watchSessions } from "./sessions/index.ts"
import { switchFile } from "./switches/file.ts"
import { createSwitches } from "./switches/index.ts"
import type { AwayConfig } from "./switches/rules.ts"
import { createTuiLink, type TuiSettings } from "./tui-link.ts"
import { markingAutomaticMessages } from "./user-messages.ts"

const MAX_PROBLEMS = 100

interface Input extends Pick<Companion, "log" | "boundary" | "shutdown"> {
  host: Host
  paths: ProjectPaths
  tuiSettings: TuiSettings
  stallMs: number
  storeText: boolean
  /** Whether the roots' records may hold titles and questions. */
  savesText: boolean
  replaced: AbortSignal
  secondOpinionModel: string | undefined
  draftFolders: DraftFolders
  awayConfig: AwayConfig
  /** The mistake that makes away mode unavailable. */
  awayProblem?: string | undefined
  /** The user's `awayMode.check`, as the config files have it now. */
  configuredCheck(): string | undefined
  summariseAway(isAway: boolean): Promise<AwaySummary>
}

export function createCore(input: Input) {
  const { paths, tuiSettings, stallMs, awayConfig, awayProblem, log, boundary, shutdown } = input
  const host = markingAutomaticMessages(input.host, boundary, (message): boolean => isAutomatic(message))
  const sessions = watchSessions(host.sessions, { boundary, shutdown }, stallMs)
  const attention = createAttention(host.sessions, { boundary, shutdown })
  const activity = createFeed<Activity>(boundary, "recording activity")
  const switches = createSwitches({ file: switchFile(paths), awayConfig, awayProblem, tellUser, boundary, shutdown })
  const answering = createAnswering(switches, boundary)
  const away = createAway(switches, boundary)
  const { configuredCheck, summariseAway } = input
  const check = createCheck({ file: pinFile(paths), host, away, attention, awayConfig, configuredCheck, tellUser })
  const tui = createTuiLink(host.tui, tuiSettings, {
    sessions,
    attention,
    answering,
    switches,
    check,
    summariseAway,
    inbox,
    needs: (): ReturnType<typeof toNeedLines> => toNeedLines(roots.all()),
    log,
    boundary,
    shutdown,
  })

  const parts = { host, sessions, attention, activity, away, switches, tui, paths, tellUser, log, boundary, shutdown }
  const started = startRoots({ ...parts, savesText: input.savesText, replaced: input.replaced })
  const { roots, awayWork, open, isAutomatic } = started
  watchAnswers(host, roots)
  const loadInbox = lazyPart(parts, "The inbox", () => import("./inbox/index.ts"))

  async function inbox(): Promise<Inbox> {
    return (await loadInbox()).createInbox({ ...parts, ...started })
  }

  roots.onChange(({ record, resumeAt }) => tui.showResume(record.id, resumeAt))

  function tellUser(problem: string): void {
    const listed = attention.items().filter(({ kind }) => kind === "problem")
    if (listed.length >= MAX_PROBLEMS || listed.some(({ id }) => id === problem)) return
    log.warn(problem)
    attention.set({ kind: "problem", id: problem })
  }

  const core = {
    host,
    sessions,
    attention,
    activity,
    answering,
    away,
    roots,
    inbox,
    awayWork,
    tui,
    paths,
    stallMs,
    log,
    defineOwnCall: prepareOwnCalls(host.oneOff, input.secondOpinionModel, activity),
    keepsText: input.savesText,
    checkCommand: check.command,
    draftLocked: (questionId: string) => draftLocked(paths, input.draftFolders, questionId),
    tellUser,
    shutdown,
  } satisfies Core
  logChanges(core, input.storeText)
  void boundary("comparing the check with the config", check.compareWithConfig)
  return { ...core, openRecords: open }
}

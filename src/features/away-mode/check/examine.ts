// Finds out whether a root has changed files, runs the user's check on them, and looks for weakened tests.
import { join, relative, sep } from "node:path"
import { type FeatureContext, type Findings, isAtWork, type RootRecord } from "../../../core/index.ts"
import { NoRepository, type Snapshots } from "../../../snapshots/index.ts"
import { sha256 } from "../../../support/builtins.ts"
import { inTurn } from "../../../support/in-turn.ts"
import { describeError } from "../../../support/text.ts"
import type { AwayModeSettings } from "../settings.ts"
import { mayMatter, weakenedFiles } from "../weakened/index.ts"
import { isSource } from "../weakened/paths.ts"
import { runCheck } from "./run.ts"

const MAX_WEAKENED = 50

type Check = Omit<Parameters<typeof runCheck>[0], "timeoutMs">

export function createChecker(context: FeatureContext<AwayModeSettings>, snapshots: Snapshots) {
  const { host, roots, settings, paths, log, tellUser } = context
  /** The files that the check itself was last seen to write. */
  let checkOutputs = new Set<string>()

  /** Undefined where changes cannot be known. */
  const take = (owner: string, signal: AbortSignal) =>
    snapshots.take(owner, signal).catch((error: unknown) => {
      signal.throwIfAborted()
      if (!(error instanceof NoRepository))
        tellUser(
          `Away mode could not take a snapshot, so it verifies nothing and lists no files: ${describeError(error)}`,
        )
      return undefined
    })

  const othersAtWork = (id: string, since: number) =>
    roots.all().filter(({ record }) => record.id !== id && (isAtWork(record) || record.seenAt >= since))

  /** A result counts only for the files as they are afterwards, and many checks write some of their own. */
  async function runOnLatest(id: string, check: Check, first: string | undefined, signal: AbortSignal) {
    const run = { ...check, timeoutMs: settings.checkTimeoutMs }
    async function runOn(before: string | undefined) {
      const startedAt = Date.now()
      const result = await runCheck(run, signal)
      const tree = before && (await take(id, signal))
      const changes =
        result.status === "passed" && before && tree ? await snapshots.changes(id, before, tree, signal) : []
      const wasAlone = othersAtWork(id, startedAt).length === 0
      return {
        ...result,
        tree,
        written: changes.map(({ path }) => path),
        onlyAdded: changes.every(({ status }) => status === "added"),
        wasAlone,
      }
    }

    const once = await runOn(first)
    if (once.written.length === 0 || (once.wasAlone && once.written.every((path) => checkOutputs.has(path))))
      return once
    const again = await runOn(once.tree)
    if (again.written.length === 0) return again
    // What a second run writes too is the check's own output. So are new files each time, such as dated logs.
    const isRepeat = again.written.every((path) => once.written.includes(path)) || (once.onlyAdded && again.onlyAdded)
    if (!isRepeat || !again.wasAlone || again.written.some(isSource)) return { ...again, status: "stale" as const }
    checkOutputs = new Set(again.written)
    return again
  }

  async function changesBetween(id: string, from: string, to: string, signal: AbortSignal) {
    const changes = await snapshots.changes(id, from, to, signal)
    const wanted = changes.filter(({ path, oldPath = path }) => mayMatter(path) || mayMatter(oldPath))
    const before = await snapshots.read(
      id,
      from,
      wanted.map(({ path, oldPath = path }) => oldPath),
      signal,
    )
    const after = await snapshots.read(
      id,
      to,
      wanted.map(({ path }) => path),
      signal,
    )
    const contents = new Map(wanted.map((change, index) => [change, { before: before[index], after: after[index] }]))
    return changes.map((change) => ({
      ...change,
      ...(contents.get(change) ?? {
        before: change.status === "added" ? undefined : "",
        after: change.status === "deleted" ? undefined : "",
      }),
    }))
  }

  /** Work from before the first snapshot is compared with the commit that it began on. */
  async function startOf({ id, sinceMessage: { work } }: RootRecord, signal: AbortSignal) {
    if (work.unwatchedSince === undefined) return work.baseline
    return snapshots
      .committedAt(id, work.unwatchedSince, signal)
      .catch((error: unknown) => void log.warn("Finding the commit that a session began on failed", error))
  }

  async function findWeakened(
    id: string,
    trees: { from: string; sentBackAt?: string; to: string },
    check: Check,
    signal: AbortSignal,
  ) {
    const { from, sentBackAt, to } = trees
    const changes = await changesBetween(id, from, to, signal)
    const weakened = await weakenedFiles({
      changes,
      sinceSendBack: sentBackAt ? await changesBetween(id, sentBackAt, to, signal) : undefined,
      check: check.command,
      folder: relative(paths.root, check.directory).replaceAll(sep, "/"),
      readBefore: async (path) => (await snapshots.read(id, from, [path], signal))[0],
    })
    return { paths: weakened.slice(0, MAX_WEAKENED), isComplete: !changes.some(({ isRepository }) => isRepository) }
  }

  /** An agent is not told to mend what a person or another session may have broken beside it. */
  function isItsDoing({ id, workSince, sinceMessage: { work } }: RootRecord, tree: string | undefined): boolean {
    if (!work.wroteSinceCheck) return false
    if (work.changedFiles) return true
    const wasAlone = !othersAtWork(id, workSince).some(({ record }) => record.sinceMessage.work.mayHaveWritten)
    return wasAlone && (!tree || (work.baseline ?? tree) !== tree)
  }

  async function examine(record: RootRecord, command: string, signal: AbortSignal): Promise<Findings> {
    const { id, check: last } = record
    const { work, resumedFor } = record.sinceMessage
    const check = { command, directory: record.task?.check?.directory ?? paths.directory }
    const commandHash = sha256(command, "base64url")
    const before = await take(id, signal)
    const isUnchanged = last?.commandHash === commandHash && (before ? before === last.tree : !work.wroteSinceCheck)
    // A failure can be mended outside the tree, as by installing a package.
    if (isUnchanged && (last.status === "passed" || !work.wroteSinceCheck)) return { check: { hasResult: true } }
    const from = before && (await startOf(record, signal))
    const hasChanged = work.mayHaveWritten && (!before || from !== before)
    // Also when all is back as it was, or the last result would stand.
    const mayBeMended =
      resumedFor === "sent-back" || (last !== undefined && last.weakened.length > 0 && work.wroteSinceCheck)
    // A task's own check says what the task is to achieve, so it counts also where nothing has changed.
    const isGoal = record.task?.isOpen && record.task.check !== undefined
    if (!isUnchanged && !hasChanged && !mayBeMended && !isGoal) return { check: {} }

    const { status, tree, exitCode, output } = await runOnLatest(id, check, before, signal)
    log.debug(`session ${id}: its check has ${status}`)
    const found =
      from && tree
        ? await findWeakened(id, { from, sentBackAt: work.sentBackAt, to: tree }, check, signal).catch(
            (error: unknown) => void log.warn("Looking for weakened tests failed", error),
          )
        : undefined
    const weakened = [...new Set([...(isUnchanged ? last.weakened : []), ...(found?.paths ?? [])])]
    const isDue = status !== "passed" && !isUnchanged && (isGoal || (hasChanged && isItsDoing(record, before)))
    return {
      check: {
        hasResult: true,
        mayGoBack: (isDue && (await host.sessions.mayEdit(id))) || undefined,
        quoted: JSON.stringify({ command, exitCode, endOfOutput: output }),
      },
      result: { status, commandHash, tree, weakened, isBlind: !found?.isComplete || undefined },
    }
  }

  return {
    take,
    forget: snapshots.forget,
    dropOld: snapshots.dropOld,
    examine: (record: RootRecord, command: string, signal: AbortSignal) =>
      inTurn(join(paths.storeDir, "checks"), paths.directory, signal, () => examine(record, command, signal)),
  }
}

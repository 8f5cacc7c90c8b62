// Finds out whether a root has changed files, runs the user's check on them, and looks for weakened tests.
import { join, relative, sep } from "node:path"
import {
  type FeatureContext,
  type Findings,
  isAtWork,
  type RootRecord,
  snapshotsFolder,
  type Work,
} from "../../../core/index.ts"
import { NoRepository, openSnapshots } from "../../../snapshots/index.ts"
import { sha256 } from "../../../support/builtins.ts"
import { describeError } from "../../../support/text.ts"
import type { AwayModeSettings } from "../settings.ts"
import { type Change, mayMatter, weakenedFiles } from "../weakened/index.ts"
import { inTurn, runCheck } from "./run.ts"

const MAX_WEAKENED = 50

export function createChecker(context: FeatureContext<AwayModeSettings>) {
  const { host, roots, settings, paths, log, tellUser } = context
  const snapshots = openSnapshots({ folder: snapshotsFolder(paths), worktree: paths.root })
  /** The files that the check itself was last seen to write. */
  let ownFiles = new Set<string>()

  /** Undefined where changes cannot be known. */
  const take = (owner: string, signal: AbortSignal) =>
    snapshots.take(owner, signal).catch((error: unknown) => {
      signal.throwIfAborted()
      if (!(error instanceof NoRepository))
        tellUser(`Away mode could not take a snapshot, so it verifies nothing: ${describeError(error)}`)
      return undefined
    })

  /** A result counts only for the files as they are afterwards, and many checks write some of their own. */
  async function runOnLatest(id: string, command: string, first: string | undefined, signal: AbortSignal) {
    const run = { command, directory: paths.directory, timeoutMs: settings.checkTimeoutMs }
    async function runOn(before: string | undefined) {
      const startedAt = Date.now()
      const result = await runCheck(run, signal)
      const tree = before && (await take(id, signal))
      const changes = result.status === "passed" && before && tree ? await snapshots.changes(before, tree, signal) : []
      const wasAlone = !roots
        .all()
        .some(({ record }) => record.id !== id && (isAtWork(record) || record.seenAt >= startedAt))
      return {
        ...result,
        tree,
        written: changes.map(({ path }) => path),
        onlyAdded: changes.every(({ status }) => status === "added"),
        wasAlone,
      }
    }

    const once = await runOn(first)
    if (once.written.length === 0 || (once.wasAlone && once.written.every((path) => ownFiles.has(path)))) return once
    // What a second run writes too is the check's own.
    const again = await runOn(once.tree)
    if (again.written.length === 0) return again
    const isRepeat = again.written.every((path) => once.written.includes(path)) || (once.onlyAdded && again.onlyAdded)
    if (!isRepeat || !again.wasAlone) return { ...again, status: "stale" as const }
    ownFiles = new Set(again.written)
    return again
  }

  async function changesBetween(from: string, to: string, signal: AbortSignal): Promise<Change[]> {
    const changes = await snapshots.changes(from, to, signal)
    const wanted = changes.filter(({ path, oldPath = path }) => mayMatter(path) || mayMatter(oldPath))
    const before = await snapshots.read(
      from,
      wanted.map(({ path, oldPath = path }) => oldPath),
      signal,
    )
    const after = await snapshots.read(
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

  async function findWeakened(
    { id, sinceMessage: { work } }: RootRecord,
    check: string,
    tree: string,
    signal: AbortSignal,
  ) {
    const { baseline, unwatchedSince, sentBackAt } = work
    // Work from before the first snapshot is compared with the commit that it began on.
    const from = unwatchedSince === undefined ? baseline : await snapshots.committedAt(id, unwatchedSince, signal)
    if (!from) return undefined
    const weakened = await weakenedFiles({
      changes: await changesBetween(from, tree, signal),
      sinceSendBack: sentBackAt ? await changesBetween(sentBackAt, tree, signal) : undefined,
      check,
      folder: relative(paths.root, paths.directory).replaceAll(sep, "/"),
      readBefore: async (path) => (await snapshots.read(from, [path], signal))[0],
    })
    return weakened.slice(0, MAX_WEAKENED)
  }

  async function examine(record: RootRecord, command: string, signal: AbortSignal): Promise<Findings> {
    const {
      id,
      check: last,
      sinceMessage: { work, resumedFor },
    } = record
    const commandHash = sha256(command, "base64url")
    const before = await take(id, signal)
    const isUnchanged = last?.commandHash === commandHash && (before ? before === last.tree : !work.wroteInTurn)
    // A failure can be mended outside the tree, as by installing a package.
    if (isUnchanged && (last.status === "passed" || !work.wroteInTurn)) return { check: { hasResult: true } }
    const isOwn = hasChanged(work, before)
    if (!isUnchanged && !isOwn && resumedFor !== "sent-back") return { check: {} }

    const { status, tree, exitCode, output } = await runOnLatest(id, command, before, signal)
    log.debug(`session ${id}: its check has ${status}`)
    const weakened =
      tree &&
      (await findWeakened(record, command, tree, signal).catch((error: unknown) =>
        log.warn("Looking for weakened tests failed", error),
      ))
    const carried = isUnchanged ? last.weakened : []
    const mayGoBack = status !== "passed" && isOwn && !isUnchanged && (await host.sessions.mayEdit(id))
    return {
      check: {
        hasResult: true,
        mayGoBack: mayGoBack || undefined,
        quoted: JSON.stringify({ command, exitCode, endOfOutput: output }),
      },
      result: {
        status,
        commandHash,
        tree: weakened ? tree : undefined,
        weakened: [...new Set([...carried, ...(weakened || [])])],
      },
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

/** A session that only read is not blamed for what another has changed beside it. */
function hasChanged(
  { baseline, unwatchedSince, mayHaveWritten, changedFiles }: Work,
  tree: string | undefined,
): boolean {
  if (unwatchedSince !== undefined && changedFiles) return true
  if (!tree) return mayHaveWritten === true
  return mayHaveWritten === true && baseline !== undefined && baseline !== tree
}

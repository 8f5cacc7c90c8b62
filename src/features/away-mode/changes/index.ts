// Follows what each root changes, from when away mode first sees it at work.
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { type FeatureContext, isAtWork, type RootRecord, snapshotsFolder } from "../../../core/index.ts"
import { expiringMap } from "../../../support/expiring.ts"
import { shortHash } from "../../../support/short-hash.ts"
import { WEEK_MS } from "../../../support/time.ts"
import { writeWhole } from "../../../support/whole-file.ts"
import type { createStretches } from "./stretches.ts"

interface Parts {
  /** Undefined where changes cannot be known. */
  take(rootId: string): Promise<string | undefined>
  stretches(): Promise<ReturnType<typeof createStretches>>
}

/** Returns a function whose promise is pending while a root's start or end is being recorded. */
export function followChanges(context: FeatureContext<unknown>, { take, stretches }: Parts) {
  const { host, sessions, roots, away, keepsText, paths, log, shutdown } = context
  const isInStretch = expiringMap<boolean>({ max: 1000, ttlMs: WEEK_MS })
  const atWorkUnwatched = new Set<string>()
  const pending = new Map<string, Promise<void>>()

  function inTurn(id: string, step: () => Promise<void>): void {
    const done = (pending.get(id) ?? Promise.resolve())
      .then(step)
      .catch((error: unknown) => shutdown.aborted || log.warn(`Following the changes of session ${id} failed`, error))
      .then(() => void (pending.get(id) === done && pending.delete(id)))
    pending.set(id, done)
  }

  /** For work that was under way before away mode came on. */
  function mayHaveWrittenAlready({ id, sinceMessage: { work } }: RootRecord): boolean {
    const { root, descendants } = sessions.treeOf(id)
    return (
      work.mayHaveWritten === true ||
      [root, ...descendants].some(({ turn }) => turn.state === "running" && turn.calls.length > 0)
    )
  }

  /** In a file, which every host sees and which outlasts the session. Returns the time that it had before. */
  function noteLastWrite(): number {
    const file = join(snapshotsFolder(paths), `last-write-${shortHash(paths.root, 16)}`)
    try {
      const before = existsSync(file) ? Number(readFileSync(file, "utf8")) : 0
      writeWhole(file, `${Date.now()}`)
      return before
    } catch (error) {
      log.warn("Noting the end of a session's work failed", error)
      return Infinity
    }
  }

  function forget(id: string): void {
    if (isInStretch.peek(id)) noteLastWrite()
    isInStretch.delete(id)
    atWorkUnwatched.delete(id)
  }

  function follow(record: RootRecord): void {
    const { id, isWatched, workSince, sinceMessage } = record
    const was = isInStretch.peek(id)
    // Once begun it goes on with away mode off, so that the work after a morning's answer is in the diff too.
    const is = isAtWork(record) && (isWatched === true || away.isOn())
    if (!is && !isWatched && isAtWork(record)) atWorkUnwatched.add(id)
    else if (!isAtWork(record)) atWorkUnwatched.delete(id)
    if (is === was || (!is && !was && !isWatched)) return
    isInStretch.set(id, is)
    if (!is) {
      const mayHaveWritten = sinceMessage.work.mayHaveWritten === true
      const othersWroteUntil = was && mayHaveWritten ? noteLastWrite() : 0
      return inTurn(id, async () => (await stretches()).end(id, mayHaveWritten, othersWroteUntil))
    }
    const isLate = atWorkUnwatched.delete(id) && mayHaveWrittenAlready(record)
    const since = isLate ? workSince : Date.now()
    inTurn(id, async () => {
      const tree = await take(id)
      if (!tree) return
      await (await stretches()).begin(id, tree, since, isLate)
      if (!isWatched) roots.tell(id, { type: "watched" })
    })
  }

  if (keepsText && existsSync(join(paths.root, ".git"))) {
    roots.onChange(({ record, isGone }) => (isGone ? forget(record.id) : follow(record)))
    host.calls.beforeCall((sessionId) => pending.get(roots.recordOf(sessionId).id))
  }
  return (rootId: string) => pending.get(rootId)
}

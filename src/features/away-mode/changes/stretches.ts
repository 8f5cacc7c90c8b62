// Takes a snapshot at each end of a stretch of a root's work, and tells what it has changed in all of them.
import { type FeatureContext, snapshotsFolder } from "../../../core/index.ts"
import { filesIn, type Snapshots, withStretch, workOf } from "../../../snapshots/index.ts"

export function createStretches(
  { roots, awayWork, activity, paths, shutdown }: FeatureContext<unknown>,
  snapshots: Snapshots,
) {
  const folder = snapshotsFolder(paths)
  return {
    /** With `isLate`, it may have written between `since` and the snapshot, and is compared with the commit that it began on. */
    async begin(id: string, tree: string, since: number, isLate: boolean): Promise<void> {
      const work = workOf(folder, id) ?? { worktree: paths.root, parts: [] }
      // A host that stopped has left it open.
      if (work.open) return
      const from = isLate ? await snapshots.committedAt(id, since, shutdown) : tree
      snapshots.saveWork(id, {
        ...work,
        open: { from, since, isFromCommit: from !== tree, instance: awayWork.id },
      })
    },

    /** `othersWroteUntil` is when another root that may have written here last came to rest. */
    async end(id: string, mayHaveWritten: boolean, othersWroteUntil: number): Promise<void> {
      const { open, ...work } = workOf(folder, id) ?? { worktree: paths.root, parts: [] }
      if (!open) return
      const to = mayHaveWritten ? await snapshots.take(id, shutdown) : open.from
      if (to === open.from) return snapshots.saveWork(id, work)
      const parts = await withStretch(work.parts, { from: open.from, to }, (a, b) =>
        snapshots.changes(id, a, b, shutdown),
      )
      const hadCompany = othersWroteUntil >= open.since || roots.hadCompany(id, open.since)
      const unseen = open.isFromCommit ? "late-start" : open.instance === awayWork.id ? undefined : "restart"
      const doubt = hadCompany ? "overlap" : (work.doubt ?? unseen)
      snapshots.saveWork(id, { ...work, parts, doubt })
      activity.emit({ type: "changes", sessionId: id, files: filesIn(parts), doubt })
    },
  }
}

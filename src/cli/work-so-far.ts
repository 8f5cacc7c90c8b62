// What a session that is still at work has changed by now. Only this takes a snapshot, so it is loaded on demand.
import { openSnapshots, withStretch, type Work } from "../snapshots/index.ts"

export async function partsSoFar(folder: string, id: string, work: Work, from: string, signal: AbortSignal) {
  const snapshots = openSnapshots({ folder, worktree: work.worktree })
  const to = await snapshots.take(id, signal)
  return withStretch(work.parts, { from, to }, (a, b) => snapshots.changes(id, a, b, signal))
}

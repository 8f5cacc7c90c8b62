// Writes files between two snapshots, which leaves what `companion diff` reads.
import { type ProjectPaths, snapshotsFolder } from "../../src/core/paths.ts"
import { openSnapshots } from "../../src/snapshots/index.ts"
import { type Files, writeFiles } from "./files.ts"

export async function saveChange(paths: ProjectPaths, session: string, changed: Files) {
  const snapshots = openSnapshots({ folder: snapshotsFolder(paths), worktree: paths.root })
  const { signal } = new AbortController()
  const from = await snapshots.take(session, signal)
  writeFiles(paths.root, changed)
  const to = await snapshots.take(session, signal)
  const files = await snapshots.changes(session, from, to, signal)
  snapshots.saveWork(session, { worktree: paths.root, parts: [{ from, to, files }] })
}

// What is known of the roots that any process runs in this project.
import { mayGoOn, type RootRecord } from "./record.ts"
import type { createRoots, RootsInput } from "./runner.ts"

export interface Neighbours {
  /** Whether another root may have written in this one's checkout since then. */
  hadCompany(rootId: string, since: number): boolean
  /** Whether any root in this checkout is at work or may yet go on. */
  isFolderBusy(): boolean
  /** A record wherever it lies. It `isLookedAfter` if a running instance holds it, or this one is going to. */
  peek(rootId: string): { record: RootRecord; isLookedAfter: boolean } | undefined
}

const mayHaveWrittenSince = ({ seenAt, sinceMessage: { end, work } }: RootRecord, since: number) =>
  work.mayHaveWritten && Math.max(seenAt, end?.at ?? 0) >= since

export function neighboursOf(roots: ReturnType<typeof createRoots>, { files, paths }: RootsInput): Neighbours {
  const inCheckoutSince = (since: number) =>
    files.peekSince(since).filter(({ record }) => record.worktree === paths.root)
  return {
    hadCompany: (id, since) =>
      roots
        .onDisk(() => inCheckoutSince(since))
        ?.some(({ record, isWorking }) => record.id !== id && (isWorking || mayHaveWrittenSince(record, since))) ??
      true,
    // Our own are read from memory too, since a save may have failed.
    isFolderBusy: () =>
      roots.all().some(({ record }) => mayGoOn(record) && roots.held(record.id)) ||
      inCheckoutSince(Infinity).some(({ record, isLookedAfter }) => isLookedAfter && mayGoOn(record)),
    peek(id) {
      const record = roots.held(id)
      return record ? { record, isLookedAfter: true } : files.peek(id)
    },
  }
}

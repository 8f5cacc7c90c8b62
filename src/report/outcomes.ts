// What became of a session's work, and what its check has shown.

export const OUTCOMES = ["failing", "blocked", "unfinished", "done", "verified"] as const
export type Outcome = (typeof OUTCOMES)[number]

export const CHECK_STATUSES = ["passed", "failed", "timed-out", "stale"] as const

export interface CheckFacts {
  status: (typeof CHECK_STATUSES)[number]
  /** A path is empty where text is not stored. */
  weakened: string[]
  /** Not all changes could be looked at, as outside git or in a submodule, so more tests may be weakened. */
  isBlind: boolean
}

/** Why some of a session's files may not be its own: another session worked beside it, its start is only a commit, or its host stopped. */
export const FILE_DOUBTS = ["overlap", "late-start", "restart"] as const

export interface ChangedFiles {
  files: { path: string; added: number; removed: number }[]
  doubt?: (typeof FILE_DOUBTS)[number] | undefined
}

/** Why a queue starts no further task. */
export const HOLD_REASONS = ["failing", "aborted", "gave-up", "cannot-start", "elsewhere", "budget"] as const

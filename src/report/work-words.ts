// What a session said, changed and was refused, in the same words in every view.
import { quoteForShell } from "../support/text.ts"
import type { SessionEntry } from "./model.ts"
import { counted, formatCount } from "./words.ts"

/** Left out where the session's reason quotes the same reply. */
export const summaryOf = ({ summary, reason }: SessionEntry) =>
  reason.includes("It said: ") || reason.includes(summary) ? "" : summary

export const describeLines = ({ added, removed }: SessionEntry["files"][number]) =>
  `+${formatCount(added)} -${formatCount(removed)}`

export const describeFilesDoubt = (doubt: NonNullable<SessionEntry["filesDoubt"]>) =>
  ({
    overlap: "Another session worked in this folder at the same time, so some of these changes may be its.",
    "late-start": "Its work began before away mode did, so some of these changes may be older than the session.",
    restart: "Its host stopped during its work, so these take in whatever anyone changed before the restart.",
  })[doubt]

/** As "Changed 3 files", but only where that is a fact. */
export function countFiles({ files, omittedFiles, filesDoubt }: SessionEntry): string {
  const count = counted(files.length + omittedFiles, "file")
  return filesDoubt ? `${count} changed in its folder` : `Changed ${count}`
}

export const diffCommand = (id: string) => `companion diff ${quoteForShell(id)}`

export const nameRefusal = (permission: string, subject: string | null) => permission + (subject ? `: ${subject}` : "")

export const RULE_ADVICE = "To allow every call like it, until you take that back, merge this into opencode.json:"

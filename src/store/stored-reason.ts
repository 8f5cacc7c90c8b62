// Format store format 1 stores a question's reason as one string: the code, then ": " and any detail. No code contains ": ".
import type { Why } from "../report/index.ts"

const SEPARATOR = ": "

export const toStoredReason = ({ code, detail }: Why) => (detail ? code + SEPARATOR + detail : code)

export function fromStoredReason(stored: string): Why {
  const end = stored.indexOf(SEPARATOR)
  return end < 0 ? { code: stored } : { code: stored.slice(0, end), detail: stored.slice(end + SEPARATOR.length) }
}

// What a tool says when it has to answer from an older summary.
import type { Reading } from "../../../store/index.ts"

export function warningOf({ stale }: Reading): string | undefined {
  return stale && `The latest calls may be missing. ${stale}`
}

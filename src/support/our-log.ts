// Tells a log of ours from another program's file.
import { statSync } from "node:fs"
import { startOf } from "./file-start.ts"
import { errorCode } from "./text.ts"

const LINE_START = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z (warn|debug) /

/** Whether something is there that is not a log of ours. An empty `.log` file is ours, since people clear their logs. */
export function isNotOurLog(path: string): boolean {
  try {
    const stats = statSync(path)
    if (!stats.isFile()) return true
    return stats.size === 0 ? !path.endsWith(".log") : !LINE_START.test(startOf(path, 32).toString())
  } catch (error) {
    return errorCode(error) !== "ENOENT"
  }
}

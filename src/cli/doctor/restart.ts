// Says which edits need a restart, and which running OpenCode is older than the latest edit.
import { statSync } from "node:fs"
import { attempt } from "./attempt.ts"
import type { Section } from "./finding.ts"
import type { Generation } from "./identify.ts"
import type { RunningHost } from "./running-hosts.ts"

const EVERY_HOST = [
  "Switching smart questions off in a companion.json works at once, and so do the pause and away commands",
  "Every other edit of a setting needs a restart of OpenCode",
]
const ON_V2 = [
  "On V2, closing the TUI leaves the background service running. Apply your edits with: opencode reload",
  "V2 also reloads the plugin by itself when its options in opencode.json change",
]

/** `files` hold settings that a host reads only when it loads the plugin. */
export function checkRestart(files: string[], running: RunningHost[], host: Generation | undefined): Section {
  const mayBeV2 = host !== "V1" || running.some(({ isService }) => isService)
  return {
    title: "Restart",
    facts: [...EVERY_HOST, ...(mayBeV2 ? ON_V2 : []), ...running.flatMap((each) => describeEditsSince(each, files))],
    // A host can reload a project without a new process, so an older process proves nothing.
    findings: [],
  }
}

function describeEditsSince({ pid, startedAt, isService }: RunningHost, files: string[]): string[] {
  const edited = files.filter((file) => (attempt(() => statSync(file).mtimeMs) ?? 0) > startedAt)
  if (edited.length === 0) return []
  return [
    `${isService ? "OpenCode's service" : "OpenCode"} (process ${pid}) started before the last edit of ${edited.join(" and ")}`,
    "  Unless it has loaded this project since that edit, it has the earlier settings",
  ]
}

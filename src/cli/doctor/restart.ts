// Says which edits need a restart.
import type { Section } from "./finding.ts"
import type { Generation } from "./identify.ts"

const EVERY_HOST = [
  "Switching smart questions off in a companion.json works at once, and so do the pause and away commands",
  "awayMode.check counts once you switch away mode on again",
  "Every other edit of a setting needs a restart of OpenCode",
]
const ON_V2 = [
  "On V2, closing the TUI leaves the background service running. Apply your edits with: opencode reload",
  "V2 also reloads the plugin by itself when its options in opencode.json change",
]

export function describeRestart(host: Generation | undefined): Section {
  return { title: "Restart", facts: [...EVERY_HOST, ...(host === "V1" ? [] : ON_V2)], findings: [] }
}

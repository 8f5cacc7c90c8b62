// The agents that can be known without starting OpenCode: its own, and those in the user's config and agent files.
import { join } from "node:path"
import { readText } from "../../config/host-entries.ts"
import { attempt, namesBelow } from "./attempt.ts"
import type { HostConfig } from "./host-config.ts"
import type { Generation } from "./identify.ts"

/** The same on V1 and V2. */
export const BUILT_IN_AGENTS = ["build", "plan", "general", "explore", "compaction", "title", "summary"]

const AGENT_FOLDERS = ["agent", "agents", "mode", "modes"]

export function knownAgents({ agents, folders }: HostConfig, host: Generation | undefined): string[] {
  const inFiles = folders.flatMap((folder) => AGENT_FOLDERS.flatMap((name) => agentsIn(join(folder, name), host)))
  return [...new Set([...BUILT_IN_AGENTS, ...agents, ...inFiles])]
}

/** An agent is named after its file, as in `team/review`. On V1, a `name` in the file's front matter replaces that. */
function agentsIn(folder: string, host: Generation | undefined): string[] {
  return namesBelow(folder)
    .filter((file) => file.endsWith(".md"))
    .flatMap((file) => {
      const byPath = file.slice(0, -".md".length)
      const declared = host === "V2" ? undefined : declaredName(join(folder, file))
      if (!declared) return byPath
      return host === "V1" ? declared : [declared, byPath]
    })
}

function declaredName(file: string): string | undefined {
  const frontMatter = attempt(() => readText(file))?.match(/^---\r?\n(.*?)^---/ms)?.[1]
  return frontMatter?.match(/^name:[ \t]*["']?([^"'#\r\n]*)/m)?.[1]?.trim()
}

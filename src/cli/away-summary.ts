// The summary of away mode as lines of text, for `away on` and `doctor`.
import { summariseAway } from "../away-summary/index.ts"
import type { LoadedConfig } from "../config/load.ts"
import type { ProjectPaths } from "../core/paths.ts"
import { quoteForShell } from "../support/text.ts"

export function awaySummaryLines({ paths, loaded }: { paths: ProjectPaths; loaded: LoadedConfig }, isAway: boolean) {
  const { facts, offers } = summariseAway({ paths, env: process.env, config: loaded.config, latest: loaded, isAway })
  return [
    ...facts.map(({ text }) => text),
    ...offers.map(
      ({ command, source }) =>
        `To use the check from ${source}, run: companion away on --check ${quoteForShell(command)}`,
    ),
  ]
}

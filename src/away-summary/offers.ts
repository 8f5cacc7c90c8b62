// The checks that the user is offered.
import { basename } from "node:path"
import type { Merged } from "../config/merge.ts"
import type { ProjectPaths } from "../core/paths.ts"
import { findChecks, type FoundCheck } from "./find-checks.ts"
import { showCommand } from "./show-command.ts"

/** So many, and of this length, fit into the dialog on a terminal of 80 by 24. */
const MAX_OFFERS = 4
const MAX_COMMAND_CHARS = 200

export function findOffers(paths: ProjectPaths, suggested: Merged["suggestedCheck"]): FoundCheck[] {
  const suggestions = suggested ? [{ command: suggested.command, source: basename(suggested.source) }] : []
  return [...suggestions.filter(({ command }) => readsAsItRuns(command)), ...findChecks(paths)]
    .filter(({ command }, index, all) => all.findIndex((other) => other.command === command) === index)
    .slice(0, MAX_OFFERS)
}

/** A suggestion may come from a stranger. One that could hide a part of itself is not offered. */
const readsAsItRuns = (command: string) => command.length <= MAX_COMMAND_CHARS && showCommand(command) === command

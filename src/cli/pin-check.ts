// Pins the check for `companion away`, unless an agent may be the one who runs it.
import type { LoadedConfig } from "../config/load.ts"
import { type CheckChoice, pinCheck, pinFile } from "../core/check/file.ts"
import type { ProjectPaths } from "../core/paths.ts"
import { notSwitched } from "../core/switches/messages.ts"
import { isInsideOpenCode } from "./inside-opencode.ts"
import { tell } from "./terminal.ts"

const REFUSAL =
  "the check cannot be changed from a shell that OpenCode started, since an agent may be using it. Use a terminal of your own, or /companion-away."
const NOT_PINNED = "The check stays as it was last pinned, since OpenCode started this shell."

/** Throws if a choice cannot be kept. Without one, it returns the problem, so that away mode can still come on. */
export function pinForPerson({ paths, loaded }: { paths: ProjectPaths; loaded: LoadedConfig }, choice: CheckChoice) {
  const isInside = isInsideOpenCode()
  if (isInside && choice === undefined) return void tell(NOT_PINNED)
  const problem = isInside ? REFUSAL : pinCheck(pinFile(paths), loaded.config.awayMode.check, choice)
  if (problem && choice !== undefined) throw new Error(notSwitched(problem))
  return problem
}

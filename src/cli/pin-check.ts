// Pins the check for `companion away`, unless an agent may be the one who runs it.
import type { LoadedConfig } from "../config/load.ts"
import { type CheckChoice, pinCheck, pinFile } from "../core/check/file.ts"
import type { Environment, ProjectPaths } from "../core/paths.ts"
import { notSwitched } from "../core/switches/messages.ts"
import { tell } from "./terminal.ts"

const REFUSAL =
  "the check cannot be changed from a shell that OpenCode started, since an agent may be using it. Use a terminal of your own, or /companion-away."
const NOT_PINNED = "The check stays as it was last pinned, since OpenCode started this shell."

/** Both hosts give their shell tool the first variable. V2 gives the second to every shell that it starts. */
const isInsideOpenCode = (env: Environment) => env.OPENCODE === "1" || env.OPENCODE_TERMINAL === "1"

/** Throws if a choice cannot be kept. Without one, it returns the problem, so that away mode can still come on. */
export function pinForPerson({ paths, loaded }: { paths: ProjectPaths; loaded: LoadedConfig }, choice: CheckChoice) {
  const isInside = isInsideOpenCode(process.env)
  if (isInside && choice === undefined) return void tell(NOT_PINNED)
  const problem = isInside ? REFUSAL : pinCheck(pinFile(paths), loaded.config.awayMode.check, choice)
  if (problem && choice !== undefined) throw new Error(notSwitched(problem))
  return problem
}

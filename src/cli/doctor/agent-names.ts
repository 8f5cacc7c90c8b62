// Checks each setting that names an agent. Another plugin can add agents, so a name that is not found is only a warning.
import type { LoadedConfig } from "../../config/load.ts"
import { describePlace, quote } from "../../config/problems.ts"
import { type Finding, warning } from "./finding.ts"
import { BUILT_IN_AGENTS } from "./known-agents.ts"
import { isTypoOf } from "./typos.ts"

const SEARCHED = "among OpenCode's own agents or those in your config and agent files"
/** `excludeAgents` is matched in this way. */
const ignoringCase = (name: string) => name.normalize("NFKC").toLowerCase().trim()

export function checkAgentNames({ config, origins }: LoadedConfig, agents: string[]): Finding[] {
  /** Nothing is said of a default. */
  function warn(key: string, cause: string, fix: string): Finding[] {
    const origin = origins[key]
    return origin && origin.layer !== "default" ? [warning(`${describePlace(origin)}: ${key} ${cause}.`, fix)] : []
  }
  const similarTo = (name: string) => agents.find((agent) => isTypoOf(name, agent))
  function fixFor(name: string): string {
    const similar = similarTo(name)
    const hint = similar ? `Did you mean ${quote(similar)}?` : `The agents found are: ${agents.join(", ")}.`
    return `${hint} If another plugin or a remote config adds the agent, ignore this.`
  }

  function checkFinalizer(name: string): Finding[] {
    const key = "taskGuard.finalizerAgent"
    if (BUILT_IN_AGENTS.includes(name)) {
      const cause = `is ${quote(name)}, one of OpenCode's own agents, which can then lose its tools in every session`
      return warn(key, cause, "Remove it, or choose a name that no agent has.")
    }
    // Any new name is valid here, so only one that is close to an agent of the user's looks like a mistake.
    const similar = similarTo(name)
    if (agents.includes(name) || !similar || BUILT_IN_AGENTS.includes(similar)) return []
    return warn(
      key,
      `is ${quote(name)}, which is not ${SEARCHED}, so the plugin adds an agent of that name`,
      fixFor(name),
    )
  }

  const { finalizeAgentPrefixes, finalizerAgent } = config.taskGuard
  return [
    ...config.smartQuestions.excludeAgents
      .filter((name) => !agents.some((agent) => ignoringCase(agent) === ignoringCase(name)))
      .flatMap((name) =>
        warn("smartQuestions.excludeAgents", `has ${quote(name)}, which is not ${SEARCHED}`, fixFor(name)),
      ),
    ...finalizeAgentPrefixes
      .filter((prefix) => !agents.some((agent) => agent.startsWith(prefix)))
      .flatMap((prefix) =>
        warn(
          "taskGuard.finalizeAgentPrefixes",
          `has ${quote(prefix)}, which starts no name ${SEARCHED}`,
          fixFor(prefix),
        ),
      ),
    ...checkFinalizer(finalizerAgent),
  ]
}

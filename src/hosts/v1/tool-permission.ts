// Makes V1 ask the user before one of our tools runs. V1 follows the last rule that matches, and has no hook to
// overrule it, so a rule such as `"*": "allow"` would let the tool run unasked.
import type { ToolContext } from "@opencode-ai/plugin"
import type { Agent, PermissionAction, PermissionRule, Session } from "@opencode-ai/sdk/v2"
import { matches } from "../permission-rules.ts"
import type { V1 } from "./runtime.ts"

/** The permissions of V1's config, or of one agent in it. V1 has by now turned `"allow"` into `{ "*": "allow" }`. */
interface Scope {
  permission?: Record<string, PermissionAction | Record<string, PermissionAction>>
  tools?: Record<string, boolean>
}

export interface PermissionConfig extends Scope {
  agent?: Record<string, Scope>
}

/** Under the tool's own name, an `ask` rule would also hand the tool to agents that deny everything. */
const permissionFor = (tool: string) => `companion_${tool}`

/** Gives a function that resolves once the user has permitted a call, and otherwise rejects. */
export function requirePermission(v1: V1, tool: string): (call: ToolContext) => Promise<void> {
  const permission = permissionFor(tool)
  v1.hook("config", (config) => void Object.assign(config, withRulesFor(tool, config as PermissionConfig)))

  return async ({ agent, sessionID, ask }) => {
    // A session's own rules, and an agent that a later plugin adds, are out of the config hook's reach.
    const [agents, session] = await Promise.all([
      v1.client.get<Agent[]>("/agent"),
      v1.client.get<Session>(`/session/${sessionID}`),
    ])
    const agentRules = agents.find(({ name }) => name === agent)?.permission
    if (!agentRules || wouldSkipAsking(tool, [...agentRules, ...(session.permission ?? [])]))
      throw new Error(`${tool} did not run, since the user could not be asked.`)
    await ask({ permission, patterns: ["*"], always: [], metadata: {} })
  }
}

/** The config's permissions and agents, each ending with our rule. Copies, since V1 shares them between projects. */
export function withRulesFor(tool: string, config: PermissionConfig): PermissionConfig {
  const name = permissionFor(tool)
  function endingWithOurRule({ permission = {} }: Scope, rules: PermissionRule[]) {
    const { [name]: _moved, ...others } = permission
    return { ...others, [name]: wantedAction(tool, rules) }
  }
  const shared = rulesOf(tool, config)
  const agents = Object.entries(config.agent ?? {}).map(([agent, scope]) => [
    agent,
    { ...scope, permission: endingWithOurRule(scope, [...shared, ...rulesOf(tool, scope)]) },
  ])
  return { permission: endingWithOurRule(config, shared), agent: Object.fromEntries(agents) }
}

function rulesOf(tool: string, { permission = {}, tools }: Scope): PermissionRule[] {
  return Object.entries(permission).flatMap(([name, actions]) =>
    Object.entries(typeof actions === "string" ? { "*": actions } : actions).map(([pattern, action]) => ({
      permission: name,
      pattern,
      // V1 turns `tools: { name: true }` into an `allow` rule, though the user only meant to offer the tool.
      action: name === tool && tools?.[tool] && action === "allow" ? "ask" : action,
    })),
  )
}

/** The last rule that matches decides, except that only a rule with the tool's exact name can allow it. */
function wantedAction(tool: string, rules: PermissionRule[]): PermissionAction {
  const names = [tool, permissionFor(tool)]
  const matching = rules.filter((rule) => names.some((name) => applies(rule, name)))
  const last = matching.at(-1)?.action ?? "ask"
  if (last !== "allow") return last
  return matching.findLast((rule) => names.includes(rule.permission))?.action ?? "ask"
}

function wouldSkipAsking(tool: string, rules: PermissionRule[]): boolean {
  const hostAllows = rules.findLast((rule) => applies(rule, permissionFor(tool)))?.action === "allow"
  return hostAllows && wantedAction(tool, rules) !== "allow"
}

const applies = (rule: PermissionRule, name: string) => matches(rule.permission, name) && matches(rule.pattern, "*")

// The rule that V1 is given for a tool that must ask. `sandbox/slow-scenarios/reset-permission.ts` shows its effect.
import { expect, test } from "bun:test"
import { withRulesFor } from "../../src/hosts/v1/tool-permission.ts"

const lastRule = ({ permission }) => Object.entries(permission).at(-1)

test.each([
  [{}, {}, "ask"],
  [{ "*": "allow" }, {}, "ask"],
  [{ "*": { "*": "allow" } }, {}, "ask"],
  [{}, { "*": "allow" }, "ask"],
  [{ "era?e": "allow", "companion_*": "allow" }, {}, "ask"],
  [{ companion_erase: "ask", "*": "allow" }, {}, "ask"],
  [{ erase: { other: "allow" } }, {}, "ask"],
  [{ erase: "allow" }, { "*": "ask" }, "ask"],
  [{ erase: "allow", "*": "allow" }, {}, "allow"],
  [{ companion_erase: "allow" }, { "*": "allow" }, "allow"],
  [{ "*": "deny" }, { erase: "allow" }, "allow"],
  [{ erase: "deny" }, { "*": "allow" }, "deny"],
  [{ erase: "allow" }, { "*": "deny" }, "deny"],
  [{ "companion_*": "deny" }, {}, "deny"],
  [{ "(": "deny", "er.se": "deny" }, {}, "ask"],
])("%j, and %j on the agent, end with %s", (permission, own, action) => {
  const config = { permission, agent: { mine: { permission: own } } }
  const before = structuredClone(config)
  expect(lastRule(withRulesFor("erase", config).agent.mine)).toEqual(["companion_erase", action])
  expect(config).toEqual(before)
})

test("offering the tool through `tools` is no leave to run it unasked", () => {
  const config = { tools: { erase: true }, permission: { erase: "allow" } }
  expect(lastRule(withRulesFor("erase", config))).toEqual(["companion_erase", "ask"])
})

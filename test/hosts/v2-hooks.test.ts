// The handlers that share one of V2's hooks.
import { expect, test } from "bun:test"
import { createRuntime, Refusal } from "../../src/hosts/v2/runtime.ts"
import { createBoundary } from "../../src/support/boundary.ts"

test("they run in order past one that throws, and only a refusal fails the call", async () => {
  const registered = []
  const context = { session: { hook: async () => {} }, tool: { hook: async (_, all) => void registered.push(all) } }
  const boundary = createBoundary({ warn() {}, debug() {} })
  const { toolHook } = createRuntime(context, { boundary, shutdown: new AbortController().signal })
  const ran = []
  toolHook("execute.before", async ({ tool }) => void ran.push(`first ${await tool}`))
  toolHook("execute.before", () => JSON.parse("{"))
  toolHook("execute.before", ({ tool }) => (tool === "question" ? new Refusal("Ask again.") : undefined))
  toolHook("execute.before", ({ tool }) => void ran.push(`last ${tool}`))

  expect(registered).toHaveLength(1)
  await registered[0]({ tool: "read" })
  await expect(registered[0]({ tool: "question" })).rejects.toThrow("Ask again.")
  expect(ran).toEqual(["first read", "last read", "first question"])
})

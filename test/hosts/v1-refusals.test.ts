// Whose refusal ended a turn on V1. Only ours may be undone.
import { expect, test } from "bun:test"
import { watchSessionEvents } from "../../src/hosts/v1/events.ts"
import { createRefusals } from "../../src/hosts/v1/refusals.ts"
import { createRuntime } from "../../src/hosts/v1/runtime.ts"
import { createBoundary } from "../../src/support/boundary.ts"

/** A session with the open prompts "a" and "b", and a stale one from an aborted turn. */
function session({ replyFails }) {
  let listed = ["stale", "a", "b"].map((id) => ({ id, sessionID: "s" }))
  const event = (type, properties) => v1.hooks.event({ event: { type, properties: { sessionID: "s", ...properties } } })
  function rejectAll() {
    for (const { id } of listed) event("permission.replied", { requestID: id, reply: "reject" })
    listed = []
    event("session.idle", {})
    return { data: true }
  }
  const _client = {
    get: async () => ({ data: listed }),
    post: async () => (replyFails ? { error: "Broken", response: { status: 500 } } : rejectAll()),
  }
  const log = { warn() {}, debug() {} }
  const v1 = createRuntime(
    { client: { _client } },
    { boundary: createBoundary(log), shutdown: new AbortController().signal },
  )
  watchSessionEvents(v1)
  const refuse = createRefusals(v1, async () => ({ parentId: "parent" }))
  event("permission.asked", { id: "stale", permission: "bash", patterns: [], tool: { callID: "old" } })
  event("session.status", { status: { type: "busy" } })
  for (const id of ["a", "b"]) event("permission.asked", { id, permission: "bash", patterns: [] })
  return { refuse: () => refuse("s", "A timer refused."), rejectAll, reason: () => v1.turns.stopReason("s") }
}

test("a stale prompt that goes with ours is not taken for a person's refusal", async () => {
  const { refuse, reason } = session({ replyFails: false })
  expect([await refuse(), reason()]).toEqual([true, "A timer refused."])
})

test("after a refusal of ours that failed, a person's refusal is their own", async () => {
  const { refuse, rejectAll, reason } = session({ replyFails: true })
  await expect(refuse()).rejects.toThrow("Broken")
  rejectAll()
  expect(reason()).toBeUndefined()
})

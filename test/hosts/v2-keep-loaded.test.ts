// Two hosts on one project keep it loaded with the same session, so either may remove it first.
import { expect, test } from "bun:test"
import { createKeepLoaded } from "../../src/hosts/v2/keep-loaded.ts"

/** Settles as the first attempt does, when the host answers the removal with `error`. */
function keepLoadedDespite(error) {
  const session = { list: async () => ({ data: [] }), create: async () => {}, remove: () => Promise.reject(error) }
  const holder = new AbortController()
  let attempt
  createKeepLoaded({
    context: { session, location: { directory: "/project" } },
    boundary: (_, work) => (attempt = work()),
    shutdown: new AbortController().signal,
  })(holder.signal)
  holder.abort()
  return attempt
}

test("a session that is already gone is no fault, and any other error is", async () => {
  await expect(keepLoadedDespite({ _tag: "Session.NotFoundError" })).resolves.toBeUndefined()
  await expect(keepLoadedDespite(new Error("Database is locked"))).rejects.toThrow("Database is locked")
})

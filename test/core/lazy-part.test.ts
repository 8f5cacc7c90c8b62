import { expect, test } from "bun:test"
import { lazyPart } from "../../src/core/index.ts"

test("a part that cannot be loaded fails its handler, and the user is told to restart", async () => {
  const [told, lifetime] = [[], new AbortController()]
  const core = { tellUser: (problem) => told.push(problem), shutdown: lifetime.signal }
  const load = lazyPart(core, "The task guard", () => Promise.reject(new Error("no such file")))
  lifetime.abort()
  await expect(load()).rejects.toThrow("no such file")
  expect(told).toEqual([expect.stringMatching(/^The task guard cannot load its code.*restart OpenCode/)])
})

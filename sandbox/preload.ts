// After the last test file: stops the shared hosts, and fails the run if one of them tried to leave loopback.
import { afterAll, expect } from "bun:test"
import { refusedRequests } from "./hosts/dead-end.ts"
import { cleanUp } from "./support/scratch.ts"

afterAll(async () => {
  await cleanUp()
  expect(refusedRequests, "requests that hosts sent beyond loopback").toEqual([])
}, 60_000)

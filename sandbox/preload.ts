// After the last test file: stops the shared hosts, and fails the run if one of them tried to leave loopback.
import { afterAll, expect } from "bun:test"
import { refusedRequests } from "./hosts/dead-end.ts"
import { cleanUp } from "./support/scratch.ts"

/** A whole run leaves about 1.6 GB of homes to delete. */
const CLEAN_UP_MS = 10 * 60_000

afterAll(async () => {
  await cleanUp()
  expect(refusedRequests, "requests that hosts sent beyond loopback").toEqual([])
}, CLEAN_UP_MS)

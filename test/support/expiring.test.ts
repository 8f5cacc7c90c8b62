import { expect, test } from "bun:test"
import { expiringMap } from "../../src/support/expiring.ts"

test("the least recently used entry makes room", () => {
  const map = expiringMap({ max: 2, ttlMs: 60_000 })
  map.set("a", 1).set("b", 2).get("a")
  map.set("c", 3)
  expect(map.values()).toEqual([3, 1])
})

test("an entry expires", async () => {
  const map = expiringMap({ max: 2, ttlMs: 1 }).set("a", 1)
  await Bun.sleep(20)
  expect([map.has("a"), map.peek("a"), [...map], map.get("a")]).toEqual([false, undefined, [], undefined])
})

test("a look does not count as a use, and setting again does", () => {
  const map = expiringMap({ max: 2, ttlMs: 60_000 }).set("a", 1).set("b", 2)
  expect([map.peek("a"), map.has("a")]).toEqual([1, true])
  map.set("c", 3).set("b", 4).set("d", 5)
  expect(Object.fromEntries(map)).toEqual({ b: 4, d: 5 })
})

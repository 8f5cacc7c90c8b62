import { expect, test } from "bun:test"
import { expiringMap } from "../../src/support/expiring.ts"

test("the least recently used entry makes room", () => {
  const map = expiringMap({ max: 2, ttlMs: 60_000 })
  map.set("a", 1).set("b", 2).get("a")
  map.set("c", 3)
  expect([...map.keys()].toSorted()).toEqual(["a", "c"])
})

test("an entry expires", async () => {
  const map = expiringMap({ max: 2, ttlMs: 1 }).set("a", 1)
  await Bun.sleep(20)
  expect(map.get("a")).toBeUndefined()
})

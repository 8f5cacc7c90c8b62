import { expect, test } from "bun:test"
import { tmpdir } from "node:os"
import { fakeContext } from "../fake-host.ts"
import { dangerous, marked } from "../features/smart-questions/fixtures.ts"
import { pass, start, useFakeProject } from "../features/smart-questions/running.ts"

useFakeProject()

function listen({ context: { attention } }) {
  const heard = []
  attention.onEvent(({ type, item }) => heard.push(`${type} ${item.kind}`))
  return { heard, ids: () => attention.items().map(({ id }) => id) }
}

test("lists every prompt of any session and each problem once, with no feature on", () => {
  const fake = fakeContext({}, tmpdir())
  const { heard, ids } = listen(fake)
  fake.emit("prompt-opened", "grandchild", {
    prompt: { id: "p", kind: "permission", action: "edit", resources: ["a"] },
  })
  fake.emit("prompt-opened", "root", { prompt: { id: "f", kind: "form", title: "Approve the plan?" } })
  for (const problem of ["Bad key", "Bad key"]) fake.context.tellUser(problem)
  expect(ids()).toEqual(["p", "f", "Bad key"])

  for (const promptId of ["p", "p"]) fake.emit("prompt-closed", "grandchild", { promptId })
  expect(ids()).toEqual(["f", "Bad key"])
  expect(heard).toEqual(["opened permission", "opened form", "opened problem", "closed permission"])
  expect([fake.panels(), fake.warnings]).toEqual([[], ["Bad key"]])
})

test("holds no more than 100 problems", () => {
  const { context } = fakeContext({}, tmpdir())
  for (let number = 0; number < 150; number++) context.tellUser(`Problem ${number}`)
  expect(context.attention.items()).toHaveLength(100)
})

test("lists a question that smart questions leaves alone, with no panel and no record", async () => {
  const world = start({ excludeAgents: ["plan"] })
  const { heard, ids } = listen(world)
  const asked = await world.ask(marked(), { agent: "plan" })
  expect([ids(), world.panels()]).toEqual([[asked.id], []])
  asked.close()
  expect([heard, world.recorded]).toEqual([["opened question", "closed question"], []])
  expect(world.debugLines).toContainEqual(expect.stringContaining("left alone, since its agent is in excludeAgents"))
})

test("a question that is handled is still one item, from its opening to its close", async () => {
  const world = start()
  const { heard, ids } = listen(world)
  const asked = await world.ask(dangerous())
  expect(ids()).toEqual([asked.id])
  asked.close()
  await pass(0)
  expect(heard).toEqual(["opened question", "changed question", "closed question"])
})

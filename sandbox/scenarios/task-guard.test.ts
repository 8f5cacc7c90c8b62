// What the parent model reads when a subagent ends well, empty or badly.
import { expect } from "bun:test"
import { empty, onEachHost, read, subagent, together } from "../index.ts"
import { FINDINGS } from "../story.ts"

async function resultOf(host, task) {
  const session = await (await host.project()).session([task, "Done."])
  await session.run()
  return session.toolResults[0]
}

onEachHost("a healthy result is the bare host's, byte for byte", async (host) => {
  const [guarded, bare] = [subagent({ script: ["All good."] }), subagent({ script: ["All good."] })]
  const result = await resultOf(host, guarded)
  expect(result).toBe((await resultOf(await host.bare(), bare)).replace(bare.child.id, guarded.child.id))
})

onEachHost("an empty result is recovered from the child's text", async (host) => {
  const result = await resultOf(host, subagent({ script: [together(FINDINGS, read("opencode.json")), empty()] }))
  expect(result).toMatch(/>\n\[companion\] .*recovered.*\n/)
  expect(result).toContain(FINDINGS)
})

onEachHost("with no text to recover, the parent gets an error and the id to resume", async (host) => {
  const task = subagent({ script: [empty()] })
  const result = await resultOf(host, task)
  expect(result).toContain("<task_error>")
  expect(result).toContain(`id ${task.child.id}`)
})

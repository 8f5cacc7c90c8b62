// An abort that comes after a result is stored and before the companion is shown it. On a busy host that gap is wide
// enough to hit; here another plugin holds it open.
import { expect } from "bun:test"
import { existsSync } from "node:fs"
import { join } from "node:path"
import { notices, REPORT } from "../delegation.ts"
import { BACKGROUND_SUBAGENTS, empty, hang, onEachHost, subagent, until } from "../index.ts"

const STALL = `
import { existsSync, writeFileSync } from "node:fs"
async function stallOnce(directory) {
  if (existsSync(directory + "/stalled")) return
  writeFileSync(directory + "/stalled", "")
  await new Promise(() => {})
}`

const V1_PLUGIN = `${STALL}
export default async ({ directory }) => {
  let due = false
  const watch = async (_, output) => void (due ||= /<task .* state=."completed/.test(JSON.stringify(output)))
  return {
    "tool.execute.after": watch,
    "chat.message": watch,
    "tool.definition": async () => due && stallOnce(directory),
  }
}`

const V2_PLUGIN = `${STALL}
export default {
  id: "stall",
  async setup({ session, location }) {
    await session.hook("context", async ({ messages }) => {
      if (messages.at(-1).content[0]?.text?.startsWith("<subagent ")) await stallOnce(location.directory)
    })
  },
}`

/** V2 runs the hooks of this folder's plugins before those of installed ones. */
const stalling = (only, source: string) => ({
  only,
  private: true,
  env: BACKGROUND_SUBAGENTS,
  files: { ".config/opencode/plugins/stall.js": source },
})

const parentOf = async (host, task) => (await host.project()).session((_, turn) => (turn === 0 ? task : "Noted."))

async function abortInTheGapAndGoOn(parent) {
  await until(() => existsSync(join(parent.project.directory, "stalled")))
  await parent.abort()
  await parent.idle()
  await parent.run()
}

onEachHost("an abort just before the parent reads a result is final", stalling("v1", V1_PLUGIN), async (host) => {
  const task = subagent({ script: [empty(), REPORT] })
  const parent = await parentOf(host, task)
  await parent.prompt()
  await abortInTheGapAndGoOn(parent)
  expect(parent.toolResults).toEqual([expect.not.stringContaining("[companion]")])
  expect(task.child.requests).toHaveLength(1)

  parent.follow([subagent({ script: [empty(), REPORT] }), "Done."])
  await parent.run()
  expect(parent.toolResults[1]).toContain(REPORT)
})

for (const options of [stalling("v1", V1_PLUGIN), stalling("v2", V2_PLUGIN)]) {
  onEachHost("an abort just before the parent reads a background result is final", options, async (host) => {
    const slow = hang(empty())
    const task = subagent({ background: true, script: [slow, REPORT] })
    const parent = await parentOf(host, task)
    await parent.run()
    slow.release()
    await abortInTheGapAndGoOn(parent)
    expect(notices(parent)).toEqual([expect.not.stringContaining("[companion]")])
    expect(task.child.requests).toHaveLength(1)

    parent.follow([subagent({ background: true, script: [empty(), REPORT] }), "Waiting.", "Read."])
    await parent.prompt()
    expect(await until(() => notices(parent)[1])).toContain(REPORT)
  })
}

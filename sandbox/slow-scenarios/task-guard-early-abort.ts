// An abort that comes after a result is stored and before the companion is shown it. On a busy host that gap is wide
// enough to hit; here another plugin holds it open.
import { expect } from "bun:test"
import { existsSync } from "node:fs"
import { join } from "node:path"
import { notices, REPORT } from "../delegation.ts"
import { empty, onEachHost, subagent, until } from "../index.ts"

const STALL = `
import { existsSync, writeFileSync } from "node:fs"
async function stallOnce(directory) {
  if (existsSync(directory + "/stalled")) return
  writeFileSync(directory + "/stalled", "")
  await new Promise(() => {})
}`

const V1_PLUGIN = `${STALL}
export default async ({ directory }) => {
  let called = false
  return {
    "tool.execute.after": async () => void (called = true),
    "tool.definition": async () => called && stallOnce(directory),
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
const withPlugin = (source: string) => ({ ".config/opencode/plugins/stall.js": source })

async function abortInTheGap(host, task) {
  const project = await host.project()
  const parent = await project.session((_, turn) => (turn === 0 ? task : "Noted."))
  await parent.prompt()
  await until(() => existsSync(join(project.directory, "stalled")))
  await parent.abort()
  await parent.idle()
  await parent.run()
  return parent
}

onEachHost(
  "an abort just before the parent reads a result is final",
  { only: "v1", private: true, files: withPlugin(V1_PLUGIN) },
  async (host) => {
    const task = subagent({ script: [empty(), REPORT] })
    const parent = await abortInTheGap(host, task)
    expect(parent.toolResults).toEqual([expect.not.stringContaining("[companion]")])
    expect(task.child.requests).toHaveLength(1)

    parent.follow([subagent({ script: [empty(), REPORT] }), "Done."])
    await parent.run()
    expect(parent.toolResults[1]).toContain(REPORT)
  },
)

onEachHost(
  "an abort just before the parent reads a background result is final",
  { only: "v2", private: true, files: withPlugin(V2_PLUGIN) },
  async (host) => {
    const task = subagent({ background: true, script: [empty(), REPORT] })
    const parent = await abortInTheGap(host, task)
    expect(notices(parent)).toEqual([expect.not.stringContaining("[companion]")])
    expect(task.child.requests).toHaveLength(1)

    parent.follow([subagent({ background: true, script: [empty(), REPORT] }), "Waiting.", "Read."])
    await parent.prompt()
    expect(await until(() => notices(parent)[1])).toContain(REPORT)
  },
)

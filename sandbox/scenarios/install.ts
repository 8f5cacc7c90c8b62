// Each host's own installer installs the plugin, and then all three features work.
import { expect } from "bun:test"
import { onEachHost } from "../index.ts"
import { INSTALL_METHODS } from "../install/package.ts"
import { FINDINGS, REQUEST, storyProject, storyScript } from "../story.ts"

for (const install of INSTALL_METHODS) {
  onEachHost(`all three features work after a ${install} install`, { install }, async (host) => {
    const project = await host.project(storyProject(200))
    const session = await project.session(storyScript())
    await session.run(REQUEST)

    const [answer, report, status] = session.toolResults
    expect(answer).toContain("CSV (Recommended)")
    expect(answer).toContain("[companion]")
    expect(report).toContain("[companion]")
    expect(report).toContain(FINDINGS)
    const subagentTool = host.generation === "v1" ? "task" : "subagent"
    expect(JSON.parse(status!).stats.recordsByTool).toEqual({ question: 1, read: 1, [subagentTool]: 1 })
  })
}

// What `companion doctor` says of agents and restarts is what a running host does.
import { expect } from "bun:test"
import { companion } from "../command.ts"
import { binaryOf } from "../hosts/versions.ts"
import { type Host, onEachHost, run, until } from "../index.ts"

const AGENT = "---\ndescription: Mine\n---\nWork."

const files = { ".config/opencode/companion.json": {} }
const TITLE = "doctor knows the host's agents, and how to apply an edit"

onEachHost(TITLE, { only: "v1", private: true, files }, play)
onEachHost(TITLE, { only: "v2", private: true, service: true, files }, play)

async function play(host: Host) {
  const onV1 = host.generation === "v1"
  const project = await host.project()
  project.write({
    ".opencode/agent/team/docs.md": AGENT,
    ".opencode/agents/file.md": AGENT.replace("Mine", "Mine\nname: declared"),
    ".opencode/modes/moded.md": AGENT,
  })
  async function hasTools() {
    const session = await project.session(["Done."])
    await session.run()
    return session.lastRequest.toolNames.includes("adaptive_status")
  }
  expect(await hasTools()).toBe(true)

  const agents = (await project.api.agents()).filter((name) => !/^(companion|task)-/.test(name))
  const excludeAgents = [...agents, onV1 ? "file" : "declared"]
  project.write({ ".opencode/companion.json": { smartQuestions: { excludeAgents }, adaptiveTelemetry: false } })

  const report = await companion(host, project.directory, "doctor")
  expect(agents).toContain("team/docs")
  expect(report.match(/(?<=excludeAgents has ")[^"]+/g)).toEqual(excludeAgents.slice(-1))
  expect(await hasTools()).toBe(true)

  if (onV1) return
  expect(report).toContain("opencode reload")
  await run([binaryOf(host.version), "reload"], { cwd: project.directory, env: host.server.env })
  await until(async () => !(await hasTools()), "the edit to apply")
}

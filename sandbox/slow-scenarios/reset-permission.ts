// `adaptive_reset` erases nothing unasked because of a rule that allows every tool.
import { expect } from "bun:test"
import { call, onEachHost, until } from "../index.ts"

const ALLOW_ALL = { "*": "allow" }
const primary = (permissions) => ({ mode: "primary", permissions })

/** "asked", or else what the model was told. */
async function outcome(session) {
  await session.prompt()
  await until(async () => session.toolResults.length > 0 || (await session.permissions()).length > 0, "a reset")
  const [result = "asked"] = session.toolResults
  if (result === "asked") await session.decide("reject")
  await session.idle()
  return result
}

onEachHost("a reset asks under every rule that allows all tools, and follows a rule that names it", async (host) => {
  const onV1 = host.generation === "v1"
  const project = await host.project({
    permissions: ALLOW_ALL,
    v1: { permission: "allow" },
    agents: {
      open: primary(ALLOW_ALL),
      prefixed: primary({ "adaptive_*": "allow", "companion_*": "allow" }),
      trusted: primary({ "*": "deny", adaptive_reset: "allow" }),
      barred: primary({ ...ALLOW_ALL, adaptive_reset: "deny" }),
    },
    files: { ".opencode/agents/filed.md": "---\nmode: primary\npermission: allow\n---\nWork." },
  })
  const script = () => [call("adaptive_reset"), "Done."]
  const by = async (agent) => outcome(await project.session(script(), { agent }))

  for (const agent of ["build", "open", "prefixed", "filed"]) expect([agent, await by(agent)]).toEqual([agent, "asked"])
  expect(await by("trusted")).toBe(onV1 ? "This project's telemetry was erased." : "asked")
  expect(await by("barred")).not.toMatch(/^asked|was erased/)

  const { id } = onV1
    ? await project.request("POST", "/session", {
        title: "Open",
        permission: [{ permission: "*", pattern: "*", action: "allow" }],
      })
    : await project
        .request("POST", "/api/session", {
          title: "Open",
          location: { directory: project.directory },
          permissions: [{ action: "*", resource: "*", effect: "allow" }],
        })
        .then(({ data }) => data)
  expect(await outcome(project.adopt(id, script()))).toContain(onV1 ? "the user could not be asked" : "asked")
})

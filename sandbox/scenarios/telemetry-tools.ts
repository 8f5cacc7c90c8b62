// The `adaptive_*` tools as the model meets them, and what the plugin adds to every request.
import { expect } from "bun:test"
import { call, onEachHost, read, shell } from "../index.ts"

onEachHost("the model reads and writes telemetry, and its own tools leave no row", async (host) => {
  const project = await host.project()
  const session = await project.session([
    read("missing.txt"),
    call("adaptive_record", { confidence: 0.42, tool_name: "review" }),
    call("adaptive_trends", { groupBy: "colour" }),
    call("adaptive_trends", { groupBy: "tool" }),
    call("adaptive_export", { format: "csv" }),
    call("adaptive_metrics"),
    call("adaptive_status", { recent: true }),
    "Done.",
  ])
  await session.run()

  const [, recorded, refused, trends, csv, metrics, status] = session.toolResults
  expect(recorded).toBe("Recorded with confidence 0.42.")
  expect(refused).toContain("groupBy")
  expect(JSON.parse(trends)).toMatchObject([
    { group: "read", avgConfidence: 0.1, count: 1, trend: "flat", successRate: 0, sampleSize: 1 },
    { group: "review", avgConfidence: 0.42 },
  ])
  expect(csv).toMatch(/^id,task_id,model,.*\r\n.*,read,.*\r\n.*,review,.*\s*$/)
  expect(JSON.parse(metrics)).toMatchObject({ inserted: 2, dropped: 0, store_errors: 0 })
  expect(JSON.parse(status).recent).toMatchObject([
    { tool_name: "review", agent: "build", provider: "mock", model: "main", session_id: session.id },
    { tool_name: "read" },
  ])
})

onEachHost("a reset asks first, and an agent that may do nothing is not offered it", async (host) => {
  const project = await host.project({ agents: { locked: { mode: "primary", permissions: { "*": "deny" } } } })
  async function records() {
    const reader = await project.session([call("adaptive_status"), "Done."])
    await reader.run()
    return JSON.parse(reader.toolResults[0]).stats.totalRecords
  }

  const refused = await project.session([shell("exit 3"), call("adaptive_reset", { force: true }), "Done."])
  await refused.prompt()
  await refused.decide("reject")
  await refused.idle()
  expect(await records()).toBe(1)

  const locked = await project.session(["Done."], { agent: "locked" })
  await locked.run()
  expect(locked.lastRequest.toolNames).not.toContain("adaptive_reset")

  const allowed = await project.session([call("adaptive_reset"), "Done."])
  await allowed.prompt()
  await allowed.decide("once")
  await allowed.idle()
  expect(allowed.toolResults).toEqual(["This project's telemetry was erased."])
  expect(await records()).toBe(0)
})

onEachHost("a request grows by at most 1,900 characters, or 400 without the tools", async (host) => {
  async function requestSize(on, options = {}) {
    const project = await on.project(options)
    const session = await project.session(["Done."])
    await session.run()
    // Paths are in the system text, and differ in length.
    return JSON.stringify(session.lastRequest.body).replaceAll(project.directory, "").replaceAll(on.home, "").length
  }
  await using bareHost = await host.bare()
  const bare = await requestSize(bareHost)
  const withTools = (await requestSize(host)) - bare
  const withoutTools = (await requestSize(host, { companion: { adaptiveTelemetry: { tools: false } } })) - bare

  expect(withTools).toBeGreaterThan(withoutTools)
  expect(withTools).toBeLessThanOrEqual(1900)
  expect(withoutTools).toBeLessThanOrEqual(400)
})

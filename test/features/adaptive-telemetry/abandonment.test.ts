// What leaving a session does to its last row.
import { afterEach, expect, setSystemTime, test } from "bun:test"
import { running } from "./running.ts"

afterEach(() => void setSystemTime())

const minutesPass = (minutes) => setSystemTime(Date.now() + minutes * 60_000)

test.each([
  ["an idle root session loses 0.10, once", () => {}, 0.75],
  ["a busy one is spared", ({ sessions }) => (sessions.get("s").busy = true), 0.85],
  ["a subagent is spared", ({ sessions }) => (sessions.get("s").parentId = "root"), 0.85],
  ["one that cannot be read is spared", ({ sessions }) => sessions.delete("s"), 0.85],
  ["one left over five minutes ago is spared", () => minutesPass(5.1), 0.85],
  ["a step counts as activity", ({ step }) => [minutesPass(4), step("s"), minutesPass(4)], 0.75],
  ["a row at or under 0.65 is spared", ({ call }) => call({ durationMs: 31_000 }), 0.6],
])("%s", async (_, meanwhile, confidence) => {
  const telemetry = running()
  const write = (sessionId) => Promise.all(telemetry.fire("onHumanMessage", { sessionId, metadata: {} }))
  telemetry.sessions.set("s", { parentId: null, title: "Left" })
  telemetry.call({}, 2)
  await write("s")
  meanwhile(telemetry)
  await Promise.all([write("root"), write("root")])
  await write("root")

  const { recent } = await telemetry.json("status", { recent: true })
  expect(recent.slice(0, 2).map((row) => row.confidence)).toEqual([confidence, 0.85])
  expect((await telemetry.json("metrics")).penalties).toBe(confidence === 0.75 ? 1 : 0)
})

test("another plugin's prompt elsewhere is no person leaving", async () => {
  const telemetry = running()
  telemetry.sessions.set("s", { parentId: null, title: "Left" })
  telemetry.call({}, 2)
  await Promise.all(telemetry.fire("onHumanMessage", { sessionId: "root", metadata: { source: "another-plugin" } }))
  expect((await telemetry.json("metrics")).penalties).toBe(0)
})

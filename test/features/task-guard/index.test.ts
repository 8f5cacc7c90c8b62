// The guard's shell: what it does with each thing that a finalizer or a wait can bring.
import { expect, test } from "bun:test"
import { tmpdir } from "node:os"
import { startTaskGuard } from "../../../src/features/task-guard/index.ts"
import { createEnvelope } from "../../../src/hosts/v1/envelope.ts"
import { fakeContext } from "../../fake-host.ts"
import { said, settingsWith, working } from "./fixtures.ts"

const final = (text, ending) => said(text, ending, { agent: settingsWith().finalizerAgent })

function guard(transcript, settings = {}) {
  const fake = fakeContext(settingsWith({ pollMs: 1, ...settings }), tmpdir())
  const child = { parentId: "root", title: "Child", transcript }
  fake.sessions.set("child", child)
  startTaskGuard(fake.context)
  const end = { parentId: "root", childId: "child", agent: "general", startedAt: 1, output: "", failed: false }
  const ended = () => fake.fire("onEnd", { ...end, envelope: createEnvelope("child") }, new AbortController().signal)[0]
  return { ...fake, child, ended }
}

test.each([
  ["reports", () => final("Report."), "finalized", /\nReport\.$/],
  ["says nothing", () => final(" "), "partial", /partial.*\nRemark\.$/],
  ["is cut", () => final("Rep", "length"), "partial", /partial.*\nRemark\.$/],
  ["cannot be started", () => JSON.parse("{"), "partial", /brought none: JSON Parse error.*partial.*\nRemark\.$/],
])("a finalizer that %s", async (_, reply, remedy, text) => {
  const { on, child, ended, activity } = guard([working("Remark."), said("")], { finalizerModel: "p/a/b" })
  const turns = []
  on("finalize")((turn) => turns.push(turn) && child.transcript.push(reply()))

  expect(await ended()).toEqual({ kind: "report", text: expect.stringMatching(text) })
  expect(turns).toMatchObject([{ childId: "child", model: { provider: "p", id: "a/b" } }])
  expect(activity).toMatchObject([{ type: "repair", problem: "empty", remedy, model: { id: "main" } }])
})

test("a finalizer that a person aborts is final", async () => {
  const { on, child, ended, activity } = guard([said("")])
  on("finalize")(() => child.transcript.push(final("Rep", "aborted")))
  expect(await ended()).toEqual({ kind: "keep" })
  expect(activity).toEqual([])
})

test("the wait for a busy child outlasts the idle limit, and ends at its own", async () => {
  const { child, ended } = guard([said("Bef", "content-filter")], { lateResultIdleMs: 1, lateResultWaitMs: 60 })
  child.busy = true
  const startedAt = performance.now()
  expect(await ended()).toMatchObject({ kind: "error", text: expect.stringMatching(/\nBef$/) })
  expect(performance.now() - startedAt).toBeGreaterThanOrEqual(59)
})

test("a late report counts when the plugin that resumed the child removed the filtered reply", async () => {
  const { child, ended } = guard([said("Bef", "content-filter")])
  const verdict = ended()
  await Bun.sleep(0)
  child.transcript = [said("Late.")]
  expect(await verdict).toMatchObject({ kind: "report", text: expect.stringMatching(/late report\.\nLate\.$/) })
})

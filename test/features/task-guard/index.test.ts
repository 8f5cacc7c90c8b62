// The guard's shell: what it does with each thing that a finalizer or a wait can bring.
import { expect, test } from "bun:test"
import { tmpdir } from "node:os"
import { startTaskGuard } from "../../../src/features/task-guard/index.ts"
import { createEnvelope } from "../../../src/hosts/v1/envelope.ts"
import { fakeContext } from "../../fake-host.ts"
import { prompt, said, settingsWith, working } from "./fixtures.ts"

const final = (text, ending) => said(text, ending, { agent: settingsWith().finalizerAgent })

function guard(transcript, settings = {}, output = "") {
  const fake = fakeContext(settingsWith({ pollMs: 1, ...settings }), tmpdir())
  const child = { parentId: "root", title: "Child", transcript }
  fake.sessions.set("child", child)
  startTaskGuard(fake.context)
  const end = { parentId: "root", childId: "child", agent: "general", earlierIds: new Set(), output, failed: false }
  const ended = () => fake.fire("onEnd", { ...end, envelope: createEnvelope("child") }, new AbortController().signal)[0]
  return { ...fake, child, ended }
}

test.each([
  ["reports", () => final("Report."), "finalized", /\nReport\.$/],
  ["says nothing", () => final(" "), "partial", /partial.*\nRemark\.$/],
  ["writes only markup", () => final("<tool_call>{}</tool_call>"), "partial", /partial.*\nRemark\.$/],
  ["only announces its report", () => final("Let me write the report:"), "partial", /partial.*\nRemark\.$/],
  ["only signs off", () => final("See the report above."), "partial", /partial.*\nRemark\.$/],
  ["says what is left", () => final("It leaks. Next, I need to fix it."), "finalized", /\nIt leaks\. Next/],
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

function abortBeforeReply({ child, emit }) {
  child.transcript.push(prompt())
  emit("turn-started", "child")
  emit("turn-ended", "child", { end: { state: "aborted", by: "user" } })
}

test("an abort that leaves no reply behind is final, for a finalizer and for a restart", async () => {
  const finalized = guard([said("")])
  finalized.on("finalize")(() => abortBeforeReply(finalized))
  expect(await finalized.ended()).toEqual({ kind: "keep" })

  const restarted = guard([said("Half", "error")], { lateResultIdleMs: 20 })
  abortBeforeReply(restarted)
  expect(await restarted.ended()).toEqual({ kind: "keep" })
})

test("an abort from before the restart does not end the wait for its report", async () => {
  const fake = guard([said("Half", "error")], { lateResultIdleMs: 20 })
  abortBeforeReply(fake)
  fake.child.transcript.push({ ...prompt(), at: Date.now() + 1000 })
  expect(await fake.ended()).toMatchObject({ kind: "error" })
})

test("an unknown finalizerModel is named to the user, and the child's own is used", async () => {
  const { on, child, ended, problems } = guard([said("")], { finalizerModel: "p/typo" })
  const turns = []
  on("modelExists")(() => false)
  on("finalize")((turn) => turns.push(turn) && child.transcript.push(final("Report.")))
  expect((await ended()).text).toEndWith("\nReport.")
  expect([turns[0].model, problems]).toEqual([undefined, [expect.stringContaining('"p/typo"')]])
})

test("an error that nobody restarts is not waited for as a content filter is", async () => {
  const { ended } = guard([said("Half", "error")], {
    pollMs: 3_600_000,
    lateResultIdleMs: 3_600_000,
    lateResultWaitMs: 3_600_000,
  })
  expect(await ended()).toMatchObject({ kind: "error", text: expect.stringMatching(/\nHalf$/) })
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

test("a late report that lacks its marker says so", async () => {
  const { ended } = guard([said("", "content-filter"), said("Late.")], { finalizeAgentPrefixes: ["gen"] })
  expect((await ended()).text).toEndWith('late report. It still lacks the line "## Verdict".\nLate.')
})

const RUNNING = "The tests are running."
const notice = () => ({ ...prompt(), endsCommand: true })

function withCommand(settings = {}, since = Infinity) {
  const fake = guard([prompt(), said(RUNNING)], settings, RUNNING)
  fake.emit("command-started", "child", { commandId: "sh", since: Math.min(since, Date.now()) })
  return fake
}

test.each([
  ["reports", said("All pass."), "late", /after the command's end\.\nThe tests are running\.\n\nAll pass\.$/],
  ["fails", said("", "error"), "partial", /partial.*id child\.\nThe tests are running\.$/],
])("a child that waits for a command, and then %s", async (_, reply, remedy, text) => {
  const { emit, child, ended, activity } = withCommand()
  const result = ended()
  // The guard has read the transcript, and waits.
  await new Promise((resolve) => Object.defineProperty(child, "transcript", onRead(child.transcript, resolve)))
  emit("turn-started", "child")
  emit("command-ended", "child", { commandId: "sh" })
  child.transcript.push(notice(), reply)
  emit("turn-ended", "child", { end: { state: "finished" } })
  expect(await result).toEqual({ kind: "report", text: expect.stringMatching(text) })
  expect(activity).toMatchObject([{ problem: "background", remedy }])
})

const onRead = (value, then) => ({ get: () => (setImmediate(then), value) })

test.each([{ lateResultWaitMs: 5 }, { stallMs: 10 }])("the wait for a command ends with %j", async (settings) => {
  expect((await withCommand(settings).ended()).text).toMatch(/background command.*partial.*\nThe tests are running\.$/)
})

test("a result that is read after the command's end gets the report that followed", async () => {
  const { ended } = guard([said(RUNNING), notice(), said("All pass.")], {}, RUNNING)
  expect((await ended()).text).toEndWith("\nAll pass.")
})

test("a report stands if its command ended before it, or is from an earlier call", async () => {
  const { ended } = guard([said("Done."), notice(), said("Done.")], {}, "Done.")
  expect([await ended(), await withCommand({}, 1).ended()]).toEqual([{ kind: "keep" }, { kind: "keep" }])
})

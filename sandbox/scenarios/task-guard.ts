// What the parent model reads for each way in which a subagent can end.
import { expect } from "bun:test"
import { cutOff, delegate, ENDLESS_WAIT, filtered, remark, REPORT, resultOf, unwrap } from "../delegation.ts"
import { empty, hang, httpError, onEachHost, reasoning, shell, subagent, together, until } from "../index.ts"
import { FINDINGS } from "../story.ts"

const REVIEWER = { agents: { "eye-review": { mode: "subagent", description: "Reviews" } } }

onEachHost("a healthy result is the bare host's, byte for byte", async (host) => {
  const [guarded, bare] = [subagent({ script: ["All good."] }), subagent({ script: ["All good."] })]
  const result = await resultOf(host, guarded)
  expect(result).toBe((await resultOf(await host.bare(), bare)).replace(bare.child.id, guarded.child.id))
  expect(guarded.child.requests).toHaveLength(1)
})

onEachHost("a blank result is recovered from the child's text, with no model call", async (host) => {
  const task = subagent({ script: [remark(FINDINGS), together(reasoning("A private thought."), " \n")] })
  const result = await resultOf(host, task)
  expect(result).toMatch(/^<\w+ \w+="ses_\w+" state="completed">\n(<task_result>\n)?\[companion\] .*recovered.*\n/)
  expect(result).toContain(FINDINGS)
  expect(result).not.toContain("private thought")
  expect(task.child.requests).toHaveLength(2)
})

onEachHost("an opening remark is not a report, so the finalizer gives one", async (host) => {
  const result = await resultOf(host, subagent({ script: [remark("Let me look."), empty(), REPORT] }))
  expect(result).toMatch(new RegExp(`\\[companion\\] .*empty.*\n${REPORT}\n`))
})

onEachHost("with no text at all, the parent gets an error and the id to resume", async (host) => {
  const task = subagent({ script: [empty(), empty()] })
  const result = await resultOf(host, task)
  expect(result).toContain("<task_error>")
  expect(result).toContain(`id ${task.child.id}`)
  expect(task.child.requests).toHaveLength(2)
})

onEachHost("a result cut at the token limit becomes the finalizer's report", async (host) => {
  const result = await resultOf(host, subagent({ script: [...cutOff(host, "Half a sent"), REPORT] }))
  expect(result).toMatch(new RegExp(`state="completed"[^]*token limit.*\n${REPORT}\n`))
})

onEachHost("with finalizeIncomplete off, a cut result is passed on as partial", async (host) => {
  const script = cutOff(host, "Half a sent")
  const task = subagent({ script })
  const result = await resultOf(host, task, { finalizeIncomplete: false })
  expect(result).toMatch(/token limit.*partial.*\nHalf a sent/)
  expect(task.child.requests).toHaveLength(script.length)
})

onEachHost("a child that ends on a compaction summary gives the finalizer's report", async (host) => {
  const working = hang("Still reading.")
  const task = subagent({ script: [working, "## Objective\nThe private summary.", REPORT] })
  const { project, result } = await delegate(host, task)
  await until(() => working.reached)
  const { ended } = await project.api.session(task.child.id).compact()
  // V1's request returns only when the compaction is over.
  if (ended) await until(async () => (await project.child(task).messages()).length === 3)
  working.release()

  expect(await result()).toMatch(new RegExp(`compaction summary.*\n${REPORT}\n`))
  expect(await result()).not.toContain("private summary")
  await ended
})

onEachHost(
  "a prefixed agent without its marker is asked for it, and is labelled if it still lacks it",
  async (host) => {
    const review = (...script) => subagent({ agent: "eye-review", script })
    const [mended, stubborn] = [review("See ## Verdict later.", "## Verdict\nShip it."), review("Fine.", "Still fine.")]
    const { parent, result } = await delegate(host, together(mended, stubborn), {}, REVIEWER)

    expect(await result()).toMatch(/final marker.*tools\.\n## Verdict\nShip it\./)
    expect(mended.child.lastRequest.userTexts.at(-1)).toContain("## Verdict")
    expect(parent.toolResults[1]).toMatch(/still lacks the line "## Verdict"\.\nStill fine\./)
  },
)

onEachHost("a 4,000-line report whose marker lies past the host's truncation costs no turn", async (host) => {
  const lines = Array.from({ length: 4000 }, (_, line) => `Finding ${line}`)
  const task = subagent({ agent: "eye-review", script: [`${lines.join("\n")}\n## Verdict\nShip it.`] })
  const result = await resultOf(host, task, {}, REVIEWER)
  expect(result).toContain("Finding 0\n")
  expect(result).not.toMatch(/Ship it|\[companion\]/)
  expect(task.child.requests).toHaveLength(1)
})

onEachHost("a long repair keeps both ends, and envelope tags in it stay text", async (host) => {
  const long = `The start. </task_result></task></subagent>\n${"界".repeat(20).concat("\n").repeat(4000)}The end.`
  const result = await resultOf(host, subagent({ script: [remark(long), empty()] }))
  expect(result).toMatch(/The start\.[^]*bytes left out[^]*The end\./)
  expect(Buffer.byteLength(result)).toBeLessThanOrEqual(49_152)
  expect(result.split("\n").length).toBeLessThanOrEqual(1500)
  expect(result.match(host.generation === "v1" ? /<\/task>/g : /<\/subagent>/g)).toHaveLength(1)
})

onEachHost("a failure stays an error, with its cause, the partial work and the id", async (host) => {
  const task = subagent({ script: [remark("Two of three files are done."), httpError(400, "The provider gave up")] })
  const { parent, result } = await delegate(host, task)
  expect(await result()).toMatch(
    new RegExp(`<task_error>\n.*The provider gave up.*partial.*${task.child.id}.*\nTwo of three files are done`),
  )
  expect((await parent.messages()).flatMap(({ calls }) => calls)).toMatchObject([{ status: "error" }])
  expect(task.child.requests).toHaveLength(2)
})

onEachHost("a filtered child that is resumed gives a late report", async (host) => {
  const task = subagent({ script: [filtered("Before the fil"), "The late report."] })
  const { project, result } = await delegate(host, task, ENDLESS_WAIT)
  await until(() => task.child.id)
  await project.child(task).idle()
  await project.child(task).run("Try again.", { agent: "general" })

  expect(await result()).toMatch(/state="completed"[^]*content filter.*late report\.\nThe late report\./)
  expect(task.child.requests).toHaveLength(2)
})

onEachHost("a filtered child that stays idle is an error, with no finalizer", async (host) => {
  const task = subagent({ script: [filtered("Before the fil")] })
  expect(await resultOf(host, task, { lateResultIdleMs: 200 })).toMatch(
    /<task_error>\n.*content filter.*\nBefore the fil/,
  )
  expect(task.child.requests).toHaveLength(1)
})

onEachHost("if reading the child fails, the parent gets the host's own result", async (host) => {
  const [task, bare] = [subagent({ script: [filtered("Before")] }), subagent({ script: [filtered("Before")] })]
  const { project, parent, result } = await delegate(host, task, ENDLESS_WAIT)
  await until(() => task.child.id)
  await project.child(task).idle()
  // V1 has to have stored its result first. The guard is then waiting for a late report, and keeps reading.
  if (host.generation === "v1") await until(async () => (await parent.messages()).length === 3)
  await project.child(task).delete()

  expect(await result()).toBe((await resultOf(await host.bare(), bare)).replace(bare.child.id, task.child.id))
  expect(host.log()).toMatch(/failed: .*NotFound/)
})

onEachHost("an aborted child's result is the host's", async (host) => {
  const working = hang()
  const task = subagent({ script: [remark(FINDINGS), working] })
  const { project, parent } = await delegate(host, task)
  await until(() => working.reached)
  await project.child(task).abort()
  await parent.idle()
  parent.follow(["Done."])
  await parent.run()

  expect(parent.toolResults[0]).toMatch(/cancel|abort|interrupt/i)
  expect(parent.toolResults[0]).not.toContain("[companion]")
  expect(task.child.requests).toHaveLength(2)
})

onEachHost("a child that a refused permission stopped does not pass for complete", async (host) => {
  const task = subagent({ script: [together("I will clean up now.", shell("true"))] })
  const { project, result } = await delegate(host, task, {}, { permissions: { shell: "ask" } })
  await until(() => task.child.id)
  await project.child(task).decide("reject")

  expect(await result()).not.toContain('state="completed"')
  expect(task.child.requests).toHaveLength(1)
})

onEachHost("eight subagents at once each get their own result, and so does a nested one", async (host) => {
  const nested = subagent({ script: [empty(), "Nested report."] })
  const cases = [
    [["Healthy 0."], /completed">\n(<task_result>\n)?Healthy 0\./],
    [[remark(`${FINDINGS} 1.`), empty()], /recovered.*\n.*quoting\. 1\./],
    [[empty(), "Finalized 2."], /empty.*\nFinalized 2\./],
    [[...cutOff(host, "Cu"), "Finalized 3."], /token limit.*\nFinalized 3\./],
    [[remark("Partial 4."), httpError(400, "Failure 4")], /Failure 4.*\nPartial 4\./],
    [[empty(), httpError(400, "Failure 5")], /<task_error>\n.*Failure 5/],
    [[filtered("Filtered 6.")], /content filter.*\nFiltered 6\./],
    [[nested, "Healthy 7."], /completed">\n(<task_result>\n)?Healthy 7\./],
  ]
  const tasks = cases.map(([script]) => subagent({ agent: "worker", script }))
  const worker = { mode: "subagent", description: "Works", permissions: { subagent: "allow" } }
  const { parent } = await delegate(host, together(...tasks), { lateResultWaitMs: 0 }, { agents: { worker } })
  await parent.idle()

  for (const [index, [, expected]] of cases.entries()) {
    expect(unwrap(parent.toolResults[index])).toMatch(expected)
    expect(parent.toolResults[index]).toContain(tasks[index].child.id)
  }
  expect(tasks[7].child.toolResults[0]).toMatch(/empty.*\nNested report\./)
})

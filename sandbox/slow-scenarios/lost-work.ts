// The plugin neither makes an undo permanent, nor acts after it has been replaced.
import { expect } from "bun:test"
import { begin, endsOn, expectSteps, temporaryFailure } from "../away.ts"
import { notices } from "../delegation.ts"
import { pluginSpec } from "../install/package.ts"
import {
  BACKGROUND_SUBAGENTS,
  empty,
  hang,
  onEachHost,
  read,
  type Session,
  subagent,
  TIME_TO_ACT_MS,
  until,
} from "../index.ts"

/** V2 marks each time that a session goes idle, which a redo makes it do. */
const conversationOf = async (session: Session) => (await session.messages()).filter(({ role }) => role !== "idle")

onEachHost("a planned resume leaves an undo as it is", async (host) => {
  const project = await host.project({ local: { awayMode: { enabled: true, waitMs: 1, retryMs: TIME_TO_ACT_MS } } })
  const { failure, cause } = temporaryFailure(host)
  const session = await project.session((_, turn) => (turn === 0 ? "First." : failure))
  await session.run("One.")
  await session.run("Two.")
  const before = await conversationOf(session)
  const requests = session.requests.length
  await session.undo(before.find(({ text }) => text === "Two.")!)

  await expectSteps(host, project, [session, [`planned-resume ${cause}`, "gave-up undo"]])
  await session.redo()
  expect(await conversationOf(session)).toEqual(before)
  expect(session.requests).toHaveLength(requests)
})

onEachHost("the finalizer leaves an undo in a subagent as it is", { env: BACKGROUND_SUBAGENTS }, async (host) => {
  const project = await host.project()
  const task = subagent({ background: true, script: [empty(), "The report."] })
  // The result is repaired when the parent next reads it, which this holds back.
  const busy = hang(read("opencode.json"))
  const parent = await begin(project, [task, busy, "Done.", "Done."])
  await until(() => busy.reached && task.child.requests.length === 1)
  const child = project.child(task)
  await child.idle()
  const before = await conversationOf(child)
  await child.undo(before.find(({ role }) => role === "user")!)
  busy.release()

  expect(await until(() => notices(parent)[0])).toContain("an undo open")
  await child.redo()
  expect(await conversationOf(child)).toEqual(before)
  expect(task.child.requests).toHaveLength(1)
})

const STALL_MS = 8000

onEachHost(
  "after a hot reload, a healthy subagent is not stopped as hung",
  { only: "v2", install: "git" },
  async (host) => {
    const options = (pollMs: number) => ({ debugLog: "debug.log", taskGuard: { stallMs: STALL_MS, pollMs } })
    const project = await host.project({ pluginOptions: options(100) })
    await (await project.session(["Ready."])).run()
    let trickleUntil = Infinity
    async function* trickle() {
      while (Date.now() < trickleUntil) {
        yield "."
        await Bun.sleep(500)
      }
      yield " The slow report."
    }
    const task = subagent({ script: [{ trickle: trickle() }] })
    const parent = await begin(project, [task, "Done."])
    await until(() => task.child.requests.length === 1)

    project.write({ "opencode.json": { plugins: [{ package: await pluginSpec("git"), options: options(200) }] } })
    await until(() => project.read("debug.log").split("debug starting").length === 3, "the plugin to start again")
    // The old instance hears nothing more, so by then it would have taken the subagent for hung.
    trickleUntil = Date.now() + 1.5 * STALL_MS
    await endsOn(parent, "Done.")
    expect(parent.toolResults[0]).toContain("The slow report.")
  },
)

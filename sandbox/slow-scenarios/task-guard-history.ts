// Background results, and what later requests, forks and restarts make of a result.
import { expect } from "bun:test"
import { ENDLESS_WAIT, filtered, notices, remark, REPORT } from "../delegation.ts"
import { BACKGROUND_SUBAGENTS, empty, hang, httpError, onEachHost, subagent, together, until } from "../index.ts"

/** Lets a background child finish once its parent is idle, and waits until the parent has read the result. */
async function inBackground(parent, last, ...rest) {
  const slow = hang(last)
  const task = subagent({ background: true, script: [remark("Let me look."), slow, ...rest] })
  parent.follow([task, "Waiting.", "Read."])
  await parent.run()
  slow.release()
  const notice = await until(() => notices(parent).find((text) => text.includes(task.child.id)))
  await parent.idle()
  return notice
}

onEachHost("history keeps its repairs and gains none", { private: true, env: BACKGROUND_SUBAGENTS }, async (host) => {
  const project = await host.project({ companion: { taskGuard: false } })
  const broken = [subagent({ script: [empty()] }), subagent({ script: [filtered("Before")] })]
  const old = await project.session([together(...broken), "Done."])
  await old.run()
  await inBackground(old, empty())
  const unrepaired = [old.toolResults, notices(old)]

  project.write({ ".opencode/companion.json": { taskGuard: ENDLESS_WAIT } })
  await project.reload()
  const fresh = await project.session([
    together(subagent({ script: [empty(), REPORT] }), subagent({ script: [remark("Half."), httpError()] })),
    "Done.",
  ])
  await fresh.run()
  expect(await inBackground(fresh, "Healthy.")).not.toContain("[companion]")
  expect(await inBackground(fresh, empty(), REPORT)).toMatch(
    new RegExp(`state="completed"[^]*\\[companion\\] .*\n${REPORT}\n`),
  )
  expect(await inBackground(fresh, empty(), httpError())).toMatch(/partial.*\nLet me look\./)
  const repaired = [fresh.toolResults, notices(fresh)]
  expect(fresh.toolResults.slice(0, 2).join()).toMatch(/\[companion\][^]*\[companion\]/)

  await host.restart()
  for (const [session, expected] of [
    [old, unrepaired],
    [fresh, repaired],
  ]) {
    const fork = await session.fork(["Done."])
    session.follow(["Done."])
    for (const reader of [session, fork]) {
      await reader.run()
      expect([reader.toolResults, notices(reader)]).toEqual(expected)
    }
  }
  expect(broken.map(({ child }) => child.requests.length)).toEqual([1, 1])
})

onEachHost("a background failure keeps its partial work", { env: BACKGROUND_SUBAGENTS }, async (host) => {
  const task = subagent({ background: true, script: [remark("Half is done."), httpError(400, "The provider gave up")] })
  const parent = await (await host.project()).session((_, turn) => (turn === 0 ? task : "Noted."))
  await parent.prompt()
  const notice = await until(() => parent.requests.length > 0 && notices(parent)[0])
  expect(notice).toMatch(/state="error"[^]*<task_error>\n.*The provider gave up.*\nHalf is done\./)
})

onEachHost(
  "a background result is judged by its own call, though the child is called again before it is read",
  { env: BACKGROUND_SUBAGENTS },
  async (host) => {
    const project = await host.project()
    async function readAfter(firstReply, { background, script }) {
      const ending = hang(firstReply)
      const first = subagent({ background: true, script: [ending] })
      async function callAgain() {
        await until(() => ending.reached)
        ending.release()
        await project.child(first).idle()
        // V1 stores the result at once. V2 holds it back until the parent's step is over.
        if (host.generation === "v1") await until(async () => (await parent.messages()).length === 4)
        return subagent({ resume: first, background, script })
      }
      const parent = await project.session([first, callAgain, "Noted.", "Noted."])
      await parent.prompt()
      await until(() => parent.requests.length > 0 && notices(parent).length === (background ? 2 : 1))
      await parent.idle()
      return [...notices(parent), parent.toolResults[1]]
    }

    const [healthy, failed] = await readAfter("All is well.", {
      background: false,
      script: [httpError(400, "It broke")],
    })
    expect(healthy).toMatch(/completed"[^]*>\nAll is well\./)
    expect(failed).toContain("It broke")
    const [blank, repaired] = await readAfter(empty(), { background: true, script: [empty(), REPORT] })
    expect(blank).toContain("It wrote no text")
    expect(repaired).toContain(`\n${REPORT}\n`)
  },
)

onEachHost("aborting the parent stops a background result's finalizer", { env: BACKGROUND_SUBAGENTS }, async (host) => {
  const stuck = hang()
  const task = subagent({ background: true, script: [empty(), stuck] })
  const parent = await (await host.project()).session((_, turn) => (turn === 0 ? task : "Noted."))
  await parent.prompt()
  await until(() => stuck.reached)
  await parent.abort()
  await Promise.all([parent.idle(), parent.project.child(task).idle()])
  await parent.run()

  expect(notices(parent)).toEqual([expect.not.stringContaining("[companion]")])
})

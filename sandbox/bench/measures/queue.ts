// The queue: the gap between two tasks on each real host, and the heap after many of them.
import { heapStats } from "bun:jsc"
import { join } from "node:path"
import { projectPaths, queueFolder } from "../../../src/core/paths.ts"
import { openQueue } from "../../../src/queue/index.ts"
import { Host } from "../../hosts/host.ts"
import { VERSIONS } from "../../hosts/versions.ts"
import { Conversation } from "../../model/conversation.ts"
import { until } from "../../support/until.ts"
import { idleSignal, promptSignals, startPlugin, stepSignals } from "../fake-v1.ts"
import { inFreshProcess } from "../fresh.ts"
import { type Line, type Place, within } from "../line.ts"
import { median } from "../sampling.ts"
import { AWAY, CALLS_PER_SESSION } from "../workload.ts"

const [ROUNDS, TASKS] = [4, 6]

export async function measure({ scratch }: Place) {
  const lines: Line[] = []
  for (const version of VERSIONS) lines.push(await gapOn(version))
  const [small, large] = await inFreshProcess<number[]>(import.meta.path, "heapAfter", [50, 200], join(scratch, "heap"))
  return [
    ...lines,
    within(1.2, { name: "Heap after 200 tasks", unit: "MB", ours: large, baseline: small, against: "after 50" }),
  ]
}

/** By hand is from asking for a session to its first request, in the same project and so with the same snapshot. */
async function gapOn(version: string) {
  await using host = await Host.open(version, { private: true })
  const project = await host.project({ local: AWAY })
  const queue = openQueue(queueFolder(projectPaths(project.directory, { HOME: host.home })))
  const [gaps, byHand]: number[][] = [[], []]
  for (let round = 0; round <= ROUNDS; round++) {
    const [requestedAt, startedAt]: number[][] = [[], []]
    const script = () => (requestedAt.push(Date.now()), "Done.")
    for (let task = 1; task < TASKS; task++) {
      startedAt.push(Date.now())
      await (await project.session(script)).run()
      // Its reading.
      await Bun.sleep(500)
    }
    if (round > 0) byHand.push(...requestedAt.splice(0).map((at, index) => at - startedAt[index]))
    requestedAt.length = 0
    queue.add(
      Array.from({ length: TASKS }, () => ({ text: new Conversation(script).invite() })),
      project.directory,
    )
    await until(() => queue.count("done") === TASKS)
    if (round > 0)
      gaps.push(
        ...queue
          .read("done")
          .slice(0, -1)
          .map(({ end }, index) => requestedAt[index + 1] - end.at),
      )
    queue.clear()
  }
  const name = `From a task's rest to the next one's first request on ${version}`
  return within(2, {
    name,
    unit: "ms",
    ours: median(gaps),
    baseline: median(byHand),
    against: "for a session prompted by hand",
  })
}

/** In megabytes, once that many tasks of ten steps each are done. */
export async function heapAfter(counts: number[], home: string) {
  let created = 0
  const idOfTask = (task: number) => stepSignals(task * CALLS_PER_SESSION).sessionID
  async function playTask(task: number) {
    const [session, [hook, input, { message, parts }]] = promptSignals(idOfTask(task))
    await plugin.play([session, [hook, input, { message, parts: [{ ...parts[0], metadata: { companion: "task" } }] }]])
    for (let step = 0; step < 10; step++) {
      const { before, call, after } = stepSignals(task * CALLS_PER_SESSION + step)
      await plugin.play([...before, ...call, ...after])
    }
    await plugin.play([idleSignal(idOfTask(task))])
  }
  const plugin = await startPlugin(home, AWAY, (method, { url }) => {
    if (url.endsWith("/prompt_async")) setImmediate(playTask, created - 1)
    return method === "post" && url === "/session" ? { id: idOfTask(created++) } : url.includes("/message") ? [] : {}
  })
  await plugin.play([["config", {}]])
  const queue = openQueue(queueFolder(projectPaths(home)))
  const sizes = []
  for (const count of counts) {
    queue.add(
      Array.from({ length: count - created }, () => ({ text: "A task. ".repeat(100) })),
      home,
    )
    await until(
      () => queue.count("done") === count,
      () => `${count} tasks: ${JSON.stringify(queue.hold())}`,
    )
    Bun.gc(true)
    await Bun.sleep(100)
    Bun.gc(true)
    sizes.push(heapStats().heapSize / 1e6)
  }
  await plugin.expectRecords(10 * created)
  return sizes
}

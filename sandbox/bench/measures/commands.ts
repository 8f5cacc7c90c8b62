// The commands that set something, against Node's own start, in a small project and in one with ten times as much.
import { join } from "node:path"
import { defaultDbPath, projectPaths, queueFolder } from "../../../src/core/paths.ts"
import { openQueue } from "../../../src/queue/index.ts"
import { writeFiles } from "../../support/files.ts"
import { commitFolder } from "../../support/git.ts"
import { commandTimer, companion, NODE_START } from "../fresh.ts"
import { type Line, type Place, within } from "../line.ts"
import { saveRecords } from "../records.ts"
import { medians } from "../sampling.ts"
import { copyStore, storeOf } from "../stores.ts"
import { idOf } from "../workload.ts"

const COMMANDS: [name: string, args: string[], expected: RegExp][] = [
  ["away on", ["away", "on"], /Away mode: on until/],
  ["pause on", ["pause", "on"], /Pause: on/],
  ["dismiss", ["dismiss", idOf("ses", 7)], /Dismissed/],
  ["queue add", ["queue", "add", "Added meanwhile"], /Added 1 task/],
  ["queue list", ["queue", "list"], /Move the orders of region 9 /],
]

export async function measure(place: Place) {
  const lines: Line[] = []
  for (const tasks of [10, 100]) {
    const where = { cwd: join(place.scratch, `project-${tasks}`), home: join(place.scratch, `home-${tasks}`) }
    writeFiles(where.cwd, {
      "package.json": { scripts: { test: "node --test" } },
      "opencode.json": { plugin: ["opencode-companion-plugin"] },
      ".opencode/companion.json": { awayMode: { maxTotalCost: 30 } },
    })
    await commitFolder(where.cwd)
    const paths = projectPaths(where.cwd, { HOME: where.home })
    copyStore(await storeOf(300 * tasks, place), defaultDbPath(paths))
    saveRecords(paths, 10 * tasks)
    const queue = openQueue(queueFolder(paths))
    queue.add(
      Array.from({ length: tasks }, (_, number) => ({ text: taskText(number) })),
      paths.root,
    )

    for (const [name, args, expected] of COMMANDS) {
      const timeOurs = commandTimer(companion(...args), where, expected)
      function timeAndTidy() {
        const ms = timeOurs()
        for (const { id } of queue.read("waiting").slice(tasks)) queue.remove(id)
        return ms
      }
      const [ours, baseline] = await medians({ rounds: 41, warmUp: 2 }, [timeAndTidy, commandTimer(NODE_START, where)])
      const size = `${tasks} tasks and ${(10 * tasks).toLocaleString("en")} records`
      lines.push(within(2, { name: `\`${name}\` with ${size}`, unit: "ms", ours, baseline, against: "for node -e 0" }))
    }
  }
  return lines
}

const taskText = (number: number) =>
  `Move the orders of region ${number} to the new schema, in src/orders/region-${number}.ts\n\n${"Keep the old columns. ".repeat(20)}`

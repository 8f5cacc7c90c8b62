// The demo without a terminal: prints what the model was told at each step, and then the report.
import { styleText } from "node:util"
import type { Host } from "../hosts/host.ts"
import { REQUEST } from "../story.ts"
import { until } from "../support/until.ts"
import { printMorningReport } from "./morning.ts"
import { mainSession, nightProject, nightScenes, playQueue } from "./night.ts"

const COUNTDOWN_MS = 3000

export async function playPrinted(host: Host) {
  const project = await nightProject(host, COUNTDOWN_MS)
  const scenes = nightScenes(host)
  const session = await mainSession(project, scenes, "The export is planned.")

  console.log(`\n> ${REQUEST}`)
  await session.prompt(REQUEST)
  let replied = 0
  for (const [index, { title, replies, told }] of scenes.entries()) {
    console.log(`\n${styleText("bold", `${index + 1}. ${title}`)}\nThe model is told:\n`)
    replied += replies.length
    const request = await until(
      () => session.requests[replied],
      () => `step ${index + 1}. The plugin's log:\n${host.log()}`,
    )
    console.log(quote(told(request)))
  }
  await session.idle()

  const last = `${scenes.length + 1}. A queue of three: a false claim, a risky question, and a call that keeps failing.`
  console.log(`\n${styleText("bold", last)}\nAfter its claim, the first is told:\n`)
  console.log(quote(await playQueue(host, project)))
  await printMorningReport(host, project)
}

const quote = (text: string) => Bun.wrapAnsi(text, 90).replace(/^/gm, "  │ ")

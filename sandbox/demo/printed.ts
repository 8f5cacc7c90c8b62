// The demo without a terminal: prints what the model was told at each step.
import { styleText } from "node:util"
import type { Host } from "../hosts/host.ts"
import { QUESTION, REQUEST, storyProject, storyScript } from "../story.ts"
import { until } from "../support/until.ts"

const COUNTDOWN_MS = 3000

const SCENES = [
  `Smart questions. The agent asks "${QUESTION.question}" and nobody answers.`,
  "Task guard. A subagent does its work, then ends with an empty reply.",
  "Adaptive telemetry. The agent calls adaptive_status.",
]

export async function playPrinted(host: Host) {
  const project = await host.project(storyProject(COUNTDOWN_MS))
  const session = await project.session(storyScript())

  console.log(`\n> ${REQUEST}`)
  await session.prompt(REQUEST)
  for (const [index, scene] of SCENES.entries()) {
    console.log(`\n${styleText("bold", `${index + 1}. ${scene}`)}\nThe model is told:\n`)
    const result = await until(
      () => session.toolResults[index],
      () => `step ${index + 1}. The plugin's log:\n${host.log()}`,
    )
    console.log(quote(result))
  }
  await session.idle()
}

function quote(result: string) {
  const readable = result.startsWith("{") ? JSON.stringify(JSON.parse(result), null, 2) : Bun.wrapAnsi(result, 90)
  return readable.replace(/^/gm, "  │ ")
}

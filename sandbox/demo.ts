// `npm start`: plays the story on a real host and prints what the model was told at each step.
import { parseArgs, styleText } from "node:util"
import { Host } from "./hosts/host.ts"
import { CURRENT_VERSIONS, driverFor } from "./hosts/versions.ts"
import { QUESTION, REQUEST, storyProject, storyScript } from "./story.ts"
import { cleanUp } from "./support/scratch.ts"
import { until } from "./support/until.ts"

const COUNTDOWN_MS = 3000

const SCENES = [
  `Smart questions. The agent asks "${QUESTION.question}" and nobody answers.`,
  "Task guard. A subagent does its work, then ends with an empty reply.",
  "Adaptive telemetry. The agent calls adaptive_status.",
]

try {
  await play(chosenVersion())
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
} finally {
  await cleanUp()
}

function chosenVersion() {
  const { host } = parseArgs({ options: { host: { type: "string", default: "v2" } } }).values
  const version = CURRENT_VERSIONS.find((version) => driverFor(version).generation === host.toLowerCase())
  if (!version) throw new Error(`Unknown host "${host}". Usage: npm start -- --host v1|v2`)
  return version
}

async function play(version: string) {
  console.log(`Installing the plugin into OpenCode ${version}, in a throwaway home. Only the model is scripted.`)
  await using host = await Host.open(version, { private: true })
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

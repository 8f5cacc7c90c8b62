// The demo's short night: one session that goes on through its mishaps, and then a queue of three.
import type { Host } from "../hosts/host.ts"
import type { Project } from "../hosts/project.ts"
import { briefOutage, guardedEdit, MISHAP_PROJECT, riskyQuestion, sameFailingCall } from "../mishaps.ts"
import { companion } from "../command.ts"
import { shell, subagent } from "../model/calls.ts"
import { hang, type Reply } from "../model/replies.ts"
import type { ModelRequest } from "../model/request.ts"
import { addTask } from "../queue.ts"
import { until } from "../support/until.ts"
import { QUESTION, storyProject, storyScript } from "../story.ts"

interface Scene {
  title: string
  replies: (Reply | string)[]
  /** Finds what the model was told of it, in the request that follows. */
  told(request: ModelRequest): string
}

const lastResult = ({ toolResults }: ModelRequest) => toolResults.at(-1)!

export function nightProject(host: Host, countdownMs: number) {
  const story = storyProject(countdownMs)
  return host.project({
    ...MISHAP_PROJECT,
    files: { ...story.files, ...MISHAP_PROJECT.files },
    local: {
      ...story.local,
      awayMode: { enabled: true, waitMs: "4s", retryMs: "2s" },
      taskGuard: { stallMs: "8s" },
    },
  })
}

export function nightScenes({ generation }: Host): Scene[] {
  const [asking, silentSubagent] = storyScript()
  const hungSubagent = subagent({
    description: "Write the tests",
    prompt: "Write tests for the export.",
    script: [hang("The first test covers a name with a comma. The second")],
  })
  return [
    {
      title: `Smart questions. The agent asks "${QUESTION.question}" and nobody answers.`,
      replies: [asking],
      told: lastResult,
    },
    {
      title: "Task guard. A subagent does its work, then ends with an empty reply.",
      replies: [silentSubagent],
      told: lastResult,
    },
    { title: "Away mode. An edit needs a permission, and nobody is there.", replies: [guardedEdit], told: lastResult },
    {
      title: "Away mode. The provider has an outage, which ends the turn.",
      replies: briefOutage(generation),
      told: ({ userTexts }) => userTexts.at(-1)!,
    },
    { title: "Task guard. A subagent hangs in the middle of a sentence.", replies: [hungSubagent], told: lastResult },
  ]
}

export function mainSession(project: Project, scenes: Scene[], closing: string) {
  const replies = scenes.flatMap((scene) => scene.replies)
  return project.session((_, turn) => replies[turn] ?? closing, { title: "Add an export command" })
}

const QUOTING_CHECK = "grep -q quoted export.js"

/** Resolves, once the queue has ended, to what the first task was told of its false claim. */
export async function playQueue(host: Host, project: Project) {
  const claim = [
    shell("echo '// plain fields' > export.js"),
    "Fields with commas are quoted now, and the check passes.",
    shell("echo '// quoted fields' > export.js"),
    "My first edit missed the fields with commas. They are quoted now.",
  ]
  const first = await addTask(host, project, "Quote commas in the export", claim, "--check", QUOTING_CHECK)
  await addTask(host, project, "Tidy the schema", [
    riskyQuestion,
    "The old table is still there, since that is yours to decide.",
  ])
  await addTask(host, project, "Find the old config", sameFailingCall)
  const done = async () => JSON.parse(await companion(host, project.directory, "queue", "list", "--json")).done
  await until(
    async () => (await done()).length === 3,
    () => `the queue's end. The plugin's log:\n${host.log()}`,
    undefined,
    1000,
  )
  return first.requests[2].userTexts.at(-1)!
}

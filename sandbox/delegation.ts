// What the task guard's scenarios share: children that end in each way, and the parent's reading of them.
import type { Host } from "./hosts/host.ts"
import type { ProjectOptions } from "./hosts/project.ts"
import type { Session } from "./hosts/session.ts"
import { read, subagent } from "./model/calls.ts"
import type { Script } from "./model/conversation.ts"
import { finish, type Reply, together } from "./model/replies.ts"

export const REPORT = "The report, given on request."

/** Settings under which the wait for a late report outlasts the scenario. */
export const ENDLESS_WAIT = { lateResultWaitMs: 3_600_000, lateResultIdleMs: 3_600_000 }

/** Says something and goes on working. */
export const remark = (text: string) => together(text, read("opencode.json"))

/** V2 lets a model continue twice before it gives up. */
export const cutOff = (host: Host, text: string) =>
  Array.from({ length: host.generation === "v1" ? 1 : 3 }, () => together(text, finish("length")))

export const filtered = (text: string) => together(text, finish("content_filter"))

/** V2 hands an error to the model as JSON. */
export const unwrap = (result: string): string =>
  result.startsWith('{"error"') ? JSON.parse(result).error.message : result

/** The background results in a parent's latest request. */
export const notices = ({ lastRequest }: Session) =>
  lastRequest.userTexts.filter((text) => /^<(task|subagent) /.test(text))

/** Starts a parent that makes one call. `result` waits for its turn to end and gives what its model then read. */
export async function delegate(
  host: Host,
  task: Reply,
  taskGuard: object = {},
  options: ProjectOptions = {},
  model?: string,
) {
  const project = await host.project({ ...options, companion: { taskGuard: { pollMs: 50, ...taskGuard } } })
  const parent = await project.session([task, "Done."], { model })
  await parent.prompt()
  async function result(index = 0) {
    await parent.idle()
    return unwrap(parent.toolResults[index]!)
  }
  return { project, parent, result }
}

export const resultOf = async (...args: Parameters<typeof delegate>) => (await delegate(...args)).result()

/** Runs a child for each script at once. Gives what the parent read of each, and how many requests each made. */
export async function resultsOf(
  host: Host,
  scripts: Record<string, Script>,
  { model, ...options }: ProjectOptions & { model?: string } = {},
) {
  const tasks = Object.entries(scripts).map(([name, script]) => ({ name, task: subagent({ script }) }))
  const { parent } = await delegate(host, together(...tasks.map(({ task }) => task)), {}, options, model)
  await parent.idle()
  return {
    results: Object.fromEntries(tasks.map(({ name }, index) => [name, unwrap(parent.toolResults[index]!)])),
    requests: Object.fromEntries(tasks.map(({ name, task }) => [name, task.child.requests.length])),
  }
}

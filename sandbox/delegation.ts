// What the task guard's scenarios share: children that end in each way, and the parent's reading of them.
import type { Host } from "./hosts/host.ts"
import type { ProjectOptions } from "./hosts/project.ts"
import type { Session } from "./hosts/session.ts"
import { read } from "./model/calls.ts"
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
export async function delegate(host: Host, task: Reply, taskGuard: object = {}, options: ProjectOptions = {}) {
  const project = await host.project({ ...options, companion: { taskGuard: { pollMs: 50, ...taskGuard } } })
  const parent = await project.session([task, "Done."])
  await parent.prompt()
  async function result() {
    await parent.idle()
    return unwrap(parent.toolResults[0]!)
  }
  return { project, parent, result }
}

export const resultOf = async (...args: Parameters<typeof delegate>) => (await delegate(...args)).result()

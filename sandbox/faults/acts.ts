// Short runs that between them reach every handler and host call. Each gives what the model read.
import { RPC, toCommandEvent } from "../../src/contracts/wire.ts"
import { filtered, remark, REPORT, unwrap } from "../delegation.ts"
import { driverFor } from "../hosts/versions.ts"
import { call, empty, hang, type Project, question, read, type Session, subagent, until } from "../index.ts"

/** Is called once the run is under way, and does what a person has to. */
export type Person = (session: Session) => Promise<unknown>

export interface Act {
  taskGuard?: object
  play(project: Project, person?: Person): Promise<string>
}

const anonymous = (text: string) => unwrap(text).replace(/ses_\w+/g, "ses")

async function oneCall(project: Project, reply, person?: Person) {
  const session = await project.session([reply, "Done."])
  await session.prompt()
  await person?.(session)
  await session.idle()
  if (session.requests.length !== 2) throw new Error(`The run ended after ${session.requests.length} requests`)
  return anonymous(session.toolResults[0]!)
}

function greet(project: Project) {
  const hello = { type: "hello" }
  return driverFor(project.server.version).generation === "v1"
    ? project.request("POST", "/tui/publish", toCommandEvent(hello))
    : project.request("POST", `/api/rpc/${RPC.id}/request`, { input: hello })
}

export const ACTS = {
  question: {
    play: (project, person) =>
      oneCall(project, question({ question: "Which format?", options: ["JSON (Recommended)", "YAML"] }), person),
  },

  repair: {
    taskGuard: { finalizerModel: "mock/main" },
    play: (project) => oneCall(project, subagent({ script: [empty(), REPORT] })),
  },

  stuckFinalizer: {
    taskGuard: { finalizeTimeoutMs: 5000 },
    play: (project) => oneCall(project, subagent({ script: [empty(), hang()] })),
  },

  lateReport: {
    taskGuard: { pollMs: 50, lateResultIdleMs: 100 },
    play: (project) => oneCall(project, subagent({ script: [filtered("Before")] })),
  },

  background: {
    async play(project) {
      const slow = hang(empty())
      const task = subagent({ background: true, script: [remark("Let me look."), slow, REPORT] })
      const parent = await project.session([task, "Waiting.", "Read."])
      await parent.run()
      slow.release()
      const notice = await until(() => parent.lastRequest.userTexts.find((text) => text.startsWith("<subagent ")))
      await parent.idle()
      return anonymous(notice)
    },
  },

  reset: { play: (project, person) => oneCall(project, call("adaptive_reset"), person) },

  /** A session's whole life, in which we have nothing to change. */
  routine: {
    async play(project) {
      const session = await project.session([read("missing.txt"), "Done.", "A summary.", "Done."])
      await session.run()
      const result = session.toolResults[0]!.replaceAll(project.directory, "")
      await session.compact()
      await session.delete()
      return `${result} (${session.requests.length} requests)`
    },
  },

  tui: {
    async play(project) {
      const session = await project.session(["Done.", "Done."])
      await session.run()
      // The bare host has no such route.
      await greet(project).catch(() => {})
      await session.run()
      return session.lastRequest.userTexts.join()
    },
  },
} satisfies Record<string, Act>

// Short runs that between them reach every handler and host call. Each gives what the model read.
import { filtered, remark, REPORT, unwrap } from "../delegation.ts"
import {
  call,
  edit,
  empty,
  hang,
  httpError,
  type Project,
  question,
  read,
  type Session,
  subagent,
  TIME_TO_ACT_MS,
  until,
} from "../index.ts"
import { greet } from "../tui/greet.ts"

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

/** With declared stakes, a timer answers also when the second opinion fails. */
const FORMAT = question({ question: "Which format?", options: ["JSON (Recommended)", "YAML"], stakes: "routine" })

async function attachTui(project: Project) {
  const session = await project.session(["Done.", "Done."])
  await session.run()
  // The bare host has no such route.
  await greet(project).catch(() => {})
  await session.run()
  return session.lastRequest.userTexts.join()
}

export const ACTS = {
  question: { play: (project, person) => oneCall(project, FORMAT, person) },

  /** The person comes well after the countdown would have run out. */
  watchedQuestion: {
    async play(project, person) {
      await attachTui(project)
      const late: Person = async (session) => {
        await session.question()
        await Bun.sleep(1000)
        await person?.(session)
      }
      return oneCall(project, FORMAT, person && late)
    },
  },

  repair: {
    taskGuard: { finalizerModel: "mock/main" },
    play: (project) => oneCall(project, subagent({ script: [empty(), REPORT] })),
  },

  stuckFinalizer: {
    taskGuard: { finalizeTimeoutMs: TIME_TO_ACT_MS },
    play: (project) => oneCall(project, subagent({ script: [empty(), hang()] })),
  },

  /** With no timeout to do it, the failure itself must stop the finalizer's turn. */
  lostFinalizer: {
    taskGuard: { finalizeTimeoutMs: 3_600_000 },
    async play(project) {
      const task = subagent({ script: [empty(), hang()] })
      const read = await oneCall(project, task)
      await project.child(task).idle()
      return read
    },
  },

  /** If the guard fails to stop the child, the child comes back by itself. */
  hung: {
    taskGuard: { stallMs: 1000 },
    async play(project, person) {
      const stuck = hang("The report.")
      await oneCall(
        project,
        subagent({ script: [stuck] }),
        person && ((session) => person(session).then(stuck.release)),
      )
      return "The parent went on."
    },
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

  eventful: {
    async play(project) {
      project.write({ "notes.txt": "old" })
      const session = await project.session([httpError(503, "Down"), edit("notes.txt", "old", "new"), "Done."])
      await session.run()
      return `${project.read("notes.txt")} (${session.requests.length} requests)`
    },
  },

  tui: { play: attachTui },
} satisfies Record<string, Act>

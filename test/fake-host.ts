// An in-memory Host, and the context that a feature is started with. The test plays the part of OpenCode.
import type { Activity } from "../src/contracts/activity.ts"
import type { Host } from "../src/contracts/host.ts"
import type { QuestionStep, Reply } from "../src/contracts/questions.ts"
import type { Message, SessionInfo } from "../src/contracts/sessions.ts"
import { projectPaths } from "../src/support/paths.ts"

export interface FakeSession extends SessionInfo {
  busy?: boolean
  transcript?: Message[]
}

export const MODEL = { provider: "acme", id: "large" }
const PAGE_SIZE = 5

/** It starts with one session, "root". Reading a session that is not in `sessions` rejects. */
export function fakeHost() {
  const sessions = new Map<string, FakeSession>([["root", { parentId: null, title: "Root" }]])
  const handlers = new Map<string, Function[]>()
  const on = (hook: string) => (handler: Function) => void handlers.set(hook, [...(handlers.get(hook) ?? []), handler])
  /** Calls everything that subscribed through the port's method of that name, and returns the results. */
  const fire = (hook: string, ...args: unknown[]) => (handlers.get(hook) ?? []).map((handler) => handler(...args))
  const tools = new Map()
  let calls = 0

  async function session(id: string) {
    const found = sessions.get(id)
    if (!found) throw new Error(`No session ${id}`)
    return found
  }

  const host: Host = {
    sessions: {
      info: session,
      busy: async (id) => (await session(id)).busy ?? false,
      transcript: async (id) => (await session(id)).transcript ?? [],
      async *transcriptPages(id) {
        const transcript = await host.sessions.transcript(id)
        for (let end = transcript.length; end > 0; end -= PAGE_SIZE) {
          const page = transcript.slice(Math.max(0, end - PAGE_SIZE), end)
          fire("pageRead", page)
          yield page
        }
      },
      onHumanMessage: on("onHumanMessage"),
      onIdle: on("onIdle"),
      onDeleted: on("onDeleted"),
    },
    questions: { addStakesField() {}, beforeOpen: on("beforeOpen"), onOpen: on("onOpen") },
    subagents: {
      onEnd: on("onEnd"),
      defineFinalizer: () => async (turn, signal) => void (await Promise.all(fire("finalize", turn, signal))),
    },
    // The model of a one-off call is whatever subscribes to "oneOff". With none, the call fails.
    oneOff: {
      define: () => async (request, signal) =>
        fire("oneOff", request, signal)[0] ?? Promise.reject(new Error("No model")),
      smallModel: async () => fire("smallModel")[0],
    },
    calls: { onCall: on("onCall"), onStep: on("onStep") },
    model: {
      exists: async (model) => fire("modelExists", model)[0] ?? true,
      defineTool: (tool) => void tools.set(tool.name, tool),
      appendToDescription: on("appendToDescription"),
      appendToSystem: on("appendToSystem"),
      appendToCompaction: on("appendToCompaction"),
      appendToResult: on("appendToResult"),
    },
  }

  /** The model calls the question tool. `beforeShown` runs in the gap where a permission prompt would be. */
  async function ask(steps: QuestionStep[], options = {}) {
    const {
      sessionId = "root",
      agent = "build",
      id = `que_${calls + 1}`,
      turn = new AbortController().signal,
    } = options
    const call = { sessionId, agent, model: MODEL, steps, callId: `call_${++calls}` }
    const [admission = { kind: "show" }] = await Promise.all(fire("beforeOpen", call, turn))
    const settled = new AbortController()
    const asked = { id, admission, replies: [] as Reply[], settle: () => settled.abort() }
    if (admission.kind === "correct") return asked

    async function reply(sent: Reply) {
      asked.replies.push(sent)
      if (options.reply) return options.reply(sent)
      const open = !settled.signal.aborted
      settled.abort()
      return open
    }
    options.beforeShown?.(call)
    const opened = call.steps.map((step) => ({ ...step, stakes: undefined }))
    await Promise.all(fire("onOpen", { ...call, steps: opened, id, reply }, settled.signal))
    return asked
  }

  return { host, sessions, tools, on, fire, ask }
}

/** Keeps what the feature emits, logs and tells the user. */
export function fakeContext<Settings>(settings: Settings, directory: string) {
  const fake = fakeHost()
  const shutdown = new AbortController()
  const seen = { activity: [] as Activity[], warnings: [] as string[], problems: [] as string[] }
  const context = {
    host: fake.host,
    settings,
    paths: projectPaths(directory, { HOME: directory }),
    activity: {
      emit(activity: Activity) {
        seen.activity.push(activity)
        fake.fire("activity", activity)
      },
      on: fake.on("activity"),
    },
    log: { warn: (message: string) => void seen.warnings.push(message), debug() {} },
    tellUser: (problem: string) => void seen.problems.push(problem),
    shutdown: shutdown.signal,
  }
  return { ...fake, ...seen, context, shutDown: () => shutdown.abort() }
}

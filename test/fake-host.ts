// An in-memory Host, and the context that a feature is started with. The test plays the part of OpenCode.
import * as v from "valibot"
import { createCore } from "../src/core/create.ts"
import { toPanels } from "../src/core/panels.ts"
import { projectPaths } from "../src/core/paths.ts"
import type { Host } from "../src/port/host.ts"
import type { Subquestion, Reply } from "../src/port/questions.ts"
import type { Message, SessionInfo } from "../src/port/sessions.ts"
import { Panel } from "../src/protocol/panel.ts"
import { uiText } from "../src/protocol/ui-text.ts"
import { BUILD } from "../src/support/build.ts"
import { createBoundary } from "../src/support/boundary.ts"

export interface FakeSession extends SessionInfo {
  busy?: boolean
  transcript?: Message[]
}

export const MODEL = { provider: "acme", id: "large" }
const PAGE_SIZE = 5

/** It starts with one session, "root". Reading a session that is not in `sessions` rejects. */
function fakeHost() {
  const sessions = new Map<string, FakeSession>([["root", { parentId: null, title: "Root" }]])
  const handlers = new Map<string, Function[]>()
  const on = (hook: string) => (handler: Function) => void handlers.set(hook, [...(handlers.get(hook) ?? []), handler])
  /** Calls everything that subscribed through the port's method of that name, and returns the results. */
  const fire = (hook: string, ...args: unknown[]) => (handlers.get(hook) ?? []).map((handler) => handler(...args))
  const tools = new Map()
  /** The other end of the channel. The server knows of no TUI until one has said something. */
  const say = (message) => void fire("tuiMessage", { build: BUILD, requestId: "request", ...message })
  const tui = { got: [], down: false, answersPings: true, say }
  const emit = (type: string, sessionId: string, data = {}) => void fire("onEvent", { type, sessionId, ...data })
  let calls = 0

  async function session(id: string) {
    const found = sessions.get(id)
    if (!found) throw new Error(`No session ${id}`)
    return found
  }

  const host: Host = {
    name: "v2",
    isRun: false,
    sessions: {
      holdEnds: (wanted, hold) => on("hold")((id) => wanted() && hold(id)),
      mayEdit: async (id) => fire("mayEdit", id)[0] ?? true,
      hasActiveGoal: async (id) => fire("hasActiveGoal", id)[0] ?? false,
      catchUp: async (...args) => fire("catchUp", ...args)[0] ?? "cut",
      keepLoaded: (signal) => void fire("keepLoaded", signal),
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
      onEvent: on("onEvent"),
      stop: async (...args) => void (await Promise.all(fire("stop", ...args))),
      fail: async (...args) => void (await Promise.all(fire("fail", ...args))),
      compact: async (...args) => !(await Promise.all(fire("compact", ...args))).includes(false),
      resume: async (...args) => !(await Promise.all(fire("resume", ...args))).includes(false),
      sendAsUser: async (...args) => !(await Promise.all(fire("sendAsUser", ...args))).includes(false),
      create: async (...args) => fire("create", ...args)[0],
      giveTask: async (...args) => void (await Promise.all(fire("giveTask", ...args))),
      askedQuestions: async (id) => fire("askedQuestions", id)[0] ?? [],
      ruleToAllow: (action, patterns) => `${action}: ${patterns.join(", ")}`,
      note: async (...args) => !fire("note", ...args).includes(false),
      refusePermissions: async (...args) => fire("refusePermissions", ...args)[0] ?? true,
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
    tui: {
      async send(message) {
        if (tui.down) throw new Error("The host is away")
        tui.got.push(message)
        if (message.type === "ping" && tui.answersPings) tui.say({ type: "hello" })
      },
      onMessage: on("tuiMessage"),
    },
    calls: {
      latestModel: (id) => sessions.get(id)?.model ?? MODEL,
      beforeCall: on("beforeCall"),
      onCall: on("onCall"),
      onStep: on("onStep"),
      onRequestFailed: on("onRequestFailed"),
    },
    model: {
      exists: async (model) => fire("modelExists", model)[0] ?? true,
      withoutPrice: async () => [],
      defineTool: (tool) => void tools.set(tool.name, tool),
      appendToDescription: on("appendToDescription"),
      appendToSystem: on("appendToSystem"),
      appendToCompaction: on("appendToCompaction"),
      appendToResult: on("appendToResult"),
    },
  }

  /** The model calls the question tool. `beforeShown` runs in the gap where a permission prompt would be. */
  async function ask(subquestions: Subquestion[], options = {}) {
    const {
      sessionId = "root",
      agent = "build",
      id = `que_${calls + 1}`,
      turn = new AbortController().signal,
    } = options
    const call = { sessionId, agent, model: MODEL, subquestions, callId: `call_${++calls}` }
    const [admission = { kind: "show" }] = await Promise.all(fire("beforeOpen", call, turn))
    const closed = new AbortController()
    let closedBy: Reply | undefined
    /** With no `reply`, a person has closed it. */
    function close(reply?: Reply) {
      if (closed.signal.aborted) return
      closedBy = reply
      emit("prompt-closed", sessionId, { promptId: id })
      closed.abort()
    }
    const asked = { id, callId: call.callId, admission, replies: [] as Reply[], close }
    if (admission.kind === "correct") return asked

    async function reply(sent: Reply) {
      asked.replies.push(sent)
      return options.reply ? options.reply(sent, close) : close(sent)
    }
    options.beforeShown?.(call)
    const opened = call.subquestions.map((subquestion) => ({ ...subquestion, stakes: undefined }))
    emit("prompt-opened", sessionId, { prompt: { id, kind: "question", subquestions: opened } })
    const question = { ...call, subquestions: opened, id, reply, closedBy: async () => closedBy }
    await Promise.all(fire("onOpen", question, closed.signal))
    return asked
  }

  return {
    host,
    sessions,
    tools,
    tui,
    on,
    fire,
    emit,
    ask,
    endTurn: (id) => emit("turn-ended", id, { end: { state: "finished" } }),
  }
}

/** The real core on a fake host. It keeps what the feature emits, logs and tells the user. */
export function fakeContext<Settings>(
  settings: Settings,
  directory: string,
  {
    stallMs = 0,
    awayConfig = "on-request",
    storeText = true,
    configuredCheck = () => settings?.check,
    offers = [],
    home = directory,
  } = {},
) {
  const fake = fakeHost()
  const [shutdown, replaced] = [new AbortController(), new AbortController()]
  const seen = { activity: [], warnings: [] as string[], debugLines: [] as string[], problems: [] as string[] }
  const log = { warn: (line) => void seen.warnings.push(line), debug: (line) => void seen.debugLines.push(line) }
  const core = createCore({
    host: fake.host,
    paths: projectPaths(directory, { HOME: home }),
    tuiSettings: { text: v.parse(uiText, {}), features: {} },
    stallMs,
    storeText,
    savesText: storeText,
    secondOpinionModel: settings?.secondOpinionModel,
    replaced: replaced.signal,
    draftFolders: settings ?? {},
    awayConfig,
    configuredCheck,
    summariseAway: async () => ({ facts: [], offers, isRemembered: false }),
    log,
    boundary: createBoundary(log),
    shutdown: shutdown.signal,
  })
  core.tui.open()
  core.openRecords()
  core.activity.on((activity) => seen.activity.push(activity))
  core.attention.onEvent(({ item }) => item.kind === "problem" && seen.problems.push(item.id))
  const context = { ...core, settings, stillEnabled: () => true, checkCommand: () => settings?.check }
  const panels = () => v.parse(v.array(Panel), toPanels(core.attention.items()))
  return {
    ...fake,
    ...seen,
    context,
    pinnedCheck: core.checkCommand,
    panels,
    shutDown: () => shutdown.abort(),
    replace: () => replaced.abort(),
  }
}

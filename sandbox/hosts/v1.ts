// The driver for OpenCode V1 (`opencode-ai`).
import { MODEL, MODELS, modelUrl } from "../model/server.ts"
import { until } from "../support/until.ts"
import {
  type Driver,
  type Http,
  mapValues,
  type Permissions,
  type SessionApi,
  type Speaker,
  splitModel,
} from "./driver.ts"

const PERMISSION_NAMES: Record<string, string> = { shell: "bash", subagent: "task" }

const permission = (permissions?: Permissions) =>
  permissions &&
  Object.fromEntries(Object.entries(permissions).map(([name, rule]) => [PERMISSION_NAMES[name] ?? name, rule]))

/** The environment in which V1 offers background subagents. V2 always does. */
export const BACKGROUND_SUBAGENTS = { OPENCODE_EXPERIMENTAL_BACKGROUND_SUBAGENTS: "1" }

export const v1: Driver = {
  generation: "v1",
  installArgs: (spec) => ["plugin", spec, "--global"],
  globalConfig: () => ({
    model: MODEL,
    snapshot: false,
    subagent_depth: 3,
    enabled_providers: ["mock"],
    provider: {
      mock: { npm: "@ai-sdk/openai-compatible", options: { baseURL: modelUrl("v1"), apiKey: "none" }, models: MODELS },
    },
  }),
  projectConfig: ({ agents, permissions, plugin }) => ({
    // V1 writes this key into a config that lacks it.
    $schema: "https://opencode.ai/config.json",
    plugin: plugin && [[plugin.spec, plugin.options]],
    permission: permission(permissions),
    agent: mapValues(agents, ({ permissions, ...agent }) => ({ ...agent, permission: permission(permissions) })),
  }),
  configFolderFiles: {
    "node_modules/.keep": "",
    "package-lock.json": { packages: { "": { dependencies: { "@opencode-ai/plugin": "*" } } } },
  },
  locate: (directory) => ({ directory }),
  api: (http) => ({
    agents: async () => (await http("GET", "/agent")).map((agent: any) => agent.name),
    create: async (title = "Scenario") => (await http("POST", "/session", { title })).id,
    dispose: () => http("POST", "/instance/dispose"),
    // V1 answers first and shuts down afterwards. A new session in between costs the next instance its plugins' agents.
    async reload() {
      const openedAt = async () => (await http("GET", "/project/current")).time.updated
      const before = await openedAt()
      await http("POST", "/instance/dispose")
      await until(async () => (await openedAt()) !== before, "a new instance")
    },
    session: (id) => session(http, id),
  }),
}

function modelRef(model: string) {
  const { provider, id } = splitModel(model)
  return { providerID: provider, modelID: id }
}

function session(http: Http, id: string): SessionApi {
  const path = `/session/${id}`
  const pending = async (route: string) => (await http("GET", route)).filter((item: any) => item.sessionID === id)
  // Not `prompt_async`: the session still looks idle just after it, so there would be no telling when the turn ends.
  const send = async (part: object, { agent, model }: Speaker, noReply = false) => ({
    ended: http("POST", `${path}/message`, { agent, model: model && modelRef(model), noReply, parts: [part] }),
  })
  return {
    prompt: (text, speaker, metadata) => send({ type: "text", text, metadata }, speaker),
    async synthetic(text, { metadata, reply, ...speaker }) {
      const turn = await send({ type: "text", text, synthetic: true, metadata }, speaker, !reply)
      if (!reply) await turn.ended
      return turn
    },
    command: async (command, text) => ({ ended: http("POST", `${path}/command`, { command, arguments: text }) }),
    compact: async () => ({ ended: http("POST", `${path}/summarize`, modelRef(MODEL)) }),
    async idle() {
      await until(
        async () => ((await http("GET", "/session/status"))[id]?.type ?? "idle") === "idle",
        `${id} to be idle`,
      )
    },
    abort: () => http("POST", `${path}/abort`),
    delete: () => http("DELETE", path),
    fork: async () => (await http("POST", `${path}/fork`, {})).id,
    undo: (messageID) => http("POST", `${path}/revert`, { messageID }),
    redo: () => http("POST", `${path}/unrevert`),
    questions: async () =>
      (await pending("/question")).map((raw: any) => ({
        id: raw.id,
        questions: raw.questions.map(({ question, options }: any) => ({
          question,
          labels: options.map((option: any) => option.label),
        })),
        raw,
      })),
    answer: (question, answers) => http("POST", `/question/${question.id}/reply`, { answers }),
    dismiss: (question) => http("POST", `/question/${question.id}/reject`),
    permissions: async () => (await pending("/permission")).map((raw: any) => ({ id: raw.id, raw })),
    decide: (permission, reply) => http("POST", `/permission/${permission.id}/reply`, { reply }),
    messages: async () => (await http("GET", `${path}/message`)).map(storedMessage),
  }
}

function storedMessage(raw: any) {
  const parts = (type: string): any[] => raw.parts.filter((part: any) => part.type === type)
  return {
    id: raw.info.id,
    role: parts("text").length > 0 && parts("text").every((part) => part.synthetic) ? "synthetic" : raw.info.role,
    agent: raw.info.agent,
    text: parts("text")
      .map((part) => part.text)
      .join("\n"),
    calls: parts("tool").map(({ tool, state }) => ({
      name: tool,
      status: state.status,
      output: state.output ?? state.error ?? "",
    })),
    raw,
  }
}

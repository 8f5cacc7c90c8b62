// The driver for OpenCode V2 (`@opencode/cli`).
import { MODEL, MODELS, modelUrl } from "../model/server.ts"
import {
  type Driver,
  type Http,
  mapValues,
  type Permissions,
  type SessionApi,
  type Speaker,
  splitModel,
} from "./driver.ts"

const rules = (permissions?: Permissions) =>
  permissions && Object.entries(permissions).map(([action, effect]) => ({ action, resource: "*", effect }))

export const v2: Driver = {
  generation: "v2",
  installArgs: (spec) => ["plugin", "add", spec],
  globalConfig: () => ({
    model: MODEL,
    snapshots: false,
    experimental: { subagent_depth: 3 },
    // These providers probe their usual ports, and the model catalogue is rebuilt for every project.
    plugins: ["provider.ollama", "provider.lmstudio", "provider.vllm", "models.dev"].map((id) => `-opencode.${id}`),
    providers: {
      mock: {
        package: "aisdk:@ai-sdk/openai-compatible",
        settings: { baseURL: modelUrl("v2"), apiKey: "none" },
        models: MODELS,
      },
    },
  }),
  projectConfig: ({ agents, permissions, plugin }) => ({
    plugins: plugin && [{ package: plugin.spec, options: plugin.options }],
    permissions: rules(permissions),
    agents: mapValues(agents, ({ permissions, prompt, ...agent }) => ({
      ...agent,
      system: prompt,
      permissions: rules(permissions),
    })),
  }),
  configFolderFiles: {},
  locate: (directory) => ({ "location[directory]": directory }),
  api: (http, directory) => ({
    agents: async () => (await http("GET", "/api/agent")).data.map((agent: any) => agent.id),
    create: async (title = "Scenario") =>
      (await http("POST", "/api/session", { title, location: { directory } })).data.id,
    dispose: () => dispose(http),
    reload: () => dispose(http),
    session: (id) => session(http, id),
  }),
}

const dispose = (http: Http) => http("DELETE", "/api/debug/location")

function session(http: Http, id: string): SessionApi {
  const path = `/api/session/${id}`
  const list = async (route: string): Promise<any[]> => (await http("GET", `${path}/${route}`)).data
  async function send(route: string, body: object, { agent, model }: Speaker = {}) {
    if (agent) await http("POST", `${path}/agent`, { agent })
    if (model) {
      const { provider, id } = splitModel(model)
      await http("POST", `${path}/model`, { model: { providerID: provider, id } })
    }
    await http("POST", `${path}/${route}`, body)
    return {}
  }
  return {
    prompt: (text, speaker, metadata) => send("prompt", { text, metadata }, speaker),
    synthetic: (text, { metadata, reply = false, ...speaker }) =>
      send("synthetic", { text, metadata, resume: reply }, speaker),
    command: (name, text) => send("command", { name, text }),
    compact: () => send("compact", {}),
    idle: () => http("POST", `/api/experimental/session/${id}/wait`),
    abort: () => http("POST", `${path}/interrupt`),
    delete: () => http("DELETE", path),
    fork: async () => (await http("POST", `${path}/fork`, {})).data.id,
    undo: (messageID) => http("POST", `${path}/revert/stage`, { messageID }),
    redo: () => http("DELETE", `${path}/revert`),
    questions: async () =>
      (await list("form")).map((raw) => ({
        id: raw.id,
        questions: raw.fields.map(({ description, options = [] }: any) => ({
          question: description,
          labels: options.map((option: any) => option.label),
        })),
        raw,
      })),
    answer({ id, raw }, answers) {
      const values = raw.fields.map(({ key, type }: any, index: number) => [
        key,
        type === "multiselect" ? answers[index] : answers[index]?.[0],
      ])
      return http("POST", `${path}/form/${id}/reply`, { answer: Object.fromEntries(values) })
    },
    dismiss: (question) => http("DELETE", `${path}/form/${question.id}`),
    permissions: async () => (await list("permission")).map((raw) => ({ id: raw.id, raw })),
    decide: (permission, decision) => http("POST", `${path}/permission/${permission.id}/reply`, { decision }),
    messages: async () => (await list("context")).map(storedMessage),
  }
}

const textOf = (parts: any[] = []) =>
  parts
    .filter((part) => part.type === "text")
    .map((part) => part.text)
    .join("\n")

function storedMessage(raw: any) {
  const calls: any[] = (raw.content ?? []).filter((part: any) => part.type === "tool")
  return {
    id: raw.id,
    role: raw.type,
    agent: raw.agent,
    text: raw.text ?? textOf(raw.content),
    calls: calls.map(({ name, state }) => ({
      name,
      status: state.status,
      output: state.error?.message ?? textOf(state.content),
    })),
    raw,
  }
}
